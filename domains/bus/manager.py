"""The bus turn manager, after Let's Go: a route if the rider has one, from, to, and when."""

from collections.abc import Callable
from datetime import datetime

from agent.dialogue.confirmation import Standing, standing
from agent.dialogue.turn import Move, Rule
from agent.understanding.acts import Act, mass, of_type
from domains.bus import live_questions, live_rides, lookups, menus, offering, repairs, rides
from domains.bus.connecting import connect
from domains.bus.follow_ups import interpret
from domains.bus.frame import BusFrame
from domains.bus.roles import ENDS
from domains.bus.when import NOW

_ABOUT_THE_RIDE = ("duration", "arrival", "boarding")
_AFTER_AN_ANSWER = ("bus.follow_up", "bus.another_trip", "bus.what_is_wrong")
_BEYOND_ME = {
    "fare": "no_fares",
    "booking": "no_booking",
    "facilities": "no_facilities",
    "faster": "no_faster",
    "side": "no_side",
    "lost": "no_lost_property",
    "no_changes": "only_if_needed",
}
_FAILED_TWICE = 2
_SHORT_CHOICE = 3
_SAFE_TO_QUOTE = 0.9
_PLAIN_NO = 0.8
_FAINT = 0.2


def once(name: str, when: Callable[[BusFrame], object] = lambda frame: True) -> Callable[[BusFrame], object]:
    """A condition that is tested on the first pass through the rules only."""

    def first_time(frame: BusFrame) -> object:
        is_first = name not in frame.tried
        frame.tried.add(name)
        return is_first and when(frame)

    return first_time


def say_what_is_unknown(frame: BusFrame) -> Move:
    turn = frame.turn
    for slot in ("route", *ENDS, "date", "time"):
        if turn.said("unknown", slot=slot) and turn.standing(slot) is Standing.MISSING:
            best = next(act for act in of_type(turn.heard, "unknown") if act.slot == slot)
            turn.say(
                f"unknown_{'place' if slot in ENDS else slot}", words=best.value if best.p > _SAFE_TO_QUOTE else ""
            )
            if slot in ("date", "time"):
                turn.request(slot)
                return Move.STOP
    return Move.CONTINUE


def asks_about_the_ride(frame: BusFrame) -> bool:
    is_back = frame.turn.is_resumed and frame.asks("ride") and not (frame.named or frame.step)
    is_asked = (is_back or frame.asks(*_ABOUT_THE_RIDE)) if frame.memory.intent == "ride" else frame.asks("boarding")
    return bool(frame.memory.offered) and is_asked


def describe_the_ride(frame: BusFrame) -> Move:
    ride = frame.memory.offered
    assert ride
    length = datetime.fromisoformat(ride["arrives"]) - datetime.fromisoformat(ride["departs"])
    question = next((name for name in _ABOUT_THE_RIDE if frame.asks(name)), "boarding")
    frame.turn.say(question, ride=ride, minutes=max(1, round(length.total_seconds() / 60)))
    frame.turn.answer = [ride]
    frame.turn.ask("follow_up")
    return Move.STOP


def only_reacts(frame: BusFrame) -> bool:
    """A bare yes or no, with no question open."""
    turn = frame.turn
    is_answered = turn.before.question and turn.before.question.message.key in _AFTER_AN_ANSWER
    declined = turn.was_offered("old_timetable") and turn.said("negate")
    wants_more = (
        frame.named
        or frame.step
        or (frame.memory.wanted and live_questions.is_asked(turn))
        or any(not turn.said("negate") or mass(turn.heard, "inform", slot=slot) > _FAINT for slot in doubtful(frame))
        or frame.asks(
            "back", "reverse", "any_route", "routes", "departures", "next", "catch", "meet", "code", "frequency"
        )
    )
    return bool((is_answered or declined) and not wants_more)


def acknowledge(frame: BusFrame) -> Move:
    turn = frame.turn
    if turn.was_offered("old_timetable"):
        turn.say("contact")
    elif turn.said("negate") and _asked_if_done(frame):
        turn.say_goodbye()
        return Move.STOP
    elif turn.said("negate"):
        turn.belief = turn.before.belief
        turn.ask("what_is_wrong")
        return Move.STOP
    elif not frame.asks(*_BEYOND_ME, "time_now", "live", "whereabouts", "alerts"):
        turn.say("acknowledged")
    turn.ask("follow_up" if frame.memory.offered else "another_trip", level=int(turn.said("affirm")))
    return Move.STOP


def _asked_if_done(frame: BusFrame) -> bool:
    """After a doubtful answer, or with other words, "no" is more likely a protest than the end of the call."""
    before = frame.turn.before
    is_sure = all(standing(before.belief, slot, frame.turn.settings) is Standing.SURE for slot in ENDS)
    is_sure |= bool(before.memory.get("aside"))
    is_sure &= mass(frame.turn.heard, "negate") - mass(frame.turn.heard, "inform") >= _PLAIN_NO
    return is_sure and before.question is not None and before.question.is_heard and before.question.message.level == 0


def doubtful(frame: BusFrame) -> list[str]:
    turn = frame.turn
    slots = [slot for slot in ("route", *ENDS, "date", "time") if turn.standing(slot) is Standing.DOUBTFUL]
    taken_anyway = {"date": {f"{frame.now:%Y-%m-%d}"}, "time": {NOW}}
    return [slot for slot in slots if set(turn.belief.slots[slot]) != taken_anyway.get(slot)]


def confirm(frame: BusFrame) -> Move:
    frame.turn.confirm(doubtful(frame), frame.describe)
    return Move.STOP


def missing(slot: str) -> Callable[[BusFrame], bool]:
    return lambda frame: frame.turn.value(slot) is None and (slot == "origin" or frame.memory.intent == "ride")


def ask(slot: str) -> Callable[[BusFrame], Move]:
    def do(frame: BusFrame) -> Move:
        if frame.asks("unsure") and Act("request", slot) in frame.turn.before.asked:
            frame.turn.say("how_to_name_a_place")
        _confirm_in_passing(frame)
        if not _offer_a_short_choice(frame, slot, [name for name, _ in frame.turn.belief.ranked(slot)]):
            frame.turn.request(slot)
        return Move.STOP

    return do


def _offer_a_short_choice(frame: BusFrame, slot: str, names: list[str]) -> bool:
    """Once asking has failed twice, a guess at a few names is worth a try."""
    turn = frame.turn
    names = [name for name in names if name not in turn.belief.denied.get(slot, ())][:_SHORT_CHOICE]
    if turn.failed_tries(slot) < _FAILED_TWICE or len(names) < 2 or of_type(turn.before.asked, "choose"):
        return False
    options = [frame.describe(slot, name) for name in names]
    turn.ask("choose", [Act("choose", slot, name) for name in names], slot=slot, options=options)
    return True


def _confirm_in_passing(frame: BusFrame) -> None:
    slots = [slot for slot in ("route", *ENDS) if slot in frame.named and frame.turn.standing(slot) is Standing.LIKELY]
    if slots:
        frame.turn.say("heard", goal=frame.spoken(*slots))
        frame.turn.echo(*slots)


def vague_end(frame: BusFrame) -> str | None:
    """An end given only as a long street."""
    for end in ENDS if frame.memory.intent in ("ride", "departures") else ():
        name = frame.turn.value(end)
        if name and frame.timetable.places[name].is_long_street and name not in frame.memory.whole_streets:
            return end
    return None


def ask_cross_street(frame: BusFrame) -> Move:
    end = vague_end(frame)
    assert end
    frame.turn.request(end, "ask_cross_street", street=frame.need(end))
    return Move.STOP


def going_nowhere(frame: BusFrame) -> bool:
    return frame.memory.intent == "ride" and len({frame.timetable.stops(frame.need(end)) for end in ENDS}) == 1


def ask_for_another_end(frame: BusFrame) -> Move:
    frame.turn.say("same_place", **frame.spoken("origin"))
    turn = frame.turn
    is_changed = "destination" in frame.named and turn.before.memory.get("offered")
    stale = (
        "origin" if "origin" not in frame.named and (is_changed or turn.insists_on("destination")) else "destination"
    )
    turn.forget(stale)
    turn.request(stale)
    return Move.STOP


def say_what_is_beyond_me(frame: BusFrame) -> Move:
    for query, prompt in _BEYOND_ME.items():
        if frame.asks(query):
            frame.turn.say(prompt)
    if frame.asks("time_now"):
        frame.turn.say("time_now", clock=f"{frame.now:%H:%M}")
    return Move.CONTINUE


def wants(intent: str, *slots: str) -> Callable[[BusFrame], bool]:
    return lambda frame: frame.memory.intent == intent and all(map(frame.turn.value, slots))


def nothing_found(frame: BusFrame) -> bool:
    return not frame.rides


RULES: list[Rule[BusFrame]] = [
    Rule(when=once("interpret"), do=interpret),
    Rule(when=once("connect", lambda frame: frame.asks("catch", "meet")), do=connect),
    Rule(when=once("menus"), do=menus.follow),
    Rule(when=once("live"), do=live_questions.answer),
    Rule(when=once("guesses", lambda frame: frame.turn.said("negate")), do=repairs.stop_guessing),
    Rule(when=once("letter", repairs.lettered_routes), do=repairs.offer_the_letters),
    Rule(when=once("repair", repairs.to_ask_again), do=repairs.ask_again),
    Rule(when=once("unknown"), do=say_what_is_unknown),
    Rule(when=once("beyond"), do=say_what_is_beyond_me),
    Rule(when=asks_about_the_ride, do=describe_the_ride),
    Rule(when=only_reacts, do=acknowledge),
    Rule(when=doubtful, do=confirm),
    Rule(when=wants("route", "route"), do=lookups.describe_route),
    Rule(when=lambda frame: wants("serves", "route", frame.memory.last_named)(frame), do=lookups.say_whether_it_serves),
    Rule(when=missing("origin"), do=ask("origin")),
    Rule(when=wants("routes"), do=lookups.list_routes),
    Rule(when=wants("code"), do=lookups.give_stop_code),
    Rule(when=vague_end, do=ask_cross_street),
    Rule(when=missing("destination"), do=ask("destination")),
    Rule(when=going_nowhere, do=ask_for_another_end),
    Rule(when=lambda frame: frame.goal is None, do=rides.set_goal),
    Rule(when=lambda frame: frame.rides is None, do=rides.find_rides),
    Rule(when=live_rides.a_stop_is_skipped, do=live_rides.walk_to_another_stop),
    Rule(when=rides.route_goes_elsewhere, do=rides.loosen_route),
    Rule(when=lambda frame: nothing_found(frame) and frame.turn.value("route"), do=rides.another_route_runs),
    Rule(when=rides.worth_a_transfer, do=rides.allow_a_transfer),
    Rule(when=rides.is_a_short_walk, do=rides.suggest_walking),
    Rule(when=nothing_found, do=rides.offer_the_nearest),
    Rule(do=offering.offer_first_ride),
]
