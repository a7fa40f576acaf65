"""A scripted SIP phone on loopback, for the cases that a real one will not act out. It shares no code with baresip."""

import asyncio
import io
import re
import socket
import struct
import time
import uuid
from dataclasses import dataclass

import numpy as np
import soundfile

PCMU, PCMA = "0 PCMU/8000", "8 PCMA/8000"
LAWS = {0: "ULAW", 8: "ALAW"}
PATIENCE_S = 30
KEYS = "0123456789*#ABCD"


def free_port():
    """One that is free for UDP and TCP, as is the next, which TLS takes."""
    while True:
        with socket.socket() as tcp, socket.socket() as tls, socket.socket(type=socket.SOCK_DGRAM) as udp:
            tcp.bind(("127.0.0.1", 0))
            port = tcp.getsockname()[1]
            try:
                udp.bind(("127.0.0.1", port))
                tls.bind(("127.0.0.1", port + 1))
            except OSError:
                continue
            return port


def encode(pcm, payload_type=0):
    file = io.BytesIO()
    soundfile.write(file, np.frombuffer(pcm, np.int16), 8000, LAWS[payload_type], format="RAW")
    return file.getvalue()


def decode(payload, payload_type=0):
    options = {"samplerate": 8000, "channels": 1, "format": "RAW", "subtype": LAWS[payload_type]}
    return soundfile.read(io.BytesIO(payload), dtype="int16", **options)[0]


async def until(condition, every_s=0.01):
    async with asyncio.timeout(PATIENCE_S):
        while not condition():
            await asyncio.sleep(every_s)


@dataclass
class Message:
    text: str

    def __getitem__(self, header):
        return re.search(rf"^{header}: *(.*?)\r$", self.text, re.M | re.I)[1]

    @property
    def status(self):
        return int(self.text.split()[1]) if self.text.startswith("SIP/2.0") else None


@dataclass
class Packet:
    at_s: float
    payload_type: int
    timestamp: int
    payload: bytes

    @property
    def loud(self):
        """G.711 keeps the exponent in these three bits, under a mask for each law."""
        mask = 0xFF if self.payload_type == 0 else 0x55
        return sum((byte ^ mask) & 0x70 >= 0x20 for byte in self.payload) > 8


class Datagrams(asyncio.DatagramProtocol):
    def __init__(self, receive):
        self.datagram_received = lambda data, source: receive(data)


class Router(asyncio.DatagramProtocol):
    """Forwards one port of a "public" loopback address to 127.0.0.1, for one phone."""

    HOST = "127.0.0.9"

    def __init__(self, port):
        self._inside, self.forwarded = ("127.0.0.1", port), []

    async def __aenter__(self):
        loop = asyncio.get_running_loop()
        self._transport, _ = await loop.create_datagram_endpoint(lambda: self, (self.HOST, self._inside[1]))
        return self

    async def __aexit__(self, *_):
        self._transport.close()

    def datagram_received(self, data, source):
        if source != self._inside:
            self._outside = source
            self.forwarded.append(data.split()[0].decode())
        self._transport.sendto(data, self._outside if source == self._inside else self._inside)


class Phone:
    """Use it with `async with`. It answers every request with success, and keeps what it gets."""

    def __init__(self, port, codecs=(PCMU,), host="127.0.0.1", key_type=101, stream=None):
        """`stream` holds the arguments of `open_connection`, for TCP or TLS."""
        self.server, self.host, self.codecs, self.key_type = ("127.0.0.1", port), host, codecs, key_type
        self.payload_type = int(codecs[0].split()[0])
        self.messages, self.packets = [], []
        self.refer_status, self.named_host = "202 Accepted", host
        self._stream, self._via = stream, "UDP" if stream is None else "TLS" if "ssl" in stream else "TCP"
        self.through_proxy, self._target = False, f"sip:4125550100@127.0.0.1:{port}"
        self._id, self._to, self._cseq = uuid.uuid4().hex, f"<{self._target}>", 0
        self._sequence, self._timestamp, self._closers = 0, 0, []

    async def __aenter__(self):
        if self._stream is None:
            self._sip = await self._udp(self._on_message)
            self._send = lambda data: self._sip.sendto(data, self.server)
        else:
            reader, self._sip = await asyncio.open_connection(*self.server, **self._stream)
            self._send = self._sip.write
            self._closers += [self._sip.close, asyncio.create_task(self._read(reader)).cancel]
        self.port = self._sip.get_extra_info("sockname")[1]
        await self.move_audio()
        return self

    async def __aexit__(self, *_):
        for close in self._closers:
            close()

    async def move_audio(self):
        """Open a new RTP port, with a new list of packets. The next offer names it."""
        self.packets = packets = []
        self._rtp = await self._udp(
            lambda data: packets.append(
                Packet(self.arrival_s(), data[1] & 0x7F, int.from_bytes(data[4:8], "big"), data[12:])
            )
        )

    async def invite(self, direction="sendrecv", ack=True):
        """Call, or renew the call. Returns the final response."""
        self._cseq += 1
        formats = [*self.codecs, f"{self.key_type} telephone-event/8000"]
        types = " ".join(each.split()[0] for each in formats)
        offer = ["v=0", f"o=- 1 {self._cseq} IN IP4 {self.host}", "s=-", f"c=IN IP4 {self.host}", "t=0 0"]
        offer += [f"m=audio {self._rtp.get_extra_info('sockname')[1]} RTP/AVP {types}"]
        offer += [*(f"a=rtpmap:{each}" for each in formats), f"a={direction}", ""]
        response = await self._ask("INVITE", "application/sdp", "\r\n".join(offer))
        self._to = response["To"]
        if response.status == 200:
            # As any phone does, go by what the answer advertises. A line of the media outranks one of the session.
            self._target, host, port = re.search(r"<(.*@(127\.[\d.]+):(\d+).*)>", response["Contact"]).groups()
            if not self.through_proxy:
                self.server = (host, int(port))
            audio_host = re.findall(r"c=IN IP4 (127\.[\d.]+)", response.text)[-1]
            self.far_audio = (audio_host, int(re.search(r"m=audio (\d+)", response.text)[1]))
        if ack:
            self._request("ACK", branch="ack" if response.status == 200 else "")
        return response

    async def request(self, method, kind=None, body="", headers=()):
        self._cseq += 1
        return await self._ask(method, kind, body, headers)

    def cancel(self):
        self._request("CANCEL")

    async def got(self, method):
        """The first such request from the far end."""
        await until(lambda: any(each.text.startswith(method) for each in self.messages))
        return next(each for each in self.messages if each.text.startswith(method))

    async def report_transfer(self, outcome):
        headers = ["Event: refer", "Subscription-State: terminated;reason=noresource"]
        await self.request("NOTIFY", "message/sipfrag", f"SIP/2.0 {outcome}\r\n", headers)

    async def say(self, pcm, delay=lambda: 0):
        """Send 8 kHz sound in real time. `delay` gives each packet's time in the network, or None to lose it."""
        await self.send_frames(re.findall(b".{160}", encode(pcm, self.payload_type), re.S), delay)

    async def send_frames(self, frames, delay=lambda: 0):
        loop = asyncio.get_running_loop()
        due = loop.time()
        for frame in frames:
            packet, late_s = self._packet(self.payload_type, frame), delay()
            self._timestamp += 160
            if late_s is not None:
                loop.call_later(late_s, self._send_rtp, packet)
            due += 0.02
            await asyncio.sleep(due - loop.time())

    async def press(self, key, marker=True, copies=1):
        """By RFC 4733: three packets while it is down, and the last one three times."""
        for step, end in enumerate([0, 0, 0, 0x80, 0x80, 0x80]):
            event = struct.pack("!BBH", KEYS.index(key), end | 10, 160 * (min(step, 3) + 1))
            packet = self._packet(self.key_type | (0x80 if marker and step == 0 else 0), event)
            for _ in range(copies):
                self._send_rtp(packet)
            await asyncio.sleep(0.01)
        self._timestamp += 480

    def arrival_s(self):
        return time.time()

    def heard(self):
        """All the sound so far, as samples."""
        return np.concatenate([decode(each.payload, each.payload_type) for each in self.packets])

    def _send_rtp(self, packet):
        if not self._rtp.is_closing():
            self._rtp.sendto(packet, self.far_audio)

    def _packet(self, second_byte, payload):
        self._sequence += 1
        return struct.pack("!BBHII", 0x80, second_byte, self._sequence % 65536, self._timestamp, 7) + payload

    async def _udp(self, receive):
        endpoint = asyncio.get_running_loop().create_datagram_endpoint(lambda: Datagrams(receive), (self.host, 0))
        transport, _ = await endpoint
        self._closers.append(transport.close)
        return transport

    async def _read(self, reader):
        while head := await reader.readline():
            head += await reader.readuntil(b"\r\n\r\n")
            self._on_message(head + await reader.readexactly(int(Message(head.decode())["Content-Length"])))

    async def _ask(self, method, kind, body, headers=()):
        cseq = f"{self._cseq} {method}"

        def finals():
            return [each for each in self.messages if (each.status or 0) >= 200 and each["CSeq"] == cseq]

        self._request(method, body, [*headers, *([f"Content-Type: {kind}"] if kind else [])])
        await until(finals)
        return finals()[0]

    def _request(self, method, body="", headers=(), branch=""):
        branch = f"z9hG4bK{self._id}{self._cseq}{branch}"
        lines = [
            f"{method} {self._target} SIP/2.0",
            f"Via: SIP/2.0/{self._via} {self.named_host}:{self.port};rport;branch={branch}",
            f"From: <sip:rider@{self.named_host}>;tag=rider",
            f"To: {self._to}",
            f"Call-ID: {self._id}",
            f"CSeq: {self._cseq} {method}",
            f"Contact: <sip:rider@{self.named_host}:{self.port};transport={self._via.lower()}>",
            "Max-Forwards: 70",
        ]
        self._send("\r\n".join([*lines, *headers, f"Content-Length: {len(body)}", "", body]).encode())

    def _on_message(self, data):
        message = Message(data.decode())
        self.messages.append(message)
        if message.status is None and not message.text.startswith("ACK"):
            status = self.refer_status if message.text.startswith("REFER") else "200 OK"
            copied = [f"{name}: {message[name]}" for name in ("Via", "From", "To", "Call-ID", "CSeq")]
            contact = f"Contact: <sip:rider@{self.host}:{self.port}>"
            self._send("\r\n".join([f"SIP/2.0 {status}", *copied, contact, "Content-Length: 0", "", ""]).encode())
