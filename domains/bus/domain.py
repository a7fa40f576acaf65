"""The bus domain, as the engine finds it."""

import hashlib
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from sqlalchemy import Engine

from agent.dialogue.domain import Context, Finding
from agent.dialogue.heard import Heard
from agent.dialogue.keypad import Keypad
from agent.dialogue.state import Message, Topic
from agent.dialogue.turn import Turn, run_rules
from agent.speech.hypothesis import Priming
from agent.understanding.acts import Parse
from db.imports import Imports
from db.transit import load_network
from domains.bus.barge_in import cut_short
from domains.bus.errands import BusErrands
from domains.bus.frame import BusFrame, Memory
from domains.bus.keypad import BusKeys
from domains.bus.manager import RULES
from domains.bus.parser import BusParser
from domains.bus.priming import Primer
from domains.bus.reach import Reach
from domains.bus.screen import BusScreen
from domains.bus.search import RideSearch
from domains.bus.timetable import Timetable

_WARN_DAYS_AHEAD = 14


class BusDomain:
    name = "bus"
    prompts = Path(__file__).parent / "prompts"

    def __init__(self, timetable: Timetable) -> None:
        self._timetable = timetable
        self._feeds = list(timetable.network.feeds.values())
        reach = Reach(timetable.network, timetable.places, timetable.routes)
        self._parser = BusParser(timetable.places, timetable.routes, reach)
        self._primer = Primer(timetable, self._parser.grammar)
        self.version = hashlib.sha256("".join(sorted(feed.digest for feed in self._feeds)).encode()).hexdigest()[:12]
        feed = timetable.feed_at(None)
        self.prompt_values: dict[str, Any] = {"agency": feed.agency, "phone": feed.phone, **self._primer.examples}
        self.prompt_values["has_codes"] = bool(timetable.places.by_code)

    @classmethod
    def open(cls, engine: Engine) -> Self | None:
        network = load_network(engine)
        return cls(Timetable(engine, network)) if network.patterns else None

    def is_current(self, imports: Imports) -> bool:
        return imports.feeds == self._timetable.network.feeds.keys()

    def can_resume(self, topic: Topic) -> bool:
        places, belief = self._timetable.places.numbers, topic.belief
        known = {"route": self._timetable.routes.ids.keys(), "origin": places.keys(), "destination": places.keys()}
        return all(
            value in names
            for slot, names in known.items()
            for value in (*belief.slots.get(slot, ()), *belief.traces.get(slot, ()))
        )

    def parse(self, text: str, context: Context) -> Parse:
        return self._parser.parse(
            text, context, self._timetable.local(context.now, context.topic.belief.top("origin")[0])
        )

    def prime(self, context: Context) -> Priming:
        return self._primer.prime(context.topic, context.half_heard)

    def take_turn(self, turn: Turn) -> None:
        frame = BusFrame(turn, self._timetable, Memory.model_validate(turn.memory), RideSearch(self._timetable.planner))
        run_rules(RULES, frame)
        turn.memory = frame.memory.model_dump(mode="json")

    def keypad(self, topic: Topic) -> Keypad:
        return BusKeys(self._timetable).keypad(topic)

    def cut_short(self, topic: Topic, before: Topic, heard: Heard) -> Topic:
        return cut_short(topic, before, heard, self._timetable)

    def errands(self) -> BusErrands:
        return BusErrands(self._timetable)

    def screen(self) -> BusScreen:
        return BusScreen(self, self._timetable)

    def notices(self, now: datetime) -> list[Message]:
        if any(feed.is_sample for feed in self._feeds):
            return [Message("bus.sample")]
        last_day = max(feed.last_day for feed in self._feeds)
        is_expired = last_day < self._timetable.local(now).date()
        return [Message("bus.expired_notice")] if is_expired else []

    def findings(self, now: datetime) -> list[Finding]:
        today, findings = self._timetable.local(now).date(), []
        for feed in self._feeds:
            subject, remedy = f"Bus feed {feed.name}", "Import a current one with `wayline import gtfs FEED.zip`."
            if feed.is_sample:
                findings.append(Finding("Bus data", "the sample, with invented times"))
            elif feed.last_day < today:
                findings.append(Finding(subject, f"expired on {feed.last_day}", remedy))
            elif feed.first_day > today:
                findings.append(Finding(subject, f"does not start until {feed.first_day}", remedy))
            elif (feed.last_day - today).days < _WARN_DAYS_AHEAD:
                findings.append(Finding(subject, f"expires on {feed.last_day}", remedy))
            else:
                findings.append(Finding(subject, f"covers {feed.first_day} to {feed.last_day}"))
        return findings
