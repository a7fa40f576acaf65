"""Choosing rides for a rider's goal from all that the planner finds."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from operator import attrgetter
from typing import Literal

from domains.bus.journey import Journey
from domains.bus.planner import Planner
from domains.bus.planner_live import Forecast

Timing = Literal["depart", "arrive", "before", "first", "last"]
Means = Literal["direct", "walk", "transfer"]

DAY = timedelta(days=1)
# Trips of one service day run on past midnight, until about this hour.
NIGHT_ENDS = 4
_JUST_BEFORE_S = 2 * 3600
_DAYS_AHEAD = 14
_MOST_DAYS_WITH_CHANGES = 2


@dataclass(frozen=True)
class Goal:
    origin: frozenset[int]
    destination: frozenset[int] | None
    """None asks for every departure."""
    routes: frozenset[int] | None
    timing: Timing
    moment: datetime
    means: Means = "direct"
    avoided: frozenset[int] = frozenset()
    """Routes that the rider does not want."""


def instant(moment: datetime) -> float:
    """Datetimes of one zone compare by the wall clock, which runs backwards once a year."""
    return moment.timestamp()


class RideSearch:
    """Lives for one turn, so that no day's journeys are fetched twice."""

    def __init__(self, planner: Planner, live: Forecast | None = None) -> None:
        self._planner, self._live = planner, live
        self._fetched: dict[tuple[object, ...], list[Journey]] = {}

    def rides(self, goal: Goal) -> list[Journey]:
        """The rides that meet the goal on its own day, best first."""
        day, at = goal.moment.date(), instant(goal.moment)
        if goal.timing == "first":
            return self._on(goal, day)
        if goal.timing == "last":
            still_to_come = [ride for ride in self._on(goal, day - DAY) if instant(ride.departs) >= at]
            return (still_to_come if goal.moment.hour < NIGHT_ENDS and still_to_come else self._on(goal, day))[::-1]
        days = [day - DAY, day] if goal.moment.hour < 2 * NIGHT_ENDS else [day]
        if goal.timing == "depart":
            rides = self._over(goal, days)
            if goal.moment.hour >= 24 - NIGHT_ENDS:
                rides += [ride for ride in self._on(goal, day + DAY) if ride.departs.hour < NIGHT_ENDS - 1][:10]
            return _sorted((ride for ride in rides if instant(ride.departs) >= at), lambda ride: ride.departs)
        deadline = attrgetter("arrives" if goal.timing == "arrive" else "departs")
        in_time = [ride for ride in self._over(goal, days) if instant(deadline(ride)) <= at]
        # Last night's bus is no way to be somewhere by the morning.
        recent = [r for r in in_time if r.departs.date() == day and r.departs.hour >= NIGHT_ENDS]
        recent = recent or [r for r in in_time if at - instant(r.arrives) < _JUST_BEFORE_S]
        return _sorted(recent, lambda ride: ride.departs)[::-1]

    def nearest(self, goal: Goal) -> list[Journey]:
        """For a goal with no ride: the first ones that there are, that day or on a later one."""
        day = goal.moment.date()
        if goal.timing in ("arrive", "before") and (rides := self._on(goal, day)):
            return rides
        days = self._planner.service_days(goal.routes, day + DAY, day + _DAYS_AHEAD * DAY)
        for later in days if goal.means == "direct" else days[:_MOST_DAYS_WITH_CHANGES]:
            if rides := self.rides(replace(goal, timing="first", moment=goal.moment + (later - day))):
                return rides
        return []

    def runs_that_day(self, goal: Goal) -> bool:
        return bool(self._on(goal, goal.moment.date()))

    def _over(self, goal: Goal, days: Iterable[date]) -> list[Journey]:
        return [ride for day in days for ride in self._on(goal, day)]

    def _on(self, goal: Goal, day: date) -> list[Journey]:
        key = (goal.origin, goal.destination, goal.routes, goal.means, day)
        if key not in self._fetched:
            self._fetched[key] = self._fetch(goal, day)
        return self._fetched[key]

    def _fetch(self, goal: Goal, day: date) -> list[Journey]:
        if goal.destination is None:
            legs = self._planner.departures(goal.origin, day, routes=goal.routes, live=self._live)
            return [Journey((leg,)) for leg in legs if leg.route not in goal.avoided]
        walk, transfer = goal.means != "direct", goal.means == "transfer"
        rides = self._planner.journeys(
            goal.origin, goal.destination, day, routes=goal.routes, walk=walk, transfer=transfer, live=self._live
        )
        rides = [ride for ride in rides if goal.avoided.isdisjoint(leg.route for leg in ride.legs)]
        return rides if goal.routes else _not_overtaken(rides)


def _sorted(rides: Iterable[Journey], moment: Callable[[Journey], datetime]) -> list[Journey]:
    return sorted(rides, key=lambda ride: instant(moment(ride)))


def _not_overtaken(rides: list[Journey]) -> list[Journey]:
    """Nobody wants the bus that goes the long way round when a later one from the same stop gets there first."""
    kept, soonest = [], dict[int, float]()
    for ride in reversed(rides):
        stop = ride.legs[0].from_stop
        if len(ride.legs) > 1 or instant(ride.arrives) <= soonest.get(stop, float("inf")):
            kept.append(ride)
            soonest[stop] = min(instant(ride.arrives), soonest.get(stop, float("inf")))
    return kept[::-1]
