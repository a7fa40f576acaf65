"""What a provider knows of one place's weather, in metric units."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, NamedTuple, Protocol

from pydantic_core import from_json

from agent.runtime.outside import Trouble
from domains.shared.cities import Place

Sky = Literal["clear", "mostly_clear", "partly_cloudy", "mostly_cloudy", "cloudy", "fog"]
Falling = Literal["rain", "snow", "sleet", "freezing_rain", "thunder"]
COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


class Span(NamedTuple):
    """The weather over a stretch of time, or as it was observed at one moment."""

    start: datetime
    end: datetime
    low_c: float
    high_c: float
    sky: Sky | None = None
    falling: Falling | None = None
    chance: int | None = None
    """Of anything falling, in percent."""
    amount_mm: float | None = None
    wind_kmh: float | None = None
    wind_from: str | None = None
    humidity: float | None = None
    gust_kmh: float | None = None
    feels_c: float | None = None


class Forecast(NamedTuple):
    issued: datetime
    spans: tuple[Span, ...]


class Alert(NamedTuple):
    event: str
    rank: int
    """0 is the most severe."""
    start: datetime
    end: datetime
    is_open_ended: bool = False
    """`end` is only when the bulletin is due to be renewed."""


@dataclass(frozen=True)
class Outlook:
    source: str
    hours: Sequence[Span] = ()
    half_days: Sequence[Span] = ()
    """A forecaster's own days and nights, with their highs and lows."""
    observation: Span | None = None
    issued: datetime | None = None
    age_s: float = 0
    trouble: Trouble | None = None
    alerts: Sequence[Alert] | None = None
    """None if they are not known, which is not to say that there are none."""
    alerts_age_s: float = 0
    """0 unless they are overdue."""
    has_alerts: bool = False
    """The source issues them."""

    def reaches(self, moment: datetime) -> bool:
        return any(spans[-1].end > moment for spans in (self.hours, self.half_days) if spans)


class Provider(Protocol):
    def covers(self, place: Place) -> bool: ...

    def outlook(self, place: Place, now: datetime, deadline: float) -> Outlook:
        """What has come by `deadline`, on the monotonic clock. The rest is fetched in the background."""

    def prepare(self, place: Place) -> None:
        """Start fetching a forecast that is soon to be asked for."""


def read_json(body: bytes) -> Any:
    """Python would also read NaN and Infinity, which are no temperature."""
    return from_json(body, allow_inf_nan=False)


def compass_point(degrees: float) -> str:
    return COMPASS[round(degrees / 45) % 8]
