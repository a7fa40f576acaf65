"""Finding the stretches of an utterance that may name a place."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from agent.understanding.chart import Piece
from agent.understanding.gazetteer import Scores
from agent.understanding.roles import slot_in_question
from agent.understanding.slots import Mention
from agent.understanding.utterance import Utterance
from agent.understanding.words import Words, words_of
from domains.bus.channel import TYPED, channel_of
from domains.bus.places import Places
from domains.bus.slots import DESTINATION, ORIGIN
from domains.bus.street_words import FACILITIES, KINDS, street_core, ways_to_read

TRUST_LOST = 1.25
_LONGEST_PLACE, _MOST_VALUES = 9, 5
_NEGLIGIBLE = 0.01
# Callers name an area far more often than any one corner.
_SURPRISAL = {"area": 4.0, "landmark": 5.0, "street": 8.0, "corner": 8.0}
_HALF_A_CORNER = 0.5
_NEARLY_EXACT = 0.8
_ORDINARY_WORDS = -6.0
_NOT_THE_CROSS_STREET = 0.5
_LEADS_TO_PLACE = {"from", "to", "at", "arrive", "not"}
_ENDS_OF_NAMES = FACILITIES | KINDS | {"park", "square", "school", "church", "market", "hall", "hill"}


@dataclass(frozen=True, eq=False, kw_only=True)
class WeighedMention(Mention):
    odds: Scores
    """For each thing, how many times better it explains the words than a name that we do not know."""


def weighed(words: Words, odds: Scores, names: Sequence[str], distance: float, surprisal: float) -> WeighedMention:
    return WeighedMention(words, likeliest(odds / (len(odds) + odds.sum()), names), distance, surprisal, odds=odds)


def likeliest(shares: Scores, names: Sequence[str]) -> list[tuple[str, float]]:
    numbers = sorted(np.flatnonzero(shares >= _NEGLIGIBLE), key=lambda number: -shares[number])
    return [(names[number], float(shares[number])) for number in numbers[:_MOST_VALUES]]


def ordinary_positions(known: Sequence[Piece]) -> set[int]:
    """Where the words that the grammar knows stand. A number is not among them: it may be part of a name."""
    return {at for piece in known if piece.label != "clock" for at in range(piece.start, piece.end)}


def read_places(places: Places, utterance: Utterance) -> Iterator[Piece]:
    words, channel, street = utterance.words, channel_of(utterance), _street_in_question(utterance)
    known = [piece for piece in utterance.pieces if piece.label not in ("route", "cue")]
    asked = bool(slot_in_question(utterance, (ORIGIN, DESTINATION)))
    ordinary = ordinary_positions(known)
    after_cue = {piece.end for piece in known if piece.label in _LEADS_TO_PLACE}
    after_cue |= {at + 1 for at in after_cue if words[at : at + 1] == ("the",)} | ({0} if asked else set())
    spans = dict(_spans(words, known, places, street))
    near, distances, lengths = places.gazetteer.nearby([each for readings in spans.values() for each in readings])
    prior = channel.place + channel.street * places.is_long_street[near]
    row = 0
    for (start, end), readings in spans.items():
        said, rows = words[start:end], slice(row, row := row + len(readings))
        nearest = (distances[rows] + np.array([*readings.values()])[:, None]).min(axis=0)
        if street:
            nearest += _NOT_THE_CROSS_STREET * ~places.is_corner[near]
        length = float(lengths[rows][list(readings).index(said)])
        wrong = float(nearest.min()) / length
        if wrong > channel.widest or (wrong and "".join(said).isdigit()):
            continue
        if places.all[near[nearest.argmin()]].kind == "street" and _only_ends_a_name(words, start, end, ordinary):
            continue
        bonus = prior + channel.exact_place * np.clip(1 - nearest / _NEARLY_EXACT, 0, 1)
        trust = 1 - TRUST_LOST * wrong
        if ordinary.issuperset(range(start, end)):
            trust, bonus = (0.95, bonus) if start in after_cue else (0.7, bonus + _ORDINARY_WORDS)
        # Half of a corner is a street, but the whole corner is the better reading even if a little misheard.
        if places.is_long_street[near[nearest.argmin()]] and "and" in (
            *words[start - 1 : start],
            *words[end : end + 1],
        ):
            trust *= _HALF_A_CORNER
        odds = np.zeros(len(places.all))
        odds[near] = channel.odds(nearest, length, bonus)
        surprisal = _SURPRISAL[places.all[near[nearest.argmin()]].kind]
        yield Piece(start, end, "place", weighed(said, odds, places.names, float(nearest.min()), surprisal), trust)
    yield from _stop_codes(words, places, asked)


def _street_in_question(utterance: Utterance) -> Words:
    """The one whose cross street was asked for."""
    question = utterance.topic.question
    is_asked = question and question.message.key == "bus.ask_cross_street"
    return street_core(words_of(question.message.values["street"])) if question and is_asked else ()


def _spans(
    words: Words, known: Sequence[Piece], places: Places, street: Words
) -> Iterator[tuple[tuple[int, int], Mapping[Words, float]]]:
    """The stretches worth matching, each with its readings."""
    ordinary = ordinary_positions(known)
    walls = {piece.start for piece in known if piece.label in ("from", "to", "now") and piece.end - piece.start > 1}
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + _LONGEST_PLACE) + 1):
            if end - 1 in walls and end - 1 > start:
                break
            readings = ways_to_read(words[start:end])
            if street:
                corners = {(*street, "and", *reading): cost for reading, cost in readings.items()}
                readings = {**readings, **corners}
            strange = [at for at in range(start, end) if at not in ordinary]
            # A misheard name may begin or end with an ordinary word ("a kerley"), but not with a run of them.
            may_be_misheard = strange and strange[0] - start <= 2 and end - strange[-1] <= 3
            if (may_be_misheard and "from" not in words[start:end]) or any(map(places.gazetteer.exactly, readings)):
                yield (start, end), readings


def _only_ends_a_name(words: Words, start: int, end: int, ordinary: set[int]) -> bool:
    """ "The Zorblat Center" is not Center Avenue."""
    follows_a_name = start > 0 and start - 1 not in ordinary and words[start - 1].isalpha()
    return follows_a_name and end == start + 1 and words[start] in _ENDS_OF_NAMES


def _stop_codes(words: Words, places: Places, asked: bool) -> Iterator[Piece]:
    for start in range(len(words)):
        is_cued = "stop" in words[max(0, start - 2) : start] or words[start - 1 : start] in (("from",), ("to",))
        for end in range(start + 1, len(words) + 1):
            code = "".join({"oh": "0", "one": "1"}.get(word, word) for word in words[start:end])
            if not code.isdigit():
                break
            if code in places.by_code and (is_cued or (len(code) > 3 and end - start == len(words)) or asked):
                odds = np.zeros(len(places.all))
                odds[places.by_code[code]] = math.exp(TYPED.exact_place)
                mention = weighed(words[start:end], odds, places.names, 0.0, 0.0)
                yield Piece(start, end, "place", mention, 0.97 if len(code) > 2 else 0.7)
