"""The status line's policy, after Pegasus: find the one leg that is meant, then say how it stands."""

from agent.dialogue.policy import Policy
from agent.dialogue.question import questions_in
from agent.dialogue.turn import Move, Rule
from domains.status import narrowing
from domains.status.discourse import interpret, means_the_trip, take_up_the_trip, weigh_against_the_schedule
from domains.status.frame import StatusFrame
from domains.status.questions.about_a_flight import STATUS
from domains.status.slots import ENDS, GOAL


def rejects_the_choices(frame: StatusFrame) -> bool:
    was_offered = any(act.slot == "leg" for act in frame.turn.before.asked)
    return was_offered and not frame.named and (frame.turn.said("negate") or frame.asks("unsure"))


def ask_for_the_number(frame: StatusFrame) -> Move:
    frame.turn.say("need_number")
    frame.on_protest()
    return Move.STOP


def too_vague(frame: StatusFrame) -> bool:
    """A number will do, or a route, or one end with an airline and a time."""
    known = {slot for slot in GOAL if frame.turn.value(slot)}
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
            frame.ask_for(slot)
    else:
        turn.request("number", "ask_number" if turn.value("airline") else "ask_flight", **frame.spoken("airline"))
    return Move.STOP


def wrong_route(frame: StatusFrame) -> bool:
    return not frame.legs and bool(frame.turn.value("number")) and any(map(frame.turn.value, ENDS))


POLICY = Policy[StatusFrame](
    questions_in("domains.status.questions"),
    main=STATUS,
    discourse=[
        Rule(when=rejects_the_choices, do=ask_for_the_number),
        Rule(do=interpret),
        Rule(when=means_the_trip, do=take_up_the_trip),
        Rule(do=weigh_against_the_schedule),
    ],
    lookup=[
        Rule(when=too_vague, do=ask_for_more),
        Rule(do=narrowing.find_legs),
        Rule(when=wrong_route, do=narrowing.drop_the_route),
        Rule(when=lambda frame: not frame.legs, do=narrowing.say_there_is_none),
        Rule(
            when=lambda frame: frame.memory.told and frame.asks("later", "earlier"), do=narrowing.step_along_the_route
        ),
        Rule(
            when=lambda frame: len(frame.legs) > 1 and frame.turn.value("time"), do=narrowing.keep_the_nearest_in_time
        ),
        Rule(when=lambda frame: len(frame.legs) > 1, do=narrowing.ask_which),
    ],
)
