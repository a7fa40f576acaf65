"""Telling the recognizer what a traveller is likely to say, in the database's own names."""

from functools import cached_property

from agent.discourse.acts import of_type
from agent.discourse.state import Topic
from agent.speech.hypothesis import Priming
from agent.understanding.grammar import Grammar
from domains.shared.air.vocabulary import AIRLINE, CITY, Vocabulary

_CLASSES = {"airline": AIRLINE, "origin": CITY, "destination": CITY, "place": CITY}


class Primer:
    def __init__(self, vocabulary: Vocabulary, grammar: Grammar) -> None:
        self._vocabulary, self._grammar = vocabulary, grammar
        self._cities = [city.spoken for city in vocabulary.places.busiest("city")[:2]]

    def examples(self) -> dict[str, str]:
        """Names for prompts to suggest."""
        return {"example_origin": self._cities[0], "example_destination": self._cities[1 % len(self._cities)]}

    @cached_property
    def _words(self) -> tuple[str, ...]:
        phrases = set(self._grammar.vocabulary)
        names = (self._vocabulary.places, self._vocabulary.airlines)
        return tuple(sorted(phrases | {" ".join(f) for each in names for forms in each.forms.values() for f in forms}))

    def prime(self, topic: Topic) -> Priming:
        asked_for = (_CLASSES[act.slot] for act in of_type(topic.asked, "request") if act.slot in _CLASSES)
        return Priming(vocabulary=self._words, asked_for=next(asked_for, ""))
