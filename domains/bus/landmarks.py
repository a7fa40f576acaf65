"""Which imported landmarks and neighborhoods a rider may name, and the stops that they stand for."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from agent.understanding.words import Words, words_of
from db.geo import EARTH_RADIUS_M, distance_m
from db.landmarks import Landmark
from db.transit import Stop
from domains.bus.routing.walks import WALK_TO_STOP_M
from domains.bus.street_words import KINDS, in_full

# What riders travel to, of all that a map names. Each name that is added can be misheard for a stop's.
_MAJOR = {
    "aerodrome", "station", "bus_station", "ferry_terminal", "hospital", "university", "college", "mall", "stadium",
    "zoo", "aquarium", "theme_park", "museum", "conference_centre", "townhall", "courthouse", "library", "square",
}  # fmt: skip
_MINOR = {
    "school", "park", "theatre", "cinema", "arts_centre", "attraction", "community_centre", "sports_centre", "clinic",
    "post_office", "marketplace", "retail", "supermarket", "department_store", "casino", "beach", "cemetery",
}  # fmt: skip
_ALWAYS_ROOM_FOR = 300
_NEXT_DOOR_M = 200
_A_LITTLE_FURTHER_M = 100
_ON_THE_BORDER_M = 30
_DISTRICT_RADIUS_M = 800
_ONE_PLACE_M = 500
# In letters. "Hill" and "Side" are parts of many names, and name nothing by themselves.
_SHORTEST_PART = 6
_PART_OF_A_DISTRICT = re.compile(
    r"^(?:north|south|east|west|central|upper|middle|lower) | (?:north|south|east|west)$", re.I
)


@dataclass
class Named:
    name: str
    forms: set[Words]
    stops: set[int]
    is_district: bool


def worth_naming(landmarks: Sequence[Landmark], stops: Sequence[Stop], taken: set[Words], own: int) -> list[Named]:
    """`taken` are the feed's ways to say its `own` places. A map adds at most half as many names again."""
    namesakes: dict[Words, list[Landmark]] = defaultdict(list)
    for landmark in sorted((each for each in landmarks if _rank(each) is not None), key=lambda each: _rank(each) or 0):
        namesakes[_words(landmark.name)].append(landmark)
    finder, taken = _StopFinder(stops), {*taken, *map(_in_full, taken)}
    room = max(_ALWAYS_ROOM_FOR, own // 2)
    found: list[tuple[Named, Landmark]] = []
    for key, (first, *others) in namesakes.items():
        if not _is_free(key, taken) or (first.source_kind != "places" and len(found) >= room):
            continue
        rivals = [other for other in others if _rank(other) == _rank(first) and finder.stops_for(other)]
        served = [first, *rivals] if finder.stops_for(first) else rivals
        # The name of a chain does not say where to go.
        if served and all(distance_m(served[0].lat, served[0].lon, it.lat, it.lon) < _ONE_PLACE_M for it in served):
            near = {stop for each in served for stop in finder.stops_for(each)}
            found.append((Named(_without_aside(first.name), {key, _in_full(key)}, near, first.is_district), served[0]))
            taken |= found[-1][0].forms
    wholes = list(_whole_districts([named for named, _ in found if named.is_district], taken))
    taken |= {form for whole in wholes for form in whole.forms}
    for named, landmark in found:
        parts = re.split(r" ?[-/] ?", named.name) if named.is_district else []
        aliases = {*map(_words, landmark.aliases), *(_words(part) for part in parts if len(part) >= _SHORTEST_PART)}
        named.forms |= {form for alias in aliases if _is_free(alias, taken) for form in (alias, _in_full(alias))}
    return [*(named for named, _ in found), *wholes]


def _rank(landmark: Landmark) -> int | None:
    """Who gets a name that several have, and who stays when there are too many. None for what is left out."""
    if landmark.source_kind == "places":
        return (0 if landmark.outline else 1) if landmark.is_district else 2
    if landmark.is_district:
        return 3
    if landmark.category in _MAJOR:
        return 4
    return 5 if landmark.category in _MINOR and len(_words(landmark.name)) > 1 else None


def _whole_districts(districts: list[Named], taken: set[Words]) -> Iterator[Named]:
    """Riders say "Squirrel Hill" for Squirrel Hill North and Squirrel Hill South."""
    parts: dict[Words, list[Named]] = defaultdict(list)
    for district in districts:
        parts[_words(_PART_OF_A_DISTRICT.sub("", district.name))].append(district)
    for key, named in parts.items():
        if len(named) > 1 and _is_free(key, taken) and len("".join(key)) >= _SHORTEST_PART:
            stops = {stop for part in named for stop in part.stops}
            yield Named(_PART_OF_A_DISTRICT.sub("", named[0].name), {key}, stops, is_district=True)


class _StopFinder:
    def __init__(self, stops: Sequence[Stop]) -> None:
        self._ids = np.array([stop.id for stop in stops])
        self._lon_lat = np.array([(stop.lon, stop.lat) for stop in stops])
        self._found: dict[Landmark, set[int]] = {}

    def stops_for(self, landmark: Landmark) -> set[int]:
        """A neighborhood's are those inside it. A landmark's are the nearest, if they are within a walk."""
        if landmark not in self._found:
            metres = self._distances_m(landmark)
            if landmark.is_district and not landmark.outline:
                reach = _DISTRICT_RADIUS_M
            elif landmark.is_district and metres.min() <= _ON_THE_BORDER_M:
                reach = _ON_THE_BORDER_M
            else:
                next_door = 0 if landmark.outline else _NEXT_DOOR_M
                reach = min(WALK_TO_STOP_M, max(next_door, metres.min() + _A_LITTLE_FURTHER_M))
            self._found[landmark] = set(self._ids[metres <= reach].tolist())
        return self._found[landmark]

    def _distances_m(self, landmark: Landmark) -> NDArray[np.float64]:
        scale = np.radians(EARTH_RADIUS_M) * np.array([np.cos(np.radians(landmark.lat)), 1])
        points = self._lon_lat * scale
        if not landmark.outline:
            return np.asarray(np.hypot(*(points - scale * (landmark.lon, landmark.lat)).T))
        # Imported late: most timetables come with no outlines.
        import shapely

        shape = shapely.transform(shapely.from_wkt(landmark.outline), lambda lon_lat: lon_lat * scale)
        low, high = np.reshape(shape.bounds, (2, 2))
        is_near = ((points > low - WALK_TO_STOP_M) & (points < high + WALK_TO_STOP_M)).all(axis=1)
        metres = np.full(len(points), np.inf)
        metres[is_near] = shapely.distance(shape, shapely.points(points[is_near]))
        return metres


def _is_free(words: Words, taken: set[Words]) -> bool:
    """Not if it could be a route or a time, such as "E14", or any of a kind, such as "Library"."""
    is_a_name = any(word.isalpha() and len(word) > 2 for word in words) and " ".join(words) not in KINDS
    return is_a_name and words not in taken and _in_full(words) not in taken


def _without_aside(name: str) -> str:
    return re.sub(r" \(.*?\)", "", name)


def _words(name: str) -> Words:
    words = words_of(_without_aside(name))
    return words[1:] if len(words) > 1 and words[0] == "the" else words


def _in_full(words: Words) -> Words:
    return tuple(in_full(word, at == 0 and len(words) > 1) for at, word in enumerate(words))
