"""How a turn's words bear on the last question, and on a trip that another domain found."""

from datetime import date, timedelta
from typing import NamedTuple

from agent.dialogue.turn import Move
from agent.discourse.acts import of_type
from domains.shared.cities import Place, cities_named, key_of, place_at
from domains.weather.frame import WeatherFrame
from domains.weather.periods import days_meant
from domains.weather.settings import Units

ASPECTS = (
    "warnings", "umbrella", "rain", "snow", "thunder", "coat", "temperature", "high", "low", "sky", "wind", "humidity",
    "unsupported",
)  # fmt: skip
_ALWAYS_AHEAD = ("ahead", "onset", "forecast", "umbrella", "coat", "high", "low")
_UNITS: tuple[Units, ...] = ("celsius", "fahrenheit")
_TRAVEL = ("flights", "status", "bus")
_MOST_ASPECTS = 2


class Arrival(NamedTuple):
    place: Place
    day: str | None
    clock: str | None = None


def interpret(frame: WeatherFrame) -> Move:
    turn, memory, named = frame.turn, frame.memory, frame.given
    frame.drop_rivals(named - {act.slot for act in of_type(turn.before.asked, "confirm", "choose")})
    if turn.was_offered("also") and turn.said("affirm") and memory.also and not named & {"place", "region"}:
        turn.settle("place", memory.also)
        turn.forget("region")
        memory.also = None
    if "place" in named or turn.was_offered("also"):
        memory.also = next((act.value for act in of_type(turn.heard, "query") if act.slot == "also"), None)
    if turn.is_resumed and not frame.asks("retry"):
        turn.forget(*{slot.name for slot in frame.slots} - named)
        memory.place = memory.place if frame.asks("there") else None
    _note_the_question(frame)
    _move_in_time(frame)
    _move_in_space(frame)
    return Move.CONTINUE


def _note_the_question(frame: WeatherFrame) -> None:
    memory = frame.memory
    aspects = [aspect for aspect in ASPECTS if frame.asks(aspect)]
    if "umbrella" in aspects:
        aspects = [aspect for aspect in aspects if aspect != "rain"]
    if {"high", "low", "coat"} & set(aspects):
        aspects = [aspect for aspect in aspects if aspect != "temperature"]
    if aspects or frame.asks("general", "forecast") or frame.turn.is_resumed:
        memory.aspects = aspects[:_MOST_ASPECTS] or ["general"]
        memory.looks_ahead = frame.asks(*_ALWAYS_AHEAD)
        if "time" not in frame.given and memory.looks_ahead and frame.turn.value("time") == "now":
            frame.turn.forget("time")
        is_all_that_was_said = [act.value for act in frame.turn.heard if act.p >= 0.5] == ["general"]
        if is_all_that_was_said or (frame.asks("present") and not frame.given & {"date", "time"}):
            frame.turn.forget("date", "time")
        elif aspects and frame.asks("onset") and not frame.given & {"date", "time"}:
            frame.turn.forget("time")
            frame.turn.settle("date", "week")
    memory.units = next((units for units in _UNITS if frame.asks(units)), memory.units)
    if (
        frame.asks(*_UNITS)
        and not aspects
        and not {"temperature", "high", "low", "wind", "general"} & {*memory.aspects}
    ):
        memory.aspects = ["temperature"]


def _move_in_time(frame: WeatherFrame) -> None:
    turn, named = frame.turn, frame.given
    if frame.asks("next_day", "previous_day"):
        today = frame.now.date()
        days = days_meant(turn.value("date") or "+0", today)
        day = days[-1] + timedelta(1) if frame.asks("next_day") else days[0] - timedelta(1)
        turn.settle("date", f"{(day - today).days:+}")
    if ("date" in named or frame.asks("next_day", "previous_day")) and "time" not in named:
        turn.forget("time")
    elif "time" in named and (turn.value("time") or "").startswith(("now", "+")):
        turn.forget("date")


def _move_in_space(frame: WeatherFrame) -> None:
    turn, memory, named = frame.turn, frame.memory, frame.given
    was_asked = any(act.slot == "place" for act in of_type(turn.before.asked, "request")) and not turn.is_resumed
    if frame.asks("here"):
        turn.forget("place", "region")
        memory.place = frame.surroundings.home
    elif "place" in named and "region" not in named:
        # The answer to "which city in Texas?" is looked for in Texas first.
        if not (was_asked and _is_in_region(frame, turn.value("place"))):
            turn.forget("region")
    elif "region" in named and "place" not in named and not _is_in_region(frame, turn.value("place")):
        turn.forget("place")
    elif arrival := _arrival(frame) if frame.asks("there") else _ride_to_dress_for(frame):
        _go_to(frame, arrival)


def _ride_to_dress_for(frame: WeatherFrame) -> Arrival | None:
    """Straight after tomorrow's bus, "will I need an umbrella" is about tomorrow."""
    is_after_a_ride = frame.turn.is_resumed and frame.turn.previous == "bus"
    ride = _by_bus(frame) if is_after_a_ride and frame.asks("umbrella", "coat") and not frame.given else None
    return ride if ride and (ride.day or "") > frame.now.date().isoformat() else None


def _is_in_region(frame: WeatherFrame, name: str | None) -> bool:
    return any(city.is_in(frame.turn.value("region") or "") for city in cities_named(key_of(name or "")))


def _go_to(frame: WeatherFrame, arrival: Arrival) -> None:
    turn, named = frame.turn, frame.given
    turn.forget("place", "region")
    frame.memory.place = arrival.place
    is_dated = "date" in named or ("time" in named and turn.value("time") == "now")
    if arrival.day and arrival.day >= frame.now.date().isoformat() and not is_dated:
        turn.settle("date", arrival.day)
        if "time" not in named:
            turn.forget("time")
        if arrival.clock and frame.asks("arrival") and "time" not in named:
            turn.settle("time", arrival.clock)


def _arrival(frame: WeatherFrame) -> Arrival | None:
    """The end of the journey last spoken of. While the weather is the subject, "there" stays where it is."""
    turn = frame.turn
    is_away = frame.memory.place not in (None, frame.surroundings.home)
    if is_away and not turn.is_resumed and not frame.asks("arrival"):
        return None
    for domain in sorted(_TRAVEL, key=lambda name: name != turn.previous):
        if domain == "bus" and (arrival := _by_bus(frame)):
            return arrival
        if domain != "bus" and (arrival := _by_air(frame, domain)):
            return arrival._replace(place=frame.surroundings.served_by(arrival.place))
    return None


def _by_air(frame: WeatherFrame, domain: str) -> Arrival | None:
    topic, trip = frame.turn.topics.get(domain), frame.turn.trip
    destination = topic.belief.top("destination")[0] if topic else None
    searched = frame.surroundings.airport(destination) if destination else None
    if topic and trip:
        place = place_at(trip.end.lat, trip.end.lon, trip.end.name)
        # A search for somewhere else leaves the old trip standing until it has found flights.
        if domain == "status" or searched is None or searched.km_to(place) < 100:
            return Arrival(place, trip.end.date, trip.end.clock)
    if topic and not searched and (told := topic.memory.get("told")):
        *_, code, day = told.split()
        return Arrival(airport, day) if (airport := frame.surroundings.airport(code)) else None
    return Arrival(searched, _iso_day(topic.belief.top("date")[0])) if topic and searched else None


def _by_bus(frame: WeatherFrame) -> Arrival | None:
    topic = frame.turn.topics.get("bus")
    ride = topic.memory.get("offered") if topic else None
    if not (topic and ride and ride.get("to_stop_id") and ride.get("arrives")):
        return None
    place = frame.surroundings.stop(ride["to_stop_id"], topic.belief.top("destination")[0] or ride["to_stop"])
    return place and Arrival(place, ride["arrives"][:10], ride["arrives"][11:16])


def _iso_day(value: str | None) -> str | None:
    """A search's date may also be a weekday or a range."""
    try:
        return date.fromisoformat(value or "").isoformat()
    except ValueError:
        return None
