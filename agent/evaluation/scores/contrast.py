"""One measure in two runs, and whether its difference is real."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from agent.evaluation.scores.alignment import errors_in
from agent.evaluation.scores.significance import bootstrap, matched_pairs, mcnemar
from agent.evaluation.scores.words import Utterance

LEVEL = 0.05
# If fewer calls than this differ, they all go the same way by chance more often than LEVEL.
FEWEST_CALLS = 6


@dataclass
class Contrast:
    scale: float = 100
    higher_is_better: bool = False
    calls: dict[str, list[float]] = field(default_factory=lambda: defaultdict(lambda: [0.0, 0.0, 0.0]))
    """For each call: A's sum, B's sum, and the count that both are over."""
    rights: list[tuple[bool, bool]] = field(default_factory=list)
    """For McNemar's test."""
    alignments: list[tuple[str, str]] = field(default_factory=list)
    """For the matched-pairs test."""

    def add(self, call: str, a: float, b: float, count: float = 1) -> None:
        self.calls[call] = [old + new for old, new in zip(self.calls[call], (a, b, count), strict=True)]

    def add_case(self, call: str, a: bool, b: bool) -> None:
        self.add(call, a, b)
        self.rights.append((a, b) if self.higher_is_better else (not a, not b))

    def result(self, unit: str) -> dict[str, Any] | None:
        """None if there was nothing to measure."""
        calls = list(self.calls.values())
        a, b, count = (sum(call[column] for call in calls) for column in range(3))
        if not count:
            return None
        low, high = bootstrap(calls)
        tests: dict[str, Any] = {"mcnemar": asdict(mcnemar(self.rights))} if self.rights else {}
        tests |= {"matched_pairs": asdict(matched_pairs(self.alignments))} if self.alignments else {}
        differing = sum(call[0] != call[1] for call in calls)
        agreeing = [not low <= 0 <= high, *(test["p"] < LEVEL for test in tests.values())]
        direction = "better" if (b > a) == self.higher_is_better else "worse"
        if not differing:
            verdict, why = (
                "same",
                f"The same in each {unit} that this could be measured on: {len(calls)}.",
            )
        elif differing < FEWEST_CALLS:
            verdict, why = "too few", f"Too few {unit}s differ to tell: {differing}, and it takes {FEWEST_CALLS}."
        elif all(agreeing):
            verdict, why = direction, f"B is {direction}, and the difference is real."
        elif any(agreeing):
            verdict, why = "unclear", f"B looks {direction}, but the tests disagree. More {unit}s would settle it."
        else:
            verdict, why = "chance", "The difference could be chance."
        return {
            "a": self.scale * a / count,
            "b": self.scale * b / count,
            "difference": self.scale * (b - a) / count,
            "interval": [self.scale * low, self.scale * high],
            "cases": int(count),
            "resampled": len(calls),
            **tests,
            "verdict": verdict,
            "in_words": why,
        }


def add_utterances(contrasts: Mapping[str, Contrast], pairs: Iterable[tuple[str, Utterance, Utterance]]) -> None:
    """Each pair comes with the name of its call."""
    for call, a, b in pairs:
        contrasts["word_error"].add(call, errors_in(a.steps), errors_in(b.steps), len(a.reference))
        contrasts["word_error"].alignments.append((a.steps, b.steps))
        contrasts["utterance_error"].add_case(call, errors_in(a.steps) > 0, errors_in(b.steps) > 0)
