"""The timetable as a prior: callers mostly ask for rides that exist."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from agent.understanding.gazetteer import Scores
from db.transit import Network
from domains.bus.places import Places
from domains.bus.route_names import RouteNames

# The share of requests that no single bus serves, with a route named and without.
_ASTRAY_WITH_ROUTE = 0.05
_ASTRAY_WITHOUT_ROUTE = 0.5


@dataclass(frozen=True)
class Weighed:
    """The probability of each value. What each lacks of 1 is a name that we do not know."""

    route: Scores
    origin: Scores
    destination: Scores
    served: float
    """The probability that one bus makes the trip."""


class Reach:
    def __init__(self, network: Network, places: Places, routes: RouteNames) -> None:
        self._size = len(places.all)
        holding = defaultdict(list)
        for number, place in enumerate(places.all):
            for stop in place.stops:
                holding[stop].append(number)
        patterns = defaultdict(list)
        for pattern in network.patterns.values():
            patterns[pattern.route].append([holding[stop] for stop in pattern.stops])
        self._routes = [_rides([calls for id in ids for calls in patterns[id]]) for ids in routes.ids.values()]

    def weigh(self, route: Scores | None, origin: Scores | None, destination: Scores | None) -> Weighed:
        """Each argument says how many times better each value explains the words than an unknown name would."""
        count = len(self._routes)
        route, origin, destination = (
            np.zeros(size) if heard is None else heard
            for heard, size in ((route, count), (origin, self._size), (destination, self._size))
        )
        leaving, reaching = origin + 1, destination + 1
        direct = (1 - _ASTRAY_WITH_ROUTE) * route + (1 - _ASTRAY_WITHOUT_ROUTE)
        astray = _ASTRAY_WITH_ROUTE * route.sum() + _ASTRAY_WITHOUT_ROUTE * count
        for_origin = np.full(self._size, astray * reaching.mean() / self._size)
        for_destination = np.full(self._size, astray * leaving.mean() / self._size)
        for_route = np.zeros(count)
        for number, (places, rides) in enumerate(self._routes):
            onward = rides @ reaching[places]
            for_origin[places] += direct[number] * onward
            for_destination[places] += direct[number] * (leaving[places] @ rides)
            for_route[number] = leaving[places] @ onward
        total = float(leaving @ for_origin)
        anywhere = leaving.mean() * reaching.mean()
        return Weighed(
            route=route * ((1 - _ASTRAY_WITH_ROUTE) * for_route + _ASTRAY_WITH_ROUTE * anywhere) / total,
            origin=origin * for_origin / total,
            destination=destination * for_destination / total,
            served=float(direct @ for_route / total),
        )


def _rides(patterns: list[list[list[int]]]) -> tuple[np.ndarray, Scores]:
    """The places on a route, and an even distribution over the pairs of them that it joins in order."""
    places = sorted({place for calls in patterns for call in calls for place in call})
    column = {place: at for at, place in enumerate(places)}
    joined = np.zeros((len(places), len(places)), dtype=bool)
    for calls in patterns:
        first, last = np.full(len(places), len(calls)), np.full(len(places), -1)
        for position, call in enumerate(calls):
            for place in call:
                first[column[place]] = min(first[column[place]], position)
                last[column[place]] = position
        joined |= first[:, None] < last[None, :]
    np.fill_diagonal(joined, False)
    return np.array(places, dtype=int), joined / max(1, joined.sum())
