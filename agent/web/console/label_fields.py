"""Labels as lines of text to accept or amend. A goal reads "route = 61C; origin = downtown"."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass

from agent.errors import WaylineError
from agent.evaluation.labels import Labels, TurnLabels
from agent.evaluation.scores.calls import believed
from agent.evaluation.scores.words import was_heard
from agent.turnlog.reader import Session
from agent.turnlog.records import TurnRecord

NO_GOAL, NOISE = "none", "[noise]"
_SLOT = re.compile(r"(?:^|;)\s*(\w+)\s*=")


@dataclass(frozen=True)
class LabelField:
    key: str
    title: str
    saved: str | None
    suggested: str = ""
    choices: Mapping[str, str] | None = None


def of_turn(record: TurnRecord, labels: Labels | None) -> list[LabelField]:
    if not record.turn or record.input.silence:
        return []
    own = labels.of(record.turn) if labels else TurnLabels()
    heard = (record.wizard and record.wizard.transcript) or (record.heard if record.nbest else NOISE)
    classes = {"A": "A: stands alone", "D": "D: needs context", "X": "X: unanswerable"}
    fields = [
        LabelField("transcript", "Really said", NOISE if own.transcript == "" else own.transcript, heard),
        LabelField("goal", "Goal so far", None if own.goal is None else as_text(own.goal), as_text(believed(record))),
        LabelField("class", "Class", own.answer_class, choices=classes),
    ]
    return fields if was_heard(record) else fields[1:]


def of_call(session: Session, labels: Labels | None) -> list[LabelField]:
    task, rating = (labels.task, labels.satisfaction) if labels else (None, None)
    last = next(filter(None, map(believed, reversed(session.turns))), {})
    saved = None if task is None else json.dumps(task) if isinstance(task, list) else as_text(task)
    return [
        LabelField("goal", "Rang for", saved, as_text(last)),
        LabelField("satisfaction", "Rating, 1 to 5", None if rating is None else f"{rating:g}"),
    ]


def as_text(goal: Mapping[str, object]) -> str:
    """As JSON, if the plain form would be read back as something else."""
    plain = "; ".join(f"{slot} = {value}" for slot, value in goal.items()) or NO_GOAL
    return plain if _read(plain) == goal else json.dumps(goal, ensure_ascii=False)


def goal_as_json(text: str) -> str:
    if not (text := text.strip()) or text[0] in "[{":
        return text
    if (goal := _read(text)) is None:
        raise WaylineError(f'Not saved: write a goal as "slot = value; slot = value", each slot once, or "{NO_GOAL}".')
    return json.dumps(goal)


def _read(text: str) -> dict[str, str] | None:
    if text.casefold() == NO_GOAL:
        return {}
    before, *parts = _SLOT.split(text.strip().rstrip(";"))
    goal = {slot.lower(): " ".join(value.split()) for slot, value in zip(parts[::2], parts[1::2], strict=True)}
    is_plain = all(value and not set(value) & set(";=") for value in goal.values())
    return goal if not before and is_plain and 0 < 2 * len(goal) == len(parts) else None
