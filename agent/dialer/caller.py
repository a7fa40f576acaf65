"""Places a call, and holds our side of it from a script or the microphone."""

import asyncio
import contextlib
import sys
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, Protocol, cast

import numpy as np
import soxr

from agent.dialer.ear import Ear, Reply, level
from agent.dialer.recording import Recording
from agent.dialer.script import Press, Say, Step, Wait, keys_in
from agent.errors import WaylineError
from agent.speech.audio import Audio
from telephony.audiosocket import AudioSocketLine
from telephony.line import HangUp, Line, LineError, Sound
from telephony.microphone import MicrophoneLine

PATIENCE_S = 20
BETWEEN_KEYS_S = 0.2
SPEECH_LEVEL = 0.02


class DialledLine(Line, Protocol):
    async def send_key(self, key: str) -> None: ...


async def dial(target: str) -> DialledLine:
    """`target` is a SIP address, or the HOST:PORT of an AudioSocket server."""
    try:
        if target.lower().startswith(("sip:", "sips:")):
            from telephony.sip.dialing import dial_sip

            return cast(DialledLine, await dial_sip(target))
        return await AudioSocketLine.dial(target, PATIENCE_S)
    except LineError as error:
        raise WaylineError(str(error)) from error


class Caller:
    """`note` is given, in order, each reply and a description of each thing that we did."""

    def __init__(self, line: DialledLine, note: Callable[[Reply | str], object], recording: Recording | None) -> None:
        self._line, self._note, self._recording = line, note, recording
        self._speaker: Callable[[Sound], None] | None = None
        self.ear = Ear(note)
        self.steps_left = self.unanswered = 0

    async def hold(self, our_side: Coroutine[Any, Any, None]) -> str | None:
        """Run one of the methods below until either side is done. Returns the cause if the far end hung up."""
        theirs, ours = asyncio.create_task(self.ear.follow(self._line, self._heard)), asyncio.create_task(our_side)
        try:
            await asyncio.wait([theirs, ours], return_when=asyncio.FIRST_COMPLETED)
            return ours.result() if ours.done() else theirs.result()
        finally:
            theirs.cancel()
            ours.cancel()
            await asyncio.wait([theirs, ours])
            await self._line.hang_up()

    async def follow_script(self, steps: Sequence[Step]) -> None:
        """Take each step once the line has replied to the last. Every `Say` must have its audio."""
        self.steps_left = sum(not isinstance(step, Wait) for step in steps)
        for before, step in zip([None, *steps], steps, strict=False):
            if not isinstance(before, Wait) and not isinstance(step, Wait):
                await self._await_reply()
            match step:
                case Say(text, Audio() as audio):
                    await self._say(audio)
                    self._note(text)
                case Press(keys):
                    await self._press(keys)
                case Wait(seconds):
                    await asyncio.sleep(seconds)
            self.steps_left -= not isinstance(step, Wait)
        await self._await_reply()

    async def use_microphone(self) -> None:
        """Keys are typed, with Enter after them."""
        try:
            devices = MicrophoneLine()
        except LineError as error:
            raise WaylineError(str(error)) from error
        to_speaker, to_line = _Converter(), _Converter()
        self._speaker = lambda sound: devices.play(to_speaker.convert(sound, devices.rate_hz))
        typing = asyncio.create_task(self._press_typed_keys())
        try:
            while not isinstance(event := await devices.receive(), HangUp):
                if isinstance(event, Sound):
                    self._send(to_line.convert(event, self._line.rate_hz))
                    if level(event.pcm) > SPEECH_LEVEL:
                        self.ear.end_turn()
            raise WaylineError(f"The call ended because {event.cause}.")
        finally:
            typing.cancel()
            await devices.hang_up()

    async def _await_reply(self) -> None:
        if not await self.ear.reply_within(PATIENCE_S):
            self.unanswered += 1

    async def _say(self, audio: Audio) -> None:
        """Without its closing silence, so that the gap counts from the last word."""
        samples = audio.resampled(self._line.rate_hz).samples()
        audible = np.flatnonzero(np.abs(samples) > 0.015 * np.abs(samples).max(initial=0))
        spoken = Audio.from_samples(samples[: audible[-1] + 1] if len(audible) else samples, self._line.rate_hz)
        self._send(Sound(spoken.pcm, spoken.rate_hz))
        await self._line.played()
        self.ear.end_turn()

    async def _press(self, keys: str) -> None:
        for key in keys[:-1]:
            await self._line.send_key(key)
            await asyncio.sleep(BETWEEN_KEYS_S)
        # The reply may begin before the last key is released.
        self.ear.end_reply()
        self.ear.end_turn()
        self._note(f"(keys {keys})")
        await self._line.send_key(keys[-1])

    async def _press_typed_keys(self) -> None:
        if not sys.stdin.isatty():
            return
        typed, loop = asyncio.Queue[str](), asyncio.get_running_loop()
        loop.add_reader(sys.stdin, lambda: typed.put_nowait(sys.stdin.readline()))
        try:
            while text := await typed.get():
                with contextlib.suppress(ValueError):
                    await self._press(keys_in(text))
        finally:
            loop.remove_reader(sys.stdin)

    def _send(self, sound: Sound) -> None:
        self._line.play(sound)
        if self._recording:
            self._recording.add("ours", sound)

    def _heard(self, sound: Sound) -> None:
        if self._speaker:
            self._speaker(sound)
        if self._recording:
            self._recording.add("theirs", sound)


class _Converter:
    """Resamples a stream, in whole frames of 20 ms: a line would pad anything less with silence."""

    def __init__(self) -> None:
        self._rates, self._rest = (0, 0), b""
        self._resampler: Any = None

    def convert(self, sound: Sound, rate_hz: int) -> Sound:
        if self._rates != (sound.rate_hz, rate_hz):
            self._rates = (sound.rate_hz, rate_hz)
            self._resampler = soxr.ResampleStream(*self._rates, 1, dtype="int16", quality="LQ")
        pcm = self._rest + self._resampler.resample_chunk(np.frombuffer(sound.pcm, np.int16)).tobytes()
        end = len(pcm) - len(pcm) % (2 * (rate_hz // 50))
        self._rest = pcm[end:]
        return Sound(pcm[:end], rate_hz)
