"""Itineraries that are already held: finding one by its reference, and telling, changing or cancelling it."""

from dataclasses import replace

from agent.dialogue.turn import Move
from agent.discourse.acts import Act, of_type
from db import itineraries
from db.itineraries import Itinerary, Leg
from db.schema.itineraries import CANCELLED
from domains.flights.booking import confirming, pricing, references
from domains.flights.booking.draft import Draft, Plan
from domains.flights.booking.frame import BookingFrame
from domains.flights.booking.wording import is_home, rows, say_legs
from domains.flights.memory import Memory
from domains.flights.trips import flight_name

ERRANDS = ("cancel", "change", "drop", "look_up")
_MOST_FAILURES = 3
_PREMIUM_CABINS = ({"first"}, {"business"})


def errand(frame: BookingFrame) -> str | None:
    """To cancel one leg is to change the itinerary."""
    wish = next((wish for wish in ERRANDS if frame.wants(wish)), None)
    return "change" if wish == "drop" or (wish == "cancel" and frame.heard("leg")) else wish


def _note_the_errand(frame: BookingFrame) -> None:
    """ "My reference is ..." does not replace a wish to change or cancel that is waiting for it."""
    said = errand(frame)
    frame.booking.errand = said if said not in (None, "look_up") else frame.booking.errand or "look_up"


def turn_to_it(frame: BookingFrame) -> Move:
    """Read it afresh, since another call may have changed it."""
    booking = frame.booking
    booking.draft = None
    _note_the_errand(frame)
    if booking.held:
        booking.held = itineraries.find(frame.finder.connection, booking.held.reference)
    return Move.CONTINUE


def _itinerary(frame: BookingFrame) -> Itinerary:
    assert frame.booking.held
    return frame.booking.held


def _close(frame: BookingFrame, key: str = "anything_else") -> Move:
    frame.booking.errand, frame.booking.failures, frame.booking.first_digits = None, 0, ""
    return frame.close(key)


def ask_for_reference(frame: BookingFrame) -> Move:
    _note_the_errand(frame)
    frame.turn.ask("ask_reference", [Act("request", "reference")], level=frame.booking.failures)
    return Move.STOP


def look_up(frame: BookingFrame) -> Move:
    """Take the likeliest hypothesis that checks and is on file. Digits are never guessed: that could be another's."""
    booking = frame.booking
    heard = [act.value for act in of_type(frame.turn.heard, "query") if act.slot == "reference"]
    begun, booking.first_digits = booking.first_digits, ""
    heard = [begun + digits if len(begun + digits) == references.LENGTH else digits for digits in heard]
    valid = list(filter(references.is_reference, heard))
    _note_the_errand(frame)
    if found := next(filter(None, (itineraries.find(frame.finder.connection, each) for each in valid)), None):
        booking.held, booking.draft, booking.failures, booking.is_about_held = found, None, 0, False
        return Move.CONTINUE
    if len(heard[0]) == references.GROUP and not valid:
        booking.first_digits = heard[0]
        frame.turn.ask("ask_last_digits", [Act("request", "reference")])
        return Move.STOP
    booking.failures += 1
    if valid:
        frame.turn.say("unknown_reference", reference=references.spoken(valid[0]))
    else:
        frame.turn.say("bad_reference", digits=len(heard[0]), needed=references.LENGTH)
    return give_up(frame) if booking.failures >= _MOST_FAILURES else ask_for_reference(frame)


def give_up(frame: BookingFrame) -> Move:
    frame.turn.say("need_reference")
    return _close(frame)


def _describe(frame: BookingFrame) -> None:
    stored = _itinerary(frame)
    frame.turn.say("on_file", reference=references.spoken(stored.reference), is_cancelled=stored.is_cancelled)
    if not stored.is_cancelled:
        say_legs(frame, stored.legs)
        frame.focus_on(stored)
    frame.turn.answer = rows(stored.legs, stored.passengers, stored)
    frame.booking.is_about_held = True


def tell(frame: BookingFrame) -> Move:
    stored = _itinerary(frame)
    _describe(frame)
    if not stored.is_cancelled:
        for leg in filter(frame.finder.is_cancelled, stored.legs):
            frame.turn.say("flight_cancelled", name=flight_name(leg.designator, frame.vocabulary), count=1)
        pricing.say_price(frame, list(stored.legs), stored.passengers)
        frame.turn.say("can_change")
    return _close(frame)


def tell_price(frame: BookingFrame) -> Move:
    stored = _itinerary(frame)
    frame.turn.answer = rows(stored.legs, stored.passengers, stored)
    pricing.say_price(frame, list(stored.legs), stored.passengers)
    return _close(frame)


def say_it_is_done(frame: BookingFrame) -> Move:
    stored = _itinerary(frame)
    frame.turn.say("already_done", reference=references.spoken(stored.reference), is_cancelled=stored.is_cancelled)
    frame.turn.answer = rows(stored.legs, stored.passengers, stored)
    return _close(frame, "what_else")


def say_goodbye(frame: BookingFrame) -> Move:
    frame.turn.say_goodbye()
    return Move.STOP


def ask_to_cancel(frame: BookingFrame) -> Move:
    is_again = frame.turn.was_offered("cancel") and not frame.turn.is_resumed and not frame.heard("reference")
    if not is_again:
        _describe(frame)
    frame.booking.errand = None
    frame.turn.ask("offer_cancel", [Act("offer", value="cancel")], level=int(is_again))
    return Move.STOP


def cancel(frame: BookingFrame) -> Move:
    itineraries.cancel(frame.engine, _itinerary(frame).reference)
    frame.memory, frame.turn.trip = Memory(booking=frame.booking), None
    return confirming.report(frame, replace(_itinerary(frame), status=CANCELLED), "cancelled")


def keep(frame: BookingFrame) -> Move:
    frame.turn.say("kept")
    return _close(frame)


def _plan_of(frame: BookingFrame, leg: Leg) -> Plan:
    origin, destination = frame.place_of(leg.origin), frame.place_of(leg.destination)
    return Plan(goal={"origin": origin, "destination": destination, "date": str(leg.departs.date())}, flight=leg)


def reopen(frame: BookingFrame) -> Move:
    """Make a draft of it. What is stored stays as it is until the change is confirmed."""
    booking, stored = frame.booking, _itinerary(frame)
    if not {end for leg in stored.legs for end in (leg.origin, leg.destination)} <= frame.vocabulary.zones.keys():
        frame.turn.say("cannot_change")
        return _close(frame)
    if not booking.is_about_held:
        _describe(frame)
        frame.turn.answer = None
    plans = [_plan_of(frame, leg) for leg in stored.legs]
    plans[-1].is_return = len(plans) > 1 and is_home(frame, stored.legs[0], stored.legs[-1])
    cabin = stored.legs[0].cabin if {leg.cabin for leg in stored.legs} in _PREMIUM_CABINS else None
    booking.draft = Draft(
        plans=plans, passengers=stored.passengers, cabin=cabin, replaces=stored, read_back=list(stored.legs)
    )
    booking.errand, booking.is_about_held = None, False
    return Move.CONTINUE
