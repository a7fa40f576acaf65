"""Judging a tracker's lists against the labels, for every group and schedule."""

import logging
from collections.abc import Iterator, Mapping, Sequence

from agent.dialogue.tracking.dialogues import Truth
from agent.errors import WaylineError
from agent.evaluation.dstc.files import MOST_TOTAL, overfull_report
from agent.evaluation.dstc.logs import Call
from agent.evaluation.dstc.metrics import Judged
from agent.evaluation.dstc.slots import JOINT, Scalar, values_by_group
from agent.evaluation.dstc.trackfile import Hypothesis, TrackedTurn, Tracks
from agent.evaluation.dstc.truth import TurnKey, groups_of, read_key

logger = logging.getLogger(__name__)

ALL = "all"
SCHEDULES = (1, 2, 3)
Judgements = dict[tuple[str, int], list[Judged]]
"""By group and schedule."""


def judge(calls: Sequence[Call], tracks: Tracks) -> Judgements:
    groups = groups_of(calls)
    judgements: Judgements = {(name, schedule): [] for name in (*groups, JOINT, ALL) for schedule in SCHEDULES}
    overfull = []
    for call in calls:
        for number, (key, turn) in enumerate(zip(read_key(call), _turns_of(call, tracks), strict=True)):
            for name in (*groups, JOINT):
                hypotheses, covered = turn.of(name), groups if name == JOINT else [name]
                if sum(each.score for each in hypotheses) > MOST_TOTAL:
                    overfull.append(f"call {call.session}, turn {number}, {name}")
                judged = _judged(hypotheses, covered, key.truth)
                for schedule in _schedules(key, covered):
                    judgements[name, schedule].append(judged)
                    if name != JOINT:
                        judgements[ALL, schedule].append(judged)
    if overfull:
        logger.warning(overfull_report(overfull))
    return judgements


def _turns_of(call: Call, tracks: Tracks) -> Sequence[TrackedTurn]:
    if call.session not in tracks:
        raise WaylineError(f"the trackfile lacks call {call.session}")
    turns = tracks[call.session]
    if len(turns) != len(call.turns):
        fault = "is missing from the trackfile" if len(turns) < len(call.turns) else "is in the trackfile, not the log"
        raise WaylineError(f"call {call.session}, turn {min(len(turns), len(call.turns))} {fault}")
    return turns


def _schedules(key: TurnKey, groups: Sequence[str]) -> Iterator[int]:
    yield 1
    if not key.discussed.isdisjoint(groups):
        yield 2
    if not key.concluded.isdisjoint(groups):
        yield 3


def _judged(hypotheses: Sequence[Hypothesis], groups: Sequence[str], truth: Truth) -> Judged:
    scored = [(each.score, bool(each.slots) and _is_right(each.slots, groups, truth)) for each in hypotheses]
    return Judged.of(scored, none_is_right=_is_right({}, groups, truth))


def _is_right(slots: Mapping[str, Scalar], groups: Sequence[str], truth: Truth) -> bool:
    values = values_by_group(slots.items())
    return all(values[group] in truth.get(group, ()) if group in values else not truth.get(group) for group in groups)
