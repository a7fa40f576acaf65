"""Where SIP listens, and the trunk that it registers with."""

import os
import re
from ipaddress import IPv4Address
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, FilePath, SecretStr, ValidationInfo, field_validator

from telephony.addresses import Address, Networks

Transport = Literal["udp", "tcp", "tls"]
HOST_AND_PORT = r"(?P<host>\[[0-9a-fA-F:]+\]|[A-Za-z0-9_-]{1,63}(\.[A-Za-z0-9_-]{1,63})*)(:(?P<port>[0-9]{1,5}))?"


class SipSettings(BaseModel):
    """The `[sip]` table of the config."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True, coerce_numbers_to_str=True)

    listen: Address | None = None
    """HOST:PORT for UDP and TCP. TLS takes the next port. Without it, SIP is off."""
    allow: Networks | None = None
    """The peers that may call, in place of `serve.allow`."""
    public_address: IPv4Address | None = None
    """The address that the world sees, when a router forwards our ports unchanged."""
    rtp_ports: tuple[int, int] = (16384, 17383)
    """The first and last UDP port for audio."""
    registrar: str | None = None
    """The trunk's HOST or HOST:PORT. Without it we only take direct calls."""
    gateway: str | None = None
    """The HOST or HOST:PORT that outgoing calls go to, if not the registrar."""
    dial_prefix: str = Field(default="+", pattern=r"^\+?[0-9]{0,12}$")
    """What is dialled before a number's country code."""
    user: str = "wayline"
    auth_user: str | None = None
    """The name for digest authentication, where it is not `user`."""
    password: SecretStr = SecretStr("")
    transport: Transport = "udp"
    """How we reach the registrar. With "tls" nothing else is listened to."""
    certificate: FilePath | None = None
    """A PEM file with our certificate and its key, for TLS."""
    ca_file: FilePath | None = None
    """Who may sign the registrar's certificate, if not the system's authorities."""
    srtp: bool = False
    """Refuse calls whose audio is not encrypted."""

    @field_validator("registrar", "gateway")
    @classmethod
    def _check_registrar(cls, text: str | None) -> str | None:
        if text is None:
            return None
        text = text.strip().removeprefix("sip:")
        if not (found := re.fullmatch(HOST_AND_PORT, text)) or int(found["port"] or 0) > 65535:
            raise ValueError("give HOST or HOST:PORT, such as sip.example.com")
        return text

    @field_validator("user", "auth_user")
    @classmethod
    def _check_name(cls, text: str | None, info: ValidationInfo) -> str | None:
        signs = "_.+~*!-" if info.field_name == "user" else "@_.+~*!-"
        if text is not None and not re.fullmatch(rf"[A-Za-z0-9{signs}]+", text):
            raise ValueError(f"use only letters, digits and {signs}")
        return text

    @field_validator("password")
    @classmethod
    def _check_password(cls, secret: SecretStr) -> SecretStr:
        if re.search(r'["\\\x00-\x1f\x7f]', secret.get_secret_value()):
            raise ValueError("the SIP library cannot send one with a double quote, a backslash or a line break")
        return secret

    @field_validator("certificate", "ca_file", mode="before")
    @classmethod
    def _from_home(cls, path: object) -> object:
        return os.path.expanduser(path) if isinstance(path, str) else path  # noqa: PTH111 (Path's own may raise)

    @field_validator("certificate", "ca_file")
    @classmethod
    def _check_path(cls, path: Path | None) -> Path | None:
        if path and re.search(r"\s", str(path)):
            raise ValueError("the SIP library cannot read a path with a space in it")
        return path

    @field_validator("rtp_ports")
    @classmethod
    def _check_ports(cls, ports: tuple[int, int]) -> tuple[int, int]:
        if not 1024 <= ports[0] < ports[1] <= 65535:
            raise ValueError("give a first and a last port between 1024 and 65535")
        return ports
