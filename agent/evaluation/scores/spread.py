"""The distribution of a stream of numbers, in bounded memory."""

import math
from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Spread:
    """The mean is exact. Percentiles are right to three significant figures."""

    count: int = 0
    total: float = 0.0
    histogram: Counter[float] = field(default_factory=Counter)

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.histogram[float(f"{value:.3g}")] += 1

    @property
    def mean(self) -> float | None:
        return self.total / self.count if self.count else None

    def percentile(self, percent: float) -> float | None:
        """The least value that this share of all the values does not exceed."""
        wanted = math.ceil(self.count * percent / 100)
        for value in sorted(self.histogram):
            wanted -= self.histogram[value]
            if wanted <= 0:
                return value
        return None

    def summary(self) -> dict[str, float | None]:
        percentiles = {"median": self.percentile(50), "p95": self.percentile(95), "most": self.percentile(100)}
        return {"count": self.count, "mean": self.mean, **percentiles}
