"""Choosing, among the pieces found in an utterance, those that together explain most of it."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from agent.understanding.acts import Level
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


@dataclass(frozen=True)
class Cover:
    pieces: tuple[Piece, ...]
    skipped: Words
    level: Level
    fit: float


def best_cover(words: Words, pieces: Iterable[Piece]) -> Cover:
    """A full parse if pieces account for every word, a robust one if for most, and otherwise word spotting."""
    ending_at = defaultdict(list)
    for piece in pieces:
        ending_at[piece.end].append(piece)
    best: list[tuple[float, tuple[Piece, ...]]] = [(0.0, ())]
    for end in range(1, len(words) + 1):
        options = [best[end - 1]]
        for piece in ending_at[end]:
            score, before = best[piece.start]
            explained = piece.trust * spoken_length(words[piece.start : end])
            options.append((score + explained - _COST_OF_A_PIECE, (*before, piece)))
        best.append(max(options, key=lambda option: option[0]))
    score, chosen = best[-1]
    covered = {at for piece in chosen for at in range(piece.start, piece.end)}
    skipped = tuple(word for at, word in enumerate(words) if at not in covered)
    unexplained = spoken_length(words) - score - _COST_OF_A_PIECE * len(chosen)
    return Cover(chosen, skipped, _level(words, skipped), min(1.0, math.exp(-_FIT_LOST_PER_SOUND * unexplained)))


def _level(words: Words, skipped: Words) -> Level:
    if len(skipped) == len(words):
        return "none"
    if not skipped:
        return "full"
    return "robust" if 1 - spoken_length(skipped) / spoken_length(words) >= _ROBUST_SHARE else "spotted"
