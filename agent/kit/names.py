"""Finding the names in a table among a caller's words: spelled, shortened or misheard."""

import functools
import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from agent.understanding.chart import Piece
from agent.understanding.gazetteer import Gazetteer
from agent.understanding.words import Words, words_of

Name = tuple[str, str]
"""A column, and a value in it."""
Shares = dict[Name, float]

_LONG_FORMS = {
    "st": "street", "rd": "road", "ave": "avenue", "av": "avenue", "ln": "lane", "dr": "drive", "ct": "court",
    "blvd": "boulevard", "pl": "place", "sq": "square", "ctr": "center", "centre": "center", "one": "1",
}  # fmt: skip
_FIRST_WORDS = {"st": "saint", "dr": "doctor", "mt": "mount"}
_LONGEST_NAME, _LONGEST_MISHEARD, _FEWEST_SOUNDS, _MOST_SHARING = 12, 5, 4, 6
_NEGLIGIBLE = 0.02


@dataclass(frozen=True)
class _Channel:
    even_odds: float
    """With this share of its sounds wrong, a name is as likely to be one that the table lacks."""
    per_wrong_sound: float
    """In natural-log odds."""


_TYPED, _SPOKEN = _Channel(0.2, 3.0), _Channel(0.33, 2.0)


def _forms(name: str) -> set[Words]:
    words = words_of(name)
    words = words[1:] if words[:1] == ("the",) and len(words) > 1 else words
    if len(words) > 1 and words[0] in _FIRST_WORDS:
        return {_in_full(words), _in_full((_FIRST_WORDS[words[0]], *words[1:]))}
    return {_in_full(words)} - {()}


def _in_full(words: Words) -> Words:
    return tuple(
        word if word in _FIRST_WORDS and not at else _LONG_FORMS.get(word, word) for at, word in enumerate(words)
    )


def _spelling(words: Words) -> str:
    """The same for "key" and "keys", and for "Green Hill" and "Greenhill"."""
    text = "".join(f"{word} " if word.isdigit() else word for word in _in_full(words))
    return text.removesuffix("s") if len(text) > 3 else text


class Names:
    def __init__(self, columns: Mapping[str, Mapping[str, Collection[str]]]) -> None:
        self.forms: dict[Name, set[Words]] = {
            (column, value): {form for way in (value, *aliases) for form in _forms(way)}
            for column, values in columns.items()
            for value, aliases in values.items()
        }
        self._whole: dict[str, dict[Name, None]] = defaultdict(dict)
        self._starts: dict[str, dict[Name, None]] = defaultdict(dict)
        self._ends: dict[str, dict[Name, None]] = defaultdict(dict)
        for name, forms in self.forms.items():
            for form in forms:
                self._whole[_spelling(form)][name] = None
                for cut in range(1, len(form)):
                    self._starts[_spelling(form[:cut])][name] = self._ends[_spelling(form[cut:])][name] = None

    def any_in(self, words: Words) -> bool:
        return any(_spelling(words[start:end]) in self._whole for start, end in _spans(words, _LONGEST_NAME))

    def pieces(self, words: Words, known: Sequence[Piece], typed: bool, asked: str | None) -> list[Piece]:
        """Pieces labelled `name`, each with its Shares, or `unlisted`, with a column.

        `known` are the grammar's, and `asked` is a column.
        """
        plain = {at for piece in known for at in range(piece.start, piece.end)}
        whole = list(self._spelled(words, known, plain, asked))
        explained = plain | {at for piece in whole for at in range(piece.start, piece.end)}
        strange = set(range(len(words))) - explained
        channel = _TYPED if typed else _SPOKEN
        misheard = list(self._misheard(words, strange, channel))
        unmatched = strange - {at for piece in misheard for at in range(piece.start, piece.end)}
        return [*whole, *self._shortened(words, strange), *misheard, *self._unlisted(words, unmatched)]

    def _spelled(self, words: Words, known: Sequence[Piece], plain: set[int], asked: str | None) -> Iterator[Piece]:
        meaningful = {(piece.start, piece.end) for piece in known if piece.label in ("affirm", "negate", "command")}
        for start, end in _spans(words, _LONGEST_NAME):
            names = self._whole.get(spelling := _spelling(words[start:end]), {})
            is_slight = plain.issuperset(range(start, end)) and len(spelling) < _FEWEST_SOUNDS
            is_answer = end == len(words) and any(column == asked for column, _ in names)
            if names and (is_answer or not is_slight) and (start, end) not in meaningful:
                yield Piece(start, end, "name", _evenly(names))

    def _shortened(self, words: Words, strange: set[int]) -> Iterator[Piece]:
        """ "Acacia" may be Acacia Avenue, but "Acacia Close" is not."""
        for start, end in _spans(words, _LONGEST_NAME):
            spelling = _spelling(words[start:end])
            names = {
                **({} if end in strange else self._starts.get(spelling, {})),
                **({} if start - 1 in strange else self._ends.get(spelling, {})),
            }
            if 0 < len(names) <= _MOST_SHARING and strange.intersection(range(start, end)):
                yield Piece(start, end, "name", _evenly(names), 0.93)

    def _unlisted(self, words: Words, strange: set[int]) -> Iterator[Piece]:
        """Two words, of which one begins or ends some name, are a name that the table lacks."""
        for at in sorted(at for at in strange if at + 1 in strange):
            alike = self._starts.get(_spelling(words[at : at + 1])) or self._ends.get(_spelling(words[at + 1 : at + 2]))
            if alike:
                yield Piece(at, at + 2, "unlisted", next(iter(alike))[0], 0.9)

    def _misheard(self, words: Words, strange: set[int], channel: _Channel) -> Iterator[Piece]:
        spans = [
            (start, end)
            for start, end in _spans(words, _LONGEST_MISHEARD)
            if strange.intersection(range(start, end)) and len(set(range(start, end)) - strange) <= 2
        ]
        if not (spans and self.forms):
            return
        names, gazetteer = self._by_sound
        things, distances, lengths = gazetteer.nearby([_in_full(words[start:end]) for start, end in spans])
        for (start, end), row, length in zip(spans, distances, lengths, strict=True):
            # The word that many names end in is no evidence for any of them.
            is_generic = end - start > 1 and _spelling(words[end - 1 : end]) in self._ends and end - 1 in strange
            allowed = channel.even_odds * (length - is_generic * min(len(words[end - 1]) * 0.6, length / 2))
            near = [at for at in np.argsort(row, kind="stable")[:_MOST_SHARING] if row[at] <= allowed]
            numbers = _numbers(words[start:end])
            near = [
                at for at in near if not numbers or {numbers, ()} & set(map(_numbers, self.forms[names[things[at]]]))
            ]
            if near and length >= _FEWEST_SOUNDS - 1:
                odds = {names[things[at]]: math.exp(channel.per_wrong_sound * (allowed - row[at])) for at in near}
                shares = {name: each / (1 + sum(odds.values())) for name, each in odds.items()}
                trust = float(0.95 - 1.1 * row[near[0]] / length)
                yield Piece(start, end, "name", {n: p for n, p in shares.items() if p >= _NEGLIGIBLE}, trust)

    @functools.cached_property
    def _by_sound(self) -> tuple[list[Name], Gazetteer]:
        names = [name for name, forms in self.forms.items() if forms]
        return names, Gazetteer([self.forms[name] for name in names])


def _spans(words: Words, longest: int) -> Iterator[tuple[int, int]]:
    return ((a, b) for a in range(len(words)) for b in range(a + 1, min(len(words), a + longest) + 1))


def _numbers(words: Words) -> Words:
    return tuple(word for word in words if word[0].isdigit())


def _evenly(names: Collection[Name]) -> Shares:
    """Within each column. Which column is meant is for the parser to say."""
    return {name: 1 / sum(other[0] == name[0] for other in names) for name in names}
