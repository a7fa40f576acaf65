"""The places that a rider can name, worked out from the timetable: corners, landmarks, areas and streets."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from agent.understanding.gazetteer import Gazetteer
from agent.understanding.words import Words, words_of
from db.landmarks import Landmark
from db.transit import Network
from domains.bus.landmarks import worth_naming
from domains.bus.stop_names import StopName, read_stop_name, tidy
from domains.bus.street_words import FACILITIES, KINDS, without_street_types

Kind = Literal["area", "landmark", "corner", "street"]
# A street with more corners than this is too long to be one place.
_FEW_CORNERS = 2
_FEW_STOPS = 5
_HEADSIGN_TRIMMINGS = re.compile(
    r"^\w{0,2}\d+[a-z]?\b|^.*\bto\b|\bvia\b.*|\b(?:rapid|express|local|limited|only)\b", re.I
)


@dataclass(slots=True)
class Place:
    name: str
    kind: Kind
    stops: set[int] = field(default_factory=set)
    forms: set[Words] = field(default_factory=set)
    corners: set[str] = field(default_factory=set)
    """On a street, the names of its corners."""
    said_as: str = ""
    is_imported: bool = False
    """Named by a map or a list of places, rather than by the feed."""

    @property
    def is_long_street(self) -> bool:
        return len(self.corners) > _FEW_CORNERS


class Places:
    def __init__(self, network: Network, landmarks: Sequence[Landmark] = ()) -> None:
        self._network = network
        self._acronyms = _acronyms(network)
        self.stop_names = {id: read_stop_name(stop.name, self._acronyms) for id, stop in network.stops.items()}
        self._served = {stop for pattern in network.patterns.values() for stop in pattern.stops}
        self._by_key: dict[Words, Place] = {}
        self._add_areas()
        for stop in sorted(self._served):
            self._add_stop(stop)
        # A word that a feed puts on nearly every stop names none of them.
        most = max(_FEW_STOPS, len(self._served) * 0.8)
        self._by_key = {key: place for key, place in self._by_key.items() if len(place.stops) <= most}
        self._add_districts()
        self._add_streets()
        self._add_short_names()
        self._add_imported(landmarks, most)
        self.all = list(self._by_key.values())
        self.names = [place.name for place in self.all]
        self.numbers = {place.name: number for number, place in enumerate(self.all)}
        self.gazetteer = Gazetteer([place.forms for place in self.all])
        self.is_corner = np.array([place.kind == "corner" for place in self.all])
        self.is_long_street = np.array([place.is_long_street for place in self.all])
        self._smallest = self._smallest_places()
        self.by_code = {code: number for stop, number in self._smallest.items() if (code := network.stops[stop].code)}

    def __getitem__(self, name: str) -> Place:
        return self.all[self.numbers[name]]

    def spoken(self, name: str) -> str:
        return self[name].said_as or name

    def spoken_stop(self, stop: int) -> str:
        return self._network.stops[stop].tts_name or self.stop_names[stop].spoken

    def _add(self, name: str, kind: Kind, stops: set[int], key: Words | None = None) -> Place:
        key = key or _key(name)
        place = self._by_key.setdefault(key, Place(name, kind))
        place.stops |= stops
        place.forms.add(key)
        return place

    def _add_areas(self) -> None:
        for area in self._network.areas:
            if (stops := self._served & area.stops) and _key(area.name):
                self._add(area.name, "area", set(stops)).forms |= set(filter(None, map(_key, area.aliases)))

    def _add_stop(self, id: int) -> None:
        stop = self._network.stops[id]
        places = list(self._places_named(self.stop_names[id], id))
        if stop.parent in self.stop_names:
            places += self._places_named(self.stop_names[stop.parent], id)
        if stop.tts_name and places and _key(stop.tts_name):
            places[0].forms.add(_key(stop.tts_name))
            if places[0].kind != "area" and not self.stop_names[id].bay:
                places[0].said_as = places[0].said_as or stop.tts_name

    def _places_named(self, name: StopName, stop: int) -> Iterator[Place]:
        if len(name.streets) == 2:
            first, second = sorted(words_of(street.short) for street in name.streets)
            corner = self._add(name.name, "corner", {stop}, (*first, "and", *second))
            corner.forms |= {(*second, "and", *first), words_of(name.name)}
            if all(bare := (without_street_types(first), without_street_types(second))):
                corner.forms |= {(*bare[0], "and", *bare[1]), (*bare[1], "and", *bare[0])}
            yield corner
        yield from (self._add(landmark, "landmark", {stop}) for landmark in name.landmarks if _key(landmark))

    def _add_districts(self) -> None:
        """Where buses say they are bound, and words such as "downtown" or "UCLA" that several landmarks share."""
        found: dict[str, set[int]] = defaultdict(set)
        for pattern in self._network.patterns.values():
            bound_for = tidy(_HEADSIGN_TRIMMINGS.sub("", pattern.headsign), self._acronyms)
            if (
                re.search(r"[^\W\d]{3}", bound_for)
                and len(_key(bound_for)) <= 3
                and pattern.stops[0] != pattern.stops[-1]
            ):
                found[bound_for].add(pattern.stops[-1])
        landmarks = [place for place in self._by_key.values() if place.kind == "landmark"]
        for name, stops in [*((place.name, place.stops) for place in landmarks), *found.items()]:
            for word in name.split():
                if word.lower() == "downtown" or (word in self._acronyms and len(word) > 2):
                    found[word if word.isupper() else word.lower()] |= stops
        taken = {form for place in self._by_key.values() for form in place.forms}
        taken |= {words_of(street.short) for name in self.stop_names.values() for street in name.streets}
        for name, stops in found.items():
            if _key(name) and _key(name) not in taken:
                holding = (
                    place for place in landmarks if place.stops >= stops and set(_key(name)) < set(_key(place.name))
                )
                (next(holding, None) or self._add(name, "area", stops)).forms.add(_key(name))

    def _add_streets(self) -> None:
        taken = {form for place in self._by_key.values() for form in place.forms}
        streets: dict[Words, Place] = {}
        for stop in sorted(self._served):
            name = self.stop_names[stop]
            for street in name.streets:
                core, full = words_of(street.short), words_of(street.full)
                if forms := {core, full} - taken - {()}:
                    place = streets.setdefault(core, Place(street.full, "street", said_as=street.full))
                    place.stops.add(stop)
                    place.forms |= forms
                    if len(name.streets) == 2:
                        place.corners.add(" ".join(sorted(each.short for each in name.streets)))
        names = {place.name for place in self._by_key.values()}
        self._by_key |= {("street", *core): place for core, place in streets.items() if place.name not in names}

    def _add_short_names(self) -> None:
        """ "Lacewood" for "Lacewood Terminal", and "the airport" for any airport."""
        listed = {area.name for area in self._network.areas}
        taken = {
            form
            for place in self._by_key.values()
            if place.kind in ("landmark", "corner") or place.name in listed
            for form in place.forms
        }
        short_names: set[Words] = set()
        for key, place in self._by_key.items():
            if place.kind == "landmark":
                forms: set[Words] = {(kind,) for kind in KINDS if kind in key}
                while len(key) > 1 and (key[-1] in FACILITIES or key[0] in FACILITIES):
                    forms.add(key := key[:-1] if key[-1] in FACILITIES else key[1:])
                place.forms |= forms - taken
                short_names |= forms - taken
        for place in self._by_key.values():
            if place.kind == "street":
                place.forms = place.forms - short_names or place.forms

    def _add_imported(self, landmarks: Sequence[Landmark], most_stops: float) -> None:
        """Last, so that the feed's own names mean what they did without them."""
        # The sample timetable has its own areas, and every added name would shift the odds in its logged calls.
        landmarks = [landmark for landmark in landmarks if not landmark.is_sample]
        if not landmarks or not self._served:
            return
        own = self._by_key.values()
        taken = {form for place in own for form in (*place.forms, _key(place.name))}
        stops = [self._network.stops[stop] for stop in sorted(self._served)]
        for found in worth_naming(landmarks, stops, taken, len(own)):
            if len(found.stops) <= most_stops:
                kind: Kind = "area" if found.is_district else "landmark"
                self._by_key["imported", found.name] = Place(
                    found.name, kind, found.stops, found.forms, is_imported=True
                )

    def holding(self, stop: int) -> Place | None:
        """The feed's smallest place that holds a stop."""
        return self.all[self._smallest[stop]] if stop in self._smallest else None

    def _smallest_places(self) -> dict[int, int]:
        smallest: dict[int, int] = {}
        for number, place in sorted(
            enumerate(self.all), key=lambda item: (item[1].kind == "corner", -len(item[1].stops))
        ):
            if not place.is_imported:
                smallest |= dict.fromkeys(place.stops, number)
        return smallest


def _key(name: str) -> Words:
    words = words_of(name)
    return words[1:] if len(words) > 1 and words[0] == "the" else words


def _acronyms(network: Network) -> set[str]:
    """Words in capitals inside names that are otherwise in mixed case."""
    names = {route.long_name for route in network.routes.values()} | {p.headsign for p in network.patterns.values()}
    names |= {_without_asides(stop.name) for stop in network.stops.values()}
    return {word for name in names if re.search(r"[a-z]{3}", name) for word in re.findall(r"\b[A-Z]{2,5}\b", name)}


def _without_asides(name: str) -> str:
    return re.sub(r"\(.*?\)", "", name)
