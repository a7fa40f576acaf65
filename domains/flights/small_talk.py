"""Words of a traveller's story that only look like constraints: "my first time", "our 40th", "I flew Delta"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from agent.understanding.chart import Piece
from agent.understanding.plain_english import has_content
from agent.understanding.stories import recalled
from agent.understanding.utterance import Utterance
from agent.understanding.words import Words

_CONSTRAINTS = {"airline", "price", "date", "part", "rank", "cabin", "clock", "passengers", "stops"}
_OWNERS = {"my", "our", "his", "her", "their"}
_NOT_FLIGHTS = {"time", "week", "weekend", "month", "year", "minute", "name", "of"}
_RANKS_A_FLIGHT = {
    "noun",
    "cabin",
    "stops",
    "airline",
    "part",
    "trip",
    "leave",
    "arrive",
    "to",
    "from",
    "place",
    "back",
}
_DAY_ALONE = re.compile(r"(?:for )?(?:the )?(\d\d?(?:st|nd|rd|th))")


def without_small_talk(utterance: Utterance, pieces: Sequence[Piece]) -> list[Piece]:
    words, story = utterance.words, recalled(utterance)

    def is_small_talk(piece: Piece) -> bool:
        if piece.label in ("date", "bad_date") and _counts_a_noun(utterance, piece):
            return True
        if piece.label == "rank" and utterance.said(piece) in (("1st",), ("last",)):
            return piece.start in story or not _ranks_flights(words, piece, pieces)
        if utterance.said(piece) == ("nights",) and "".join(words[: piece.start][-1:]).isdigit():
            return True
        if piece.label == "place" and words[: piece.start][-1:] == ("in",):
            return _has_a_route([each for each in pieces if each.start >= piece.end and each.label != "filler"], piece)
        return piece.label in _CONSTRAINTS and piece.start in story

    return [replace(piece, label="filler", value="") if is_small_talk(piece) else piece for piece in pieces]


def _has_a_route(later: Sequence[Piece], place: Piece) -> bool:
    """After "he lives in Miami", a whole route between two other places."""
    labels = [each.label for each in later]
    is_another = all(each.value.best != place.value.best for each in later if each.label == "place")
    return is_another and any(labels[at : at + 3] == ["place", "to", "place"] for at in range(len(labels)))


def _counts_a_noun(utterance: Utterance, piece: Piece) -> bool:
    """ "Her 21st" and "the 25th reunion" are no days."""
    words = utterance.words
    if not _DAY_ALONE.fullmatch(" ".join(utterance.said(piece))):
        return False
    following = "".join(words[piece.end : piece.end + 1])
    is_known = any(each.start <= piece.end < each.end for each in utterance.pieces)
    is_a_noun = following.isalpha() and has_content(following) and not following.endswith(("ly", "ing", "ed", "s"))
    is_joined = bool(re.search(rf"(?:st|nd|rd|th) {following}", utterance.text, re.IGNORECASE))
    return not _OWNERS.isdisjoint(words[: piece.start][-1:]) or (is_a_noun and is_joined and not is_known)


def _ranks_flights(words: Words, rank: Piece, pieces: Sequence[Piece]) -> bool:
    before, after = "".join(words[: rank.start][-1:]), words[rank.end : rank.end + 2]
    if after[:1] == ("night",):
        return after[1:] in (("flight",), ("flights",))
    if before in _OWNERS or (before != "the" and _NOT_FLIGHTS.intersection(after[:1])):
        return False
    beside = any(p.label in _RANKS_A_FLIGHT and (p.start == rank.end or p.end == rank.start) for p in pieces)
    return before in ("", "the", "your", "very") or after[:1] in (("one",), ("available",)) or beside
