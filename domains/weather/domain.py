"""The weather domain, as the engine finds it."""

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Self

from sqlalchemy import Engine, select

from agent.dialogue.domain import Domain, Finding
from agent.dialogue.heard import Heard
from agent.dialogue.keypad import Keypad
from agent.dialogue.turn import Turn
from agent.discourse.acts import Act, Parse, of_type
from agent.discourse.state import Message, Topic
from agent.speech.hypothesis import Priming
from agent.understanding.context import Context
from agent.understanding.languages.names import Names
from db.imports import Imports, imports_in
from db.schema import bus, flights
from db.transactions import reading
from domains.weather.forecaster import Forecaster
from domains.weather.invented import Invented
from domains.weather.keypad import keypad
from domains.weather.reading import parser_over
from domains.weather.screen import WeatherScreen
from domains.weather.settings import WeatherSettings
from domains.weather.surroundings import Surroundings

_MOST_NAMES = 5


class WeatherDomain(Domain):
    name = "weather"
    rank = 4
    prompts = Path(__file__).parent / "prompts"
    Settings = WeatherSettings

    def __init__(self, engine: Engine, settings: WeatherSettings, forecaster: Forecaster) -> None:
        self._settings, self._imports = settings, imports_in(engine)
        self._is_sample = not forecaster.providers
        self.forecaster = Forecaster([Invented()]) if self._is_sample else forecaster
        self._surroundings = Surroundings(engine, settings.home)
        self._parser = parser_over(self._surroundings)
        self.version = "sample" if self._is_sample else "live"
        self.prompt_values = {"is_sample": self._is_sample, "has_home": bool(settings.home or self._imports.feeds)}

    @classmethod
    def open(cls, engine: Engine, settings: WeatherSettings | None = None) -> Self | None:
        settings = settings or WeatherSettings()
        forecaster = Forecaster.of(settings)
        return cls(engine, settings, forecaster) if forecaster.providers or _holds_only_samples(engine) else None

    def is_current(self, imports: Imports) -> bool:
        return imports._replace(names=()) == self._imports._replace(names=())

    def can_resume(self, topic: Topic) -> bool:
        return True

    def parse(self, text: str, context: Context) -> Parse:
        return self._parser.parse(text, context)

    def prime(self, context: Context) -> Priming:
        """The table of cities stays unread until some caller has brought up the weather."""
        if context.topic.question is None:
            return Priming(vocabulary=self._parser.grammar.vocabulary)
        if of_type(context.topic.asked, "confirm", "offer"):
            return Priming(vocabulary=self._phrases_and_cities)
        offered = [*of_type(context.topic.asked, "choose"), *context.half_heard]
        names = [act.value for act in offered if act.slot in ("place", "region")][:_MOST_NAMES]
        examples = (f"{', '.join(names)}.",) if names else ()
        return Priming(examples=examples, vocabulary=self._phrases_and_cities)

    def take_turn(self, turn: Turn) -> None:
        # Imported late: most calls never ask about the weather.
        from domains.weather.frame import Memory, WeatherFrame
        from domains.weather.policy import POLICY

        memory = Memory.model_validate(turn.memory)
        frame = WeatherFrame(turn, memory, self._surroundings, self.forecaster, self._settings.units, time.monotonic())
        POLICY.run(frame)
        turn.memory = frame.memory.model_dump(mode="json")

    def keypad(self, topic: Topic) -> Keypad:
        return keypad(topic, self._surroundings)

    def cut_short(self, topic: Topic, before: Topic, heard: Heard) -> Topic:
        """A warning, or word of where the weather comes from, is given again if it was not heard out."""
        notes = {"weather.credit": "credited", "weather.warnings": "warned"}
        missed = [notes[each.message.key] for each in heard.of(*notes) if not each.is_whole]
        return replace(topic, memory={**topic.memory, **{note: before.memory.get(note, []) for note in missed}})

    def names_in(self, language: str) -> Names:
        from domains.weather.foreign_names import names_in

        return names_in(self._surroundings.air, language)

    def paraphrase(self, acts: Sequence[Act], now: datetime) -> list[Message]:
        from domains.weather.paraphrase import paraphrase

        return paraphrase(acts, now.date(), self._surroundings)

    def screen(self) -> WeatherScreen:
        return WeatherScreen(self)

    def findings(self, now: datetime) -> list[Finding]:
        settings, home = self._settings, self._surroundings.home
        used = {"the US National Weather Service": settings.nws, "MET Norway": settings.met}
        source = " and ".join(name for name, is_on in used.items() if is_on) or "the sample, invented"
        if home is None:
            return [Finding("Weather", f"{source}; no home is set, so callers are asked for a city")]
        is_covered = any(provider.covers(home) for provider in self.forecaster.providers)
        remedy = "" if is_covered else "The NWS covers only the US. Set `met = true` in [domains.weather]."
        return [Finding("Weather", f"{source}; home is {home.name}, {home.region}", remedy)]

    def keep_fresh(self) -> None:
        if not self._is_sample and (home := self._surroundings.home):
            self.forecaster.prepare(home)

    @cached_property
    def _phrases_and_cities(self) -> tuple[str, ...]:
        cities = self._surroundings.well_known.values()
        names = {name.lower() for city in cities for name in (city.name, city.region)}
        return (*self._parser.grammar.vocabulary, *sorted(names))


def _holds_only_samples(engine: Engine) -> bool:
    """Invented weather has no place beside a real timetable."""
    schedules = select(flights.datasets.c.is_sample).where(flights.datasets.c.format.in_(flights.SCHEDULE_FORMATS))
    with reading(engine) as connection:
        return {*connection.scalars(select(bus.feeds.c.is_sample)), *connection.scalars(schedules)} == {True}
