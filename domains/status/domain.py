"""The flight status domain, as the engine finds it."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, Self
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, Engine, Row, select

from agent.dialogue.domain import Domain, Finding
from agent.dialogue.heard import Heard
from agent.dialogue.keypad import Keypad
from agent.dialogue.turn import Turn
from agent.discourse.acts import Act, Parse
from agent.discourse.state import Message, Topic, Trip
from agent.speech.corpus import Classes
from agent.speech.hypothesis import Priming
from agent.understanding.context import Context
from agent.understanding.languages.names import Names
from db.imports import Imports
from db.schema import flights
from db.transactions import reading
from domains.shared.air.foreign_names import names_in
from domains.shared.air.vocabulary import load_vocabulary
from domains.status import watching
from domains.status.board import Board
from domains.status.frame import Memory, StatusFrame
from domains.status.keypad import keypad
from domains.status.paraphrase import paraphrase
from domains.status.policy import POLICY
from domains.status.reading import parser_over
from domains.status.report import Report
from domains.status.screen import StatusScreen
from domains.status.trips import as_trip
from domains.status.wording import Wording


class StatusDomain(Domain):
    name = "status"
    rank = 3
    prompts = Path(__file__).parent / "prompts"

    def __init__(self, engine: Engine, connection: Connection, datasets: list[Row[Any]]) -> None:
        self._engine, self._datasets = engine, datasets
        self._vocabulary = vocabulary = load_vocabulary(connection)
        self._parser = parser_over(vocabulary)
        self.version = hashlib.sha256("".join(sorted(each.digest for each in datasets)).encode()).hexdigest()[:12]
        self._home_zone = ZoneInfo(vocabulary.home_zone)
        spans = [(each.first_day, each.last_day) for each in datasets if each.format in flights.SCHEDULE_FORMATS]
        is_dated = spans and all(last for _, last in spans)
        self._coverage = (min(first for first, _ in spans), max(last for _, last in spans)) if is_dated else None
        self.prompt_values: dict[str, Any] = {
            "example_flight": self._example_flight(connection),
            "is_sample": any(each.is_sample for each in datasets),
        }
        forms = (
            form for names in (vocabulary.places, vocabulary.airlines) for ways in names.forms.values() for form in ways
        )
        self._phrases = tuple(sorted({*self._parser.grammar.vocabulary, *map(" ".join, forms)}))

    @classmethod
    def open(cls, engine: Engine) -> Self | None:
        with reading(engine) as connection:
            datasets = list(connection.execute(select(flights.datasets).order_by(flights.datasets.c.id)))
            has_status = any(each.is_sample or each.format in flights.STATUS_FORMATS for each in datasets)
            return cls(engine, connection, datasets) if has_status else None

    def is_current(self, imports: Imports) -> bool:
        return imports.datasets == {(each.id, each.format) for each in self._datasets}

    def can_resume(self, topic: Topic) -> bool:
        places, airlines = self._vocabulary.places.by_value, self._vocabulary.airlines.by_value
        known = {"origin": places, "destination": places, "airline": airlines}
        return all(value in names for slot, names in known.items() for value in topic.belief.slots.get(slot, ()))

    def parse(self, text: str, context: Context) -> Parse:
        return self._parser.parse(text, replace(context, now=self.local(context.now)))

    def spoken_names(self) -> Classes:
        return self._vocabulary.spoken_names()

    def prime(self, context: Context) -> Priming:
        return Priming(vocabulary=self._phrases)

    def take_turn(self, turn: Turn) -> None:
        with reading(self._engine) as connection:
            board = Board(connection, self.local(turn.now))
            frame = StatusFrame(turn, Memory.model_validate(turn.memory), board, self._vocabulary, self._coverage)
            if turn.trip and turn.is_resumed:
                frame.handed_over = self.parse(turn.trip.name, Context(turn.now, Topic(), True, self.name)).acts
            POLICY.run(frame)
        turn.memory = frame.memory.model_dump(mode="json")

    def keypad(self, topic: Topic) -> Keypad:
        return keypad(topic)

    def cut_short(self, topic: Topic, before: Topic, heard: Heard) -> Topic:
        """ "The next one" goes on from the last flight that was heard of."""
        origin = topic.memory.get("stepped_from")
        if origin is None or heard.played[0].reached("."):
            return topic
        return replace(topic, memory={**topic.memory, "told": origin})

    def names_in(self, language: str) -> Names:
        return names_in(self._vocabulary, language)

    def paraphrase(self, acts: Sequence[Act], now: datetime) -> list[Message]:
        return paraphrase(acts, Wording(self._vocabulary, self.local(now)))

    def report_on(self, flight: dict[str, Any], now: datetime) -> Report | None:
        """How a flight from `watching.flight_in` stands. None if the schedule does not have it."""
        with reading(self._engine) as connection:
            board = Board(connection, self.local(now))
            leg = watching.leg_of(board, flight)
            return board.report(leg) if leg else None

    def spoken(self, report: Report) -> dict[str, Any]:
        """The `flight` of its prompts."""
        return Wording(self._vocabulary, report.now).report(report)

    def trip_of(self, report: Report) -> Trip | None:
        return as_trip(report, self._vocabulary)

    def screen(self) -> StatusScreen:
        return StatusScreen(self, self._vocabulary)

    def notices(self, now: datetime) -> list[Message]:
        return []

    def findings(self, now: datetime) -> list[Finding]:
        findings = []
        for each in self._datasets:
            subject, span = f"Flight status {each.name}", f"covers {each.first_day} to {each.last_day}"
            if each.is_sample:
                findings.append(Finding("Flight status", "the sample, with invented delays and gates"))
            elif each.format == "status" and each.last_day < now.date():
                findings.append(Finding(subject, f"ended on {each.last_day}", "Run `wayline import status FILE`."))
            elif each.format in flights.STATUS_FORMATS:
                findings.append(Finding(subject, span))
        return findings

    def local(self, now: datetime) -> datetime:
        """A time with no zone is taken to be in the one that has the most flights."""
        return now if now.tzinfo else now.replace(tzinfo=self._home_zone)

    def _example_flight(self, connection: Connection) -> str:
        columns = flights.flights.c
        for airline in self._vocabulary.airlines.busiest("airline"):
            numbers = select(columns.number).where(columns.airline == airline.value, columns.number.is_not(None))
            if number := connection.scalar(numbers.order_by(columns.id).limit(1)):
                return f"{airline.spoken} {number}"
        return "my flight"
