"""Trials and a key, scored for each condition and duration."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from agent.errors import WaylineError
from agent.evaluation.scores.detection import OPEN_SET_UNKNOWN_SHARE, DetectionCosts, Trial, detection_costs
from agent.evaluation.scores.lre_files import OPEN_SET, TrialLine, Truth


class Test(NamedTuple):
    condition: str
    duration_s: float | None
    segments: int
    costs: DetectionCosts

    @property
    def name(self) -> str:
        return self.condition if self.duration_s is None else f"{self.condition}, {self.duration_s:g} s"


class LanguageScores:
    def __init__(self, lines: Sequence[TrialLine], key: Mapping[str, Truth]) -> None:
        if unknown := sorted({line.segment for line in lines} - key.keys()):
            raise WaylineError(f"the key lacks {len(unknown)} of the trials' segments, such as {unknown[0]}")
        groups: dict[tuple[str, float | None], list[TrialLine]] = defaultdict(list)
        for line in lines:
            groups[line.condition, key[line.segment].duration_s].append(line)
        self.tests: list[Test] = []
        self._missing = {"segments of the key with no trials": str(len(key) - len({line.segment for line in lines}))}
        others = {key[line.segment].language for line in lines} - {line.target for line in lines}
        self._missing["languages of the key that are not targets"] = ", ".join(sorted(others))
        for condition, duration_s in sorted(groups, key=lambda group: (group[0], group[1] or 0)):
            group = groups[condition, duration_s]
            test = _scored(condition, duration_s, group, key)
            self.tests += [test] if test.costs.targets else []
            unscored = sorted({line.target for line in group} - test.costs.targets.keys())
            self._missing[f"targets not scored in {test.name}, for want of segments"] = " ".join(unscored)
        if not self.tests:
            raise WaylineError(
                "no target has segments both in its own language and in another. "
                "The trials and the key must name the languages alike."
            )

    def result(self) -> dict[str, Any]:
        tests = [
            {
                "name": test.name,
                "condition": test.condition,
                "duration_s": test.duration_s,
                "segments": test.segments,
                "cavg": test.costs.cavg,
                "cllr": test.costs.cllr,
                "targets": {
                    target: {"miss": each.miss, "false_alarm": each.false_alarm, "cost": each.cost, "cllr": each.cllr}
                    for target, each in test.costs.targets.items()
                },
            }
            for test in self.tests
        ]
        return {"tests": tests, "missing": {what: it for what, it in self._missing.items() if it not in ("", "0")}}


def _scored(condition: str, duration_s: float | None, lines: Sequence[TrialLine], key: Mapping[str, Truth]) -> Test:
    targets, is_open = {line.target for line in lines}, condition.endswith(OPEN_SET)
    tried: dict[str, set[str]] = defaultdict(set)
    for line in lines:
        if is_open or key[line.segment].language in targets:
            tried[line.segment].add(line.target)
    for segment, its_targets in tried.items():
        if lacking := targets - its_targets:
            raise WaylineError(f"the segment {segment} has no {condition} trial for {min(lacking)}")
    trials = [Trial(line.target, key[line.segment].language, line.accepted, line.score) for line in lines]
    return Test(condition, duration_s, len(tried), detection_costs(trials, OPEN_SET_UNKNOWN_SHARE if is_open else 0))
