"""Working out what a turn keeps of the ones before it."""

from agent.dialogue.confirmation import rivals
from agent.dialogue.tracking.rules import RuleTracker
from agent.dialogue.turn import Move
from agent.discourse.acts import mass, of_type
from agent.discourse.belief import Belief
from domains.flights.frame import ASIDE_SLOTS, FARE_SLOTS, RETURN_SLOTS, FlightFrame
from domains.flights.meaning import ANY
from domains.flights.memory import Flight, Memory
from domains.flights.slots import ENDS
from domains.flights.subjects import ABOUT_PLACES, OF_ONE_FLIGHT, STAND_ALONE

ASIDES = (*ABOUT_PLACES, "codes")


def interpret(frame: FlightFrame) -> Move:
    turn, memory = frame.turn, frame.memory
    frame.is_new_question = _is_new_question(frame)
    if frame.is_new_question:
        turn.belief = RuleTracker().update(Belief(), (), turn.heard)
        frame.memory = Memory(booking=memory.booking)
    else:
        _take_answer_to_offer(frame)
        _keep_or_drop_subject(frame)
        _drop_what_no_longer_holds(frame)
        _turn_round(frame)
        _step(frame)
    _settle_rival_readings(frame)
    if len(named_ends := frame.named & set(ENDS)) == 1:
        frame.memory.last_named = named_ends.pop()
    memory.would_relax = []
    return Move.CONTINUE


def _settle_rival_readings(frame: FlightFrame) -> None:
    """Where hypotheses read the same words in two ways that mostly agree, the likelier stands, with no question."""
    turn = frame.turn
    for pair in (("date", "arrive_date"), ("depart", "arrive")):
        shares = {slot: mass(turn.heard, "inform", slot=slot) for slot in pair}
        if all(shares.values()) and sum(shares.values()) <= 1 and len({frame.value(slot) for slot in pair}) == 1:
            turn.forget(min(shares, key=shares.__getitem__))
    for slot in sorted(frame.named):
        close = rivals(turn.belief, slot, turn.settings)
        # "Tuesday", against "Saturday or Tuesday".
        if len(close) == 2 and set(close[0].split("|")) & set(close[1].split("|")):
            turn.belief = turn.belief.with_slot(slot, {close[0]: sum(turn.belief.slots[slot][each] for each in close)})


def constraints_named(frame: FlightFrame) -> set[str]:
    return frame.named - {"subject", "passengers", *ASIDE_SLOTS}


def _is_new_question(frame: FlightFrame) -> bool:
    before, named, memory = frame.turn.before.belief, frame.named, frame.memory
    if memory.booking.draft:
        return False
    if frame.asks("same", "those", "more", "back") and not {"subject", *ENDS} <= named:
        return False
    if frame.turn.said("negate") or of_type(frame.turn.before.asked, "confirm", "choose"):
        return False
    replaces_an_end = any(end in named and before.top(end)[0] not in (None, frame.value(end)) for end in ENDS)
    if set(ENDS) <= named:
        return memory.answered or replaces_an_end
    if "flight_number" in named:
        return memory.answered and not any(str(f.number) == frame.value("flight_number") for f in memory.read_out)
    if "subject" not in named or frame.asks("it"):
        return False
    # "Flights from Denver" is a whole question. "From Denver" alone is a change to the last one.
    is_of_a_type = frame.subject == "aircraft" and bool(named & {"aircraft", "propulsion"})
    is_whole = frame.subject in STAND_ALONE and "airline" in named
    had_no_route = any(before.top(end)[0] is None for end in ENDS)
    is_another_route = (replaces_an_end or (had_no_route and named & set(ENDS))) and frame.subject not in ASIDES
    return memory.answered and bool(is_of_a_type or is_whole or is_another_route)


def _take_answer_to_offer(frame: FlightFrame) -> None:
    turn = frame.turn
    requested = [act.slot for act in of_type(turn.before.asked, "request")]
    is_yes = turn.said("affirm") and not constraints_named(frame)
    if turn.was_offered("relax") and is_yes:
        turn.forget(*frame.memory.would_relax)
        frame.named.update(frame.memory.would_relax)
        if frame.catalog.period and "date" in frame.memory.would_relax:
            # Or a day would be assumed again.
            turn.settle("date", ANY)
    elif turn.was_offered("nonstop") and (is_yes or turn.said("negate") or frame.asks("unsure")):
        turn.settle("stops", "0" if is_yes else frame.value("stops") or ANY)
        frame.named.add("stops")
        frame.reads_out = not is_yes and len(frame.named) == 1
    elif turn.was_offered("more") and is_yes:
        frame.reads_out = True
    elif requested and requested[0] not in frame.named and frame.asks("unsure"):
        turn.settle(requested[0], ANY)
        frame.named.add(requested[0])
    if requested and requested[0] not in ENDS and frame.value(requested[0]) == ANY:
        frame.reads_out = True


def _keep_or_drop_subject(frame: FlightFrame) -> None:
    """ "What about Friday" repeats a question about fares, but not one about a single flight's meals."""
    turn, last = frame.turn, frame.turn.before.belief.top("subject")[0]
    if "subject" in frame.named:
        # Evidence split between rival subjects must not leave the last one on top.
        turn.settle("subject", next(act.value for act in of_type(turn.heard, "inform") if act.slot == "subject"))
        if frame.subject != last or frame.subject not in ASIDES:
            turn.forget(*set(ASIDE_SLOTS) - frame.named)
        return
    moves_on = (
        constraints_named(frame) or frame.asks("more", "later", "earlier", "back", "out", "all") or frame.picked()
    )
    was_in_passing = last in (*ASIDES, *OF_ONE_FLIGHT) or (frame.memory.focus and frame.memory.answered)
    wants_flights = not constraints_named(frame) or (frame.named & {"depart", "rank"} and last == "airlines")
    if moves_on and (was_in_passing or wants_flights) and not of_type(turn.before.asked, "confirm", "choose"):
        turn.settle("subject", "flights")
        turn.forget(*ASIDE_SLOTS)


def _drop_what_no_longer_holds(frame: FlightFrame) -> None:
    turn, memory, named = frame.turn, frame.memory, constraints_named(frame)
    stale = set[str]()
    if memory.answered and named & set(ENDS):
        stale |= {"via", "flight_number"}
        memory.leg, memory.outbound = "out", None
    if memory.answered and named & {"airline", "depart", "arrive", "rank"}:
        stale.add("flight_number")
    if "rank" in named:
        stale.add("return_rank")
    if named & {"date", "arrive_date"}:
        stale |= {"date", "arrive_date"}
    if frame.value("trip") == "one way" and named & set(RETURN_SLOTS):
        stale.add("trip")
    elif frame.value("trip") == "one way" and "trip" in named:
        stale |= set(RETURN_SLOTS)
        memory.leg = "out"
    turn.forget(*stale - named)
    # "How much is it in first class" is still about that flight.
    is_about_its_fare = frame.subject != "flights" and named <= set(FARE_SLOTS)
    if named and not is_about_its_fare and not named <= set(RETURN_SLOTS):
        memory.focus = None
    if named and not is_about_its_fare:
        memory.heard = 0


def _turn_round(frame: FlightFrame) -> None:
    memory, named = frame.memory, constraints_named(frame)
    wants_return = frame.asks("back") or named & set(RETURN_SLOTS)
    if frame.asks("out") and memory.leg == "back" and not wants_return:
        memory.leg, memory.focus, memory.read_out, memory.heard = "out", memory.outbound, [], 0
    elif wants_return and memory.answered and not named & {"date", "depart", *ENDS}:
        if memory.leg == "out":
            memory.leg, memory.outbound, memory.read_out, memory.heard = "back", memory.focus, [], 0
            memory.focus = None
        elif named:
            memory.focus = None


def _step(frame: FlightFrame) -> None:
    """Move to other flights than those heard, or to one of them."""
    turn, memory, position = frame.turn, frame.memory, frame.picked()
    heard: list[Flight] = [memory.focus] if memory.focus else memory.read_out
    if position and position <= len(memory.read_out):
        memory.focus = memory.read_out[position - 1]
    elif frame.asks("later", "earlier") and heard and "depart" not in frame.named and frame.subject == "flights":
        bound = f"after {heard[-1].departs}" if frame.asks("later") else f"before {heard[0].departs}"
        turn.settle(frame.slot_of_leg("depart"), bound)
        turn.forget("rank", "flight_number")
        memory.focus, memory.heard, frame.reads_out = None, 0, True
    elif frame.asks("more", "all") and frame.subject == "flights":
        if frame.asks("all") or (frame.value("rank") and "rank" not in frame.named and memory.heard == 1):
            memory.heard = 0
            turn.forget(*([] if frame.asks("all") else ["rank"]))
        memory.focus, frame.reads_out = None, memory.answered
    is_plural = frame.asks("those") and not position
    points_at_it = frame.asks("it", "out") or (turn.was_offered("heard") and turn.said("affirm"))
    is_about_a_detail = frame.subject != "flights" or position or (points_at_it and not constraints_named(frame))
    frame.is_about_focus = bool(memory.focus and is_about_a_detail and not is_plural and not frame.asks("count"))
