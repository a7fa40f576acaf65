"""The table `[domains.directions]`."""

from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field, model_validator

from agent.turnlog.logged_settings import Logged, only_the_host


class FeedSettings(BaseModel, extra="forbid", frozen=True):
    url: Annotated[str, Logged(only_the_host)] = Field(min_length=1)
    """Or the path of a file."""
    headers: dict[str, str] = {}

    @model_validator(mode="before")
    @classmethod
    def _from_address(cls, given: Any) -> Any:
        return {"url": given} if isinstance(given, str) else given


class DirectionsSettings(BaseModel, extra="forbid", frozen=True):
    units: Literal["imperial", "metric"] = "imperial"
    traffic: list[FeedSettings] = []
    """WZDx and Open511 feeds."""
    timezone: Annotated[ZoneInfo | None, Logged()] = None
    """Of the roads. Feeds give times in UTC, or in a local time that they do not name."""
    refresh_s: float = Field(default=120, ge=1)
    stale_after_s: float = Field(default=1800, gt=0)
    """Callers are told the age of reports that are older than this."""

    @model_validator(mode="after")
    def _has_a_zone(self) -> Self:
        if self.traffic and not self.timezone:
            raise ValueError('traffic needs the time zone of its roads, such as timezone = "America/Denver"')
        return self
