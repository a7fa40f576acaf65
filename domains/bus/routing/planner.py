"""Finds journeys: topology from the network in memory, times from the database."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache, partial
from itertools import pairwise

import numpy as np
from sqlalchemy import Connection, Engine

from db import timetable
from db.errors import StaleNetworkError
from db.feeds import Period, by_series, periods, serving
from db.sources import sources_of
from db.streets import load_streets
from db.transactions import reading
from db.transit import Network, Pattern, load_shape
from domains.bus.journey import Journey, Leg
from domains.bus.routing import raptor
from domains.bus.routing.arrays import NEVER, Flags, Numbers
from domains.bus.routing.changes import ChangeGraph
from domains.bus.routing.preferences import USUAL, Preferences
from domains.bus.routing.ranking import ranked
from domains.bus.routing.service_day import Calendar, ServiceDay, service_day
from domains.bus.routing.spans import Span, direct_span, span_to_end
from domains.bus.routing.stop_times import Forecast, StopTimes, fetch_runs
from domains.bus.routing.walks import WalkMap
from domains.bus.routing.window import Window
from domains.bus.runs import Run, unpack

MOST_RIDES = 5
SLACK_S = 30 * 60
"""A search keeps the journeys that arrive within this of the earliest."""
LONGEST_WAIT_S = 2 * 3600
# Most journeys are found in the first window, at a fraction of the cost of a whole day.
_WINDOWS_S = (150 * 60, 5 * 3600, 9 * 3600, NEVER)
_MOST_SEARCHES = 4
_MOST_LATE_S = 2 * 3600
_CALENDARS_KEPT = 4


class Planner:
    """Threads can share it. Raises StaleNetworkError once a feed's rows have gone."""

    def __init__(self, engine: Engine, network: Network) -> None:
        self._engine, self.network = engine, network
        with reading(engine) as connection:
            has_map = any(not source.is_sample for source in sources_of(connection, "streets"))
            route_of, self._latest_s = timetable.routes_of_named_trips(connection), timetable.latest_time_s(connection)
        self._walks = WalkMap(network.stops, load_streets(engine) if has_map else None)
        self._graph = ChangeGraph(network, self._walks, route_of)
        self._island = self._graph.islands()
        self._pattern_keys = np.array(list(network.patterns), np.int64)
        self._pattern_island = self._island[self._walks.nodes(each.stops[0] for each in network.patterns.values())]
        self._no_wheelchairs = frozenset(key for key, stop in network.stops.items() if stop.wheelchair is False)
        self._zones = sorted({feed.zone for feed in network.feeds.values()})
        self._patterns_at: dict[int, list[int]] = defaultdict(list)
        for pattern in network.patterns.values():
            for stop in pattern.stops:
                self._patterns_at[stop].append(pattern.id)
        # The cache holds no reference to the planner, which is therefore freed as soon as it is replaced.
        self._service_day = lru_cache(_CALENDARS_KEPT)(partial(_load_day, engine, network))

    def journeys(
        self,
        origin: frozenset[int],
        destination: frozenset[int],
        start: int,
        end: int,
        *,
        backwards: bool = False,
        routes: frozenset[int] | None = None,
        most_rides: int = MOST_RIDES,
        count: int = 1,
        preferences: Preferences = USUAL,
        live: Forecast | None = None,
    ) -> list[Journey]:
        """The best journey between two Unix times and those soon after it; `backwards`, the last and those before.

        Each rides one of the `routes`, if any are given. It looks on for `count` of them, though not for long.
        """
        origin, destination = self._ends(origin, destination)
        if not origin or not destination:
            return []
        # A bus is no help to someone who walks further to catch it than to get there.
        on_foot_s = self._walks.walk_s(origin, destination) * preferences.pace
        # Towns that nothing joins to this one are left out of the search.
        here, there = (self._island[self._walks.around(stops)[0]] for stops in (origin, destination))
        patterns = self._pattern_keys[np.isin(self._pattern_island, np.intersect1d(here, there))]
        for length_s in _WINDOWS_S[preferences.aim == "fewest_changes" :]:
            period = (max(start, end - length_s), end) if backwards else (start, min(end, start + length_s))
            found: list[Journey] = []
            if window := self._window(*period, patterns, preferences, live):
                problem = self._problem(window, origin, destination, routes, preferences)
                moment, limit = (-period[1], -period[0]) if backwards else period
                problem = problem.mirrored() if backwards else problem
                for _ in range(_MOST_SEARCHES):
                    if len(found) >= count or not (paths := _search(problem, moment, limit, most_rides, preferences)):
                        break
                    sensible = [
                        path
                        for path in paths
                        if sum(path.walks_s) < on_foot_s and _longest_wait_s(window, path, backwards) <= LONGEST_WAIT_S
                    ]
                    best = list(ranked(sensible, preferences.aim))
                    found += [window.journey(path.mirrored() if backwards else path) for path in best]
                    moment = max(path.leaves for path in best or paths) + 1
            if found or period == (start, end):
                break
        return found

    def warm_up(self, moment: int) -> None:
        self._window(moment, moment + _WINDOWS_S[0], self._pattern_keys[:1], USUAL, None)

    def _window(
        self, start: int, end: int, patterns: Numbers, preferences: Preferences, live: Forecast | None
    ) -> Window | None:
        since = start - (_MOST_LATE_S if live else 0)
        first, last = (datetime.fromtimestamp(at, UTC).date() for at in (since - self._latest_s, end))
        days = [
            day
            for day in (first + timedelta(offset) for offset in range(-1, (last - first).days + 2))
            if any(since - self._latest_s <= timetable.service_day_start(day, zone) <= end for zone in self._zones)
        ]
        with reading(self._engine) as connection:
            timetable.require_feeds(connection, self.network)
            calendars = [self._calendar(connection, day) for day in days]
        parts = [each.between(of.day, since, end, patterns) for of in calendars for each in self._service_day(of)]
        extras = [extra for day in days for extra in live.extras_at(frozenset(self.network.stops), day)] if live else []
        times = StopTimes(self.network, [runs for runs, _ in parts], preferences, live, extras)
        return Window(times, [continues for _, continues in parts], self._graph) if times.patterns else None

    def _calendar(self, connection: Connection, day: date) -> Calendar:
        feeds = filter(None, (serving(versions, day) for versions in by_series(self.network.feeds.values())))
        services = (timetable.running_services(connection, feed.id, day).values() for feed in feeds)
        return Calendar(frozenset().union(*services), day)

    def _problem(
        self,
        window: Window,
        origin: frozenset[int],
        destination: frozenset[int],
        routes: frozenset[int] | None,
        preferences: Preferences,
    ) -> raptor.Problem:
        changes, walks_s = self._graph.changes, (self._on_foot(origin, destination), self._on_foot(destination, origin))
        if preferences.pace != 1:
            walks_s = tuple(np.minimum(NEVER, each * preferences.pace).astype(np.int64) for each in walks_s)
            slower_s = (changes.walk_s * (preferences.pace - 1)).astype(np.int64)
            changes = changes._replace(needed_s=changes.needed_s + slower_s, walk_s=changes.walk_s + slower_s)
        visits = window.visits
        if preferences.wheelchair:
            closed = self._flags(self._no_wheelchairs)
            board, alight = (np.where(closed[nodes], raptor.NOWHERE, nodes) for nodes in (visits.board, visits.alight))
            visits = visits._replace(board=board, alight=alight)
        problem = raptor.Problem(visits, changes, *walks_s)
        if routes is not None:
            problem = problem.through(window.on_routes(routes))
        if preferences.via:
            calls_there = window.at_nodes(self._flags(self._walks.with_platforms(preferences.via)))
            problem = problem.through(calls_there[problem.visits.key])
        return problem

    def _on_foot(self, stops: frozenset[int], others: frozenset[int]) -> Numbers:
        """Seconds to each node from one end of a journey. The stops of the other end are not walked to."""
        walk_s = np.full(len(self.network.stops) + 1, NEVER)
        near, seconds = self._walks.around(stops)
        np.minimum.at(walk_s, near, np.maximum(seconds, 1))
        walk_s[self._walks.nodes(others)], walk_s[self._walks.nodes(stops)] = NEVER, 0
        return walk_s.take(self._graph.stop_node)

    def _flags(self, stops: frozenset[int]) -> Flags:
        """By node."""
        return np.isin(self._graph.stop_node, self._walks.nodes(stops))

    def _ends(self, origin: frozenset[int], destination: frozenset[int]) -> tuple[frozenset[int], frozenset[int]]:
        """A stop in both belongs to the smaller place: a campus, say, rather than the neighborhood around it."""
        origin, destination = self._walks.with_platforms(origin), self._walks.with_platforms(destination)
        return (origin, destination - origin) if len(origin) < len(destination) else (origin - destination, destination)

    def direct(
        self,
        origin: frozenset[int],
        destination: frozenset[int],
        day: date,
        *,
        routes: frozenset[int] | None = None,
        preferences: Preferences = USUAL,
        live: Forecast | None = None,
    ) -> list[Leg]:
        """Each run of a service day from a stop of the one place to a stop of the other, by departure."""
        origin, destination = (self._open(stops, preferences) for stops in self._ends(origin, destination))
        span_of = partial(direct_span, origin=origin, destination=destination)
        return self._legs(origin, span_of, day, routes, preferences, live)

    def departures(
        self,
        stops: frozenset[int],
        day: date,
        *,
        routes: frozenset[int] | None = None,
        preferences: Preferences = USUAL,
        live: Forecast | None = None,
    ) -> list[Leg]:
        """Each run that can be boarded at these stops on a service day, to the end of its trip, by departure."""
        stops = self._open(self._walks.with_platforms(stops), preferences)
        return self._legs(stops, partial(span_to_end, stops=stops), day, routes, preferences, live)

    def _open(self, stops: frozenset[int], preferences: Preferences) -> frozenset[int]:
        return stops - self._no_wheelchairs if preferences.wheelchair else stops

    def _legs(
        self,
        stops: frozenset[int],
        span_of: Callable[[Pattern], Span | None],
        day: date,
        routes: frozenset[int] | None,
        preferences: Preferences,
        live: Forecast | None,
    ) -> list[Leg]:
        spans = {pattern.id: span for pattern in self.serving(stops, routes) if (span := span_of(pattern))}
        extras = (
            [each for each in live.extras_at(stops, day) if routes is None or each[0].route.id in routes]
            if live
            else []
        )
        with reading(self._engine) as connection:
            timetable.require_feeds(connection, self.network)
            runs = fetch_runs(connection, self.network, spans, day)
        times, legs = StopTimes(self.network, runs, preferences, live, extras), []
        for run in range(len(times.patterns)):
            if pattern := times.usable(run):
                is_as_stored = pattern is self.network.patterns.get(pattern.id)
                if span := spans[pattern.id] if is_as_stored else span_of(pattern):
                    legs.append(times.leg(run, *span))
        # By timestamp, since datetimes of one zone compare by wall clock, which repeats an hour in autumn.
        return sorted(legs, key=lambda leg: (leg.departs.timestamp(), leg.arrives.timestamp()))

    def runs(self, patterns: Sequence[Pattern], day: date, *trip_ids: str, on_any_day: bool = False) -> list[Run]:
        """The runs of these patterns on a service day, or only those of some trips, even if they do not run then."""
        keys = self.network.in_force((pattern.id for pattern in patterns), day)
        with reading(self._engine) as connection:
            timetable.require_feeds(connection, self.network)
            if trip_ids:
                runs = timetable.trip_runs_on(connection, None if on_any_day else day, keys, trip_ids)
            else:
                runs = timetable.runs_on(connection, day, keys)
        return [unpack(self.network, runs, index, day) for index in range(len(runs.pattern_id))]

    def serving(self, stops: frozenset[int], routes: frozenset[int] | None = None) -> list[Pattern]:
        """The patterns that call at any of the stops."""
        keys = {key for stop in stops for key in self._patterns_at.get(stop, ())}
        patterns = (self.network.patterns[key] for key in sorted(keys))
        return [pattern for pattern in patterns if routes is None or pattern.route in routes]

    def shape(self, pattern: Pattern) -> list[tuple[float, float]]:
        """Empty if the feed has none, or has been replaced."""
        with reading(self._engine) as connection, suppress(StaleNetworkError):
            timetable.require_feeds(connection, self.network)
            return load_shape(connection, pattern.id)
        return []

    def walk_s(self, origin: frozenset[int], destination: frozenset[int]) -> int:
        """The shortest walk between two sets of stops, neither of them empty."""
        return self._walks.walk_s(self._walks.with_platforms(origin), self._walks.with_platforms(destination))

    def service_days(self, routes: frozenset[int] | None, first: date, last: date) -> list[date]:
        """The days from `first` to `last` on which any of the routes runs; None is every route."""
        with reading(self._engine) as connection:
            timetable.require_feeds(connection, self.network)
            days: set[date] = set()
            for versions in by_series(self.network.feeds.values()):
                for start, end, feed in periods(versions):
                    if start <= last and first <= end:
                        days.update(
                            timetable.service_days(connection, Period(max(first, start), min(last, end), feed), routes)
                        )
            return sorted(days)


def _load_day(engine: Engine, network: Network, calendar: Calendar) -> list[ServiceDay]:
    with reading(engine) as connection:
        timetable.require_feeds(connection, network)
        return [
            service_day(network, each.runs) for each in fetch_runs(connection, network, network.patterns, calendar.day)
        ]


def _search(
    problem: raptor.Problem, start: int, end: int, most_rides: int, preferences: Preferences
) -> list[raptor.Path]:
    """The journeys that arrive soon after the earliest, with at most one more ride than it has."""
    arrivals = raptor.earliest_arrivals(problem, start, most_rides)
    if arrivals[-1] > end:
        return []
    if preferences.aim == "fewest_changes":
        arrivals = arrivals[: 1 + sum(each > end for each in arrivals)]
    rides = min(len(arrivals), arrivals.index(arrivals[-1]) + 2)
    return raptor.search(problem, start, min(end, arrivals[-1] + SLACK_S), rides)


def _longest_wait_s(window: Window, path: raptor.Path, backwards: bool) -> int:
    visits, rides = window.visits, (path.mirrored() if backwards else path).rides
    return max((int(visits.departs[on] - visits.arrives[off]) for (_, off), (on, _) in pairwise(rides)), default=0)
