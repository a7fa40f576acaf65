"""Telling the recognizer what a rider is likely to say next, in the timetable's own names."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from agent.discourse.acts import Act, of_type
from agent.discourse.state import Topic
from agent.speech.hypothesis import Priming
from agent.understanding.grammar import Grammar
from domains.bus.route_names import route_name
from domains.bus.slots import ENDS
from domains.bus.timetable import Timetable
from domains.shared.places.place import Place

_MOST_NAMES = 12
_MOST_CANDIDATES = 8
_MOST_ROUTES = 3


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

    def prime(self, topic: Topic, half_heard: Sequence[Act]) -> Priming:
        if places := [act.value for act in half_heard if act.slot in ENDS][:_MOST_CANDIDATES]:
            routes = [f"Route {act.value}" for act in half_heard if act.slot == "route"][:_MOST_ROUTES]
            # The end of a prompt counts most, so the likeliest come last.
            return Priming(examples=(", ".join([*routes, *reversed(places)]) + ".",), vocabulary=self._vocabulary)
        if of_type(topic.asked, "confirm", "offer"):
            return Priming(vocabulary=self._vocabulary)
        route = topic.belief.top("route")[0]
        on_route = route and {stop for pattern in self._timetable.patterns(route) for stop in pattern.stops}
        names = [act.value for act in of_type(topic.asked, "choose")]
        served = (each for each in self._busiest if each.kind != "corner" and (not on_route or each.stops & on_route))
        names += [place.name for place in islice(served, _MOST_NAMES)]
        sentence = "When is the next {example_route} bus from {example_corner} to {example_destination}?".format(
            **self.examples
        )
        return Priming(examples=(", ".join(names) + ".", sentence), vocabulary=self._vocabulary)
