"""Queries for what runs when."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, Date, Integer, bindparam, func, select

from db.errors import StaleNetworkError
from db.feeds import Period
from db.schema import bus
from db.transit import Network

_HALF_DAY_S = 43_200
_ANY_TIME = (-(2**31) + 1, 2**31 - 1)


class Runs(NamedTuple):
    """Runs of trips, by column. A run's times are packed by position in its pattern, as `bus.PACKED_DTYPE`."""

    pattern_id: tuple[int, ...] = ()
    source_id: tuple[str, ...] = ()
    headsign: tuple[str, ...] = ()
    headway_s: tuple[int | None, ...] = ()
    arrivals: tuple[bytes, ...] = ()
    departures: tuple[bytes, ...] = ()
    estimated: tuple[bytes, ...] = ()
    stop_headsigns: tuple[list[str] | None, ...] = ()
    stop_sequences: tuple[bytes, ...] = ()
    block_id: tuple[str | None, ...] = ()
    wheelchair: tuple[bool | None, ...] = ()
    """None where the feed does not say, as for `bikes`."""
    bikes: tuple[bool | None, ...] = ()


_trips, _services, _exceptions = bus.trips.c, bus.services.c, bus.service_exceptions.c
_day = bindparam("day", type_=Date)
_excepted = select(_exceptions.service_id).where(_exceptions.day == _day)
_RUNNING_SERVICES = select(_services.id).where(
    _services.id.in_(_excepted.where(_exceptions.runs))
    | (
        _day.between(_services.first_day, _services.last_day)
        & (_services.weekdays.bitwise_and(bindparam("weekday_bit", type_=Integer)) != 0)
        & _services.id.not_in(_excepted)
    )
)
_RUNS = select(*(_trips[name] for name in Runs._fields)).where(
    _trips.pattern_id.in_(bindparam("patterns", expanding=True)),
    _trips.service_id.in_(_RUNNING_SERVICES),
    _trips.end_s >= bindparam("from_s"),
    _trips.start_s <= bindparam("until_s"),
)
_FEED_IDS = select(bus.feeds.c.id)


def service_day_start(day: date, zone: str) -> int:
    """The Unix time that a day's stop times count from: noon less 12 hours, not midnight when the clocks change."""
    return int(datetime.combine(day, time(12), ZoneInfo(zone)).timestamp()) - _HALF_DAY_S


def require_feeds(connection: Connection, network: Network) -> None:
    """Refuse to go on with keys that may by now belong to other rows."""
    if not network.feeds.keys() <= set(connection.scalars(_FEED_IDS)):
        raise StaleNetworkError("The timetable has been replaced since it was loaded.")


def runs_on(
    connection: Connection, day: date, patterns: Collection[int], under_way: tuple[int, int] | None = None
) -> Runs:
    """The patterns' runs on a service day; with `under_way`, those on the road between these seconds of it."""
    from_s, until_s = under_way or _ANY_TIME
    values = {"day": day, "weekday_bit": 1 << day.weekday(), "from_s": from_s, "until_s": until_s}
    return Runs(*zip(*connection.execute(_RUNS, {**values, "patterns": list(patterns)}).all(), strict=True))


def running_services(connection: Connection, feed: int, day: date) -> dict[str, int]:
    """The keys of a feed's services that run on the day, by their service_id."""
    query = _RUNNING_SERVICES.add_columns(_services.source_id).where(_services.feed_id == feed)
    return {name: key for key, name in connection.execute(query, {"day": day, "weekday_bit": 1 << day.weekday()})}


def latest_time_s(connection: Connection) -> int:
    """How far into its service day any run goes on."""
    return connection.scalar(select(func.max(_trips.end_s))) or 0


def routes_of_named_trips(connection: Connection) -> dict[tuple[int, str], int]:
    """The route of each trip that a transfer rule names, by feed and trip_id."""
    named = select(bus.transfers.c.from_trip).union(select(bus.transfers.c.to_trip))
    query = select(_trips.feed_id, _trips.source_id, bus.patterns.c.route_id).join_from(bus.trips, bus.patterns)
    return {(feed, trip): route for feed, trip, route in connection.execute(query.where(_trips.source_id.in_(named)))}


def stated_access(
    connection: Connection, what: str, patterns: Collection[int], trip_id: str | None
) -> set[bool | None]:
    """The values of `wheelchair` or `bikes` among the patterns' trips, or one of them."""
    query = select(_trips[what]).where(_trips.pattern_id.in_(list(patterns))).distinct()
    return set(connection.scalars(query.where(_trips.source_id == trip_id) if trip_id else query))


def service_days(connection: Connection, period: Period, routes: Collection[int] | None) -> list[date]:
    """The days of the period on which any of the routes, or any route at all, has a trip."""
    first, last, feed = period
    trips = select(_trips.id).where(_trips.service_id == _services.id, _services.feed_id == feed.id)
    if routes is not None:
        trips = trips.where(_trips.pattern_id.in_(select(bus.patterns.c.id).where(bus.patterns.c.route_id.in_(routes))))
    used = select(_services.id).where(trips.exists())
    listed = select(_exceptions.service_id, _exceptions.day, _exceptions.runs).where(
        _exceptions.service_id.in_(used), _exceptions.day.between(first, last)
    )
    exceptions = {(service, day): runs for service, day, runs in connection.execute(listed)}
    days = {day for (_, day), runs in exceptions.items() if runs}
    for service in connection.execute(select(bus.services).where(trips.exists(), _services.weekdays != 0)):
        start = max(first, service.first_day)
        for offset in range((min(last, service.last_day) - start).days + 1):
            day = start + timedelta(offset)
            if service.weekdays >> day.weekday() & 1 and (service.id, day) not in exceptions:
                days.add(day)
    return sorted(days)


def trip_runs_on(
    connection: Connection, day: date | None, patterns: Collection[int], trip_ids: Collection[str]
) -> Runs:
    """Some trips' runs on a service day, or on any, if they follow these patterns. Frequencies give a trip several."""
    query = select(*(_trips[name] for name in Runs._fields))
    query = query.where(_trips.pattern_id.in_(list(patterns)), _trips.source_id.in_(list(trip_ids)))
    if day:
        query = query.where(_trips.service_id.in_(_RUNNING_SERVICES)).params(day=day, weekday_bit=1 << day.weekday())
    return Runs(*zip(*connection.execute(query).all(), strict=True))
