"""The directions turn manager, after Voyager: settle the places, then say where, how far or which way."""

from agent.dialogue.confirmation import Standing, standing
from agent.dialogue.turn import Move, Rule
from agent.understanding.acts import of_type
from domains.directions import guidance, routes, surroundings
from domains.directions.atlas import spoken
from domains.directions.discourse import ENDS, interpret
from domains.directions.frame import DirectionsFrame
from domains.directions.street_names import short_name
from domains.directions.traffic import replies

_SAFE_TO_QUOTE = 0.9
_ONE_STREET = 0.6


def mention_the_sample(frame: DirectionsFrame) -> Move:
    frame.turn.say("sample")
    frame.memory.knows_sample = True
    return Move.CONTINUE


def only_reacts(frame: DirectionsFrame) -> bool:
    """A bare yes or no that settles nothing."""
    turn = frame.turn
    if frame.asks("menu"):
        return True
    is_taken_up = turn.said("affirm") and of_type(turn.before.asked, "offer")
    is_answer = any(act.slot for act in turn.before.asked if act.type != "echo")
    return not (is_taken_up or is_answer or frame.named or of_type(turn.heard, "query", "deny"))


def acknowledge(frame: DirectionsFrame) -> Move:
    turn, question = frame.turn, frame.turn.before.question
    is_closing = frame.last_question in ("anything_else", "arrived") and question and question.is_heard
    # After a doubtful answer, "no" is more likely a protest than the end of the call.
    echoed = {act.slot: turn.before.belief.top(act.slot)[1] for act in of_type(turn.before.asked, "echo")}
    slot = min(echoed, key=echoed.__getitem__, default="")
    is_doubted = slot and standing(turn.before.belief, slot, turn.settings) is not Standing.SURE
    if turn.said("negate") and is_doubted and not of_type(turn.before.asked, "offer"):
        turn.start_afresh(slot)
        turn.request(slot)
    elif turn.said("negate") and is_closing:
        turn.say_goodbye()
    else:
        turn.ask("anything_else" if turn.said("negate") else "opening")
    return Move.STOP


def say_hours_are_unknown(frame: DirectionsFrame) -> Move:
    frame.turn.say("no_hours")
    frame.turn.ask("anything_else")
    return Move.STOP


def ask_for_the_road(frame: DirectionsFrame) -> Move:
    frame.turn.request("road")
    return Move.STOP


def needed(frame: DirectionsFrame) -> tuple[str, ...]:
    """The slots that the answer rests on."""
    memory = frame.memory
    if memory.intent == "traffic" and not memory.on_way:
        return ("road", "area")
    if memory.intent == "near" or (memory.kind and not frame.turn.value("destination")):
        return ("origin",)
    return ("destination",) if memory.intent == "where" else ("destination", "origin")


def lacks_the_data(frame: DirectionsFrame) -> bool:
    if frame.memory.intent == "traffic":
        return not frame.traffic or (frame.memory.on_way and not frame.atlas.streets)
    return not frame.atlas.names.phrases


def say_what_is_lacking(frame: DirectionsFrame) -> Move:
    frame.turn.say("no_traffic" if frame.memory.intent == "traffic" and not frame.traffic else "no_map")
    frame.turn.ask("anything_else")
    return Move.STOP


def unknown(frame: DirectionsFrame) -> list[str]:
    turn = frame.turn
    return [s for s in needed(frame) if turn.said("unknown", slot=s) and not turn.said("inform", slot=s)]


def say_what_is_unknown(frame: DirectionsFrame) -> Move:
    turn, slot = frame.turn, unknown(frame)[0]
    best = next(act for act in of_type(turn.heard, "unknown") if act.slot == slot)
    turn.say("unknown_place", words=best.value if best.p > _SAFE_TO_QUOTE else "")
    turn.start_afresh(slot)
    return _request(frame, slot)


def _request(frame: DirectionsFrame, slot: str) -> Move:
    frame.turn.request(slot, "ask_place" if frame.memory.intent == "where" and slot == "destination" else "")
    return Move.STOP


def street_alone(frame: DirectionsFrame) -> str | None:
    """The street that the caller is somewhere on. Its cross street will also tell it from its namesakes."""
    ranked = frame.turn.belief.ranked("origin")
    if "origin" not in needed(frame) or not ranked or frame.memory.skips_cross_street:
        return None
    street = ranked[0][0]
    if not frame.atlas.is_street(street) or "origin" in frame.memory.spots:
        return None
    alike = [p for name, p in ranked if short_name(name) == short_name(street)]
    return None if sum(alike) < _ONE_STREET else street if len(alike) == 1 else short_name(street)


def ask_for_the_cross_street(frame: DirectionsFrame) -> Move:
    frame.turn.request("origin", "ask_cross", street=street_alone(frame))
    return Move.STOP


def doubtful(frame: DirectionsFrame) -> list[str]:
    return [slot for slot in needed(frame) if frame.turn.standing(slot) is Standing.DOUBTFUL]


def confirm(frame: DirectionsFrame) -> Move:
    def describe(slot: str, value: str) -> list[str]:
        alike = [rival for rival, _ in frame.turn.belief.ranked(slot) if spoken(rival) == spoken(value)]
        return spoken(value, in_full=len(alike) > 1)

    frame.turn.confirm(doubtful(frame), describe)
    return Move.STOP


def missing(frame: DirectionsFrame) -> list[str]:
    return [slot for slot in needed(frame) if slot in ENDS and not frame.spot(slot)]


def ask_for_a_place(frame: DirectionsFrame) -> Move:
    turn, slot = frame.turn, missing(frame)[0]
    if street := frame.atlas.street_of(turn.value(slot) or ""):
        turn.say("unknown_number", street=street)
        turn.forget(slot)
    if frame.given(slot) == "spell_more":
        turn.say("spell_more")
    return _request(frame, slot)


RULES: list[Rule[DirectionsFrame]] = [
    Rule(when=lambda frame: frame.is_sample and not frame.memory.knows_sample, do=mention_the_sample),
    Rule(when=lambda frame: frame.asks("hours"), do=say_hours_are_unknown),
    Rule(when=guidance.is_lost, do=guidance.ask_where_they_are),
    Rule(when=guidance.is_followed, do=guidance.follow),
    Rule(when=only_reacts, do=acknowledge),
    Rule(when=lambda frame: frame.asks("which_road"), do=ask_for_the_road),
    Rule(do=interpret),
    Rule(when=lacks_the_data, do=say_what_is_lacking),
    Rule(when=unknown, do=say_what_is_unknown),
    Rule(when=street_alone, do=ask_for_the_cross_street),
    Rule(when=doubtful, do=confirm),
    Rule(when=surroundings.has_none_of_the_kind, do=surroundings.say_there_is_none),
    Rule(when=missing, do=ask_for_a_place),
    Rule(when=lambda frame: frame.memory.intent == "traffic", do=replies.tell_traffic),
    Rule(when=lambda frame: frame.memory.intent == "near", do=surroundings.tell_what_is_near),
    Rule(when=lambda frame: not frame.turn.value("destination"), do=surroundings.head_for_the_nearest),
    Rule(when=lambda frame: frame.memory.intent == "where", do=surroundings.tell_where),
    Rule(do=routes.tell_the_way),
]
