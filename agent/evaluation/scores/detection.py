"""NIST LRE 2009's costs for language detection. Each language counts alike, however many segments it has."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# The target has half of the prior. In an open set, unknown languages have 0.2, which is this share of the rest.
OPEN_SET_UNKNOWN_SHARE = 0.4
_UNKNOWN = ""


class Trial(NamedTuple):
    target: str
    spoken: str
    accepted: bool
    score: float


@dataclass(frozen=True)
class TargetCosts:
    miss: float
    false_alarm: float
    cllr: float
    """In bits, with the scores read as natural log-likelihood ratios. Saying "don't know" costs 1."""
    curve: tuple[NDArray[np.float64], NDArray[np.float64]]
    """The rates of false alarms and of misses, as the threshold rises."""

    @property
    def cost(self) -> float:
        return (self.miss + self.false_alarm) / 2


@dataclass(frozen=True)
class DetectionCosts:
    targets: dict[str, TargetCosts]
    """Those with both segments of their own and others."""

    @property
    def cavg(self) -> float:
        return fmean(each.cost for each in self.targets.values())

    @property
    def cllr(self) -> float:
        return fmean(each.cllr for each in self.targets.values())


def detection_costs(trials: Sequence[Trial], unknown_share: float = 0.0) -> DetectionCosts:
    """With no `unknown_share` the set is closed, and segments in languages that are not targets are left out."""
    groups: dict[str, dict[str, list[Trial]]] = {trial.target: defaultdict(list) for trial in trials}
    for trial in trials:
        if trial.spoken in groups or unknown_share:
            groups[trial.target][trial.spoken if trial.spoken in groups else _UNKNOWN].append(trial)
    return DetectionCosts(
        {
            target: _target_costs(spoken.pop(target), spoken, unknown_share)
            for target, spoken in sorted(groups.items())
            if target in spoken and len(spoken) > 1
        }
    )


def _target_costs(own: list[Trial], others: dict[str, list[Trial]], unknown_share: float) -> TargetCosts:
    known = len(others.keys() - {_UNKNOWN})
    shares = {language: unknown_share if language == _UNKNOWN else (1 - unknown_share) / known for language in others}
    rest = [trial for group in others.values() for trial in group]
    weights = np.concatenate([np.full(len(group), shares[name] / len(group)) for name, group in others.items()])
    weights /= weights.sum()

    def over_the_rest(measure: Callable[[Trial], float]) -> float:
        return float(weights @ [measure(trial) for trial in rest])

    cllr = fmean(_bits(-trial.score) for trial in own) + over_the_rest(lambda trial: _bits(trial.score))
    thresholds = np.append(np.unique([trial.score for trial in (*own, *rest)]), np.inf)
    return TargetCosts(
        miss=fmean(not trial.accepted for trial in own),
        false_alarm=over_the_rest(lambda trial: trial.accepted),
        cllr=cllr / 2,
        curve=(1 - _share_below(thresholds, rest, weights), _share_below(thresholds, own, np.ones(len(own)))),
    )


def _bits(score: float) -> float:
    return float(np.logaddexp(0, score)) / math.log(2)


def _share_below(
    thresholds: NDArray[np.float64], trials: Iterable[Trial], weights: NDArray[np.float64]
) -> NDArray[np.float64]:
    scores = np.array([trial.score for trial in trials])
    order = scores.argsort()
    totals = np.append(0, weights[order].cumsum())
    return np.asarray(totals[np.searchsorted(scores[order], thresholds)] / totals[-1])
