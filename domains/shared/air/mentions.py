"""Finding the stretches of an utterance that name a place or an airline."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from agent.understanding.chart import Piece
from agent.understanding.gazetteer import Scores
from agent.understanding.slots import Mention
from agent.understanding.words import Words
from domains.shared.air.vocabulary import Name, Names, Vocabulary


@dataclass(frozen=True)
class Channel:
    """How far names stray on their way to us."""

    even_odds: float
    """With this share of its sounds wrong, a name is as likely to be one that the database lacks."""
    per_wrong_sound: float
    """In natural-log odds."""
    repairable: float
    """The largest share of a key phrase's sounds that may be wrong."""


TYPED = Channel(even_odds=0.16, per_wrong_sound=6.0, repairable=0.14)
SPOKEN = Channel(even_odds=0.42, per_wrong_sound=3.0, repairable=0.36)

CARRIER_WORDS = {"airlines", "airline", "airways", "air"}

_LONGEST_NAME = 7
_LONGEST_MISHEARD = 4
_FEWEST_SOUNDS = 4
_LEADS_TO_PLACE = {"from", "to", "via", "between", "and", "in", "leave", "arrive"}
# With no word that calls for a name, a near miss must be nearer.
_UNCUED = 0.6
# Most questions name no airline, while most name places.
_OF_AN_AIRLINE = 0.75
_TRUST_LOST = 1.1
_NEGLIGIBLE = 0.02
# Callers name one of a few dozen cities, and of a dozen airlines.
_SURPRISAL = {"place": 5.0, "airline": 4.0}


def name_pieces(
    words: Words, known: Sequence[Piece], vocabulary: Vocabulary, channel: Channel, wants_place: bool = False
) -> list[Piece]:
    """Pieces labelled `place` and `airline`, each holding a Mention.

    `known` are the grammar's pieces. Those labelled `from`, `to` and the like call for a place after them.
    """
    plain = {at for piece in known for at in range(piece.start, piece.end)}
    place_cues = {piece.end for piece in known if piece.label in _LEADS_TO_PLACE} | ({0} if wants_place else set())
    airline_cues = {at + 1 for at, word in enumerate(words) if word in ("on", "with", "does", "fly")}
    exact = list(_spelled(words, plain, place_cues, vocabulary))
    named = {at for piece in exact for at in range(piece.start, piece.end)}
    walls = {at for at, word in enumerate(words) if word in ("from", "to", "and")}
    spans = [
        (start, end)
        for start in range(len(words))
        for end in range(start + 1, min(len(words), start + _LONGEST_MISHEARD) + 1)
        if _may_be_misheard(range(start, end), plain, named, walls) and "".join(words[start:end]).isalpha()
    ]
    airline_cues |= {start for start, end in spans if words[end - 1] in ("airlines", "airline")}
    return [
        *exact,
        *_misheard("place", words, spans, vocabulary.places, channel, place_cues),
        *_misheard("airline", words, spans, vocabulary.airlines, channel, airline_cues),
    ]


def _spelled(words: Words, plain: set[int], place_cues: set[int], vocabulary: Vocabulary) -> Iterator[Piece]:
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + _LONGEST_NAME) + 1):
            said, is_plain = words[start:end], plain.issuperset(range(start, end))
            places, airlines = vocabulary.places.exactly(said), vocabulary.airlines.exactly(said)
            is_short = len("".join(said)) < _FEWEST_SOUNDS
            if words[end : end + 1] in (("airlines",), ("airways",)) and start not in place_cues:
                places = []
            if places and not (is_plain and (is_short or start not in place_cues)):
                # "Portland or Seattle" is not about Oregon.
                is_choice = said[-1] in ("or", "in") and any(
                    vocabulary.places.exactly(words[end : end + length]) for length in (1, 2, 3)
                )
                trust = 0.98 if airlines and start not in place_cues else 1.0
                if not is_choice:
                    yield _piece(start, end, "place", Mention(said, _by_traffic(places)), trust)
            if airlines and not (is_plain and (is_short or len(said) == 1)):
                yield _piece(start, end, "airline", Mention(said, _by_traffic(airlines)), 0.99)
            code = "".join(said).upper()
            before_number = "".join(words[end : end + 1]).isdigit()
            is_code = not is_plain or (before_number and code in ("US", "AS") and words[end] != "1")
            if code in vocabulary.airlines.by_value and is_code:
                yield _piece(start, end, "airline", Mention(said, ((code, 1.0),)), 0.93)


def _piece(start: int, end: int, label: str, mention: Mention, trust: float) -> Piece:
    return Piece(start, end, label, replace(mention, surprisal=_SURPRISAL[label]), trust)


def _by_traffic(names: Sequence[Name]) -> tuple[tuple[str, float], ...]:
    """Of several with one name, the busier is the likelier."""
    total = sum(name.flights + 1 for name in names)
    shares = sorted(((name.value, (name.flights + 1) / total) for name in names), key=lambda share: -share[1])
    return tuple(shares)


def _may_be_misheard(span: range, plain: set[int], named: set[int], walls: set[int]) -> bool:
    """It has a word that nothing explains, and few that something does."""
    strange = [at for at in span if at not in plain and at not in named]
    return bool(strange) and len(span) - len(strange) <= 2 and not walls.intersection(span)


def _misheard(
    label: str, words: Words, spans: Sequence[tuple[int, int]], names: Names, channel: Channel, cues: set[int]
) -> Iterator[Piece]:
    if not spans:
        return
    things, gazetteer = names.by_sound
    if not things:
        return
    distances, lengths = gazetteer.distances([words[start:end] for start, end in spans])
    for (start, end), row, length in zip(spans, distances, lengths, strict=True):
        allowed = channel.even_odds * length * (1 if start in cues else _UNCUED)
        if label == "airline":
            # The word that all their names share is no evidence for any of them.
            shared = _FEWEST_SOUNDS + 2 if words[end - 1].startswith("airline") else 0
            allowed *= _OF_AN_AIRLINE * (length - shared) / length
        if length >= _FEWEST_SOUNDS and row.min() <= allowed:
            mention = Mention(words[start:end], _shares(row, things, allowed, channel), float(row.min()))
            yield _piece(start, end, label, mention, float(0.98 - _TRUST_LOST * row.min() / length))


def _shares(
    distances: Scores, things: Sequence[Name], allowed: float, channel: Channel
) -> tuple[tuple[str, float], ...]:
    busiest = max(thing.flights for thing in things)
    odds: dict[object, tuple[str, float]] = {}
    for number in np.argsort(distances, kind="stable")[:6]:
        thing = things[number]
        evidence = channel.per_wrong_sound * (allowed - distances[number]) - _obscurity(thing, busiest)
        # A city and its only airport are no rivals.
        odds.setdefault(thing.airports or thing.value, (thing.value, math.exp(min(evidence, 30))))
    total = 1 + sum(each for _, each in odds.values())
    shares = sorted(((value, each / total) for value, each in odds.values()), key=lambda share: -share[1])
    return tuple((value, round(p, 4)) for value, p in shares if p >= _NEGLIGIBLE)


def _obscurity(thing: Name, busiest: int) -> float:
    """In log odds: callers seldom name what has few flights."""
    return max(0.0, math.log((busiest + 1) / (thing.flights + 1)) - 2)
