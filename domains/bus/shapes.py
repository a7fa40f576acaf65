"""Cutting the line that a pattern follows into the way from each stop to the next."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from db.geo import EARTH_RADIUS_M

LatLon = tuple[float, float]

_FARTHEST_STOP_M = 200
"""A shape that misses a stop by more is some other trip's."""


def bends_between(shape: Sequence[LatLon], stops: Sequence[LatLon]) -> list[Sequence[LatLon]]:
    """The shape's points between each two stops. Stops are matched in order, since a loop passes a place twice."""
    if len(shape) < 2:
        return [() for _ in stops[1:]]
    scale = np.radians(EARTH_RADIUS_M) * np.array([1, np.cos(np.radians(stops[0][0]))])
    line, points = np.array(shape) * scale, np.array(stops) * scale
    steps, offsets = np.diff(line, axis=0), points[:, None] - line[:-1]
    along = np.clip((offsets * steps).sum(axis=2) / np.maximum((steps * steps).sum(axis=1), 1), 0, 1)
    misses = np.linalg.norm(offsets - along[..., None] * steps, axis=2)
    totals = misses.copy()
    for before, row in pairwise(totals):
        row += np.minimum.accumulate(before)
    segments = [len(steps)]
    for row in totals[::-1]:
        segments.insert(0, int(row[: segments[0] + 1].argmin()))
    fits = misses[np.arange(len(stops)), segments[:-1]] <= _FARTHEST_STOP_M
    hops = pairwise(zip(segments, fits, strict=False))
    return [shape[start + 1 : end + 1] if one and other else () for (start, one), (end, other) in hops]
