"""Joins and Pareto sets over parallel arrays."""

import numpy as np
from numpy.typing import NDArray

from db.arrays import spans

Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]

NEVER = 1 << 40
"""Later than any time, and longer than any walk. Sums of a few still fit."""


def matches(wanted: Numbers, sorted_keys: Numbers) -> tuple[Numbers, Numbers]:
    """A join: the index in `wanted` and the index in `sorted_keys` of every pair of equal values."""
    return spans(np.searchsorted(sorted_keys, wanted, "left"), np.searchsorted(sorted_keys, wanted, "right"))


def pareto(group: Numbers, first: Numbers, second: Numbers, third: Numbers) -> Numbers:
    """Indexes of the rows that no other of their group matches or beats in all three. The first of equals stays.

    Lower is better. The time taken grows with the number of distinct values in `third`.
    """
    if not len(group):
        return group
    order = np.lexsort((third, second, first, group))
    # Each group's values lie below all of the one before, so one running minimum starts afresh at each.
    value, third = second[order] - group[order] * NEVER, third[order]
    keep = np.ones(len(order), bool)
    for level in np.unique(third):
        rivals = np.flatnonzero(third <= level)
        values = value[rivals]
        keep[rivals[1:][(values[1:] >= np.minimum.accumulate(values)[:-1]) & (third[rivals[1:]] == level)]] = False
    return order[keep]
