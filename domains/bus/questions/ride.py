"""The main question: a ride, or with no destination the next departures."""

from collections.abc import Callable

from agent.dialogue.question import Question
from agent.dialogue.turn import Move, Rule, run_rules
from domains.bus import departures, live_rides, offering, on_demand, rides
from domains.bus.frame import BusFrame
from domains.bus.slots import ENDS, ORIGIN


def vague_end(frame: BusFrame) -> str | None:
    """An end given only as a long street."""
    for end in ENDS:
        name = frame.turn.value(end)
        if name and frame.timetable.places[name].is_long_street and name not in frame.memory.whole_streets:
            return end
    return None


def ask_cross_street(frame: BusFrame) -> Move:
    end = vague_end(frame)
    assert end
    places = frame.timetable.places
    place = places[frame.need(end)]
    street = place.street if place.kind == "address" and place.street else place
    if street.has_corners:
        frame.turn.request(end, "ask_cross_street", street=street.spoken)
    else:
        frame.turn.request(end, "ask_where_on_street", street=street.spoken, has_codes=bool(places.by_code))
    return Move.STOP


def ask_destination(frame: BusFrame) -> Move:
    frame.ask_for("destination")
    return Move.STOP


def going_nowhere(frame: BusFrame) -> bool:
    return frame.memory.intent == "ride" and len({frame.timetable.stops(frame.need(end)) for end in ENDS}) == 1


def ask_for_another_end(frame: BusFrame) -> Move:
    turn = frame.turn
    turn.say("same_place", **frame.spoken("origin"))
    is_changed = "destination" in frame.named and turn.before.memory.get("offered")
    is_origin = "origin" not in frame.named and (is_changed or turn.insists_on("destination"))
    stale = "origin" if is_origin else "destination"
    turn.forget(stale)
    turn.request(stale)
    return Move.STOP


def departures_by(qualifier: str) -> Callable[[BusFrame], bool]:
    return lambda frame: frame.memory.intent == "departures" and qualifier in frame.memory.qualifiers


def tell_of_on_demand(frame: BusFrame) -> Move:
    """Once for a trip, before any timetabled ride. With no such ride that day, it is the whole answer."""
    turn, day = frame.turn, frame.when()[1].date()
    if frame.memory.intent != "ride" or (frame.step and frame.rides):
        return Move.CONTINUE
    services = on_demand.services(frame, day, *map(turn.value, ENDS))
    on_demand.tell(frame, day, services, covers_the_trip=True)
    if frame.rides or not services:
        return Move.CONTINUE
    turn.answer = []
    return offering.invite_follow_up(frame)


RULES: list[Rule[BusFrame]] = [
    Rule(when=vague_end, do=ask_cross_street),
    Rule(when=lambda frame: frame.memory.intent == "ride" and not frame.turn.value("destination"), do=ask_destination),
    Rule(when=going_nowhere, do=ask_for_another_end),
    Rule(when=lambda frame: frame.goal is None, do=rides.set_goal),
    Rule(when=departures_by("code"), do=departures.keep_to_the_numbered_stop),
    Rule(when=lambda frame: frame.rides is None, do=rides.find_rides),
    Rule(when=live_rides.a_stop_is_skipped, do=live_rides.walk_to_another_stop),
    Rule(when=rides.route_goes_elsewhere, do=rides.loosen_route),
    Rule(when=lambda frame: not frame.rides and frame.turn.value("route"), do=rides.another_route_runs),
    Rule(when=rides.worth_a_transfer, do=rides.allow_a_transfer),
    Rule(when=rides.is_a_short_walk, do=rides.suggest_walking),
    Rule(do=tell_of_on_demand),
    Rule(when=lambda frame: not frame.rides, do=rides.offer_the_nearest),
    Rule(when=departures_by("direction"), do=departures.keep_those_one_way),
    Rule(do=offering.offer_first_ride),
]


def offer_a_ride(frame: BusFrame) -> None:
    turn, memory = frame.turn, frame.memory
    if not turn.value("origin"):
        return frame.ask_for("origin")
    if not departures.are_wanted(frame) or vague_end(frame):
        return run_rules(RULES, frame)
    # The rider may still have a trip in mind, so the question of where to stays open.
    memory.intent = "departures"
    run_rules(RULES, frame)
    memory.intent = "ride"
    if turn.answer:
        turn.request("destination", "where_next")
    return None


RIDE = Question("ride", needs=[ORIGIN], answer=offer_a_ride)

# These change which ride is looked for, or what is said with it.
LATER, EARLIER = Question[BusFrame]("later"), Question[BusFrame]("earlier")
BACK, REVERSE = Question[BusFrame]("back"), Question[BusFrame]("reverse")
DEPARTURES = Question[BusFrame]("departures")
ANY_ROUTE, ORIGINAL = Question[BusFrame]("any_route"), Question[BusFrame]("original")
CATCH, MEET = Question[BusFrame]("catch"), Question[BusFrame]("meet")
LIVE, WHEREABOUTS, ALERTS = Question[BusFrame]("live"), Question[BusFrame]("whereabouts"), Question[BusFrame]("alerts")
