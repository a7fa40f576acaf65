"""The default microphone and speaker, as a line."""

import asyncio
import contextlib
import threading
from typing import Any

from telephony.line import Event, HangUp, LineError, Sound
from telephony.sound_devices import REMEDY, choose_format, describe_devices, portaudio, sound_problem

__all__ = ["MicrophoneLine", "describe_devices", "sound_problem"]

CAPTURE_HZ = 16_000
PLAYBACK_HZ = 22_050
BLOCKS_PER_S = 50
LATENCY_S = 0.08
LONGEST_BACKLOG_S = 5
DEAD_AFTER_S = 10


class MicrophoneLine:
    """A `Line` on the default devices. Make it inside the event loop; raises `LineError` if they will not open."""

    kind = "microphone"
    can_transfer = False

    def __init__(self) -> None:
        import soxr

        self.overflows = 0
        """Times that input was lost because PortAudio or the event loop fell behind."""
        self.fault: str | None = None
        self._input, self._output = choose_format("input", CAPTURE_HZ), choose_format("output", PLAYBACK_HZ)
        self._resampler = soxr.ResampleStream(self._input.rate_hz, CAPTURE_HZ, 1, dtype="int16")
        self._loop = asyncio.get_running_loop()
        self._captured: asyncio.Queue[bytes] = asyncio.Queue(LONGEST_BACKLOG_S * BLOCKS_PER_S)
        self._unplayed = bytearray()
        self._unplayed_lock = threading.Lock()
        self._open_streams()

    @property
    def rate_hz(self) -> int:
        return self._output.rate_hz

    async def receive(self) -> Event:
        import numpy as np

        try:
            async with asyncio.timeout(DEAD_AFTER_S):
                block = await self._captured.get()
        except TimeoutError:
            self.fault = "the microphone stopped sending sound"
        if not self.fault and not self._speaker.active:
            self.fault = "the speaker stopped playing"
        if self.fault:
            return HangUp(self.fault)
        mono = np.frombuffer(block, np.int16).reshape(-1, self._input.channels).mean(axis=1).astype(np.int16)
        return Sound(self._resampler.resample_chunk(mono).tobytes(), CAPTURE_HZ)

    def play(self, sound: Sound) -> None:
        import numpy as np

        interleaved = np.frombuffer(sound.pcm, np.int16).repeat(self._output.channels).tobytes()
        with self._unplayed_lock:
            self._unplayed += interleaved

    async def played(self) -> None:
        while self._unplayed:
            await asyncio.sleep(1 / BLOCKS_PER_S)
        # The end has yet to leave the speaker, and its echo to come through the microphone's buffer.
        await asyncio.sleep(self._latency_s)

    def stop_playing(self) -> float:
        with self._unplayed_lock:
            unheard_s = len(self._unplayed) / (2 * self._output.channels * self._output.rate_hz)
            self._unplayed.clear()
        return unheard_s

    async def transfer(self, target: str) -> bool:
        return False

    async def hang_up(self) -> None:
        self.stop_playing()
        self._streams.close()

    def _open_streams(self) -> None:
        sounddevice = portaudio()
        with contextlib.ExitStack() as streams:
            try:
                microphone, self._speaker = (
                    streams.enter_context(
                        stream(
                            samplerate=format_.rate_hz,
                            channels=format_.channels,
                            blocksize=format_.rate_hz // BLOCKS_PER_S,
                            dtype="int16",
                            latency=LATENCY_S,
                            callback=callback,
                        )
                    )
                    for stream, format_, callback in (
                        (sounddevice.RawInputStream, self._input, self._on_input),
                        (sounddevice.RawOutputStream, self._output, self._on_output),
                    )
                )
            except sounddevice.PortAudioError as error:
                raise LineError(f"The microphone or speaker will not open: {error}. {REMEDY}") from error
            self._latency_s: float = microphone.latency + self._speaker.latency
            self._streams = streams.pop_all()

    def _on_input(self, block: Any, _frames: int, _time: Any, status: Any) -> None:
        self._loop.call_soon_threadsafe(self._enqueue, bytes(block), status.input_overflow)

    def _enqueue(self, block: bytes, overflowed: bool) -> None:
        if self._captured.full():
            self._captured.get_nowait()
            overflowed = True
        self.overflows += overflowed
        self._captured.put_nowait(block)

    def _on_output(self, block: Any, _frames: int, _time: Any, _status: Any) -> None:
        with self._unplayed_lock:
            block[:] = bytes(self._unplayed[: len(block)]).ljust(len(block), b"\0")
            del self._unplayed[: len(block)]
