"""Answering questions that leave the trip as it stands: ground transport, airports, cities and codes."""

from agent.dialogue.question import Question
from agent.dialogue.turn import Move, Row
from domains.flights.flight_replies import close
from domains.flights.frame import FlightFrame
from domains.flights.meaning import ANY, FlightSearch
from domains.flights.questions.details import scope
from domains.flights.wording import MOST_SPOKEN
from domains.shared.air.spoken_names import aircraft_name, in_title_case
from domains.shared.air.vocabulary import Name


def places_meant(frame: FlightFrame) -> list[Name]:
    """Those named, or else where the trip goes."""
    focus = frame.memory.focus
    value = frame.value("place") or (focus.destination if focus else frame.goal().get("destination", ANY))
    return [] if value == ANY else [frame.vocabulary.places.by_value[each] for each in value.split("|")]


def _give(frame: FlightFrame, rows: list[Row], key: str, **values: object) -> Move:
    frame.turn.answer = [{"count": len(rows)}] if frame.asks("count") else rows
    frame.turn.say(key, count=len(rows), **values)
    return close(frame)


def give_ground_transport(frame: FlightFrame) -> Move:
    places, wanted = places_meant(frame), frame.value("transport")
    rows = frame.facts.ground(places, wanted.split("|") if wanted else ())
    fares: dict[str, float | None] = {}
    for row in sorted(rows, key=lambda row: (row["fare"] is None, row["fare"])):
        fares.setdefault(row["transport"].lower(), row["fare"])
    return _give(
        frame,
        rows,
        "ground",
        place=places[0].spoken,
        kinds=[{"name": name, "fare": fare} for name, fare in fares.items()][:MOST_SPOKEN],
        others=max(0, len(fares) - MOST_SPOKEN),
        wanted=wanted.split("|") if wanted else [],
        with_fares=frame.subject == "ground fares",
    )


def give_distance(frame: FlightFrame) -> Move:
    places = places_meant(frame)
    rows = frame.facts.distances(places)
    names = {
        code: place.spoken
        for place in frame.vocabulary.places.by_value.values()
        if place.kind == "city"
        for code in place.cities
    }
    spoken = [row | {"airport": frame.wording.airport(row["airport"]), "city": names[row["city"]]} for row in rows]
    return _give(
        frame, rows, "distance", place=places[0].spoken, ways=[way for way in spoken if way["miles"]][:MOST_SPOKEN]
    )


def _airports_meant(frame: FlightFrame) -> tuple[set[str] | None, str]:
    """Their codes, or None for all, and the prompt's word for how they were picked."""
    if frame.value("place"):
        places = places_meant(frame)
        if frame.value("rank") == "closest" and (nearest := frame.facts.distances(places)):
            return {nearest[0]["airport"]}, "closest"
        return {code for place in places for code in place.airports}, "at"
    search = scope(frame)
    if search == FlightSearch():
        return None, "all"
    end = "origin" if search.destinations and not search.origins else "destination"
    both = search.origins and search.destinations and frame.subject == "airports"
    return frame.facts.ends(search, end) | (frame.facts.ends(search, "origin") if both else set()), "flown"


def give_airports(frame: FlightFrame) -> Move:
    focus = frame.memory.focus
    if frame.is_about_focus and focus and not frame.value("place"):
        ends = {"origin": frame.wording.airport(focus.origin), "destination": frame.wording.airport(focus.destination)}
        return _give(frame, frame.facts.airports({focus.origin, focus.destination}), "airports_of_flight", **ends)
    codes, how = _airports_meant(frame)
    places = frame.vocabulary.places.by_value
    busiest = sorted(codes or frame.vocabulary.zones, key=lambda code: (-places[code].flights, code))
    if frame.subject == "airports":
        rows = frame.facts.airports(codes)
        names = [
            _full_name(row) if len(rows) == 1 else frame.wording.airport(code)
            for code in busiest
            for row in rows
            if row["airport"] == code
        ]
    else:
        rows = frame.facts.cities(codes)
        names = list(dict.fromkeys(frame.wording.city(code) for code in busiest)) if rows else []
    place = places_meant(frame)[0].spoken if frame.value("place") else ""
    goal = frame.wording.goal(frame.goal()) if how == "flown" else []
    return _give(frame, rows, frame.subject, names=names[:MOST_SPOKEN], how=how, place=place, goal=goal)


def _full_name(airport: Row) -> str:
    return in_title_case(airport["name"]).replace("Intl.", "International").replace("/", " ")


def give_meaning_of_code(frame: FlightFrame) -> Move:
    asked = [each.partition(":") for each in str(frame.value("code")).split("|")]
    kind = asked[0][0]
    if kind == "unknown":
        frame.turn.answer = []
        frame.turn.say("unknown_code", code=asked[0][2])
        return close(frame)
    rows = frame.facts.code(kind, [code for _, _, code in asked])
    frame.turn.answer = rows
    if kind == "meal":
        frame.turn.say(
            "code_meal", code=asked[0][2], meals=[{k: str(v).lower() for k, v in row.items()} for row in rows]
        )
    for row in rows[:MOST_SPOKEN] if kind != "meal" else ():
        code = next(iter(row.values()))
        frame.turn.say(
            f"code_{kind}" if kind in ("fare", "restriction") else "code",
            code=code,
            row=row,
            meaning=_meaning(frame, kind, row),
        )
    return close(frame)


def _meaning(frame: FlightFrame, kind: str, row: Row) -> str:
    if kind == "airline":
        return frame.vocabulary.airlines.spoken(row["airline"])
    if kind == "airport":
        name, city = _full_name(row), frame.wording.city(row["airport"])
        return name if city in name else f"{name}, {city}"
    return (
        aircraft_name(row["description"])
        if kind == "aircraft"
        else (row.get("description") or row.get("cabin") or "").lower().rstrip(".")
    )


GROUND = Question("ground", answer=give_ground_transport)
GROUND_FARES = Question("ground fares", answer=give_ground_transport)
DISTANCE = Question("distance", answer=give_distance)
AIRPORTS = Question("airports", answer=give_airports)
CITIES = Question("cities", answer=give_airports)
CODES = Question("codes", answer=give_meaning_of_code)
