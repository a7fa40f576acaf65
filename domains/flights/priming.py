"""Telling the recognizer what a traveller is likely to say, in the database's own names."""

from functools import cached_property

from agent.dialogue.state import Topic
from agent.speech.hypothesis import Priming
from agent.understanding.acts import of_type
from agent.understanding.grammar import Grammar
from domains.flights.vocabulary import Vocabulary

_MOST_CITIES = 26
_MOST_AIRLINES = 8


class Primer:
    def __init__(self, vocabulary: Vocabulary, grammar: Grammar) -> None:
        self._vocabulary, self._grammar = vocabulary, grammar
        self._cities = [city.spoken for city in vocabulary.places.busiest("city")[: _MOST_CITIES + 2]]
        self._airlines = [airline.spoken for airline in vocabulary.airlines.busiest("airline")[:_MOST_AIRLINES]]

    def examples(self) -> dict[str, str]:
        """Names for prompts to suggest."""
        origin, destination, *_ = *self._cities, "", ""
        return {"example_origin": origin, "example_destination": destination, "example_airline": self._airlines[0]}

    @cached_property
    def _words(self) -> tuple[str, ...]:
        phrases = {phrase for phrases in self._grammar.phrases.values() for phrase in phrases}
        names = (self._vocabulary.places, self._vocabulary.airlines)
        return tuple(sorted(phrases | {" ".join(f) for each in names for forms in each.forms.values() for f in forms}))

    def prime(self, topic: Topic) -> Priming:
        if of_type(topic.asked, "confirm", "offer"):
            return Priming(vocabulary=self._words)
        sentence = (
            "Show me the nonstop flights and round trip fares from {example_origin} to {example_destination} "
            "on {example_airline}."
        ).format(**self.examples())
        wants_airline = any(act.slot == "airline" for act in topic.asked)
        names = (
            ", ".join(self._airlines)
            if wants_airline
            else f"List ground transportation in {', '.join(self._cities[2:])}"
        )
        # One example, since only each domain's first is used before the caller has chosen among them.
        return Priming(examples=(f"{sentence} {names}.",), vocabulary=self._words)
