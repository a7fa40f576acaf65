"""Reading a draft back, and storing it on a clear yes."""

from dataclasses import replace

from agent.dialogue.turn import Move
from agent.discourse.acts import Act, mass, of_type
from agent.discourse.state import Message
from db import itineraries
from db.itineraries import Itinerary, total_cents
from domains.flights.booking import pricing, references
from domains.flights.booking.frame import BookingFrame
from domains.flights.booking.wording import rows, say_legs
from domains.flights.finder import dollars

_CLEAR_YES = 0.9
# This much of a no, a hedge or a correction on the N-best list spoils a yes.
_OBJECTION = 0.08
_SAID_ON_THE_WAY = ("flights.taken", "flights.outline", "flights.after_landing")
_IN_PASSING = ("it", "those", "garbled")


def says_only(frame: BookingFrame, *wishes: str) -> bool:
    """Yes, no or one of these wishes, and nothing that corrects or asks."""
    return sum(act.p for act in _other_acts(frame, (*wishes, "hedge", "decline"))) < 0.5


def _other_acts(frame: BookingFrame, wishes: tuple[str, ...]) -> list[Act]:
    acts = of_type(frame.turn.heard, "inform", "deny", "unknown", "query")
    harmless = {("subject", "flights"), *(("booking", wish) for wish in wishes), *(("", each) for each in _IN_PASSING)}
    return [act for act in acts if (act.slot, act.value) not in harmless]


def says_no(frame: BookingFrame) -> bool:
    no = mass(frame.turn.heard, "negate") + mass(frame.turn.heard, "query", slot="booking", value="decline")
    return no >= 0.5


def is_clear_yes(frame: BookingFrame, wish: str, *harmless: str) -> bool:
    """Saying the wish again, as in "book it", is a yes too. After another domain's turn, nothing is."""
    heard = frame.turn.heard
    yes = max(mass(heard, "affirm"), mass(heard, "query", slot="booking", value=wish))
    against = mass(heard, "negate") + sum(act.p for act in _other_acts(frame, (wish, *harmless)))
    return yes >= _CLEAR_YES and against < _OBJECTION and not frame.turn.is_resumed


def accepts_the_draft(frame: BookingFrame) -> bool:
    """ "Yes, change it" accepts a change, but objects to a new trip."""
    return is_clear_yes(frame, "book", *(["change"] if frame.draft.replaces else []))


def read_back(frame: BookingFrame) -> Move:
    """After a correction, only the legs that changed are read again."""
    turn, draft = frame.turn, frame.draft
    turn.messages = [message for message in turn.messages if message.key not in _SAID_ON_THE_WAY]
    pricing.price_every_leg(frame)
    legs, held = draft.flights, draft.replaces
    if held and (tuple(legs), draft.passengers) == (held.legs, held.passengers):
        return ask_what_to_change(frame)
    is_fresh = turn.is_resumed or frame.wants("resume", "look_up") or len(draft.read_back) != len(legs)
    say_legs(frame, legs, known=() if is_fresh else draft.read_back)
    pricing.say_price(frame, legs, draft.passengers)
    if frame.booking.has_heard_fares and pricing.has_lost_a_lower_fare(frame):
        turn.say("lower_fares_barred")
    was = total_cents(held.legs, held.passengers) if held else None
    if was is not None and (total := total_cents(legs, draft.passengers)) is not None:
        turn.say("price_change", dollars=dollars(abs(total - was)), is_more=total > was)
    draft.offer, draft.read_back, frame.booking.has_heard_fares = turn.identity, legs, False
    turn.answer = rows(legs, draft.passengers) if turn.answer is None else turn.answer
    frame.turn_to(draft.at)
    return ask_to_hold(frame)


def ask_to_hold(frame: BookingFrame, level: int = 0) -> Move:
    frame.turn.ask("offer_change" if frame.draft.replaces else "offer_hold", [Act("offer", value="hold")], level=level)
    return Move.STOP


def ask_what_to_change(frame: BookingFrame) -> Move:
    frame.turn.request("correction")
    return Move.STOP


def hold(frame: BookingFrame) -> Move:
    draft = frame.draft
    if draft.replaces:
        return _change(frame, draft.replaces)
    series = references.references_for(draft.offer)
    stored = itineraries.hold(frame.engine, draft.offer, series, draft.flights, draft.passengers, frame.now_in_utc)
    return report(frame, stored, "held")


def _change(frame: BookingFrame, seen: Itinerary) -> Move:
    draft = frame.draft
    if itineraries.change(frame.engine, seen, draft.flights, draft.passengers):
        return report(frame, replace(seen, legs=tuple(draft.flights), passengers=draft.passengers), "changed")
    frame.booking.draft = frame.booking.held = None
    frame.turn.say("changed_meanwhile")
    return frame.close()


def report(frame: BookingFrame, stored: Itinerary, outcome: str) -> Move:
    """Say what was stored, and tell the engine that it cannot be taken back."""
    turn, booking, reference = frame.turn, frame.booking, references.spoken(stored.reference)
    booking.draft, booking.held, booking.is_about_held = None, stored, True
    turn.say(outcome, reference=reference)
    turn.done = Message("flights.still_stands", {"reference": reference, "outcome": outcome})
    turn.answer = rows(stored.legs, stored.passengers, stored)
    if not stored.is_cancelled:
        frame.focus_on(stored)
    return frame.close()


def abandon(frame: BookingFrame) -> Move:
    frame.turn.say("abandoned", is_change=bool(frame.draft.replaces))
    frame.booking.is_about_held, frame.booking.draft = bool(frame.draft.replaces), None
    return frame.close()
