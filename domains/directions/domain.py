"""The directions domain, as the engine finds it."""

import hashlib
import threading
import time
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from sqlalchemy import Engine, select

from agent.dialogue.domain import Domain, Finding, PlaceName
from agent.dialogue.heard import Heard
from agent.dialogue.keypad import Keypad
from agent.dialogue.turn import Turn
from agent.discourse.acts import Parse, of_type
from agent.discourse.state import Topic
from agent.runtime.outside import WAIT_S
from agent.speech.hypothesis import Priming
from agent.understanding.context import Context
from agent.understanding.masking import PLACE
from agent.understanding.words import Words, words_of
from db.addresses import load_addresses
from db.imports import Imports
from db.landmarks import DISTRICTS, load_landmarks
from db.recording import recorded_queries
from db.schema.sources import landmarks
from db.sources import Source, sources_of
from db.streets import load_streets
from db.transactions import reading
from db.transit import load_network
from domains.directions import guidance
from domains.directions.atlas import Atlas, spoken
from domains.directions.frame import DirectionsFrame, Memory
from domains.directions.keypad import keypad, services
from domains.directions.policy import POLICY
from domains.directions.reading import parser_over
from domains.directions.screen import DirectionsScreen
from domains.directions.settings import DirectionsSettings, FeedSettings
from domains.directions.traffic.feeds import Traffic
from domains.shared.places.review import explain, review

_KINDS = ("streets", "places", "addresses")
_SAMPLE_TRAFFIC = Path(__file__).parent / "traffic" / "sample.json"
_MOST_NAMES = 6
_PATIENCE_S = 10


class DirectionsDomain(Domain):
    name = "directions"
    rank = 5
    prompts = Path(__file__).parent / "prompts"
    Settings = DirectionsSettings

    def __init__(
        self, engine: Engine, settings: DirectionsSettings, sources: list[Source], example: str | None
    ) -> None:
        self._engine, self._sources = engine, sources
        self._loaded: Atlas | None = None
        self._feeds: set[int] | None = None
        self._loading = threading.Lock()
        self._is_sample = any(source.is_sample for source in sources)
        self._has_feeds = bool(settings.traffic)
        if self._is_sample and not self._has_feeds:
            invented = {"traffic": [FeedSettings(url=str(_SAMPLE_TRAFFIC))], "timezone": ZoneInfo("America/New_York")}
            settings = settings.model_copy(update=invented)
        self._traffic = Traffic(settings, settings.timezone) if settings.traffic and settings.timezone else None
        has_streets = any(source.kind == "streets" for source in sources)
        self._services = services(has_streets, bool(example), bool(self._traffic))
        self._parser = parser_over(self._atlas, has_streets or bool(example))
        self.version = hashlib.sha256("".join(sorted(each.digest for each in sources)).encode()).hexdigest()[:12]
        self.prompt_values: dict[str, Any] = {
            "example_place": example,
            "services": self._services,
            "is_metric": settings.units == "metric",
            "has_feeds": self._has_feeds,
        }

    @classmethod
    def open(cls, engine: Engine, settings: DirectionsSettings | None = None) -> Self | None:
        """Neighborhoods alone are for the buses."""
        settings = settings or DirectionsSettings()
        first = select(landmarks.c.name).where(landmarks.c.category.not_in(sorted(DISTRICTS))).order_by(landmarks.c.id)
        with reading(engine) as connection:
            sources, example = sources_of(connection, *_KINDS), connection.scalar(first.limit(1))
        is_useful = example or settings.traffic or any(source.kind == "streets" for source in sources)
        return cls(engine, settings, sources, example) if is_useful else None

    def is_current(self, imports: Imports) -> bool:
        has_same_feeds = self._feeds is None or self._feeds == imports.feeds
        return has_same_feeds and imports.source_ids(*_KINDS) == {source.id for source in self._sources}

    def parse(self, text: str, context: Context) -> Parse:
        zone = self._traffic.zone if self._traffic and context.now.tzinfo else None
        return self._parser.parse(text, replace(context, now=context.now.astimezone(zone)) if zone else context)

    def place_names(self) -> Iterable[PlaceName]:
        return review(self._atlas().geocoder)

    def explain_place(self, phrase: str, is_spoken: bool) -> list[str]:
        return explain(self._atlas().geocoder, phrase, is_spoken)

    def stand_in(self, words: Words) -> str | None:
        return PLACE if words in self._landmark_names else None

    @cached_property
    def _landmark_names(self) -> set[Words]:
        """Every sentence is masked, so this must not load the streets."""
        with recorded_queries(), reading(self._engine) as connection:
            return {words_of(name) for each in load_landmarks(connection) for name in (each.name, *each.aliases)}

    def prime(self, context: Context) -> Priming:
        """The map is not loaded for a caller who has not asked the way."""
        question, phrases = context.topic.question, self._parser.grammar.vocabulary
        if question is None:
            return Priming(vocabulary=phrases)
        doubted = [act.value for act in (*context.half_heard, *of_type(question.acts, "choose"))]
        listed = [spot["name"] for spot in context.topic.memory.get("listed", ())]
        names = dict.fromkeys(" and ".join(spoken(value)) for value in (*doubted, *listed))
        examples = [f"{', '.join(list(names)[:_MOST_NAMES])}."] if names else []
        if question.message.key == "directions.next_step":
            examples = ["Next. Back. Repeat. How much further?", *examples]
        return Priming(examples=tuple(examples), vocabulary=phrases + self._atlas().phrases)

    def take_turn(self, turn: Turn) -> None:
        memory = Memory.model_validate(turn.memory)
        POLICY.run(DirectionsFrame(turn, memory, self._atlas(), self._engine, self._traffic, self._is_sample))
        turn.memory = memory.model_dump(mode="json")

    def keypad(self, topic: Topic) -> Keypad:
        return keypad(topic, self._services, self._atlas)

    def cut_short(self, topic: Topic, before: Topic, heard: Heard) -> Topic:
        return guidance.cut_short(topic, heard)

    def screen(self) -> DirectionsScreen:
        return DirectionsScreen(self)

    def keep_fresh(self) -> None:
        if self._traffic and self._has_feeds:
            self._traffic.keep_fresh()

    def findings(self, now: datetime) -> list[Finding]:
        findings = [Finding("Streets", "the sample, a schematic map")] if self._is_sample else []
        for feed in self._traffic.feeds if self._traffic and self._has_feeds else ():
            subject, deadline = (
                f"Traffic feed {urlsplit(feed.url).hostname or feed.url}",
                time.monotonic() + _PATIENCE_S,
            )
            while (readings := list(feed.pages()))[-1].trouble == "slow" and time.monotonic() < deadline:
                time.sleep(WAIT_S / 10)
            if trouble := readings[-1].trouble:
                findings.append(Finding(subject, trouble.replace("_", " "), "Check `traffic` in [domains.directions]."))
            else:
                findings.append(Finding(subject, f"{sum(len(r.value.events) for r in readings if r.value)} events"))
        return findings

    def _atlas(self) -> Atlas:
        # Its queries are kept out of the turn's record, since only the first turn makes them.
        with self._loading, recorded_queries():
            if self._loaded is None:
                with reading(self._engine) as connection:
                    found, houses = load_landmarks(connection), load_addresses(connection)
                network = load_network(self._engine)
                has_streets = any(source.kind == "streets" for source in self._sources)
                # A real map and the sample timetable are of different cities, and so are the reverse.
                is_one_city = network.patterns and self._is_sample == all(f.is_sample for f in network.feeds.values())
                streets = load_streets(self._engine) if has_streets else None
                self._loaded = Atlas(streets, found, houses, network if is_one_city else None)
                self._feeds = set(network.feeds)
            return self._loaded
