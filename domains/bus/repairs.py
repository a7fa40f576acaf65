"""When a route or a time goes wrong, asking for it alone: a short answer is heard better than the sentence again."""

from agent.dialogue.turn import Move
from agent.understanding.acts import mass, of_type
from domains.bus.frame import SLOTS, BusFrame

_OPTIONAL = ("route", "time", "date")
_SPOKEN_OF = 0.2
_MOST_TRIES = 2


def to_ask_again(frame: BusFrame) -> str | None:
    """One that was refused with nothing put in its place, or whose correction has changed nothing."""
    turn = frame.turn
    if frame.asks("any_route", "unsure") or not turn.said("negate"):
        return None
    refused = {act.slot for act in of_type(turn.before.asked, "confirm", "choose") if turn.value(act.slot) is None}
    was_answered = frame.memory.offered and all(turn.value(s) in (None, turn.before.belief.top(s)[0]) for s in SLOTS)
    for slot in _OPTIONAL:
        is_in_vain = was_answered and _was_spoken_of(frame, slot) and not frame.step
        if (slot in refused or is_in_vain) and turn.failed_tries(slot) <= _MOST_TRIES:
            return slot
    return None


def _was_spoken_of(frame: BusFrame, slot: str) -> bool:
    """Words that were typed, or heard for certain, mean what they say."""
    acts = [act for act in of_type(frame.turn.heard, "inform", "unknown") if act.slot == slot]
    return sum(act.p for act in acts) >= _SPOKEN_OF and mass(acts, "inform", value=frame.turn.value(slot) or "") < 1


def ask_again(frame: BusFrame) -> Move:
    slot = to_ask_again(frame)
    assert slot
    frame.turn.forget(slot)
    frame.turn.request(slot, is_browsing=False)
    return Move.STOP
