"""The status turn manager, after Pegasus: find the one leg that is meant, then say how it stands."""

from agent.dialogue.confirmation import Standing
from agent.dialogue.turn import Move, Rule
from agent.understanding.acts import of_type
from domains.status import narrowing
from domains.status.discourse import interpret, means_the_trip, take_up_the_trip, weigh_against_the_schedule
from domains.status.frame import SLOTS, StatusFrame, leg_key
from domains.status.parser import ENDS
from domains.status.report import Report
from domains.status.trips import as_trip

_SAFE_TO_QUOTE = 0.9


def only_reacts(frame: StatusFrame) -> bool:
    """A bare yes or no to "anything else?"."""
    return not (frame.is_narrowing or frame.named or of_type(frame.turn.heard, "query", "deny"))


def acknowledge(frame: StatusFrame) -> Move:
    turn = frame.turn
    is_sure = all(turn.standing(slot) in (Standing.SURE, Standing.MISSING) for slot in SLOTS)
    # After a doubtful answer, "no" is more likely a protest than the end of the call.
    if turn.said("negate") and is_sure and (turn.before.question is None or turn.before.question.is_heard):
        turn.say_goodbye()
    else:
        turn.forget(*SLOTS, "leg")
        frame.memory.told = None
        turn.request("number", "ask_flight")
    return Move.STOP


def rejects_the_choices(frame: StatusFrame) -> bool:
    was_offered = any(act.slot == "leg" for act in frame.turn.before.asked)
    return was_offered and not frame.named and (frame.turn.said("negate") or frame.asks("unsure"))


def ask_for_the_number(frame: StatusFrame) -> Move:
    frame.turn.forget(*SLOTS, "leg")
    frame.turn.say("need_number")
    frame.turn.request("number", "ask_flight")
    return Move.STOP


def unknown(frame: StatusFrame) -> list[str]:
    """With a flight number, the places do not matter."""
    turn = frame.turn
    slots = ("date",) if turn.value("number") else (*ENDS, "date")
    return [slot for slot in slots if turn.said("unknown", slot=slot) and turn.standing(slot) is Standing.MISSING]


def say_what_is_unknown(frame: StatusFrame) -> Move:
    slot = unknown(frame)[0]
    best = next(act for act in of_type(frame.turn.heard, "unknown") if act.slot == slot)
    frame.turn.say(
        "bad_date" if slot == "date" else "unknown_place", words=best.value if best.p > _SAFE_TO_QUOTE else ""
    )
    frame.turn.request(slot, arriving=False)
    return Move.STOP


def doubtful(frame: StatusFrame) -> list[str]:
    return [slot for slot in SLOTS if frame.turn.standing(slot) is Standing.DOUBTFUL]


def confirm(frame: StatusFrame) -> Move:
    frame.turn.confirm(doubtful(frame), frame.wording.slot)
    return Move.STOP


def too_vague(frame: StatusFrame) -> bool:
    """A number will do, or a route, or one end with an airline and a time."""
    known = {slot for slot in SLOTS if frame.turn.value(slot)}
    is_enough = "number" in known or known >= set(ENDS) or (known & set(ENDS) and known >= {"airline", "time"})
    return not (is_enough or frame.memory.told)


def ask_for_more(frame: StatusFrame) -> Move:
    turn = frame.turn
    if any(map(turn.value, ENDS)) or "number" in frame.memory.unknown_to_caller:
        slot = next(end for end in ENDS if not turn.value(end))
        if slot in frame.memory.unknown_to_caller:
            turn.say("need_number")
            turn.request("number", "ask_number_again")
        else:
            turn.request(slot, arriving=False)
    else:
        turn.request("number", "ask_number" if turn.value("airline") else "ask_flight", **frame.spoken("airline"))
    return Move.STOP


def wrong_route(frame: StatusFrame) -> bool:
    return not frame.legs and bool(frame.turn.value("number")) and any(map(frame.turn.value, ENDS))


def is_premature(frame: StatusFrame, report: Report) -> bool:
    """Asked whether it has left, or landed, of a flight that is not due to have."""
    is_waiting = report.state in ("on_time", "delayed") and report.now < report.departs
    is_flying = report.state == "departed" and report.now < report.arrives
    return (is_waiting and frame.asks("left", "landed")) or (is_flying and frame.asks("landed"))


def tell(frame: StatusFrame) -> Move:
    turn, memory, (leg,) = frame.turn, frame.memory, frame.legs
    report = frame.board.report(leg)
    values = {"flight": frame.wording.report(report), "is_known": memory.told == leg_key(leg)}
    arriving = memory.end == "arrival" or (memory.end is None and report.has_left)
    is_disrupted = report.state in ("cancelled", "diverted")
    if is_premature(frame, report):
        turn.say("not_yet")
    if memory.question == "why" and values["is_known"]:
        turn.say("why", **values)
    elif memory.question in ("gate", "terminal") and not is_disrupted:
        turn.say("gate", **values, arriving=arriving, wanted=memory.question)
    elif memory.question == "when" and values["is_known"] and not is_disrupted:
        turn.say("when", **values, arriving=arriving)
    else:
        turn.say(report.state, **values)
    turn.answer = [report.row()]
    turn.trip = as_trip(report, frame.vocabulary)
    memory.told = leg_key(leg)
    turn.forget("leg")
    turn.ask("anything_else")
    return Move.STOP


RULES: list[Rule[StatusFrame]] = [
    Rule(when=only_reacts, do=acknowledge),
    Rule(when=rejects_the_choices, do=ask_for_the_number),
    Rule(do=interpret),
    Rule(when=means_the_trip, do=take_up_the_trip),
    Rule(do=weigh_against_the_schedule),
    Rule(when=unknown, do=say_what_is_unknown),
    Rule(when=doubtful, do=confirm),
    Rule(when=too_vague, do=ask_for_more),
    Rule(do=narrowing.find_legs),
    Rule(when=wrong_route, do=narrowing.drop_the_route),
    Rule(when=lambda frame: not frame.legs, do=narrowing.say_there_is_none),
    Rule(when=lambda frame: frame.memory.told and frame.asks("later", "earlier"), do=narrowing.step_along_the_route),
    Rule(when=lambda frame: len(frame.legs) > 1 and frame.turn.value("time"), do=narrowing.keep_the_nearest_in_time),
    Rule(when=lambda frame: len(frame.legs) > 1, do=narrowing.ask_which),
    Rule(do=tell),
]
