"""A flight as something to keep an eye on after the call has ended."""

from datetime import date
from typing import Any

from agent.dialogue.turn import Row
from agent.discourse.belief import Belief
from agent.discourse.state import Message, OpenQuestion, Topic
from db.flight_legs import DatedLeg
from domains.status.board import Board, Goal
from domains.status.frame import Memory, leg_key


def flight_in(row: Row) -> dict[str, Any]:
    """An answer's flight, under the number that the caller knows, as JSON that holds no database key."""
    sold_as = row["sold_as"]
    airline, number = (sold_as[:2], int(sold_as[2:])) if sold_as else (row["airline"], row["number"])
    return {"airline": airline, "number": number} | {key: row[key] for key in ("origin", "destination", "date")}


def leg_of(board: Board, flight: dict[str, Any]) -> DatedLeg | None:
    goal = Goal(flight["airline"], flight["number"], [flight["origin"]], [flight["destination"]])
    return next(iter(board.on_days(goal, [date.fromisoformat(flight["date"])])), None)


def topic_about(leg: DatedLeg) -> Topic:
    """As if its status had just been given."""
    airline, number = leg.sold_as or (leg.airline, leg.number)
    belief = Belief()
    for slot, value in {"airline": airline, "number": str(number), "date": leg.day.isoformat()}.items():
        belief = belief.with_slot(slot, {value: 1.0})
    return Topic(
        belief, Memory(told=leg_key(leg)).model_dump(mode="json"), OpenQuestion(Message("status.anything_else"))
    )
