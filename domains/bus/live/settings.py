"""Where the live data comes from: the table `[domains.bus]`."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from agent.turnlog.logged_settings import Logged, only_the_host

Kind = Literal["trip_updates", "vehicle_positions", "alerts", "trip_modifications"]
KINDS: tuple[Kind, ...] = ("trip_updates", "vehicle_positions", "alerts", "trip_modifications")
_Trimmed = Annotated[str, StringConstraints(strip_whitespace=True)]
_Address = Annotated[_Trimmed, Logged(only_the_host)]


class Addresses(BaseModel, extra="forbid", frozen=True):
    """URLs or files of GTFS-Realtime messages. One address may serve for several kinds."""

    trip_updates: _Address = ""
    vehicle_positions: _Address = ""
    alerts: _Address = ""
    trip_modifications: _Address = ""
    """Needed only if they are not among the trip updates."""
    headers: dict[str, _Trimmed] = {}

    @property
    def kinds(self) -> list[Kind]:
        return [kind for kind in KINDS if getattr(self, kind)]


class BusSettings(Addresses, frozen=True):
    """Its own addresses are for a database with one feed. With more, each has a table under `feeds`."""

    phone_is_elsewhere: bool = False
    """The feed's phone number does not ring this line, so it may be given to callers."""
    feeds: dict[str, Addresses] = {}
    refresh_s: float = Field(default=20, ge=1)
    stale_after_s: float = Field(default=180, gt=0)
    sample_live: bool = False
    """The sample's invented delays apply from the start of a call, and not only once the caller asks about them."""
