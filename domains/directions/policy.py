"""The policy for directions, after Voyager: settle the places, then say where, how far or which way."""

from agent.dialogue.policy import Policy, acknowledge
from agent.dialogue.question import questions_in
from agent.dialogue.turn import Move, Rule
from domains.directions import guidance, surroundings
from domains.directions.atlas import short_name
from domains.directions.discourse import interpret
from domains.directions.frame import DirectionsFrame
from domains.directions.questions.way import ROUTE
from domains.directions.slots import ENDS

_ONE_STREET = 0.6


def mention_the_sample(frame: DirectionsFrame) -> Move:
    frame.turn.say("sample")
    frame.memory.knows_sample = True
    return Move.CONTINUE


def ask_for_the_road(frame: DirectionsFrame) -> Move:
    frame.turn.request("road")
    return Move.STOP


def what_is_lacking(frame: DirectionsFrame) -> str | None:
    if frame.asks("hours"):
        return "no_hours"
    if frame.memory.intent != "traffic":
        return None if frame.atlas.geocoder.all else "no_map"
    return "no_traffic" if not frame.traffic else "no_map" if frame.memory.on_way and not frame.atlas.streets else None


def say_what_is_lacking(frame: DirectionsFrame) -> Move:
    frame.turn.say(what_is_lacking(frame) or "")
    frame.turn.pending = ()
    frame.turn.ask("anything_else")
    return Move.STOP


def street_alone(frame: DirectionsFrame) -> str | None:
    """The street that the caller is somewhere on. Its cross street will also tell it from its namesakes."""
    ranked = frame.turn.belief.ranked("origin")
    if "origin" not in frame.needed or not ranked or frame.memory.skips_cross_street or frame.unknown():
        return None
    street = ranked[0][0]
    if not frame.atlas.is_street(street) or "origin" in frame.memory.spots:
        return None
    alike = [p for name, p in ranked if short_name(name) == short_name(street)]
    return None if sum(alike) < _ONE_STREET else street if len(alike) == 1 else short_name(street)


def ask_for_the_cross_street(frame: DirectionsFrame) -> Move:
    frame.turn.request("origin", "ask_cross", street=street_alone(frame))
    return Move.STOP


def forget_what_is_off_the_map(frame: DirectionsFrame) -> Move:
    for end in ENDS:
        if end in frame.needed and (value := frame.turn.value(end)) and not frame.spot(end):
            if street := frame.atlas.street_of(value):
                frame.turn.say("unknown_number", street=street)
            frame.turn.forget(end)
    return Move.CONTINUE


POLICY = Policy[DirectionsFrame](
    questions_in("domains.directions.questions"),
    main=ROUTE,
    discourse=[
        Rule(when=lambda frame: frame.is_sample and not frame.memory.knows_sample, do=mention_the_sample),
        Rule(when=lambda frame: frame.asks("hours"), do=say_what_is_lacking),
        Rule(when=guidance.is_lost, do=guidance.ask_where_they_are),
        Rule(when=guidance.is_followed, do=guidance.follow),
        Rule(when=DirectionsFrame.only_reacts, do=acknowledge),
        Rule(when=lambda frame: frame.asks("which_road"), do=ask_for_the_road),
        Rule(do=interpret),
        Rule(when=what_is_lacking, do=say_what_is_lacking),
        Rule(when=street_alone, do=ask_for_the_cross_street),
    ],
    lookup=[
        Rule(when=surroundings.has_none_of_the_kind, do=surroundings.say_there_is_none),
        Rule(do=forget_what_is_off_the_map),
        Rule(when=surroundings.wants_the_way_to_a_kind, do=surroundings.head_for_the_nearest),
    ],
)
