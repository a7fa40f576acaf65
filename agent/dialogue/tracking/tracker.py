"""What every tracker does, and how the settings choose one."""

from collections.abc import Sequence
from typing import Literal, Protocol

from pydantic import BaseModel, ConfigDict, model_validator

from agent.discourse.acts import Act
from agent.discourse.belief import Belief
from agent.files import UserPath

OWN_SOURCE = "wayline"
"""A source is whatever scored the caller's acts. This one is our own gatherer."""


class Tracker(Protocol):
    @property
    def version(self) -> str:
        """Changes whenever the parameters do."""

    def update(self, belief: Belief, asked: Sequence[Act], heard: Sequence[Act]) -> Belief:
        """The belief after the system's acts and everything that the caller may have answered."""


class TrackerSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    kind: Literal["learned", "rules", "baseline"] = "learned"
    parameters: UserPath | None = None
    """A file from `wayline train tracker`, in place of the shipped one."""

    @model_validator(mode="after")
    def _parameters_are_used(self) -> "TrackerSettings":
        if self.parameters and self.kind != "learned":
            raise ValueError(f"only the learned tracker takes parameters, and kind is {self.kind!r}")
        return self


def load_tracker(settings: TrackerSettings, source: str = OWN_SOURCE) -> Tracker:
    from agent.dialogue.tracking.baseline import BaselineTracker
    from agent.dialogue.tracking.learned import LearnedTracker
    from agent.dialogue.tracking.parameters import SHIPPED, read_parameters
    from agent.dialogue.tracking.rules import RuleTracker

    if settings.kind == "learned":
        return LearnedTracker(read_parameters(settings.parameters or SHIPPED), source)
    return RuleTracker() if settings.kind == "rules" else BaselineTracker()
