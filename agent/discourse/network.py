"""A small network that reweighs a distribution, scoring each option by its features alone."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Features = Mapping[str, float]
NONE_OF_THESE = None
Option = str | None


@dataclass(frozen=True, eq=False)
class Choice:
    """Rival options, each with a starting probability above 0 and a row of features."""

    options: tuple[Option, ...]
    start: Array
    features: Array

    @classmethod
    def among(cls, start: Mapping[Option, float], features: Mapping[Option, Features]) -> "Choice":
        rows = [list(features[option].values()) for option in start]
        return cls(tuple(start), np.array(list(start.values())), np.array(rows, dtype=np.float64))


@dataclass(frozen=True, eq=False)
class Network:
    """One tanh layer beside a linear term. With zero `linear` and `output` it changes nothing."""

    linear: Array
    hidden: Array
    """A row for each feature, a column for each unit."""
    bias: Array
    output: Array

    def units(self, features: Array) -> Array:
        return np.tanh(features @ self.hidden + self.bias)

    def scores(self, features: Array) -> Array:
        return features @ self.linear + self.units(features) @ self.output

    def reweigh(self, choice: Choice) -> dict[str, float]:
        """The values' probabilities. An option that the start rules out is not there to be brought back."""
        scores = np.log(choice.start) + self.scores(choice.features)
        weights = np.exp(scores - scores.max())
        shares = (weights / weights.sum()).tolist()
        return {option: p for option, p in zip(choice.options, shares, strict=True) if option is not NONE_OF_THESE}
