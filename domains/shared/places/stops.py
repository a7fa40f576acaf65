"""The places that a timetable names: corners, streets, landmarks, and where its buses say they are bound."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import Any

import numpy as np

from agent.understanding.words import Words
from db.transit import Network, Stop
from domains.shared.places.forms import forms_of, initials_in
from domains.shared.places.place import METRES_A_DEGREE, NEAR_M, Kind, Place, Points, Rank, apart_m, clusters, extent_m
from domains.shared.places.stop_names import StopName, habits_of, read_stop_name, tidy
from domains.shared.places.street_words import KINDS, Street, as_street, key_of

# Stops of one name that are farther apart than this are namesakes.
_ONE_NAME_M, _ONE_STREET_M = 1000, 2000
_ON_A_STREET_M = 150
_NOT_WHERE_BOUND = re.compile(
    r"^.*\bto\b|^\w{0,2}\d+[a-z]?\b(?! (?:st|av))|\bvia\b.*|\(.*?\)"
    r"|\b(?:rapid|express|local|limited|ltd|only|shuttle|(?:in|out|north|south|east|west)bound)\b",
    re.I,
)
_LONGEST_HEADSIGN = 4
_LEADS_TO = re.compile(rf".+ (?:{'|'.join(sorted(KINDS - {'ferry'}))}|center|centre|square|plaza)(?= )", re.I)


class Stops:
    """`departures` holds the stops that are served. `other_names` show which words the agency writes as initials."""

    def __init__(self, stops: Mapping[int, Stop], departures: Mapping[int, float], other_names: Iterable[str] = ()):
        self.all, self.departures = stops, departures
        self.ids = np.array(sorted(departures), dtype=np.intp)
        self.points = self.points_of(self.ids.tolist())
        other_names = set(other_names)
        feeds = sorted({stop.feed for stop in stops.values()})
        self.habits = {
            feed: habits_of((stop.name for stop in stops.values() if stop.feed == feed), other_names) for feed in feeds
        }
        read = cache(lambda name, feed: read_stop_name(name, self.habits[feed]))
        self.names: dict[int, StopName] = {id: read(stop.name, stop.feed) for id, stop in stops.items()}

    def points_of(self, ids: Iterable[int]) -> Points:
        return np.array([(self.all[id].lat, self.all[id].lon) for id in ids]).reshape(-1, 2)

    def place(self, name: str, kind: Kind, ids: Iterable[int], **more: Any) -> Place:
        ids = sorted(ids)
        importance = sum(self.departures[id] for id in ids)
        return Place(name, kind, self.points_of(ids), stops=frozenset(ids), importance=importance, **more)

    def apart(self, ids: Iterable[int], link_m: float) -> list[list[int]]:
        ids = sorted(ids)
        return [[ids[row] for row in rows] for rows in clusters(self.points_of(ids), link_m)]

    def around(self, point: tuple[float, float], metres: float) -> dict[int, float]:
        """The stops within that distance, with their distances."""
        order, lats = self._by_latitude
        low, high = np.searchsorted(lats, (point[0] - metres / METRES_A_DEGREE, point[0] + metres / METRES_A_DEGREE))
        rows = order[low:high]
        apart = apart_m(np.array([point]), self.points[rows])[0]
        return dict(zip(self.ids[rows][apart <= metres].tolist(), apart[apart <= metres].tolist(), strict=True))

    @cached_property
    def _by_latitude(self) -> tuple[Any, Any]:
        order = np.argsort(self.points[:, 0], kind="stable")
        return order, self.points[order, 0]


def stops_of(network: Network, on_demand: Iterable[int] = ()) -> Stops:
    """`on_demand` are stops that can be named though no timetabled trip may call there."""
    departures, patterns = Counter(on_demand), network.patterns.values()
    for pattern in patterns:
        departures.update(dict.fromkeys(pattern.stops, pattern.trip_count))
    signs = {route.long_name for route in network.routes.values()} | {each.headsign for each in patterns}
    return Stops(network.stops, departures, signs)


def places_of(stops: Stops) -> list[Place]:
    street_of = cache(lambda name: as_street(key_of(name)))
    corners: dict[frozenset[str], dict[int, tuple[str, tuple[Street, ...]]]] = defaultdict(dict)
    landmarks: dict[Words, dict[int, str]] = defaultdict(dict)
    streets: dict[Words, dict[int, tuple[Street, str]]] = defaultdict(dict)
    for id in stops.ids.tolist():
        parent = stops.all[id].parent
        for name in (stops.names[id], *([stops.names[parent]] if parent in stops.names else [])):
            named = [(street, each.full) for each in name.streets if (street := street_of(each.full)).core]
            if len(named) == 2:
                pair = named[0][0], named[1][0]
                corners[frozenset("".join(street.core) for street in pair)].setdefault(id, (name.name, pair))
            for street, full in named:
                if not street.is_house_number and full not in name.landmarks:
                    streets[street.core].setdefault(id, (street, full))
            for landmark in name.landmarks:
                if not street_of(landmark).highway_number:
                    landmarks[key_of(landmark)].setdefault(id, landmark)
    landmarks.pop((), None)
    places = [
        stops.place(found[ids[0]][0], "corner", ids, streets={found[id][1] for id in ids})
        for found in corners.values()
        for ids in stops.apart(found, _ONE_NAME_M)
    ]
    corner_at = {id: place for place in places for id in place.stops}
    roads = [street for found in streets.values() for street in _streets(stops, found, corner_at)]
    # A short street is often named for what it leads to: "Riverside Mall Drive".
    for road in roads:
        if not road.is_long_street and (end := _LEADS_TO.match(road.name)):
            landmarks[key_of(end[0])] |= dict.fromkeys(road.stops, end[0])
    places += [
        _landmark(stops, found[ids[0]], ids) for found in landmarks.values() for ids in stops.apart(found, _ONE_NAME_M)
    ]
    places += roads
    _add_spoken_names(stops, places)
    return places


def _landmark(stops: Stops, name: str, ids: list[int]) -> Place:
    place = stops.place(name.replace("/", " "), "landmark", ids)
    place.add_forms(forms_of(name))
    place.add_forms((initials, Rank.SHORT) for initials in initials_in(name))
    if brand := stops.habits[stops.all[ids[0]].feed].brand:
        place.add_forms((key_of(each), Rank.NAME) for each in (f"{name} {brand}", f"{brand} {name}"))
    return place


def _streets(stops: Stops, found: dict[int, tuple[Street, str]], corner_at: Mapping[int, Place]) -> Iterator[Place]:
    """Those of one core name. A stop that does not say "Street" or "Avenue" goes with the nearest that does."""
    typed = [id for id, (street, _) in found.items() if street.type]
    points, by_type = stops.points_of(typed), defaultdict(list)
    for id, (street, _) in found.items():
        type = street.type
        if typed and not type and (metres := apart_m(stops.points_of([id]), points)[0]).min() <= _ONE_STREET_M:
            type = found[typed[metres.argmin()]][0].type
        by_type[type].append(id)
    for type, along in by_type.items():
        has_corners = any(id in corner_at for id in along)
        # With no cross street to ask for, far-apart stretches are namesakes.
        for ids in [along] if has_corners else stops.apart(along, _ONE_STREET_M):
            names = Counter(found[id] for id in ids if found[id][0].type == type)
            (street, name), _ = names.most_common(1)[0]
            if street.bearing and len({each.bearing for each, _ in names}) > 1:
                name = re.sub(rf"^{street.bearing} | {street.bearing}$", "", name, flags=re.I)
            place = stops.place(name, "street", ids, streets={(found[id][0],) for id in ids}, radius_m=_ON_A_STREET_M)
            crossed = {corner_at[id] for id in ids if id in corner_at}
            place.is_long_street, place.has_corners = extent_m(place.points) > NEAR_M, len(crossed) > 1
            place.importance = max((corner.importance for corner in crossed), default=place.importance)
            yield place


def _add_spoken_names(stops: Stops, places: list[Place]) -> None:
    """The feed's own text for speech."""
    seen = set[int]()
    for place in places:
        for id in sorted(place.stops - seen):
            if (said := stops.all[id].tts_name) and key_of(said):
                seen.add(id)
                place.add_forms([(key_of(said), Rank.NAME)])
                place.said_as = place.said_as or ("" if stops.names[id].bay or place.kind == "street" else said)


def destinations(stops: Stops, headsigns: Iterable[tuple[str, int, float]], places: list[Place]) -> Iterator[Place]:
    """Each headsign comes with its last stop and its trips. Where a name ends in several spots, the busiest has it."""
    ends: dict[Words, Counter[int]] = defaultdict(Counter)
    names: dict[Words, str] = {}
    for headsign, last, trips in headsigns:
        parts = re.split(r"\s*[-–/:]\s*", _NOT_WHERE_BOUND.sub("", headsign).strip(" -–/:"))
        name = tidy(parts[-1], stops.habits[stops.all[last].feed].acronyms)
        if re.search(r"[^\W\d]{3}", name) and 0 < len(key := key_of(name)) <= _LONGEST_HEADSIGN and "&" not in name:
            ends[key][last] += int(trips)
            names.setdefault(key, name)
    streets = {form for place in places if place.kind == "street" for (each,) in place.streets for form in each.forms}
    landmarks = [place for place in places if place.kind == "landmark"]
    for key, trips_to in ends.items():
        ids = max(stops.apart(trips_to, _ONE_NAME_M), key=lambda ids: sum(trips_to[id] for id in ids))
        points = stops.points_of(ids)
        named = [place for place in landmarks if key in place.forms]
        if there := next(
            (place for place in named if place.holds(points).any()), named[0] if len(named) == 1 else None
        ):
            there.add_forms([(key, Rank.HEADSIGN)])
        elif key not in streets and not named:
            yield stops.place(names[key], "area", ids, forms={key: Rank.HEADSIGN}, radius_m=_ONE_STREET_M)
