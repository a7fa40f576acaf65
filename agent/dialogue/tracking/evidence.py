"""Sorting one exchange's acts into what they say about each slot."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from agent.discourse.acts import Act, mass, of_type
from agent.discourse.belief import Belief

_MEANT = 0.5
_NAMED = 0.3


@dataclass
class Evidence:
    """Probabilities, by value, of what the caller did about one slot."""

    said: dict[str, float] = field(default_factory=dict)
    affirmed: dict[str, float] = field(default_factory=dict)
    denied: dict[str, float] = field(default_factory=dict)
    unknown: float = 0.0
    """Named something that the database lacks."""

    def support(self) -> dict[str, float]:
        return {value: self.said.get(value, 0.0) + self.affirmed.get(value, 0.0) for value in self.said | self.affirmed}


def evidence_by_slot(belief: Belief, asked: Sequence[Act], heard: Sequence[Act]) -> dict[str, Evidence]:
    """An entry for each slot that either side spoke of."""
    slots: dict[str, Evidence] = defaultdict(Evidence)
    for act in of_type(heard, "inform"):
        said = slots[act.slot].said
        said[act.value] = said.get(act.value, 0.0) + act.p
    for act in of_type(heard, "unknown"):
        slots[act.slot].unknown += act.p
    for evidence in slots.values():
        if (total := sum(evidence.said.values()) + evidence.unknown) > 1:
            evidence.said = {value: p / total for value, p in evidence.said.items()}
            evidence.unknown /= total
    for act in of_type(asked, "confirm", "echo", "choose"):
        evidence = slots[act.slot]
        unclaimed = 1 - sum(evidence.support().values()) - evidence.unknown
        if act.type == "confirm" and (yes := min(1.0, mass(heard, "affirm")) * unclaimed) > 0:
            evidence.affirmed[act.value] = yes
    for act in _denials(belief, asked, heard):
        evidence = slots[act.slot]
        # "No, Oakland", when Oakland is what was asked, denies nothing.
        if evidence.support().get(act.value, 0.0) < _MEANT:
            evidence.denied[act.value] = min(1.0, max(act.p, evidence.denied.get(act.value, 0.0)))
    return dict(slots)


def _denials(belief: Belief, asked: Sequence[Act], heard: Sequence[Act]) -> list[Act]:
    """The values that the caller denied by name, and those that a "no" was aimed at."""
    named = of_type(heard, "deny")
    no = mass(heard, "negate")
    if not no:
        return named
    if choices := of_type(asked, "choose"):
        return named + [Act("deny", act.slot, act.value, no) for act in choices]
    outright = of_type(asked, "confirm")
    if len(outright) == 1:
        return [*named, Act("deny", outright[0].slot, outright[0].value, no)]
    questioned = outright or of_type(asked, "echo")
    corrected = {act.slot for act in heard if act.slot and mass(heard, act.type, slot=act.slot) > _NAMED}
    if corrected:
        return named + [Act("deny", act.slot, act.value, no) for act in questioned if act.slot in corrected]
    if not outright and of_type(asked, "offer"):
        return named
    # One "no" to several values says only that they are not all right: the doubtful ones lose most.
    right = [min(0.98, belief.slots.get(act.slot, {}).get(act.value, 0.0)) for act in questioned]
    wrong = [(1 - p) / (1 - math.prod(right)) for p in right]
    return named + [
        Act("deny", act.slot, act.value, no * max(0.0, 1 - (1 - share) / p))
        for act, p, share in zip(questioned, right, wrong, strict=True)
        if p
    ]
