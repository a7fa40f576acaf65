"""A run that only the live feed describes, in a form that can be logged."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property
from typing import NamedTuple

from db.feeds import Feed
from db.timetable import service_day_start
from db.transit import Network, Pattern, Route, Stop
from domains.bus.live.predictions import Prediction
from domains.bus.live.revisions import Visit
from domains.bus.runs import Run

# From the start of a service day. Anything else is a mistake, such as a time in milliseconds.
_LIKELY_S = range(-12 * 3600, 72 * 3600)


class Extra(NamedTuple):
    """By the feed's own ids."""

    trip_id: str
    route_id: str
    direction: int | None
    headsign: str
    visits: Sequence[Visit]
    prediction: Prediction = Prediction()


class FeedIds:
    """One feed's stops and routes by their own ids."""

    def __init__(self, network: Network, feed: Feed) -> None:
        self._network, self._feed = network, feed

    @cached_property
    def stops(self) -> dict[str, Stop]:
        return {stop.source_id: stop for stop in self._network.stops.values() if stop.feed == self._feed.id}

    @cached_property
    def routes(self) -> dict[str, Route]:
        return {route.source_id: route for route in self._network.routes.values() if route.feed == self._feed.id}

    def run(self, extra: Extra, day: date, pattern_id: int = -1) -> Run | None:
        """Stops that the timetable lacks are left out. None if no ride is left, or its route is unknown."""
        start = service_day_start(day, self._feed.zone)
        visits = [
            visit
            for visit in (Visit(*each) for each in extra.visits)
            if visit.stop_id in self.stops and visit.arrives - start in _LIKELY_S and visit.departs - start in _LIKELY_S
        ]
        if len(visits) < 2 or extra.route_id not in self.routes:
            return None
        route, stops = self.routes[extra.route_id], [self.stops[visit.stop_id] for visit in visits]
        pattern = Pattern(
            id=pattern_id,
            route=route.id,
            stops=tuple(stop.id for stop in stops),
            can_board=(*(visit.can_board for visit in visits[:-1]), False),
            can_alight=(False, *(visit.can_alight for visit in visits[1:])),
            trip_count=1,
            headsign=extra.headsign,
            direction=extra.direction,
        )
        return Run(
            feed=self._feed,
            route=route,
            pattern=pattern,
            trip_id=extra.trip_id,
            day=day,
            day_start=start,
            stops=stops,
            sequences=[visit.sequence for visit in visits],
            arrivals=[visit.arrives for visit in visits],
            departures=[visit.departs for visit in visits],
            headway_s=None,
            is_repeated=False,
        )
