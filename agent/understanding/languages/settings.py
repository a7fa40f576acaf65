"""The operator's choice of languages."""

import re
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator
from pydantic_settings import NoDecode


def _listed(codes: object) -> object:
    return re.findall(r"[\w-]+", codes) if isinstance(codes, str) else codes


class LanguageSettings(BaseModel):
    """The `[languages]` table of the config."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    served: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_listed), Field(min_length=1)] = ("en",)
    """A call opens in the first."""
    fallback: Literal["transfer", "apologize", "none"] = "transfer"
    """For a caller in any other language. A line that cannot transfer apologizes."""
    opening_evidence: float = Field(default=1.0, gt=0)
    """The log-likelihood ratio that switches the language before anything has been understood, with 1 taken
    from each turn's."""
    later_evidence: float = Field(default=5.0, gt=0)

    @field_validator("served")
    @classmethod
    def _check_codes(cls, codes: tuple[str, ...]) -> tuple[str, ...]:
        from agent.understanding.languages.language import known_codes

        if unknown := [code for code in codes if code not in known_codes()]:
            raise ValueError(f"{unknown[0]!r} is not a language that Wayline speaks. It has {', '.join(known_codes())}")
        return tuple(dict.fromkeys(codes))
