"""Telling the recognizer what a traveller is likely to say, in the database's own names."""

from functools import cached_property

from agent.discourse.acts import of_type
from agent.discourse.state import Topic
from agent.speech.hypothesis import Priming
from agent.understanding.grammar import Grammar
from domains.shared.air.vocabulary import Vocabulary

_MOST_CITIES = 48
_MOST_AIRLINES = 8
# A recognizer follows a prompt's phrasing as well as its words. It drops what does not fit, so the names come last.
_QUESTIONS = (
    "Show me the cheapest round trip flights from {0} to {1} on Tuesday afternoon arriving before 6 p.m. "
    "What is the lowest first class fare between {2} and {3} on {airlines}. What does fare code Y mean. "
    "List the earliest nonstop flights that leave {rest}."
)


class Primer:
    def __init__(self, vocabulary: Vocabulary, grammar: Grammar) -> None:
        self._vocabulary, self._grammar = vocabulary, grammar
        self._cities = [city.spoken for city in vocabulary.places.busiest("city")[:_MOST_CITIES]]
        self._airlines = [airline.spoken for airline in vocabulary.airlines.busiest("airline")[:_MOST_AIRLINES]]

    def examples(self) -> dict[str, str]:
        """Names for prompts to suggest."""
        return {"example_origin": self._cities[0], "example_destination": self._cities[1 % len(self._cities)]}

    @cached_property
    def _words(self) -> tuple[str, ...]:
        phrases = set(self._grammar.vocabulary)
        names = (self._vocabulary.places, self._vocabulary.airlines)
        return tuple(sorted(phrases | {" ".join(f) for each in names for forms in each.forms.values() for f in forms}))

    def prime(self, topic: Topic) -> Priming:
        asked_for = {act.slot for act in of_type(topic.asked, "request")}
        if of_type(topic.asked, "confirm", "offer"):
            return Priming(vocabulary=self._words)
        if "airline" in asked_for:
            example = ", ".join(self._airlines)
        elif asked_for & {"origin", "destination", "place"}:
            example = ", ".join(self._cities)
        else:
            cities = (self._cities * 4)[:4]
            example = _QUESTIONS.format(
                *cities, airlines=" or ".join(self._airlines[:4]), rest=" ".join(self._cities[4:])
            )
        # One example, since only each domain's first is used before the caller has chosen among them.
        return Priming(examples=(example,), vocabulary=self._words)
