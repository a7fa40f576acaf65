"""What the learned tracker's networks see. No feature names a domain, a slot or a value."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

from agent.dialogue.tracking.evidence import Evidence
from agent.discourse.acts import Act
from agent.discourse.belief import NO_TRACE, Belief, Distribution
from agent.discourse.network import NONE_OF_THESE, Choice, Features, Option

_IMPOSSIBLE = 1e-9
# Sums over a call stop here, so that a long call looks like those that were fitted.
_MOST_SUM = 3.0


def hearing_choice(slot: str, scores: Distribution, asked: Sequence[Act], heard: Sequence[Act]) -> Choice:
    """Which of the values heard for a slot, if any, was meant? `scores` is in the source's order."""
    start = _options(scores)
    return Choice.among(start, _hearing_features(slot, start, asked, heard))


def history_choice(
    slot: str, by_rule: Distribution, belief: Belief, evidence: Evidence, asked: Sequence[Act], heard: Sequence[Act]
) -> Choice:
    """Which value, if any, is the goal? `belief` is from before the exchange, `by_rule` from after it."""
    start = _options(by_rule)
    return Choice.among(start, _history_features(slot, start, belief, evidence, asked, heard))


def _options(values: Distribution) -> dict[Option, float]:
    options: dict[Option, float] = {NONE_OF_THESE: 1 - sum(values.values())}
    options.update(values.items())
    return {option: p for option, p in options.items() if p > _IMPOSSIBLE}


def _hearing_features(
    slot: str, start: Mapping[Option, float], asked: Sequence[Act], heard: Sequence[Act]
) -> dict[Option, Features]:
    scores = {value: p for value, p in start.items() if value is not NONE_OF_THESE}
    total, best = sum(scores.values()), max(scores.values(), default=0.0)
    shared = _exchange_features(slot, asked, heard) | {
        "list_total": total,
        "list_best": best,
        "list_shortness": sum(p / max(1, len(value)) for value, p in scores.items()),
        "list_length": math.log1p(len(scores)) / 2,
        "list_entropy": -sum(p / total * math.log(p / total) for p in scores.values()),
    }
    places: dict[Option, int] = {value: place for place, value in enumerate(scores, 1)}
    return {
        option: {
            "is_none": option is NONE_OF_THESE,
            "score": p,
            "log_score": _log(p),
            "share_of_list": scores[option] / total if option in scores else 0.0,
            "is_best": option in scores and p == best,
            "is_first": places.get(option) == 1,
            "reciprocal_place": 1 / places.get(option, math.inf),
            # Noise is most often heard as something short.
            "shortness": 1 / len(option) if option else 0.0,
            "was_mentioned": any(act.slot == slot and act.value == option for act in asked),
            **shared,
        }
        for option, p in start.items()
    }


def _history_features(
    slot: str,
    start: Mapping[Option, float],
    belief: Belief,
    evidence: Evidence,
    asked: Sequence[Act],
    heard: Sequence[Act],
) -> dict[Option, Features]:
    before, traces = _options(belief.slots.get(slot, {})), belief.traces.get(slot, {})
    said_total, said_best = sum(evidence.said.values()), max(evidence.said.values(), default=0.0)
    shared = _exchange_features(slot, asked, heard) | {
        "said_total": said_total,
        "said_best": said_best,
        "said_unknown": evidence.unknown,
        "best_before": belief.top(slot)[1],
        "any_affirmed": min(1.0, max((trace.affirmed for trace in traces.values()), default=0.0)),
        "any_denied": min(1.0, sum(trace.denied for trace in traces.values())),
        "most_times": _count(max((trace.times for trace in traces.values()), default=0)),
    }
    mentions = {(act.type, act.value) for act in asked if act.slot == slot}
    rows: dict[Option, Features] = {}
    for option, p in start.items():
        value = option or ""
        trace, said, prior = traces.get(value, NO_TRACE), evidence.said.get(value, 0.0), before.get(option, 0.0)
        rows[option] = {
            "is_none": option is NONE_OF_THESE,
            "by_rule": p,
            "log_by_rule": _log(p),
            "before": prior,
            "log_before": _log(prior),
            "said": said,
            "log_said": _log(said),
            "said_again": math.sqrt(said * trace.best),
            "affirmed": evidence.affirmed.get(value, 0.0),
            "denied": evidence.denied.get(value, 0.0),
            "in_confirm": ("confirm", option) in mentions,
            "in_echo": ("echo", option) in mentions,
            "in_choice": ("choose", option) in mentions,
            "past_times": _count(trace.times),
            "past_heard": min(_MOST_SUM, trace.heard),
            "past_best": trace.best,
            "past_affirmed": min(1.0, trace.affirmed),
            "past_denied": min(_MOST_SUM, trace.denied),
            "past_unopposed": min(1.0, trace.unopposed),
            **shared,
        }
    return rows


def _exchange_features(slot: str, asked: Sequence[Act], heard: Sequence[Act]) -> dict[str, float]:
    here = {act.type for act in asked if act.slot == slot}
    totals: dict[str, float] = defaultdict(float)
    for act in heard:
        if act.type != "inform" or act.slot != slot:
            totals[act.type] += act.p
    return {
        "slot_requested": "request" in here,
        "slot_confirmed": "confirm" in here or "choose" in here,
        "slot_echoed": "echo" in here,
        "other_question": any(act.slot != slot and act.type != "echo" for act in asked),
        "yes": min(1.0, totals["affirm"]),
        "no": min(1.0, totals["negate"]),
        "other_slots": min(1.0, totals["inform"]),
        "other_acts": min(1.0, totals["query"] + totals["command"]),
    }


def _log(p: float) -> float:
    return math.log(p + 1e-3) / 4


def _count(times: int) -> float:
    return math.log1p(min(times, 8)) / 2


HEARING_FEATURES = tuple(_hearing_features("", {NONE_OF_THESE: 1.0}, (), ())[NONE_OF_THESE])
HISTORY_FEATURES = tuple(_history_features("", {NONE_OF_THESE: 1.0}, Belief(), Evidence(), (), ())[NONE_OF_THESE])
