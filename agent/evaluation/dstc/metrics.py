"""The challenge's metrics, over lists whose hypotheses have been judged."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

ROC_BINS = 100
_FALSE_ACCEPTS = (5, 10, 20)
_ROC_METRICS = (
    *(f"roc.v1_ca{limit:02}" for limit in _FALSE_ACCEPTS),
    "roc.v1_eer",
    *(f"roc.v2_ca{limit:02}" for limit in _FALSE_ACCEPTS),
)
METRICS = ("accuracy", "avgp", "hypcount", "l2", "mrr", "nonempty", *_ROC_METRICS)


@dataclass(frozen=True)
class Judged:
    """One list: each score, and whether it is right, best first. "None of these" is among them."""

    ranked: tuple[tuple[float, bool], ...]

    @classmethod
    def of(cls, hypotheses: Sequence[tuple[float, bool]], none_is_right: bool) -> "Judged":
        """Adds "none of these", which gets what the scores lack of 1, and wins ties."""
        total = sum(score for score, _ in hypotheses)
        scored = [(max(0.0, 1 - total), none_is_right)]
        scored += [(score / max(1.0, total), right) for score, right in hypotheses]
        return cls(tuple(sorted(scored, key=lambda pair: -pair[0])))

    @property
    def top(self) -> tuple[float, bool]:
        return self.ranked[0]

    @property
    def best_right(self) -> tuple[float, float]:
        """The score and the reciprocal rank of the best right hypothesis."""
        return next(((score, 1 / rank) for rank, (score, right) in enumerate(self.ranked, 1) if right), (0.0, 0.0))


def measure(lists: Sequence[Judged], bins: int = ROC_BINS) -> dict[str, float | None]:
    """None where a metric is undefined."""
    if not lists:
        return dict.fromkeys(METRICS)
    return {
        "accuracy": fmean(each.top[1] for each in lists),
        "avgp": fmean(each.best_right[0] for each in lists),
        "hypcount": fmean(len(each.ranked) - 1 for each in lists),
        "l2": fmean(math.sqrt(2) * abs(1 - sum(score for score, right in each.ranked if right)) for each in lists),
        "mrr": fmean(each.best_right[1] for each in lists),
        "nonempty": fmean(len(each.ranked) > 1 for each in lists),
        **_roc(lists, bins),
    }


def _roc(lists: Sequence[Judged], bins: int) -> dict[str, float | None]:
    scores = np.array([each.top[0] for each in lists])
    right = np.array([each.top[1] for each in lists])
    accepted = scores >= np.linspace(scores.min(), scores.max(), bins)[:, None]
    accepted[-1] = False
    true_accepts, false_accepts = (accepted & right).sum(axis=1), (accepted & ~right).sum(axis=1)
    total, rights = len(lists), int(right.sum())
    false_rejects = rights - true_accepts
    crossing = np.argmax(false_rejects >= false_accepts)
    found = {"roc.v1_eer": float(false_accepts[crossing] + false_rejects[crossing]) / total}
    for version, of_right, of_wrong in (("v1", total, total), ("v2", rights, total - rights)):
        for limit in _FALSE_ACCEPTS if of_right and of_wrong else ():
            first = np.argmax(false_accepts * 100 <= limit * of_wrong)
            found[f"roc.{version}_ca{limit:02}"] = float(true_accepts[first]) / of_right
    return {name: found.get(name) for name in _ROC_METRICS}
