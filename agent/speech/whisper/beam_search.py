"""A beam search that drops hopeless beams, and stops when only those are left."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from agent.speech.whisper.fusion import Fusion, Position
from agent.speech.whisper.model import Decoding, Floats
from agent.speech.whisper.pieces import Numbers

# A beam that is this much less likely than the best, in natural logs, would not reach the list.
HOPELESS = 6.0
# Every token costs probability, so a beam is allowed this for each by which it is longer than an ended one.
TOKEN_ALLOWANCE = 0.5
# The language model is asked about the likeliest tokens, and about the most promising of the rest.
LIKELIEST_A_PLACE, PROMISING_A_PLACE, MOST_LOOKED_AT, WITHIN_REACH = 3, 5, 600, 13.0
# Whisper finds a name's first token unlikely, and the rest likely. So there are as many places again for
# wordings whose last word gained this much, and that would be near the best if the next did too.
HOPEFUL, NEAR = 1.5, 4.0


class Beam(NamedTuple):
    score: float
    """`log_p`, with the language model's bonus."""
    log_p: float
    tokens: tuple[int, ...]
    node: int
    position: Position


@dataclass(frozen=True)
class BeamSearch:
    width: int
    end: int
    never: NDArray[np.int64]
    never_first: NDArray[np.int64]

    def run(
        self, decoding: Decoding, node: int, first: Floats, most_tokens: int, fusion: Fusion, tried: Sequence[int] = ()
    ) -> list[Beam]:
        """The wordings that can follow a node, whose prediction is `first`. They lack the token that ends them.

        The tokens in `tried` are scored as openings, however unlikely Whisper finds them.
        """
        beams, predictions = [Beam(0.0, 0.0, (), node, fusion.start)], self.opening(first)
        ended: list[Beam] = []
        while True:
            candidates = self._recombined(self._continuations(beams, predictions, fusion, tried))
            tried, length = (), len(beams[0].tokens)
            rivals = [beam.score - TOKEN_ALLOWANCE * (length - len(beam.tokens)) for beam in ended]
            best = max([candidates[0].score, *rivals])
            kept = [beam for beam in candidates if beam.score > best - HOPELESS]
            ended += [b._replace(tokens=b.tokens[:-1]) for b in kept[: self.width] if b.tokens[-1] == self.end]
            beams = [beam for beam in kept if beam.tokens[-1] != self.end][: self.width]
            beams += self._hopeful([b for b in candidates if b.tokens[-1] != self.end][len(beams) :], best)
            if not beams or (len(ended) >= self.width and beams[0].score < max(beam.score for beam in ended)):
                return ended
            if len(beams[0].tokens) >= most_tokens:
                return ended + beams
            beams = [beam._replace(node=decoding.add(beam.tokens[-1:], beam.node)) for beam in beams]
            predictions = self.allowed(decoding.predict([beam.node for beam in beams]))

    def opening(self, first: Floats) -> Floats:
        predictions = first[None].copy()
        predictions[:, self.never_first] = -np.inf
        return self.allowed(predictions)

    def allowed(self, predictions: Floats) -> Floats:
        """What is ruled out gives its probability to the rest."""
        predictions[:, self.never] = -np.inf
        predictions -= np.log(np.exp(predictions).sum(axis=1, keepdims=True))
        return predictions

    def _continuations(
        self, beams: Sequence[Beam], predictions: Floats, fusion: Fusion, tried: Sequence[int]
    ) -> Iterator[Beam]:
        rows, tokens, scores = _within_reach(predictions, np.array([beam.score for beam in beams], np.float32))
        likeliest = LIKELIEST_A_PLACE * self.width
        promises = fusion.promises([beam.position for beam in beams], rows[likeliest:], tokens[likeliest:])
        promising = np.argsort(-scores[likeliest:] - promises)
        promising = likeliest + promising[promises[promising] > 0][: PROMISING_A_PLACE * self.width]
        chosen = [*range(len(rows))[:likeliest], *promising]
        pairs = zip(rows[chosen].tolist(), tokens[chosen].tolist(), strict=True)
        for row, token in dict.fromkeys([*pairs, *((0, each) for each in tried)]):
            beam, log_p = beams[row], float(predictions[row, token])
            position = fusion.at_end(beam.position) if token == self.end else fusion.after(beam.position, token, log_p)
            log_p += beam.log_p
            yield Beam(log_p + position.bonus, log_p, (*beam.tokens, token), beam.node, position)

    def _hopeful(self, beams: Sequence[Beam], best: float) -> list[Beam]:
        hopes = [(beam.score + beam.position.hope, beam) for beam in beams if beam.position.hope > HOPEFUL]
        hopes.sort(key=lambda pair: -pair[0])
        return [beam for hope, beam in hopes[: self.width] if hope > best - NEAR]

    def _recombined(self, beams: Iterable[Beam]) -> list[Beam]:
        """Best first. Those that differ only in case or punctuation pool their probability, and take one place."""
        best: dict[object, Beam] = {}
        for beam in sorted(beams, key=_worst_last):
            key = beam.position.wording, beam.tokens[-1] == self.end
            if (first := best.setdefault(key, beam)) is not beam:
                gain = math.log1p(math.exp(beam.log_p - first.log_p))
                best[key] = first._replace(score=first.score + gain, log_p=first.log_p + gain)
        return sorted(best.values(), key=_worst_last)


def _within_reach(predictions: Floats, scores: Floats) -> tuple[Numbers, Numbers, Floats]:
    """The rows, tokens and scores of the best continuations, best first."""
    floors = (scores + predictions.max(axis=1)).max() - WITHIN_REACH - scores
    rows, tokens = np.divmod(np.flatnonzero(predictions > floors[:, None]), predictions.shape[1])
    totals = scores[rows] + predictions[rows, tokens]
    kept = np.argpartition(-totals, min(MOST_LOOKED_AT, len(totals) - 1))[:MOST_LOOKED_AT]
    kept = kept[np.argsort(-totals[kept])]
    return rows[kept], tokens[kept], totals[kept]


def _worst_last(beam: Beam) -> float:
    return -beam.score
