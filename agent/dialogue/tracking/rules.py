"""The rule tracker, whose update is also the learned tracker's starting point."""

import math
from collections.abc import Sequence

from agent.dialogue.tracking.evidence import Evidence, evidence_by_slot
from agent.discourse.acts import Act
from agent.discourse.belief import Belief, Distribution

_MOST_VALUES = 8
_NEGLIGIBLE = 0.002
# Hearing a value that the caller has denied is more likely the same mistake again than a change of mind.
_DENIED_ODDS = 0.1
_SURELY_DENIED = 0.8
# Too little to be worth offering again.
_MOST_FOR_DENIED = 0.1


class RuleTracker:
    """New evidence takes over as much of the belief as it is probable, so repeats add up and corrections win."""

    version = "rules"

    def update(self, belief: Belief, asked: Sequence[Act], heard: Sequence[Act]) -> Belief:
        for slot, evidence in evidence_by_slot(belief, asked, heard).items():
            values, denied = revised(belief.slots.get(slot, {}), belief.denied.get(slot, ()), evidence)
            belief = belief.tracked(slot, tidied(values, denied), denied, {})
        return belief


def revised(before: Distribution, denied: tuple[str, ...], evidence: Evidence) -> tuple[Distribution, tuple[str, ...]]:
    """One slot's distribution and denied values after the evidence."""
    for value, p in evidence.denied.items():
        before = _lowered(before, value, p)
        if p > _SURELY_DENIED and value not in denied:
            denied = (*denied, value)
    support = evidence.support()
    weights = {value: p * (_DENIED_ODDS if value in denied else 1) for value, p in support.items()}
    silent = max(0.0, 1 - sum(support.values()) - evidence.unknown)
    total = sum(weights.values()) + evidence.unknown + silent
    after = {value: (silent * before.get(value, 0) + weights.get(value, 0)) / total for value in {**before, **weights}}
    return after, tuple(value for value in denied if weights.get(value, 0) / total < 0.5)


def tidied(values: Distribution, denied: Sequence[str]) -> Distribution:
    """Short, and rounded down so that it never sums past 1. What is cut goes to "none of these"."""
    capped = {value: min(p, _MOST_FOR_DENIED) if value in denied else p for value, p in values.items()}
    ranked = sorted(capped.items(), key=lambda item: -item[1])[:_MOST_VALUES]
    return {value: math.floor(p * 1e4 + 1e-6) / 1e4 for value, p in ranked if p >= _NEGLIGIBLE}


def _lowered(values: Distribution, denied: str, p_denied: float) -> Distribution:
    """The denied value's share goes to its rivals and to "none of these", in proportion."""
    lost = values.get(denied, 0.0) * p_denied
    others = 1 - values.get(denied, 0.0)
    # Rivals of a value that seemed certain were never seriously heard, so they gain little.
    gain = 1 + lost / max(others, 0.1)
    return {value: p - lost if value == denied else p * gain for value, p in values.items()}
