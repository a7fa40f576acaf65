"""What a logged turn is started from."""

from contextlib import suppress
from typing import Any, Literal

from agent.errors import WaylineError
from agent.evaluation.labels import Labels
from agent.evaluation.scores.words import spoken_words
from agent.speech.audio import read_audio
from agent.speech.hypothesis import Hypothesis
from agent.turnlog.reader import Session
from agent.turnlog.records import Interruption, TurnRecord
from agent.understanding.words import words_of

Start = Literal["audio", "transcript", "nbest", "parse"]
Given = dict[str, Any]
"""The arguments of `Conversation.turn`."""


def as_logged(record: TurnRecord) -> Given:
    """Typed words, taps, keys and silence are given again as they were. Speech is given as its N-best list."""
    if record.input.tap:
        return {"tap": record.input.tap}
    if record.input.silence or record.input.text or record.input.keys:
        return {"text": record.input.text, "keys": record.input.keys}
    return {"nbest": record.nbest, "language_scores": record.language_scores}


def given_from(start: Start, record: TurnRecord, session: Session, labels: Labels | None) -> Given | None:
    """None if the turn should have audio or a transcript, and has none that can be read."""
    given = as_logged(record)
    is_spoken = "nbest" in given
    if start == "parse" and record.parses:
        return given | {"nbest": record.nbest, "parses": record.parses, "typed": not is_spoken}
    if start == "transcript" and is_spoken:
        words = labels.of(record.turn).transcript if labels else None
        return None if words is None else given | {"nbest": _heard_perfectly(words)}
    if start == "audio" and record.input.audio:
        with suppress(WaylineError):
            if path := session.audio_of(record):
                return {"audio": read_audio(path)}
        return None
    return given


def _heard_perfectly(transcript: str) -> list[Hypothesis]:
    words = spoken_words(transcript)
    has_noise_tags = words != words_of(transcript)
    return [Hypothesis(" ".join(words) if has_noise_tags else transcript, 1.0)] if words else []


def cut_in(interruption: Interruption | None, logged_reply: str, new_reply: str) -> Interruption | None:
    """A reworded reply is cut off after the same share of its words."""
    if interruption is None or new_reply == logged_reply:
        return interruption
    words = new_reply.split()
    heard = len(words) * len(interruption.heard_text.split()) // max(1, len(logged_reply.split()))
    return interruption.model_copy(update={"heard_text": " ".join(words[:heard])})
