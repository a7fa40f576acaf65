"""How many calls are taken, from whom, and how the service is watched."""

from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from telephony.addresses import Address


def _network(text: object) -> IPv4Network | IPv6Network:
    try:
        return ip_network(str(text).strip(), strict=False)
    except ValueError:
        raise ValueError("give an IP address or a network, such as 192.0.2.7 or 192.0.2.0/24") from None


class ServeSettings(BaseModel):
    """The `[serve]` table of the config."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    most_calls: int = Field(default=30, ge=1)
    """On all lines together. Further callers are told that we are busy."""
    drain_s: float = Field(default=60.0, ge=0)
    """How long calls may go on after SIGTERM."""
    allow: tuple[Annotated[IPv4Network | IPv6Network, BeforeValidator(_network)], ...] | None = None
    """The peers that may call. Without it, any that can reach a line."""
    monitor: Address | None = None
    """Where health and metrics are served. Without it they are off."""

    def allows(self, host: str) -> bool:
        if self.allow is None:
            return True
        try:
            address = ip_address(host)
        except ValueError:
            return False
        return any((getattr(address, "ipv4_mapped", None) or address) in network for network in self.allow)
