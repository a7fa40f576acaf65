"""Turns nonstop legs into rows of the flight tables, for formats that list nothing but legs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from db.importers.bulk import next_key
from db.importers.flights.dataset import DatasetWriter
from db.importers.flights.fields import DAY_MIN
from db.schema import flights


class Period(NamedTuple):
    """The days from `first_day` to `last_day`, or for ever, that fall on `weekdays`."""

    first_day: date
    last_day: date | None
    weekdays: int

    def shifted(self, days: int) -> "Period":
        last_day = self.last_day and self.last_day + timedelta(days)
        return Period(self.first_day + timedelta(days), last_day, shifted_weekdays(self.weekdays, days))


def shifted_weekdays(weekdays: int, days: int) -> int:
    return (weekdays << days % 7 | weekdays >> -days % 7) & flights.EVERY_DAY


def periods_of(days: Iterable[date]) -> Iterator[Period]:
    """A few periods that hold exactly these days."""
    run: list[date] = []
    flown = passed_over = 0
    for day in sorted(set(days)):
        gap = range(1, min((day - run[-1]).days, 8)) if run else ()
        passed_over |= sum(1 << (day.weekday() - back) % 7 for back in gap)
        if passed_over & (flown | 1 << day.weekday()):
            yield Period(run[0], run[-1], flown)
            run, flown, passed_over = [], 0, 0
        run.append(day)
        flown |= 1 << day.weekday()
    if run:
        yield Period(run[0], run[-1], flown)


@dataclass(frozen=True, slots=True)
class Leg:
    """A nonstop, in local times."""

    airline: str
    number: int
    origin: str
    destination: str
    departs_min: int
    arrives_min: int
    elapsed_min: int
    arrival_days_later: int
    equipment: str | None = None
    departure_terminal: str | None = None
    arrival_terminal: str | None = None
    operator: str | None = None
    operator_number: int | None = None
    codeshares: tuple[tuple[str, int], ...] = ()


class Stage(NamedTuple):
    """A leg of a flight, and how many days after the flight's own date it leaves."""

    leg: Leg
    day: int = 0
    restrictions: str = ""
    """The traffic restriction code, or a blank, for getting off after this leg and after each later one."""


class ScheduleWriter:
    """Collects rows until `save`."""

    def __init__(self, dataset: DatasetWriter) -> None:
        self._dataset = dataset
        self._first_id = next_key(dataset.connection, flights.flights)
        self._flights: list[dict[str, object]] = []
        self._legs: list[dict[str, object]] = []
        self._stops: list[dict[str, object]] = []
        self._codeshares: list[dict[str, object]] = []

    def add(self, source_id: str, stages: Sequence[Stage], period: Period) -> None:
        """Store each leg, and each longer stretch that one can fly without changing planes."""
        leg_ids = [self._add_flight(source_id, [stage], period) for stage in stages]
        for start, (first, *_) in enumerate(stages):
            own = {"flight_id": leg_ids[start]}
            self._legs.append(own | {"position": 1, "leg_id": leg_ids[start]})
            self._codeshares += [own | {"airline": airline, "number": number} for airline, number in first.codeshares]
            for end in range(start + 2, len(stages) + 1):
                stretch = stages[start:end]
                airports = [first.origin, *(stage.leg.destination for stage in stretch)]
                if len(set(airports)) == len(airports):
                    key = self._add_flight(source_id, stretch, period)
                    numbered = enumerate(leg_ids[start:end], 1)
                    self._legs += [{"flight_id": key, "position": at, "leg_id": leg} for at, leg in numbered]
                    self._add_stops(key, stretch, period)

    def save(self) -> int:
        count = self._dataset.insert(flights.flights, self._flights)
        self._dataset.insert(flights.legs, self._legs)
        self._dataset.insert(flights.stops, self._stops)
        self._dataset.insert(flights.codeshares, self._codeshares)
        return count

    def _add_flight(self, source_id: str, stages: Sequence[Stage], period: Period) -> int:
        (first, first_day, _), (last, last_day, _) = stages[0], stages[-1]
        aircraft = [stage.leg.equipment for stage in stages if stage.leg.equipment]
        on_the_ground = sum(_ground_min(*pair) for pair in pairwise(stages))
        key = self._first_id + len(self._flights)
        self._flights.append(
            {
                "id": key,
                "source_id": f"{source_id}/{first.origin}-{last.destination}",
                "designator": f"{first.airline}{first.number}",
                "airline": first.airline,
                "number": first.number,
                "origin": first.origin,
                "destination": last.destination,
                "departs_min": first.departs_min,
                "arrives_min": last.arrives_min,
                "elapsed_min": on_the_ground + sum(stage.leg.elapsed_min for stage in stages),
                "arrival_days_later": last_day - first_day + last.arrival_days_later,
                **period.shifted(first_day)._asdict(),
                "stops": len(stages) - 1,
                "connections": 0,
                "equipment": "/".join(dict.fromkeys(aircraft)) or None,
                "departure_terminal": first.departure_terminal,
                "arrival_terminal": last.arrival_terminal,
                "is_dual_carrier": any(stage.leg.operator for stage in stages),
                "operator": first.operator,
                "operator_number": first.operator_number,
                "traffic_restriction": stages[0].restrictions[len(stages) - 1 : len(stages)].strip() or None,
            }
        )
        return key

    def _add_stops(self, key: int, stages: Sequence[Stage], period: Period) -> None:
        for position, (before, after) in enumerate(pairwise(stages), 1):
            self._stops.append(
                {
                    "flight_id": key,
                    "position": position,
                    "airport": after.leg.origin,
                    "weekdays": shifted_weekdays(period.weekdays, after.day),
                    "arrives_min": before.leg.arrives_min,
                    "departs_min": after.leg.departs_min,
                    "ground_min": _ground_min(before, after),
                    "arriving_airline": before.leg.airline,
                    "arriving_number": before.leg.number,
                    "departing_airline": after.leg.airline,
                    "departing_number": after.leg.number,
                }
            )


def _ground_min(before: Stage, after: Stage) -> int:
    days = after.day - before.day - before.leg.arrival_days_later
    return days * DAY_MIN + after.leg.departs_min - before.leg.arrives_min
