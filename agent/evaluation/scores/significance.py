"""Whether two systems really differ: McNemar's test, the matched-pairs segment test and the bootstrap."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

import numpy as np
from scipy import stats

from agent.evaluation.scores.alignment import CORRECT, INSERTED

_BOUNDARY_WORDS = 2
_RESAMPLES = 2000


@dataclass(frozen=True)
class McNemar:
    only_a_right: int
    only_b_right: int
    p: float


def mcnemar(rights: Iterable[tuple[bool, bool]]) -> McNemar:
    """The exact two-sided test, on whether A and B each got a case right."""
    differing = [a for a, b in rights if a != b]
    only_a = sum(differing)
    p = float(stats.binomtest(only_a, len(differing)).pvalue) if differing else 1.0
    return McNemar(only_a, len(differing) - only_a, p)


@dataclass(frozen=True)
class MatchedPairs:
    segments: int
    mean: float
    """Of A's errors less B's, in a segment."""
    deviation: float
    z: float | None
    p: float


def matched_pairs(alignments: Iterable[tuple[str, str]]) -> MatchedPairs:
    """Gillick and Cox's test, on two systems' alignments with the same references."""
    differences = [difference for a, b in alignments for difference in _segment_differences(a, b)]
    count, mean = len(differences), fmean(differences) if differences else 0.0
    deviation = stdev(differences) if count > 1 else 0.0
    if not deviation:
        # With no spread there is no z. Every segment then goes the same way, which a sign test can judge.
        return MatchedPairs(count, mean, 0.0, None, min(1.0, 2 * 0.5**count) if mean else 1.0)
    z = mean / deviation * math.sqrt(count)
    return MatchedPairs(count, mean, deviation, z, float(2 * stats.norm.sf(abs(z))))


def _segment_differences(a: str, b: str) -> list[int]:
    """A segment holds an error, and ends at two words in a row that both got right."""
    differences: list[int] = []
    good_words = _BOUNDARY_WORDS
    for place, (in_a, in_b) in enumerate(zip(_errors_by_place(a), _errors_by_place(b), strict=True)):
        if in_a or in_b:
            if good_words >= _BOUNDARY_WORDS:
                differences.append(0)
            differences[-1] += in_a - in_b
            good_words = 0
        else:
            good_words += place % 2
    return differences


def _errors_by_place(steps: str) -> list[int]:
    """Odd places are the reference's words, and even ones the gaps around them."""
    places = [0]
    for step in steps:
        if step == INSERTED:
            places[-1] += 1
        else:
            places += [int(step != CORRECT), 0]
    return places


def bootstrap(calls: Sequence[Sequence[float]]) -> tuple[float, float]:
    """The 95% interval of B's rate less A's. Each call gives A's sum, B's sum and the count that both are over."""
    table, chance = np.array(calls, dtype=float), np.random.default_rng(0)
    sums = np.array([table[chance.integers(len(table), size=len(table))].sum(axis=0) for _ in range(_RESAMPLES)])
    a, b, count = sums[sums[:, 2] > 0].T
    low, high = np.percentile((b - a) / count, [2.5, 97.5])
    return float(low), float(high)
