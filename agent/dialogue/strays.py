"""Keeping scraps of a misheard sentence from unsettling what is already agreed."""

from collections.abc import Sequence

from agent.dialogue.confirmation import DialogueSettings, Standing, standing
from agent.dialogue.state import Topic
from agent.understanding.acts import Act, mass, of_type

_PLAINLY_SAID = 0.6


def without_strays(topic: Topic, heard: Sequence[Act], settings: DialogueSettings) -> tuple[Act, ...]:
    """Drop faint rivals of a settled value, when the turn is about some other slot."""
    questioned = {act.slot for act in of_type(topic.asked, "request", "confirm", "choose")}
    best: dict[str, float] = {}
    for act in of_type(heard, "inform", "unknown"):
        best[act.slot] = max(act.p, best.get(act.slot, 0.0))
    strays = {
        slot
        for slot, p in best.items()
        if p < _PLAINLY_SAID
        and slot not in questioned
        and (questioned or any(other > max(p, 1 - _PLAINLY_SAID) for other in best.values()))
        and standing(topic.belief, slot, settings) in (Standing.SURE, Standing.LIKELY)
        and not mass(heard, "deny", slot=slot)
    }
    return tuple(
        act
        for act in heard
        if act.slot not in strays or act.type == "query" or act.value == topic.belief.top(act.slot)[0]
    )
