"""Clauses that tell of something else, whose days and places are not the trip's: "the wedding is on the 14th"."""

import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from agent.understanding.chart import Cover, Piece
from agent.understanding.plain_english import has_content
from agent.understanding.slots import Slot
from agent.understanding.utterance import Utterance
from agent.understanding.when.dates import WEEKDAYS
from agent.understanding.words import words_of

_NEXT_CLAUSE = re.compile(
    r"(?<=[,;.?!] )|(?=\b(?:so|but|and|now|because|this time|what|how|(?:i|we) (?:need|want)|(?:i|we)'d)\b)",
    re.IGNORECASE,
)
_RECALLS = re.compile(
    r"\b(?:flew|paid|missed|ago|used to|been \w+ (?:\w+ )*since|(?:was|were) (?:supposed|going|meant) to"
    rf"|(?<!the )last (?:time|night|week|month|year|{'|'.join(WEEKDAYS)}))\b"
)
_STILL_WANTED = re.compile(r"\b(?:same|again|like|as|need|want|ask|next|when)\b")
_DAYS = {"date", "today", "period"}
# What a clause may hold and still ask for nothing.
_IDLE = {"filler", "aside", "at", "in", "for", "to", "clock", "part", "now", *_DAYS}


@functools.lru_cache(maxsize=64)
def _clauses(text: str) -> list[range]:
    found, start = [], 0
    for length in filter(None, (len(words_of(clause)) for clause in _NEXT_CLAUSE.split(text))):
        found.append(range(start, start := start + length))
    return found


def recalled(utterance: Utterance) -> set[int]:
    """The positions of the words in clauses that tell of the past, where the sentence has others too."""
    said = {clause: " ".join(utterance.words[clause.start : clause.stop]) for clause in _clauses(utterance.text)}
    past = [clause for clause, words in said.items() if _RECALLS.search(words) and not _STILL_WANTED.search(words)]
    return {at for clause in past for at in clause} if len(past) < len(said) else set()


def without_stories(utterance: Utterance, cover: Cover, slots: Sequence[Slot]) -> Cover:
    """A day or a name among unexplained words is passed over, if the other clauses have all that are needed."""
    if not cover.gaps or len(clauses := _clauses(utterance.text)) < 2:
        return cover
    names = {slot.reads for slot in slots if slot.reads}
    told = {at for clause in clauses if _is_a_story(clause, utterance, cover, names) for at in clause}
    told |= recalled(utterance)
    passed = set(_spare(cover.pieces, told, _DAYS, 1))
    for name in names:
        ends = [slot for slot in slots if slot.reads == name and not slot.is_waypoint]
        if len(ends) > 1:
            passed.update(_spare(cover.pieces, told, {name}, len(ends)))
    pieces = (replace(each, label="aside", value="") if each.start in passed else each for each in cover.pieces)
    return replace(cover, pieces=tuple(pieces))


def _is_a_story(clause: range, utterance: Utterance, cover: Cover, names: set[str]) -> bool:
    words = utterance.words[clause.start : clause.stop]
    has_a_gap = any(at in clause and has_content(utterance.words[at]) for at in cover.gaps)
    labels = [piece.label for piece in cover.pieces if piece.start in clause]
    is_led_to = any(label == "to" and after in names for label, after in pairwise(labels))
    return has_a_gap and "or" not in words and not is_led_to and (_IDLE | names).issuperset(labels)


def _spare(pieces: Sequence[Piece], told: set[int], labels: set[str], needed: int) -> Iterator[int]:
    starts = [piece.start for piece in pieces if piece.label in labels]
    if sum(start not in told for start in starts) >= needed:
        yield from (start for start in starts if start in told)
