"""Catching a mistyped goal before it is saved. It would count against the tracker in every score."""

from collections.abc import Callable
from difflib import get_close_matches

from agent.dialogue.screen import screen_of
from agent.discourse.acts import of_type
from agent.discourse.state import Topic
from agent.evaluation.labels import Goal
from agent.runtime.system import System
from agent.turnlog.reader import Session
from agent.understanding.context import Context

_LIKELY, _SPELLED_ALIKE = 0.5, 0.8


def typo_in(system: Callable[[], System], session: Session, goal: Goal) -> str | None:
    """The data is opened only for what the call itself never held. A name that is like none in it may be meant."""
    held = {
        (slot, str(each["value"]).casefold())
        for record in session.turns
        for slot, ranked in record.belief.items()
        for each in ranked
    }
    for slot, value in goal.items():
        if (slot, value.casefold()) in held:
            continue
        if problem := _unknown_slot(system(), session, slot) or _misspelling(system(), value):
            return problem
    return None


def _unknown_slot(system: System, session: Session, slot: str) -> str | None:
    declared = {name: screen_of(domain).slots for name, domain in system.domains.items()}
    slots = {name for each in (*declared.values(), *(record.belief for record in session.turns)) for name in each}
    if slot in slots:
        return None
    if near := get_close_matches(slot, slots, 1, _SPELLED_ALIKE):
        return f"there is no slot “{slot}”. Do you mean {near[0]}?"
    own = [declared.get(name) for name in dict.fromkeys(record.domain for record in session.turns) if name]
    if own and all(own):
        return f"there is no slot “{slot}”. This call's are {', '.join(name for each in own for name in each or ())}."
    return None


def _misspelling(system: System, value: str) -> str | None:
    if any(map(str.isdigit, value)):
        return None
    context = Context(system.clock(), Topic(), typed=True)
    acts = (act for domain in system.domains.values() for act in of_type(domain.parse(value, context).acts, "inform"))
    names = {act.value.casefold(): act.value for act in acts if act.p >= _LIKELY}
    near = get_close_matches(value.casefold(), names, 1, _SPELLED_ALIKE)
    if near and value.casefold() not in names:
        return f"the data has nothing called “{value}”. Do you mean {names[near[0]]}?"
    return None
