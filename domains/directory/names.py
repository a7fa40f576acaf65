"""Matching what was said to the directory's names, departments, titles and sites."""

import functools
import math
import re
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from nicknames import NickNamer

from agent.understanding.gazetteer import Gazetteer
from agent.understanding.words import Words, words_of
from domains.directory.roster import HEAD, Roster, letters, plain_words
from domains.directory.search import NOT_AS_LISTED

# All in sounds. A recognizer's choice between Catherine and Kathryn says nothing, so that much distance is free.
_SAME_SOUND = 0.16
_USUAL_NICKNAME, _PART_OF_A_NAME, _UNEXPECTED = 0.4, 0.3, 0.7
_ODDS_PER_SOUND = 3.0
# A stranger's name is about this far from the nearest listed one, for each sound that it has.
_STRANGER_SPOKEN, _STRANGER_TYPED = 0.25, 0.17
_FARTHEST, _REAL_NAME = 2.2, {False: 1.2, True: 0.8}
_MOST_VALUES = 12
_KINDS_OF_GROUP = {"department", "dept", "office", "team", "group", "division", "unit", "desk", "the"}


class Match(NamedTuple):
    values: dict[str, float]
    """What they lack of 1 is the chance that it is something unlisted."""
    error: float
    """The share of the sounds that differ from the nearest value's."""


class Matcher:
    """One slot's values, each with ways to say it, and how far each way is from the proper one."""

    def __init__(self, ways: Iterator[tuple[str, float, Words]]) -> None:
        forms = defaultdict(list)
        for value, cost, words in ways:
            if words:
                forms[value, cost].append(words)
        self._things, self._gazetteer = list(forms), Gazetteer(list(forms.values()))
        self._costs = np.array([cost for _, cost in forms])

    def match(
        self, phrases: Sequence[Words], typed: bool, expected: Container[str] = (), is_real_name: bool = False
    ) -> list[Match]:
        """`expected` would answer the question at hand. A real name that is not listed was seldom misheard."""
        if not (phrases and self._things):
            return [Match({}, 1.0)] * len(phrases)
        things, rows, lengths = self._gazetteer.nearby(phrases)
        matches = []
        for row, length in zip(rows, lengths, strict=True):
            costs = (row if typed else np.maximum(0, row - _SAME_SOUND)) + self._costs[things]
            found: dict[str, float] = {}
            for at in np.argsort(costs, kind="stable")[: 4 * _MOST_VALUES]:
                value = self._things[things[at]][0]
                found.setdefault(value, float(costs[at]) + (_UNEXPECTED if expected and value not in expected else 0))
            error = float(row[costs.argmin()] / length)
            if typed and not error:
                found = {self._things[things[at]][0]: 0.0 for at in np.flatnonzero(costs == costs.min())}
                values = dict.fromkeys(found, 1 / len(found))
            else:
                stranger = max(1.0, min((_STRANGER_TYPED if typed else _STRANGER_SPOKEN) * length, _FARTHEST))
                values = likelihoods(found, _REAL_NAME[typed] if is_real_name and costs.min() else stranger)
            share = NOT_AS_LISTED if costs.min() > _SAME_SOUND else 1.0
            matches.append(Match({value: p * share for value, p in values.items()}, error))
        return matches


def likelihoods(costs: dict[str, float], cost_of_none: float) -> dict[str, float]:
    nearest = sorted(costs, key=costs.__getitem__)[:_MOST_VALUES]
    weights = {value: math.exp(-_ODDS_PER_SOUND * costs[value]) for value in nearest}
    total = sum(weights.values()) + math.exp(-_ODDS_PER_SOUND * cost_of_none)
    return {value: weight / total for value, weight in weights.items() if weight / total > 0.004}


def matcher_for(roster: Roster, slot: str) -> Matcher:
    if slot == "name":
        return Matcher(_whole_names(roster))
    if slot in ("given", "family"):
        return Matcher(_single_names(roster, slot))
    return Matcher(_groups(roster, slot))


def _whole_names(roster: Roster) -> Iterator[tuple[str, float, Words]]:
    yield from _single_names(roster, "given")
    yield from _single_names(roster, "family")
    for entry in roster.entries.values():
        if entry.given and entry.family:
            given, family = plain_words(entry.given), plain_words(entry.family)
            own = ((0.0, plain_words(nickname)) for nickname in entry.nicknames)
            yield from ((entry.name, cost, way + family) for cost, way in (*_ways(entry.given, "given"), *own))
            yield from ((entry.name, cost, given + way) for cost, way in _ways(entry.family, "family")[1:])
            yield entry.name, _PART_OF_A_NAME, family + given


def _single_names(roster: Roster, slot: str) -> Iterator[tuple[str, float, Words]]:
    return ((name, cost, way) for name in roster.holders[slot] for cost, way in _ways(name, slot))


@functools.lru_cache(maxsize=2000)
def _ways(name: str, slot: str) -> list[tuple[float, Words]]:
    words = plain_words(name)
    parts = [(_PART_OF_A_NAME, (word,)) for word in words if len(words) > 1 and len(word) > 3]
    if slot == "family" or not words:
        return [(0.0, words), *parts]
    usual = _nicknamer().nicknames_of(words[0]) | _nicknamer().canonicals_of(words[0])
    return [(0.0, words), *parts, *((_USUAL_NICKNAME, plain_words(each)) for each in sorted(usual))]


def is_a_first_name(word: str) -> bool:
    return bool(_nicknamer().nicknames_of(word) or _nicknamer().canonicals_of(word))


@functools.cache
def _nicknamer() -> NickNamer:
    return NickNamer()


def _groups(roster: Roster, slot: str) -> Iterator[tuple[str, float, Words]]:
    for value, keys in roster.holders[slot].items():
        if value == HEAD:
            continue
        words = words_of(value)
        yield value, 0.0, words
        if slot == "title":
            yield value, 0.0, words_of(f"{value}s")
            continue
        yield value, _SAME_SOUND, tuple(word for word in words if word not in _KINDS_OF_GROUP)
        if slot == "department":
            lines = (roster.entries[key] for key in keys if not roster.entries[key].is_person)
            yield from ((value, 0.0, words_of(name)) for line in lines for name in line.nicknames)


def initials_of(roster: Roster) -> dict[str, list[str]]:
    """The departments that "HR" and "IT" may stand for."""
    found = defaultdict(list)
    for name in roster.holders["department"]:
        capitals = letters("".join(re.findall(r"\b[A-Z]", name)))
        if 1 < len(initials := letters(name) if name.isupper() else capitals) < 5:
            found[initials].append(name)
    return dict(found)
