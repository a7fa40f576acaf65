"""What booking remembers between turns: the trip being put together, and the itinerary last spoken of."""

from datetime import date
from itertools import pairwise

from pydantic import BaseModel

from agent.discourse.acts import Act
from db.itineraries import Itinerary, Leg

_OF_EVERY_LEG = ("airline", "stops", "refundable")
_TERMS = ("price", "fare_code", "refundable")


class Plan(BaseModel):
    """One leg: what was asked for, as slots and values, and the flight once one is chosen."""

    goal: dict[str, str] = {}
    flight: Leg | None = None
    liked: str | None = None
    """The designator of a flight that was chosen for another day, or for none."""
    is_return: bool = False

    @property
    def day(self) -> date | None:
        value = self.goal.get("date", "")
        return date.fromisoformat(value) if value[:1].isdigit() and "|" not in value else None

    def unsettle(self) -> None:
        """Let the flight go, but try it first."""
        if self.flight:
            self.liked, self.flight = self.flight.designator, None

    def revise(self, goal: dict[str, str]) -> None:
        """A new day alone keeps the flight, if it runs then."""
        changed = {slot for slot, value in goal.items() if self.goal.get(slot) != value}
        if changed - {"date", *_TERMS}:
            self.flight = self.liked = None
        elif self.flight and goal.get("date") != str(self.flight.departs.date()):
            self.unsettle()
        self.goal = goal


class Draft(BaseModel):
    plans: list[Plan]
    at: int = 0
    """The leg whose constraints are in the belief."""
    passengers: int = 1
    is_uncounted: bool = False
    """Others are coming, and the caller has yet to say how many."""
    cabin: str | None = None
    replaces: Itinerary | None = None
    """The held itinerary that this is a change to."""
    waiting: list[Act] = []
    """A correction that has yet to be told which leg it is for."""
    offer: str = ""
    """Names the last read-back. Every yes to it stores the same itinerary."""
    read_back: list[Leg] = []

    @property
    def plan(self) -> Plan:
        return self.plans[self.at]

    @property
    def unsettled(self) -> int | None:
        """The first leg with no flight."""
        return next((at for at, plan in enumerate(self.plans) if plan.flight is None), None)

    @property
    def out_of_order(self) -> int | None:
        """The first leg whose day comes before that of the leg ahead of it."""
        days = pairwise(plan.day for plan in self.plans)
        return next((at for at, (ahead, day) in enumerate(days, 1) if ahead and day and day < ahead), None)

    @property
    def flights(self) -> list[Leg]:
        return [plan.flight for plan in self.plans if plan.flight]

    def revise(self, at: int, goal: dict[str, str]) -> None:
        """The next leg starts where this one ends, and a return ends where the trip starts."""
        plan, last = self.plans[at], self.plans[-1]
        moved = {end: goal[end] for end in ("origin", "destination") if end in goal and goal[end] != plan.goal.get(end)}
        plan.revise(goal)
        if "destination" in moved and plan is not last:
            self.plans[at + 1].revise(self.plans[at + 1].goal | {"origin": moved["destination"]})
        if "origin" in moved and at == 0 and last.is_return:
            last.revise(last.goal | {"destination": moved["origin"]})

    def add_leg(self) -> int:
        """One more leg, ahead of the return if there is one."""
        at = len(self.plans) - self.plans[-1].is_return
        self.plans.insert(at, Plan(goal=self._onward_from(self.plans[at - 1])))
        self.at += self.at >= at
        return at

    def way_back(self) -> int:
        """The return leg, which is added if there is none."""
        if not self.plans[-1].is_return:
            home = self.plans[0].goal.get("origin")
            goal = self._onward_from(self.plans[-1]) | ({"destination": home} if home else {})
            self.plans.append(Plan(goal=goal, is_return=True))
        return len(self.plans) - 1

    def drop(self, at: int) -> None:
        """The flights on either side of it stay as they are."""
        del self.plans[at]
        self.plans[0].is_return = False
        self.at = min(self.at - (self.at > at), len(self.plans) - 1)

    @staticmethod
    def _onward_from(plan: Plan) -> dict[str, str]:
        kept = {slot: value for slot, value in plan.goal.items() if slot in _OF_EVERY_LEG}
        return kept | ({"origin": plan.goal["destination"]} if "destination" in plan.goal else {})


class Booking(BaseModel):
    draft: Draft | None = None
    held: Itinerary | None = None
    """The one last made or looked up."""
    is_about_held: bool = False
    """No search has come between, so "it" is that itinerary."""
    errand: str | None = None
    """look_up, change or cancel, while the reference is awaited."""
    first_digits: str = ""
    failures: int = 0
    unmet: list[Act] = []
    """Wishes that wait while a name or a date in the same sentence is cleared up."""
    has_heard_fares: bool = False
