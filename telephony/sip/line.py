"""One SIP call, in either direction."""

import asyncio
import errno
import logging
import os
import re
from contextlib import suppress

import baresip
from baresip import AudioNotActive, AudioRestarted, BaresipError, Call, CallDeclined, CallState, StackEvent

from telephony.addresses import caller_number
from telephony.line import Declined, Event, HangUp, Hold, Key, LineError, Sound
from telephony.sip.playback import Playback

FRAME_S = 0.02
# About ten seconds. Sound that nobody takes is dropped beyond this.
MOST_WAITING_EVENTS = 500
CAUSES = {os.strerror(errno.ECONNRESET): "caller hung up", "Call transfered": "transferred"}

log = logging.getLogger(__name__)


class SipLine:
    """A `Line` over one baresip call."""

    kind = "sip"
    can_transfer = True

    def __init__(self, call: Call, domain: str, dead_after_s: float) -> None:
        """`domain` is where a bare number is transferred to."""
        self._call, self._domain, self._dead_after_s = call, domain, dead_after_s
        self._playback = Playback(call.audio)
        self._events: asyncio.Queue[Event] = asyncio.Queue()
        self._pump: asyncio.Task[None] | None = None
        self._ending: HangUp | None = None
        self._quiet_s = 0.0
        self._transferring = False
        call.on(self._on_event)

    @property
    def rate_hz(self) -> int:
        return self._playback.rate_hz

    async def receive(self) -> Event:
        if self._ending and self._events.empty():
            return self._ending
        return await self._events.get()

    def play(self, sound: Sound) -> None:
        if not self._ending:
            self._playback.add(sound)

    async def played(self) -> None:
        await self._playback.idle.wait()

    def stop_playing(self) -> float:
        return self._playback.drop()

    async def transfer(self, target: str) -> bool:
        self._transferring = True
        try:
            await self._call.transfer(sip_address(target, self._domain))
        except (BaresipError, ValueError) as error:
            log.warning("SIP: %s", error)
            return False
        finally:
            self._transferring = False
        return True

    async def hang_up(self) -> None:
        self._end("we hung up")
        with suppress(BaresipError):  # the far end or the stack was quicker
            await (self._call.reject() if self._call.state is CallState.INCOMING else self._call.hangup())

    async def connect(self, within_s: float) -> None:
        """Wait until both ends have agreed, then let sound flow. Raises `LineError`."""
        try:
            await self._call.wait_established(within_s)
        except BaresipError as error:
            kind = Declined if isinstance(error, CallDeclined) else LineError
            raise kind(_cause(str(error).removeprefix("call failed: "))) from error
        self._exchange_sound()
        self._pump = asyncio.create_task(self._keep_exchanging())

    async def _keep_exchanging(self) -> None:
        # The stack's own RTP timeout never starts for a peer that never sends, and keeps counting through a hold.
        now = asyncio.get_running_loop().time
        while not self._ending:
            # All calls keep the same beat, so the process wakes once for them all.
            await asyncio.sleep(FRAME_S - now() % FRAME_S)
            excused = self._call.remote_on_hold or self._transferring
            self._quiet_s = 0 if excused else self._quiet_s + FRAME_S
            self._exchange_sound()
            if self._quiet_s > self._dead_after_s:
                self._end(f"peer sent nothing for {self._dead_after_s:g} s")

    def _exchange_sound(self) -> None:
        audio = self._call.audio
        try:
            pcm = audio.read(1 << 16)
            info = audio.info()
            if pcm and info.rx_ready:
                self._quiet_s = 0
                if not self._call.remote_on_hold and self._events.qsize() < MOST_WAITING_EVENTS:
                    self._events.put_nowait(Sound(pcm, info.rx_sample_rate))
            if not self._call.remote_on_hold:
                self._playback.top_up(info)
        except (AudioNotActive, AudioRestarted):
            self._playback.take_back()

    def _on_event(self, event: StackEvent) -> None:
        if self._ending:
            return
        match event.event:
            # Not at its release, as the binding would have it: a quick second key by INFO would replace the first.
            case baresip.Event.CALL_DTMF_START if event.text:
                self._quiet_s = 0
                self._events.put_nowait(Key(event.text))
            case baresip.Event.CALL_HOLD:
                self._playback.take_back()
                self._events.put_nowait(Hold(on=True))
            case baresip.Event.CALL_RESUME:
                self._events.put_nowait(Hold(on=False))
            case baresip.Event.CALL_RTCP:
                self._quiet_s = 0  # a phone that suppresses silence still sends reports
            case baresip.Event.CALL_CLOSED:
                self._end(_cause(event.text or "call closed"))

    def _end(self, cause: str) -> None:
        if not self._ending:
            self._ending = HangUp(cause)
            self._events.put_nowait(self._ending)
            self._playback.drop()
        if self._pump:
            self._pump.cancel()


class IncomingSipLine(SipLine):
    """An `IncomingLine`. `peer_host` is the source of the INVITE's packet, whatever its headers say."""

    def __init__(self, call: Call, peer_host: str, domain: str, dead_after_s: float) -> None:
        super().__init__(call, domain, dead_after_s)
        self.peer_host = peer_host
        self.caller = caller_number(call.peer or "")

    async def answer(self) -> str:
        try:
            await self._call.answer()
        except BaresipError as error:
            raise LineError(self._ending.cause if self._ending else str(error)) from error
        await self.connect(self._dead_after_s)
        return self._call.call_id or ""


def sip_address(target: str, domain: str) -> str:
    """A SIP address, from one or from a number as people write it."""
    target = target.strip()
    if target.startswith(("sip:", "sips:")):
        return target
    if "@" in target:
        return f"sip:{target}"
    number = re.sub(r"^tel:|[\s().-]", "", target).replace("#", "%23")
    return f"sip:{number}@{domain}"


def _cause(reason: str) -> str:
    return next((cause for start, cause in CAUSES.items() if reason.startswith(start)), reason)
