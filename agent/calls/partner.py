"""What a call needs from the dialogue on our side of the line."""

from dataclasses import dataclass
from typing import Protocol

from agent.speech.audio import Audio
from agent.speech.hypothesis import Expectation


@dataclass(frozen=True)
class Utterance:
    """Our turn, cut into phrases that can be voiced one at a time. With no phrases, keep listening."""

    phrases: tuple[str, ...]
    ends_call: bool = False
    expect: Expectation | None = None
    transfers: bool = False


class Partner(Protocol):
    """One conversation. Every method blocks, so a call runs them in the worker pool, one at a time."""

    def greet(self) -> Utterance: ...

    def hear(self, audio: Audio) -> Utterance: ...

    def hear_keys(self, keys: str) -> Utterance: ...

    def hear_silence(self) -> Utterance: ...

    def voice(self, phrase: str) -> Audio: ...

    def close(self, cause: str) -> None: ...
