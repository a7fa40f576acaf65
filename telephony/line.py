"""What every kind of line offers: sound, keys and hang-up in; sound and hang-up out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable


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
class Hold:
    """The far end put the call on hold, or took it off."""

    on: bool


@dataclass(frozen=True)
class Entry:
    """A whole turn from a screen: typed, tapped, or said while a button was held. The line does not read it."""

    given: Mapping[str, Any]


@dataclass(frozen=True)
class Patience:
    """The caller has a screen, and may be reading it: from now on their silence is not a turn."""


@dataclass(frozen=True)
class HangUp:
    """The last event of a line."""

    cause: str


Event = Sound | Key | Hold | Entry | Patience | HangUp


class LineError(Exception):
    """A line could not be opened. The message says why."""


class Declined(LineError):
    """The person called refused the call."""


class Line(Protocol):
    """One caller's connection. It is used from the event loop only."""

    @property
    def kind(self) -> str:
        """Such as "sip" or "microphone", for the log and the metrics."""
        ...

    @property
    def can_transfer(self) -> bool: ...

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

    async def transfer(self, target: str) -> bool:
        """Hand the caller over to that number. False means that it failed and the caller is still with us."""
        ...

    async def hang_up(self) -> None:
        """Release the line, in whatever state it is. A line that was never answered is refused."""
        ...


class IncomingLine(Line, Protocol):
    """A call that is ringing."""

    @property
    def peer_host(self) -> str:
        """The IP address that it came from."""
        ...

    async def answer(self) -> str:
        """Pick up, and return the far end's id for the call. Raises `LineError` if it does not become a call."""
        ...


@runtime_checkable
class Identified(Protocol):
    """A line that is told who is calling."""

    @property
    def caller(self) -> str | None:
        """Digits, with a + if the network gave one. None if the number is withheld or is no phone number."""
        ...


@runtime_checkable
class Dialer(Protocol):
    """A `LineServer` that can also place calls."""

    @property
    def can_dial(self) -> bool:
        """Whether it is set up to."""
        ...

    def problem(self) -> str | None: ...

    async def dial(self, number: str, ring_for_s: float) -> tuple[Line, str]:
        """Call an E.164 number. Returns the line and the call's id once it is answered, or raises `LineError`."""
        ...


class LineServer(Protocol):
    """Listens for one kind of line."""

    async def start(self, accept: Callable[[IncomingLine], None]) -> str:
        """Return the address once it is open, or raise `LineError`. `accept` must see that each line is hung up."""
        ...

    def problem(self) -> str | None:
        """Why calls cannot reach us just now, such as a lost registration."""
        ...

    async def stop_accepting(self) -> None:
        """Send new calls elsewhere. Those under way go on."""
        ...

    async def close(self) -> None: ...
