"""Sums along every pattern, at a cost that grows with the places named and not with the network."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from agent.understanding.gazetteer import Scores
from domains.bus.routing.arrays import Numbers

# Each place has odds of 1 to begin with, and this much more changes nothing.
_NEGLIGIBLE_ODDS = 1e-7


class Named(NamedTuple):
    """Parallel arrays over the calls at places that have odds, in the order of the patterns."""

    call: Numbers
    odds: Scores
    run: Numbers
    place: Numbers
    calls_before: Numbers
    calls_after: Numbers


class Calls:
    """`runs` are patterns, each as the places that it calls at."""

    def __init__(self, runs: Sequence[Sequence[int]], place_count: int) -> None:
        self.sizes = np.array([len(run) for run in runs], dtype=np.intp)
        self._place = np.array([place for run in runs for place in run], dtype=np.int64)
        self._run = np.repeat(np.arange(len(runs)), self.sizes)
        self._position = np.array([at for run in runs for at in range(len(run))], dtype=np.int64)
        self._by_place = np.argsort(self._place, kind="stable")
        self._count_at = np.bincount(self._place, minlength=place_count)
        self._first_at = np.cumsum(self._count_at) - self._count_at

    def at(self, odds: Scores) -> Named:
        places = np.flatnonzero(odds > _NEGLIGIBLE_ODDS)
        counts = self._count_at[places]
        rows = np.arange(counts.sum()) + np.repeat(self._first_at[places] - (np.cumsum(counts) - counts), counts)
        call = np.sort(self._by_place[rows])
        run, place, position = self._run[call], self._place[call], self._position[call]
        return Named(call, odds[place], run, place, position, self.sizes[run] - position - 1)


def odds_before(calls: Named, others: Named) -> Scores:
    """For each call, the sum of the others' odds earlier in its pattern."""
    return _picked(_running_sums(others.odds, others.run), np.searchsorted(others.call, calls.call) - 1, calls, others)


def odds_after(calls: Named, others: Named) -> Scores:
    sums = _running_sums(others.odds[::-1], others.run[::-1])[::-1]
    return _picked(sums, np.searchsorted(others.call, calls.call, "right"), calls, others)


def _picked(sums: Scores, neighbors: NDArray[np.intp], calls: Named, others: Named) -> Scores:
    return np.where(np.append(others.run, -1)[neighbors] == calls.run, np.append(sums, 0.0)[neighbors], 0.0)


def _running_sums(values: Scores, runs: Numbers) -> Scores:
    """Afresh for each run, by doubling. Subtracting from one long sum would lose small odds beside huge ones."""
    sums, step = values.copy(), 1
    while (same := runs[step:] == runs[:-step]).any():
        sums[step:] += sums[:-step] * same
        step *= 2
    return sums
