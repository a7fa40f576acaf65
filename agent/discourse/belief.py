"""What we think the caller wants: for each slot, a distribution over values and "none of these"."""

import heapq
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

Distribution = Mapping[str, float]
Goal = tuple[dict[str, str], float]
_Entry = TypeVar("_Entry")

_JOINT_LENGTH = 5


@dataclass(frozen=True)
class Trace:
    """What the call has shown so far about one value. All but `times` and `best` are sums of probabilities."""

    times: int = 0
    heard: float = 0.0
    best: float = 0.0
    affirmed: float = 0.0
    denied: float = 0.0
    unopposed: float = 0.0
    """Said back in passing, with no protest."""


NO_TRACE = Trace()


@dataclass(frozen=True)
class Belief:
    slots: Mapping[str, Distribution] = field(default_factory=dict)
    """What a distribution lacks of 1 is "none of these"."""
    denied: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    traces: Mapping[str, Mapping[str, Trace]] = field(default_factory=dict)
    """By slot and value, for trackers that look further back than the last belief."""
    goals: tuple[Goal, ...] = ()
    """A tracker's own joint list. Without one, slots count as independent."""

    def ranked(self, slot: str) -> list[tuple[str, float]]:
        return sorted(self.slots.get(slot, {}).items(), key=lambda item: -item[1])

    def top(self, slot: str) -> tuple[str | None, float]:
        """The likeliest value other than "none of these"."""
        ranked = self.ranked(slot)
        return ranked[0] if ranked else (None, 0.0)

    def none_of_these(self, slot: str) -> float:
        return max(0.0, 1 - sum(self.slots.get(slot, {}).values()))

    def joint(self, length: int = _JOINT_LENGTH) -> list[Goal]:
        """The likeliest whole goals. A slot that is absent from one is "none of these"."""
        if self.goals:
            return list(self.goals[:length])
        goals: list[Goal] = [({}, 1.0)]
        for slot in self.slots:
            options = [({slot: value}, p) for value, p in self.ranked(slot)] + [({}, self.none_of_these(slot))]
            extended = ((goal | choice, p * q) for goal, p in goals for choice, q in options if q > 1e-6)
            goals = heapq.nlargest(length, extended, key=lambda goal: goal[1])
        return goals

    def with_slot(self, slot: str, distribution: Distribution) -> "Belief":
        """Set a slot from outside the tracker: its history is as if this had been heard once."""
        traces = {value: Trace(times=1, heard=p, best=p) for value, p in distribution.items()}
        denied = tuple(value for value in self.denied.get(slot, ()) if distribution.get(value, 0.0) < 0.5)
        return self.tracked(slot, distribution, denied, traces)

    def tracked(
        self, slot: str, distribution: Distribution, denied: tuple[str, ...], traces: Mapping[str, Trace]
    ) -> "Belief":
        """Replace all that is known of one slot."""
        return Belief(
            _with(self.slots, slot, distribution), _with(self.denied, slot, denied), _with(self.traces, slot, traces)
        )

    def without(self, *slots: str) -> "Belief":
        belief = self
        for slot in slots:
            belief = belief.tracked(slot, {}, (), {})
        return belief


def _with(entries: Mapping[str, _Entry], slot: str, entry: _Entry) -> dict[str, _Entry]:
    return {name: each for name, each in {**entries, slot: entry}.items() if each}
