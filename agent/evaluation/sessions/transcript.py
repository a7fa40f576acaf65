"""A call turn by turn, for a person to read: what was heard, believed and said, beside its labels."""

from dataclasses import dataclass
from pathlib import Path

from agent.evaluation.labels import Labels, TurnLabels
from agent.evaluation.scores.tracking import judge_slot
from agent.evaluation.scores.words import spoken_words, was_heard
from agent.evaluation.sessions.listing import Summary
from agent.speech.hypothesis import Hypothesis
from agent.turnlog.records import TurnRecord

_MOST_VALUES = 3
_FAINT = 0.02


@dataclass(frozen=True)
class Slot:
    name: str
    ranked: list[tuple[str, float]]
    wanted: str | None
    """The caller's true value, if it was labelled."""
    is_wrong: bool


@dataclass(frozen=True)
class ShownTurn:
    number: int
    heard: str
    """Empty if the turn was not the caller's."""
    corrected: str | None
    """What an operator put in place of what was heard."""
    nbest: list[Hypothesis]
    """Empty unless the turn was spoken."""
    transcript: str | None
    misheard: bool
    audio: Path | None
    belief: list[Slot]
    speaker: str
    reply: str
    notes: list[str]
    english: dict[str, str]
    """Empty unless the turn was in another language."""


def is_misheard(record: TurnRecord, said: str) -> bool:
    return spoken_words(record.nbest[0].text if record.nbest else "") != spoken_words(said)


def slots_of(record: TurnRecord, labels: TurnLabels) -> list[Slot]:
    """Those that are believed, and those that the caller had given and are not."""
    goal, slots = labels.goal or {}, []
    for name in dict.fromkeys([*record.belief, *goal]):
        ranked = [(str(each["value"]), each["p"]) for each in record.belief.get(name, [])[:_MOST_VALUES]]
        if ranked or name in goal:
            is_wrong = name in goal and not judge_slot(record, name, goal).top[1]
            rivals = [(value, p) for value, p in ranked[1:] if p >= _FAINT]
            slots.append(Slot(name, ranked[:1] + rivals, goal.get(name), is_wrong))
    return slots


def transcript(call: Summary, labels: Labels | None) -> list[ShownTurn]:
    shown = []
    for record in call.session.turns:
        own = labels.of(record.turn) if labels else TurnLabels()
        audio, spoken = call.session.audio_of(record), was_heard(record)
        notes = (
            call.measures.repairs.get(record.turn or 0),
            record.input.interruption and "cut in",
            record.wizard and "wizard",
            record.input.audio and not audio and "audio missing",
            not record.comparable and "not comparable",
            record.error,
        )
        turn = ShownTurn(
            number=record.turn or 0,
            heard=record.heard if record.is_callers else "",
            corrected=record.wizard.transcript if record.wizard else None,
            nbest=record.nbest if spoken else [],
            transcript=own.transcript,
            misheard=spoken and own.transcript is not None and is_misheard(record, own.transcript),
            audio=audio,
            belief=slots_of(record, own),
            speaker="Operator" if record.is_dictated else "Wayline",
            reply=record.reply,
            notes=[note for note in notes if isinstance(note, str)],
            english=record.english or {},
        )
        shown.append(turn)
    return shown
