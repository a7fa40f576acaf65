"""Who may use the console, and how long a caller waits for an operator."""

from pydantic import BaseModel, ConfigDict, Field, SecretStr, field_validator

SHORTEST_PASSWORD = 12


class ConsoleSettings(BaseModel):
    """The `[console]` table of the config."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True, coerce_numbers_to_str=True)

    password: SecretStr | None = None
    """Without one, the console is off."""
    login_s: float = Field(default=12 * 3600, gt=0)
    wizard_wait_s: float = Field(default=30, gt=0, le=300)
    """A call that has been taken over goes back to Wayline once its caller has waited this long."""

    @field_validator("password")
    @classmethod
    def _long_enough(cls, password: SecretStr | None) -> SecretStr | None:
        if password is not None and len(password.get_secret_value().strip()) < SHORTEST_PASSWORD:
            raise ValueError(f"it needs at least {SHORTEST_PASSWORD} characters")
        return password
