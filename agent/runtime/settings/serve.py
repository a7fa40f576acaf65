"""How many calls are taken, from whom, and how the service is watched."""

from pydantic import BaseModel, ConfigDict, Field

from telephony.addresses import Address, Networks, is_among


class ServeSettings(BaseModel):
    """The `[serve]` table of the config."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    most_calls: int = Field(default=40, ge=1)
    """On all lines together. Further callers are told that we are busy."""
    drain_s: float = Field(default=60.0, ge=0)
    """How long calls may go on after SIGTERM."""
    allow: Networks | None = None
    """The peers that may call, on every line that has no list of its own."""
    monitor: Address | None = None
    """Where health and metrics are served. Without it they are off."""
    fetch_feeds_every_s: float = Field(default=6 * 3600, ge=0)
    """How often a feed that was imported from a URL is fetched again. 0 is never."""

    def allows(self, host: str) -> bool:
        return self.allow is None or is_among(host, self.allow)
