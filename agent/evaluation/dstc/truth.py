"""The challenge's labels: which values are right in each turn, and which turns each schedule scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field

from agent.dialogue.tracking.dialogues import LabelledDialogue, Truth
from agent.dialogue.tracking.tracker import OWN_SOURCE
from agent.errors import WaylineError
from agent.evaluation.dstc.acts import ACTION, CALLER_ACTS, dialogue_of
from agent.evaluation.dstc.files import parse, parse_turns, read_json
from agent.evaluation.dstc.logs import DSTC1, DSTC2, Call, LoggedTurn
from agent.evaluation.dstc.slots import DSTC1_GROUPS, Scalar, group_of, values_by_group

LABEL_FILES = {DSTC1: "dstc.labels.json", DSTC2: "label.json"}
# In these sets the answer to a question about a neighborhood is heard as a description.
_NEIGHBORHOOD_AS_DESC = ("train3", "test3")
_DSTC2_GROUPS = ("area", "food", "name", "pricerange")


class _Labels(BaseModel):
    turns: list[Any]


class _SluLabel(BaseModel):
    slots: dict[str, Scalar]
    label: bool | None


class _Dstc1Turn(BaseModel):
    labels: list[_SluLabel] = Field(alias="slu-labels")


class _Dstc2Turn(BaseModel):
    goal: dict[str, str] = Field(alias="goal-labels")


@dataclass(frozen=True)
class TurnKey:
    truth: Truth
    discussed: frozenset[str]
    """The groups on schedule 2."""
    concluded: frozenset[str]
    """The groups on schedule 3."""


def groups_of(calls: Sequence[Call]) -> list[str]:
    """The edition's groups. Logs exported from our own calls have a group for each slot heard."""
    groups: list[str] = []
    for call in calls:
        if call.source == OWN_SOURCE:
            acts = (act for turn in call.turns for hypothesis in turn.hypotheses for act in hypothesis.acts)
            groups += [group_of(slot) for act in acts if act.act in CALLER_ACTS for slot, _ in act.slots]
        groups += _DSTC2_GROUPS if call.edition == DSTC2 else DSTC1_GROUPS if call.source != OWN_SOURCE else ()
    return list(dict.fromkeys(groups))


def read_key(call: Call) -> list[TurnKey]:
    where = f"the labels of call {call.session}"
    turns = parse(_Labels, read_json(call.folder / LABEL_FILES[call.edition], where), where).turns
    if len(turns) != len(call.turns):
        raise WaylineError(f"{where} have {len(turns)} turns, and its log has {len(call.turns)}")
    if call.edition == DSTC2:
        return _dstc2_key(call, parse_turns(_Dstc2Turn, turns, where))
    return _dstc1_key(call, parse_turns(_Dstc1Turn, turns, where))


def labelled(call: Call) -> LabelledDialogue:
    return LabelledDialogue(dialogue_of(call), tuple(key.truth for key in read_key(call)))


def _dstc1_key(call: Call, labels: Sequence[_Dstc1Turn]) -> list[TurnKey]:
    keys: list[TurnKey] = []
    truth: dict[str, tuple[str, ...]] = {}
    judged: set[str] = set()
    for number, (turn, label) in enumerate(zip(call.turns, labels, strict=True)):
        truth, judged = ({}, set()) if turn.restart else (dict(truth), judged)
        for each in label.labels:
            for group, value in values_by_group(each.slots.items()).items():
                judged.add(group)
                if each.label:
                    truth[group] = (*(old for old in truth.get(group, ()) if old != value), value)
        discussed = _mentioned(turn)
        if call.folder.parent.name in _NEIGHBORHOOD_AS_DESC:
            discussed = {group.replace(".neighborhood", ".desc") for group in discussed}
        is_last = number + 1 == len(call.turns) or call.turns[number + 1].restart
        keys.append(TurnKey(truth, frozenset(discussed), frozenset(judged if is_last else ())))
    return keys


def _dstc2_key(call: Call, labels: Sequence[_Dstc2Turn]) -> list[TurnKey]:
    """Here the goal may change, and a slot stays on schedule 2 once it has had a value."""
    keys: list[TurnKey] = []
    discussed: set[str] = set()
    for exchange, label in zip(dialogue_of(call).exchanges, labels, strict=True):
        discussed |= {act.slot for act in (*exchange.asked, *exchange.heard) if act.value}
        scheduled = frozenset(discussed | label.goal.keys())
        is_last = len(keys) + 1 == len(labels)
        truth = {slot: (value,) for slot, value in label.goal.items()}
        keys.append(TurnKey(truth, scheduled, scheduled if is_last else frozenset()))
    return keys


def _mentioned(turn: LoggedTurn) -> set[str]:
    acts = [*turn.output.acts, *(act for hypothesis in turn.hypotheses for act in hypothesis.acts)]
    return {group_of(slot) for act in acts for slot, _ in act.slots} - {ACTION}
