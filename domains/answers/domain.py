"""The agency's own answers, its greeting and its hand-offs, as the engine finds them."""

import hashlib
from collections.abc import Collection, Sequence
from datetime import datetime
from pathlib import Path
from typing import Self, get_args

from sqlalchemy import Engine

from agent.dialogue.domain import Domain, Domains, Finding
from agent.dialogue.keypad import Keypad
from agent.dialogue.turn import Turn
from agent.discourse.acts import DICTATION, Act, Parse, of_type
from agent.discourse.state import Message, Topic
from agent.runtime.settings.desks import DeskSettings, Matter
from agent.speech.hypothesis import Priming
from agent.understanding.context import Context
from agent.understanding.grammar import Grammar
from agent.understanding.parser import Parser
from db.answers import Answer, load_announcements, load_answers
from db.imports import Imports, imports_in
from db.messages import load_messages
from db.zones import home_zone, in_zone
from domains.answers.policy import Agency, Exchange

NAME = "answers"


class AnswersDomain(Domain):
    name = NAME
    rank = 1000
    prompts = Path(__file__).parent / "prompts"
    is_in_menus = False
    outlives_imports = True
    Settings = DeskSettings
    matters: Collection[str] = get_args(Matter)

    def __init__(self, engine: Engine, settings: DeskSettings, stored: Sequence[Answer] | None = None) -> None:
        self._imports, self._zone = imports_in(engine), home_zone(engine)
        answers = {answer.question: answer for answer in (load_answers(engine) if stored is None else stored)}
        self._announcements = load_announcements(engine)
        self._agency = Agency(engine, settings, answers)
        self._parser = Parser(NAME, Grammar())
        self.taught = {question: answer.wordings for question, answer in answers.items()}
        said = [(each.wordings, each.texts, each.first_day, each.last_day, each.desk) for each in answers.values()]
        self.version = hashlib.sha256(repr((said, self._announcements)).encode()).hexdigest()[:12]

    @classmethod
    def open(cls, engine: Engine, settings: DeskSettings | None = None) -> Self:
        return cls(engine, settings or DeskSettings())

    def with_answers(self, answers: Sequence[Answer]) -> Self:
        return type(self)(self._agency.engine, self._agency.settings, answers)

    def beside(self, others: Domains) -> Self | None:
        return self if others or self.taught else None

    def is_current(self, imports: Imports) -> bool:
        return imports == self._imports

    def can_resume(self, topic: Topic) -> bool:
        return True

    def in_force(self, now: datetime) -> list[str]:
        today = in_zone(now, self._zone).date()
        return [question for question, answer in self._agency.answers.items() if answer.is_in_force(today)]

    def parse(self, text: str, context: Context) -> Parse:
        """Only yes, no and a choice. Its questions are found by meaning."""
        return self._parser.parse(text, context) if context.active == NAME else Parse(text, NAME, "none", 0.0, ())

    def prime(self, context: Context) -> Priming:
        return Priming()

    def take_turn(self, turn: Turn) -> None:
        Exchange(self._agency, turn, in_zone(turn.now, self._zone)).respond()

    def keypad(self, topic: Topic) -> Keypad:
        if DICTATION not in topic.asked:
            return Keypad()
        return Keypad(
            entry=lambda digits: (Act("inform", DICTATION.slot, digits),),
            asks_for_entry=not of_type(topic.asked, "offer"),
        )

    def is_staffed(self, now: datetime) -> bool:
        now = in_zone(now, self._zone)
        return self._agency.settings.next_open(now) == now

    def welcome(self) -> Message:
        if greeting := self._announcements.get("greeting"):
            return Message(f"{NAME}.text", {"texts": greeting.texts})
        if name := self._announcements.get("name"):
            return Message(f"{NAME}.welcome", {"names": name.texts})
        return Message("meta.welcome")

    def notices(self, now: datetime) -> list[Message]:
        bulletin = self._announcements.get("bulletin")
        if bulletin and bulletin.is_in_force(in_zone(now, self._zone)):
            return [Message(f"{NAME}.text", {"texts": bulletin.texts})]
        return []

    def findings(self, now: datetime) -> list[Finding]:
        agency, waiting = self._agency, len(load_messages(self._agency.engine))
        lost = sorted({each.desk for each in agency.answers.values() if each.desk} - agency.settings.desks.keys())
        remedy = f"Some name a desk that is not under domains.answers.desks: {', '.join(lost)}." if lost else ""
        return [
            Finding("Own answers", f"{len(self.in_force(now))} in force", remedy),
            Finding("Messages", f"{waiting} waiting" + ", in the console and in `wayline messages`" * bool(waiting)),
        ]
