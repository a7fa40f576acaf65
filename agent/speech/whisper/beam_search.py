"""A beam search that drops hopeless beams, and stops when only those are left."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from agent.speech.whisper.model import Decoding, Floats

# A beam that is this much less likely than the best, in natural logs, would not reach the list.
HOPELESS = 7.0
# Every token costs probability, so a beam is allowed this for each by which it is longer than an ended one.
TOKEN_ALLOWANCE = 0.5


class Beam(NamedTuple):
    log_p: float
    tokens: tuple[int, ...]
    node: int


@dataclass(frozen=True)
class BeamSearch:
    width: int
    end: int
    never: NDArray[np.int64]
    never_first: NDArray[np.int64]

    def run(self, decoding: Decoding, node: int, first: Floats, most_tokens: int) -> list[Beam]:
        """The wordings that can follow a node, whose prediction is `first`. They lack the token that ends them."""
        beams, predictions = [Beam(0.0, (), node)], self._opening(first)
        ended: list[Beam] = []
        while True:
            candidates = sorted(self._continuations(beams, predictions), reverse=True)
            length = len(beams[0].tokens)
            rivals = [beam.log_p - TOKEN_ALLOWANCE * (length - len(beam.tokens)) for beam in ended]
            least = max([candidates[0].log_p, *rivals]) - HOPELESS
            candidates = [beam for beam in candidates if beam.log_p > least]
            ended += [b._replace(tokens=b.tokens[:-1]) for b in candidates[: self.width] if b.tokens[-1] == self.end]
            beams = [beam for beam in candidates if beam.tokens[-1] != self.end][: self.width]
            if not beams or (len(ended) >= self.width and beams[0].log_p < max(beam.log_p for beam in ended)):
                return ended
            if len(beams[0].tokens) >= most_tokens:
                return ended + beams
            beams = [beam._replace(node=decoding.add(beam.tokens[-1:], beam.node)) for beam in beams]
            predictions = decoding.predict([beam.node for beam in beams])

    def best_opening_p(self, first: Floats) -> float:
        return math.exp(max(self._continuations([Beam(0.0, (), 0)], self._opening(first))).log_p)

    def _opening(self, first: Floats) -> Floats:
        predictions = first[None].copy()
        predictions[:, self.never_first] = -np.inf
        return predictions

    def _continuations(self, beams: Sequence[Beam], predictions: Floats) -> Iterator[Beam]:
        """What is ruled out gives its probability to the rest."""
        predictions[:, self.never] = -np.inf
        for beam, log_p in zip(beams, predictions, strict=True):
            likely, total = np.flatnonzero(log_p > log_p.max() - HOPELESS), np.log(np.exp(log_p).sum())
            # One more than the width, since one of them may be the end.
            likeliest = np.argpartition(-log_p[likely], min(self.width, len(likely) - 1))[: self.width + 1]
            for token in likely[likeliest].tolist():
                yield Beam(beam.log_p + float(log_p[token] - total), (*beam.tokens, token), beam.node)
