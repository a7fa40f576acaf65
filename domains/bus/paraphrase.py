"""A rider's acts, as the sentences that they might have said."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from agent.discourse.acts import Act, of_type
from agent.discourse.state import Message
from domains.bus.slots import ENDS

_PART_OF_A_TRIP = {"ride", "next"}


def paraphrase(acts: Sequence[Act], today: date) -> list[Message]:
    slots = {act.slot: act.value for act in of_type(acts, "inform")}
    timing = slots.pop("timing", "depart")
    goal = {slot: _described(slot, value, timing, today) for slot, value in slots.items()}
    queries = [act.value for act in of_type(acts, "query") if not act.slot]
    messages = [
        Message("bus.said_not", {"goal": {act.slot: _described(act.slot, act.value, timing, today)}})
        for act in of_type(acts, "deny")
        if act.slot != "timing"
    ]
    which = timing if timing in ("first", "last") else "next" if "next" in queries else ""
    is_a_trip = _PART_OF_A_TRIP.issuperset(queries) and bool(goal) and (bool(queries) or goal.keys() >= set(ENDS))
    if is_a_trip or which == timing:
        route = goal.pop("route", None)
        messages.append(Message("bus.said_trip", {"which": which, "route": route, "goal": goal}))
    elif goal:
        messages.append(Message("bus.heard", {"goal": goal}))
    if messages or len(queries) > 1:
        queries = [query for query in queries if query not in _PART_OF_A_TRIP]
    messages += [Message("bus.said_unknown", {"words": act.value}) for act in of_type(acts, "unknown")]
    return messages + [Message("bus.said_query", {"query": query}) for query in queries or [which] * (not messages)]


def _described(slot: str, value: str, timing: str, today: date) -> Any:
    if slot == "date":
        return {"date": value, "days": (date.fromisoformat(value) - today).days}
    return {"clock": value, "timing": timing} if slot == "time" else value
