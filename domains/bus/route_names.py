"""Routes by the names that riders use. Routes that share a name count as one, and "61" stands for 61A to 61D."""

import re
from collections import defaultdict

from agent.understanding.gazetteer import Gazetteer
from agent.understanding.words import Words, words_of
from db.transit import Network, Route
from domains.shared.places.stop_names import tidy

_SAYABLE = re.compile(r"[A-Za-z]{0,3}[ -]?\d+[ -]?[A-Za-z]{0,2}|[A-Z]{1,3}|[A-Z][a-z]+(?: \w+)*|[A-Z]{4,}(?: \w+)*")
# By GTFS route_type.
VEHICLES = {0: "tram", 1: "subway", 2: "train", 4: "ferry"}
# The extended route types, by their hundreds.
_EXTENDED_TYPES = {1: 2, 3: 2, 4: 1, 5: 1, 6: 1, 9: 0, 10: 4, 12: 4}
_KINDS = {"rapid": ("r",), "express": ("x", "e"), "limited": ("l",), "night": ("n",)}
_HOMOPHONES = {
    "one": "1", "won": "1", "oh": "0", "o": "0", "ay": "a", "eh": "a", "alpha": "a", "be": "b", "bee": "b",
    "bravo": "b", "see": "c", "sea": "c", "si": "c", "cee": "c", "charlie": "c", "dee": "d", "delta": "d",
    "ex": "x", "eggs": "x", "are": "r", "pee": "p", "pea": "p", "gee": "g", "you": "u", "why": "y", "el": "l",
}  # fmt: skip


def vehicle(route: Route) -> str:
    return VEHICLES.get(_EXTENDED_TYPES.get(route.mode // 100, route.mode), "bus")


def route_name(route: Route) -> str:
    """The short name, unless it is a code that nobody says."""
    is_sayable = _SAYABLE.fullmatch(route.short_name)
    return route.short_name if is_sayable or not route.long_name else tidy(route.long_name)


def _ways_to_say(name: str, routes: list[Route]) -> list[Words]:
    """R7, the "Pico Blvd Rapid", is the Rapid 7 to its riders."""
    number, letter = re.sub(r"\D", "", name), re.sub(r"[^a-z]", "", name.lower())
    described = {word for route in routes for word in words_of(route.long_name)}
    kinds = [kind for kind, letters in _KINDS.items() if number and letter in letters and kind in described]
    return [words_of(said) for said in (name, *(s for k in kinds for s in (f"{k} {number}", f"{number} {k}")))]


class _Ids(dict[str, frozenset[int]]):
    def __missing__(self, value: str) -> frozenset[int]:
        """ "61C|61D" is either."""
        if "|" not in value:
            raise KeyError(value)
        return frozenset[int]().union(*(self[name] for name in value.split("|")))


class RouteNames:
    def __init__(self, network: Network) -> None:
        named: dict[str, set[int]] = defaultdict(set)
        # A feed that is all on demand has routes, but no patterns.
        for key in [pattern.route for pattern in network.patterns.values()] or network.routes:
            named[route_name(network.routes[key])].add(key)
        families: dict[str, set[int]] = defaultdict(set)
        for name, ids in named.items():
            if (lettered := re.fullmatch(r"(\d+)[A-Za-z]", name)) and lettered[1] not in named:
                families[lettered[1]] |= ids
        # Where not everything is a bus, "the ferry" stands for every ferry route.
        for id in {id for ids in named.values() for id in ids}:
            if (kind := vehicle(network.routes[id])) != "bus" and kind not in named:
                families[kind].add(id)
        self.ids = _Ids({name: frozenset(ids) for name, ids in sorted((named | families).items()) if words_of(name)})
        self.names = list(self.ids)
        self.families = frozenset(families)
        self.gazetteer = Gazetteer(
            [_ways_to_say(name, [network.routes[id] for id in sorted(ids)]) for name, ids in self.ids.items()]
        )
        # "The Spring Garden bus": by themselves, long names are mostly the names of places.
        self.long_names: dict[Words, int] = {
            words_of(network.routes[id].long_name): number
            for number, (name, ids) in enumerate(self.ids.items())
            for id in ids
            if name not in families
        }

    def exactly(self, words: Words) -> list[int]:
        found = self.gazetteer.exactly(words)
        if not found and (len(words) > 1 or words == ("one",)) and any(w.isdigit() or w == "one" for w in words):
            return self.gazetteer.exactly(tuple(_HOMOPHONES.get(word, word) for word in words))
        return found
