"""Airlines that the database lacks. If their names were passed over, the number would find another airline's flight."""

import functools
from collections.abc import Iterator

from agent.understanding.chart import Piece
from agent.understanding.plain_english import is_rare
from agent.understanding.slots import Mention
from agent.understanding.utterance import Utterance
from agent.understanding.words import words_of
from db.importers.flights import reference
from domains.shared.air.mentions import CARRIER_WORDS
from domains.shared.air.spoken_names import airline_forms
from domains.shared.air.vocabulary import Vocabulary
from domains.status.numbers import numbers_in

_LONGEST_NAME = 4
# A word that only stands where an airline would gives way to any near miss of one of ours.
_BY_POSITION = 0.5


def read_other_airlines(vocabulary: Vocabulary, utterance: Utterance) -> Iterator[Piece]:
    words, places_at = utterance.words, utterance.after("from", "to", "leave", "arrive")

    def piece(start: int, end: int, trust: float = 1) -> Piece:
        return Piece(start, end, "airline", Mention(words[start:end], (), surprisal=4), trust)

    exact = [each for each in utterance.pieces if not (isinstance(each.value, Mention) and each.value.distance)]
    ours = {at for each in exact if each.label == "airline" for at in range(each.start, each.end)}
    for start in set(range(len(words))) - places_at - ours:
        for end in range(start + 1, min(len(words), start + _LONGEST_NAME) + 1):
            if "".join(words[start:end]) in _well_known() and not vocabulary.places.exactly(words[start:end]):
                yield piece(start, end)
    explained = {at for each in exact if each.label != "place" for at in range(each.start, each.end)}
    explained -= {at for at, word in enumerate(words) if word == "us"}
    numbers = {start for start, _, _ in numbers_in(words)}
    for end in sorted(numbers | {each.start for each in utterance.labelled("flight") if each.end in numbers}):
        *first, last = words[max(0, end - 2) : end] or ("",)
        if first and (end - 1 if first == ["air"] else end - 2) not in explained and CARRIER_WORDS & {*first, last}:
            yield piece(end - 2, end, _BY_POSITION)
        elif last.isalpha() and end - 1 not in explained and (is_rare(last) or f" {last.title()} " in utterance.text):
            yield piece(end - 1, end, _BY_POSITION)


@functools.cache
def _well_known() -> set[str]:
    """Their names, and those of their codes that cannot be words."""
    airlines = reference.names()["airlines"]
    forms = [form for name in airlines.values() for form in airline_forms(name)[0]]
    return {"".join(form) for form in (*forms, *(words_of(code) for code in airlines if not code.isalpha()))}
