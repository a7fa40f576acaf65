"""Leading the caller to a flight for one leg, as Mercury did: ask what is missing, offer, and relax if need be."""

from datetime import datetime, timedelta

from agent.dialogue.turn import Move
from agent.discourse.acts import Act
from db.itineraries import Leg
from domains.flights import flight_replies
from domains.flights.booking.connections import minimum_connection
from domains.flights.booking.frame import BookingFrame, as_leg
from domains.flights.booking.planning import take
from domains.flights.booking.pricing import price
from domains.flights.booking.wording import spoken_leg
from domains.flights.meaning import ANY
from domains.flights.memory import Flight
from domains.flights.narrowing import relaxation
from domains.flights.slots import ENDS
from domains.flights.trips import flight_name

_WHY_NOT = ("already_left", "leaves_before_landing", "connection_too_short", "flight_cancelled")


def _route_and_day(frame: BookingFrame) -> dict[str, str]:
    return {slot: value for slot, value in frame.draft.plan.goal.items() if slot in (*ENDS, "date")}


def _forget(frame: BookingFrame, *slots: str) -> None:
    frame.turn.forget(*slots)
    frame.draft.plan.goal = {slot: value for slot, value in frame.draft.plan.goal.items() if slot not in slots}
    frame.draft.cabin = None if "cabin" in slots else frame.draft.cabin


def missing_end(frame: BookingFrame) -> str | None:
    return next((end for end in ENDS if frame.draft.plan.goal.get(end, ANY) == ANY), None)


def find_the_route_by_number(frame: BookingFrame) -> Move:
    """ "Book United 197" names its route, unless that number flies several."""
    goal = {slot: value for slot, value in frame.draft.plan.goal.items() if slot in (*ENDS, "airline", "flight_number")}
    routes = {(flight.origin, flight.destination) for flight in frame.finder.flights(frame.search(goal))}
    if len(routes) == 1:
        places = (frame.place_of(airport) for airport in routes.pop())
        frame.draft.revise(frame.draft.at, frame.draft.plan.goal | dict(zip(ENDS, places, strict=True)))
        frame.turn_to(frame.draft.at)
    return Move.CONTINUE


def ask_for_the_end(frame: BookingFrame) -> Move:
    end = str(missing_end(frame))
    frame.memory.answered = False
    frame.turn.request(end, "ask_next_city" if frame.draft.at and end == "destination" else "")
    return Move.STOP


def has_no_route(frame: BookingFrame) -> bool:
    return not frame.finder.count(frame.search({end: frame.draft.plan.goal[end] for end in ENDS}))


def ask_for_another_city(frame: BookingFrame) -> Move:
    goal = {end: frame.draft.plan.goal[end] for end in ENDS}
    if goal["origin"] == goal["destination"]:
        frame.turn.say("same_place", place=frame.wording.slot("place", goal["origin"]))
    else:
        frame.turn.say("none", goal=frame.wording.goal(goal))
    _forget(frame, "destination")
    return Move.RESTART


def lacks_a_day(frame: BookingFrame) -> bool:
    return frame.draft.plan.day is None and frame.day("arrive_date") is None


def ask_for_the_day(frame: BookingFrame) -> Move:
    draft, turn = frame.draft, frame.turn
    ends = frame.wording.goal({end: draft.plan.goal.get(end, ANY) for end in ENDS})
    if not draft.at and set(ENDS) & frame.named and not turn.messages:
        turn.say("route_heard", goal=ends)
    _forget(frame, "date")
    key = "ask_return_date" if draft.plan.is_return else "ask_onward_date" if draft.at else "ask_date"
    turn.request("date", key, goal=[end for end in ends if end["slot"] == "destination"])
    return Move.STOP


def day_is_impossible(frame: BookingFrame) -> bool:
    return _fault_of_day(frame) is not None


def _fault_of_day(frame: BookingFrame) -> tuple[str, dict[str, str]] | None:
    draft, period = frame.draft, frame.catalog.period
    day = draft.plan.day or frame.day("arrive_date")
    previous = draft.plans[draft.at - 1].day if draft.at else None
    if day and previous and day < previous:
        key = "return_too_soon" if draft.plan.is_return and draft.at == 1 else "leg_too_soon"
        return key, {"leaves": str(previous), "returns": str(day)}
    if day and day < frame.today:
        return "day_has_passed", {"date": str(day)}
    if day and period and not period[0] <= day <= period[1]:
        return "outside_timetable", {"date": str(day), "first": str(period[0]), "last": str(period[1])}
    return None


def refuse_the_day(frame: BookingFrame) -> Move:
    fault = _fault_of_day(frame)
    assert fault
    frame.turn.say(fault[0], **fault[1])
    _forget(frame, "date", "arrive_date")
    return ask_for_the_day(frame)


def _landing(frame: BookingFrame, before: Leg, airport: str) -> datetime:
    """By that airport's clock."""
    lands = before.arrives.replace(tzinfo=frame.zone(before.destination)).astimezone(frame.zone(airport))
    return lands.replace(tzinfo=None)


def leaves_too_soon(frame: BookingFrame, at: int, leg: Leg) -> bool:
    """It has left, or leaves too little time to change from the leg before."""
    if leg.departs <= frame.now_at(leg.origin):
        return True
    before = frame.draft.plans[at - 1].flight if at else None
    if before is None:
        return False
    wait = leg.departs - _landing(frame, before, leg.origin)
    return wait < timedelta(days=1) and wait < minimum_connection(frame.finder.connection, before, leg)


def _is_in_time(frame: BookingFrame, flight: Flight) -> bool:
    return not leaves_too_soon(frame, frame.draft.at, as_leg(flight))


def _say_too_soon(frame: BookingFrame, flights: list[Flight]) -> None:
    leg, at = as_leg(flights[-1]), frame.draft.at
    before = frame.draft.plans[at - 1].flight if at else None
    values = spoken_leg(frame, leg) | {"count": len(flights)}
    if before is None or leg.departs <= frame.now_at(leg.origin):
        frame.turn.say("already_left", **values)
    elif leg.departs <= (lands := _landing(frame, before, leg.origin)):
        frame.turn.say("leaves_before_landing", **values, lands=lands.isoformat())
    else:
        needed = minimum_connection(frame.finder.connection, before, leg) // timedelta(minutes=1)
        frame.turn.say("connection_too_short", **values, lands=lands.isoformat(), minutes=needed)


def keep_the_liked_flight(frame: BookingFrame) -> Move:
    plan = frame.draft.plan
    liked, plan.liked = str(plan.liked), None
    scheduled = frame.finder.scheduled.flights(frame.search(_route_and_day(frame)))
    flight = next((each for each in scheduled if each.designator == liked and each.date), None)
    name = flight_name(liked, frame.vocabulary)
    if flight is None:
        frame.turn.say("not_that_day", name=name)
    elif frame.finder.is_cancelled(as_leg(flight)):
        frame.turn.say("flight_cancelled", name=name, count=1)
    elif not _is_in_time(frame, flight):
        _say_too_soon(frame, [flight])
    else:
        take(plan, flight)
        return Move.RESTART
    _forget(frame, "flight_number", "depart", "arrive")
    frame.is_choosing = False
    return Move.CONTINUE


def rule_out_what_leaves_too_soon(frame: BookingFrame) -> Move:
    frame.among = None
    day = {slot: value for slot, value in frame.goal().items() if slot in (*ENDS, "date", "arrive_date")}
    flights = frame.finder.flights(frame.search(day))
    in_time = frozenset(flight.key for flight in flights if _is_in_time(frame, flight))
    if len(in_time) < len(flights):
        wanted = frame.finder.flights(frame.search({s: v for s, v in frame.goal().items() if s != "rank"}))
        if (wanted or not in_time) and in_time.isdisjoint(flight.key for flight in wanted):
            _say_too_soon(frame, wanted or flights)
        elif frame.draft.at and (before := frame.draft.plans[frame.draft.at - 1].flight):
            frame.turn.say("after_landing", lands=before.arrives.isoformat())
        # The cancelled stay among them, so that a caller who asks for one hears why it is not on offer.
        scheduled = frame.finder.scheduled.flights(frame.search(day))
        frame.among = frozenset(flight.key for flight in scheduled if flight.key in in_time or flight not in flights)
    return Move.CONTINUE


def nothing_matches(frame: BookingFrame) -> bool:
    return not frame.finder.count(frame.search())


def relax(frame: BookingFrame) -> Move:
    """Give up the fewest constraints that leave some flight, and say which. The day is the caller's to change."""
    goal = frame.goal()
    if not any(message.key.endswith(_WHY_NOT) for message in frame.turn.messages):
        flight_replies.say_why_none(frame, goal)
    looser = relaxation(frame, goal)
    if looser is None or {"date", "arrive_date"} & set(looser[0]):
        frame.turn.answer = frame.turn.answer or []
        _forget(frame, "date", "arrive_date")
        frame.turn.request("date", "ask_another_day")
        return Move.STOP
    _forget(frame, *looser[0])
    frame.turn.say("relaxed", slots=looser[0])
    frame.is_choosing, frame.memory.heard = False, 0
    return Move.CONTINUE


def _candidates(frame: BookingFrame) -> list[Flight]:
    """ "Cheapest" goes by what this trip would cost, since the lowest fare on file may be closed to it."""
    goal = frame.goal()
    if goal.get("rank") != "cheapest":
        return frame.finder.flights(frame.search())
    flights = frame.finder.flights(frame.search({slot: value for slot, value in goal.items() if slot != "rank"}))
    fares = {flight.key: price(frame, frame.draft.at, as_leg(flight)).fare_cents for flight in flights}
    return sorted(flights, key=lambda flight: (fares[flight.key] is None, fares[flight.key], flight.stops))


def offer_flights(frame: BookingFrame) -> Move:
    turn, memory, goal = frame.turn, frame.memory, frame.goal()
    flights, first_answer = _candidates(frame), turn.answer
    if len(flights) == 1 or "rank" in goal:
        return _offer_one(frame, flights[0])
    flight_replies.give_flights(frame)
    turn.answer = turn.answer if first_answer is None else first_answer
    if memory.read_out:
        turn.ask("ask_flight", [Act("request", "flight")], has_more=memory.heard < len(flights))
    return Move.STOP


def _offer_one(frame: BookingFrame, flight: Flight) -> Move:
    turn, memory, draft = frame.turn, frame.memory, frame.draft
    if frame.is_choosing:
        take(draft.plan, flight)
        return Move.RESTART
    memory.focus, memory.read_out, memory.heard, memory.answered = flight, [flight], 1, True
    turn.answer = [flight.row()] if turn.answer is None else turn.answer
    goal = frame.goal()
    turn.say("best_fit", rank=goal.get("rank"), goal=frame.wording.goal(goal))
    turn.say("flight", flight=frame.wording.flight(flight, goal), in_full=True, with_stops=True, with_fare=False)
    turn.ask("offer_flight", [Act("offer", value="flight")])
    return Move.STOP
