"""Which on-demand (GTFS-Flex) services cover a trip, and telling the rider how to book one."""

from collections.abc import Iterator
from datetime import date, datetime
from zoneinfo import ZoneInfo

import shapely

from agent.dialogue.turn import Move, Row
from db.flex import FlexTrip, Window, reaches
from db.timetable import service_day_start
from domains.bus.frame import BusFrame
from domains.bus.route_names import route_name
from domains.bus.timetable import local_iso

_MOST_SPOKEN = 2


def services(frame: BusFrame, day: date, origin: str | None, destination: str | None) -> list[Row]:
    """One row for each route that can be booked for that day, with its hours of pick-up."""
    timetable = frame.timetable.on(day)
    if not timetable.facts.has_flex:
        return []
    feeds = [key for key in timetable.feeds() if timetable.covers(timetable.network.feeds[key], day)]
    start, end = (_shape(frame, place) if place else None for place in (origin, destination))
    by_route: dict[int, list[tuple[Window, Window]]] = {}
    for trip in timetable.facts.flex_trips(feeds, day):
        for ride in _rides(trip, start, end):
            by_route.setdefault(trip.route, []).append(ride)
    return [_row(frame, day, route, rides) for route, rides in by_route.items()]


def tell(frame: BusFrame, day: date, rows: list[Row], *, covers_the_trip: bool) -> None:
    for row in rows[:_MOST_SPOKEN]:
        frame.turn.say("on_demand", service=row, day=frame.day(day), covers_the_trip=covers_the_trip)


def is_all_there_is(frame: BusFrame) -> Move:
    """With no timetabled trips, a question about routes, hours or fares is met with how to book."""
    if frame.turn.pending or frame.asks("next", "departures"):
        frame.turn.pending = ("on_demand",)
    return Move.CONTINUE


def _shape(frame: BusFrame, place: str) -> shapely.Geometry:
    stops = (frame.timetable.network.stops[key] for key in frame.timetable.stops(place))
    return shapely.multipoints([(stop.lon, stop.lat) for stop in stops])


def _rides(trip: FlexTrip, start: shapely.Geometry, end: shapely.Geometry) -> Iterator[tuple[Window, Window]]:
    def holds(window: Window, place: shapely.Geometry) -> bool:
        return place is None or bool(reaches(window.zone, place))

    for at, on in enumerate(trip.windows):
        if on.can_board and holds(on, start):
            for off in trip.windows[at + 1 :]:
                if off.can_alight and (on.booking or off.booking) and on.start_s <= off.end_s and holds(off, end):
                    yield on, off


def _row(frame: BusFrame, day: date, key: int, rides: list[tuple[Window, Window]]) -> Row:
    route = frame.timetable.network.routes[key]
    feed = frame.timetable.network.feeds[route.feed]
    booking = rides[0][0].booking or rides[0][1].booking
    assert booking

    def clock(time_s: int) -> str:
        return local_iso(datetime.fromtimestamp(service_day_start(day, feed.zone) + time_s, ZoneInfo(feed.zone)))

    return {
        "route": route_name(route),
        "on_demand": True,
        "opens": clock(min(on.start_s for on, _ in rides)),
        "closes": clock(max(min(on.end_s, off.end_s) for on, off in rides)),
        "booking_phone": booking.phone or ("" if booking.message else route.phone or feed.phone),
        "booking_message": booking.message,
        "minutes_ahead": booking.minutes_ahead,
        "days_ahead": booking.days_ahead,
        "book_by": booking.by_s and clock(booking.by_s),
    }
