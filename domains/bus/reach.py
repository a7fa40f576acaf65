"""The timetable as a prior: callers mostly ask for rides that exist."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from agent.understanding.gazetteer import Scores
from db.transit import Network
from domains.bus.pattern_sums import Calls, odds_after, odds_before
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
        self._calls = Calls([called for _, called in runs], self._place_count)
        self._route, self._share = np.array([route for route, _ in runs], dtype=np.int64), np.array(shares)
        pairs = self._calls.sizes * (self._calls.sizes - 1) / 2
        self._unnamed = np.bincount(self._route, self._share * pairs, self._route_count)

    def weigh(self, route: Scores | None, origin: Scores | None, destination: Scores | None) -> Weighed:
        """Each argument says how many times better each value explains the words than an unknown name would."""
        count, size = self._route_count, self._place_count
        route = np.zeros(count) if route is None else route
        origin, destination = (np.zeros(size) if heard is None else heard for heard in (origin, destination))
        leaving, reaching = origin.mean() + 1, destination.mean() + 1
        direct = (1 - _ASTRAY_WITH_ROUTE) * route + (1 - _ASTRAY_WITHOUT_ROUTE)
        astray = _ASTRAY_WITH_ROUTE * route.sum() + _ASTRAY_WITHOUT_ROUTE * count
        on, off = self._calls.at(origin), self._calls.at(destination)
        on_route, off_route = self._route[on.run], self._route[off.run]
        onward = self._share[on.run] * on.odds * (on.calls_after + odds_after(on, off))
        off_share = self._share[off.run] * off.odds
        earlier = off_share * (off.calls_before + odds_before(off, on))
        for_route = self._unnamed + np.bincount(on_route, onward, count)
        for_route += np.bincount(off_route, off_share * off.calls_before, count)
        anywhere = leaving * reaching
        total = float(direct @ for_route + astray * anywhere)
        for_origin, for_destination = (
            origin * (astray * reaching / size / total),
            destination * (astray * leaving / size / total),
        )
        np.add.at(for_origin, on.place, direct[on_route] * onward / total)
        np.add.at(for_destination, off.place, direct[off_route] * earlier / total)
        return Weighed(
            route=route * ((1 - _ASTRAY_WITH_ROUTE) * for_route + _ASTRAY_WITH_ROUTE * anywhere) / total,
            origin=for_origin,
            destination=for_destination,
            odds=total / count,
            served=float(direct @ for_route / total),
        )
