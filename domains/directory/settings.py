"""The `[domains.directory]` table of the config."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, field_validator

from agent.turnlog.logged_settings import Logged


class DirectorySettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    region: Annotated[str, Logged()] = "US"
    """The country of numbers that are written without one, and of the callers."""
    put_through: bool = True
    """False to give numbers, and never transfer."""
    dial_extensions: bool = False
    """Our line is on the organisation's own exchange, so an extension can be dialled by itself."""
    dial_format: Literal["e164", "national"] = "e164"
    """+14125550142, or the digits that a phone in the region would dial."""
    mobiles: bool = False
    """Give out mobile numbers, and put calls through to them."""

    @field_validator("region")
    @classmethod
    def _is_a_country(cls, region: str) -> str:
        from phonenumbers import SUPPORTED_REGIONS

        if region.upper() not in SUPPORTED_REGIONS:
            raise ValueError("give a country's two-letter code, such as US or GB")
        return region.upper()
