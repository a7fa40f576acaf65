"""Telling the recognizer what a rider is likely to say next, in the timetable's own names."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from agent.discourse.acts import Act, of_type
from agent.discourse.state import Topic
from agent.speech.corpus import NUMBER, Classes
from agent.speech.hypothesis import Priming
from agent.understanding.grammar import Grammar
from agent.understanding.masking import PLACE, STREET
from domains.bus.route_names import route_name
from domains.bus.slots import ENDS
from domains.bus.timetable import Timetable
from domains.shared.places.place import Place, Rank

_MOST_CANDIDATES = 8
_MOST_ROUTES = 3
_PLACES = "<place>"
# Of the places that riders name.
_SHARES = {"area": 0.3, "landmark": 0.2, "corner": 0.3, "street": 0.2}
# Or a city's few areas would be heard in place of any street that is unclear.
_MOST_FOR_A_PLACE = 0.003


class Primer:
    def __init__(self, timetable: Timetable, grammar: Grammar) -> None:
        self._timetable = timetable
        trips = Counter[int]()
        for pattern in timetable.network.patterns.values():
            trips.update(dict.fromkeys(pattern.stops, pattern.trip_count))
        # A shop stands for every stop within a walk of it, which does not make it well known.
        self._busiest = sorted(
            (place for place in timetable.places.all if (place.forms or place.streets)),
            key=lambda place: (place.is_imported and place.kind == "landmark", -sum(trips[s] for s in place.stops)),
        )
        phrases = sorted(phrase for phrases in grammar.phrases.values() for phrase in phrases)
        forms = sorted({" ".join(form) for form in timetable.places.index.forms})
        self._vocabulary = (*phrases, *forms, *timetable.routes.names)
        self.examples = self._examples()

    def _examples(self) -> dict[str, str]:
        """A trip that exists, and a corner, for prompts to suggest."""
        routes, patterns = self._timetable.network.routes, self._timetable.patterns(None)
        pattern = max(patterns, key=lambda each: each.trip_count * len(each.stops), default=None)
        # A feed that is all on demand has no pattern.
        stops, route = (
            (pattern.stops, pattern.route) if pattern else (tuple(self._timetable.network.stops), min(routes))
        )
        origin = self._best_known(set(stops[: len(stops) // 2]))
        destination = self._best_known(set(stops[len(stops) // 2 :]), other_than=origin)
        corner = next((place for place in self._busiest if place.kind == "corner" and " and " in place.name), origin)
        spoken = self._timetable.places.spoken
        return {
            "example_route": route_name(routes[route]),
            "example_origin": spoken(origin.name),
            "example_destination": spoken(destination.name),
            "example_corner": spoken(corner.name),
        }

    def _best_known(self, stops: set[int], other_than: Place | None = None) -> Place:
        there = [place for place in self._busiest if place.stops & stops and place is not other_than]
        return next((place for place in there if place.kind != "street"), self._busiest[0])

    def spoken_names(self) -> Classes:
        """Each kind of place has its share, within which busy places count for more."""
        totals, weights = defaultdict[str, float](float), defaultdict(float, {PLACE: 0.0, STREET: 0.0})
        places = [place for place in self._busiest if place.kind in _SHARES]
        for place in places:
            totals[place.kind] += _renown(place)
        for place in places:
            ways = dict(_ways_to_say(place))
            total = sum(ways.values())
            share = min(_SHARES[place.kind] * _renown(place) / totals[place.kind], _MOST_FOR_A_PLACE)
            for way, weight in ways.items():
                weights[way] += share * weight / total
        routes = self._timetable.routes.names
        return {_PLACES: weights, NUMBER: dict.fromkeys(routes, 1 / len(routes))}

    def prime(self, topic: Topic, half_heard: Sequence[Act]) -> Priming:
        if places := [act.value for act in half_heard if act.slot in ENDS][:_MOST_CANDIDATES]:
            routes = [f"Route {act.value}" for act in half_heard if act.slot == "route"][:_MOST_ROUTES]
            # The end of a prompt counts most, so the likeliest come last.
            return Priming(examples=(", ".join([*routes, *reversed(places)]) + ".",), vocabulary=self._vocabulary)
        asks_where = any(act.slot in ENDS for act in of_type(topic.asked, "request"))
        return Priming(vocabulary=self._vocabulary, asked_for=_PLACES if asks_where else "")


def _renown(place: Place) -> float:
    return float((1 + place.importance) ** 0.5 * (0.1 if place.is_minor else 1))


def _ways_to_say(place: Place) -> Iterator[tuple[str, float]]:
    for words, rank in place.forms.items():
        yield " ".join(words), 0.2 if rank >= Rank.BARE else 1
    for streets in sorted(place.streets):
        cores = [" ".join(street.core) for street in streets]
        if len(streets) == 1:
            yield from ((" ".join(form), 1) for form in sorted(streets[0].forms))
        else:
            yield from ((" and ".join(order), 1) for order in (cores, cores[::-1]))
