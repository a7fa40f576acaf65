"""What a caller with a screen does besides talk: selects a thing to speak of, or taps an answer."""

import hashlib
from typing import Any

from pydantic import BaseModel, ConfigDict

from agent.discourse.acts import Act

POINTED = Act("query", "pointed", "row")
"""Marks a parse that is about the selected row. It is taken out before the tracker or a turn manager sees it."""


class Target(BaseModel):
    model_config = ConfigDict(frozen=True)

    domain: str
    label: str

    @property
    def id(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:12]


class Selection(Target):
    """What "here" or "this one" means. It has a place or a row."""

    place: str | None = None
    """A value for one of the domain's slots. The label is words that its parser reads as that value."""
    row: dict[str, Any] | None = None
    suggestions: tuple[str, ...] = ()
    """Things that may be said of it."""


class Tap(Target):
    """A whole turn, which needs no parsing."""

    acts: tuple[Act, ...]
