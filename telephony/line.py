"""What every kind of line offers: sound, keys and hang-up in; sound and hang-up out."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Sound:
    """Mono, 16-bit little-endian PCM."""

    pcm: bytes
    rate_hz: int


@dataclass(frozen=True)
class Key:
    """One press on the keypad: 0-9, *, # or A-D."""

    key: str


@dataclass(frozen=True)
class HangUp:
    """The last event of a line."""

    cause: str


Event = Sound | Key | HangUp


class LineError(Exception):
    """A line could not be opened. The message says why."""


class Line(Protocol):
    """One caller's connection. It is used from the event loop only."""

    @property
    def rate_hz(self) -> int:
        """The rate at which to give it sound."""
        ...

    async def receive(self) -> Event:
        """The next event. Sound comes at 8 or 16 kHz, and a fault comes as a `HangUp`."""
        ...

    def play(self, sound: Sound) -> None:
        """Queue sound after whatever is already playing."""
        ...

    async def played(self) -> None:
        """Wait until everything queued has been played or dropped."""
        ...

    def stop_playing(self) -> float:
        """Drop what is queued, and return how many seconds of it went unheard."""
        ...

    async def hang_up(self) -> None:
        """Release the line, in whatever state it is."""
        ...
