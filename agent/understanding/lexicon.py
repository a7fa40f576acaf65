"""Operators' names: other ways that callers say a name, and how the voice should say one."""

import functools
import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from agent.discourse.state import Topic
from agent.understanding.context import Context
from agent.understanding.domain import DomainParser, DomainParsers
from agent.understanding.gazetteer import Gazetteer
from agent.understanding.words import Words, words_of
from db.names import OperatorName

_LONGEST_NAME = 9
_LONGEST_UTTERANCE = 80
# In sounds. Nothing confirms a match, so only another spelling, or one near sound in a long name, counts as one.
_SAME_SOUND, _SLACK_A_SOUND, _FEWEST_SOUNDS = 0.2, 0.06, 4

_vocabularies: WeakKeyDictionary[DomainParser, frozenset[Words]] = WeakKeyDictionary()


def vocabulary_of(domains: DomainParsers, now: datetime) -> frozenset[Words]:
    """Every phrase and name that means something without an operator's help."""
    for domain in domains.values():
        if domain not in _vocabularies:
            phrases = domain.prime(Context(now, Topic())).vocabulary
            # Most are in one spelling already, and a city has too many to respell them all.
            is_plain = re.compile(r"([a-z]+|\d+)( ([a-z]+|\d+))*").fullmatch
            _vocabularies[domain] = frozenset(tuple(p.split()) if is_plain(p) else words_of(p) for p in phrases)
    return frozenset[Words]().union(*(_vocabularies[domain] for domain in domains.values()))


class Lexicon:
    def __init__(self, entries: Sequence[OperatorName] = (), known: Callable[[], frozenset[Words]] = frozenset) -> None:
        self._entries = [entry for entry in entries if entry.kind != "ignored"]
        self.phrases = tuple(" ".join(words_of(entry.said)) for entry in self._entries)
        self._known = known() if self._entries else frozenset()
        self._gazetteer = Gazetteer([_forms(entry.said) for entry in self._entries]) if self._entries else None
        self._sounds = {entry.name.lower(): entry.said for entry in entries if entry.kind == "pronunciation"}
        written = "|".join(map(re.escape, sorted(self._sounds, key=len, reverse=True)))
        self._written = re.compile(rf"(?<!\w)(?:{written})(?!\w)", re.IGNORECASE)
        content = repr([(entry.said, entry.name) for entry in self._entries])
        self.version = hashlib.sha256(content.encode()).hexdigest()[:12] if self._entries else None
        self.in_known_words = functools.lru_cache(256)(self._in_known_words)

    def respelled(self, phrase: str) -> str:
        """For the voice."""
        if not self._sounds:
            return phrase
        return self._written.sub(lambda name: self._sounds.get(name[0].lower(), name[0]), phrase)

    def _in_known_words(self, text: str) -> str:
        """The text with each alias replaced by its name. With none in it, the text is not touched."""
        words, names, taken = words_of(text)[:_LONGEST_UTTERANCE] if self._entries else (), {}, set[int]()
        for _, start, end, name in sorted(self._matches(words), key=lambda match: (match[0], match[1] - match[2])):
            if taken.isdisjoint(range(start, end)):
                taken.update(range(start, end))
                names[start] = name
        kept = (names.get(at, word) for at, word in enumerate(words) if at in names or at not in taken)
        return " ".join(kept) if names else text

    def _matches(self, words: Words) -> Iterator[tuple[float, int, int, str]]:
        """An alias gives way to the data's own names: "hill" is left alone in "Squirrel Hill"."""
        spans = [(a, b) for a in range(len(words)) for b in range(a + 1, min(len(words), a + _LONGEST_NAME) + 1)]
        known = [(a, b) for a, b in spans if words[a:b] in self._known]
        spans = [(a, b) for a, b in spans if not any(start <= a and b <= end for start, end in known)]
        if not (spans and self._gazetteer):
            return
        ordinary = {at for start, end in known for at in range(start, end)}
        distances, lengths = self._gazetteer.distances([words[a:b] for a, b in spans])
        for (start, end), row, slack in zip(spans, distances, _slack(lengths), strict=True):
            if row.min() <= (0 if ordinary.issuperset(range(start, end)) else slack):
                yield float(row.min()), start, end, self._entries[int(row.argmin())].name


def _forms(said: str) -> set[Words]:
    words = words_of(said)
    return {words, words[1:]} if words[0] == "the" and len(words) > 1 else {words}


def sound_alike(phrases: Sequence[str]) -> NDArray[np.bool_]:
    """Whether each phrase (rows) would be taken for each other (columns), were that an alias."""
    if not phrases:
        return np.zeros((0, 0), bool)
    distances, lengths = Gazetteer([_forms(each) for each in phrases]).distances([words_of(each) for each in phrases])
    return np.less_equal(distances, _slack(lengths)[:, None])


def _slack(sounds: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.where(sounds >= _FEWEST_SOUNDS, _SAME_SOUND + _SLACK_A_SOUND * sounds, 0)
