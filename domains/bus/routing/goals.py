"""Choosing rides for a rider's goal from all that the planner finds."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from operator import attrgetter
from typing import Literal

from domains.bus.journey import Journey, Leg
from domains.bus.routing.planner import MOST_RIDES, Planner
from domains.bus.routing.preferences import USUAL, Preferences
from domains.bus.routing.stop_times import Forecast

Timing = Literal["depart", "arrive", "before", "first", "last"]
Means = Literal["direct", "walk", "transfer"]

DAY = timedelta(days=1)
# Trips of one service day run on past midnight, until about this hour.
NIGHT_ENDS = 4
_JUST_BEFORE_S = 2 * 3600
_LONGEST_NIGHT_JOURNEY_S = 3 * 3600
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
    """Any but "direct" may walk to other stops and stay aboard from trip to trip."""
    preferences: Preferences = USUAL
    count: int = 1
    """How many journeys are needed. All direct rides are found anyway."""
    limit: float | None = None
    """A journey is wanted only if it arrives by this Unix time or, for a deadline, sets out after it."""


def instant(moment: datetime) -> float:
    """Datetimes of one zone compare by the wall clock, which runs backwards once a year."""
    return moment.timestamp()


class RideSearch:
    """Lives for one turn, so that no day's journeys are fetched twice."""

    def __init__(self, planner: Planner, live: Forecast | None = None) -> None:
        self._planner, self._live = planner, live
        self._fetched: dict[tuple[object, ...], list[Journey]] = {}
        self._planned: dict[Goal, list[Journey]] = {}

    def rides(self, goal: Goal) -> list[Journey]:
        """The rides that meet the goal on its own day, best first."""
        if goal.means != "direct":
            if goal not in self._planned:
                self._planned[goal] = self._plan(goal)
            return self._planned[goal]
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
        if goal.timing in ("arrive", "before") and (rides := self.rides(replace(goal, timing="first"))):
            return rides
        days = self._planner.service_days(goal.routes, day + DAY, day + _DAYS_AHEAD * DAY)
        for later in days if goal.means == "direct" else days[:_MOST_DAYS_WITH_CHANGES]:
            if rides := self.rides(replace(goal, timing="first", moment=goal.moment + (later - day))):
                return rides
        return []

    def runs_that_day(self, goal: Goal) -> bool:
        return bool(self.rides(replace(goal, timing="first")))

    def _over(self, goal: Goal, days: Iterable[date]) -> list[Journey]:
        return [ride for day in days for ride in self._on(goal, day)]

    def _on(self, goal: Goal, day: date) -> list[Journey]:
        key = (goal.origin, goal.destination, goal.routes, goal.preferences, day)
        if key not in self._fetched:
            self._fetched[key] = self._fetch(goal, day)
        return self._fetched[key]

    def _fetch(self, goal: Goal, day: date) -> list[Journey]:
        planner, origin, routes, preferences = self._planner, goal.origin, goal.routes, goal.preferences
        if goal.destination is None:
            legs = planner.departures(origin, day, routes=routes, preferences=preferences, live=self._live)
        else:
            legs = planner.direct(
                origin, goal.destination, day, routes=routes, preferences=preferences, live=self._live
            )
        return [Journey((leg,)) for leg in (legs if routes or goal.destination is None else _not_overtaken(legs))]

    def _plan(self, goal: Goal) -> list[Journey]:
        at = int(instant(goal.moment))
        dawn, next_dawn = (
            int(instant(datetime.combine(goal.moment.date() + days * DAY, time(NIGHT_ENDS), goal.moment.tzinfo)))
            for days in (0, 1)
        )
        if goal.timing in ("depart", "first"):
            start: float = at if goal.timing == "depart" else dawn
            rides = self._journeys(goal, start, goal.limit or next_dawn + _LONGEST_NIGHT_JOURNEY_S)
            return [ride for ride in rides if instant(ride.departs) < next_dawn]
        if goal.timing == "last":
            tonight = self._journeys(goal, at, dawn, backwards=True) if at < dawn else []
            return _sorted(tonight or self._journeys(goal, dawn, next_dawn, backwards=True), attrgetter("departs"))[
                ::-1
            ]
        # Last night's bus is no way to be somewhere by the morning.
        start = goal.limit or min(dawn, at - _JUST_BEFORE_S)
        if goal.timing == "arrive":
            return self._journeys(goal, start, at, backwards=True)
        # Whatever is worth leaving sooner for arrives before the next one does.
        following = self._journeys(replace(goal, count=1), at + 1, next_dawn)
        end = following[0].gets_there - 1 if following else next_dawn
        rides = self._journeys(replace(goal, count=goal.count + 1), start, end, backwards=True)
        return [ride for ride in rides if instant(ride.departs) <= at]

    def _journeys(self, goal: Goal, start: float, end: float, *, backwards: bool = False) -> list[Journey]:
        assert goal.destination is not None
        return self._planner.journeys(
            goal.origin,
            goal.destination,
            int(start),
            int(end),
            backwards=backwards,
            routes=goal.routes,
            most_rides=MOST_RIDES if goal.means == "transfer" else 1,
            count=goal.count,
            preferences=goal.preferences,
            live=self._live,
        )


def _sorted(rides: Iterable[Journey], moment: Callable[[Journey], datetime]) -> list[Journey]:
    return sorted(rides, key=lambda ride: instant(moment(ride)))


def _not_overtaken(legs: list[Leg]) -> list[Leg]:
    """Nobody wants the bus that goes the long way round when a later one from the same stop gets there first."""
    kept, soonest = [], dict[int, float]()
    for leg in reversed(legs):
        if instant(leg.arrives) <= soonest.get(leg.from_stop, float("inf")):
            kept.append(leg)
            soonest[leg.from_stop] = instant(leg.arrives)
    return kept[::-1]
