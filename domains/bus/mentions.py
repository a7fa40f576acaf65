"""Finding the stretches of an utterance that may name a place or a route."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from agent.understanding.chart import Piece
from agent.understanding.gazetteer import Scores
from agent.understanding.words import Words
from domains.bus.places import Places
from domains.bus.route_names import RouteNames
from domains.bus.street_words import ways_to_read


@dataclass(frozen=True)
class Channel:
    """How far names stray on their way to us. Distances are in sounds, and evidence in natural-log odds."""

    widest: float
    """The largest share of a name's sounds that may be wrong."""
    per_wrong_sound: float
    per_sound: float
    exact: float


TYPED = Channel(widest=0.3, per_wrong_sound=5.0, per_sound=1.6, exact=25.0)
SPOKEN = Channel(widest=0.58, per_wrong_sound=2.0, per_sound=1.0, exact=5.0)

_LONGEST_PLACE = 9
_LONGEST_ROUTE = 4
_TRUST_LOST = 1.25
_HALF_A_CORNER = 0.5
_NEARLY_EXACT = 0.2
_ROUTE_EVIDENCE = 9.0
_LEADS_TO_PLACE = {"from", "to", "at", "arrive", "not"}
_BEFORE_ROUTE = {"the", "next", "route", "number", "bus", "line", "last", "1st", "previous"}
_AFTER_ROUTE = {"bus", "buses", "line", "route"}
_BEFORE_PRONOUN = {"the", "next", "last", "1st", "previous", "that", "this", "which", "another", "earlier", "later"}
_ROUTE_SHAPED = re.compile(r"[a-z]? ?\d{1,3}(?: [b-hj-z])?|\d{1,3} a")


@dataclass(frozen=True)
class Mention:
    words: Words
    odds: Scores
    """For each thing, how many times better it explains the words than a name that we do not know."""


def place_mentions(
    words: Words, known: Sequence[Piece], places: Places, channel: Channel, asked: bool, street: Words = ()
) -> Iterator[Piece]:
    """`known` are the other pieces found. `street` is one whose cross street was asked for."""
    plain = {at for piece in known if piece.label != "clock" for at in range(piece.start, piece.end)}
    after_cue = {piece.end for piece in known if piece.label in _LEADS_TO_PLACE}
    after_cue |= {at + 1 for at in after_cue if words[at : at + 1] == ("the",)} | ({0} if asked else set())
    walls = {piece.start for piece in known if piece.label in ("from", "to") and piece.end - piece.start > 1}
    spans = []
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + _LONGEST_PLACE) + 1):
            if end - 1 in walls and end - 1 > start:
                break
            readings = ways_to_read(words[start:end])
            if street:
                readings |= {(*street, "and", *reading): cost for reading, cost in readings.items()}
            is_exact = any(places.gazetteer.exactly(reading) for reading in readings)
            is_plain = plain.issuperset(range(start, end))
            if is_exact or (not is_plain and _has_loose_edges(words, start, end, plain)):
                spans.append((start, end, readings, is_plain))
    distances, lengths = places.gazetteer.distances([reading for _, _, readings, _ in spans for reading in readings])
    row = 0
    for start, end, readings, is_plain in spans:
        rows = slice(row, row := row + len(readings))
        own = list(readings).index(words[start:end])
        costs = np.array([*readings.values()])[:, None]
        nearest, length = (distances[rows] + costs).min(axis=0), float(lengths[rows][own])
        if street:
            nearest = nearest + np.array([0.5 * (place.kind != "corner") for place in places.all])
        wrong = float(nearest.min()) / length
        if wrong <= channel.widest and not (wrong and "".join(words[start:end]).isdigit()):
            trust = (0.95 if start in after_cue else 0.7) if is_plain else 1 - _TRUST_LOST * wrong
            # Half of a corner is a street, but the whole corner is the better reading even if a little misheard.
            if places.all[int(nearest.argmin())].kind == "street" and "and" in (
                *words[start - 1 : start],
                *words[end : end + 1],
            ):
                trust *= _HALF_A_CORNER
            yield Piece(start, end, "place", Mention(words[start:end], _place_odds(nearest, length, channel)), trust)
    yield from _stop_codes(words, places, asked)


def _has_loose_edges(words: Words, start: int, end: int, plain: set[int]) -> bool:
    """A misheard name may begin or end with an ordinary word ("a kerley"), but not with a run of them."""
    inner = [at for at in range(start, end) if at not in plain]
    return inner[0] - start <= 2 and end - 1 - inner[-1] <= 2 and "from" not in words[start:end]


def _place_odds(distances: Scores, length: float, channel: Channel) -> Scores:
    evidence = channel.per_sound * length - channel.per_wrong_sound * distances + 0.5 * math.log(len(distances))
    evidence += channel.exact * np.clip(1 - distances / (4 * _NEARLY_EXACT), 0, 1)
    return np.exp(np.minimum(evidence - max(0, evidence.max() - 60), 60))


def _stop_codes(words: Words, places: Places, asked: bool) -> Iterator[Piece]:
    for start in range(len(words)):
        is_cued = "stop" in words[max(0, start - 2) : start] or words[start - 1 : start] in (("from",), ("to",))
        for end in range(start + 1, len(words) + 1):
            code = "".join({"oh": "0", "one": "1"}.get(word, word) for word in words[start:end])
            if not code.isdigit():
                break
            if code in places.by_code and (is_cued or (len(code) > 3 and end - start == len(words)) or asked):
                odds = np.zeros(len(places.all))
                odds[places.by_code[code]] = math.exp(TYPED.exact)
                yield Piece(start, end, "place", Mention(words[start:end], odds), 0.97 if len(code) > 2 else 0.7)


def route_mentions(words: Words, known: Sequence[Piece], routes: RouteNames, typed: bool) -> Iterator[Piece]:
    plain = {at for piece in known if piece.label != "clock" for at in range(piece.start, piece.end)}
    cue_starts = {piece.start for piece in known if piece.label in ("from", "to", "at")}
    for start in range(len(words)):
        before = words[start - 1] if start else ""
        for end in range(start + 1, min(len(words), start + _LONGEST_ROUTE) + 1):
            said, after = words[start:end], words[end] if end < len(words) else ""
            is_cued = before in _BEFORE_ROUTE or (after in _AFTER_ROUTE and said != ("a",))
            exact = routes.exactly(said)
            if not exact and after in _AFTER_ROUTE and said in routes.long_names:
                exact, trust = [routes.long_names[said]], 1.01
            elif said == ("one",) and before in _BEFORE_PRONOUN and after not in _AFTER_ROUTE:
                if exact and end in cue_starts:
                    yield Piece(start, end, "route_or_pronoun", _route_mention(said, exact, routes, typed), 0.95)
                continue
            elif exact:
                trust = _trust_in_route(said, is_cued, len(words))
            elif is_cued and _ROUTE_SHAPED.fullmatch(" ".join(said)):
                trust = 0.85
            elif is_cued and not typed and len(said) <= 3 and (after in _AFTER_ROUTE or end in cue_starts or not after):
                trust = _trust_in_sound(said, routes, plain.issuperset(range(start, end)))
            else:
                continue
            if trust > 0:
                yield Piece(start, end, "route", _route_mention(said, exact, routes, typed), trust)


def _trust_in_route(said: Words, is_cued: bool, utterance_length: int) -> float:
    """A number and a letter are a route anywhere. Either alone needs a reason to be one."""
    text = "".join(said)
    if is_cued or (not text.isdigit() and not text.isalpha()):
        return 0.99
    if text.isdigit() or len(text) > 3:
        return 0.75
    return 0.85 if utterance_length == 1 else 0.0


def _trust_in_sound(said: Words, routes: RouteNames, is_plain: bool) -> float:
    distances, lengths = routes.gazetteer.distances([said])
    wrong = float(distances.min() / lengths[0])
    if is_plain:
        return 0.92 if distances.min() <= _NEARLY_EXACT and said != ("a",) else 0.0
    return 0.8 - _TRUST_LOST * wrong


def _route_mention(said: Words, exact: list[int], routes: RouteNames, typed: bool) -> Mention:
    odds = np.zeros(len(routes.names))
    if not typed:
        distances, _ = routes.gazetteer.distances([said])
        odds = np.exp(_ROUTE_EVIDENCE - 2.5 - SPOKEN.per_wrong_sound * distances[0])
    odds[exact] = math.exp(TYPED.exact if typed else _ROUTE_EVIDENCE + 1)
    return Mention(said, odds)
