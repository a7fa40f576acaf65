"""The bus domain, as the engine finds it."""

import hashlib
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import Any, Self

from sqlalchemy import Engine

from agent.dialogue.domain import Domain, Finding, PlaceName
from agent.dialogue.heard import Heard
from agent.dialogue.keypad import Keypad
from agent.dialogue.turn import Turn
from agent.discourse.acts import Act, Parse
from agent.discourse.state import Message, Topic
from agent.speech.corpus import Classes
from agent.speech.hypothesis import Priming
from agent.understanding.context import Context
from agent.understanding.languages.names import Names
from agent.understanding.masking import PLACE, STREET
from agent.understanding.words import Words
from db.feeds import by_series, periods, shortfall
from db.flex import has_flex
from db.imports import Imports
from db.sources import Source, sources_of
from db.transactions import reading
from db.transit import Translation, load_network, load_translations
from domains.bus import live_questions, watching
from domains.bus.barge_in import cut_short
from domains.bus.errands import BusErrands
from domains.bus.frame import BusFrame, Memory
from domains.bus.keypad import BusKeys
from domains.bus.live.findings import live_findings
from domains.bus.live.settings import BusSettings
from domains.bus.live.sources import Source as LiveSource
from domains.bus.live.sources import sources_for
from domains.bus.live.view import LiveView
from domains.bus.paraphrase import paraphrase
from domains.bus.policy import POLICY
from domains.bus.priming import Primer
from domains.bus.reading import parser_over
from domains.bus.route_names import vehicle
from domains.bus.screen import BusScreen
from domains.bus.timetable import Timetable
from domains.bus.translated_names import names_in
from domains.shared.places.channel import TYPED
from domains.shared.places.review import explain, review

_LANDMARK_KINDS = ("places", "streets", "addresses")


class BusDomain(Domain):
    name = "bus"
    rank = 1
    prompts = Path(__file__).parent / "prompts"
    Settings = BusSettings
    outlives_imports = True

    def __init__(
        self,
        timetable: Timetable,
        landmarks: Sequence[Source] = (),
        settings: BusSettings | None = None,
        translations: Callable[[], Sequence[Translation]] = tuple,
    ) -> None:
        self._translations = translations
        self._names: dict[str, Names] = {}
        self._timetable, self._landmarks = timetable, {source.id for source in landmarks}
        self._feeds = list(timetable.network.feeds.values())
        self._settings = settings or BusSettings()
        self._sources = sources_for(self._feeds, self._settings)
        self._parser = parser_over(timetable)
        self._primer = Primer(timetable, self._parser.grammar)
        digests = sorted(feed.digest for feed in self._feeds)
        digests += sorted(source.digest for source in landmarks if not source.is_sample)
        self.version = hashlib.sha256("".join(digests).encode()).hexdigest()[:12]
        agencies = {(route.agency, route.phone) for route in timetable.network.routes.values() if route.agency}
        agencies |= {(feed.agency, feed.phone) for feed in self._feeds}
        self._has_several_agencies = len(agencies) > 1
        self._usual_contact = timetable.contact(None, ())
        self.prompt_values: dict[str, Any] = {**self._usual_contact, **self._primer.examples}
        vehicles = {vehicle(route) for route in timetable.network.routes.values()}
        self.prompt_values["usual_vehicle"] = vehicles.pop() if len(vehicles) == 1 else "bus"
        self.values_by_phone = {} if self._settings.phone_is_elsewhere else {"phone": ""}
        self.prompt_values["has_codes"] = bool(timetable.places.by_code)
        self.prompt_values["has_live"] = bool(self._sources_in_use(with_sample=False))

    @classmethod
    def open(cls, engine: Engine, settings: BusSettings | None = None) -> Self | None:
        with reading(engine) as connection:
            landmarks, is_on_demand = sources_of(connection, *_LANDMARK_KINDS), has_flex(connection)
        network = load_network(engine)
        translations = partial(load_translations, engine)
        has_service = network.patterns or (is_on_demand and network.stops)
        return cls(Timetable(engine, network), landmarks, settings, translations) if has_service else None

    def is_current(self, imports: Imports) -> bool:
        has_same_feeds = imports.feeds == self._timetable.network.feeds.keys()
        return has_same_feeds and imports.source_ids(*_LANDMARK_KINDS) == self._landmarks

    def can_resume(self, topic: Topic) -> bool:
        places, belief = self._timetable.places, topic.belief
        routes = self._timetable.routes.ids.keys()
        known: dict[str, Container[str]] = {"route": routes, "origin": places, "destination": places, "via": places}
        return routes >= set(topic.memory.get("wishes", {}).get("avoided", ())) and all(
            value in names
            for slot, names in known.items()
            for values in (*belief.slots.get(slot, ()), *belief.traces.get(slot, ()))
            for value in (values.split("|") if slot == "route" else [values])
        )

    def parse(self, text: str, context: Context) -> Parse:
        now = self._timetable.local(context.now, context.topic.belief.top("origin")[0])
        return self._parser.parse(text, replace(context, now=now))

    def place_names(self) -> Iterable[PlaceName]:
        return review(self._timetable.places)

    def explain_place(self, phrase: str, is_spoken: bool) -> list[str]:
        return explain(self._timetable.places, phrase, is_spoken)

    def stand_in(self, words: Words) -> str | None:
        places = self._timetable.places
        kinds = {places.all[number].kind for number in places.index.exactly(words)}
        kinds |= {"corner"} if "and" in words[1:-1] and places.look_up(words, TYPED, exactly=True) else set()
        return (STREET if kinds == {"street"} else PLACE) if kinds else None

    def names_in(self, language: str) -> Names:
        if language not in self._names:
            timetable = self._timetable
            self._names[language] = names_in(language, timetable.network, timetable.places, self._translations())
        return self._names[language]

    def paraphrase(self, acts: Sequence[Act], now: datetime) -> list[Message]:
        return paraphrase(acts, self._timetable.local(now).date())

    def spoken_names(self) -> Classes:
        return self._primer.spoken_names()

    def prime(self, context: Context) -> Priming:
        return self._primer.prime(context.topic, context.half_heard)

    def take_turn(self, turn: Turn) -> None:
        memory = Memory.model_validate(turn.memory)
        live = self._live(turn.now, with_sample=memory.uses_sample_live or live_questions.is_asked(turn))
        if live and live.is_invented and not memory.uses_sample_live:
            turn.say("sample_live")
            memory.uses_sample_live = True
        said_day = turn.value("date")
        day = date.fromisoformat(said_day) if said_day else self._timetable.local(turn.now).date()
        POLICY.run(BusFrame(turn, self._timetable.on(day), memory, live))
        turn.memory = memory.model_dump(mode="json")
        if contact := self.contact(turn.topic()):
            turn.messages = [replace(message, values={**message.values, **contact}) for message in turn.messages]

    def contact(self, topic: Topic) -> dict[str, Any]:
        """Nothing if it is the agency that the prompts name anyway."""
        if not self._has_several_agencies:
            return {}
        route, *ends = (topic.belief.top(slot)[0] for slot in ("route", "origin", "destination"))
        route = route or (topic.memory.get("offered") or {}).get("route")
        places = [place for place in ends if place in self._timetable.places]
        found = self._timetable.contact(route if route in self._timetable.routes.ids else None, filter(None, places))
        return {} if found == self._usual_contact else found

    def _sources_in_use(self, *, with_sample: bool) -> dict[int, LiveSource]:
        with_sample |= self._settings.sample_live
        return {feed: source for feed, source in self._sources.items() if with_sample or not source.is_invented}

    def _live(self, now: datetime, *, with_sample: bool) -> LiveView | None:
        sources = self._sources_in_use(with_sample=with_sample)
        return LiveView(self._timetable.planner, sources, self._timetable.local(now).timestamp()) if sources else None

    def warm_up(self, now: datetime) -> None:
        local = self._timetable.local(now)
        self._timetable.on(local.date()).planner.warm_up(int(local.timestamp()))

    def keep_fresh(self) -> None:
        for source in self._sources.values():
            source.start()

    def keypad(self, topic: Topic) -> Keypad:
        return BusKeys(self._timetable, self.prompt_values["has_live"]).keypad(topic)

    def cut_short(self, topic: Topic, before: Topic, heard: Heard) -> Topic:
        return cut_short(topic, before, heard, self._timetable)

    def ride_offered(self, topic: Topic, now: datetime) -> dict[str, Any] | None:
        return watching.ride_offered(self._timetable, topic, self._live(now, with_sample=False))

    def departure_of(self, ride: dict[str, Any], now: datetime) -> watching.Departure:
        live = self._live(now, with_sample=bool(ride.get("uses_sample_live")))
        return watching.departure_of(self._timetable, ride, live)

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
        for versions in by_series(self._feeds):
            subject, remedy = (
                f"Bus feed {versions[-1].name}",
                "Import a current one with `wayline import gtfs FEED.zip`.",
            )
            if versions[-1].is_sample:
                findings.append(Finding("Bus data", "the sample, with invented times"))
            elif trouble := shortfall(versions, today):
                findings.append(Finding(subject, trouble, remedy))
            else:
                spans = (f"{first} to {last}" for first, last, _ in periods(versions))
                findings.append(Finding(subject, f"covers {', then '.join(spans)}"))
            if self._timetable.facts.fares(versions[-1].id) is None:
                findings.append(Finding(subject, "has no fares, access or shapes yet: a new import adds them"))
        return [*findings, *live_findings(self._timetable, self._sources, self._settings, self._timetable.local(now))]
