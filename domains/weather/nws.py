"""The US National Weather Service: a point gives a grid square, which gives forecasts and the nearest stations."""

import time
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import TypeVar

from agent.runtime.outside import Outside, Reading
from domains.shared.cities import Place
from domains.weather.nws_replies import read_alerts, read_forecast, read_grid, read_observation, read_stations
from domains.weather.outlook import Forecast, Outlook, Span

T = TypeVar("T")

_COUNTRIES = ("US", "PR", "VI", "GU", "MP", "AS")
# The least time for which each is kept. The service's headers may ask for longer.
_GRID_S, _FORECAST_S, _OBSERVATION_S, _ALERTS_S = 86_400, 600, 300, 30
_OLDEST_OBSERVATION = timedelta(minutes=90)


class Nws:
    """Each reply starts the requests that waited for it, so a chain is finished after its caller has been answered."""

    def __init__(self, outside: Outside, url: str) -> None:
        self._outside, self._url = outside, url.rstrip("/")

    def covers(self, place: Place) -> bool:
        return place.country in _COUNTRIES

    def prepare(self, place: Place) -> None:
        if grid := self._grid(place).value:
            self._forecasts(grid)

    def outlook(self, place: Place, now: datetime, deadline: float) -> Outlook:
        alerts_path = f"/alerts/active?point={_point(place)}"
        self._read(alerts_path, read_alerts, _ALERTS_S)
        grid, observation = self._grid(place, deadline), None
        readings: list[Reading[Forecast]] = [Reading(trouble=grid.trouble)] * 2
        if grid.value:
            self._start_all(grid.value)
            readings = self._forecasts(grid.value, deadline)
            observation = self._observation(grid.value, now, deadline)
        alerts = self._read(alerts_path, read_alerts, _ALERTS_S, deadline)
        # Where one of the two forecasts is up to date, an old copy of the other would only contradict it.
        is_any_good = any(each.value and not each.trouble for each in readings)
        used = [Reading[Forecast]() if is_any_good and each.trouble else each for each in readings]
        half_days, hours = (each.value.spans if each.value else () for each in used)
        return Outlook(
            "nws",
            hours,
            half_days,
            observation,
            issued=min((each.value.issued for each in used if each.value), default=None),
            age_s=max(each.age_s for each in used),
            trouble=used[0].trouble,
            alerts=alerts.value,
            alerts_age_s=alerts.age_s if alerts.trouble else 0,
            has_alerts=True,
        )

    def _grid(self, place: Place, deadline: float = 0) -> Reading[str]:
        return self._read(f"/points/{_point(place)}", lambda body: self._start_all(read_grid(body)), _GRID_S, deadline)

    def _start_all(self, grid: str) -> str:
        self._forecasts(grid)
        self._start_observation(self._stations(grid).value or ())
        return grid

    def _forecasts(self, grid: str, deadline: float = 0) -> list[Reading[Forecast]]:
        return [self._read(f"{grid}/forecast{kind}", read_forecast, _FORECAST_S, deadline) for kind in ("", "/hourly")]

    def _stations(self, grid: str, deadline: float = 0) -> Reading[tuple[str, ...]]:
        path = f"{grid}/stations"
        return self._read(path, lambda body: self._start_observation(read_stations(body)), _GRID_S, deadline)

    def _start_observation(self, stations: tuple[str, ...]) -> tuple[str, ...]:
        if stations:
            self._latest(stations[0])
        return stations

    def _observation(self, grid: str, now: datetime, deadline: float) -> Span | None:
        latest = (self._latest(station, deadline) for station in self._stations(grid, deadline).value or ())
        return next((each for each in latest if each and abs(now - each.start) <= _OLDEST_OBSERVATION), None)

    def _latest(self, station: str, deadline: float = 0) -> Span | None:
        return self._read(f"/stations/{station}/observations/latest", read_observation, _OBSERVATION_S, deadline).value

    def _read(self, path: str, decode: Callable[[bytes], T], fresh_s: float, deadline: float = 0) -> Reading[T]:
        return self._outside.read(self._url + path, decode, fresh_s=fresh_s, wait_s=deadline - time.monotonic())


def _point(place: Place) -> str:
    """The service redirects a point with more than four decimals, or with trailing zeros."""
    return ",".join(f"{degrees:.4f}".rstrip("0").rstrip(".") for degrees in (place.lat, place.lon))
