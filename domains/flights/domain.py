"""The flight domain, as the engine finds it."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, Self
from zoneinfo import ZoneInfo

from sqlalchemy import Engine, select

from agent.dialogue.domain import Domain, Finding
from agent.dialogue.heard import Heard
from agent.dialogue.keypad import Keypad
from agent.dialogue.turn import Turn
from agent.discourse.acts import Act, Parse, of_type
from agent.discourse.belief import Belief
from agent.discourse.state import Message, Topic
from agent.speech.corpus import Classes
from agent.speech.hypothesis import Priming
from agent.understanding.context import Context
from agent.understanding.languages.names import Names
from agent.understanding.masking import WELL_KNOWN
from agent.understanding.words import Words
from db.imports import Imports
from db.schema import flights as schema
from db.transactions import reading
from domains.flights.barge_in import cut_short
from domains.flights.booking.frame import BookingFrame
from domains.flights.booking.policy import POLICY
from domains.flights.booking.reading import GRAMMAR as OF_BOOKING
from domains.flights.booking.reading import with_booking
from domains.flights.catalog import Catalog, load_catalog
from domains.flights.errands import FlightErrands
from domains.flights.finder import Finder
from domains.flights.keypad import FlightKeys
from domains.flights.memory import Memory
from domains.flights.paraphrase import paraphrase
from domains.flights.priming import Primer
from domains.flights.reading import parser_over
from domains.flights.screen import FlightScreen
from domains.flights.slots import DATES
from domains.flights.trips import as_trip
from domains.flights.wording import Wording
from domains.shared.air.foreign_names import names_in
from domains.shared.air.vocabulary import Vocabulary, load_vocabulary


class FlightsDomain(Domain):
    name = "flights"
    rank = 2
    prompts = Path(__file__).parent / "prompts"

    def __init__(self, engine: Engine, vocabulary: Vocabulary, catalog: Catalog) -> None:
        self._engine, self._vocabulary, self._catalog = engine, vocabulary, catalog
        self._parser = with_booking(parser_over(vocabulary, catalog))
        self._primer = Primer(vocabulary, self._parser.grammar)
        digests = sorted(dataset.digest for dataset in catalog.datasets if dataset.format != "status")
        self.version = hashlib.sha256("".join(digests).encode()).hexdigest()[:12]
        self.prompt_values: dict[str, Any] = self._primer.examples()

    @classmethod
    def open(cls, engine: Engine) -> Self | None:
        with reading(engine) as connection:
            if connection.scalar(select(schema.flights.c.id).limit(1)) is None:
                return None
            return cls(engine, load_vocabulary(connection), load_catalog(connection))

    def is_current(self, imports: Imports) -> bool:
        loaded = {(dataset.id, dataset.format) for dataset in self._catalog.datasets}
        return all(format == "status" for _, format in loaded ^ imports.datasets)

    def can_resume(self, topic: Topic) -> bool:
        """The flights that were read out are known by keys that an import gives to others."""
        return not topic.memory

    def parse(self, text: str, context: Context) -> Parse:
        return self._parser.parse(text, replace(context, now=self._at_origin(context.now, context.topic.belief)))

    def stand_in(self, words: Words) -> str | None:
        return WELL_KNOWN if any(name.kind == "city" for name in self._vocabulary.places.exactly(words)) else None

    def spoken_names(self) -> Classes:
        return self._vocabulary.spoken_names()

    def prime(self, context: Context) -> Priming:
        priming = self._primer.prime(context.topic)
        vocabulary = (*priming.vocabulary, *OF_BOOKING.vocabulary)
        if Act("request", "reference") in context.topic.asked:
            return Priming(expect="digits", vocabulary=vocabulary)
        return replace(priming, vocabulary=vocabulary)

    def take_turn(self, turn: Turn) -> None:
        memory, today = Memory.model_validate(turn.memory), self._at_origin(turn.now, turn.before.belief).date()
        if any(turn.said("inform", slot=slot) for slot in DATES):
            memory.period = ""
        with reading(self._engine) as connection:
            finder = Finder(connection, turn.now)
            frame = BookingFrame(turn, self._vocabulary, self._catalog, finder, memory, today, engine=self._engine)
            POLICY.run(frame)
        if turn.question and of_type(turn.question.acts, "confirm", "choose"):
            frame.memory.answered = False
        frame.note_quoted_fares()
        turn.memory = frame.memory.model_dump(mode="json")
        if flight := frame.flight_to_catch():
            turn.trip = as_trip(flight, self._vocabulary)
        elif turn.answer and "flight_id" in turn.answer[0]:
            # Of several flights, none is "it".
            turn.trip = None

    def names_in(self, language: str) -> Names:
        return names_in(self._vocabulary, language)

    def paraphrase(self, acts: Sequence[Act], now: datetime) -> list[Message]:
        return paraphrase(acts, Wording(self._vocabulary, now.date()))

    def keypad(self, topic: Topic) -> Keypad:
        return FlightKeys(self._vocabulary).keypad(topic)

    def cut_short(self, topic: Topic, before: Topic, heard: Heard) -> Topic:
        return cut_short(topic, before, heard)

    def errands(self) -> FlightErrands:
        return FlightErrands(self._vocabulary, self._catalog.period)

    def screen(self) -> FlightScreen:
        return FlightScreen(self, self._engine, self._vocabulary, self._catalog)

    def _at_origin(self, now: datetime, belief: Belief) -> datetime:
        """The time where the trip starts, once that is known."""
        origin = self._vocabulary.places.by_value.get(belief.top("origin")[0] or "")
        if now.tzinfo and origin and origin.airports:
            return now.astimezone(ZoneInfo(self._vocabulary.zones[min(origin.airports)]))
        return now

    def notices(self, now: datetime) -> list[Message]:
        if any(dataset.is_sample for dataset in self._catalog.schedules):
            return [Message("flights.sample")]
        period = self._catalog.period
        return [Message("flights.expired_notice")] if period and period[1] < now.date() else []

    def findings(self, now: datetime) -> list[Finding]:
        findings = []
        for dataset in self._catalog.schedules:
            subject = f"Flights {dataset.name}"
            if dataset.is_sample:
                findings.append(Finding("Flight data", "the sample, with invented times and fares"))
            elif dataset.last_day is None:
                findings.append(Finding(subject, "runs every week"))
            elif dataset.last_day < now.date() and dataset.format == "ssim":
                remedy = "Import a current schedule with `wayline import ssim FILE`."
                findings.append(Finding(subject, f"expired on {dataset.last_day}", remedy))
            else:
                findings.append(Finding(subject, f"covers {dataset.first_day} to {dataset.last_day}"))
        return findings
