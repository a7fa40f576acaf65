"""The DSTC metrics for the beliefs that our own calls logged, against each turn's labelled goal."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from agent.evaluation.dstc.metrics import Judged, measure
from agent.evaluation.dstc.scoring import ALL, SCHEDULES
from agent.evaluation.dstc.slots import JOINT
from agent.evaluation.labels import Goal
from agent.evaluation.scores.calls import commanded
from agent.evaluation.scores.labelled import NOT_COMPARABLE, LabelledCall
from agent.turnlog.records import TurnRecord


def plain_goal(goal: Mapping[str, object]) -> Goal:
    """Case and spacing do not count."""
    return {slot: " ".join(str(value).casefold().split()) for slot, value in goal.items()}


def judge_slot(record: TurnRecord, slot: str, goal: Goal) -> Judged:
    hypotheses = [({slot: each["value"]}, each["p"]) for each in record.belief.get(slot, ())]
    return _judged(hypotheses, {slot: goal[slot]} if slot in goal else {})


def judge_joint(record: TurnRecord, goal: Goal) -> Judged:
    return _judged([(each["goal"], each["p"]) for each in record.joint if each["goal"]], goal)


def _judged(hypotheses: list[tuple[Goal, float]], truth: Goal) -> Judged:
    return Judged.of([(p, plain_goal(goal) == plain_goal(truth)) for goal, p in hypotheses], none_is_right=not truth)


@dataclass(frozen=True)
class _Turn:
    domain: str | None
    judged: dict[str, Judged]
    """The joint goal, and each slot that is believed or labelled."""
    discussed: set[str]
    concluded: set[str]


class TrackingScores:
    def __init__(self) -> None:
        self._turns: list[_Turn] = []
        self._slots: dict[str | None, set[str]] = defaultdict(set)
        self._missing: Counter[str] = Counter()

    def add(self, call: LabelledCall) -> None:
        records = call.session.turns
        labelled = []
        for number, record in enumerate(records[1:], 1):
            if record.comparable and call.of(record).goal is not None:
                labelled.append(number)
            else:
                self._missing["turns with no goal" if record.comparable else NOT_COMPARABLE] += 1
        for number, following in zip(labelled, [*labelled[1:], None], strict=False):
            record, goal = records[number], call.of(records[number]).goal or {}
            slots = record.belief.keys() | goal.keys()
            self._slots[record.domain] |= slots
            judged = {slot: judge_slot(record, slot, goal) for slot in slots} | {JOINT: judge_joint(record, goal)}
            discussed = {act.slot for act in (*records[number - 1].system_acts, *record.acts) if act.slot}
            is_last = following is None or any(
                commanded(each, "start_over") for each in records[number + 1 : following + 1]
            )
            self._turns.append(_Turn(record.domain, judged, discussed, set(slots) if is_last else set()))

    def result(self) -> dict[str, Any]:
        names = [*sorted(set().union(*self._slots.values())), JOINT, ALL]
        lists: dict[tuple[int, str], list[Judged]] = defaultdict(list)
        rightly_empty = Judged.of([], none_is_right=True)
        for turn in self._turns:
            slots = self._slots[turn.domain]
            for schedule, due in zip(SCHEDULES, (slots, slots & turn.discussed, turn.concluded), strict=True):
                for slot in sorted(due):
                    for name in (slot, ALL):
                        lists[schedule, name].append(turn.judged.get(slot, rightly_empty))
                if due or schedule == 1:
                    lists[schedule, JOINT].append(turn.judged[JOINT])
        schedules = {
            f"schedule{n}": {name: {"turns": len(lists[n, name]), **measure(lists[n, name])} for name in names}
            for n in SCHEDULES
        }
        return {"scored": len(self._turns), **schedules, "missing": dict(self._missing)}
