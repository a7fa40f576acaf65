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
        self._engine, self.network = engine, network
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
        index, live = self._with_extras(frozenset({*start.walks, *end.walks}), day, live)
        with reading(self._engine) as connection:
            timetable.require_feeds(connection, self.network)
            search = Search(index, connection, start, end, day, live)
            return search.with_changes(routes) if transfer else search.direct(routes, best_only=walk)

    def departures(
        self, stops: frozenset[int], day: date, *, routes: frozenset[int] | None = None, live: Forecast | None = None
    ) -> list[Leg]:
        """Each run that can be boarded at these stops on a service day, to the end of its trip, by departure."""
        stops = self._walks.with_platforms(stops)
        index, live = self._with_extras(stops, day, live)
        spans = [span for pattern in index.serving(stops, routes) if (span := span_to_end(pattern, stops))]
        with reading(self._engine) as connection:
            timetable.require_feeds(connection, self.network)
            runs = fetch_runs(connection, index.network, {span.pattern for span in spans}, day, live=live)
        rides = Timetable(index.network, runs, live).rides(spans, lambda pattern: span_to_end(pattern, stops))
        return [rides.leg(ride) for ride in np.lexsort((rides.arrives, rides.departs)).tolist()]

    def _with_extras(
        self, stops: frozenset[int], day: date, live: Forecast | None
    ) -> tuple[NetworkIndex, Forecast | None]:
        if live is None:
            return self._index, None
        extras = live.extras_at(stops, day)
        return self._index.with_patterns([run.pattern for run, _ in extras]), live._replace(extras=extras)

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
        return self._index.serving(stops, routes)

    def walk_s(self, origin: frozenset[int], destination: frozenset[int]) -> int:
        """The shortest walk between two sets of stops, neither of them empty."""
        return self._walks.shortest_walk_s(self._walks.with_platforms(origin), self._walks.with_platforms(destination))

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
