"""Where the web page is served, and under what name."""

import re
from typing import Self

from pydantic import BaseModel, ConfigDict, field_validator

from telephony.addresses import LOOPBACK, Address, join_address, split_address

DEFAULT_PORT = 8080


class WebSettings(BaseModel):
    """The `[web]` table of the config."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    listen: Address | None = None
    """Plain HTTP. Without it, the page and the API are off."""
    public_url: str | None = None
    """Where browsers reach us, if not on loopback. They give the microphone only to HTTPS, so it is a proxy's."""

    @field_validator("public_url")
    @classmethod
    def _as_an_origin(cls, url: str | None) -> str | None:
        if url is None:
            return None
        url = url.strip().rstrip("/").lower()
        if not re.fullmatch(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?", url):
            raise ValueError("give an address like https://bus.example.org, with no path")
        return url.removesuffix(":443" if url.startswith("https") else ":80")

    def turned_on(self, port: int | None) -> Self:
        host, usual_port = split_address(self.listen) if self.listen else (LOOPBACK, DEFAULT_PORT)
        return self.model_copy(update={"listen": join_address(host, usual_port if port is None else port)})
