"""MET Norway's Locationforecast 2.0: the whole world, by the hour for two days and then by six hours."""

import time
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any

from agent.runtime.outside import Outside, Reading
from domains.shared.cities import Place
from domains.weather.outlook import Falling, Forecast, Outlook, Sky, Span, compass_point, read_json

_FRESH_S = 600
_KMH_PER_M_S = 3.6
_SKIES: dict[str, Sky] = {
    "clearsky": "clear",
    "fair": "mostly_clear",
    "partlycloudy": "partly_cloudy",
    "cloudy": "cloudy",
    "fog": "fog",
}
_FALLING: tuple[Falling, ...] = ("sleet", "snow", "thunder", "rain")


class MetNorway:
    def __init__(self, outside: Outside, url: str) -> None:
        self._outside, self._url = outside, url.rstrip("/")

    def covers(self, place: Place) -> bool:
        return True

    def prepare(self, place: Place) -> None:
        self._read(place, 0)

    def outlook(self, place: Place, now: datetime, deadline: float) -> Outlook:
        reading = self._read(place, deadline - time.monotonic())
        issued, spans = reading.value or (None, ())
        return Outlook("met", spans, issued=issued, age_s=reading.age_s, trouble=reading.trouble)

    def _read(self, place: Place, wait_s: float) -> Reading[Forecast]:
        address = f"{self._url}/weatherapi/locationforecast/2.0/complete?lat={place.lat:.4f}&lon={place.lon:.4f}"
        return self._outside.read(address, read_forecast, fresh_s=_FRESH_S, wait_s=wait_s)


def read_forecast(body: bytes) -> Forecast:
    forecast = read_json(body)["properties"]
    spans = tuple(filter(None, (_span(*steps) for steps in pairwise(forecast["timeseries"]))))
    if not spans:
        raise ValueError("its forecast is empty")
    return Forecast(_moment(forecast["meta"]["updated_at"]), spans)


def _span(step: dict[str, Any], following: dict[str, Any]) -> Span | None:
    start, end, data = _moment(step["time"]), _moment(following["time"]), step["data"]
    is_hourly = end - start <= timedelta(hours=1)
    instant, ahead = data["instant"]["details"], data.get("next_1_hours" if is_hourly else "next_6_hours")
    if not ahead or "air_temperature" not in instant:
        return None
    details, symbol = ahead.get("details", {}), ahead.get("summary", {}).get("symbol_code", "").partition("_")[0]
    # The compact product has no extremes for a stretch, but its two ends are known.
    ends = [instant] if is_hourly else [instant, following["data"]["instant"]["details"]]
    celsius = [float(each["air_temperature"]) for each in ends if "air_temperature" in each]
    celsius += [float(details[name]) for name in ("air_temperature_min", "air_temperature_max") if name in details]
    chance, bearing = _number(details, "probability_of_precipitation"), _number(instant, "wind_from_direction")
    return Span(
        start,
        end,
        min(celsius),
        max(celsius),
        _SKIES.get(symbol),
        next((kind for kind in _FALLING if kind in symbol), None),
        chance=None if chance is None else round(chance),
        amount_mm=_number(details, "precipitation_amount"),
        wind_kmh=_number(instant, "wind_speed", _KMH_PER_M_S),
        wind_from=None if bearing is None else compass_point(bearing),
        humidity=_number(instant, "relative_humidity"),
        gust_kmh=_number(instant, "wind_speed_of_gust", _KMH_PER_M_S),
    )


def _number(details: dict[str, Any], name: str, scale: float = 1) -> float | None:
    return None if details.get(name) is None else float(details[name]) * scale


def _moment(text: str) -> datetime:
    return datetime.strptime(text, "%Y-%m-%dT%H:%M:%S%z")
