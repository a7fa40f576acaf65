"""Answering with flights: reading out a few, summing up many, or saying that there are none."""

from collections.abc import Sequence

from agent.dialogue.turn import Move
from agent.discourse.acts import Act
from domains.flights.finder import MOST_ROWS
from domains.flights.frame import RETURN_SLOTS, FlightFrame
from domains.flights.meaning import ANY, Days, FlightSearch, Goal
from domains.flights.memory import Flight, Memory
from domains.flights.narrowing import PARTS_OF_DAY, best_split, relaxation
from domains.flights.slots import ENDS
from domains.flights.trips import flight_name
from domains.flights.wording import MOST_SPOKEN

# Up to this many, hearing them all is quicker than answering a question.
_WORTH_READING = 5


def give_flights(frame: FlightFrame) -> Move:
    goal, turn = frame.goal(), frame.turn
    flights = frame.finder.flights(frame.search())
    if not flights:
        return say_none(frame, goal)
    turn.answer = [flight.row() for flight in flights]
    open_end = next((end for end in ENDS if end not in goal), None)
    split = None if frame.reads_out or len(flights) <= _WORTH_READING else best_split(flights, goal)
    must_narrow = len(flights) > _WORTH_READING and open_end and not frame.reads_out
    if not (frame.reads_out and frame.memory.heard):
        _sum_up(frame, flights, goal, with_times=bool(split and not open_end))
    frame.memory.answered = not must_narrow
    if must_narrow or split:
        frame.memory.read_out, frame.memory.focus, frame.memory.heard = [], None, 0
    else:
        _read_out(frame, flights, goal)
    _add_the_way_back(frame)
    if must_narrow:
        turn.request(str(open_end))
    elif split and split.slot == "stops":
        turn.ask("offer_nonstop", [Act("offer", value="nonstop")], count=split.groups["0"])
    elif split and split.slot == "airline":
        names = [frame.vocabulary.airlines.spoken(code) for code, _ in split.groups.most_common() if code]
        turn.request("airline", names=names[:MOST_SPOKEN], has_others=len(names) > MOST_SPOKEN)
    elif split:
        turn.request(frame.slot_of_leg("depart"), "ask_depart", parts=_parts_on_offer(split.groups))
    elif frame.memory.heard < len(flights) and not frame.asks("earlier"):
        turn.ask("offer_more", [Act("offer", value="more")], count=len(flights) - frame.memory.heard)
    else:
        close(frame)
    return Move.STOP


def _parts_on_offer(groups: dict[str, int]) -> list[str]:
    return [part for part in PARTS_OF_DAY if part in groups][:MOST_SPOKEN]


def _sum_up(frame: FlightFrame, flights: Sequence[Flight], goal: Goal, with_times: bool) -> None:
    count = len(flights) if len(flights) < MOST_ROWS or "rank" in goal else frame.finder.count(frame.search())
    first = frame.wording.flight(flights[0], goal)
    frame.turn.say("found", count=count, goal=frame.wording.goal(goal), rank=_rank(goal), first=first)
    if with_times and flights[0].departs != flights[-1].departs:
        frame.turn.say("spread", first=flights[0].departs, last=flights[-1].departs)


def _rank(goal: Goal) -> str | None:
    return goal.get("rank") if goal.get("rank") != "closest" else None


def _read_out(frame: FlightFrame, flights: Sequence[Flight], goal: Goal) -> None:
    memory = frame.memory
    start = memory.heard if frame.reads_out else 0
    if frame.asks("earlier"):
        start = max(0, len(flights) - MOST_SPOKEN)
    if start >= len(flights):
        frame.turn.say("no_more")
        return
    memory.read_out = list(flights[start : start + MOST_SPOKEN])
    memory.heard = start + len(memory.read_out)
    memory.focus = memory.read_out[0] if len(memory.read_out) == 1 else None
    with_fares = "price" in goal or "cabin" in goal
    for flight in memory.read_out:
        frame.turn.say(
            "flight",
            flight=frame.wording.flight(flight, goal),
            in_full=len(memory.read_out) == 1,
            with_stops=goal.get("stops") != "0",
            with_fare=with_fares and goal.get("rank") not in ("cheapest", "dearest"),
        )


def _add_the_way_back(frame: FlightFrame) -> None:
    """A question that names both ways is answered for both."""
    goal = frame.goal("back")
    is_first_answer = frame.is_new_question or not frame.turn.before.memory.get("answered")
    is_named = is_first_answer and (any(map(frame.value, RETURN_SLOTS)) or frame.asks("back"))
    if frame.memory.leg == "out" and not frame.memory.booking.draft and is_named and set(ENDS) <= goal.keys():
        flights = frame.finder.flights(frame.search(goal))
        frame.turn.answer = [*(frame.turn.answer or ()), *(flight.row() for flight in flights)]
        when = {slot: value for slot, value in goal.items() if slot in ("date", "depart", "arrive")}
        frame.turn.say("way_back", count=len(flights), goal=frame.wording.goal(when))


def describe_focus(frame: FlightFrame) -> Move:
    flight = frame.memory.focus
    assert flight
    frame.turn.answer = [flight.row()]
    spoken = frame.wording.flight(flight, frame.goal())
    frame.turn.say("flight", flight=spoken, in_full=True, with_stops=True, with_fare=True)
    return close(frame)


def say_why_none(frame: FlightFrame, goal: Goal) -> None:
    if cancelled := frame.finder.scheduled.flights(frame.search({s: v for s, v in goal.items() if s != "rank"})):
        name = flight_name(cancelled[0].designator, frame.vocabulary)
        frame.turn.say("flight_cancelled", name=name, count=len(cancelled))
    else:
        frame.turn.say("none", goal=frame.wording.goal(goal))


def warn_of_todays_cancellations(frame: FlightFrame) -> None:
    """A question with no day is about the weekly timetable, but its caller may well mean today."""
    known = Memory.model_validate(frame.turn.before.memory)
    heard = {flight.key for flight in (*known.read_out, known.focus) if flight and not flight.date}
    named = {flight.key for flight in (*frame.memory.read_out, frame.memory.focus) if flight and not flight.date}
    if not named - heard:
        return
    today = FlightSearch(among=frozenset(named - heard), days=Days((frame.today,)))
    flown = {flight.key for flight in frame.finder.flights(today)}
    for flight in frame.finder.scheduled.flights(today):
        if flight.key not in flown:
            frame.turn.say("cancelled_today", name=flight_name(flight.designator, frame.vocabulary))


def say_none(frame: FlightFrame, goal: Goal) -> Move:
    turn, memory = frame.turn, frame.memory
    turn.answer = []
    memory.read_out, memory.focus, memory.heard, memory.answered = [], None, 0, True
    looser = relaxation(frame, goal)
    say_why_none(frame, goal)
    if looser is None:
        turn.ask("another_trip")
        return Move.STOP
    slots, count = looser
    memory.would_relax = [frame.slot_of_leg(slot) for slot in slots]
    turn.ask("offer_relaxed", [Act("offer", value="relax")], slots=slots, count=count)
    return Move.STOP


def close(frame: FlightFrame) -> Move:
    """End an answer, with the one thing that a round trip still lacks if there is one."""
    memory = frame.memory
    memory.answered = True
    is_half_done = frame.value("trip") == "round trip" and memory.leg == "out" and memory.focus and memory.focus.date
    if is_half_done and frame.value("return_date") in (None, ANY) and frame.subject == "flights":
        frame.turn.request("return_date")
    else:
        frame.turn.ask("follow_up")
    return Move.STOP
