"""A simulated caller for the SIP benchmarks: a synthetic voice on a scripted phone, in G.711."""

import asyncio
import fcntl
import struct
import time

from agent.turnlog.reader import read_session
from tests.sip_phone import Phone, encode, until
from tests.voices import spoken, tight

SIOCGSTAMP = 0x8906
SILENT_FRAME = b"\xff" * 160
TRIPS = [
    "when is the next bus from downtown to the airport",
    "when is the next 61C from downtown to McKeesport",
    "I need a bus from Oakland to Homestead",
    "next bus from Squirrel Hill to downtown",
]
VOICES = ["rms", "slt", "awb"]


class Caller(Phone):
    """Sends a frame every 20 ms, silent unless it has something to say."""

    def __init__(self, service, delay=lambda: 0):
        super().__init__(service.port)
        self._service, self._delay, self._unsaid, self._folder = service, delay, bytearray(), None

    async def call(self):
        """Returns at the greeting's first sound."""
        logs = self._service.folder / "logs"
        before = set(logs.glob("*"))
        self._call_id = (await self.invite())["Call-ID"]
        self._closers.append(asyncio.create_task(self.send_frames(self._frames(), self._delay)).cancel)
        await until(lambda: any(packet.loud for packet in self.packets))
        self._folder = next(
            each for each in set(logs.glob("*")) - before if read_session(each).header.session == self._call_id
        )

    async def speak(self, text, voice="rms"):
        """Returns when its first frame left, and its last."""
        self._unsaid += encode(tight(spoken(text, voice, 8000)).pcm)
        self._began_s = None
        await until(lambda: not self._unsaid)
        return self._began_s, time.time()

    async def ask(self, text, voice="rms"):
        """Returns the turn that it led to."""
        count = len(self.turns())
        await self.speak(text, voice)
        await until(lambda: len(self.turns()) > count, every_s=0.1)
        return self.turns()[-1]

    async def hear_out(self):
        """Wait for a prompt, and then for a second of quiet."""
        start = len(self.packets)
        await until(lambda: any(packet.loud for packet in self.packets[start:]), every_s=0.1)
        await until(lambda: not any(packet.loud for packet in self.packets[-50:]), every_s=0.1)

    def turns(self):
        return read_session(self._folder).turns

    def arrival_s(self):
        """The kernel's stamp (Linux), so that this process's own delays do not count."""
        seconds, microseconds = struct.unpack(
            "ll", fcntl.ioctl(self._rtp.get_extra_info("socket"), SIOCGSTAMP, bytes(16))
        )
        return seconds + microseconds / 1e6

    def _frames(self):
        while True:
            frame, self._unsaid = bytes(self._unsaid[:160]), self._unsaid[160:]
            if frame and self._began_s is None:
                self._began_s = time.time()
            yield frame + SILENT_FRAME[len(frame) :]
