"""What this turn asks, given what went before: its intent, and the places that it only points at."""

from collections.abc import Container
from datetime import date
from typing import cast

from agent.dialogue.turn import Move
from agent.discourse.acts import of_type
from agent.understanding.words import words_of
from db.streets import Mode
from domains.directions.atlas import Spot
from domains.directions.bus_stops import stop_of_ride
from domains.directions.frame import DirectionsFrame, Intent, Memory
from domains.directions.slots import ENDS
from domains.directions.traffic.roads import written

_ONE_SPOT_M = 100
_PLAINLY_SAID = 0.95
_PICKS = {"1": 0, "2": 1, "3": 2, "last": -1, "that": -1}
_QUESTIONS: list[tuple[Intent, tuple[str, ...]]] = [
    ("traffic", ("traffic", "closed")),
    ("far", ("far",)),
    ("route", ("route", "reverse")),
    ("near", ("near", "nearest")),
    ("where", ("where",)),
]


def intent_of(asks: Container[str], has_kind: bool, has_mode: bool) -> Intent | None:
    """What the words ask by themselves."""
    said = next((intent for intent, questions in _QUESTIONS if any(each in asks for each in questions)), None)
    if has_kind and said not in ("traffic", "far", "route"):
        return "route" if has_mode else "near"
    return said


def interpret(frame: DirectionsFrame) -> Move:
    turn, memory, named = frame.turn, frame.memory, frame.named
    pointed = {
        slot: _pointed_at(frame, slot) for slot in (*ENDS, "area") if frame.given(slot) not in (None, "spell_more")
    }
    last = memory.model_copy(deep=True)
    for slot in named:
        memory.spots.pop(slot, None)
        _firm_up(frame, slot)
    memory.intent = _intent(frame, bool(pointed.get("destination")))
    memory.mode = cast(Mode | None, frame.given("mode")) or memory.mode
    memory.skips_cross_street = frame.last_question == "ask_cross" and (frame.asks("unsure") or turn.said("negate"))
    memory.told *= frame.asks("more", "next") or (turn.was_offered("more") and turn.said("affirm") and not named)
    if frame.asks("anew"):
        turn.forget(*ENDS)
        memory.spots, memory.kind = {}, None
    is_for_any_stop = frame.given("destination") == "stop" and not pointed["destination"]
    if kind := frame.given("kind") or ("stop" if is_for_any_stop else None):
        memory.kind, memory.wants_one = kind, frame.asks("nearest", "where")
        turn.forget(*{"destination"} - named)
    elif frame.asks("near", "nearest", "where") or "destination" in named | pointed.keys():
        memory.kind, memory.wants_one = None, False
    if "destination" in named:
        turn.forget(*{"area"} - named)
    if "destination" in named or kind:
        _move_on(frame)
    for slot, spot in pointed.items():
        if spot:
            frame.put(slot, spot)
    if pointed.get("origin") and pointed["origin"] == last.spots.get("destination") and "destination" not in named:
        turn.forget(*{"destination"} - pointed.keys())
    if frame.asks("reverse") and not named and last.spots.keys() >= set(ENDS):
        frame.put("origin", last.spots["destination"])
        frame.put("destination", last.spots["origin"])
    if memory.intent == "traffic":
        _narrow_traffic(frame, last, named | pointed.keys())
    elif turn.is_resumed and turn.previous == "bus" and frame.given("mode") and not named and not kind:
        _take_over_the_bus_trip(frame)
    turn.pending = ("on_way" if memory.intent == "traffic" and memory.on_way else memory.intent,)
    return Move.CONTINUE


def _firm_up(frame: DirectionsFrame, slot: str) -> None:
    """Rivals at one spot are no rivals: the two halves of a street meet a third at one corner."""
    turn = frame.turn
    if not (heard := {act.value: act.p for act in of_type(turn.heard, "inform") if act.slot == slot}):
        return
    best = max(heard, key=heard.__getitem__)
    spots = {value: frame.atlas.spots(value) for value in heard if not frame.atlas.is_street(value)}
    twins = [
        value
        for value, found in spots.items()
        if len(found) == len(spots.get(best, ())) == 1 and found[0].metres_to(spots[best][0].point) < _ONE_SPOT_M
    ]
    p = sum(heard[value] for value in {best, *twins})
    # A name that several places share may still be plainly said.
    if sum(heard.values()) >= _PLAINLY_SAID or len(twins) > 1:
        turn.belief = turn.belief.with_slot(
            slot, {v: q for v, q in heard.items() if v not in twins} | {best: min(p, 1)}
        )


def _intent(frame: DirectionsFrame, is_pointing: bool) -> Intent:
    held, has_mode = frame.memory.intent, frame.given("mode")
    asks = {act.value for act in of_type(frame.turn.heard, "query") if frame.asks(act.value)}
    is_for_any_stop = frame.given("destination") == "stop" and not is_pointing
    if said := intent_of(asks, bool(frame.given("kind")) or is_for_any_stop, bool(has_mode)):
        return said
    if frame.asks("on_way") or "road" in frame.named or not frame.atlas.geocoder.all:
        return "traffic"
    is_accepted = frame.turn.was_offered("directions") and frame.turn.said("affirm") and not frame.named
    is_picked = held == "near" and (is_pointing or "destination" in frame.named)
    is_setting_out = held == "where" and "origin" in frame.named and frame.last_question == "offer_directions"
    if is_accepted or is_picked or is_setting_out or frame.asks("lost") or (has_mode and held != "far"):
        return "route"
    return "route" if frame.last_question == "next_step" and frame.named else held


def _move_on(frame: DirectionsFrame) -> None:
    """Someone who has been led all the way is now there."""
    guide = frame.memory.guide
    has_arrived = guide and guide.at == len(guide.steps) - 1 and frame.last_question == "arrived"
    if guide and has_arrived and len(guide.steps) > 1 and "origin" not in frame.named and not frame.turn.said("negate"):
        frame.put("origin", guide.destination)


def _pointed_at(frame: DirectionsFrame, slot: str) -> Spot | None:
    memory, pointer = frame.memory, frame.given(slot) or ""
    if pointer == "stop":
        return _bus_stop(frame, "from_stop" if slot == "destination" else "to_stop")
    if pointer in _PICKS:
        return memory.listed[_PICKS[pointer]] if _PICKS[pointer] < len(memory.listed) and memory.listed else None
    if pointer == "here":
        return memory.spots.get("origin")
    if frame.turn.is_resumed and frame.turn.previous == "bus":
        return _bus_place(frame, "destination")
    return memory.spots.get("destination") or (memory.spots.get("origin") if slot != "destination" else None)


def _bus_stop(frame: DirectionsFrame, end: str) -> Spot | None:
    topic, origin = frame.turn.topics.get("bus"), frame.spot("origin")
    if topic and (ride := topic.memory.get("offered")):
        return stop_of_ride(frame.engine, ride, end, origin.point if origin else None)
    return None


def _bus_place(frame: DirectionsFrame, end: str) -> Spot | None:
    """By its name if our map has it, or else by the stop that was offered for it."""
    topic = frame.turn.topics["bus"]
    atlas = frame.atlas
    found = atlas.geocoder.index.exactly(words_of(topic.belief.top(end)[0] or ""))
    names = {name for number in found for name in atlas.values(atlas.geocoder.all[number]) if not atlas.is_street(name)}
    if len(spots := [spot for name in names for spot in frame.atlas.spots(name)]) == 1:
        return spots[0]
    return _bus_stop(frame, "from_stop" if end == "origin" else "to_stop") if topic.memory.get("offered") else None


def _take_over_the_bus_trip(frame: DirectionsFrame) -> None:
    """ "Could I walk instead?"."""
    if frame.given("destination") in (None, "there"):
        for end in ENDS:
            if spot := _bus_place(frame, end):
                frame.put(end, spot)


def _narrow_traffic(frame: DirectionsFrame, last: Memory, named: set[str]) -> None:
    turn, memory = frame.turn, frame.memory
    is_new = frame.asks("traffic", "closed")
    for act in of_type(turn.heard, "unknown"):
        # The feeds know roads and towns that the map does not.
        if act.slot in ("road", "area") and act.value and turn.said("unknown", slot=act.slot):
            if not turn.said("inform", slot=act.slot):
                turn.belief = turn.belief.with_slot(act.slot, {written(act.value): act.p})
            break
    if day := frame.given("day"):
        memory.day = date.fromisoformat(day)
    elif is_new:
        memory.day = None
    memory.side = frame.given("side") or (None if is_new or named else memory.side)
    if named & {"road", "area"}:
        memory.on_way = False
        turn.forget(*{"road", "area"} - named if is_new or "road" in named else ())
    elif frame.asks("on_way") or named & set(ENDS):
        memory.on_way = True
    elif is_new and not day:
        memory.on_way = last.intent in ("route", "far") and last.mode == "drive"
        turn.forget("road", "area")
