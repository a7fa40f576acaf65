"""Telling a change of mind from a scrap of a misheard sentence, before the tracker weighs either."""

from collections.abc import Sequence

from agent.dialogue.confirmation import DialogueSettings, Standing, standing
from agent.discourse.acts import Act, mass, of_type
from agent.discourse.belief import NO_TRACE, Belief
from agent.discourse.state import Topic

_PLAINLY_SAID = 0.6
_SAID_IN_PROTEST = 0.3
_MEANT = 0.5
_INSISTED = 0.75
_TRIES_BEFORE_RELENTING = 3


def without_mishearings(topic: Topic, heard: Sequence[Act], settings: DialogueSettings) -> tuple[Act, ...]:
    """Drop faint rivals of a settled value, when the turn is about some other slot."""
    questioned = {act.slot for act in of_type(topic.asked, "request", "confirm", "choose")}
    if of_type(topic.asked, "confirm") and mass(heard, "negate") < _MEANT:
        # A misheard "yes" sounds like a name that we lack.
        heard = [act for act in heard if act.type != "unknown" or act.p >= _PLAINLY_SAID]
    best: dict[str, float] = {}
    for act in of_type(heard, "inform", "unknown"):
        best[act.slot] = max(act.p, best.get(act.slot, 0.0))
    misheard = {
        slot
        for slot, p in best.items()
        if p < _PLAINLY_SAID
        and slot not in questioned
        and (questioned or p < _SAID_IN_PROTEST or any(other > max(p, 1 - _PLAINLY_SAID) for other in best.values()))
        and standing(topic.belief, slot, settings) in (Standing.SURE, Standing.LIKELY)
        and not mass(heard, "deny", slot=slot)
    }
    return tuple(
        act
        for act in heard
        if act.slot not in misheard or act.type == "query" or act.value == topic.belief.top(act.slot)[0]
    )


def without_the_overruled(topic: Topic, heard: Sequence[Act]) -> Belief:
    """Forget the rivals of a value that is plainly put in their place. A tracker takes the goal to stand still."""
    belief, protests = topic.belief, mass(heard, "negate") >= _MEANT
    questioned = {act.slot for act in of_type(topic.asked, "request", "confirm", "choose")}
    best = {act.slot: act for act in sorted(of_type(heard, "inform"), key=lambda act: act.p)}
    for slot, act in best.items():
        held, traces = belief.top(slot)[0], belief.traces.get(slot, {})
        denied = belief.denied.get(slot, ())
        if act.value in denied and act.p >= _INSISTED and topic.attempts.get(slot, 0) >= _TRIES_BEFORE_RELENTING:
            # It was the "no" that we misheard, or aimed wrongly.
            belief = belief.tracked(slot, {}, tuple(value for value in denied if value != act.value), {})
        if held in (None, act.value) or act.value in denied:
            continue
        was_agreed = traces.get(held or "", NO_TRACE).affirmed >= _MEANT
        offered = [choice.value for choice in of_type(topic.asked, "choose") if choice.slot == slot]
        is_protest = act.value not in offered if offered else protests and slot not in questioned
        least = _SAID_IN_PROTEST if is_protest else _PLAINLY_SAID
        # What a "no" is aimed at stays, so that the tracker can record its denial.
        is_denied = protests and any(asked.slot == slot and asked.type != "request" for asked in topic.asked)
        if act.p >= least and not is_denied and (protests or not was_agreed):
            values = {value: p for value, p in belief.ranked(slot) if value == act.value}
            kept = {value: trace for value, trace in traces.items() if value in values}
            belief = belief.tracked(slot, values, denied, kept)
    return belief
