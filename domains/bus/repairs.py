"""When a route or a time goes wrong, asking for it alone: a short answer is heard better than the sentence again."""

from agent.dialogue.turn import Move
from agent.discourse.acts import Act, of_type
from domains.bus.frame import BusFrame
from domains.bus.slots import ENDS, SLOTS

_OPTIONAL = ("route", "time", "date")
_SPOKEN_OF = 0.2
_MOST_TRIES = 2
_SHORT_CHOICE = 3


def to_ask_again(frame: BusFrame) -> str | None:
    """One that was refused with nothing put in its place, or whose correction has changed nothing."""
    turn = frame.turn
    questions = {act.value for act in of_type(turn.heard, "query")} - {"ride", "next"}
    if frame.asks(*questions) or turn.said("deny") or frame.step or turn.said("affirm"):
        return None
    asked = of_type(turn.before.asked, "confirm", "choose") if turn.said("negate") else []
    refused = {act.slot for act in asked if turn.value(act.slot) is None}
    before = {"timing": "depart"} | {slot: turn.before.belief.top(slot)[0] for slot in turn.before.belief.slots}
    is_unmoved = all(turn.value(slot.name) in (None, before.get(slot.name)) for slot in SLOTS)
    for slot in _OPTIONAL:
        is_in_vain = is_unmoved and turn.before.memory.get("offered") and _was_corrected(frame, slot)
        if (slot in refused or is_in_vain) and turn.failed_tries(slot) <= _MOST_TRIES:
            return slot
    return None


def _was_corrected(frame: BusFrame, slot: str) -> bool:
    """Words that were typed, or heard for certain, mean what they say."""
    acts = [act for act in of_type(frame.turn.heard, "inform", "unknown") if act.slot == slot]
    if sum(act.p for act in acts) < _SPOKEN_OF or acts[0].p == 1:
        return False
    return frame.turn.said("negate") or (not frame.named & set(ENDS) and acts[0].value != frame.turn.value(slot))


def ask_again(frame: BusFrame) -> Move:
    slot = to_ask_again(frame)
    assert slot
    frame.turn.start_afresh(slot)
    frame.turn.request(slot, is_browsing=False)
    return Move.STOP


def lettered_routes(frame: BusFrame) -> list[str]:
    """A rider who has refused "any 61", and is heard to say 61 again, has a letter that keeps getting lost."""
    turn, routes = frame.turn, frame.timetable.routes
    said = next((act for act in of_type(turn.heard, "inform") if act.slot == "route"), None)
    if said is None or not _SPOKEN_OF <= said.p < 1 or said.value not in routes.families:
        return []
    denied = turn.belief.denied.get("route", ())
    is_protest = turn.said("negate") and turn.before.belief.top("route")[0] == said.value
    offered = [act.value for act in of_type(turn.before.asked, "choose") if act.slot == "route"]
    if not (is_protest or said.value in denied or (offered and said.value not in offered)):
        return []
    names = [name for name, ids in routes.ids.items() if ids < routes.ids[said.value] and name not in denied]
    places = [place for end in ENDS if (place := turn.value(end))]
    return [name for name in names if all(frame.timetable.serves(name, place) for place in places)] or names


def offer_the_letters(frame: BusFrame) -> Move:
    turn, names = frame.turn, lettered_routes(frame)[:_SHORT_CHOICE]
    turn.start_afresh("route")
    if len(names) == 1:
        turn.ask("confirm", [Act("confirm", "route", names[0])], goal={"route": names[0]})
    else:
        turn.ask("choose", [Act("choose", "route", name) for name in names], slot="route", options=names)
    return Move.STOP
