"""What to do about a slot, given how sure the belief is."""

from enum import Enum
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, model_validator

from agent.discourse.belief import Belief
from agent.errors import mismatch_means

_SURELY_ONE = 0.2


class Standing(Enum):
    SURE = "accept"
    LIKELY = "confirm in passing"
    DOUBTFUL = "confirm outright"
    MISSING = "ask"


class Costs(BaseModel):
    """What each thing costs the caller, in ordinary turns. The policy takes the action that is cheapest on average."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    wrong: float = Field(default=10.0, gt=0)
    """Acting on a wrong value without having said it."""
    echo: float = Field(default=0.25, gt=0)
    """Hearing a value said back in passing."""
    undo: float = Field(default=5.0, gt=0)
    """Putting right a value that was said back wrongly."""
    confirm: float = Field(default=0.75, gt=0)
    """Answering "is that right?"."""
    ask: float = Field(default=3.0, gt=0)
    """Being asked again, which often fails as the first time did."""

    def cheapest(self, p: float, failed_tries: int = 0) -> Standing:
        """`p` is the probability that the value is right. Asking again looks worse with each try that has failed."""
        ask = self.ask * (1 + failed_tries / 2)
        expected = {
            Standing.SURE: (1 - p) * self.wrong,
            Standing.LIKELY: self.echo + (1 - p) * self.undo,
            Standing.DOUBTFUL: self.confirm + (1 - p) * self.ask,
        }
        best = min(expected, key=lambda action: round(expected[action], 9))
        return Standing.MISSING if p < 0.5 and p * ask < self.confirm else best


class Thresholds(BaseModel):
    """Fixed probabilities, for an operator who would rather set these than costs."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    accept: float = Field(default=0.95, gt=0, le=1)
    confirm_in_passing: float = Field(default=0.75, gt=0, le=1)
    confirm_outright: float = Field(default=0.25, gt=0, le=1)

    @model_validator(mode="after")
    def _descend(self) -> "Thresholds":
        if not self.accept >= self.confirm_in_passing >= self.confirm_outright:
            raise ValueError("accept, confirm_in_passing and confirm_outright must not rise in that order")
        return self

    def reached(self, p: float) -> Standing:
        steps = zip((self.accept, self.confirm_in_passing, self.confirm_outright), Standing, strict=False)
        return next((action for least, action in steps if p >= least), Standing.MISSING)


class DialogueSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    costs: Costs = Costs()
    thresholds: Thresholds | None = None
    """If given, these decide in place of the costs."""
    rival_share: float = Field(default=0.6, gt=0, le=1)
    """Values with at least this share of the best one's probability are offered as a choice."""
    unheard_fit: float = Field(default=0.1, ge=0, le=1)
    """How well the words that the recognizer left off its list are taken to fit, against the best on it."""
    top_hypothesis_only: bool = False
    """Use nothing but the head of the N-best list, to measure what the rest is worth."""
    second_hearing: bool = True
    """Recognize doubtful audio again, prompted with the names that it might hold."""
    most_failures: int = Field(default=4, ge=1)
    """Turns of silence or nonsense in a row before the call is ended."""
    most_attempts: int = Field(default=6, ge=1)
    """Questions about one slot, with no progress, before the call is ended."""
    emergency_number: Annotated[
        str, Field(pattern=r"^\d{2,15}$", coerce_numbers_to_str=True), mismatch_means("give 2 to 15 digits")
    ] = "911"
    """What a caller who reports an emergency is told to dial."""
    ask_rating: bool = False
    """Before goodbye, ask the caller to rate the call from 1 to 5."""


def standing(belief: Belief, slot: str, settings: DialogueSettings, failed_tries: int = 0) -> Standing:
    value, p = belief.top(slot)
    if value is None or value in belief.denied.get(slot, ()):
        return Standing.MISSING
    action = settings.thresholds.reached(p) if settings.thresholds else settings.costs.cheapest(p, failed_tries)
    # A name that several things share leaves each unlikely, though one of them is surely meant.
    return Standing.DOUBTFUL if action is Standing.MISSING and belief.none_of_these(slot) < _SURELY_ONE else action


def rivals(belief: Belief, slot: str, settings: DialogueSettings) -> list[str]:
    """The best value and those close behind it: three at most, since more cannot be held by ear."""
    ranked = [(value, p) for value, p in belief.ranked(slot) if value not in belief.denied.get(slot, ())]
    return [value for value, p in ranked[:3] if p >= settings.rival_share * ranked[0][1]]
