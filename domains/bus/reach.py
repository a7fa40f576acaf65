"""The timetable as a prior: callers mostly ask for rides that exist."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from agent.understanding.gazetteer import Scores
from db.transit import Network
from domains.bus.places import Places
from domains.bus.route_names import RouteNames

# The share of requests that no single bus serves, with a route named and without.
_ASTRAY_WITH_ROUTE = 0.02
_ASTRAY_WITHOUT_ROUTE = 0.5


@dataclass(frozen=True)
class Weighed:
    """The probability of each value. What each lacks of 1 is a name that we do not know."""

    route: Scores
    origin: Scores
    destination: Scores
    odds: float
    """How many times better a trip explains the words than unknown names would."""
    served: float
    """The probability that one bus makes the trip."""


class Reach:
    """Holds every pattern as the places that it calls at, in order, so that a few array sums weigh all trips."""

    def __init__(self, network: Network, places: Places, routes: RouteNames) -> None:
        self._place_count, self._route_count = len(places.all), len(routes.names)
        holding, patterns = defaultdict(list), defaultdict(list)
        for number, place in enumerate(places.all):
            for stop in place.stops:
                holding[stop].append(number)
        for pattern in network.patterns.values():
            patterns[pattern.route].append(pattern)
        runs, shares = [], []
        for route, ids in enumerate(routes.ids.values()):
            own = [pattern for id in sorted(ids) for pattern in patterns[id]]
            for pattern in own:
                called = list(dict.fromkeys(place for stop in pattern.stops for place in holding[stop]))
                runs.append((route, called))
                shares.append(pattern.trip_count / sum(each.trip_count for each in own) / max(1, len(called) ** 2 / 2))
        sizes = np.array([len(called) for _, called in runs])
        self._place = np.array([place for _, called in runs for place in called], dtype=np.intp)
        self._route = np.repeat([route for route, _ in runs], sizes)
        self._share = np.repeat(shares, sizes)
        self._runs = np.repeat(np.arange(len(runs)), sizes), np.concatenate([np.arange(size) for size in sizes])
        self._grid = len(runs), int(sizes.max())

    def weigh(self, route: Scores | None, origin: Scores | None, destination: Scores | None) -> Weighed:
        """Each argument says how many times better each value explains the words than an unknown name would."""
        count, size = self._route_count, self._place_count
        route = np.zeros(count) if route is None else route
        origin, destination = (np.zeros(size) if heard is None else heard for heard in (origin, destination))
        leaving, reaching = origin + 1, destination + 1
        direct = (1 - _ASTRAY_WITH_ROUTE) * route + (1 - _ASTRAY_WITHOUT_ROUTE)
        astray = _ASTRAY_WITH_ROUTE * route.sum() + _ASTRAY_WITHOUT_ROUTE * count
        onward = self._share * self._sums(reaching, backwards=True)
        earlier = self._share * self._sums(leaving, backwards=False)
        for_route = np.bincount(self._route, leaving[self._place] * onward, count)
        for_origin = np.bincount(self._place, direct[self._route] * onward, size) + astray * reaching.mean() / size
        for_destination = np.bincount(self._place, direct[self._route] * earlier, size) + astray * leaving.mean() / size
        total = float(leaving @ for_origin)
        anywhere = leaving.mean() * reaching.mean()
        return Weighed(
            route=route * ((1 - _ASTRAY_WITH_ROUTE) * for_route + _ASTRAY_WITH_ROUTE * anywhere) / total,
            origin=origin * for_origin / total,
            destination=destination * for_destination / total,
            odds=total / count,
            served=float(direct @ for_route / total),
        )

    def _sums(self, values: Scores, backwards: bool) -> Scores:
        """For each call, the sum of the values at the calls before it in its pattern, or after it."""
        grid = np.zeros((self._grid[0], self._grid[1] + 2))
        run, position = self._runs
        grid[run, position + 1] = values[self._place]
        if backwards:
            grid, position = grid[:, ::-1], self._grid[1] - position - 1
        sums: Scores = np.cumsum(grid, axis=1)[run, position]
        return sums
