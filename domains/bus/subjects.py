"""Questions beside the trip, such as a route's hours or a fare. "And on Saturday?" asks the last one again."""

from agent.dialogue.turn import Move, Row
from agent.discourse.acts import of_type
from domains.bus.frame import BusFrame, Subject
from domains.bus.qualifiers import QUALIFIERS
from domains.bus.questions.ride import offer_a_ride
from domains.bus.slots import ENDS

MORE = "more_of_the_list"


def carry_on(frame: BusFrame) -> Move:
    turn, memory, named = frame.turn, frame.memory, frame.named
    last, memory.subject = memory.subject, None
    queries = [act for act in of_type(turn.heard, "query") if turn.said("query", slot=act.slot, value=act.value)]
    said = {kind: values for kind in QUALIFIERS if (values := [act.value for act in queries if act.slot == kind])}
    asked = {act.value for act in queries if not act.slot} - {"ride"}
    is_varied = (
        last
        and (named or said.keys() & {"rider", "days"})
        and named <= set(last.varies)
        and not named >= set(ENDS)
        and not asked
    )
    wants_more = (
        turn.was_offered(MORE) and not named and (turn.said("affirm") or frame.asks("next", "later", "reverse"))
    )
    if turn.was_offered(MORE) and turn.said("negate") and not (named or asked):
        frame.invite()
        return Move.STOP
    if last and (is_varied or wants_more):
        turn.pending, frame.step = (last.question,), None
    elif "timing" in named and turn.value("route") and not (turn.pending or any(map(turn.value, ENDS))):
        turn.pending = {"first": ("earliest",), "last": ("latest",)}.get(turn.value("timing") or "", ())
    if last and turn.pending and named.isdisjoint(set(ENDS) - set(last.varies)):
        frame.last_subject = last
        for slot in last.slots.keys() - named - ({"date"} if "days" in said else set()):
            turn.settle(slot, last.slots[slot])
    goes_on = turn.pending and (turn.before.pending or frame.last_subject)
    is_repair = of_type(turn.before.asked, "confirm", "choose")
    is_kept = {
        "rider": goes_on and not asked,
        "days": goes_on and "date" not in named,
        "direction": "origin" not in named or not turn.before.belief.top("origin")[0] or is_repair,
        "code": "origin" not in named or is_repair,
    }
    memory.qualifiers = {kind: values for kind, values in memory.qualifiers.items() if is_kept[kind]} | said
    return Move.CONTINUE


def is_about_the_journey(frame: BusFrame) -> bool:
    """Rather than about a route that the rider has just named, or the whole network."""
    turn = frame.turn
    is_of_a_route = frame.named.isdisjoint(ENDS) and turn.belief.top("route")[0] != turn.before.belief.top("route")[0]
    return all(map(turn.value, ENDS)) and not is_of_a_route


def journey(frame: BusFrame, question: str) -> Row | None:
    """The ride that was offered, or else the next. Its times are said only if the rider spoke of times."""
    turn, memory, said = frame.turn, frame.memory, len(frame.turn.messages)
    if memory.offered and memory.intent == "ride" and not frame.step:
        return memory.offered
    memory.intent = "ride"
    offer_a_ride(frame)
    if not turn.answer:
        turn.pending = turn.pending if turn.answer is not None else (question, *turn.pending)
        return None
    if not (frame.asks("next") or frame.step or frame.named & {"time", "timing"} or turn.pending):
        del turn.messages[said:]
        memory.offered = memory.cursor = None
        memory.has_had_hint = bool(turn.before.memory.get("has_had_hint"))
    return turn.answer[0]


def close(frame: BusFrame, question: str, *varies: str) -> Subject:
    """After the answer. A ride that was offered stays as it was, unless the caller named another place."""
    turn = frame.turn
    slots = {slot: value for slot in ("route", "date") if (value := turn.value(slot))}
    frame.memory.subject = Subject(question=question, varies=list(varies), slots=slots)
    if turn.before.memory.get("offered") and frame.named.isdisjoint(ENDS) and frame.goal is None:
        frame.leave_the_trip_alone()
    else:
        turn.echo(*(slot for slot in ("route", *ENDS) if slot in frame.named))
    if not turn.pending:
        turn.ask("follow_up")
    return frame.memory.subject
