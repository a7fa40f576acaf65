"""What to ask when there are too many flights to read out, and what to give up when there are none."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from agent.understanding.when.clock_times import minutes_of
from domains.flights.finder import BY_PRICE
from domains.flights.frame import FlightFrame
from domains.flights.meaning import ANY, Goal
from domains.flights.memory import Flight
from domains.shared.air.windows import Window

PARTS_OF_DAY = {part: Window.read(part) for part in ("morning", "afternoon", "evening", "night")}
# A question that leaves most of the flights is not worth the caller's time.
_MOST_LEFT = 0.8
# Least missed first.
_RELAXABLE = (
    "meal", "aircraft", "propulsion", "fare_code", "refundable", "depart", "arrive", "stops", "via", "price", "cabin",
    "trip", "flight_number", "airline", "date", "arrive_date", "rank",
)  # fmt: skip
_MOST_TRIES = 16


@dataclass(frozen=True)
class Split:
    slot: str
    groups: Counter[str]

    @property
    def share_left(self) -> float:
        """Of the flights, on average, once the caller has answered."""
        return sum(count**2 for count in self.groups.values()) / self.groups.total() ** 2


def best_split(flights: Sequence[Flight], goal: Goal) -> Split | None:
    """The open slot that divides the flights most evenly."""
    splits = [
        Split("depart", Counter(_part_of_day(flight) for flight in flights)),
        Split("stops", Counter("0" if flight.stops == 0 else ANY for flight in flights)),
        Split("airline", Counter(flight.airline or "" for flight in flights)),
    ]
    is_timed = bool({"depart", "arrive"} & goal.keys())
    useful = [
        s for s in splits if s.slot not in goal and s.share_left <= _MOST_LEFT and not (is_timed and s.slot == "depart")
    ]
    return min(useful, key=_weighted, default=None)


def _weighted(split: Split) -> float:
    # Most callers have a time in mind, and fewer an airline.
    return split.share_left + (0.15 if split.slot == "airline" else 0)


def _part_of_day(flight: Flight) -> str:
    return next(part for part, window in PARTS_OF_DAY.items() if window.holds(minutes_of(flight.departs)))


def relaxation(frame: FlightFrame, goal: Goal) -> tuple[list[str], int] | None:
    """The fewest constraints to drop for some flights to match, and how many then do.

    What the caller has only just asked for is given up last.
    """
    slots = [s for s in _RELAXABLE if goal.get(s, ANY) != ANY and (s != "rank" or goal[s] in BY_PRICE)]
    if not frame.is_new_question:
        slots.sort(key=lambda slot: frame.slot_of_leg(slot) in frame.named)
    tries = [*combinations(slots, 1), *combinations(slots, 2)][:_MOST_TRIES]
    for dropped in dict.fromkeys([*tries, tuple(slots)]) if slots else ():
        search = frame.search({slot: value for slot, value in goal.items() if slot not in dropped})
        if count := frame.finder.count(search):
            return list(dropped), count
    return None
