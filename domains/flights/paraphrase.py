"""What a caller was taken to mean about flights, as they might have put it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from agent.discourse.acts import Act, of_type
from agent.discourse.state import Message
from domains.flights.booking import references
from domains.flights.frame import RETURN_SLOTS
from domains.flights.meaning import Goal
from domains.flights.wording import Wording

_SAID_APART = ("subject", "rank", "place", "transport")


def paraphrase(acts: Sequence[Act], wording: Wording) -> list[Message]:
    """A wish to book comes first, then the question, the legs that follow, and what is left."""
    queries = of_type(acts, "query")
    goal = {act.slot: act.value for act in of_type(acts, "inform")}
    denied = {act.slot: act.value for act in of_type(acts, "deny")}
    wishes = [act for act in queries if act.slot == "booking"]
    asides = [act for act in queries if act.slot in ("", "leg", "part", "pick")]
    if back := {slot.removeprefix("return_"): goal.pop(slot) for slot in RETURN_SLOTS if slot in goal}:
        asides = [act for act in asides if act.value != "back"]
    if wishes and goal.get("subject") == "flights":
        del goal["subject"]
    said = [_aside(act) for act in wishes]
    said += [_said("denied", goal=_constraints(denied, wording))] if denied else []
    said += [_question(goal, any(act.value == "count" for act in asides), wording)] if goal else []
    said += [_said("unknown", words=act.value) for act in of_type(acts, "unknown") if act.value]
    said += [_said("leg", is_return=True, goal=_constraints(back, wording))] if back else []
    said += _later_legs(queries, wording)
    said += [_said("reference", reference=references.spoken(act.value)) for act in queries if act.slot == "reference"]
    return said + [_aside(act) for act in asides]


def _said(key: str, **values: Any) -> Message:
    return Message(f"flights.said_{key}", values)


def _aside(act: Act) -> Message:
    return _said("aside", aside=f"{act.slot} {act.value}".strip())


def _question(goal: Goal, counts: bool, wording: Wording) -> Message:
    place = wording.slot("place", goal["place"])["options"][0] if "place" in goal else ""
    constraints = _constraints({slot: value for slot, value in goal.items() if slot not in _SAID_APART}, wording)
    transport = goal["transport"].split("|") if "transport" in goal else []
    asked = {"subject": goal.get("subject"), "rank": goal.get("rank"), "counts": counts}
    return _said("question", **asked, place=place, transport=transport, goal=constraints)


def _constraints(goal: Goal, wording: Wording) -> list[dict[str, Any]]:
    """Those that a reply says back, and then those that it leaves out, such as "any airline"."""
    usual = wording.goal(goal)
    return usual + [wording.slot(slot, goal[slot]) for slot in goal if all(each["slot"] != slot for each in usual)]


def _later_legs(queries: Sequence[Act], wording: Wording) -> list[Message]:
    legs: dict[str, dict[str, str]] = defaultdict(dict)
    for act in queries:
        leg, _, slot = act.slot.partition(".")
        if slot and slot != "day" and not slot.startswith("unknown"):
            legs[leg].setdefault(slot, act.value)
    return [_said("leg", is_return=leg == "back", goal=_constraints(legs[leg], wording)) for leg in sorted(legs)]
