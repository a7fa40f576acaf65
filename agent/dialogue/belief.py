"""What we think the caller wants: for each slot, a distribution over values and "none of these"."""

import heapq
from collections.abc import Mapping
from dataclasses import dataclass, field

Distribution = Mapping[str, float]

_JOINT_LENGTH = 5


@dataclass(frozen=True)
class Belief:
    slots: Mapping[str, Distribution] = field(default_factory=dict)
    """What a distribution lacks of 1 is "none of these"."""
    denied: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def ranked(self, slot: str) -> list[tuple[str, float]]:
        return sorted(self.slots.get(slot, {}).items(), key=lambda item: -item[1])

    def top(self, slot: str) -> tuple[str | None, float]:
        """The likeliest value other than "none of these"."""
        ranked = self.ranked(slot)
        return ranked[0] if ranked else (None, 0.0)

    def none_of_these(self, slot: str) -> float:
        return max(0.0, 1 - sum(self.slots.get(slot, {}).values()))

    def joint(self) -> list[tuple[dict[str, str], float]]:
        """The likeliest whole goals. A slot that is absent from one is "none of these"."""
        goals: list[tuple[dict[str, str], float]] = [({}, 1.0)]
        for slot in self.slots:
            options = [({slot: value}, p) for value, p in self.ranked(slot)] + [({}, self.none_of_these(slot))]
            extended = ((goal | choice, p * q) for goal, p in goals for choice, q in options if q > 1e-6)
            goals = heapq.nlargest(_JOINT_LENGTH, extended, key=lambda goal: goal[1])
        return goals

    def with_slot(self, slot: str, distribution: Distribution) -> "Belief":
        slots = {**self.slots, slot: distribution}
        return Belief({name: values for name, values in slots.items() if values}, self.denied)

    def without(self, *slots: str) -> "Belief":
        return Belief(
            {slot: values for slot, values in self.slots.items() if slot not in slots},
            {slot: values for slot, values in self.denied.items() if slot not in slots},
        )
