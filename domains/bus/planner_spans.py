"""Where to get on and off a pattern. This is topology only: no times."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from db.transit import Pattern


@dataclass(frozen=True)
class Place:
    """One end of a journey."""

    stops: frozenset[int]
    walks: Mapping[int, int]
    """Seconds on foot for each stop that may be used; 0 for the place's own."""
    beside: frozenset[int]
    """Its own stops and those across the street. To ride past one of these and come back is doubling back."""


class Span(NamedTuple):
    """A stretch of a pattern, by positions, with the walks to and from it."""

    pattern: int
    board: int
    alight: int
    walk_before_s: int = 0
    walk_after_s: int = 0


def direct_span(pattern: Pattern, origin: Place, destination: Place) -> Span | None:
    """The ride with the least walking and, on a loop, the fewest stops."""
    spans = (
        Span(pattern.id, board, position, walk_s, destination.walks[pattern.stops[position]])
        for position, board, walk_s in _reachable(pattern, origin)
        if pattern.stops[position] in destination.walks
    )
    return min(spans, key=lambda span: (span.walk_before_s + span.walk_after_s, span.alight - span.board), default=None)


def spans_from(pattern: Pattern, origin: Place, destination: Place) -> Iterator[Span]:
    """Rides from the origin to each stop where one might change, which is never past the destination."""
    arrived_from = None
    for position, board, walk_s in _reachable(pattern, origin):
        if pattern.stops[position] in destination.beside:
            arrived_from = board
        if board != arrived_from:
            yield Span(pattern.id, board, position, walk_s)


def spans_to(pattern: Pattern, origin: Place, destination: Place) -> Iterator[Span]:
    """Rides to the destination from each stop where one might change, which is never before the origin."""
    alight, least_walk_s = None, 0
    for position in reversed(range(len(pattern.stops))):
        stop = pattern.stops[position]
        if alight is not None and pattern.can_board[position]:
            if stop in origin.beside:
                alight = None
            elif stop not in destination.stops:
                yield Span(pattern.id, position, alight, 0, least_walk_s)
        walk_s = destination.walks.get(stop)
        if walk_s is not None and pattern.can_alight[position] and (alight is None or walk_s <= least_walk_s):
            alight, least_walk_s = position, walk_s


def span_to_end(pattern: Pattern, stops: frozenset[int]) -> Span | None:
    """The ride from the first boarding at any of `stops` to the last stop at which one may get off."""
    end = max((position for position, allowed in enumerate(pattern.can_alight) if allowed), default=0)
    boardings = (
        position for position in range(end) if pattern.can_board[position] and pattern.stops[position] in stops
    )
    return next((Span(pattern.id, board, end) for board in boardings), None)


def _reachable(pattern: Pattern, origin: Place) -> Iterator[tuple[int, int, int]]:
    """Each position at which one may get off, with the best position to get on for it and the walk there.

    Of consecutive stops that are equally near, the first is best. A later pass is better than an earlier one.
    """
    board, least_walk_s, in_run = None, 0, False
    for position, stop in enumerate(pattern.stops):
        if board is not None and pattern.can_alight[position]:
            yield position, board, least_walk_s
        walk_s = origin.walks.get(stop)
        in_run = in_run and walk_s == least_walk_s
        if walk_s is None or in_run or not pattern.can_board[position]:
            continue
        if board is None or walk_s <= least_walk_s:
            board, least_walk_s, in_run = position, walk_s, True
