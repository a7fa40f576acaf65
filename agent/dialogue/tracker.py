"""Updating the belief from what was asked and everything that may have been said."""

import math
from collections import defaultdict
from collections.abc import Sequence

from agent.dialogue.belief import Belief, Distribution
from agent.understanding.acts import Act, mass, of_type

_NONE_OF_THESE = ""
_MOST_VALUES = 8
_NEGLIGIBLE = 0.002
# Hearing a value that the caller has denied is more likely the same mistake again than a change of mind.
_DENIED_ODDS = 0.1
_SURELY_DENIED = 0.8


class RuleTracker:
    """New evidence takes over as much of the belief as it is probable, so repeats add up and corrections win."""

    def update(self, belief: Belief, asked: Sequence[Act], heard: Sequence[Act]) -> Belief:
        informed: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for act in of_type(heard, "inform"):
            informed[act.slot][act.value] += act.p
        for act in of_type(heard, "unknown"):
            informed[act.slot][_NONE_OF_THESE] += act.p
        for act in of_type(asked, "confirm"):
            if (yes := mass(heard, "affirm") * (1 - sum(informed.get(act.slot, {}).values()))) > 0:
                informed[act.slot][act.value] += yes
        denied = {slot: list(values) for slot, values in belief.denied.items()}
        for denial in denials(belief, asked, heard):
            if denial.value not in informed.get(denial.slot, {}) or informed[denial.slot][denial.value] < 0.5:
                belief = belief.with_slot(denial.slot, _lowered(belief.slots.get(denial.slot, {}), denial))
                if denial.p > _SURELY_DENIED:
                    denied.setdefault(denial.slot, []).append(denial.value)
        for slot, said in informed.items():
            evidence = _discounted(said, denied.get(slot, []))
            belief = belief.with_slot(slot, _merged(belief.slots.get(slot, {}), evidence))
            denied[slot] = [value for value in denied.get(slot, []) if evidence.get(value, 0) < 0.5]
        return Belief(belief.slots, {slot: tuple(dict.fromkeys(values)) for slot, values in denied.items() if values})


def denials(belief: Belief, asked: Sequence[Act], heard: Sequence[Act]) -> list[Act]:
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
    corrected = {act.slot for act in heard if act.slot and mass(heard, act.type, slot=act.slot) > 0.3}
    if corrected:
        return named + [Act("deny", act.slot, act.value, no) for act in questioned if act.slot in corrected]
    # One "no" to several values says only that they are not all right: the doubtful ones lose most.
    right = [min(0.98, belief.slots.get(act.slot, {}).get(act.value, 0.0)) for act in questioned]
    wrong = [(1 - p) / (1 - math.prod(right)) for p in right]
    return named + [
        Act("deny", act.slot, act.value, no * max(0.0, 1 - (1 - share) / p))
        for act, p, share in zip(questioned, right, wrong, strict=True)
        if p
    ]


def _lowered(values: Distribution, denial: Act) -> Distribution:
    """The denied value's share goes to its rivals and to "none of these", in proportion."""
    lost = values.get(denial.value, 0.0) * denial.p
    others = 1 - values.get(denial.value, 0.0)
    # Rivals of a value that seemed certain were never seriously heard, so they gain little.
    gain = 1 + lost / max(others, 0.1)
    return _pruned({value: p - lost if value == denial.value else p * gain for value, p in values.items()})


def _discounted(said: Distribution, denied: Sequence[str]) -> Distribution:
    weighted = {value: p * (_DENIED_ODDS if value in denied else 1) for value, p in said.items()}
    total = sum(weighted.values()) + max(0.0, 1 - sum(said.values()))
    return {value: p / total for value, p in weighted.items()}


def _merged(before: Distribution, evidence: Distribution) -> Distribution:
    kept = max(0.0, 1 - sum(evidence.values()))
    values = [value for value in {**before, **evidence} if value != _NONE_OF_THESE]
    return _pruned({value: kept * before.get(value, 0) + evidence.get(value, 0) for value in values})


def _pruned(values: Distribution) -> Distribution:
    ranked = sorted(values.items(), key=lambda item: -item[1])[:_MOST_VALUES]
    return {value: math.floor(p * 1e4 + 1e-6) / 1e4 for value, p in ranked if p >= _NEGLIGIBLE}
