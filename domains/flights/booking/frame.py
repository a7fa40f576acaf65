"""The flight frame, with the trip that is being booked. The belief holds one of its legs at a time."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import Engine

from agent.dialogue.turn import Move
from agent.discourse.acts import Act, of_type
from agent.discourse.belief import Belief
from db.itineraries import Itinerary, Leg
from domains.flights.booking.draft import Booking, Draft
from domains.flights.frame import FlightFrame
from domains.flights.meaning import ANY, Days, FlightSearch, Goal
from domains.flights.memory import Flight, Memory

OF_THE_WHOLE_TRIP = ("passengers", "cabin", "trip")


@dataclass
class BookingFrame(FlightFrame):
    engine: Engine = field(kw_only=True)
    among: frozenset[int] | None = None
    """The only flights that searches may find, where others leave too soon."""
    is_opening: bool = False
    """The draft was begun in this turn."""
    is_choosing: bool = False
    """The caller's words were a choice, so a flight that alone fits them needs no further question."""

    @property
    def booking(self) -> Booking:
        return self.memory.booking

    @property
    def draft(self) -> Draft:
        assert self.booking.draft
        return self.booking.draft

    def wants(self, *wishes: str) -> bool:
        return any(self.turn.said("query", slot="booking", value=wish) for wish in wishes)

    def heard(self, slot: str) -> str | None:
        """The likeliest value of one of booking's queries."""
        values = (act.value for act in of_type(self.turn.heard, "query") if act.slot == slot)
        return next(values, None) if self.turn.said("query", slot=slot) else None

    def only_reacts(self) -> bool:
        is_going_on = any("." in act.slot for act in self.turn.heard)
        return not (self.booking.draft or self.wants("book", "add_leg") or is_going_on) and super().only_reacts()

    def was_asked(self, slot: str) -> bool:
        return Act("request", slot) in self.turn.before.asked

    def close(self, key: str = "anything_else") -> Move:
        self.turn.ask(key)
        return Move.STOP

    @property
    def was_closed(self) -> bool:
        question = self.turn.before.question
        is_open = question is None or not question.is_heard or self.turn.is_resumed
        return bool(question and question.message.key == "flights.anything_else" and not is_open)

    def note_quoted_fares(self) -> None:
        """So that a read-back can explain a price that is higher than one heard before."""
        for message in self.turn.messages:
            is_lowest = message.key == "flights.found" and message.values["rank"] == "cheapest"
            self.booking.has_heard_fares |= bool(
                is_lowest or message.key == "flights.fares" or message.values.get("with_fare")
            )

    def rehear(self, acts: Iterable[Act]) -> None:
        """Go on as if the caller had said this."""
        self.turn.heard = tuple(acts)
        vars(self).pop("named", None)

    def search(self, goal: Goal | None = None) -> FlightSearch:
        search = super().search(goal)
        return search if self.among is None else replace(search, among=self.among)

    def leg_goal(self, leg: str = "out") -> dict[str, str]:
        return {slot: value for slot, value in self.goal(leg).items() if slot not in OF_THE_WHOLE_TRIP}

    def turn_to(self, at: int) -> None:
        """Put that leg's constraints in the belief, and its flight in focus."""
        draft = self.draft
        read_out = self.memory.read_out if at == draft.at else []
        draft.at, self.among, self.reads_out, self.assumed = at, None, False, {}
        self.turn.belief = Belief()
        shared = {"passengers": str(draft.passengers)} | ({"cabin": draft.cabin} if draft.cabin else {})
        for slot, value in (draft.plan.goal | shared).items():
            self.turn.settle(slot, value)
        focus = self.in_timetable(draft.plan.flight) if draft.plan.flight else None
        self.memory = Memory(
            booking=self.booking, focus=focus, read_out=read_out, answered=True, period=self.memory.period
        )

    def focus_on(self, stored: Itinerary) -> None:
        """Leave the search behind, so that "it" is the itinerary's first flight."""
        self.turn.belief = Belief()
        self.memory = Memory(booking=self.booking, focus=self.in_timetable(stored.legs[0]), answered=True)

    def in_timetable(self, leg: Leg) -> Flight | None:
        """None if an import has removed it since."""
        search = FlightSearch(frozenset([leg.origin]), frozenset([leg.destination]), days=Days((leg.departs.date(),)))
        return next(
            (each for each in self.finder.scheduled.flights(search) if each.flight_id == leg.flight_source_id), None
        )

    def flight_to_catch(self) -> Flight | Leg | None:
        """The next leg of the trip being booked or just spoken of; else the flight in focus; else the one held."""
        draft, held, found = self.booking.draft, self.booking.held, self.memory.outbound or self.memory.focus
        legs = draft.flights if draft else held.legs if held and not held.is_cancelled else ()
        ahead = next((leg for leg in legs if leg.arrives >= self.now_at(leg.destination)), None)
        return (ahead or found) if draft or self.booking.is_about_held else (found or ahead)

    def airports(self, place: str | None) -> frozenset[str]:
        return self.vocabulary.airports(place.split("|")) if place and place != ANY else frozenset()

    def place_of(self, airport: str) -> str:
        """A city stands for its only airport, which is how the caller knows it."""
        cities = self.vocabulary.places.busiest("city")
        return next((city.value for city in cities if city.airports == {airport}), airport)

    def now_at(self, airport: str) -> datetime:
        """A time with no zone is taken to be local wherever the caller sets out."""
        now = self.turn.now
        return now.astimezone(self.zone(airport)).replace(tzinfo=None) if now.tzinfo else now

    @property
    def now_in_utc(self) -> datetime:
        now = self.turn.now
        return now.astimezone(UTC).replace(tzinfo=None) if now.tzinfo else now

    def zone(self, airport: str) -> ZoneInfo:
        return ZoneInfo(self.vocabulary.zones.get(airport, "UTC"))


def as_leg(flight: Flight) -> Leg:
    assert flight.date
    departs = datetime.combine(flight.date, time.fromisoformat(flight.departs))
    arrives = datetime.combine(flight.date + timedelta(flight.arrival_days_later), time.fromisoformat(flight.arrives))
    names = flight.flight_id, flight.designator, flight.airline, flight.number
    return Leg(*names, flight.origin, flight.destination, departs, arrives)
