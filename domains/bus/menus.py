"""The questions that keys lead to: a route's letter, a time, and finding a stop along its route."""

from collections.abc import Sequence
from itertools import pairwise

from agent.dialogue.keypad import readings_of_time
from agent.dialogue.turn import Move
from agent.discourse.acts import Act
from domains.bus.frame import BusFrame
from domains.bus.keypad import routes_numbered
from domains.bus.timetable import in_number_order

_MOST_NAMES = 7
_MOST_STRETCHES = 5


def follow(frame: BusFrame) -> Move:
    memory = frame.memory
    memory.browsing = frame.keyed("browse") or memory.browsing
    if frame.keyed("intent"):
        memory.intent, memory.offered, memory.cursor = "departures", None, None
    if digits := frame.keyed("route_number"):
        return _ask_which_route(frame, digits)
    if digits := frame.keyed("clock"):
        times = readings_of_time(digits)
        frame.turn.ask(
            "which_time", options=[{"clock": at, "timing": how} for how in ("depart", "arrive") for at in times]
        )
        return Move.STOP
    if wanted := frame.keyed("ask"):
        return _ask(frame, wanted)
    end = memory.browsing
    if end and (frame.keyed("browse") or frame.keyed("stretch") or frame.named == {"route"}):
        return _browse(frame, end)
    if end and end in frame.named and (place := frame.turn.value(end)):
        _give_the_code(frame, place)
    memory.browsing = None
    return Move.CONTINUE


def _ask(frame: BusFrame, wanted: str) -> Move:
    turn = frame.turn
    if wanted in ("destination", "where_to"):
        frame.memory.intent = "ride"
    if wanted == "where_to":
        turn.ask("where_to", route=turn.value("route"))
    elif wanted == "about_it":
        turn.ask("ask_about_it")
    else:
        turn.ask(f"ask_{wanted}", [Act("request", wanted)], is_browsing=bool(frame.memory.browsing))
    return Move.STOP


def _ask_which_route(frame: BusFrame, digits: str) -> Move:
    names = routes_numbered(frame.timetable, digits)
    if not names:
        frame.turn.say("no_such_route", digits=digits)
        return _ask(frame, "route")
    return _pick(frame, "route", names[: _MOST_NAMES + 1])


def _browse(frame: BusFrame, end: str) -> Move:
    """A route first, by its number or from a list, and then a stop on it."""
    route, span = frame.turn.value("route"), frame.keyed("stretch")
    if route is None and span is None:
        return _ask(frame, "route")
    if route and "route" in frame.named:
        frame.turn.say("heard", goal=frame.spoken("route"))
    slot, names = (end, _places_on(frame, route, end)) if route else ("route", _routes(frame, end))
    first, _, last = (span or ":").partition(":")
    start, stop = int(first or 0), min(len(names), int(last or len(names)))
    if stop - start <= _MOST_NAMES:
        return _pick(frame, slot, names[start:stop])
    parts = min(_MOST_STRETCHES, -((start - stop) // _MOST_NAMES))
    edges = [start + (stop - start) * part // parts for part in range(parts + 1)]
    stretches = [
        {"span": f"{a}:{b}", "first": frame.describe(slot, names[a]), "last": frame.describe(slot, names[b - 1])}
        for a, b in pairwise(edges)
    ]
    frame.turn.ask("pick_stretch", slot=slot, stretches=stretches)
    return Move.STOP


def _pick(frame: BusFrame, slot: str, names: Sequence[str]) -> Move:
    family = next((name for name in names if slot == "route" and name in frame.timetable.routes.families), None)
    spoken = [frame.describe(slot, name) for name in names]
    frame.turn.ask("pick", [Act("choose", slot, name) for name in names], slot=slot, names=spoken, family=family)
    return Move.STOP


def _routes(frame: BusFrame, end: str) -> list[str]:
    timetable, origin = frame.timetable, frame.turn.value("origin") if end == "destination" else None
    names = (origin and timetable.routes_at(origin)) or set(timetable.routes.names) - timetable.routes.families
    return sorted(names, key=in_number_order)


def _places_on(frame: BusFrame, route: str, end: str) -> list[str]:
    """In the order of the longest run. A stop that it misses follows the one before it on its own run."""
    names: list[str] = []
    for pattern in sorted(frame.timetable.patterns(route), key=lambda each: -len(each.stops)):
        at = 0
        for place in filter(None, map(frame.timetable.places.holding, pattern.stops)):
            if place.name not in names:
                names.insert(at, place.name)
            at = names.index(place.name) + 1
    return [name for name in names if end == "origin" or name != frame.turn.value("origin")]


def _give_the_code(frame: BusFrame, name: str) -> None:
    places = frame.timetable.places
    codes = [code for code, number in places.by_code.items() if number == places.numbers.get(name) and code.isdigit()]
    if codes:
        frame.turn.say("code_to_note", code=min(codes), place=places.spoken(name))
