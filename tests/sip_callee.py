"""A scripted trunk on loopback that takes our outgoing calls, and a phone that shows its number."""

import re

from tests.sip_phone import Message, Phone, until


class NumberedPhone(Phone):
    def __init__(self, port, number):
        super().__init__(port)
        self._from = f"From: <sip:{number}@".encode()

    async def __aenter__(self):
        await super().__aenter__()
        send = self._send
        self._send = lambda data: send(data.replace(b"From: <sip:rider@", self._from))
        return self


class Callee(Phone):
    """Gives each INVITE the next of `statuses`, and answers once they have run out."""

    def __init__(self, *statuses):
        super().__init__(0)
        self.statuses, self.invites, self._replies = list(statuses), [], {}

    async def answered(self):
        await until(lambda: hasattr(self, "far_audio"))

    def _on_message(self, data):
        message = Message(data.decode())
        if message.status is None:
            self.server = ("127.0.0.1", int(re.search(r":(\d+)", message["Via"])[1]))
        if not message.text.startswith("INVITE"):
            return super()._on_message(data)
        if message["Via"] not in self._replies:
            self.invites.append(message)
            self._replies[message["Via"]] = self._reply(message, self.statuses.pop(0) if self.statuses else "200 OK")
        return self._send(self._replies[message["Via"]])

    def _reply(self, invite, status):
        head = [f"SIP/2.0 {status}", *(f"{name}: {invite[name]}" for name in ("Via", "From", "Call-ID", "CSeq"))]
        head += [f"To: {invite['To']};tag=callee", f"Contact: <sip:rider@{self.host}:{self.port}>"]
        body = ""
        if status.startswith("407"):
            head.append('Proxy-Authenticate: Digest realm="trunk", nonce="abc"')
        if status == "200 OK":
            self.far_audio = ("127.0.0.1", int(re.search(r"m=audio (\d+)", invite.text)[1]))
            self.key_type = keys = int(re.search(r"a=rtpmap:(\d+) telephone-event/8000", invite.text)[1])
            lines = ["v=0", f"o=- 1 1 IN IP4 {self.host}", "s=-", f"c=IN IP4 {self.host}", "t=0 0"]
            lines += [f"m=audio {self._rtp.get_extra_info('sockname')[1]} RTP/AVP 0 {keys}", "a=rtpmap:0 PCMU/8000"]
            body = "\r\n".join([*lines, f"a=rtpmap:{keys} telephone-event/8000", "a=sendrecv", ""])
            head.append("Content-Type: application/sdp")
        return "\r\n".join([*head, f"Content-Length: {len(body)}", "", body]).encode()
