"""Finding the names of places among a caller's words, by spelling and by sound."""

import math
import re
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from agent.dialogue.keypad import as_keys
from agent.understanding.chart import Piece
from agent.understanding.gazetteer import Gazetteer
from agent.understanding.slots import Mention
from agent.understanding.words import Words, words_of
from domains.directions.street_names import forms_of_street, spelled_out

Span = tuple[int, int]
CORNER = " \N{MULTIPLICATION SIGN} "
"""Between a corner's streets. Shops have ampersands in their names."""

_LONGEST_NAME = 7
_MOST_WRONG_TYPED, _MOST_WRONG_SPOKEN = 0.2, 0.3
_SHARPNESS = 3.0
_MOST_RIVALS = 12
# In sounds: the start of a long name counts as slightly misheard.
_SHORTENED = 0.3
_TRIMMINGS = re.compile(r"^the |^[a-z]{0,2}\d+ (?=\w+ \w)| \(.*\)$", re.IGNORECASE)
_JOINING = ("and", "at")
_TRUST = {"landmark": 1.0, "corner": 1.0, "address": 0.95, "street": 0.88}


class Match(NamedTuple):
    """What some words may name, each with how many sounds it is from them."""

    distances: Mapping[str, float]
    length: float


class Names:
    def __init__(self, landmarks: Mapping[str, Sequence[str]], streets: Sequence[str], corners: Container[str]) -> None:
        """`landmarks` has each one's aliases."""
        self._corners = corners
        whole = {name: {f for way in (name, *aliases) for f in _forms(way)} for name, aliases in landmarks.items()}
        self._things = [
            *((name, "landmark", 0.0, forms) for name, forms in whole.items()),
            *((name, "landmark", _SHORTENED, set(_shortened(name))) for name in landmarks),
            *((name, "street", 0.0, set(forms_of_street(name))) for name in streets),
        ]
        self._gazetteer = Gazetteer([filter(None, forms) for *_, forms in self._things])
        self.phrases = tuple(sorted({" ".join(form) for *_, forms in self._things for form in forms if form}))

    def pieces(self, words: Words, ordinary: set[int], typed: bool, crossing: Sequence[str] = ()) -> list[Piece]:
        """Pieces labelled `place`. `ordinary` are the words that the grammar knows.

        A street that meets one in `crossing` is read as that corner.
        """
        limit = _MOST_WRONG_TYPED if typed else _MOST_WRONG_SPOKEN
        found = self._matches(words, ordinary, limit)
        streets, apart = found["street"], []
        for (start, end), match in streets.items():
            if corners := self._meeting(Match(dict.fromkeys(crossing, 0.0), 0), match):
                found["corner"][start, end] = corners
            for (second_start, second_end), second in streets.items():
                is_joined = second_start == end + 1 and words[end] in _JOINING
                if is_joined and (corners := self._meeting(match, second)):
                    found["corner"][start, second_end] = corners
                elif is_joined and min(match.distances.values()) + min(second.distances.values()) < _SHORTENED:
                    unknown = Mention(words[start:second_end], [])
                    apart.append(Piece(start, second_end, "place", unknown, _TRUST["street"]))
            first = start
            while first and words[first - 1].isdigit():
                first -= 1
            if first < start:
                numbered = {f"{''.join(words[first:start])} {name}": d for name, d in match.distances.items()}
                found["address"][first, end] = Match(numbered, match.length)
        return apart + [
            _piece(words, span, kind, match, limit, span[1] - span[0] == 1 and span[0] in ordinary)
            for kind, matches in found.items()
            for span, match in matches.items()
        ]

    def exactly(self, text: str) -> list[str]:
        """The landmarks that have this name or alias."""
        things = (self._things[thing] for thing in self._gazetteer.exactly(min(_forms(text), key=len)))
        return [name for name, kind, penalty, _ in things if kind == "landmark" and not penalty]

    def keyed(self, digits: str) -> list[str]:
        """The landmarks whose names start with the letters on these keys. One that is spelled in full stands alone."""
        keys = [(name, as_keys("".join(f))) for name, kind, _, forms in self._things if kind != "street" for f in forms]
        whole = sorted({name for name, spelled in keys if spelled == digits})
        return whole or sorted({name for name, spelled in keys if spelled.startswith(digits)})

    def _matches(self, words: Words, ordinary: set[int], limit: float) -> dict[str, dict[Span, Match]]:
        found: dict[str, dict[Span, Match]] = {kind: {} for kind in _TRUST}
        ends = range(1, len(words) + 1)
        phrases = {(a, b): spelled_out(words[a:b]) for b in ends for a in range(max(0, b - _LONGEST_NAME), b)}
        # Everyday words are a name only when they spell it.
        strange = [span for span in phrases if not ordinary.issuperset(range(*span))]
        near: dict[Span, list[tuple[int, float]]] = {
            span: [(thing, 0.0) for thing in self._gazetteer.exactly(phrase)] for span, phrase in phrases.items()
        }
        lengths = {span: float(len("".join(phrase))) for span, phrase in phrases.items()}
        if strange and self._gazetteer.size:
            things, distances, sounds = self._gazetteer.nearby([phrases[span] for span in strange])
            for span, row, length in zip(strange, distances, sounds, strict=True):
                best = np.argsort(row, kind="stable")[:_MOST_RIVALS]
                near[span] += [(int(things[at]), float(row[at])) for at in best if row[at] <= limit * length]
                lengths[span] = float(length)
        for span, rivals in near.items():
            by_kind: dict[str, dict[str, float]] = defaultdict(dict)
            for thing, distance in rivals:
                name, kind, penalty, forms = self._things[thing]
                # A number is one letter from another, but is never a slip for it.
                has_the_numbers = any(_numbers(phrases[span]) <= _numbers(form) for form in forms)
                if has_the_numbers and not (penalty and span not in strange):
                    by_kind[kind][name] = min(distance + penalty, by_kind[kind].get(name, math.inf))
            # "Grant Street" is the street, and not the start of "Grant Street Post Office".
            if min(by_kind.get("street", {}).values(), default=math.inf) < min(
                by_kind.get("landmark", {}).values(), default=0
            ):
                del by_kind["landmark"]
            for kind, names in by_kind.items():
                found[kind][span] = Match(names, lengths[span])
        return found

    def _meeting(self, first: Match, second: Match) -> Match | None:
        corners = {
            f"{one}{CORNER}{other}": near + far
            for one, near in first.distances.items()
            for other, far in second.distances.items()
            if f"{one}{CORNER}{other}" in self._corners
        }
        return Match(corners, first.length + second.length) if corners else None


def _piece(words: Words, span: Span, kind: str, match: Match, limit: float, is_ordinary: bool) -> Piece:
    least = min(match.distances.values())
    weights = {name: math.exp(-_SHARPNESS * d) for name, d in match.distances.items() if least or not d}
    none_of_these = math.exp(-_SHARPNESS * limit * match.length) if least else 0.0
    total = sum(weights.values()) + none_of_these
    trust = 0.85 if is_ordinary else _TRUST[kind] - 2 * least / match.length
    shares = sorted(((name, weight / total) for name, weight in weights.items()), key=lambda share: -share[1])
    return Piece(*span, "place", Mention(words[slice(*span)], shares, least * (least > _SHORTENED)), trust)


def _numbers(words: Words) -> set[str]:
    return set(re.findall(r"\d+", " ".join(words)))


def _forms(name: str) -> set[Words]:
    """ "Stata Center" is all of "32 Stata Center (MIT)"."""
    return {spelled_out(words_of(name)), spelled_out(words_of(_TRIMMINGS.sub("", name)))}


def _shortened(name: str) -> Iterator[Words]:
    """ "Kendall", "Kendall MIT" and "Kendall Station", for "Kendall/MIT Station"."""
    words = spelled_out(words_of(_TRIMMINGS.sub("", name)))
    for count in range(1, len(words)):
        if words[count - 1] not in ("of", "and", "the", "at", "for") and len("".join(words[:count])) > 2 + count:
            yield from (words[:count], (*words[:count], words[-1]))
