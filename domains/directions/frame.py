"""What the directions rules work on during one turn, and what they keep for the next."""

import time
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import Engine

from agent.dialogue.confirmation import Standing, standing
from agent.dialogue.policy import SPOKEN_OF, Frame
from agent.discourse.acts import of_type
from agent.runtime.outside import WAIT_S
from agent.understanding.slots import Slot
from db.streets import Mode
from domains.directions.atlas import Atlas, Spot, spoken
from domains.directions.slots import SLOTS
from domains.directions.steps import Step
from domains.directions.traffic.feeds import Traffic

Intent = Literal["where", "near", "far", "route", "traffic"]


class Guide(BaseModel):
    """A route that is being given step by step."""

    origin: Spot
    destination: Spot
    mode: Mode
    steps: list[Step]
    arrival: dict[str, Any]
    """How the destination lies from the end of the last step."""
    at: int = -1
    """The step given last."""


class Memory(BaseModel):
    intent: Intent = "route"
    mode: Mode | None = None
    kind: str | None = None
    """The sort of place that is being looked for."""
    wants_one: bool = False
    spots: dict[str, Spot] = {}
    """By slot: which of the places of that name is meant."""
    listed: list[Spot] = []
    """What "the second one" picks from."""
    told: int = 0
    """How many places or reports of a list have been given."""
    guide: Guide | None = None
    on_way: bool = False
    day: date | None = None
    side: str | None = None
    """Of the road, by where it leads."""
    skips_cross_street: bool = False
    knows_sample: bool = False


@dataclass
class DirectionsFrame(Frame):
    slots = SLOTS

    memory: Memory
    atlas: Atlas
    engine: Engine
    traffic: Traffic | None
    is_sample: bool

    @cached_property
    def deadline(self) -> float:
        """For all that the turn reads from outside."""
        return time.monotonic() + WAIT_S

    @property
    def now(self) -> datetime:
        """Local to the roads."""
        now, zone = self.turn.now, self.traffic.zone if self.traffic else None
        return now.astimezone(zone) if now.tzinfo else now.replace(tzinfo=zone)

    @property
    def needed(self) -> tuple[str, ...]:
        """The slots that the answer rests on."""
        memory = self.memory
        if memory.intent == "traffic" and not memory.on_way:
            return ("road", "area")
        if memory.intent == "near" or (memory.kind and not self.turn.value("destination")):
            return ("origin",)
        return ("destination",) if memory.intent == "where" else ("destination", "origin")

    @property
    def last_question(self) -> str:
        question = None if self.turn.is_resumed else self.turn.before.question
        return question.message.key.removeprefix("directions.") if question else ""

    def unknown(self) -> list[Slot]:
        return [slot for slot in super().unknown() if slot.name in self.needed]

    def doubtful(self) -> list[str]:
        return [slot for slot in super().doubtful() if slot in self.needed]

    def describe(self, slot: str, value: str) -> list[str]:
        alike = [rival for rival, _ in self.turn.belief.ranked(slot) if spoken(rival) == spoken(value)]
        return spoken(value, in_full=len(alike) > 1)

    def only_reacts(self) -> bool:
        turn = self.turn
        is_taken_up = turn.said("affirm") and of_type(turn.before.asked, "offer")
        is_answer = any(act.slot for act in turn.before.asked if act.type != "echo")
        return self.asks("menu") or not (is_taken_up or is_answer or self.named or of_type(turn.heard, "query"))

    def was_sure(self) -> bool:
        return self.last_question in ("anything_else", "arrived") and not self._doubted()

    def on_protest(self) -> None:
        if slot := self._doubted():
            self.turn.start_afresh(slot)
            self.ask_for(slot)
        else:
            self.turn.ask("anything_else")

    def invite(self) -> None:
        self.turn.ask("opening")

    def ask_for(self, slot: str) -> None:
        if self.given(slot) == "spell_more":
            self.turn.say("spell_more")
        self.turn.request(slot, "ask_place" if self.memory.intent == "where" and slot == "destination" else "")

    def _doubted(self) -> str | None:
        """The least certain of the places that the last answer stated, unless it ended in an offer."""
        before = self.turn.before
        echoed = [] if of_type(before.asked, "offer") else [act.slot for act in of_type(before.asked, "echo")]
        unsure = [slot for slot in echoed if standing(before.belief, slot, self.turn.settings) is not Standing.SURE]
        return min(unsure, key=lambda slot: before.belief.top(slot)[1], default=None)

    def given(self, name: str) -> str | None:
        """The mode, kind or day that was said, or what was pointed at for a slot."""
        acts = [act for act in of_type(self.turn.heard, "query") if act.slot == name]
        return acts[0].value if sum(act.p for act in acts) >= SPOKEN_OF else None

    def spot(self, slot: str) -> Spot | None:
        """Of several with one name, the nearest to whatever else has been named."""
        if (value := self.turn.value(slot)) is None:
            return None
        if (held := self.memory.spots.get(slot)) and held.name == value:
            return held
        anchor = self._anchor(slot)
        found = self.atlas.spots(value, anchor.point if anchor else None)
        return found[0] if found else None

    def need_spot(self, slot: str) -> Spot:
        spot = self.spot(slot)
        assert spot is not None, f"an earlier rule asks for the {slot}"
        self.memory.spots[slot] = spot
        return spot

    def put(self, slot: str, spot: Spot) -> None:
        self.turn.settle(slot, spot.name)
        self.memory.spots[slot] = spot

    def place(self, spot: Spot) -> dict[str, Any]:
        return {"names": spoken(spot.name), "is_stop": spot.kind == "stop"}

    def _anchor(self, slot: str) -> Spot | None:
        if slot == "destination":
            return self.spot("area") or self.spot("origin")
        other = self.turn.value("destination") if slot == "origin" else None
        return next(iter(self.atlas.spots(other)), None) if other else None
