"""Where to get on and off a pattern, by position, for a ride with no change."""

from db.transit import Pattern

Span = tuple[int, int]


def direct_span(pattern: Pattern, origin: frozenset[int], destination: frozenset[int]) -> Span | None:
    """Of a place's stops in a row, the first is best. On a loop, it is the ride with the fewest stops."""
    spans, board, is_in_origin = [], None, False
    for position, stop in enumerate(pattern.stops):
        if board is not None and stop in destination and pattern.can_alight[position]:
            spans.append((board, position))
        if stop not in origin:
            is_in_origin = False
        elif pattern.can_board[position] and not is_in_origin:
            board, is_in_origin = position, True
    return min(spans, key=lambda span: span[1] - span[0], default=None)


def span_to_end(pattern: Pattern, stops: frozenset[int]) -> Span | None:
    """The ride from the first boarding at any of `stops` to the last stop at which one may get off."""
    end = max((position for position, allowed in enumerate(pattern.can_alight) if allowed), default=0)
    return next(((at, end) for at in range(end) if pattern.can_board[at] and pattern.stops[at] in stops), None)
