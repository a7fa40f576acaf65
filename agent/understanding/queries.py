"""Which questions a reading asks: by the grammar's phrases, and by meaning where those leave it unexplained."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from agent.discourse.acts import Act
from agent.understanding.chart import Piece
from agent.understanding.leftovers import skipped_runs
from agent.understanding.slots import Slot
from agent.understanding.utterance import Reading

_JOINS = {"and", "also", "but"}
_OPENS_A_QUESTION = {"how", "what", "whats", "when", "whens", "where", "wheres", "which", "is", "will", "does", "do"}
_VALUES = ("date", "clock", "delay", "part", "today", "hour", "affirm", "negate", "command", "ordinal")
_FEWEST_WORDS = 3
LIKELY, _REFUTED, _SURE = 0.5, 0.02, 0.9


def query_acts(reading: Reading, slots: Sequence[Slot] = ()) -> list[Act]:
    found = list(clauses(reading.utterance.words))
    names = [name for clause in found for name in _asked_in(clause, reading, slots, is_whole=len(found) == 1)]
    names += ["unsure" for piece in reading.pieces if piece.label == "unsure" and reading.cover.level != "spotted"]
    return [Act("query", value=name) for name in dict.fromkeys(names)]


def clauses(words: tuple[str, ...]) -> Iterator[range]:
    """ "How long is it and where do I change" is two."""
    starts = [
        at
        for at, (word, following) in enumerate(pairwise(words))
        if word in _JOINS and following in _OPENS_A_QUESTION and _FEWEST_WORDS <= at <= len(words) - _FEWEST_WORDS
    ]
    return (range(start, end) for start, end in pairwise([0, *starts, len(words)]))


def _asked_in(clause: range, reading: Reading, slots: Sequence[Slot], is_whole: bool) -> list[str]:
    pieces = [piece for piece in _unrefused(reading.pieces) if piece.start in clause]
    phrased = [name for piece in pieces if piece.label == "query" for name in piece.value.split("+")]
    has_unexplained = any(run.start in clause for run in skipped_runs(reading))
    # "What time will I be there" is all words that the grammar passes over.
    is_vacant = len(clause) >= _FEWEST_WORDS and not reading.roles.said and not _has_a_value(reading, slots)
    is_long = len(clause) >= _FEWEST_WORDS + sum(piece.end - piece.start for piece in pieces if piece.label == "query")
    is_open = has_unexplained or (is_vacant and is_long)
    if not (is_open or (phrased and is_long and len(reading.roles.said) < 2)):
        return phrased
    meant = reading.utterance.context.meant(None if is_whole else reading.utterance.words[clause.start : clause.stop])
    best = max(meant, key=meant.__getitem__, default="")
    is_refuted = all(meant.get(name, 1.0) <= _REFUTED for name in phrased) and meant.get(best, 0.0) >= _SURE
    if meant.get(best, 0.0) < LIKELY or not (is_open or is_refuted):
        return phrased
    # A phrase may be a scrap of another question: "how long" in "how long is the wait between the buses".
    return [*(name for name in phrased if meant.get(name, 1.0) > _REFUTED), best]


def _unrefused(pieces: Sequence[Piece]) -> Iterator[Piece]:
    """ "I don't need the return" does not ask for it."""
    is_refused, end = False, 0
    for piece in pieces:
        is_refused &= piece.start == end
        if not (is_refused and piece.label == "query"):
            yield piece
        is_refused, end = piece.label == "not" or (is_refused and piece.label == "filler"), piece.end


def _has_a_value(reading: Reading, slots: Sequence[Slot]) -> bool:
    return not reading.labels.isdisjoint((*_VALUES, *(slot.name for slot in slots if not slot.reads)))
