"""What front ends and workers say to each other.

A front end offers a job to a queue group, in which only workers with a free hand listen. The one that takes it names
a desk: a subject for that job alone. The job goes there, and the result comes back, in parts that NATS can carry.
"""

import struct
from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel, ConfigDict

from agent.speech.audio import Audio
from agent.speech.hypothesis import Hypothesis, Priming

Kind = Literal["recognizer", "voice"]
QUEUE_GROUP = "workers"
PING = b""
"""Sent to a desk and echoed, while its job is under way. NATS itself answers at once for a worker that has died."""

_PART = struct.Struct("!II")


def offers(kind: Kind) -> str:
    return f"wayline.{kind}.offers"


def roll_call(kind: Kind) -> str:
    """Busy workers answer here too."""
    return f"wayline.{kind}.present"


class Message(BaseModel):
    model_config = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64", hide_input_in_errors=True)

    def encoded(self) -> bytes:
        return self.model_dump_json().encode()


class Claim(Message):
    desk: str
    version: str
    needs_vocabulary: bool = False
    corpora: tuple[str, ...] = ()
    """The digests of those that the worker has, which need not be sent again."""


class Recognize(Message):
    audio: Audio
    priming: Priming
    corpus: str = ""
    """The digest of the priming's corpus, whether that is sent or not."""
    language_only: bool = False
    """Identify the language, and write nothing down."""


class Speak(Message):
    phrase: str
    language: str = "en"


class Result(Message):
    nbest: list[Hypothesis] = []
    languages: dict[str, float] = {}
    sound: Audio | None = None
    error: str | None = None


def in_parts(body: bytes, max_payload: int) -> Iterator[bytes]:
    size = max_payload - _PART.size
    for start in range(0, len(body), size):
        yield _PART.pack(start, len(body)) + body[start : start + size]


class Parts:
    """Puts one message together again."""

    def __init__(self) -> None:
        self._body = bytearray()

    def add(self, part: bytes) -> bytes | None:
        """The message, once it is whole."""
        start, length = _PART.unpack_from(part)
        if start != len(self._body):
            raise ConnectionError("part of a message was lost")
        self._body += part[_PART.size :]
        return bytes(self._body) if len(self._body) == length else None
