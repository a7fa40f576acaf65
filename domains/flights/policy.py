"""The policy for questions about flights, after ATIS and Mercury: work out what is asked, check it, and answer it."""

from collections.abc import Callable

from agent.dialogue.policy import Policy
from agent.dialogue.question import questions_in
from agent.dialogue.turn import Move, Rule
from agent.discourse.acts import Act, mass
from agent.discourse.state import Message
from domains.flights import bad_input, flight_replies
from domains.flights.finder import BY_PRICE
from domains.flights.follow_ups import constraints_named
from domains.flights.frame import FARE_SLOTS, FlightFrame
from domains.flights.questions.asides import places_meant
from domains.flights.questions.details import say_there_are_no_fares
from domains.flights.questions.flights import FLIGHTS
from domains.flights.slots import ENDS
from domains.flights.subjects import ABOUT_PLACES, ON_THE_GROUND

_NEED_A_ROUTE = ("flights", "fares", "times", "schedule", "duration", "stops", "days")
_SURELY_GARBLED = 0.7
_PICK_OUT_FLIGHTS = {*ENDS, "via", "airline", "flight_number", "aircraft", "fare_code"}


def ask(slot: str) -> Callable[[FlightFrame], Move]:
    def do(frame: FlightFrame) -> Move:
        frame.ask_for(slot)
        return Move.STOP

    return do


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


def ask_more_simply(frame: FlightFrame) -> Move:
    slot = frame.tried_in_vain()
    assert slot
    frame.turn.messages.append(Message("meta.not_understood"))
    return ask(slot)(frame)


def picks_what_was_not_read(frame: FlightFrame) -> bool:
    return (frame.picked() or 0) > len(frame.memory.read_out)


def read_out_or_explain(frame: FlightFrame) -> Move:
    """After a summary, "the second one" counts from the day's first flight."""
    memory, position = frame.memory, frame.picked() or 0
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
    return frame.subject in ON_THE_GROUND and not places_meant(frame)


def say_there_are_no_meals(frame: FlightFrame) -> Move:
    frame.turn.say("no_meals")
    return Move.CONTINUE


def put_the_subject(frame: FlightFrame) -> Move:
    """The subject is a slot, so that "what about Friday" asks the last question again."""
    frame.turn.pending = (frame.subject,) if frame.subject != "codes" or frame.value("code") else ()
    return Move.CONTINUE


def of_the_trip(rule: Rule[FlightFrame]) -> Rule[FlightFrame]:
    def applies(frame: FlightFrame) -> object:
        is_aside = frame.subject in ABOUT_PLACES or (frame.subject == "codes" and frame.value("code"))
        return not is_aside and rule.when(frame)

    return Rule(when=applies, do=rule.do)


AS_HEARD: list[Rule[FlightFrame]] = [
    Rule(when=may_have_missed_something, do=check_nothing_is_missing),
    Rule(
        when=lambda f: f.turn.was_offered("as_heard") and f.turn.said("negate") and not f.named, do=ask_what_is_missing
    ),
]
_TRIP_CHECKS: list[Rule[FlightFrame]] = [
    Rule(when=bad_input.day_out_of_reach, do=bad_input.ask_for_another_day),
    Rule(when=bad_input.returns_before_leaving, do=bad_input.ask_for_a_later_return),
    Rule(when=bad_input.going_nowhere, do=bad_input.ask_for_another_end),
    Rule(when=is_vague, do=note_and_ask_origin),
    Rule(when=lacks_return_date, do=ask("return_date")),
    Rule(do=assume_a_day),
    Rule(when=picks_what_was_not_read, do=read_out_or_explain),
    Rule(when=asks_beyond_the_data, do=say_there_are_no_fares),
    Rule(when=lambda frame: "meal" in frame.named and not frame.catalog.has_meals, do=say_there_are_no_meals),
]
INQUIRY = Policy[FlightFrame](
    questions_in("domains.flights.questions"),
    main=FLIGHTS,
    lookup=[
        Rule(when=FlightFrame.tried_in_vain, do=ask_more_simply),
        Rule(when=lacks_place, do=ask("place")),
        *map(of_the_trip, _TRIP_CHECKS),
        Rule(do=put_the_subject),
    ],
)
"""Without booking, whose policy puts its own rules around this one's."""
