"""The departure board: which legs a description fits, and how each stands."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from sqlalchemy import Connection

from db.flight_legs import DatedLeg, legs_between, legs_numbered
from db.flight_status import statuses_of
from domains.status.report import Report

_STILL_NEWS = timedelta(hours=3)
_COMING_UP = timedelta(hours=6)


@dataclass(frozen=True)
class Goal:
    """A flight as the caller has described it. With no `day`, it is the departure that matters now."""

    airline: str | None = None
    number: int | None = None
    origins: Collection[str] | None = None
    destinations: Collection[str] | None = None
    day: date | None = None
    by_arrival: bool = False


@dataclass(frozen=True)
class Board:
    connection: Connection
    now: datetime

    def find(self, goal: Goal) -> list[DatedLeg]:
        """By time of departure."""
        middle = goal.day or self.now.date()
        legs = self.on_days(goal, [middle + timedelta(offset) for offset in (-1, 0, 1)])
        if goal.day:
            return [leg for leg in legs if (leg.arrives.date() if goal.by_arrival else leg.day) == goal.day]
        instances = defaultdict(list)
        for leg in legs:
            instances[leg.airline, leg.number, leg.origin, leg.destination].append(leg)
        current = {self._current(each, goal.by_arrival) for each in instances.values()}
        return [leg for leg in legs if leg in current]

    def on_days(self, goal: Goal, days: Sequence[date]) -> list[DatedLeg]:
        if goal.number is None:
            return legs_between(self.connection, goal.origins, goal.destinations, goal.airline, days)
        legs = legs_numbered(self.connection, goal.airline, goal.number, days)
        leaving = [leg for leg in legs if goal.origins is None or leg.origin in goal.origins]
        arriving = [leg for leg in legs if goal.destinations is None or leg.destination in goal.destinations]
        # Someone who stays on board through a stop names the start of one leg and the end of another.
        through = (arriving if goal.by_arrival else leaving) if leaving and arriving else []
        return [leg for leg in leaving if leg in arriving] or through

    def report(self, leg: DatedLeg) -> Report:
        return Report(leg, statuses_of(self.connection, [leg], self.now)[leg], self.now)

    def _current(self, legs: list[DatedLeg], by_arrival: bool) -> DatedLeg | None:
        """Yesterday's while it is still news, tomorrow's once it is close, and otherwise today's."""
        today = self.now.astimezone(legs[0].departs.tzinfo).date()
        by_offset = {(leg.day - today).days: leg for leg in legs}
        if (leg := by_offset.get(-1)) and self._is_still_news(leg, by_arrival):
            return leg
        if (leg := by_offset.get(1)) and leg.departs - self.now <= _COMING_UP:
            return leg
        return by_offset.get(0)

    def _is_still_news(self, leg: DatedLeg, by_arrival: bool) -> bool:
        if by_arrival and leg.arrives.date() == self.now.astimezone(leg.arrives.tzinfo).date():
            return True
        # The first test spares a query for the many flights that landed long ago.
        return self.now - leg.arrives < 3 * _STILL_NEWS and self.now - self.report(leg).arrives < _STILL_NEWS
