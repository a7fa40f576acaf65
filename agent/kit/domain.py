"""A whole domain from a table, a grammar, rules and prompts."""

import functools
import inspect
import re
import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from types import MappingProxyType
from typing import Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel
from sqlalchemy import Engine

from agent.dialogue.domain import Domain, Finding
from agent.dialogue.heard import Heard
from agent.dialogue.keypad import Keypad
from agent.dialogue.turn import Turn
from agent.discourse.acts import Parse, of_type
from agent.discourse.state import Topic
from agent.errors import WaylineError
from agent.kit.examples import examples_of, sample_names
from agent.kit.files import read_grammar
from agent.kit.keypad import keypad
from agent.kit.lookup import Lookup
from agent.kit.names import Names
from agent.kit.policy import policy_of
from agent.kit.reading import parser_over
from agent.kit.rules import Rule, Step
from agent.kit.table import Table
from agent.kit.wording import Prompts
from agent.speech.corpus import Classes
from agent.speech.hypothesis import Priming
from agent.understanding.context import Context
from agent.understanding.wordings import Wordings
from agent.understanding.words import Words, words_of
from db.errors import DataError
from db.importers.records import Layout, ensure_sample
from db.imports import Imports
from db.records import kind_of, table_of
from db.transactions import reading

_MOST_PRIMED_LETTERS = 160


class TableDomain(Domain):
    """Subclass it, and set `name`, `keys`, `rules` and perhaps `kinds` and `rank`. Nothing else in it is public.

    Beside the subclass's file are table.csv, grammar/en.yaml, prompts/en.yaml, scenarios/ and perhaps questions/.
    """

    name = ""
    keys: Sequence[str] = ()
    """The columns that callers name, the main one first."""
    kinds: Mapping[str, str] = MappingProxyType({})
    """The columns that hold a "day" or a "time"."""
    rules: Sequence[Rule] = ()

    class Settings(BaseModel, extra="forbid", frozen=True):
        zone: ZoneInfo | None = None
        """That of "today". By default the timetable's, or else the server's."""

    def __init__(self, table: Table) -> None:
        self._table, self.version = table, table.source.digest[:12]
        labels = read_grammar(grammar := self.folder() / "grammar" / "en.yaml")
        self._questions = [label.removeprefix("query.") for label in labels if label.startswith("query.")]
        self._cues, self._names, self._stand_ins = labels["cue"], Names(table.names), sample_names(self.layout())
        self._parser = parser_over(self.name, grammar, table, self._names, self._questions)
        self._warming = threading.Thread(
            target=self.parse, args=("hello there", Context(datetime(2000, 1, 1), Topic()))
        )
        self._prompts = Prompts(self.folder() / "prompts", self.keys)
        self.prompts = self.folder() / "prompts"
        examples = {column: list(table.names.get(column, ()))[:3] for column in self.keys}
        self.prompt_values = {"domain": self.name, "is_sample": table.source.is_sample, "examples": examples}
        self._prompts.merged("en-keypad.yaml")
        if "subject" not in self._prompts.merged("en.yaml"):
            raise WaylineError(f"{self.folder() / 'prompts' / 'en.yaml'}: no prompt subject.")
        if lacking := [key for key in self.keys if key not in table.columns or not table.has_key(key)]:
            raise WaylineError(f"{lacking[0]} was not such a key when its table was imported. Import it again.")
        if odd := [name for step in self.steps() for name in step.questions if name not in self._questions]:
            raise WaylineError(f"a rule has asked({odd[0]!r}), but the grammar has no query.{odd[0]}.")

    @classmethod
    def folder(cls) -> Path:
        return Path(inspect.getfile(cls)).parent

    @classmethod
    def examples(cls) -> Wordings:
        return examples_of(cls.folder(), cls.layout())

    @classmethod
    def steps(cls) -> list[Step]:
        return [step for rule in cls.rules for step in (rule.when, rule.do) if isinstance(step, Step)]

    @classmethod
    def layout(cls) -> Layout:
        if isinstance(cls.keys, str) or not cls.keys:
            raise WaylineError('`keys` must be a list of columns, like ["branch", "day"].')
        if odd := [kind for kind in cls.kinds.values() if kind not in ("day", "time")]:
            raise WaylineError(f'{odd[0]!r} is no kind of column. Use "day" or "time".')
        kinds = [cls.kinds.get(key) for key in cls.keys]
        if "time" in kinds or kinds.count("day") > 1:
            raise WaylineError("`keys` may have one column of days, and none of times.")
        if not cls.rules or not all(isinstance(r, Rule) and callable(r.when) and callable(r.do) for r in cls.rules):
            raise WaylineError("`rules` must be a list of Rule(when=..., do=...).")
        if odd := [column for step in cls.steps() for column in step.columns if column not in cls.keys]:
            raise WaylineError(f"a rule names {odd[0]!r}, which is not among the keys: {', '.join(cls.keys)}.")
        return Layout(cls.name, tuple(cls.keys), dict(cls.kinds), cls.folder() / "table.csv")

    @classmethod
    def open(cls, engine: Engine, settings: Settings | None = None) -> Self | None:
        try:
            ensure_sample(engine, layout := cls.layout())
            with reading(engine) as connection:
                source = table_of(connection, cls.name)
            return cls(Table(engine, layout, source, settings.zone if settings else None)) if source else None
        except (WaylineError, DataError) as error:
            raise WaylineError(f"the {cls.name} domain cannot be used: {error}") from error

    def is_current(self, imports: Imports) -> bool:
        return (
            imports.source_ids(kind_of(self.name)) == {self._table.source.id} and imports.feeds == self._table.feed_ids
        )

    def can_resume(self, topic: Topic) -> bool:
        names = self._table.names
        return all(value in names[column] for column in names for value in topic.belief.slots.get(column, ()))

    def wordings(self, file_name: str) -> dict[str, list[str]]:
        return self._prompts.merged(file_name)

    def parse(self, text: str, context: Context) -> Parse:
        return self._parser.parse(text, replace(context, now=self._table.local(context.now)))

    def stand_in(self, words: Words) -> str | None:
        """A cue stands for itself, so that a sentence with one is always parsed here."""
        if column := self._names.column_of(words):
            return " ".join(words_of(self._stand_ins[column][0]))
        return " ".join(words) if words in self._cues else None

    def spoken_names(self) -> Classes:
        return {
            f"<{self.name}:{place}>": dict.fromkeys(self._stand_ins.get(column, ()), 0.0) | dict.fromkeys(names, 1.0)
            for place, (column, names) in enumerate(self._table.names.items())
        }

    def prime(self, context: Context) -> Priming:
        """Names are given only once the caller is in this domain: the candidates, or else those asked about."""
        question = context.topic.question
        names = [act.value for act in context.half_heard if act.slot != self._table.day]
        if question and not names and not of_type(question.acts, "confirm", "offer"):
            values = question.message.values
            column = values.get("column", self.keys[0])
            is_short = values.get("count", 1) <= len(values.get("options", ()))
            names = [act.value for act in of_type(question.acts, "choose") if act.slot != self._table.day]
            names = names or list(values["options"] if is_short else self._table.names.get(column, ()))[:40]
        listed = re.match(rf".{{1,{_MOST_PRIMED_LETTERS}}}(?=, |$)", ", ".join(names))
        return Priming(examples=(f"{listed[0]}.",) if listed else (), vocabulary=self._vocabulary)

    @functools.cached_property
    def _vocabulary(self) -> tuple[str, ...]:
        names = (" ".join(form) for forms in self._names.forms.values() for form in forms)
        return tuple(sorted({*self._parser.grammar.vocabulary, *names}))

    def take_turn(self, turn: Turn) -> None:
        lookup = Lookup(turn, self._table, self._prompts, self._questions)
        policy_of(self._questions, self.rules).run(lookup)
        turn.memory = lookup.memory.model_dump(mode="json")

    def keypad(self, topic: Topic) -> Keypad:
        return keypad(topic, self._names) if topic.question else Keypad()

    def cut_short(self, topic: Topic, before: Topic, heard: Heard) -> Topic:
        """ "Go on" starts from the first row that was not heard out."""
        memory = dict(topic.memory)
        unheard = [played.message for played in heard.played if not played.is_whole]
        if rows := [message.values["_row"] for message in unheard if "_row" in message.values]:
            memory["told"] = rows[0] - 1
        if any(message.key == f"{self.name}.sample" for message in unheard):
            memory["knows_of_sample"] = False
        return replace(topic, memory=memory)

    def keep_fresh(self) -> None:
        """A service loads the matchers before its first caller needs them."""
        if not self._warming.ident:
            self._warming.start()

    def findings(self, now: datetime) -> list[Finding]:
        counts = ", ".join(f"{len(names):,} under {column}" for column, names in self._table.names.items())
        origin = "its sample" if self._table.source.is_sample else "an imported table"
        found = [Finding(self.name.capitalize(), f"{origin}; names: {counts or 'none'}")]
        if self._table.day and not self._table.source.is_sample:
            zone = self._table.zone or f"{now.tzname() or 'local time'}, the server's zone"
            is_unset = not self._table.zone and now.tzname() == "UTC"
            remedy = f'Set your callers\' zone under [domains.{self.name}], as in zone = "America/New_York".'
            found.append(Finding(self.name.capitalize(), f"days are in {zone}", remedy if is_unset else ""))
        return found
