"""The ways that callers say a landmark's name."""

import re
from collections.abc import Iterator

from agent.understanding.plain_english import is_rare
from agent.understanding.words import Words
from domains.shared.places.place import Rank
from domains.shared.places.street_words import BEARINGS, FACILITIES, GENERIC, KINDS, key_of

_SMALL_WORDS = {"of", "the", "and", "at", "for", "from", "in", "on", "to"}
_INSTITUTIONS = {"university", "college", "hospital", "institute", "center", "school", "museum"}
_PARK_AND_RIDE = ("park", "and", "ride")


def forms_of(name: str) -> Iterator[tuple[Words, Rank]]:
    """Of "Mount Pleasant/Elm Park Bus Station": the whole, each half, and those without "Bus" or "Station"."""
    words = key_of(name)
    yield words, Rank.NAME
    own, tail = _split(words)
    halves = [_split(key_of(half))[0] for half in name.split("/")] if "/" in name else []
    for half in halves:
        yield (*half, *tail), Rank.KIND
    is_a_stop = FACILITIES.issuperset(tail) or tail == _PARK_AND_RIDE
    for start in (own, *halves) if own else ():
        if tail and not BEARINGS.keys() >= set(start):
            yield start, Rank.SHORT if is_a_stop else Rank.BARE
        if len(tail) > 1 and tail != _PARK_AND_RIDE:
            yield from (((*start, *part), Rank.SHORT) for at in range(1, len(tail)) for part in (tail[at:], tail[:at]))
    yield from (((word,), Rank.KIND if word == tail[-1] else Rank.SHORT) for word in tail if word in KINDS)
    yield from ((tail[at:], Rank.KIND) for at in range(len(tail) - 1) if tail[at] != "and")
    yield from _parts(words, own, tail)


def _split(words: Words) -> tuple[Words, Words]:
    """The words that are its own, and those that say what it is."""
    if words[-3:] == _PARK_AND_RIDE:
        return words[:-3], _PARK_AND_RIDE
    end = len(words)
    while end and words[end - 1] in GENERIC:
        end -= 1
        # "Menlo Park Station" and "Elm Street Station" are named after a park and a street.
        if end and words[end] in FACILITIES - {"center"} and words[end - 1] not in FACILITIES | KINDS:
            break
    return words[:end], words[end:]


def _parts(words: Words, own: Words, tail: Words) -> Iterator[tuple[Words, Rank]]:
    telling = [word for word in words if word not in _SMALL_WORDS]
    if len(telling) > 2 and not _INSTITUTIONS.isdisjoint(words) and all(word.isalpha() for word in words):
        yield ("".join(word[0] for word in telling),), Rank.SHORT
    # A sign may leave "University" off, and its initials keep it.
    if len(words) == 2 and not tail and all(map(is_rare, words)) and all(map(str.isalpha, words)):
        yield (words[0][0] + words[1][0] + "u",), Rank.PART
    if len(own) > 1:
        yield from (((word,), Rank.PART) for word in (own[0], own[-1]) if is_rare(word) and word.isalpha())
    if len(own) > 1 and tail:
        yield from (((word, tail[-1]), Rank.PART) for word in (own[0], own[-1]) if word not in GENERIC | _SMALL_WORDS)
    for size in range(2, min(len(words), 4)):
        for part in (words[:size], words[-size:]):
            if _SMALL_WORDS.isdisjoint((part[0], part[-1])) and not GENERIC.issuperset(part):
                yield part, Rank.PART


def initials_in(name: str) -> list[Words]:
    """ "UCLA" is enough for "UCLA Hilgard Terminal"."""
    return [key_of(word) for word in re.findall(r"\b[A-Z]{3,5}\b", name)] if not name.isupper() else []
