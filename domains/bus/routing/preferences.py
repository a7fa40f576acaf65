"""What a rider asks of a journey, besides its ends and its time."""

from dataclasses import dataclass
from typing import Literal

Aim = Literal["balanced", "fastest", "shortest_ride", "fewest_changes", "least_walking"]

_SLOW_PACE = 1.6


@dataclass(frozen=True)
class Preferences:
    aim: Aim = "balanced"
    avoided: frozenset[int] = frozenset()
    """Routes."""
    via: frozenset[int] = frozenset()
    """Stops, one of which the journey must call at."""
    walks_slowly: bool = False
    wheelchair: bool = False
    bike: bool = False

    @property
    def pace(self) -> float:
        """How many times longer than usual a walk takes."""
        return _SLOW_PACE if self.walks_slowly else 1


USUAL = Preferences()
