"""Reading what api.weather.gov sends. Each reader raises if the reply is unusable."""

import re
from datetime import datetime
from typing import Any

from domains.weather.outlook import COMPASS, Alert, Falling, Forecast, Sky, Span, compass_point, read_json

_KMH_PER_MPH = 1.609344
_SEVERITIES = ("Extreme", "Severe", "Moderate", "Minor")
_MOST_STATIONS = 2
_FARTHEST_STATION_M = 40_000
# The first that matches counts.
_FALLING: dict[str, Falling] = {
    "thunder|t-storm": "thunder",
    "freezing (rain|drizzle)": "freezing_rain",
    "sleet|ice pellets|wintry mix|rain and snow|rain/snow": "sleet",
    "(?<!blowing )snow|flurries|blizzard": "snow",
    "rain|shower|drizzle": "rain",
}
_SKIES: dict[str, Sky] = {
    "mostly (sunny|clear)|few clouds": "mostly_clear",
    "partly": "partly_cloudy",
    "mostly cloudy": "mostly_cloudy",
    "cloud|overcast": "cloudy",
    "sunny|clear|fair": "clear",
    "fog|mist": "fog",
}


def read_grid(body: bytes) -> str:
    """The path of a point's grid square. It is built from plain names, so that no reply can send us elsewhere."""
    point = read_json(body)["properties"]
    return f"/gridpoints/{_name(point['gridId'])}/{int(point['gridX'])},{int(point['gridY'])}"


def read_stations(body: bytes) -> tuple[str, ...]:
    """The nearest come first. One that is far away says little of the place."""
    stations = [each["properties"] for each in read_json(body)["features"][:_MOST_STATIONS]]
    near = (each for each in stations if (_value(each, "distance") or 0) <= _FARTHEST_STATION_M)
    return tuple(_name(each["stationIdentifier"]) for each in near)


def read_forecast(body: bytes) -> Forecast:
    forecast = read_json(body)["properties"]
    spans = tuple(_period(each) for each in forecast["periods"] if each["temperature"] is not None)
    if not spans:
        raise ValueError("its forecast is empty")
    return Forecast(_moment(forecast["updateTime"]), spans)


def read_observation(body: bytes) -> Span | None:
    """Stations often report with no temperature."""
    seen = read_json(body)["properties"]
    moment, celsius, bearing = _moment(seen["timestamp"]), _value(seen, "temperature"), _value(seen, "windDirection")
    if celsius is None:
        return None
    chill = _value(seen, "windChill")
    return Span(
        moment,
        moment,
        celsius,
        celsius,
        *_conditions(seen.get("textDescription")),
        wind_kmh=_value(seen, "windSpeed"),
        wind_from=None if bearing is None else compass_point(bearing),
        humidity=_value(seen, "relativeHumidity"),
        gust_kmh=_value(seen, "windGust"),
        feels_c=_value(seen, "heatIndex") if chill is None else chill,
    )


def read_alerts(body: bytes) -> tuple[Alert, ...]:
    """The feed also carries tests, drills and cancellations."""
    bulletins = (each["properties"] for each in read_json(body)["features"])
    return tuple(
        Alert(
            str(each["event"]),
            _SEVERITIES.index(each["severity"]) if each["severity"] in _SEVERITIES else len(_SEVERITIES),
            _moment(each.get("onset") or each["effective"]),
            _moment(each.get("ends") or each["expires"]),
            is_open_ended=not each.get("ends"),
        )
        for each in bulletins
        if each["status"] == "Actual" and each["messageType"] != "Cancel"
    )


def _period(period: dict[str, Any]) -> Span:
    degrees = float(period["temperature"])
    celsius = (degrees - 32) / 1.8 if period["temperatureUnit"] == "F" else degrees
    wind, chance = period.get("windSpeed") or "", _value(period, "probabilityOfPrecipitation")
    speeds = [int(speed) * (_KMH_PER_MPH if "mph" in wind else 1) for speed in re.findall(r"\d+", wind)]
    # "NNW" is near enough to "NW".
    bearing = (period.get("windDirection") or "")[-2:]
    return Span(
        _moment(period["startTime"]),
        _moment(period["endTime"]),
        celsius,
        celsius,
        *_conditions(period.get("shortForecast")),
        chance=None if chance is None else round(chance),
        wind_kmh=max(speeds, default=None),
        wind_from=bearing if bearing in COMPASS else None,
        humidity=_value(period, "relativeHumidity"),
    )


def _conditions(text: str | None) -> tuple[Sky | None, Falling | None]:
    words = (text or "").lower()
    sky = next((sky for pattern, sky in _SKIES.items() if re.search(pattern, words)), None)
    return sky, next((kind for pattern, kind in _FALLING.items() if re.search(pattern, words)), None)


def _value(properties: dict[str, Any], name: str) -> float | None:
    measure = properties.get(name) or {}
    is_rejected = measure.get("qualityControl") == "X"
    return None if is_rejected or measure.get("value") is None else float(measure["value"])


def _moment(text: str) -> datetime:
    if (moment := datetime.fromisoformat(text)).tzinfo is None:
        raise ValueError(f"{text} has no time zone")
    return moment


def _name(text: str) -> str:
    if not (text.isascii() and text.isalnum()):
        raise ValueError(f"{text!r} names no office or station")
    return text
