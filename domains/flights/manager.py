"""The flight turn manager, after ATIS and Mercury: work out what is asked, check it, and answer it."""

from collections.abc import Callable

from agent.dialogue.state import Message
from agent.dialogue.turn import Move, Rule
from agent.understanding.acts import Act, mass, of_type
from db.schema.flights import STATUS_FORMATS
from domains.flights import aside_replies, bad_input, detail_replies, flight_replies
from domains.flights.finder import BY_PRICE
from domains.flights.follow_ups import constraints_named, interpret, picked
from domains.flights.frame import FARE_SLOTS, FlightFrame
from domains.flights.roles import ENDS
from domains.flights.subjects import ON_THE_GROUND
from domains.flights.trips import first_flight

Action = Callable[[FlightFrame], Move]
_NEED_A_ROUTE = ("flights", "fares", "times", "schedule", "duration", "stops", "days")
_SURELY_GARBLED = 0.7
_PICK_OUT_FLIGHTS = {*ENDS, "via", "airline", "flight_number", "aircraft", "fare_code"}


def about(*subjects: str) -> Callable[[FlightFrame], bool]:
    return lambda frame: frame.subject in subjects


def say(key: str) -> Action:
    def do(frame: FlightFrame) -> Move:
        frame.turn.say(key)
        return Move.CONTINUE

    return do


def ask(slot: str) -> Action:
    def do(frame: FlightFrame) -> Move:
        frame.turn.request(slot)
        return Move.STOP

    return do


def confirm(frame: FlightFrame) -> Move:
    frame.turn.confirm(frame.doubtful(), frame.wording.slot)
    frame.memory.answered = False
    return Move.STOP


def point_to_status(frame: FlightFrame) -> Move:
    """The status domain did not take these words, or is off."""
    focus = frame.memory.focus
    if any(dataset.is_sample or dataset.format in STATUS_FORMATS for dataset in frame.catalog.datasets):
        frame.turn.say("how_to_ask_status", name=first_flight(focus.designator, frame.vocabulary) if focus else "")
    else:
        frame.turn.say("no_status")
    return flight_replies.close(frame)


def may_have_missed_something(frame: FlightFrame) -> bool:
    """Asked once: a second try that is no clearer is answered as it stands."""
    is_garbled = mass(frame.turn.heard, "query", value="garbled") >= _SURELY_GARBLED
    return is_garbled and bool(constraints_named(frame)) and not frame.turn.was_offered("as_heard")


def check_nothing_is_missing(frame: FlightFrame) -> Move:
    frame.memory.answered = False
    frame.turn.ask("check_heard", [Act("offer", value="as_heard")], goal=frame.wording.goal(frame.goal()))
    return Move.STOP


def ask_what_is_missing(frame: FlightFrame) -> Move:
    frame.turn.ask("ask_the_rest", [Act("offer", value="as_heard")])
    return Move.STOP


def only_reacts(frame: FlightFrame) -> bool:
    """A yes or a no that changes nothing."""
    turn = frame.turn
    accepted = turn.said("affirm") and of_type(turn.before.asked, "offer", "confirm")
    wants_more = frame.named or frame.reads_out or picked(frame) or frame.asks("back", "out", "count", "more", "all")
    is_open = of_type(turn.before.asked, "confirm", "choose") or not frame.memory.answered
    declined = turn.was_offered("other_airlines") and turn.said("negate")
    return not (accepted or wants_more or (is_open and not declined))


def acknowledge(frame: FlightFrame) -> Move:
    turn, last = frame.turn, frame.turn.before.question
    turn.belief = turn.before.belief
    if last and of_type(last.acts, "request") and not turn.said("negate"):
        turn.question = last
        return Move.STOP
    is_objection = turn.said("negate") and not of_type(turn.before.asked, "offer", "request")
    turn.say("what_is_wrong" if is_objection else "acknowledged")
    turn.ask("follow_up", level=int(not is_objection))
    return Move.STOP


def answers_in_vain(frame: FlightFrame) -> str | None:
    """The place that we asked for, when the caller's try at it has changed nothing."""
    turn = frame.turn
    slot = next((act.slot for act in of_type(turn.before.asked, "request") if act.slot in ENDS), None)
    is_unmoved = all(frame.value(each) in (None, turn.before.belief.top(each)[0]) for each in turn.belief.slots)
    has_tried = 0 < mass(turn.heard, "inform", slot=slot) < 1 and not frame.reads_out
    return slot if slot and has_tried and is_unmoved and frame.value(slot) is None else None


def ask_more_simply(frame: FlightFrame) -> Move:
    slot = answers_in_vain(frame)
    assert slot
    frame.turn.messages.append(Message("meta.not_understood"))
    return ask(slot)(frame)


def picks_what_was_not_read(frame: FlightFrame) -> bool:
    return (picked(frame) or 0) > len(frame.memory.read_out)


def read_out_or_explain(frame: FlightFrame) -> Move:
    """After a summary, "the second one" counts from the day's first flight."""
    memory, position = frame.memory, picked(frame) or 0
    flights = [] if memory.read_out or not memory.answered else frame.finder.flights(frame.search())
    if position <= len(flights):
        memory.focus, frame.is_about_focus = flights[position - 1], True
        return Move.CONTINUE
    frame.turn.say("no_such_one", count=len(memory.read_out))
    return flight_replies.close(frame)


def is_vague(frame: FlightFrame) -> bool:
    """Nothing says which of all the flights are meant."""
    goal = frame.goal()
    is_pointed = _PICK_OUT_FLIGHTS & goal.keys() or frame.asks("count") or frame.is_about_focus
    return frame.subject in _NEED_A_ROUTE and not is_pointed


def note_and_ask_origin(frame: FlightFrame) -> Move:
    heard = {slot: value for slot, value in frame.goal().items() if slot in frame.named}
    if goal := frame.wording.goal(heard):
        frame.turn.say("heard", goal=goal)
    frame.memory.answered = False
    return ask("origin")(frame)


def lacks_return_date(frame: FlightFrame) -> bool:
    return frame.memory.leg == "back" and bool(frame.day("date")) and not frame.value("return_date")


def asks_beyond_the_data(frame: FlightFrame) -> bool:
    by_price = "rank" in frame.named and frame.value("rank") in BY_PRICE
    names_fares = constraints_named(frame) & {*FARE_SLOTS} - {"trip"}
    return not frame.catalog.has_fares and frame.subject == "flights" and bool(by_price or names_fares)


def assume_a_day(frame: FlightFrame) -> Move:
    """A timetable with dates lists one flight many times over, so a question about it needs a day."""
    period = frame.catalog.period
    if period and frame.subject in _NEED_A_ROUTE and not (frame.value("date") or frame.value("arrive_date")):
        frame.assumed["date"] = str(min(max(frame.today, period[0]), period[1]))
    return Move.CONTINUE


def lacks_place(frame: FlightFrame) -> bool:
    return frame.subject in ON_THE_GROUND and not aside_replies.places_meant(frame)


# Booking has rules of its own, which come before these two tables and between them.
HEARING: list[Rule[FlightFrame]] = [
    Rule(do=interpret),
    Rule(when=lambda frame: frame.asks("status"), do=point_to_status),
    Rule(when=bad_input.unknown, do=bad_input.say_what_is_unknown),
    Rule(when=FlightFrame.doubtful, do=confirm),
    Rule(when=may_have_missed_something, do=check_nothing_is_missing),
    Rule(
        when=lambda f: f.turn.was_offered("as_heard") and f.turn.said("negate") and not f.named, do=ask_what_is_missing
    ),
]
ANSWERING: list[Rule[FlightFrame]] = [
    Rule(when=answers_in_vain, do=ask_more_simply),
    Rule(when=only_reacts, do=acknowledge),
    Rule(when=lambda frame: frame.subject == "codes" and frame.value("code"), do=aside_replies.give_meaning_of_code),
    Rule(when=lacks_place, do=ask("place")),
    Rule(when=about("ground", "ground fares"), do=aside_replies.give_ground_transport),
    Rule(when=about("distance"), do=aside_replies.give_distance),
    Rule(when=about("airports", "cities"), do=aside_replies.give_airports),
    Rule(when=bad_input.day_out_of_reach, do=bad_input.ask_for_another_day),
    Rule(when=bad_input.returns_before_leaving, do=bad_input.ask_for_a_later_return),
    Rule(when=bad_input.going_nowhere, do=bad_input.ask_for_another_end),
    Rule(when=is_vague, do=note_and_ask_origin),
    Rule(when=lacks_return_date, do=ask("return_date")),
    Rule(do=assume_a_day),
    Rule(when=picks_what_was_not_read, do=read_out_or_explain),
    Rule(when=asks_beyond_the_data, do=detail_replies.say_there_are_no_fares),
    Rule(when=lambda frame: "meal" in frame.named and not frame.catalog.has_meals, do=say("no_meals")),
    Rule(when=about("fares"), do=detail_replies.give_fares),
    Rule(when=about("airlines"), do=detail_replies.give_airlines),
    Rule(when=about("tally"), do=detail_replies.give_tally),
    Rule(when=about("aircraft"), do=detail_replies.give_aircraft),
    Rule(when=about("meals"), do=detail_replies.give_meals),
    Rule(when=about("classes", "fare codes"), do=detail_replies.give_classes),
    Rule(when=about("restrictions"), do=detail_replies.give_restrictions),
    Rule(when=about("schedule"), do=detail_replies.give_schedule),
    Rule(when=about("times", "duration", "stops", "days"), do=detail_replies.give_detail),
    Rule(when=lambda frame: frame.asks("count"), do=detail_replies.count_flights),
    Rule(when=lambda frame: frame.is_about_focus, do=flight_replies.describe_focus),
    Rule(do=flight_replies.give_flights),
]
