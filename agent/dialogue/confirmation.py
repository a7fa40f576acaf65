"""What to do about a slot, given how sure the belief is."""

from enum import Enum

from pydantic import BaseModel, ConfigDict, Field, model_validator

from agent.dialogue.belief import Belief


class DialogueSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    accept: float = Field(default=0.95, gt=0, le=1)
    """From here up, a value is used without comment."""
    confirm_in_passing: float = Field(default=0.75, gt=0, le=1)
    """From here up, it is used, and said back so that the caller can object."""
    confirm_outright: float = Field(default=0.2, gt=0, le=1)
    """From here up, the caller is asked whether it is right. Below, the slot is asked for again."""
    rival_share: float = Field(default=0.6, gt=0, le=1)
    """Values with at least this share of the best one's probability are offered as a choice."""
    unheard_fit: float = Field(default=0.1, ge=0, le=1)
    """How well the words that the recognizer left off its list are taken to fit, against the best on it."""
    most_failures: int = Field(default=4, ge=1)
    """Turns of silence or nonsense in a row before the call is ended."""
    most_attempts: int = Field(default=6, ge=1)
    """Questions about one slot, with no progress, before the call is ended."""

    @model_validator(mode="after")
    def _thresholds_descend(self) -> "DialogueSettings":
        if not self.accept >= self.confirm_in_passing >= self.confirm_outright:
            raise ValueError("accept, confirm_in_passing and confirm_outright must not rise in that order")
        return self


class Standing(Enum):
    MISSING = "ask"
    DOUBTFUL = "confirm outright"
    LIKELY = "confirm in passing"
    SURE = "accept"


def standing(belief: Belief, slot: str, settings: DialogueSettings) -> Standing:
    _, p = belief.top(slot)
    if p >= settings.accept:
        return Standing.SURE
    if p >= settings.confirm_in_passing:
        return Standing.LIKELY
    # A name that several things share leaves each unlikely, though one of them is surely meant.
    if p >= settings.confirm_outright or (p and belief.none_of_these(slot) < settings.confirm_outright):
        return Standing.DOUBTFUL
    return Standing.MISSING


def rivals(belief: Belief, slot: str, settings: DialogueSettings) -> list[str]:
    """The best value and those close behind it: three at most, since more cannot be held by ear."""
    ranked = belief.ranked(slot)
    return [value for value, p in ranked[:3] if p >= settings.rival_share * ranked[0][1]]
