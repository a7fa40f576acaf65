"""The PARADISE performance function: satisfaction regressed on task success and costs, all as z-scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import stats

Vector = NDArray[np.float64]
_TINY = 1e-9


@dataclass(frozen=True)
class Weight:
    weight: float
    standard_error: float
    p: float


@dataclass(frozen=True)
class Fit:
    dialogues: int
    weights: dict[str, Weight]
    """A cost that hurts has a negative weight."""
    left_out: list[str]
    """Factors that never vary, or that follow from earlier ones."""
    r_squared: float
    """In sample."""
    cross_validated_r_squared: float | None
    """Each dialogue predicted by a fit to the others. None if some weight rests on one dialogue alone."""
    p: float

    def performance(self, factors: Mapping[str, Vector]) -> Vector:
        """From z-scores."""
        return np.asarray(sum(each.weight * factors[name] for name, each in self.weights.items()))


def z_scores(values: Sequence[float], tasks: Sequence[str] | None = None) -> Vector:
    """Within each task, if tasks are given. What does not vary scores 0."""
    numbers, scores = np.array(values, dtype=float), np.zeros(len(values))
    names = np.array(tasks or [""] * len(values))
    for task in set(names):
        own = numbers[names == task]
        if np.ptp(own) > _TINY:
            scores[names == task] = (own - own.mean()) / own.std(ddof=1)
    return scores


def fit_performance(satisfaction: Sequence[float], factors: Mapping[str, Vector]) -> Fit | str:
    """The fit to factors given as z-scores, or why there can be none."""
    count, target = len(satisfaction), z_scores(satisfaction)
    varying = [name for name, values in factors.items() if values.any()]
    if count < len(varying) + 3:
        return f"it takes at least {len(varying) + 3} dialogues with a satisfaction, and there are {count}"
    if not target.any():
        return "every dialogue has the same satisfaction"
    if not varying:
        return "neither success nor any cost varies"
    design, kept = np.ones((count, 1)), []
    for name in varying:
        if np.linalg.matrix_rank(wider := np.column_stack([design, factors[name]]), tol=1e-6) == wider.shape[1]:
            design = wider
            kept.append(name)
    inverse = np.linalg.pinv(design)
    weights, freedom = inverse @ target, count - design.shape[1]
    residuals = target - design @ weights
    unexplained, total = max(float(residuals @ residuals), _TINY**2), float(target @ target)
    errors = np.sqrt((inverse**2).sum(axis=1) * unexplained / freedom)
    p_values = 2 * stats.t.sf(np.abs(weights / errors), freedom)
    # A residual over 1 minus its leverage is exactly the error of a fit made without that dialogue.
    slack = 1 - (design * inverse.T).sum(axis=1)
    held_out = 1 - float(((residuals / slack) ** 2).sum()) / total if slack.min() > _TINY else None
    return Fit(
        dialogues=count,
        weights={name: Weight(*map(float, (weights[n], errors[n], p_values[n]))) for n, name in enumerate(kept, 1)},
        left_out=[name for name in factors if name not in kept],
        r_squared=1 - unexplained / total,
        cross_validated_r_squared=held_out,
        p=float(stats.f.sf((total - unexplained) / len(kept) / (unexplained / freedom), len(kept), freedom)),
    )
