"""The flight domain's whole policy: held itineraries, then the trip being booked, then plain questions."""

from collections.abc import Callable

from agent.dialogue.policy import Policy
from agent.dialogue.question import Question
from agent.dialogue.turn import Move, Rule
from agent.discourse.acts import of_type
from domains.flights.booking import confirming, held, planning, pricing
from domains.flights.booking.aiming import aim
from domains.flights.booking.confirming import is_clear_yes, says_no, says_only
from domains.flights.booking.frame import BookingFrame
from domains.flights.booking.leading import clash, lead
from domains.flights.flight_replies import warn_of_todays_cancellations
from domains.flights.follow_ups import constraints_named, interpret
from domains.flights.memory import Memory
from domains.flights.policy import AS_HEARD, INQUIRY
from domains.flights.slots import ENDS

Test = Callable[[BookingFrame], object]


def drafting(test: Test = lambda frame: True) -> Test:
    return lambda frame: frame.booking.draft and test(frame)


def on_errand(*errands: str) -> Test:
    return lambda frame: frame.booking.errand in errands


def answers(offer: str, wish: str, test: Test = lambda frame: True) -> Test:
    """The caller was asked that, and adds nothing to a yes, a no or a hedge."""
    return lambda frame: frame.turn.was_offered(offer) and says_only(frame, wish, "change") and test(frame)


def subject_named(frame: BookingFrame) -> str | None:
    subjects = (act.value for act in of_type(frame.turn.heard, "inform") if act.slot == "subject")
    return next(subjects, None) if "subject" in frame.named else None


def names_another_trip(frame: BookingFrame) -> bool:
    """Both ends, neither of them on the trip, and not as a correction or as one more leg."""
    draft, stored = frame.booking.draft, frame.booking.held
    legs = draft.flights if draft else stored.legs if stored else ()
    if draft and draft.replaces and frame.wants("book") and frame.named & set(ENDS):
        return True
    known = {end for leg in legs for end in (leg.origin, leg.destination)}
    is_whole = set(ENDS) <= frame.named and not (frame.turn.said("negate") or frame.wants("add_leg", "change"))
    said = [frame.airports(frame.value(end)) for end in ENDS]
    is_fresh = frame.wants("book") or subject_named(frame) or all(known.isdisjoint(each) for each in said)
    return bool(is_whole and legs and is_fresh and not frame.heard("leg"))


def set_aside(frame: BookingFrame) -> Move:
    frame.turn.say("set_aside", is_change=bool(frame.draft.replaces))
    frame.booking.draft, frame.memory.answered = None, True
    return Move.CONTINUE


def is_of_held(frame: BookingFrame) -> bool:
    return frame.booking.is_about_held and not frame.booking.draft and not names_another_trip(frame)


def amends_held(frame: BookingFrame) -> bool:
    """ "Make it Thursday", straight after an itinerary was made or read."""
    is_amendment = frame.named - {"subject"} or frame.heard("leg") or frame.heard("part") or planning.later_legs(frame)
    subject, ends = subject_named(frame), frame.named & set(ENDS)
    is_plain = len(ends) < len(ENDS) if subject is None else subject == "flights" and not ends
    is_live = frame.booking.held and not frame.booking.held.is_cancelled
    return bool(is_of_held(frame) and is_live and ((is_amendment and is_plain) or frame.wants("add_leg")))


def take_as_a_change(frame: BookingFrame) -> Move:
    frame.booking.errand = "change"
    return Move.CONTINUE


def asks_the_total(frame: BookingFrame) -> bool:
    return subject_named(frame) == "fares" and not constraints_named(frame)


def tell_the_total(frame: BookingFrame) -> Move:
    pricing.say_price(frame, frame.draft.flights, frame.draft.passengers)
    return confirming.ask_to_hold(frame)


def explain_payment(frame: BookingFrame) -> Move:
    frame.turn.say("no_payment")
    frame.turn.belief, frame.turn.question = frame.turn.before.belief, frame.turn.before.question
    return Move.STOP


def drop_the_errand(frame: BookingFrame) -> Move:
    frame.booking.errand, frame.booking.failures, frame.booking.first_digits = None, 0, ""
    return Move.CONTINUE


def gives_up(frame: BookingFrame) -> bool:
    is_second_no = frame.was_asked("correction") and says_no(frame)
    is_called_off = frame.wants("decline") or (frame.wants("cancel") and not frame.draft.replaces)
    return (is_second_no or is_called_off) and says_only(frame, "cancel", "book")


def only_declines(frame: BookingFrame) -> bool:
    return not frame.booking.draft and frame.wants("decline") and says_only(frame)


def book_nothing(frame: BookingFrame) -> Move:
    frame.turn.belief = frame.turn.before.belief
    frame.turn.say("acknowledged")
    return frame.close()


def objects_before_the_offer(frame: BookingFrame) -> bool:
    """A bare no that cuts in on the read-back."""
    question = frame.turn.before.question
    is_cut = question and not question.is_heard and frame.draft.unsettled is None
    return bool(is_cut) and says_no(frame) and says_only(frame)


def starts_a_booking(frame: BookingFrame) -> bool:
    is_aside = frame.wants("book") and subject_named(frame) in ("ground", "ground fares")
    wishes = frame.wants("book", "add_leg") or planning.later_legs(frame)
    return bool(wishes and not frame.booking.draft and not is_aside)


def is_an_aside(frame: BookingFrame) -> bool:
    was_drafting = frame.turn.before.memory.get("booking", {}).get("draft") and not frame.is_opening
    return bool(was_drafting and frame.subject != "flights" and not frame.wants("book", "change"))


def answer_all(frame: BookingFrame) -> None:
    """A second question is answered if the first was. The rows are the first's."""
    turn = frame.turn
    INQUIRY.answer(frame)
    if (
        (also := frame.heard("also"))
        and turn.answer
        and turn.question
        and not of_type(turn.question.acts, "request", "offer")
    ):
        rows = turn.answer
        turn.settle("subject", also)
        INQUIRY.answer(frame)
        turn.answer = rows


def answer_and_return(frame: BookingFrame) -> Move:
    """A question on the side changes nothing in the draft, and ends with what was being asked."""
    turn = frame.turn
    answer_all(frame)
    frame.memory = Memory.model_validate(turn.before.memory)
    turn.belief, turn.question = turn.before.belief, turn.before.question
    return Move.STOP


def answer(frame: BookingFrame) -> Move:
    frame.booking.is_about_held &= frame.is_about_focus
    answer_all(frame)
    warn_of_todays_cancellations(frame)
    return Move.STOP


def wants_held(frame: BookingFrame) -> bool:
    if draft := frame.booking.draft:
        return bool(draft.replaces) and held.errand(frame) == "cancel"
    return bool(held.errand(frame) or (frame.wants("resume") and frame.booking.held))


def has_no_reference(frame: BookingFrame) -> bool:
    return frame.wants("no_reference") or frame.asks("unsure") or says_no(frame)


def awaits_reference(test: Test) -> Test:
    return lambda frame: frame.was_asked("reference") and not frame.heard("reference") and test(frame)


def after_storing(test: Test) -> Test:
    return lambda frame: is_of_held(frame) and says_only(frame, "book") and test(frame)


_BEFORE_CONFIRMING: list[Rule[BookingFrame]] = [
    Rule(when=lambda frame: frame.wants("payment"), do=explain_payment),
    # Held itineraries
    Rule(when=answers("cancel", "cancel", says_no), do=held.keep),
    Rule(when=answers("cancel", "cancel", lambda frame: is_clear_yes(frame, "cancel")), do=held.cancel),
    Rule(when=answers("cancel", "cancel", lambda frame: not frame.wants("change")), do=held.ask_to_cancel),
    Rule(when=awaits_reference(has_no_reference), do=held.give_up),
    Rule(when=awaits_reference(says_only), do=held.ask_for_reference),
    Rule(when=awaits_reference(lambda frame: not held.errand(frame)), do=drop_the_errand),
    Rule(when=lambda frame: frame.heard("reference"), do=held.look_up),
    Rule(when=lambda frame: wants_held(frame) and not frame.heard("reference"), do=held.turn_to_it),
    Rule(when=lambda frame: not frame.booking.errand and amends_held(frame), do=take_as_a_change),
    Rule(when=lambda frame: frame.booking.errand and not frame.booking.held, do=held.ask_for_reference),
    Rule(when=lambda f: f.booking.errand and f.booking.held and f.booking.held.is_cancelled, do=held.tell),
    Rule(when=on_errand("look_up"), do=held.tell),
    Rule(when=on_errand("cancel"), do=held.ask_to_cancel),
    Rule(when=on_errand("change"), do=held.reopen),
    Rule(when=lambda frame: frame.was_closed and says_no(frame) and says_only(frame), do=held.say_goodbye),
    Rule(when=after_storing(lambda f: f.turn.said("affirm") or f.wants("book")), do=held.say_it_is_done),
    Rule(when=lambda frame: is_of_held(frame) and asks_the_total(frame), do=held.tell_price),
    # The read-back
    Rule(when=only_declines, do=book_nothing),
    Rule(when=drafting(gives_up), do=confirming.abandon),
    Rule(when=drafting(answers("hold", "book", says_no)), do=confirming.ask_what_to_change),
    Rule(when=drafting(objects_before_the_offer), do=confirming.ask_what_to_change),
    Rule(when=drafting(answers("hold", "book", lambda f: f.turn.is_resumed or clash(f) is not None)), do=lead),
    Rule(when=drafting(answers("hold", "book", confirming.accepts_the_draft)), do=confirming.hold),
    Rule(when=drafting(answers("hold", "book", lambda f: f.wants("change"))), do=confirming.ask_what_to_change),
    Rule(when=drafting(answers("hold", "book")), do=lambda frame: confirming.ask_to_hold(frame, level=1)),
    Rule(when=drafting(lambda frame: frame.turn.was_offered("hold") and asks_the_total(frame)), do=tell_the_total),
    # The draft
    Rule(when=drafting(names_another_trip), do=set_aside),
    Rule(when=drafting(lambda frame: frame.wants("drop", "cancel") and frame.heard("leg")), do=planning.drop_leg),
    Rule(when=drafting(), do=aim),
    Rule(do=planning.recall_unmet_wishes),
    Rule(do=interpret),
]
_ONCE_UNDERSTOOD: list[Rule[BookingFrame]] = [
    *(Rule[BookingFrame](when=rule.when, do=rule.do) for rule in AS_HEARD),
    Rule(do=planning.clear_unmet_wishes),
    Rule(when=lambda frame: starts_a_booking(frame) and frame.turn.is_resumed, do=planning.take_up_the_trip),
    Rule(when=starts_a_booking, do=planning.open_draft),
    Rule(when=drafting(is_an_aside), do=answer_and_return),
    Rule(when=drafting(), do=planning.note_what_was_said),
    Rule(when=drafting(), do=lead),
]
POLICY = Policy[BookingFrame](
    (), main=Question("flights", answer=answer), discourse=_BEFORE_CONFIRMING, lookup=_ONCE_UNDERSTOOD
)
