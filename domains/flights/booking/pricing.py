"""What a draft costs, and what to say where the data cannot tell."""

from dataclasses import replace

from db.itineraries import Leg, total_cents
from domains.flights.booking.fares import Purchase, priced
from domains.flights.booking.frame import BookingFrame
from domains.flights.finder import dollars
from domains.flights.trips import flight_name


def price(frame: BookingFrame, at: int, leg: Leg, *, in_any_cabin: bool = False) -> Leg:
    """A leg that is already held counts as bought on the day that it was."""
    draft, held = frame.draft, frame.draft.replaces
    kept = next((each for each in held.legs if _is_same(each, leg)), None) if held else None
    if kept and frame.in_timetable(kept) is None:
        return kept
    cabin = {"cabin": draft.cabin} if draft.cabin and not in_any_cabin else {}
    terms = frame.search(draft.plans[at].goal | cabin).fare
    first, last = draft.plans[0].day, draft.plans[-1].day
    is_round_trip = len(draft.plans) == 2 and draft.plans[1].is_return
    stay = (first, last) if is_round_trip and first and last else None
    bought = min(held.created_at.date(), frame.today) if held and kept else frame.today
    return priced(frame.finder.connection, leg, Purchase(bought, stay, terms))


def _is_same(one: Leg, other: Leg) -> bool:
    return (one.flight_source_id, one.departs) == (other.flight_source_id, other.departs)


def price_every_leg(frame: BookingFrame) -> None:
    draft = frame.draft
    for at, plan in enumerate(draft.plans):
        assert plan.flight
        plan.flight = price(frame, at, plan.flight)
        if plan.flight.fare_cents is None and draft.cabin:
            frame.turn.say(
                "no_such_cabin", name=flight_name(plan.flight.designator, frame.vocabulary), cabin=draft.cabin
            )
            plan.flight = price(frame, at, plan.flight, in_any_cabin=True)


def say_price(frame: BookingFrame, legs: list[Leg], passengers: int) -> None:
    total = total_cents(legs, passengers)
    cabins = list(dict.fromkeys(leg.cabin for leg in legs if leg.cabin))
    if total is not None:
        frame.turn.say("price", dollars=dollars(total), passengers=passengers, cabins=cabins)
        return
    unpriced = [leg for leg in legs if leg.fare_cents is None]
    names = [flight_name(leg.designator, frame.vocabulary) for leg in unpriced] if len(unpriced) < len(legs) else []
    frame.turn.say("no_price", passengers=passengers, names=names)
    leg = unpriced[0]
    cities = [frame.wording.city(airport).split(",")[0] for airport in (leg.origin, leg.destination)]
    if averages := frame.facts.average_fares([leg.origin], [leg.destination], cities):
        frame.turn.say("average_only", fare=averages[0], cities=cities)


def has_lost_a_lower_fare(frame: BookingFrame) -> bool:
    """A search quotes fares whatever their rules, so the caller may have heard one that this trip cannot have."""
    for leg in frame.draft.flights:
        if leg.fare_cents and (flight := frame.in_timetable(leg)):
            search = frame.search({"cabin": frame.draft.cabin} if frame.draft.cabin else {})
            quoted = frame.finder.flights(replace(search, among=frozenset([flight.key])))
            if quoted and quoted[0].fare and round(quoted[0].fare * 100) < leg.fare_cents:
                return True
    return False
