"""The versions of bus feeds: which one serves a day, and letting go of those that serve none."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import urlsplit

from sqlalchemy import Connection, Engine, func, select

from db.errors import DataError
from db.schema import bus
from db.transactions import reading, writing

WARN_DAYS_AHEAD = 14
# A service day's trips may run on through the whole of the next day.
_OVERHANG = timedelta(days=2)
# Far longer than a running service takes to load the next version.
_RETIRED_ROWS_LAST = timedelta(minutes=10)
_CALENDAR = {
    name: select(day).where(bus.services.c.feed_id == bus.feeds.c.id).scalar_subquery()
    for name, day in (
        ("calendar_start", func.min(bus.services.c.first_day)),
        ("calendar_end", func.max(bus.services.c.last_day)),
    )
}


@dataclass(frozen=True)
class Feed:
    """One version of a timetable. Its id changes with every import, its digest only with its contents."""

    id: int
    name: str
    agency: str
    phone: str | None
    zone: str
    first_day: date
    last_day: date
    is_sample: bool
    digest: str
    series: int
    """The same for all versions of one feed."""
    valid_from: date | None = None
    """The publisher's start date. Before it, this version gives way to an older one."""
    imported_on: date | None = None
    url: str | None = None
    """Where to look for the next version."""
    download_digest: str | None = None
    calendar_start: date | None = None
    """The dates that calendar.txt gives, which may take in days with no trip."""
    calendar_end: date | None = None


class Period(NamedTuple):
    """Days in a row that one version serves."""

    first_day: date
    last_day: date
    feed: Feed


def load_feeds(connection: Connection) -> list[Feed]:
    """Oldest first."""
    columns = (_CALENDAR[name] if name in _CALENDAR else bus.feeds.c[name] for name in Feed.__dataclass_fields__)
    return [Feed(*row) for row in connection.execute(select(*columns).where(bus.NOT_RETIRED).order_by(bus.feeds.c.id))]


def followed_feeds(connection: Connection) -> list[Feed]:
    """A feed is followed if its newest version came from a URL."""
    return [versions[-1] for versions in by_series(load_feeds(connection)) if versions[-1].url]


def host_of(url: str) -> str:
    """The rest may hold a key."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"


def by_series(feeds: Iterable[Feed]) -> list[list[Feed]]:
    """The versions of each feed, in the order given."""
    versions = defaultdict(list)
    for feed in feeds:
        versions[feed.series].append(feed)
    return list(versions.values())


def serving(versions: Iterable[Feed], day: date) -> Feed | None:
    """The newest of a feed's versions that covers the day."""
    covering = (feed for feed in versions if feed.first_day <= day <= feed.last_day)
    return max(covering, key=lambda feed: (day >= (feed.valid_from or day), feed.id), default=None)


def periods(versions: Collection[Feed]) -> list[Period]:
    """A feed's calendar, in order."""
    edges = {day.toordinal() for feed in versions for day in (feed.first_day, feed.valid_from) if day}
    edges |= {feed.last_day.toordinal() + 1 for feed in versions}
    found: list[Period] = []
    for start, end in pairwise(sorted(edges)):
        first, last = date.fromordinal(start), date.fromordinal(end - 1)
        if feed := serving(versions, first):
            if found and _meets(found[-1], feed, first):
                found[-1] = found[-1]._replace(last_day=first - timedelta(1))
            found.append(Period(found.pop().first_day if found and found[-1].feed is feed else first, last, feed))
    return found


def _meets(before: Period, feed: Feed, first_day: date) -> bool:
    """True if the days between are within the two calendars, as a weekend is between two weekday timetables."""
    end, start = before.feed.calendar_end or before.last_day, feed.calendar_start or first_day
    return (start - end).days <= 1 and (first_day - before.last_day).days <= 7


def nearest(versions: Collection[Feed], day: date) -> Period:
    """The period that holds the day, or else the next to come, or else the last."""
    calendar = periods(versions)
    return next((period for period in calendar if day <= period.last_day), calendar[-1])


def shortfall(versions: Collection[Feed], today: date) -> str | None:
    """Why a feed does not serve today, or soon will not."""
    first, last, _ = nearest(versions, today)
    if today < first:
        return f"does not start until {first}"
    for period in periods(versions):
        if (period.first_day - last).days == 1:
            last = period.last_day
    if (last - today).days < WARN_DAYS_AHEAD:
        return f"{'expired' if last < today else 'expires'} on {last}"
    return None


def last_days_served(versions: Collection[Feed]) -> dict[Feed, date]:
    return {period.feed: period.last_day for period in periods(versions)}


def lapsed(versions: Collection[Feed], today: date) -> list[Feed]:
    """Those whose days are over. The newest stays, and so does the one that serves the feed's last day."""
    ends = last_days_served(versions)
    kept = max(versions, key=lambda feed: feed.id), max(ends, key=ends.__getitem__)
    return [feed for feed in versions if feed not in kept and today - ends.get(feed, date.min) > _OVERHANG]


def drop_lapsed(engine: Engine, today: date) -> list[Feed]:
    """Returns the versions that were retired. The writers' lock is taken only if there is something to do."""

    def due(connection: Connection) -> list[Feed]:
        return [feed for versions in by_series(load_feeds(connection)) for feed in lapsed(versions, today)]

    with reading(engine) as connection:
        if not due(connection) and not _long_retired(connection):
            return []
    with writing(engine) as connection:
        retire(connection, dropped := due(connection))
        return dropped


def remove_feed(engine: Engine, name: str) -> None:
    """Take out every version that has this name."""
    with writing(engine) as connection:
        feeds = load_feeds(connection)
        if not (named := [feed for feed in feeds if feed.name == name]):
            names = ", ".join(sorted({feed.name for feed in feeds}))
            raise DataError(f'There is no feed named "{name}". Feeds here: {names or "none"}.')
        retire(connection, named)
        if named == feeds:
            for key in connection.scalars(select(bus.feeds.c.id)).all():
                delete_feed(connection, key)


def retire(connection: Connection, feeds: Iterable[Feed]) -> None:
    """Their rows stay a while, for a service that has yet to load what follows. Those whose while is up go now."""
    for key in _long_retired(connection):
        delete_feed(connection, key)
    chosen = bus.feeds.c.id.in_([feed.id for feed in feeds])
    connection.execute(bus.feeds.update().where(chosen).values(retired_at=_now(), url=None))


def delete_feed(connection: Connection, feed: int) -> None:
    for table in bus.FEED_CONTENTS:
        connection.execute(table.delete().where(table.c.feed_id == feed))
    connection.execute(bus.feeds.delete().where(bus.feeds.c.id == feed))


def _long_retired(connection: Connection) -> list[int]:
    return list(connection.scalars(select(bus.feeds.c.id).where(bus.feeds.c.retired_at < _now() - _RETIRED_ROWS_LAST)))


def _now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)
