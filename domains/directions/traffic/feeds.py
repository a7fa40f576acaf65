"""Reading the operator's traffic feeds."""

import json
import logging
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, tzinfo
from urllib.parse import urljoin, urlsplit

from agent.runtime.outside import Outside, Reading
from domains.directions.settings import DirectionsSettings, FeedSettings
from domains.directions.traffic.events import Event, Page
from domains.directions.traffic.schedule import moment

log = logging.getLogger(__name__)

_MOST_PAGES = 100


def decode(body: bytes, zone: tzinfo) -> Page:
    """Either format. An event that cannot be read is left out, unless none can be."""
    from shapely.errors import ShapelyError

    from domains.directions.traffic import open511, wzdx

    try:
        feed = json.loads(body)
    except ValueError as error:
        raise ValueError(f"it is not JSON ({error}). An Open511 address may need format=json") from None
    if not isinstance(feed, dict):
        feed = {}
    about = feed.get("feed_info") or feed.get("road_event_feed_info") or {}
    entries, events_of = (feed.get("features"), wzdx.events_of) if about else (feed.get("events"), open511.events_of)
    if not isinstance(entries, list):
        raise ValueError("it has neither WZDx's feed_info and features nor Open511's events")
    events: list[Event] = []
    faults = []
    for number, entry in enumerate(entries, 1):
        try:
            events += [event for event in events_of(entry, zone) if not event.shape.is_empty]
        except (ValueError, LookupError, TypeError, AttributeError, ShapelyError) as error:
            faults.append(f"event {number}: {error!r}")
    if faults and len(faults) == len(entries):
        raise ValueError(f"none of its events can be read ({faults[0]})")
    if faults:
        log.warning("Left out %d of a traffic feed's %d events (%s).", len(faults), len(entries), faults[0])
    made_at = moment(about["update_date"], zone) if about.get("update_date") else None
    next_url = (feed.get("pagination") or {}).get("next_url")
    return Page(tuple(events), made_at, float(about.get("update_frequency") or 0), next_url)


@dataclass(frozen=True)
class News:
    events: list[Event]
    is_missing: bool = False
    """Nothing could be read at all."""
    is_partial: bool = False
    stale_minutes: int = 0
    """The age of the oldest part, if that is too old to pass for the present."""


class Feed:
    def __init__(self, settings: FeedSettings, zone: tzinfo, refresh_s: float) -> None:
        self.url, self._zone, self._refresh_s = settings.url, zone, refresh_s
        self._outside = Outside(settings.headers, is_polled=True)

    def pages(self, deadline: float = 0) -> Iterator[Reading[Page]]:
        """As many as have come by the deadline, and then an empty reading if there are more."""
        address, seen = self.url, set[str]()
        while address not in seen:
            # The headers may hold a key, which is for this service alone.
            if len(seen) == _MOST_PAGES or urlsplit(address)[:2] != urlsplit(self.url)[:2]:
                yield Reading(trouble="broken")
                return
            seen.add(address)
            wait_s = max(0.0, deadline - time.monotonic())
            reading = self._outside.read(address, self._decode, fresh_s=self._refresh_s, wait_s=wait_s)
            yield reading
            if reading.value and reading.value.next_url:
                address = self._resolved(reading.value.next_url, address)

    def _decode(self, body: bytes) -> Page:
        return decode(body, self._zone)

    def _resolved(self, link: str, address: str) -> str:
        """A service behind a proxy often links to itself by http."""
        return urlsplit(urljoin(address, link))._replace(scheme=urlsplit(self.url).scheme).geturl()


class Traffic:
    def __init__(self, settings: DirectionsSettings, zone: tzinfo) -> None:
        self.feeds = [Feed(each, zone, settings.refresh_s) for each in settings.traffic]
        self.zone, self._stale_after_s = zone, settings.stale_after_s

    def keep_fresh(self) -> None:
        for feed in self.feeds:
            list(feed.pages())

    def news(self, now: datetime, deadline: float) -> News:
        self.keep_fresh()
        readings = [reading for feed in self.feeds for reading in feed.pages(deadline)]
        pages = [reading.value for reading in readings if reading.value]
        return News(
            [event for page in pages for event in page.events],
            is_missing=not pages,
            is_partial=len(pages) < len(readings),
            stale_minutes=round(max(self._staleness_s(reading, now) for reading in readings) / 60),
        )

    def _staleness_s(self, reading: Reading[Page], now: datetime) -> float:
        if (page := reading.value) is None:
            return 0
        age_s = max(reading.age_s, (now - page.made_at).total_seconds() if page.made_at else 0)
        is_failing = reading.trouble is not None
        return age_s if is_failing or age_s > max(self._stale_after_s, 2 * page.every_s) else 0
