"""What a call needs from the dialogue on our side of the line."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, Protocol, runtime_checkable

from agent.speech.audio import Audio
from agent.speech.hypothesis import Expectation
from agent.turnlog.records import Interruption
from agent.understanding.completeness import Completeness

Notice = Literal["call_too_long", "transfer_failed", "fault_transfer", "fault_goodbye"]


@dataclass(frozen=True)
class Utterance:
    """Our turn, cut into phrases that can be voiced one at a time. With no phrases, keep listening."""

    phrases: tuple[str, ...]
    ends_call: bool = False
    expect: Expectation | None = None
    one_key: bool = False
    """A single key answers it."""
    transfers: bool = False
    transfer_to: str | None = None
    """In place of the operator's number."""
    is_unhurried: bool = False


@dataclass(frozen=True)
class Answer:
    """A reply that is ready. Unless it is committed, the conversation is as if it had never been made."""

    reply: Utterance
    commit: Callable[[float | None], None]
    """Takes the seconds for which the caller waited, if they spoke."""
    has_acted: bool = False
    """It changed something outside the conversation, and may not be dropped."""


@dataclass(frozen=True)
class Hearing:
    """What the caller has said so far."""

    completeness: Completeness
    answer: Callable[[], Answer]
    takes_floor: bool = True
    """Said over our prompt, it would be a reason to leave off: not an "uh-huh", a cough or talk on the side."""


@runtime_checkable
class Overseen(Protocol):
    """A partner that someone may prompt from outside the call."""

    def attach(self, enter: Callable[[Mapping[str, Any]], None]) -> None:
        """Called on the event loop. What `enter` is given there comes to `hear_entry`, and stops any prompt."""
        ...


class Partner(Protocol):
    """One conversation. Every method blocks, so a call runs them in the worker pool."""

    def greet(self) -> Answer: ...

    def hear(self, audio: Audio, interruption: Interruption | None) -> Hearing: ...

    def hear_keys(self, keys: str, interruption: Interruption | None) -> Answer: ...

    def hear_entry(self, given: Mapping[str, Any], interruption: Interruption | None) -> Answer: ...

    def hear_silence(self) -> Answer: ...

    def notice(self, name: Notice) -> Utterance:
        """Last words that belong to no turn."""
        ...

    def voice(self, phrase: str) -> Audio: ...

    def close(self, cause: str) -> None: ...
