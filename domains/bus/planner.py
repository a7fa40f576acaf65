"""Finds journeys: topology from the network in memory, times from the database."""

from collections.abc import Sequence
from datetime import date

import numpy as np
from sqlalchemy import Engine

from db import timetable
from db.feeds import Period, by_series, periods
from db.transactions import reading
from db.transit import Network, Pattern
from domains.bus.journey import Journey, Leg
from domains.bus.planner_index import NetworkIndex
from domains.bus.planner_live import Forecast
from domains.bus.planner_rides import Timetable, fetch_runs
from domains.bus.planner_search import Search
from domains.bus.planner_spans import span_to_end
from domains.bus.runs import Run, unpack


class Planner:
    """Keeps nothing between calls, so threads can share it. Raises StaleNetworkError once a feed's rows have gone."""

    def __init__(self, engine: Engine, network: Network) -> None:
        self._engine, self._network = engine, network
        self._index = NetworkIndex(network)
        self._walks = self._index.walks

    def journeys(
        self,
        origin: frozenset[int],
        destination: frozenset[int],
        day: date,
        *,
        routes: frozenset[int] | None = None,
        walk: bool = False,
        transfer: bool = False,
        live: Forecast | None = None,
    ) -> list[Journey]:
        """A service day's journeys by departure: every direct run, or with `walk` or `transfer` the unbeaten ones."""
        start, end = self._index.places(origin, destination, walk)
        if not start.stops or not end.stops:
            return []
        with reading(self._engine) as connection:
            timetable.require_feeds(connection, self._network)
            search = Search(self._index, connection, start, end, day, live)
            return search.with_changes(routes) if transfer else search.direct(routes, best_only=walk)

    def departures(
        self, stops: frozenset[int], day: date, *, routes: frozenset[int] | None = None, live: Forecast | None = None
    ) -> list[Leg]:
        """Each run that can be boarded at these stops on a service day, to the end of its trip, by departure."""
        stops = self._walks.with_platforms(stops)
        spans = [span for pattern in self._index.serving(stops, routes) if (span := span_to_end(pattern, stops))]
        with reading(self._engine) as connection:
            timetable.require_feeds(connection, self._network)
            runs = fetch_runs(connection, self._network, {span.pattern for span in spans}, day, live=live)
        rides = Timetable(self._network, runs, live).rides(spans, lambda pattern: span_to_end(pattern, stops))
        return [rides.leg(index) for index in np.lexsort((rides.arrives, rides.departs)).tolist()]

    def runs(self, patterns: Sequence[Pattern], day: date, trip_id: str | None = None) -> list[Run]:
        """The runs of these patterns on a service day, or only those of one trip."""
        keys = self._network.in_force((pattern.id for pattern in patterns), day)
        with reading(self._engine) as connection:
            timetable.require_feeds(connection, self._network)
            if trip_id is None:
                runs = timetable.runs_on(connection, day, keys)
            else:
                runs = timetable.trip_runs_on(connection, day, keys, trip_id)
        return [unpack(self._network, runs, index, day) for index in range(len(runs.pattern_id))]

    def serving(self, stops: frozenset[int], routes: frozenset[int] | None = None) -> list[Pattern]:
        """The patterns that call at any of the stops."""
        return self._index.serving(stops, routes)

    def walk_s(self, origin: frozenset[int], destination: frozenset[int]) -> int:
        """The shortest walk between two sets of stops, neither of them empty."""
        return self._walks.shortest_walk_s(self._walks.with_platforms(origin), self._walks.with_platforms(destination))

    def service_days(self, routes: frozenset[int] | None, first: date, last: date) -> list[date]:
        """The days from `first` to `last` on which any of the routes runs; None is every route."""
        with reading(self._engine) as connection:
            timetable.require_feeds(connection, self._network)
            days: set[date] = set()
            for versions in by_series(self._network.feeds.values()):
                for start, end, feed in periods(versions):
                    if start <= last and first <= end:
                        days.update(
                            timetable.service_days(connection, Period(max(first, start), min(last, end), feed), routes)
                        )
            return sorted(days)
