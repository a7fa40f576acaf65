"""What is kept of a call, and for how long."""

from pydantic import BaseModel, ConfigDict, Field, SecretStr, field_validator


class PrivacySettings(BaseModel):
    """The `[privacy]` table of the config. What is marked `exclude` stays out of the logs."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    notice: bool = True
    """Tell callers that their words, or their voices, are kept."""
    keep_audio: bool = True
    mask_digits: int = Field(default=9, ge=0)
    """A run of this many digits from a caller is not logged. 0 logs them all."""
    keep_days: int | None = Field(default=None, ge=1, le=36500, exclude=True)
    """Without it, nothing is deleted."""
    key: SecretStr | None = Field(default=None, min_length=16, exclude=True)
    """For hashing callers' numbers. Without it, one is made and kept beside the default database."""
    country: str = Field(default="US", exclude=True)
    """How a number without a country code is read."""

    @field_validator("keep_days", "mask_digits", mode="before")
    @classmethod
    def _not_a_switch(cls, given: object) -> object:
        """`true` would be read as 1."""
        if isinstance(given, bool):
            raise ValueError("give a number")
        return given

    @field_validator("country")
    @classmethod
    def _known(cls, country: str) -> str:
        import phonenumbers

        if country.upper() not in phonenumbers.SUPPORTED_REGIONS:
            raise ValueError("give a country's two letters, such as US or GB")
        return country.upper()
