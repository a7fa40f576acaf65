"""Taking the initiative on a draft: settle its legs in the order of travel, then read it back."""

from agent.dialogue.turn import Move, Rule, run_rules
from domains.flights.booking import choosing, confirming
from domains.flights.booking.frame import BookingFrame
from domains.flights.booking.planning import take
from domains.flights.booking.wording import spoken_leg


def clash(frame: BookingFrame) -> int | None:
    """The first leg whose flight is cancelled or leaves too soon. One that is held and is past is no clash."""
    draft = frame.draft
    for at, plan in enumerate(draft.plans[: draft.unsettled]):
        assert plan.flight
        is_untouched = draft.replaces and [*draft.replaces.legs[: at + 1]] == draft.flights[: at + 1]
        if not is_untouched and choosing.leaves_too_soon(frame, at, plan.flight):
            return at
        if plan.flight.departs > frame.now_at(plan.flight.origin) and frame.finder.is_cancelled(plan.flight):
            return at
    return None


def unsettle(frame: BookingFrame) -> Move:
    """The rules for choosing then find what is wrong with it, and say so."""
    at = clash(frame)
    assert at is not None
    frame.draft.plans[at].unsettle()
    return Move.RESTART


def ask_for_a_later_day(frame: BookingFrame) -> Move:
    at = frame.draft.out_of_order
    assert at is not None
    frame.turn_to(at)
    frame.draft.plan.unsettle()
    return choosing.refuse_the_day(frame)


def move_on(frame: BookingFrame) -> Move:
    draft = frame.draft
    assert draft.unsettled is not None
    if draft.plan.flight and draft.plan.flight not in draft.read_back:
        frame.turn.say("taken", **spoken_leg(frame, draft.plan.flight))
    frame.turn_to(draft.unsettled)
    frame.rehear(())
    frame.is_choosing = False
    return Move.CONTINUE


def picks_from_a_summary(frame: BookingFrame) -> bool:
    return (frame.picked() or 0) > len(frame.memory.read_out)


def count_from_the_first(frame: BookingFrame) -> Move:
    """After a summary, "the second one" counts from the day's first flight."""
    flights = [] if frame.memory.read_out else frame.finder.flights(frame.search())
    position = len(flights) if frame.heard("pick") == "last" else frame.picked() or 0
    if not 0 < position <= len(flights):
        frame.turn.say("no_such_one", count=len(frame.memory.read_out))
        return Move.CONTINUE
    take(frame.draft.plan, flights[position - 1])
    return Move.RESTART


def ask_for_the_party(frame: BookingFrame) -> Move:
    frame.turn.request("passengers")
    return Move.STOP


LEADING: list[Rule[BookingFrame]] = [
    Rule(when=lambda f: f.heard("part") == "passengers" and "passengers" not in f.named, do=ask_for_the_party),
    Rule(when=lambda frame: frame.draft.out_of_order, do=ask_for_a_later_day),
    Rule(when=lambda frame: clash(frame) is not None, do=unsettle),
    Rule(when=lambda frame: frame.draft.unsettled is None and frame.draft.is_uncounted, do=ask_for_the_party),
    Rule(when=lambda frame: frame.draft.unsettled is None, do=confirming.read_back),
    Rule(when=lambda frame: frame.draft.unsettled != frame.draft.at, do=move_on),
    Rule(when=lambda f: choosing.missing_end(f) and f.value("flight_number"), do=choosing.find_the_route_by_number),
    Rule(when=choosing.missing_end, do=choosing.ask_for_the_end),
    Rule(when=choosing.has_no_route, do=choosing.ask_for_another_city),
    Rule(when=choosing.lacks_a_day, do=choosing.ask_for_the_day),
    Rule(when=choosing.day_is_impossible, do=choosing.refuse_the_day),
    Rule(when=lambda frame: frame.draft.plan.liked, do=choosing.keep_the_liked_flight),
    Rule(do=choosing.rule_out_what_leaves_too_soon),
    Rule(when=choosing.nothing_matches, do=choosing.relax),
    Rule(when=picks_from_a_summary, do=count_from_the_first),
    Rule(do=choosing.offer_flights),
]


def lead(frame: BookingFrame) -> Move:
    frame.turn.forget("subject")
    run_rules(LEADING, frame)
    return Move.STOP
