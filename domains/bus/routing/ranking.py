"""From the journeys that are best in some way to those worth giving, in order."""

from collections.abc import Iterator, Sequence

from domains.bus.routing.preferences import Aim
from domains.bus.routing.raptor import Path

CHANGE_PENALTY_S = 300
FREE_CHANGE_WALK_S = 60
"""The part of a walk between buses that the penalty for changing already covers."""
MOST_FOR_COMFORT_S = 9 * 60
"""How much later a journey may arrive for having fewer changes or less walking, unless the rider asked for that."""


def ranked(paths: Sequence[Path], aim: Aim) -> Iterator[Path]:
    """The best of all, then the best of those that leave after it, and so on."""
    if aim in ("balanced", "fastest"):
        paths = [path for path in paths if not any(_is_roundabout(path, other) for other in paths)]
    while paths:
        soonest = min(path.arrives for path in paths)
        best = min(paths, key=lambda path: (_aimed(path, aim, soonest), path.arrives + _penalty_s(path), -path.leaves))
        yield best
        paths = [path for path in paths if path.leaves > best.leaves]


def _aimed(path: Path, aim: Aim, soonest: int) -> int:
    return {
        "balanced": path.arrives > soonest + MOST_FOR_COMFORT_S,
        "fastest": path.arrives,
        "shortest_ride": path.arrives - path.leaves,
        "fewest_changes": len(path.rides),
        "least_walking": sum(path.walks_s) // 120,
    }[aim]


def _penalty_s(path: Path) -> int:
    """Each second on foot counts once more, besides the time that it takes."""
    before_s, *between_s, after_s = path.walks_s
    return before_s + after_s + sum(CHANGE_PENALTY_S + max(0, walk_s - FREE_CHANGE_WALK_S) for walk_s in between_s)


def _is_roundabout(path: Path, other: Path) -> bool:
    """The other arrives no later, and leaves later by enough to make up for any more walking and changing."""
    saved_s = other.leaves - path.leaves
    return saved_s > 0 and other.arrives <= path.arrives and _penalty_s(other) - _penalty_s(path) <= saved_s / 2
