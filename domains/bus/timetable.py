"""The bus data as the dialogue sees it: named places and routes, and rides as rows."""

import copy
import math
import re
from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime
from itertools import pairwise
from typing import Self
from zoneinfo import ZoneInfo

from sqlalchemy import Engine

from agent.dialogue.turn import Row
from db.addresses import load_addresses
from db.feeds import Feed, by_series, nearest
from db.flex import flex_stops
from db.landmarks import load_landmarks
from db.transactions import reading
from db.transit import Network, Pattern
from domains.bus.facts import FeedFacts
from domains.bus.journey import Journey, Leg
from domains.bus.places import Places
from domains.bus.route_names import RouteNames, route_name, vehicle
from domains.bus.routing.planner import Planner


class Timetable:
    def __init__(self, engine: Engine, network: Network) -> None:
        self.network = network
        self.planner = Planner(engine, network)
        with reading(engine) as connection:
            landmarks, on_demand = load_landmarks(connection), flex_stops(connection, network.stops.values())
            houses = load_addresses(connection)
        self.places = Places(network, landmarks, on_demand, houses)
        self.routes = RouteNames(network)
        self.facts = FeedFacts(engine)
        self._busiest_first = _busiest_first(network.patterns.values())
        self._day: date | None = None
        self.agencies = {feed.agency: feed.phone for feed in network.feeds.values()} | {
            route.agency: route.phone for route in network.routes.values() if route.agency
        }
        """Their phone numbers, by name."""

    def stops(self, place: str) -> frozenset[int]:
        return frozenset(self.places[place].stops)

    @property
    def centre(self) -> tuple[float, float]:
        """The position of the area called downtown, or else of the stop that most routes call at."""
        network = self.network
        named = [area.stops for area in network.areas if area.name.lower() == "downtown"]
        calls = {(stop, pattern.route) for pattern in network.patterns.values() for stop in pattern.stops}
        routes = Counter(stop for stop, _ in sorted(calls) if not named or stop in named[0])
        stop = network.stops[max(routes, key=routes.__getitem__, default=min(network.stops))]
        return stop.lat, stop.lon

    def on(self, day: date) -> Self:
        """The timetable whose routes are as that day's versions have them."""
        view = copy.copy(self)
        view._day = day
        return view

    def feed_at(self, place: str | None) -> Feed:
        """With no place, the newest. For a place, the version that serves the day, or else the next, or the last."""
        if place is None:
            return self.network.feeds[max(self.network.feeds)]
        series = {self.network.feeds[self.network.stops[stop].feed].series for stop in self.stops(place)}
        day = self._day or date.max
        found = [feed for key in sorted(self.feeds()) if (feed := self.network.feeds[key]).series in series]
        if to_come := [feed for feed in found if day <= feed.last_day or self.covers(feed, day)]:
            return min(to_come, key=lambda feed: feed.first_day)
        return max(found, key=lambda feed: feed.last_day)

    def covers(self, feed: Feed, day: date) -> bool:
        """Whether any version of the feed serves that day."""
        first, last, _ = nearest([each for each in self.network.feeds.values() if each.series == feed.series], day)
        return first <= day <= last

    def feeds(self) -> set[int]:
        """The key of each feed's version for the day. With no day, those of all versions."""
        if self._day is None:
            return set(self.network.feeds)
        return {nearest(versions, self._day).feed.id for versions in by_series(self.network.feeds.values())}

    def _of_the_day(self, patterns: Iterable[Pattern]) -> list[Pattern]:
        feeds = self.feeds()
        return [pattern for pattern in patterns if self.network.routes[pattern.route].feed in feeds]

    def contact(self, route: str | None, places: Iterable[str]) -> dict[str, str | None]:
        """The agency that runs the route, or else most of the buses between the places, or else most of all."""
        patterns = self.patterns(route)
        for stops in (self.stops(place) for place in places):
            patterns = [pattern for pattern in patterns if not stops.isdisjoint(pattern.stops)] or patterns
        trips = Counter[tuple[str, str | None]]()
        for pattern in patterns:
            own, feed = self.network.routes[pattern.route], self.network.feed_of(pattern.id)
            trips[(own.agency, own.phone) if own.agency else (feed.agency, feed.phone)] += pattern.trip_count
        newest = self.feed_at(None)
        busiest = max(trips, key=trips.__getitem__, default=(newest.agency, newest.phone))
        return dict(zip(("agency", "phone"), busiest, strict=True))

    def local(self, now: datetime, place: str | None = None) -> datetime:
        zone = ZoneInfo(self.network.stops[min(self.stops(place))].zone if place else self.feed_at(None).zone)
        return now.astimezone(zone) if now.tzinfo else now.replace(tzinfo=zone)

    def patterns(self, route: str | None) -> list[Pattern]:
        """Busiest first. A route that is only in another day's version has those."""
        ids = self._ids(route)
        patterns = [pattern for pattern in self._busiest_first if ids is None or pattern.route in ids]
        return self._of_the_day(patterns) or patterns

    def _ids(self, route: str | None) -> frozenset[int] | None:
        return self.routes.ids[route] if route else None

    def routes_at(self, place: str) -> list[str]:
        """The routes that can be boarded there, busiest first."""
        stops, trips = self.stops(place), Counter[str]()
        for pattern in _busiest_first(self._of_the_day(self.planner.serving(stops))):
            if any(stop in stops and can for stop, can in zip(pattern.stops[:-1], pattern.can_board, strict=False)):
                trips[route_name(self.network.routes[pattern.route])] += pattern.trip_count
        return [name for name, _ in trips.most_common()]

    def serves(self, route: str, place: str) -> bool:
        return bool(self._of_the_day(self.planner.serving(self.stops(place), self._ids(route))))

    def joins(self, route: str | None, origin: str, destination: str) -> bool:
        """Whether a bus ever goes from the one to the other, on any day."""
        starts, ends = self.stops(origin), self.stops(destination)
        for pattern in self.planner.serving(starts, self._ids(route)):
            boarded = False
            for stop, can_board, can_alight in zip(pattern.stops, pattern.can_board, pattern.can_alight, strict=True):
                if boarded and can_alight and stop in ends:
                    return True
                boarded |= can_board and stop in starts
        return False

    def row(self, journey: Journey) -> Row:
        legs = [self._leg(leg) for leg in journey.legs]
        first, last = journey.legs[0], legs[-1]
        row: Row = {
            **{key: legs[0][key] for key in ("trip_id", "route", "vehicle", "headsign", "from_stop", "from_stop_id")},
            "heading": legs[0]["heading"],
            "to_stop": last["to_stop"],
            "to_stop_id": last["to_stop_id"],
            "departs": legs[0]["departs"],
            "arrives": last["arrives"],
            "estimated": first.estimated,
            "every_minutes": _minutes(first.headway_s or 0) or None,
            "must_arrange": any(leg.must_arrange for leg in journey.legs),
            "walk_before_minutes": legs[0]["walk_before_minutes"],
            "walk_after_minutes": _minutes(journey.walk_after_s),
        }
        off, on = next(((one, other) for one, other in pairwise(legs) if not other["stays_aboard"]), ({}, {}))
        return row | {
            "change_stop": off.get("to_stop"),
            "change_arrives": off.get("arrives"),
            "walk_between_minutes": on.get("walk_before_minutes"),
            "second_trip_id": on.get("trip_id"),
            "second_route": on.get("route"),
            "second_stop": on.get("from_stop"),
            "second_departs": on.get("departs"),
            "legs": legs,
        }

    def _leg(self, leg: Leg) -> Row:
        route, start = self.network.routes[leg.route], self.network.stops[leg.from_stop]
        return {
            "trip_id": leg.trip_id,
            "route": route_name(route),
            "vehicle": vehicle(route),
            "headsign": leg.headsign,
            "from_stop": self.places.spoken_stop(leg.from_stop),
            "from_stop_id": start.source_id,
            "heading": "" if start.tts_name else self._heading(leg.from_stop),
            "to_stop": self.places.spoken_stop(leg.to_stop),
            "to_stop_id": self.network.stops[leg.to_stop].source_id,
            "departs": local_iso(leg.departs),
            "arrives": local_iso(leg.arrives),
            "stays_aboard": leg.stays_aboard,
            "walk_before_minutes": _minutes(leg.walk_before_s),
        }

    def _heading(self, stop: int) -> str:
        return self.places.stop_names[stop].heading


def in_number_order(route: str) -> tuple[int, str]:
    number = re.search(r"\d+", route)
    return int(number[0]) if number else 0, route


def _busiest_first(patterns: Iterable[Pattern]) -> list[Pattern]:
    return sorted(patterns, key=lambda pattern: -pattern.trip_count)


def local_iso(moment: datetime) -> str:
    """Local to the stop, as on a printed timetable."""
    return moment.replace(tzinfo=None).isoformat(timespec="seconds")


def _minutes(seconds: int) -> int:
    return math.ceil(seconds / 60)
