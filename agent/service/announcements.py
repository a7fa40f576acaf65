"""What we say to a caller with whom no conversation can be held."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from agent.speech.audio import Audio
from telephony.line import HangUp, Line, Sound

# Lines need a moment to open their audio path, and to play out what they have been given.
_MARGIN_S = 0.4
_LONGEST_DELAY_S = 5


@dataclass(frozen=True)
class Announcements:
    """Voiced at the start, since they are needed when the workers are busy or broken."""

    busy: Audio
    busy_transfer: Audio
    down: Audio
    down_transfer: Audio

    @classmethod
    def voiced(cls, say: Callable[[str], Audio]) -> "Announcements":
        """`say` takes a prompt's key."""
        return cls(*(say(f"meta.{key}") for key in ("line_busy", "busy_transfer", "fault_goodbye", "fault_transfer")))


async def announce(line: Line, audio: Audio) -> bool:
    """Play it to its end. False means that the caller left first."""
    margin = bytes(2 * round(_MARGIN_S * line.rate_hz))
    line.play(Sound(margin + audio.resampled(line.rate_hz).pcm + margin, line.rate_hz))
    played, left = waits = [asyncio.create_task(line.played()), asyncio.create_task(_until_hung_up(line))]
    try:
        await asyncio.wait(waits, timeout=audio.duration_s + _LONGEST_DELAY_S, return_when=asyncio.FIRST_COMPLETED)
        return played.done() and not left.done()
    finally:
        for wait in waits:
            wait.cancel()
        await asyncio.wait(waits)


async def _until_hung_up(line: Line) -> None:
    while not isinstance(await line.receive(), HangUp):
        pass
