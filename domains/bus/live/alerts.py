"""Which of an agency's alerts concern a ride, a route or a stop."""

import zlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12.

from db.transit import Route
from domains.bus.live.snapshot import Proto
from domains.bus.live.spoken_text import translations

# By GTFS-Realtime's numbers: no service, detour, stop moved, significant delays, reduced service.
_EFFECTS_FIRST = (1, 4, 9, 3, 2)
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

    routes: Collection[Route]
    stop_ids: Collection[str]
    trip_ids: Collection[str]
    days: Collection[str]
    """The service days that those trips may belong to, as YYYYMMDD."""
    start: float
    end: float
    is_whole_route: bool = False

    def is_selected(self, entity: Proto) -> bool:
        """All that a selector names must hold. The timetable keeps no agency or direction, so any will do."""
        trip, route_id = entity.trip, entity.route_id or entity.trip.route_id
        routes = [
            route
            for route in self.routes
            if route_id in ("", route.source_id)
            and (not entity.HasField("route_type") or entity.route_type == route.mode)
        ]
        # A stop that a detour has closed may be in no trip of the timetable.
        has_stop = not entity.stop_id or entity.stop_id in self.stop_ids or (self.is_whole_route and route_id)
        trip_id = trip.trip_id or trip.modified_trip.affected_trip_id
        # A trip that is named by its start alone cannot be matched to a ride, so it is told only with its route.
        has_trip = trip_id in self.trip_ids if trip_id else self.is_whole_route or not trip.start_time
        has_day = not trip.start_date or trip.start_date in self.days
        return bool(entity.ListFields() and routes and has_stop and has_trip and has_day)

    def is_during(self, alert: Proto) -> bool:
        periods = getattr(alert, "impact_period", None) or alert.active_period
        return not periods or any(each.start <= self.end and not 0 < each.end <= self.start for each in periods)


def notices(alerts: Sequence[Proto], concern: Concern) -> list[Notice]:
    """The gravest and newest first, and each wording once."""
    found = [each for each in alerts if concern.is_during(each) and any(map(concern.is_selected, each.informed_entity))]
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
