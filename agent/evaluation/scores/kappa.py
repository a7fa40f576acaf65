"""PARADISE task success: kappa over the confusion matrix of attribute values."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from agent.evaluation.labels import Goal

NEVER_CONVEYED, OTHER = "(never conveyed)", "(other)"
Outcome = tuple[Goal, Goal]
"""The key, and what the system ended with."""


def closest_key(alternatives: Sequence[Goal], ended_with: Goal) -> Goal:
    """The alternative that the dialogue came nearest to: most of it right, and then most of it attempted."""

    def nearness(key: Goal) -> tuple[float, float]:
        return agreement((key, ended_with)), fmean(attribute in ended_with for attribute in key)

    return max(filter(None, alternatives), key=nearness, default={})


def agreement(outcome: Outcome) -> float:
    key, ended_with = outcome
    return fmean(ended_with.get(attribute) == value for attribute, value in key.items())


@dataclass(frozen=True)
class Confusions:
    counts: Counter[tuple[str, str, str]]
    """By attribute, the key's value and the system's."""

    @classmethod
    def of(cls, outcomes: Iterable[Outcome]) -> "Confusions":
        """A value that is in no key goes in the row OTHER, and a missing one in NEVER_CONVEYED."""
        cells = [(name, value, ended.get(name)) for key, ended in outcomes for name, value in key.items()]
        keyed = {(name, value) for name, value, _ in cells}
        return cls(
            Counter(
                (name, value, NEVER_CONVEYED if got is None else got if (name, got) in keyed else OTHER)
                for name, value, got in cells
            )
        )

    @property
    def attributes(self) -> list[str]:
        return sorted({name for name, _, _ in self.counts})

    def only(self, attributes: Collection[str]) -> "Confusions":
        return Confusions(Counter({cell: count for cell, count in self.counts.items() if cell[0] in attributes}))

    def row_total(self, row: str) -> int:
        return sum(count for (_, _, got), count in self.counts.items() if got == row)

    @property
    def agreed(self) -> float:
        """P(A)"""
        return sum(count for (_, value, got), count in self.counts.items() if value == got) / self.counts.total()

    @property
    def chance(self) -> float:
        """P(E): the sum of the squared shares of the key's values."""
        columns: Counter[tuple[str, str]] = Counter()
        for (name, value, _), count in self.counts.items():
            columns[name, value] += count
        return sum(count**2 for count in columns.values()) / self.counts.total() ** 2

    @property
    def kappa(self) -> float | None:
        return kappa(self.agreed, self.chance) if self.counts else None

    @property
    def mean_kappa(self) -> float | None:
        """Of the attributes taken one by one, which corrects more for chance than one large matrix does."""
        kappas = [each for name in self.attributes if (each := self.only([name]).kappa) is not None]
        return fmean(kappas) if kappas else None


def kappa(agreed: float, chance: float) -> float | None:
    """None if every key is the same, since a guess is then always right."""
    return (agreed - chance) / (1 - chance) if chance < 1 else None
