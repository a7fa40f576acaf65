"""An outlook, summed up for the periods that were asked about, as the rows of an answer."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from statistics import fmean
from typing import Any

from agent.dialogue.turn import Row
from domains.weather.outlook import Falling, Outlook, Span
from domains.weather.periods import PARTS, Period, part_of
from domains.weather.settings import Units

_WORST_FIRST: tuple[Falling, ...] = ("freezing_rain", "thunder", "snow", "sleet", "rain")
_LIKELY_PERCENT, _LIKELY_MM = 55, 1.0
_KMH_PER_MPH, _MM_PER_INCH = 1.609344, 25.4
_WORTH_FEELING_C = 3
# A service may be up, and yet be serving a forecast that nobody has renewed.
_STALE_ISSUE = timedelta(hours=24)
_WORTH_TELLING_S = 120


def report(outlook: Outlook, periods: Sequence[Period], now: datetime, units: Units) -> dict[str, Any]:
    """Plain JSON. `now` is in the place's zone."""
    rows = [row for period in periods if (row := _row(outlook, period, now, units))]
    age_s = outlook.age_s if outlook.trouble else 0
    if outlook.issued and now - outlook.issued > _STALE_ISSUE:
        age_s = (now - outlook.issued).total_seconds()
    starts = [span.start.astimezone(now.tzinfo) for span in (*outlook.hours[-1:], *outlook.half_days[-1:])]
    last_day = (max(starts) - timedelta(hours=PARTS["day"][0])).date() if outlook.reaches(now) else None
    return {
        "source": outlook.source,
        "rows": rows,
        "last_day": last_day and last_day.isoformat(),
        "trouble": outlook.trouble,
        "age_minutes": _minutes(age_s),
        "has_warnings": outlook.has_alerts,
        "warnings": _warnings(outlook, now),
        "warnings_age_minutes": _minutes(outlook.alerts_age_s),
    }


def _minutes(age_s: float) -> int:
    return round(age_s / 60) if age_s >= _WORTH_TELLING_S else 0


def _warnings(outlook: Outlook, now: datetime) -> list[Row] | None:
    if outlook.alerts is None:
        return None
    rows: list[Row] = []
    latest_ends: dict[str, datetime] = {}
    for alert in sorted(outlook.alerts, key=lambda alert: (alert.rank, alert.start)):
        # An update repeats a warning's hours. The same warning for another night is a new one.
        if alert.end > now and alert.start >= latest_ends.get(alert.event, alert.start):
            latest_ends[alert.event] = alert.end
            starts = _local(alert.start, now) if alert.start > now else None
            ends = None if alert.is_open_ended else _local(alert.end, now)
            rows.append({"warning": alert.event, "starts": starts, "ends": ends})
    return rows


def _row(outlook: Outlook, period: Period, now: datetime, units: Units) -> Row | None:
    hours = _within(outlook.hours, period)
    spans = _spans(outlook, period)
    seen = outlook.observation if period.part == "now" else None
    if seen:
        # What the station left out is taken from the forecast for this hour.
        gaps = {"humidity", "wind_kmh", *(() if seen.falling else ("sky",))}
        filled = {gap: getattr(hours[0], gap) for gap in gaps if hours and getattr(seen, gap) is None}
        spans = hours = [seen._replace(**filled)]
    # The last hours of a forecast, at dawn, do not tell that day's high.
    if not spans or (not seen and spans[-1].end < period.start + (period.end - period.start) / 2):
        return None
    is_moment = period.part not in PARTS
    if is_moment and not hours:
        # A half day's one temperature is its high or its low, and not that of any given hour.
        half = "day" if PARTS["day"][0] <= period.start.hour < PARTS["day"][1] else "night"
        return _row(outlook, period._replace(part=half), now, units) if period.part != "now" else None
    night = _spans(outlook, part_of(period.day, "night", now)) if period.part == "day" else []
    is_half_day = period.part in ("day", "night")
    is_night = period.part in ("night", "evening")
    high = max(span.high_c for span in spans) if period.part != "night" and (hours or not is_night) else None
    lows = night if period.part == "day" else spans if is_half_day or hours or is_night else []
    low = min((span.low_c for span in lows), default=None)
    middle = (spans[0].low_c + spans[0].high_c) / 2
    feels = (
        seen.feels_c if seen and seen.feels_c is not None and abs(seen.feels_c - middle) >= _WORTH_FEELING_C else None
    )
    humidities = [span.humidity for span in hours if span.humidity is not None]
    windiest = max(spans, key=lambda span: span.wind_kmh or 0)
    wet_hours = [span for span in hours if span.falling]
    at_night = _precipitation(night, units)
    return {
        "date": period.day.isoformat(),
        "part": period.part,
        "sky": _commonest_sky(spans),
        "temperature": _degrees(middle, units) if is_moment else None,
        "feels_like": _degrees(feels, units),
        "high": None if is_moment else _degrees(high, units),
        "low": None if is_moment else _degrees(low, units),
        **_precipitation(spans, units, is_seen=bool(seen)),
        "starts": _local(wet_hours[0].start, now) if wet_hours and _is_onset(wet_hours[0], period) else None,
        "stops": _local(wet_hours[-1].end, now) if wet_hours and _is_let_up(wet_hours[-1], hours) else None,
        "night_precipitation": at_night["precipitation"],
        "night_chance": at_night["chance"],
        "wind": _speed(windiest.wind_kmh, units),
        "wind_from": windiest.wind_from,
        "gusts": _speed(max(span.gust_kmh or 0 for span in spans) or None, units),
        "humidity": round(fmean(humidities)) if humidities else None,
        "observed": _local(seen.start, now) if seen else None,
        "units": units,
        "source": outlook.source,
    }


def _spans(outlook: Outlook, period: Period) -> list[Span]:
    hours, halves = _within(outlook.hours, period), _within(outlook.half_days, period)
    return (halves or hours) if period.part in ("day", "night") else (hours or halves)


def _within(spans: Sequence[Span], period: Period) -> list[Span]:
    """A long span that only grazes the period says little of it, unless there is no other."""
    shared = {span: min(span.end, period.end) - max(span.start, period.start) for span in spans}
    touching = [span for span in spans if shared[span] > timedelta(0)]
    is_short = timedelta(hours=1).__ge__
    mostly = [span for span in touching if is_short(span.end - span.start) or 2 * shared[span] >= span.end - span.start]
    return mostly or touching


def _precipitation(spans: Sequence[Span], units: Units, is_seen: bool = False) -> Row:
    kinds = {span.falling for span in spans}
    kind = next((kind for kind in _WORST_FIRST if kind in kinds), None)
    if kind == "snow" and "rain" in kinds:
        kind = "sleet"
    chance = max((span.chance for span in spans if span.chance is not None), default=None)
    amounts = [span.amount_mm for span in spans if span.amount_mm is not None]
    is_likely = is_seen or (sum(amounts) >= _LIKELY_MM if chance is None else chance >= _LIKELY_PERCENT)
    amount = round(sum(amounts) / _MM_PER_INCH, 2) if units == "fahrenheit" else round(sum(amounts), 1)
    return {
        "precipitation": kind,
        "is_likely": bool(kind) and is_likely,
        "chance": chance,
        "amount": amount if amounts else None,
    }


def _is_onset(first_wet: Span, period: Period) -> bool:
    return first_wet.start > period.start and first_wet.end - first_wet.start <= timedelta(hours=1)


def _is_let_up(last_wet: Span, hours: Sequence[Span]) -> bool:
    return last_wet is not hours[-1] and last_wet.end - last_wet.start <= timedelta(hours=1)


def _commonest_sky(spans: Sequence[Span]) -> str | None:
    skies = Counter(span.sky for span in spans).most_common()
    return skies[0][0]


def _degrees(celsius: float | None, units: Units) -> int | None:
    return None if celsius is None else round(celsius * 1.8 + 32 if units == "fahrenheit" else celsius)


def _speed(kmh: float | None, units: Units) -> int | None:
    return None if kmh is None else round(kmh / _KMH_PER_MPH if units == "fahrenheit" else kmh)


def _local(moment: datetime, now: datetime) -> str:
    return f"{moment.astimezone(now.tzinfo):%Y-%m-%dT%H:%M}"
