"""The call-back domain, as the engine finds it."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from sqlalchemy import Engine, select

from agent.dialogue.domain import Domain, Domains, Finding
from agent.dialogue.keypad import Keypad
from agent.dialogue.outgoing import DueCall, Outcome
from agent.dialogue.turn import Turn
from agent.discourse.acts import Act, Parse, of_type
from agent.discourse.state import Topic
from agent.speech.hypothesis import Priming
from agent.understanding.context import Context
from db.imports import Imports
from db.schema import bus, flights
from db.transactions import reading
from db.watches import Watch, Watches
from domains.callback.desk import Desk
from domains.callback.finding import inner_context
from domains.callback.frame import CallbackFrame, Memory
from domains.callback.keypad import keypad
from domains.callback.policy import POLICY
from domains.callback.reading import NAME, grammar, parser_over
from domains.callback.ringing import Ringer
from domains.callback.settings import CallbackSettings
from domains.callback.sources import Source, sources_among
from domains.callback.terms import REMINDERS

_MOST_SHOWN = 20
_SAMPLES = select(bus.feeds.c.is_sample).union(select(flights.datasets.c.is_sample))


class CallbackDomain(Domain):
    name = NAME
    rank = 7
    prompts = Path(__file__).parent / "prompts"
    version = "1"
    Settings = CallbackSettings

    def __init__(self, engine: Engine, settings: CallbackSettings, is_sample: bool, sources: dict[str, Source]) -> None:
        self._engine, self._settings, self._is_sample, self._sources = engine, settings, is_sample, sources
        self._store = Watches(engine, settings.limits)
        self._parser, self._ringer = parser_over(sources), Ringer(self._store, settings, sources)
        self.prompt_values: dict[str, Any] = {"kinds": list(sources), "is_sample": is_sample}

    @classmethod
    def open(cls, engine: Engine, settings: CallbackSettings | None = None) -> Self | None:
        """On real data it is off until some number is allowed, so that the menus offer nothing that cannot be done."""
        settings = settings or CallbackSettings()
        with reading(engine) as connection:
            is_sample = any(connection.scalars(_SAMPLES))
        return cls(engine, settings, is_sample, {}) if is_sample or settings.allow else None

    def beside(self, others: Domains) -> Self | None:
        with reading(self._engine) as connection:
            sources = sources_among(
                others, connection.scalar(select(bus.feeds.c.zone).where(bus.NOT_RETIRED).order_by(bus.feeds.c.id))
            )
        return type(self)(self._engine, self._settings, self._is_sample, sources) if sources else None

    def is_current(self, imports: Imports) -> bool:
        return False

    def can_resume(self, topic: Topic) -> bool:
        """What has been found is named without database keys. The search for it is its own domain's."""
        memory = Memory.model_validate(topic.memory)
        if memory.kind is None:
            return True
        inner = memory.context if memory.finding is None else replace(topic, memory=memory.finding)
        return memory.kind in self._sources and self._sources[memory.kind].domain.can_resume(inner)

    def parse(self, text: str, context: Context) -> Parse:
        parse = self._parser.parse(text, context)
        inner = inner_context(context, self._sources) if context.active == NAME else None
        if not inner:
            return parse
        # The other domain has a question open, so the words are its own unless they fit a question of ours better.
        answer = replace(inner[0].domain.parse(text, inner[1]), domain=NAME)
        return parse if of_type(parse.acts, "query") and (parse.fit > answer.fit or not answer.acts) else answer

    def prime(self, context: Context) -> Priming:
        if inner := inner_context(context, self._sources):
            return inner[0].domain.prime(inner[1])
        if Act("request", "phone") in context.topic.asked:
            return Priming(expect="digits", vocabulary=grammar().vocabulary)
        return Priming(vocabulary=grammar().vocabulary)

    def take_turn(self, turn: Turn) -> None:
        desk = Desk(self._store, self._settings, turn, self._aware(turn.now), self._is_sample)
        frame = CallbackFrame(turn, Memory.model_validate(turn.memory), self._sources, self._settings, desk)
        POLICY.run(frame)
        turn.memory = frame.memory.model_dump(mode="json")

    def keypad(self, topic: Topic) -> Keypad:
        if inner := inner_context(Context(datetime.min, topic), self._sources):
            return inner[0].domain.keypad(inner[1].topic)
        return keypad(topic)

    def may_call(self) -> bool:
        return bool(self._settings.allow)

    def claim_calls(self, now: datetime, most: int) -> list[DueCall]:
        return self._ringer.claim(self._aware(now), most)

    def note_outcome(self, call: DueCall, outcome: Outcome, now: datetime) -> None:
        self._ringer.note(call, outcome, self._aware(now))

    def findings(self, now: datetime) -> list[Finding]:
        settings, now = self._settings, self._aware(now)
        if not settings.allow:
            return [Finding("Call backs", "can be tried on the sample; no number is allowed, so none is placed")]
        pending, placed = self._store.pending(now), self._store.calls_in_the_last_hour(now)
        limits = {
            "most_pending": len(pending) >= settings.most_pending,
            "calls_per_hour": placed >= settings.calls_per_hour,
        }
        remedy = " ".join(f"domains.callback.{name} has been reached." for name, is_hit in limits.items() if is_hit)
        detail = f"to {', '.join(settings.allow)}; {len(pending)} pending; {placed} placed in the last hour"
        soonest = sorted(pending, key=lambda watch: (watch.terms["name"]["date"], watch.terms["name"]["clock"]))
        return [Finding("Call backs", detail, remedy), *map(_finding, soonest[:_MOST_SHOWN])]

    def _aware(self, now: datetime) -> datetime:
        return next(iter(self._sources.values())).local(now)


def _finding(watch: Watch) -> Finding:
    terms, name = watch.terms, watch.terms["name"]
    events = ", ".join(
        f"{terms['lead_min']} min {each.replace('_', ' ')}" if each in REMINDERS else each for each in terms["events"]
    )
    subject = f"{terms['kind']} {name.get('name') or name['route']} at {name['date']} {name['clock']}"
    tried = f"; tries so far: {watch.tries}" if watch.tries else ""
    return Finding(
        f"Call back {watch.id}", f"{subject} ({events}), to a number ending {(watch.number or '')[-4:]}{tried}"
    )
