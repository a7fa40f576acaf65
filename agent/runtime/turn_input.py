"""A turn as a program sends it: the lines that `wayline batch` reads."""

import re
from datetime import datetime
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from agent.errors import mismatch_means
from agent.speech.hypothesis import Hypothesis

LONGEST_TEXT = 1000
_LONGEST_LIST = 100
_ROUNDING = 0.01
_DIGITS_OF_A_UNIX_TIME = (10, 13)
Text = Annotated[str, Field(max_length=LONGEST_TEXT)]
BAD_KEYS = mismatch_means("give up to 64 of 0 to 9, *, # and A to D, with no spaces")


class Guess(BaseModel):
    text: Text
    p: float = Field(ge=0, le=1)


class TurnInput(BaseModel):
    """Keys other than these are ignored, so that a line can carry its own labels."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    session: Text
    now: datetime | None = None
    text: Text | None = None
    nbest: Annotated[list[Guess], Field(max_length=_LONGEST_LIST)] | None = None
    audio: Path | None = None
    keys: Annotated[str, Field(pattern=r"^[0-9A-D*#]{0,64}$"), BAD_KEYS] | None = None

    @field_validator("now", mode="before")
    @classmethod
    def _no_date_as_a_number(cls, now: object) -> object:
        """pydantic takes any number for a Unix time, so 20260302 would be a day in 1970."""
        if (number := re.fullmatch(r"(\d+)(\.\d*)?", str(now))) and len(number[1]) not in _DIGITS_OF_A_UNIX_TIME:
            raise ValueError("write it like 2026-03-02T08:00")
        return now

    @field_validator("now")
    @classmethod
    def _within_the_calendar(cls, now: datetime | None) -> datetime | None:
        if now and not 1900 <= now.year <= 9000:
            raise ValueError("the year must be from 1900 to 9000")
        return now

    @model_validator(mode="after")
    def _one_kind_of_input(self) -> "TurnInput":
        if sum(given is not None for given in (self.text, self.nbest, self.audio, self.keys)) != 1:
            raise ValueError("give exactly one of text, nbest, audio and keys")
        if sum(guess.p for guess in self.nbest or []) > 1 + _ROUNDING:
            raise ValueError("the p of nbest sum to more than 1")
        return self

    def hypotheses(self) -> list[Hypothesis] | None:
        """The list, likeliest first, with repeated texts merged."""
        if self.nbest is None:
            return None
        merged: dict[str, float] = {}
        for guess in self.nbest:
            merged[guess.text] = merged.get(guess.text, 0) + guess.p
        return sorted((Hypothesis(text, p) for text, p in merged.items()), key=lambda hypothesis: -hypothesis.p)
