"""Putting what the caller said into the draft: its legs, the party, and the flights picked."""

from collections import defaultdict
from string import capwords

from agent.dialogue.turn import Move
from agent.discourse.acts import of_type
from agent.discourse.belief import Belief
from agent.understanding.when.people import SEVERAL
from domains.flights.booking.aiming import day_meant, wants_another_flight
from domains.flights.booking.draft import Draft, Plan
from domains.flights.booking.frame import OF_THE_WHOLE_TRIP, BookingFrame, as_leg
from domains.flights.follow_ups import constraints_named
from domains.flights.frame import RETURN_SLOTS
from domains.flights.meaning import ANY
from domains.flights.memory import Flight, Memory
from domains.flights.policy import INQUIRY
from domains.flights.slots import ENDS
from domains.flights.trips import as_trip, first_flight

_PICK_A_FLIGHT = ("depart", "arrive", "flight_number", "rank")


def later_legs(frame: BookingFrame) -> dict[str, dict[str, str]]:
    """The likeliest values said of each leg after the one at hand, in the order of travel."""
    legs: dict[str, dict[str, str]] = defaultdict(dict)
    for act in of_type(frame.turn.heard, "query"):
        name, _, slot = act.slot.partition(".")
        if slot and frame.turn.said("query", slot=act.slot):
            legs[name].setdefault(slot, act.value)
    return dict(sorted(legs.items()))


def recall_unmet_wishes(frame: BookingFrame) -> Move:
    """Keep the wishes to book and to add legs until the rules that ask about doubtful words have all passed."""
    frame.rehear([*frame.turn.heard, *frame.booking.unmet])
    queries = of_type(frame.turn.heard, "query")
    frame.booking.unmet = [
        a for a in dict.fromkeys(queries) if "." in a.slot or (a.slot, a.value) == ("booking", "book")
    ]
    return Move.CONTINUE


def clear_unmet_wishes(frame: BookingFrame) -> Move:
    frame.booking.unmet = []
    return Move.CONTINUE


def take_up_the_trip(frame: BookingFrame) -> Move:
    """ "Book it" after a flight's status means that flight, which need not be the one last searched for."""
    trip, own = frame.turn.trip, frame.flight_to_catch()
    if frame.named or not trip or not trip.start.date or (own and as_trip(own, frame.vocabulary) == trip):
        return Move.CONTINUE
    airports = {position: code for code, position in frame.vocabulary.positions.items()}
    origin, destination = (airports.get((end.lat, end.lon)) for end in (trip.start, trip.end))
    if not (origin and destination):
        return Move.CONTINUE
    goal = {"origin": origin, "destination": destination, "date": trip.start.date}
    for flight in frame.finder.scheduled.flights(frame.search(goal)):
        if flight.departs == trip.start.clock and first_flight(flight.designator, frame.vocabulary) == trip.name:
            frame.turn.belief, frame.memory = Belief(), Memory(booking=frame.booking, focus=flight, answered=True)
            break
    return Move.CONTINUE


def open_draft(frame: BookingFrame) -> Move:
    """Start from the search so far, with any flights that it singled out."""
    memory = frame.memory
    if set(ENDS) & frame.named or frame.is_new_question:
        _answer_as_a_question(frame)
    plans = [Plan(goal=frame.leg_goal())]
    if memory.leg == "back" or frame.asks("back") or any(map(frame.value, RETURN_SLOTS)):
        plans.append(Plan(goal=frame.leg_goal("back"), is_return=True))
    at = int(memory.leg == "back")
    frame.booking.draft = Draft(plans=plans, at=at)
    frame.is_opening, frame.booking.is_about_held = True, False
    if at and memory.outbound:
        take(plans[0], memory.outbound)
    if memory.focus:
        take(plans[at], memory.focus)
    _note_the_party(frame)
    frame.turn_to(at)
    return Move.CONTINUE


def _answer_as_a_question(frame: BookingFrame) -> None:
    """ "Book a flight from A to B" asks for the same rows as "flights from A to B". Only the words differ."""
    turn, memory, belief = frame.turn, frame.memory, frame.turn.belief
    messages, frame.memory = list(turn.messages), memory.model_copy(deep=True)
    INQUIRY.answer(frame)
    turn.messages, turn.question, turn.belief, frame.memory, frame.assumed = messages, None, belief, memory, {}


def take(plan: Plan, flight: Flight) -> None:
    if flight.date and not plan.day:
        plan.goal["date"] = str(flight.date)
    ends = {end: getattr(flight, end) for end in ENDS if plan.goal.get(end, ANY) == ANY}
    plan.goal |= ends
    plan.flight, plan.liked = (as_leg(flight), None) if flight.date else (None, flight.designator)


def note_what_was_said(frame: BookingFrame) -> Move:
    turn, draft, memory = frame.turn, frame.draft, frame.memory
    is_definite = frame.wants("book") or frame.value("flight_number") is not None
    frame.is_choosing = is_definite or frame.was_asked("flight") or draft.unsettled is None
    if not frame.is_opening:
        _note_the_leg(frame)
        _note_the_party(frame)
    if "cabin" in frame.named and not frame.catalog.has_fares:
        turn.say("no_fares")
    is_yes = (turn.said("affirm") or frame.wants("book") or later_legs(frame)) and not constraints_named(frame)
    is_picked = 0 < (frame.picked() or 0) <= len(memory.read_out)
    if memory.focus and not frame.is_opening and (is_picked or (turn.was_offered("flight") and is_yes)):
        take(draft.plan, memory.focus)
    elif frame.was_asked("flight") and frame.asks("unsure") and memory.read_out:
        take(draft.plan, memory.read_out[0])
    for name, goal in later_legs(frame).items():
        _note_later_leg(frame, draft.way_back() if name == "back" else draft.add_leg(), goal)
    if (later_legs(frame) or frame.is_opening) and len(draft.plans) > 1 and draft.unsettled == 0:
        _say_the_outline(frame)
    if frame.is_opening and frame.wants("add_leg") and not later_legs(frame):
        draft.add_leg()
    return Move.CONTINUE


def _say_the_outline(frame: BookingFrame) -> None:
    """The later legs come up only once the first has its flight, so the caller hears that they were understood."""
    legs = [
        {
            "is_return": plan.is_return,
            "goal": frame.wording.goal(
                {slot: plan.goal[slot] for slot in ("destination", "date")[plan.is_return :] if slot in plan.goal}
            ),
        }
        for plan in frame.draft.plans[1:]
    ]
    if all(leg["goal"] for leg in legs) and frame.draft.out_of_order is None:
        frame.turn.say("outline", legs=legs)


def _note_the_leg(frame: BookingFrame) -> None:
    turn, draft = frame.turn, frame.draft
    is_refused = turn.was_offered("flight") and turn.said("negate") and not frame.named
    if (draft.plan.flight and wants_another_flight(frame)) or is_refused:
        draft.plan.flight, frame.is_choosing = None, False
        if not frame.picked():
            turn.forget(*{*_PICK_A_FLIGHT, *(["airline", "stops"] if is_refused else [])} - frame.named)
    if frame.heard("part") == "day" and "date" not in frame.named:
        turn.forget("date")
    if frame.named & {*_PICK_A_FLIGHT}:
        turn.forget(*{"rank", "flight_number"} - frame.named)
    draft.revise(draft.at, frame.leg_goal())


def _note_the_party(frame: BookingFrame) -> None:
    draft, party, cabin, trip = frame.draft, *map(frame.value, OF_THE_WHOLE_TRIP)
    draft.passengers = int(party) if party and party.isdigit() else draft.passengers
    draft.is_uncounted = party == SEVERAL or (draft.is_uncounted and "passengers" not in frame.named)
    draft.cabin = cabin if cabin != ANY and frame.catalog.has_fares else None
    frame.turn.forget("trip")
    if trip == "round trip":
        draft.way_back()
    elif trip == "one way" and draft.plans[-1].is_return:
        draft.drop(len(draft.plans) - 1)
        frame.memory.read_out = []
        frame.turn_to(draft.at)


def _note_later_leg(frame: BookingFrame, at: int, said: dict[str, str]) -> None:
    draft = frame.draft
    for slot in [slot for slot in said if slot.startswith("unknown ")]:
        words, name = capwords(said.pop(slot).removeprefix("on ")), slot.split()[1]
        if name not in said:
            frame.explain_unknown(name, words)
    if "day" in said and (day := day_meant(frame, at, said.pop("day"))):
        said["date"] = day
    party, cabin, _ = (said.pop(slot, "") for slot in OF_THE_WHOLE_TRIP)
    draft.passengers = int(party) if party.isdigit() else draft.passengers
    draft.cabin = cabin if cabin not in ("", ANY) and frame.catalog.has_fares else draft.cabin
    draft.revise(at, draft.plans[at].goal | {slot: value for slot, value in said.items() if slot not in RETURN_SLOTS})
    if party or cabin:
        frame.turn_to(draft.at)


def drop_leg(frame: BookingFrame) -> Move:
    draft, named = frame.draft, str(frame.heard("leg"))
    at = int(named) - 1 if named.isdigit() else len(draft.plans) - 1
    if len(draft.plans) == 1 or at >= len(draft.plans) or (named == "back" and not draft.plans[at].is_return):
        frame.turn.say("no_leg_to_drop", legs=len(draft.plans))
    else:
        draft.drop(at)
        frame.memory.read_out = []
    frame.turn_to(draft.at)
    frame.rehear(())
    return Move.CONTINUE
