"""Where the AudioSocket and Twilio lines listen."""

import re
from typing import Self

from pydantic import BaseModel, ConfigDict, SecretStr, field_validator, model_validator

from telephony.addresses import Address, Networks


class AudioSocketSettings(BaseModel):
    """The `[audiosocket]` table of the config."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    listen: Address | None = None
    """Without it, the line is off."""
    allow: Networks | None = None
    """The peers that may call, in place of `serve.allow`."""
    transfers: bool = False
    """The dialplan asks, after each call, whether to put the caller through to a person."""


class TwilioSettings(BaseModel):
    """The `[twilio]` table of the config."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    listen: Address | None = None
    """Plain HTTP, for a proxy that holds the certificate. Without it, the line is off."""
    public_url: str = ""
    """Where Twilio reaches that proxy."""
    auth_token: SecretStr = SecretStr("")
    shared_key: SecretStr = SecretStr("")
    """The secret of the shared key, where a webhook rule has Twilio sign with one."""

    @field_validator("public_url")
    @classmethod
    def _check_url(cls, url: str) -> str:
        if not re.fullmatch(r"https://[\w.-]+(:[1-5]?\d{1,4})?(/[\w./~%-]*)?", url.strip(), re.ASCII):
            raise ValueError("give an address like https://bus.example.org, with no query or password")
        return url.strip().rstrip("/").removesuffix("/twilio/voice")

    @model_validator(mode="after")
    def _check_whole(self) -> Self:
        has_secret = any(secret.get_secret_value().strip() for secret in (self.auth_token, self.shared_key))
        if self.listen and not (self.public_url and has_secret):
            raise ValueError("it needs public_url, and auth_token or the variable WAYLINE_TWILIO__AUTH_TOKEN")
        return self
