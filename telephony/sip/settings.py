"""Where SIP listens, and the trunk that it registers with."""

from ipaddress import IPv4Address
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, FilePath, SecretStr, model_validator


class SipSettings(BaseModel):
    """The `[sip]` table of the config."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    listen: str | None = None
    """HOST:PORT for UDP and TCP. TLS takes the next port. Without it, SIP is off."""
    public_address: IPv4Address | None = None
    """The address that the world sees, when a router forwards our ports unchanged."""
    rtp_ports: tuple[int, int] = (16384, 16884)
    """The first and last UDP port for audio."""
    registrar: str | None = None
    """The trunk's HOST or HOST:PORT. Without it we only take direct calls."""
    user: str = Field(default="wayline", min_length=1)
    auth_user: str | None = None
    """The name for digest authentication, where it is not `user`."""
    password: SecretStr = SecretStr("")
    transport: Literal["udp", "tcp", "tls"] = "udp"
    """How we reach the registrar. With "tls" nothing else is listened to."""
    certificate: FilePath | None = None
    """A PEM file with our certificate and its key, for TLS."""
    ca_file: FilePath | None = None
    """Who may sign the registrar's certificate, if not the system's authorities."""
    srtp: bool = False
    """Refuse calls whose audio is not encrypted."""

    @model_validator(mode="after")
    def _check_ports(self) -> Self:
        first, last = self.rtp_ports
        if not 1024 <= first < last <= 65535:
            raise ValueError("rtp_ports must be a first and a last port between 1024 and 65535")
        return self
