"""The directory domain, as the engine finds it."""

import hashlib
import threading
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from sqlalchemy import Engine, select

from agent.dialogue.domain import Domain, Finding
from agent.dialogue.heard import Heard
from agent.dialogue.keypad import Keypad
from agent.dialogue.turn import Turn
from agent.discourse.acts import Parse
from agent.discourse.state import Topic
from agent.speech.corpus import Classes
from agent.speech.hypothesis import Priming
from agent.understanding.context import Context
from agent.understanding.grammar import Grammar
from agent.understanding.masking import PERSON
from agent.understanding.parser import Parser
from agent.understanding.words import Words
from db.directory import KIND, load_entries
from db.imports import Imports
from db.schema.directory import entries
from db.sources import Source, sources_of
from db.transactions import reading
from domains.directory import priming
from domains.directory.frame import DirectoryFrame, Memory
from domains.directory.keypad import keypad
from domains.directory.mentions import Mentions
from domains.directory.phones import dialling
from domains.directory.policy import POLICY
from domains.directory.reading import parser_over
from domains.directory.roster import Roster
from domains.directory.screen import DirectoryScreen
from domains.directory.settings import DirectorySettings


class DirectoryDomain(Domain):
    name = "directory"
    rank = 6
    prompts = Path(__file__).parent / "prompts"
    Settings = DirectorySettings

    def __init__(self, engine: Engine, settings: DirectorySettings, sources: list[Source], example: str) -> None:
        self._engine, self._settings, self._sources = engine, settings, sources
        self._is_sample = all(source.is_sample for source in sources)
        self._is_warming = False
        self.version = hashlib.sha256("".join(source.digest for source in sources).encode()).hexdigest()[:12]
        self.prompt_values: dict[str, Any] = {"example": example, "is_sample": self._is_sample}

    @classmethod
    def open(cls, engine: Engine, settings: DirectorySettings | None = None) -> Self | None:
        columns = entries.c
        first = select(columns.given, columns.family, columns.department).order_by(columns.family == "", columns.id)
        with reading(engine) as connection:
            if not (sources := sources_of(connection, KIND)):
                return None
            given, family, department = connection.execute(first.limit(1)).one()
        # Every caller hears the example, so a real person is named only if there is no department to name.
        name = f"{given} {family}".strip()
        example = name if sources[0].is_sample else department or name
        return cls(engine, settings or DirectorySettings(), sources, example)

    @cached_property
    def roster(self) -> Roster:
        with reading(self._engine) as connection:
            found = load_entries(connection, [source.id for source in self._sources])
        found = [entry.with_mobile_apart(self._settings.region) for entry in found]
        return Roster(found if self._settings.mobiles else [entry._replace(mobile="") for entry in found])

    def is_current(self, imports: Imports) -> bool:
        return imports.source_ids(KIND) == {source.id for source in self._sources}

    def can_resume(self, topic: Topic) -> bool:
        """After an import, "John Smith #2" may be another man."""
        return not (topic.belief.slots or topic.memory.get("clues") or topic.memory.get("told"))

    def parse(self, text: str, context: Context) -> Parse:
        return self._parser.parse(text, context)

    def stand_in(self, words: Words) -> str | None:
        """A department or a title stands for itself."""
        roster = self.roster
        for said in (words, (*words[:-1], words[-1].removesuffix("s"))):
            if roster.name_words.issuperset(said) and (len(said) == 1 or said in roster.phrases):
                return PERSON
        return " ".join(words) if words in roster.phrases else None

    def spoken_names(self) -> Classes:
        return priming.spoken_names(self.roster)

    def prime(self, context: Context) -> Priming:
        return Priming(examples=priming.examples(self.roster, context), vocabulary=self._vocabulary)

    def take_turn(self, turn: Turn) -> None:
        frame = DirectoryFrame(turn, Memory.model_validate(turn.memory), self.roster, self._settings, self._is_sample)
        turn.belief = turn.before.belief
        POLICY.run(frame)
        turn.memory = frame.memory.model_dump(mode="json")

    def keypad(self, topic: Topic) -> Keypad:
        return keypad(topic)

    def cut_short(self, topic: Topic, before: Topic, heard: Heard) -> Topic:
        """What was not heard is said again."""
        memory = dict(topic.memory)
        if any(not each.is_whole for each in heard.of("directory.sample")):
            memory["has_said_sample"] = False
        for each in heard.of("directory.people", "directory.more_people"):
            memory["listed"] -= len(each.message.values["people"]) - each.items
        if not heard.played[-1].count:
            memory["spent"] = before.memory.get("spent", [])
        return replace(topic, memory=memory)

    def screen(self) -> DirectoryScreen:
        return DirectoryScreen(self, self.roster.entries)

    def keep_fresh(self) -> None:
        """A large directory takes a second or two to index, which no caller should wait for."""
        if not (self._is_warming or self._is_sample):
            self._is_warming = True
            threading.Thread(target=lambda: self._mentions.matcher("name"), name="directory").start()

    def findings(self, now: datetime) -> list[Finding]:
        if self._is_sample:
            return [Finding("Directory", "the sample, with made-up people")]
        listed = self.roster.entries.values()
        findings = [Finding("Directory", f"{len(listed):,} entries from {', '.join(s.name for s in self._sources)}")]
        numbered = [entry for entry in listed if entry.phone or entry.extension]
        if self._settings.put_through and numbered and not any(dialling(entry, self._settings) for entry in numbered):
            remedy = "Under [domains.directory], set `region`, `dial_extensions = true` or `put_through = false`."
            findings.append(Finding("Directory", "none of its numbers can be dialled", remedy))
        return findings

    @cached_property
    def _mentions(self) -> Mentions:
        return Mentions(self.roster)

    @cached_property
    def _parser(self) -> Parser:
        return parser_over(self._mentions, self._grammar)

    @cached_property
    def _grammar(self) -> Grammar:
        return Grammar(Path(__file__).parent / "grammar/en.yaml")

    @cached_property
    def _vocabulary(self) -> tuple[str, ...]:
        return tuple(sorted({*self._grammar.vocabulary, *priming.vocabulary(self.roster)}))
