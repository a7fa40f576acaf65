"""Stretches of the day, written as slot values: "morning", "after 17:00", "afternoon&before 15:00", "night|morning"."""

from dataclasses import dataclass

from agent.understanding.when.clock_times import DAY_MINUTES, minutes_of
from agent.understanding.when.day_parts import HOURS_OF_PARTS

AROUND_MINUTES = 30
OVERNIGHT = "overnight"

Span = tuple[int, int]
"""Minutes since midnight, both ends included."""

_HOURS_OF_PARTS = HOURS_OF_PARTS | {
    "pm": ((12, 24),),
    "daytime": ((6, 18),),
    "early": ((0, 10),),
    "late": ((20, 24),),
    OVERNIGHT: ((0, 24),),
}
PARTS = frozenset(_HOURS_OF_PARTS)


@dataclass(frozen=True)
class Window:
    spans: tuple[Span, ...]
    overnight: bool = False
    """The flight must land on a later day than it leaves."""
    choices: tuple["Window", ...] = ()
    """Each alternative by itself, where there are several."""

    @classmethod
    def read(cls, value: str) -> "Window":
        spans = []
        for alternative in value.split("|"):
            common = [(0, DAY_MINUTES)]
            for term in alternative.split("&"):
                common = [(max(a, c), min(b, d)) for a, b in common for c, d in _spans(term) if max(a, c) <= min(b, d)]
            spans += common
        return cls(tuple(spans), OVERNIGHT in value, tuple(map(cls.read, value.split("|"))) if "|" in value else ())

    def holds(self, minutes: int) -> bool:
        return any(start <= minutes <= end for start, end in self.spans)


def _spans(term: str) -> list[Span]:
    if term in PARTS:
        return [(60 * start, 60 * end) for start, end in _HOURS_OF_PARTS[term]]
    relation, *times = term.split()
    first, last = minutes_of(times[0]), minutes_of(times[-1])
    # As a deadline, midnight is the end of the day.
    deadline = last or DAY_MINUTES
    start, end = {
        "at": (first, first),
        "around": ((first - AROUND_MINUTES) % DAY_MINUTES, (first + AROUND_MINUTES) % DAY_MINUTES),
        "after": (first + 1, DAY_MINUTES),
        "since": (first, DAY_MINUTES),
        "before": (0, deadline - 1),
        "by": (0, deadline),
        "between": (first, last),
    }[relation]
    return [(start, end)] if start <= end else [(start, DAY_MINUTES), (0, end)]
