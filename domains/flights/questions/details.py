"""Answering about flights rather than with them: their fares, times, stops, meals, aircraft and airlines."""

from dataclasses import replace
from typing import Any

from agent.dialogue.question import Question
from agent.dialogue.turn import Move, Row
from domains.flights.flight_replies import close, give_flights, say_none
from domains.flights.frame import FARE_SLOTS, FlightFrame
from domains.flights.meaning import FlightSearch
from domains.flights.slots import ENDS
from domains.flights.wording import MOST_SPOKEN
from domains.shared.air.spoken_names import aircraft_name


def scope(frame: FlightFrame) -> FlightSearch:
    """The flight in focus, or else all that match."""
    search = frame.search()
    if frame.is_about_focus and frame.memory.focus:
        return FlightSearch(among=frozenset([frame.memory.focus.key]), days=search.days, fare=search.fare)
    return search


def about(frame: FlightFrame) -> dict[str, Any]:
    """How a reply names its scope."""
    focus, goal = frame.memory.focus, frame.goal()
    if frame.is_about_focus and focus:
        terms = {slot: value for slot, value in goal.items() if slot in FARE_SLOTS and frame.subject == "fares"}
        return {"flight": frame.wording.flight(focus, goal), "goal": frame.wording.goal(terms)}
    return {"flight": None, "goal": frame.wording.goal(goal)}


def give(frame: FlightFrame, rows: list[Row], key: str, **values: Any) -> Move:
    """Answer with these rows, or with how many there are. If no flight matches at all, say that instead."""
    if frame.asks("count"):
        frame.turn.answer = [{"count": len(rows)}]
    else:
        frame.turn.answer = rows
    if not rows and not frame.asks("count") and not frame.finder.count(scope(frame)) and not frame.is_about_focus:
        return say_none(frame, frame.goal())
    frame.turn.say(key, count=len(rows), about=about(frame), **values)
    return close(frame)


def count_flights(frame: FlightFrame) -> Move:
    count = frame.finder.count(frame.finder.narrowed(frame.search()))
    frame.turn.answer = [{"count": count}]
    frame.turn.say("found", count=count, goal=frame.wording.goal(frame.goal()), rank=None)
    return close(frame)


def give_fares(frame: FlightFrame) -> Move:
    search = scope(frame)
    fares = frame.finder.fares(search)
    if not fares and (averages := _average_fares(frame)):
        frame.turn.answer = averages
        _say_average(frame, averages)
        return close(frame)
    if not frame.catalog.has_fares:
        frame.turn.say("no_fares")
        return close(frame)
    column = "round_trip" if search.fare.trip == "round trip" else "one_way"
    airline = frame.vocabulary.airlines.spoken(fares[0]["airline"] or "") if fares else ""
    party = frame.value("passengers")
    return give(
        frame,
        fares,
        "fares",
        lowest=fares[0] if fares else None,
        prices=[fare[column] for fare in (*fares[:1], *fares[-1:])],
        trip=search.fare.trip,
        rank=search.rank,
        airline="" if search.airlines or frame.is_about_focus else airline,
        passengers=int(party) if party and party.isdigit() else 1,
    )


def say_there_are_no_fares(frame: FlightFrame) -> Move:
    """A wish for the cheapest flight cannot be met, but the average still tells what to expect."""
    averages = _average_fares(frame)
    if averages:
        _say_average(frame, averages)
    else:
        frame.turn.say("no_fares")
    return Move.CONTINUE


def _say_average(frame: FlightFrame, averages: list[Row]) -> None:
    ends = {end: value for end, value in frame.goal().items() if end in ENDS}
    frame.turn.say("average_fare", fare=averages[0], goal=frame.wording.goal(ends))


def _average_fares(frame: FlightFrame) -> list[Row]:
    """Only for a route with no published fare of any kind."""
    search = frame.search()
    if not (search.origins and search.destinations) or frame.finder.fares(
        FlightSearch(search.origins, search.destinations)
    ):
        return []
    cities = [frame.wording.city(min(airports)).split(",")[0] for airports in (search.origins, search.destinations)]
    return frame.facts.average_fares(search.origins, search.destinations, cities)


def give_airlines(frame: FlightFrame) -> Move:
    rows = frame.facts.airlines(scope(frame))
    names = sorted((frame.vocabulary.airlines.by_value[row["airline"]] for row in rows), key=lambda n: -n.flights)
    return give(frame, rows, "airlines", names=[name.spoken for name in names[:MOST_SPOKEN]], rank=scope(frame).rank)


def give_tally(frame: FlightFrame) -> Move:
    rows = frame.facts.tally(frame.search())
    named = [row for row in rows if row["airline"]][:MOST_SPOKEN]
    leaders = [{"name": frame.vocabulary.airlines.spoken(row["airline"]), "flights": row["flights"]} for row in named]
    return give(frame, rows, "tally", leaders=leaders)


def give_aircraft(frame: FlightFrame) -> Move:
    rows = frame.facts.aircraft(scope(frame))
    types = list({aircraft_name(row["description"]): row["seats"] for row in rows}.items())
    is_about_size = (
        frame.asks("capacity") or frame.value("rank") in ("smallest", "largest") or "aircraft" in frame.named
    )
    seats = sorted(row["seats"] for row in rows if row["seats"]) if is_about_size else []
    names = [name for name, _ in types[:MOST_SPOKEN]]
    return give(frame, rows, "aircraft", names=names, kinds=len(types), seats=[*seats[:1], *seats[-1:]])


def give_meals(frame: FlightFrame) -> Move:
    if not frame.catalog.has_meals:
        frame.turn.say("no_meals")
        return close(frame)
    rows = frame.facts.meals(scope(frame))
    only_in = {row["compartment"].lower() for row in rows}
    names = list(dict.fromkeys(row["description"].lower() for row in rows))
    return give(frame, rows, "meals", names=names, only_in=only_in.pop() if len(only_in) == 1 else None)


def give_classes(frame: FlightFrame) -> Move:
    is_of_codes = frame.subject == "fare codes"
    rows = frame.facts.fare_codes(scope(frame)) if is_of_codes else frame.facts.classes(scope(frame))
    names = [row["fare_basis"] if is_of_codes else row["description"].lower() for row in rows]
    return give(frame, rows, "classes", things=frame.subject, names=list(dict.fromkeys(names))[:MOST_SPOKEN])


def give_restrictions(frame: FlightFrame) -> Move:
    if not frame.catalog.has_fares:
        frame.turn.say("no_fares")
        return close(frame)
    search = scope(frame)
    rows = frame.facts.restrictions(search)
    has_free_fare = bool(
        frame.finder.count(replace(search, fare=replace(search.fare, unrestricted=True, required=True)))
    )
    return give(frame, rows, "restrictions", first=rows[0] if rows else None, has_free_fare=has_free_fare)


def give_schedule(frame: FlightFrame) -> Move:
    """The flights are spoken of whole, and listed leg by leg."""
    move = give_flights(frame)
    if frame.turn.answer:
        legs = frame.finder.flights(FlightSearch(among=frame.facts.legs(frame.search())))
        frame.turn.answer = [leg.row() for leg in legs] or frame.turn.answer
    return move


def give_detail(frame: FlightFrame) -> Move:
    """Times, durations, stops and days are said for a few flights. For more, they are summed up."""
    flights = frame.finder.flights(scope(frame))
    if not flights or (len(flights) > MOST_SPOKEN and frame.subject == "times"):
        return give_flights(frame)
    frame.turn.answer = [flight.row() for flight in flights]
    if len(flights) > MOST_SPOKEN:
        days = list(dict.fromkeys(day for flight in flights for day in flight.days))
        minutes, stops = sorted(flight.minutes for flight in flights), [flight.stops for flight in flights]
        values = {"shortest": minutes[0], "longest": minutes[-1], "nonstops": stops.count(0), "days": days}
        frame.turn.say(f"{frame.subject}_of_many", count=len(flights), about=about(frame), **values)
        return close(frame)
    stops_made = frame.facts.stops(flight.key for flight in flights) if frame.subject == "stops" else []
    for flight in flights:
        cities = [frame.wording.city(stop["airport"]) for stop in stops_made if stop["flight_id"] == flight.key]
        frame.turn.say(
            frame.subject, flight=frame.wording.flight(flight, frame.goal()), cities=cities, days=flight.days
        )
    if not frame.is_about_focus:
        frame.memory.read_out, frame.memory.heard = flights, len(flights)
        frame.memory.focus = flights[0] if len(flights) == 1 else None
    return close(frame)


FARES = Question("fares", answer=give_fares)
AIRLINES = Question("airlines", answer=give_airlines)
TALLY = Question("tally", answer=give_tally)
AIRCRAFT = Question("aircraft", answer=give_aircraft)
MEALS = Question("meals", answer=give_meals)
CLASSES = Question("classes", answer=give_classes)
FARE_CODES = Question("fare codes", answer=give_classes)
RESTRICTIONS = Question("restrictions", answer=give_restrictions)
SCHEDULE = Question("schedule", answer=give_schedule)
TIMES = Question("times", answer=give_detail)
DURATION = Question("duration", answer=give_detail)
STOPS = Question("stops", answer=give_detail)
DAYS = Question("days", answer=give_detail)
