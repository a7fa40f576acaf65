"""Choosing, among the pieces found in an utterance, those that together explain most of it."""

import heapq
import math
from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Any

from agent.discourse.acts import Level
from agent.understanding.words import Words, spoken_length

# One long piece beats two short ones over the same words.
_COST_OF_A_PIECE = 0.05
_FIT_LOST_PER_SOUND = 0.12
_ROBUST_SHARE = 0.6


@dataclass(frozen=True)
class Piece:
    """Words `start` to `end`, read as `label`. `trust` is 1 for a sure match and falls to 0 for no match."""

    start: int
    end: int
    label: str
    value: Any = None
    trust: float = 1.0


_Paths = dict[tuple[int, ...], tuple[float, tuple[Piece, ...]]]


@dataclass(frozen=True)
class Cover:
    pieces: tuple[Piece, ...]
    skipped: Words
    level: Level
    fit: float
    gaps: tuple[int, ...]
    """Where the skipped words stand."""


def best_cover(words: Words, pieces: Iterable[Piece]) -> Cover:
    """A full parse if pieces account for every word, a robust one if for most, and otherwise word spotting."""
    return best_covers(words, pieces, 1, ())[0]


def best_covers(words: Words, pieces: Iterable[Piece], count: int, telling: Container[str]) -> list[Cover]:
    """The best few covers that differ in their pieces with a `telling` label, best first."""
    ending_at = defaultdict(list)
    for piece in pieces:
        ending_at[piece.end].append(piece)
    best: list[_Paths] = [{(): (0.0, ())}]
    for end in range(1, len(words) + 1):
        paths = dict(best[end - 1])
        for piece in ending_at[end]:
            gain = piece.trust * spoken_length(words[piece.start : end]) - _COST_OF_A_PIECE
            mark = (id(piece),) if piece.label in telling else ()
            for marks, (score, before) in best[piece.start].items():
                if score + gain > paths.get(marks + mark, (-math.inf,))[0]:
                    paths[marks + mark] = (score + gain, (*before, piece))
        best.append(dict(heapq.nlargest(count, paths.items(), key=lambda path: path[1][0])))
    return [_cover(words, score, chosen) for score, chosen in best[-1].values()]


def _cover(words: Words, score: float, chosen: tuple[Piece, ...]) -> Cover:
    covered = {at for piece in chosen for at in range(piece.start, piece.end)}
    gaps = tuple(at for at in range(len(words)) if at not in covered)
    skipped = tuple(words[at] for at in gaps)
    unexplained = spoken_length(words) - score - _COST_OF_A_PIECE * len(chosen)
    fit = min(1.0, math.exp(-_FIT_LOST_PER_SOUND * unexplained))
    return Cover(chosen, skipped, _level(words, skipped), fit, gaps)


def _level(words: Words, skipped: Words) -> Level:
    if len(skipped) == len(words):
        return "none"
    if not skipped:
        return "full"
    return "robust" if 1 - spoken_length(skipped) / spoken_length(words) >= _ROBUST_SHARE else "spotted"
