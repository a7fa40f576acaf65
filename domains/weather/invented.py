"""The sample's weather: plausible for the latitude and the season, and the same on every machine."""

from datetime import UTC, date, datetime, time, timedelta
from math import cos, tau
from zoneinfo import ZoneInfo

from db.sample.chance import draw
from domains.shared.cities import Place
from domains.weather.outlook import COMPASS, Alert, Falling, Outlook, Sky, Span

_DAYS = 8
_SKIES: tuple[Sky, ...] = ("clear", "mostly_clear", "partly_cloudy", "mostly_cloudy", "cloudy")
_WARMEST_DAY, _WARMEST_HOUR = 200, 15
_ADVISORY_KMH = 38


class Invented:
    def covers(self, place: Place) -> bool:
        return True

    def prepare(self, place: Place) -> None:
        pass

    def outlook(self, place: Place, now: datetime, deadline: float) -> Outlook:
        zone = ZoneInfo(place.zone)
        today = now.astimezone(zone).date()
        first, last = (datetime.combine(today + timedelta(n), time(), zone).astimezone(UTC) for n in (0, _DAYS))
        hours = [_hour(place, first + timedelta(hours=n), zone) for n in range((last - first) // timedelta(hours=1))]
        windy = [hour for hour in hours[:48] if (hour.wind_kmh or 0) >= _ADVISORY_KMH]
        alerts = [Alert("Wind Advisory", 2, windy[0].start, windy[-1].end)] if windy else []
        return Outlook("sample", hours, alerts=alerts, has_alerts=True)


def _hour(place: Place, start: datetime, zone: ZoneInfo) -> Span:
    local = start.astimezone(zone)

    def on(day: date, count: int, what: str) -> int:
        # An airport has the weather of its city, more often than not.
        return draw(count, round(place.lat), round(place.lon), day, what)

    day, share = local.date(), local.hour / 24
    spell = (1 - share) * on(day, 9, "warmth") + share * on(day + timedelta(1), 9, "warmth") - 4
    season = cos(tau * (day.timetuple().tm_yday - _WARMEST_DAY) / 365) * place.lat * 0.28
    celsius = 28 - 0.009 * place.lat**2 + season + spell + 4 * cos(tau * (local.hour - _WARMEST_HOUR) / 24)
    sky = on(day, len(_SKIES), "sky")
    is_wet = sky >= 3 and 0 <= local.hour - on(day, 18, "onset") < 6
    falling: Falling | None = None if not is_wet else "snow" if celsius < 1 else "thunder" if celsius > 27 else "rain"
    return Span(
        start,
        start + timedelta(hours=1),
        celsius,
        celsius,
        _SKIES[sky],
        falling,
        chance=30 + 10 * on(day, 7, "chance") if is_wet else 0,
        wind_kmh=5 + on(day, 7, "wind") ** 2,
        wind_from=COMPASS[on(day, 8, "bearing")],
        humidity=40 + 8 * sky + 20 * is_wet,
    )
