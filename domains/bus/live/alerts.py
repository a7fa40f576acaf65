"""Which of an agency's alerts concern a ride, a route or a stop."""

import zlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12.

from db.transit import Route
from domains.bus.live.matching import direction_of, trip_id_of
from domains.bus.live.snapshot import Proto
from domains.bus.live.spoken_text import translations

NO_SERVICE = 1
# By GTFS-Realtime's numbers. After no service: detour, stop moved, significant delays, reduced service.
_EFFECTS_FIRST = (NO_SERVICE, 4, 9, 3, 2)
_NO_EFFECT = 10
_SEVERE = 4
_LONGEST_HEADLINE, _LONGEST_DETAILS = 200, 450


class Notice(TypedDict):
    """Its texts are by language. The one under "" is for any other."""

    key: str
    headline: dict[str, str]
    details: dict[str, str]
    effect: str
    matters: bool
    """Worth saying unasked."""


@dataclass(frozen=True)
class Concern:
    """What a caller has an interest in, by one feed's own ids."""

    routes: Collection[tuple[Route, int | None]]
    """Each with a direction."""
    stop_ids: Collection[str]
    trip_ids: Collection[str]
    days: Collection[str]
    """The service days that those trips may belong to, as YYYYMMDD."""
    start: float
    end: float
    is_whole_route: bool = False

    def is_selected(self, entity: Proto) -> bool:
        """All that a selector names must hold."""
        trip, route_id = entity.trip, entity.route_id or entity.trip.route_id
        has_route = any(fits_route(entity, route, direction) for route, direction in self.routes)
        # A stop that a detour has closed may be in no trip of the timetable.
        has_stop = not entity.stop_id or entity.stop_id in self.stop_ids or (self.is_whole_route and route_id)
        trip_id = trip_id_of(trip)
        # A trip that is named by its start alone cannot be matched to a ride, so it is told only with its route.
        has_trip = trip_id in self.trip_ids if trip_id else self.is_whole_route or not trip.start_time
        has_day = not trip.start_date or trip.start_date in self.days
        return bool(entity.ListFields() and has_route and has_stop and has_trip and has_day)


def fits_route(entity: Proto, route: Route, direction: int | None) -> bool:
    """An agency or a direction that the timetable does not give fits any."""
    directions = {direction_of(entity), direction_of(entity.trip), direction} - {None}
    return (
        (entity.route_id or entity.trip.route_id) in ("", route.source_id)
        and (not entity.HasField("route_type") or entity.route_type == route.mode)
        and (not route.agency_id or entity.agency_id in ("", route.agency_id))
        and len(directions) <= 1
    )


def is_active(alert: Proto, start: float, end: float) -> bool:
    periods = alert.impact_period or alert.active_period
    return not periods or any(each.start <= end and not 0 < each.end <= start for each in periods)


def notices(alerts: Sequence[Proto], concern: Concern) -> list[Notice]:
    """The gravest and newest first, and each wording once."""
    active = (each for each in alerts if is_active(each, concern.start, concern.end))
    found = [each for each in active if any(map(concern.is_selected, each.informed_entity))]
    unique: dict[str, Notice] = {}
    for notice in filter(None, map(_notice, sorted(found, key=_urgency))):
        unique.setdefault(notice["key"], notice)
    return list(unique.values())


def _urgency(alert: Proto) -> tuple[bool, int, int]:
    effect = _EFFECTS_FIRST.index(alert.effect) if alert.effect in _EFFECTS_FIRST else len(_EFFECTS_FIRST)
    return alert.severity_level != _SEVERE, effect, -max((period.start for period in alert.active_period), default=0)


def _notice(alert: Proto) -> Notice | None:
    written, spoken = alert.description_text, alert.tts_description_text
    details = translations(written, spoken, _LONGEST_DETAILS)
    headline = translations(alert.header_text, alert.tts_header_text, _LONGEST_HEADLINE)
    headline = headline or translations(written, spoken, _LONGEST_HEADLINE)
    if not headline:
        return None
    return Notice(
        key=f"{zlib.crc32((headline[''] + details.get('', '')).encode()):08x}",
        headline=headline,
        details={} if details == headline else details,
        effect=alert.Effect.Name(alert.effect).lower(),
        matters=alert.effect != _NO_EFFECT,
    )
