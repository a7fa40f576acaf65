"""Telling whether two names are of one road: "I-70", "Interstate 70" and "seventy"."""

import functools
import re
from collections.abc import Iterable
from string import capwords

from agent.understanding.gazetteer import Gazetteer
from agent.understanding.words import words_of
from domains.shared.places.street_words import as_street, key_of

_NUMBERED = re.compile(r"(?:the )?((?:[a-z]+ ){0,3}?)(\d{1,4})(?: [nsew]b?| (?:north|south|east|west)(?:bound)?)?")
_SYSTEMS = {"i": "i", "eye": "i", "interstate": "i", "ih": "i", "us": "us", "u s": "us"}
_ANY_SYSTEM = re.compile(r"\b(?:highway|hwy|route|rt|rte|road|number)\b")
_MOST_WRONG = 0.2


@functools.lru_cache(maxsize=4096)
def numbered(name: str) -> tuple[str, str] | None:
    """A numbered road's system (i, us, state or, if it was not said, nothing) and its number."""
    if not (found := _NUMBERED.fullmatch(" ".join(words_of(name)))):
        return None
    prefix = " ".join(_ANY_SYSTEM.sub("", found[1]).split())
    return _SYSTEMS.get(prefix, "state" if prefix else ""), found[2]


def written(said: str) -> str:
    """As on a sign, so that two ways of saying it count as one."""
    system, number = numbered(said) or ("", "")
    return {"i": f"I-{number}", "us": f"US-{number}"}.get(system) or capwords(said.removeprefix("the "))


def tidied(name: str) -> str:
    """ "(DR) - ACADEMY BOULEVARD" is "Academy Boulevard"."""
    name = re.sub(r"^\(\w+\)\W*", "", name)
    return capwords(name) if name.isupper() and not numbered(name) else name


def roads_meant(said: str, names: Iterable[str]) -> set[str]:
    """Those of the feeds' names that the caller may mean."""
    if wanted := numbered(said):
        numbers = {name: number for name in names if (number := numbered(name)) and number[1] == wanted[1]}
        return {name for name, (system, _) in numbers.items() if system == wanted[0] or not (system and wanted[0])}
    others = tuple(sorted({name for name in names if key_of(tidied(name)) and not numbered(name)}))
    if not others or not key_of(said):
        return set()
    distances, lengths = _gazetteer(others).distances([key_of(said)])
    limit = min(distances.min() + 0.01, _MOST_WRONG * lengths[0])
    return {name for name, distance in zip(others, distances[0], strict=True) if distance <= limit}


@functools.lru_cache(maxsize=2)
def _gazetteer(names: tuple[str, ...]) -> Gazetteer:
    return Gazetteer([{key_of(tidied(name)), *as_street(key_of(tidied(name))).forms} for name in names])
