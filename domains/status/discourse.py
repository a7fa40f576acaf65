"""How a turn's words bear on the flight under discussion: what they keep, and what they drop."""

from collections import defaultdict
from itertools import product
from math import prod

from agent.dialogue.turn import Move
from agent.discourse.acts import of_type
from domains.status.frame import Memory, StatusFrame
from domains.status.slots import ENDS, GOAL

# How much less likely a caller is to ask about a flight that is not in the schedule than about one that is.
_UNSCHEDULED_ODDS = 0.03
_MOST_RIVALS = 3
# The answer to any of these covers those after it.
_BY_PRECEDENCE = ("why", "status", "later", "earlier", "another", "when", "landed", "left", "where")
_END_OF = {"arrival": "arrival", "departure": "departure", "landed": "arrival", "left": "departure"}
_SPOTS = ("gate", "terminal")


def interpret(frame: StatusFrame) -> Move:
    turn, named = frame.turn, frame.named
    if frame.only_reacts():
        turn.pending = ()
        return Move.CONTINUE
    frame.memory.stepped_from = None
    if frame.asks("another") or (not frame.is_narrowing and named - {"leg"}):
        _move_to_another_flight(frame)
    elif "number" in named and turn.before.belief.top("number")[0] and not _asked_about(frame, "number"):
        turn.forget(*{*ENDS, "time"} - named)
    if named - {"leg"}:
        turn.forget("leg")
    if frame.asks("unsure"):
        frame.memory.unknown_to_caller += [act.slot for act in turn.before.asked]
    _note_the_question(frame)
    return Move.CONTINUE


def means_the_trip(frame: StatusFrame) -> bool:
    """ "Is it on time" is about the flight just found or booked, and so is that flight's own number."""
    trip = {act.slot: act.value for act in of_type(frame.handed_over, "inform")}
    differs = any(frame.turn.value(slot) != trip.get(slot) for slot in frame.named - {"date"})
    return trip.keys() >= {"airline", "number"} and not differs and not frame.asks("another")


def take_up_the_trip(frame: StatusFrame) -> Move:
    turn = frame.turn
    assert turn.trip
    start = turn.trip.start
    turn.forget(*{*GOAL, "leg"} - (frame.named & {"date"}))
    for act in of_type(frame.handed_over, "inform"):
        turn.settle(act.slot, act.value)
    if start.date and "date" not in frame.named:
        turn.settle("date", start.date)
    for airport, position in frame.vocabulary.positions.items():
        if position == (start.lat, start.lon):
            turn.settle("origin", airport)
    frame.memory.told = None
    return Move.CONTINUE


def _asked_about(frame: StatusFrame, slot: str) -> bool:
    return any(act.slot == slot for act in frame.turn.before.asked)


def _move_to_another_flight(frame: StatusFrame) -> None:
    turn, named, told = frame.turn, frame.named, frame.memory.told
    frame.drop_rivals(named)
    stale = set(GOAL) - named
    if frame.asks("another") or named >= {"airline", "number"} or named >= set(ENDS):
        turn.forget(*stale)
    elif "number" in named:
        turn.forget(*stale - {"airline", "date"})
        if not frame.board.find(frame.goal()):
            turn.forget("airline")
    elif told and named == {"date"}:
        airline, number, origin, *_ = told.split()
        if not turn.value("number"):
            turn.settle("airline", airline)
            turn.settle("number", number)
        turn.settle("origin", origin)
        turn.forget("time")
    elif told and "time" in named and not named & set(ENDS):
        turn.forget("number", *stale & {"airline"})
        for end, airport in zip(ENDS, told.split()[2:], strict=False):
            turn.settle(end, turn.value(end) or airport)
    elif named & set(ENDS) and not (turn.value("number") and frame.board.find(frame.goal())):
        turn.forget(*stale & {"airline", "number", "time"})
    frame.memory = Memory(questions=frame.memory.questions, end=frame.memory.end)


def _note_the_question(frame: StatusFrame) -> None:
    """A turn that only names a flight ("and Delta 140?") repeats the last question."""
    memory = frame.memory
    end = next((end for name, end in _END_OF.items() if frame.asks(name)), None)
    if "time" in frame.named:
        memory.time_is_arrival = end == "arrival" or (end is None and frame.is_narrowing and memory.end == "arrival")
    about = next((name for name in _BY_PRECEDENCE if frame.asks(name)), None)
    spots = [name for name in _SPOTS if frame.asks(name)][:1]
    if end and not (about or spots or frame.named):
        # "And on arrival?"
        about, spots = "when", [name for name in memory.questions if name in _SPOTS]
    if about == "when" and spots and not frame.asks("when"):
        about = None
    if about or spots:
        memory.questions, memory.end = (*filter(None, [about]), *spots), end
    elif not frame.is_narrowing:
        memory.questions = tuple(name for name in memory.questions if name != "why")
    frame.turn.pending = memory.questions


def weigh_against_the_schedule(frame: StatusFrame) -> Move:
    """Of the things that the caller may have said, those that describe a real flight are the likelier."""
    turn = frame.turn
    slots = ("airline", "number") if turn.belief.ranked("number") else ENDS
    rivals = {slot: turn.belief.ranked(slot)[:_MOST_RIVALS] for slot in slots if turn.belief.ranked(slot)}
    is_news = any(act.slot in slots for act in of_type(turn.heard, "inform"))
    if not is_news or all(ranked[0][1] == 1 for ranked in rivals.values()) or (slots == ENDS and len(rivals) < 2):
        return Move.CONTINUE
    weights: dict[str, dict[str, float]] = {slot: defaultdict(float) for slot in rivals}
    total = 0.0
    for choice in product(*rivals.values()):
        p = prod(p for _, p in choice)
        values = dict(zip(rivals, (value for value, _ in choice), strict=True))
        weight = p * (1 if frame.board.find(frame.goal(**values)) else _UNSCHEDULED_ODDS)
        total += weight
        for slot, value in values.items():
            weights[slot][value] += weight
    # What was on nobody's list keeps its share.
    for slot, weighed in weights.items():
        share = sum(p for _, p in rivals[slot]) / total
        turn.belief = turn.belief.with_slot(slot, {v: round(w * share, 4) for v, w in weighed.items()})
    return Move.CONTINUE
