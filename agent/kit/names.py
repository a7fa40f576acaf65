"""Finding the names in a table among a caller's words: spelled, shortened or misheard."""

import functools
import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from agent.kit.table import label_of
from agent.understanding.chart import Piece
from agent.understanding.gazetteer import Gazetteer
from agent.understanding.slots import Mention
from agent.understanding.utterance import Utterance
from agent.understanding.words import Words, words_of

Name = tuple[str, str]
"""A column, and a value in it."""


@dataclass(frozen=True)
class _Match:
    start: int
    end: int
    shares: Mapping[Name, float]
    """Within each column. They are 0 for a name that is only of the same sort as a listed one."""
    trust: float = 1.0
    distance: float = 0.0


_LONG_FORMS = {
    "st": "street", "rd": "road", "ave": "avenue", "av": "avenue", "ln": "lane", "dr": "drive", "ct": "court",
    "blvd": "boulevard", "pl": "place", "sq": "square", "ctr": "center", "centre": "center", "one": "1",
}  # fmt: skip
_FIRST_WORDS = {"st": "saint", "dr": "doctor", "mt": "mount"}
_LONGEST_NAME, _LONGEST_MISHEARD, _FEWEST_SOUNDS, _MOST_SHARING = 12, 5, 4, 6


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
    """Indexed at first use."""

    def __init__(self, columns: Mapping[str, Mapping[str, Collection[str]]]) -> None:
        self._columns = columns

    @functools.cached_property
    def forms(self) -> dict[Name, set[Words]]:
        return {
            (column, value): {form for way in (value, *aliases) for form in _forms(way)}
            for column, values in self._columns.items()
            for value, aliases in values.items()
        }

    def _index(self, parts: Callable[[Words], Iterable[Words]]) -> dict[str, dict[Name, None]]:
        index: dict[str, dict[Name, None]] = defaultdict(dict)
        for name, forms in self.forms.items():
            for part in (part for form in forms for part in parts(form)):
                index[_spelling(part)][name] = None
        return index

    @functools.cached_property
    def _whole(self) -> dict[str, dict[Name, None]]:
        return self._index(lambda form: [form])

    @functools.cached_property
    def _starts(self) -> dict[str, dict[Name, None]]:
        return self._index(lambda form: (form[:cut] for cut in range(1, len(form))))

    @functools.cached_property
    def _ends(self) -> dict[str, dict[Name, None]]:
        return self._index(lambda form: (form[cut:] for cut in range(1, len(form))))

    def column_of(self, words: Words) -> str | None:
        return next((column for column, _ in self._whole.get(_spelling(words), ())), None)

    def read(self, utterance: Utterance) -> Iterator[Piece]:
        """A name that two columns have goes to the one asked about, or else to the first that is still free."""
        words, asked, known = utterance.words, utterance.in_question, utterance.pieces
        whole = list(self._spelled(words, known, asked))
        strange = set(range(len(words))) - _covered(known) - _covered(whole)
        misheard = list(self._misheard(words, strange, _TYPED if utterance.context.typed else _SPOKEN))
        guessed = [*self._shortened(words, strange), *misheard, *self._unlisted(words, strange - _covered(misheard))]
        may_name_two = "or" in words or utterance.labelled("not", "negate", "correction")
        exact: list[tuple[_Match, str]] = []
        for match in (*whole, *guessed):
            taken = {column for other, column in exact if other.end <= match.start or match.end <= other.start}
            column, _ = max(match.shares, key=lambda n: (n[0] not in taken, n[0] in asked, match.shares[n]))
            if match in whole:
                exact.append((match, column))
            elif column in taken and not may_name_two:
                continue
            shares = [(value, round(p, 4)) for (of, value), p in match.shares.items() if of == column and p]
            surprisal = math.log(len(self._columns[column]))
            mention = Mention(words[match.start : match.end], shares, match.distance, surprisal)
            yield Piece(match.start, match.end, label_of(column), mention, match.trust)

    def _spelled(self, words: Words, known: Sequence[Piece], asked: set[str]) -> Iterator[_Match]:
        plain = _covered(known)
        meaningful = {(piece.start, piece.end) for piece in known if piece.label in ("affirm", "negate", "command")}
        for start, end in _spans(words, _LONGEST_NAME):
            names = self._whole.get(spelling := _spelling(words[start:end]), {})
            is_slight = plain.issuperset(range(start, end)) and len(spelling) < _FEWEST_SOUNDS
            is_answer = end == len(words) and any(column in asked for column, _ in names)
            if names and (is_answer or not is_slight) and (start, end) not in meaningful:
                yield _Match(start, end, _evenly(names))

    def _shortened(self, words: Words, strange: set[int]) -> Iterator[_Match]:
        """ "Acacia" may be Acacia Avenue, but "Acacia Close" is not."""
        for start, end in _spans(words, _LONGEST_NAME):
            spelling = _spelling(words[start:end])
            names = {
                **({} if end in strange else self._starts.get(spelling, {})),
                **({} if start - 1 in strange else self._ends.get(spelling, {})),
            }
            if 0 < len(names) <= _MOST_SHARING and strange.intersection(range(start, end)):
                yield _Match(start, end, _evenly(names), 0.93)

    def _unlisted(self, words: Words, strange: set[int]) -> Iterator[_Match]:
        """Two words, of which one begins or ends some name, are a name that the table lacks."""
        for at in sorted(at for at in strange if at + 1 in strange):
            alike = self._starts.get(_spelling(words[at : at + 1])) or self._ends.get(_spelling(words[at + 1 : at + 2]))
            if alike:
                yield _Match(at, at + 2, {next(iter(alike)): 0}, 0.9)

    def _misheard(self, words: Words, strange: set[int], channel: _Channel) -> Iterator[_Match]:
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
                yield _Match(start, end, shares, trust, float(row[near[0]]))

    @functools.cached_property
    def _by_sound(self) -> tuple[list[Name], Gazetteer]:
        names = [name for name, forms in self.forms.items() if forms]
        return names, Gazetteer([self.forms[name] for name in names])


def _spans(words: Words, longest: int) -> Iterator[tuple[int, int]]:
    return ((a, b) for a in range(len(words)) for b in range(a + 1, min(len(words), a + longest) + 1))


def _covered(spans: Iterable[Piece | _Match]) -> set[int]:
    return {at for span in spans for at in range(span.start, span.end)}


def _numbers(words: Words) -> Words:
    return tuple(word for word in words if word[0].isdigit())


def _evenly(names: Collection[Name]) -> dict[Name, float]:
    return {name: 1 / sum(other[0] == name[0] for other in names) for name in names}
