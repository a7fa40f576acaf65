"""The call-back policy's dialogue-state frame."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from agent.dialogue.policy import Frame
from agent.dialogue.turn import Move
from agent.discourse.acts import of_type
from agent.discourse.state import Topic
from domains.callback.desk import Desk
from domains.callback.settings import CallbackSettings
from domains.callback.slots import SLOTS
from domains.callback.sources import Source, named
from domains.callback.terms import REMINDERS, Reading, Terms


class Memory(BaseModel):
    came_from: str | None = None
    kind: str | None = None
    events: list[str] = []
    lead_min: int | None = None
    phone: str | None = None
    """A number that was said or keyed."""
    wants_other_phone: bool = False
    finding: dict[str, Any] | None = None
    """The other domain's memory, while it is asking which flight or bus is meant."""
    subject: dict[str, Any] | None = None
    context: Topic = Topic()
    """That domain's topic, once it has found it."""
    listed: list[dict[str, Any]] = []
    """The watches that were last read out, or offered to be cancelled."""


@dataclass
class CallbackFrame(Frame):
    slots = SLOTS

    memory: Memory
    sources: dict[str, Source]
    settings: CallbackSettings
    desk: Desk
    reading: Reading | None = None

    @property
    def source(self) -> Source:
        return self.sources[self.memory.kind or ""]

    @property
    def has_news(self) -> bool:
        """The turn does more than say yes or no."""
        return any(self.turn.said(kind) for kind in ("inform", "unknown")) or self.asks(
            "other_phone", "later", "earlier"
        )

    def doubtful(self) -> list[str]:
        """None: the whole request is read back before anything is done."""
        return []

    def only_reacts(self) -> bool:
        is_under_way = self.memory.kind or of_type(self.turn.before.asked, "choose", "request")
        return not (self.asks("call", "at_time") or self.has_news or is_under_way)

    def was_sure(self) -> bool:
        return True

    def invite(self) -> None:
        self.turn.ask("anything_else" if self.turn.said("negate") else "opening")

    def heard(self, slot: str) -> str | None:
        """The likeliest value in this turn. Nothing is done before it has been read back."""
        values = (act.value for act in of_type(self.turn.heard, "inform") if act.slot == slot)
        return next(values) if self.turn.said("inform", slot=slot) else None

    def agrees_to(self, offer: str) -> bool:
        turn = self.turn
        return turn.was_offered(offer) and turn.said("affirm") and not (turn.said("negate") or self.has_news)

    def declines(self, offer: str) -> bool:
        return self.turn.was_offered(offer) and self.turn.said("negate") and not self.has_news

    def terms(self) -> tuple[Terms, Reading]:
        memory, reading = self.memory, self.reading
        assert reading and memory.kind and memory.subject, "an earlier rule finds and reads the subject"
        terms = Terms(
            kind=memory.kind,
            subject=memory.subject,
            name=named(memory.kind, reading.spoken),
            events=memory.events,
            lead_min=memory.lead_min if REMINDERS & set(memory.events) else None,
            known_late_min=reading.late_min,
            further_min=self.source.late_min,
            had_left=reading.has_left,
            context=memory.context,
        )
        terms.known_gate = terms.gate_in(reading)
        return terms, reading

    def leave(self, prompt: str, **values: Any) -> Move:
        """Say the outcome, and give the talk back to the flight's or bus's domain, or else the one it came from."""
        turn, memory = self.turn, self.memory
        turn.say(prompt, **values)
        name, topic = memory.came_from, turn.topics.get(memory.came_from or "")
        if memory.subject:
            name = self.source.domain.name
            topic, trip = self.source.resume(memory.subject, memory.context, turn.now)
            turn.trip = trip or turn.trip
        self.start_afresh()
        if name and topic and topic.question:
            turn.question, turn.returns_to = topic.question, (name, topic)
        else:
            turn.ask("anything_else")
        return Move.STOP

    def start_afresh(self) -> None:
        self.memory, self.turn.pending = Memory(came_from=self.memory.came_from), ()
        self.turn.forget(*self.turn.belief.slots, *self.turn.belief.denied)
