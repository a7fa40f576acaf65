"""When a route's vehicles leave on a day: from where they start, or from the rider's stop."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date

from domains.bus.boardings import Boarding
from domains.bus.runs import Run
from domains.bus.timetable import Timetable


def boardings_on(
    timetable: Timetable, day: date, route: str | None, origin: str | None = None, destination: str | None = None
) -> list[Boarding]:
    """Each run's first chance to board, in order of time. With a destination, only runs that go on to it."""
    timetable = timetable.on(day)
    starts, ends = (timetable.stops(place) if place else None for place in (origin, destination))
    positions = {}
    for pattern in timetable.patterns(route):
        calls = list(enumerate(pattern.stops))
        last = max((at for at, stop in calls if pattern.can_alight[at] and (not ends or stop in ends)), default=0)
        if found := [at for at, stop in calls[:last] if pattern.can_board[at] and (not starts or stop in starts)]:
            positions[pattern.id] = found[0]
    runs = timetable.planner.runs([timetable.network.patterns[key] for key in positions], day)
    return _in_order(Boarding(run, positions[run.pattern.id]) for run in runs)


def one_each_way(boardings: Sequence[Boarding]) -> list[Boarding]:
    """The first of the list for each route and direction."""
    ways: dict[tuple[int, int | str], Boarding] = {}
    for each in boardings:
        pattern = each.run.pattern
        ways.setdefault((pattern.route, pattern.headsign if pattern.direction is None else pattern.direction), each)
    return list(ways.values())


def on_the_trunk(boardings: Sequence[Boarding], stops: frozenset[int] | None) -> list[Boarding]:
    """The same runs on the hop that most of them make, which is one way and has no branches."""

    def hops(run: Run) -> dict[tuple[int, ...], int]:
        path = run.pattern.stops
        boarded = (at for at, stop in enumerate(path) if run.pattern.can_board[at] and (not stops or stop in stops))
        return {path[at : at + 2]: at for at in boarded}

    made = [(each.run, hops(each.run)) for each in boardings]
    ((busiest, _),) = Counter(hop for _, own in made for hop in own).most_common(1)
    return _in_order(Boarding(run, own[busiest]) for run, own in made if busiest in own)


def _in_order(boardings: Iterator[Boarding]) -> list[Boarding]:
    return sorted(boardings, key=lambda each: each.run.departures[each.position])
