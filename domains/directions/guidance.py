"""Giving a route one step at a time, at the caller's pace."""

from dataclasses import replace

from agent.dialogue.heard import Heard
from agent.dialogue.turn import Move
from agent.discourse.acts import of_type
from agent.discourse.state import Topic
from domains.directions.frame import DirectionsFrame, Guide, Memory

_PACING = ("previous", "first", "current", "all", "remaining")


def is_lost(frame: DirectionsFrame) -> bool:
    return bool(frame.memory.guide) and frame.asks("lost") and "origin" not in frame.named


def ask_where_they_are(frame: DirectionsFrame) -> Move:
    _take_up(frame)
    frame.turn.forget("origin")
    frame.memory.spots.pop("origin")
    frame.turn.request("origin", "ask_lost")
    return Move.STOP


def is_followed(frame: DirectionsFrame) -> bool:
    """The words ask for a step of the route in hand."""
    turn, is_under_way = frame.turn, frame.last_question == "next_step"
    if not frame.memory.guide or frame.named or any(map(frame.given, ("kind", "mode", "origin"))):
        return False
    if frame.asks("reverse") or (frame.asks("next", "more") and frame.last_question in ("which_one", "more_traffic")):
        return False
    is_bare = not of_type(turn.heard, "query", "deny") and turn.said("affirm")
    return frame.asks("next", *_PACING) or (is_under_way and (is_bare or frame.asks("more", "far")))


def follow(frame: DirectionsFrame) -> Move:
    guide = _take_up(frame)
    if frame.asks("all"):
        return give_all(frame)
    if frame.asks("remaining", "far"):
        left = guide.steps[max(guide.at, 0) :]
        metres, seconds = sum(step.metres for step in left), sum(step.seconds for step in left)
        frame.turn.say("remaining", metres=metres, minutes=round(seconds / 60), turns=len(left) - 1)
        frame.turn.ask("next_step" if len(left) > 1 else "arrived", with_hint=False)
        frame.turn.allow_time()
        return Move.STOP
    at = 0 if frame.asks("first") else guide.at + (-1 if frame.asks("previous") else 0 if frame.asks("current") else 1)
    if at < 0 and frame.asks("previous"):
        frame.turn.say("no_earlier_step")
    if at < len(guide.steps):
        return give(frame, max(at, 0))
    frame.turn.say("no_later_step", destination=frame.place(guide.destination))
    frame.turn.ask("arrived")
    return Move.STOP


def give(frame: DirectionsFrame, at: int, with_hint: bool = False) -> Move:
    guide = _guide(frame)
    guide.at = at
    frame.turn.say("step", step=guide.steps[at].model_dump(), number=at)
    if at < len(guide.steps) - 1:
        frame.turn.ask("next_step", with_hint=with_hint)
        frame.turn.allow_time()
    else:
        _say_arrival(frame)
        frame.turn.ask("arrived")
    return Move.STOP


def give_all(frame: DirectionsFrame) -> Move:
    """From the step that the caller is on, where they then still are."""
    guide = _guide(frame)
    guide.at = 0 if guide.at in (-1, len(guide.steps) - 1) else guide.at
    for number, step in list(enumerate(guide.steps))[guide.at :]:
        frame.turn.say("listed_step", step=step.model_dump(), is_first=number == guide.at)
    _say_arrival(frame)
    frame.turn.ask("anything_else")
    return Move.STOP


def cut_short(topic: Topic, heard: Heard) -> Topic:
    """A step whose turn was not heard is still the next, and "that one" is the last place that was named."""
    memory = Memory.model_validate(topic.memory)
    for played in heard.of("directions.step"):
        if memory.guide and not played.reached(",", "."):
            memory.guide.at = played.message.values["number"] - 1
    for played in heard.of("directions.near"):
        if not heard.by_keys and played.items:
            memory.told -= len(memory.listed[played.items :])
            memory.listed = memory.listed[: played.items]
    memory.told -= sum(not played.reached(".") for played in heard.of("directions.report"))
    memory.knows_sample &= all(played.count for played in heard.of("directions.sample"))
    return replace(topic, memory=memory.model_dump(mode="json"))


def _say_arrival(frame: DirectionsFrame) -> None:
    guide = _guide(frame)
    is_rough = guide.destination.is_rough
    frame.turn.say("arrival", destination=frame.place(guide.destination), is_rough=is_rough, **guide.arrival)


def _guide(frame: DirectionsFrame) -> Guide:
    assert frame.memory.guide is not None
    return frame.memory.guide


def _take_up(frame: DirectionsFrame) -> Guide:
    """Other questions may have come between."""
    guide, memory = _guide(frame), frame.memory
    frame.put("origin", guide.origin)
    frame.put("destination", guide.destination)
    memory.intent, memory.mode, memory.kind = "route", guide.mode, None
    return guide
