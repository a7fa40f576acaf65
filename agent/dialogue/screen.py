"""How a domain appears on a screen, and what pointing at it means. The defaults serve any domain."""

import functools
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from pathlib import Path
from types import MappingProxyType

import yaml
from babel.dates import format_skeleton, format_time

from agent.dialogue.display import Display, Table
from agent.dialogue.domain import Domain
from agent.dialogue.generation import Generator
from agent.dialogue.pointing import POINTED, Selection
from agent.dialogue.turn import Row
from agent.discourse.acts import Act, Parse, of_type
from agent.discourse.state import Message, OpenQuestion, Topic
from agent.speech.languages import ENGLISH
from agent.understanding.context import Context
from agent.understanding.languages.language import language as facts_of
from agent.understanding.pointers import with_place, with_pronoun

MOST_ROWS_SHOWN = 50
_MOST_COLUMNS = 8


@dataclass(frozen=True)
class Caption:
    """A slot's name and value, as they are shown."""

    name: str
    value: str
    lead_in: str = ""
    """Words that, put before a typed value, aim it at this slot."""


class Screen:
    """A domain that wants more than the defaults has a method `screen()`, which returns a subclass of this."""

    language = ENGLISH
    slots: Sequence[str] = ()
    """The names of all that the domain may believe. With none, a label may name any slot."""

    suggested: Mapping[str, tuple[Act, ...]] = MappingProxyType({})
    """What each of a selection's suggestions means. An `inform` with no value is of the selected place."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain

    def say(self, english: str, /, **values: object) -> str:
        """In the screen's language, if `screen.yaml` beside the domain's code has it. Values fill its `{names}`."""
        words = _words(self.domain.prompts.parent).get(english, {}).get(self.language, english)
        return words.format_map(values) if values else words

    def shown(self, value: object) -> str:
        return shown(value, self.language)

    def weekday(self, day: str) -> str:
        return format_skeleton("E", datetime.fromisoformat(day), locale=facts_of(self.language).locale)

    def offer(self, suggestions: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(self.say, suggestions))

    def example(self) -> str | None:
        """A question to offer someone who does not know what to ask."""
        return None

    def caption(self, slot: str, value: str, today: date, generator: Generator) -> Caption | None:
        """None keeps the slot off the screen."""
        return Caption(heading(slot), self.shown(value))

    def alternatives(self, slot: str) -> Mapping[str, Act]:
        """By label, what a slot may be changed to with a tap, whatever was heard."""
        return {}

    def corrected(self, slot: str, words: str, context: Context) -> tuple[Act, ...]:
        """What words typed over a slot's value say of that slot. They change no other."""
        return tuple(act for act in self.read_as(slot, words, context) if act.slot == slot)

    def read_as(self, slot: str, words: str, context: Context) -> tuple[Act, ...]:
        """As the answer to a question about that slot."""
        question = OpenQuestion(Message(f"{self.domain.name}.ask_{slot}"), (Act("request", slot),))
        return self.domain.parse(words, replace(context, topic=replace(context.topic, question=question))).acts

    def acts_of(self, suggestion: str, selection: Selection) -> tuple[Act, ...]:
        words = _words(self.domain.prompts.parent)
        english = (each for each in self.suggested if suggestion in (each, *words.get(each, {}).values()))
        acts = self.suggested.get(next(english, ""), ())
        if selection.place is None:
            return (*acts, POINTED) if acts else ()
        return tuple(replace(act, value=act.value or selection.place) for act in acts)

    def display(self, rows: Sequence[Row]) -> Display:
        """A table of the columns that say something."""
        some = rows[:MOST_ROWS_SHOWN]
        keys = [key for row in some for key, value in row.items() if value not in (None, "") and value is not False]
        keys = [key for key in dict.fromkeys(keys) if not key.endswith("_id")]
        # On a narrow screen, what tells the rows apart must come first.
        keys = sorted(keys, key=lambda key: all(row.get(key) == some[0].get(key) for row in some))
        keys = keys[:_MOST_COLUMNS] or list(some[0])
        table = Table(
            columns=[self.say(heading(key)) for key in keys],
            rows=[[self.shown(row.get(key)) for key in keys] for row in some],
        )
        return Display(title=self.say("Results"), total=len(rows), table=table)

    def nearest(self, lat: float, lon: float) -> Selection | None:
        """The place that someone there would start from, if any is near enough."""
        return None

    def focus(self, topic: Topic, row: Row) -> Topic:
        """The topic as if that row were the one last spoken of."""
        return topic

    def about_row(self, acts: tuple[Act, ...]) -> tuple[Act, ...] | None:
        """What words with an "it" mean for the row in focus. None if they are about something else."""
        return None

    def is_follow_up(self, acts: tuple[Act, ...]) -> bool:
        """Words with no "this" or "it" are about a selected row all the same."""
        return bool(of_type(acts, "query"))

    def parse(self, text: str, context: Context, selection: Selection) -> Parse | None:
        """None unless the words point at the selection."""
        if selection.place and (said := with_place(text, selection.label)):
            parse = self.domain.parse(said, context)
            return replace(parse, text=text, acts=_sure_of(selection.place, parse.acts))
        if not selection.row:
            return None
        said = with_pronoun(text)
        parse = self.domain.parse(said or text, replace(context, topic=self.focus(context.topic, selection.row)))
        if of_type(parse.acts, "command") or not (acts := self.about_row(parse.acts)):
            return None
        if said:
            return Parse(text, parse.domain, "full", 1.0, (*acts, POINTED))
        return replace(parse, acts=(*acts, POINTED)) if self.is_follow_up(parse.acts) else None


def screen_of(domain: Domain, language: str = ENGLISH) -> Screen:
    screen: Screen = domain.screen() if hasattr(domain, "screen") else Screen(domain)
    screen.language = language
    return screen


@functools.cache
def _words(folder: Path) -> Mapping[str, Mapping[str, str]]:
    path = folder / "screen.yaml"
    return dict(yaml.load(path.read_bytes(), yaml.CBaseLoader)) if path.is_file() else {}


def heading(key: str) -> str:
    return key.replace("_", " ").capitalize()


def shown(value: object, language: str = ENGLISH) -> str:
    """A row's or a slot's value, with ISO dates and times as people write them."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = "" if value is None else f"{value:,.2f}".removesuffix(".00") if isinstance(value, float) else str(value)
    locale = facts_of(language).locale
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return format_skeleton("MMMEd", datetime.fromisoformat(text), locale=locale)
        if clock := re.fullmatch(r"(?:\d{4}-\d\d-\d\dT)?(\d\d:\d\d)(:\d\d)?", text):
            words = format_time(time.fromisoformat(clock[1]), "short", locale=locale)
            return re.sub(r"\s", "\N{NO-BREAK SPACE}", words)
    except ValueError:
        pass
    return text


def length(minutes: int) -> str:
    return f"{minutes // 60} h {minutes % 60} min".removeprefix("0 h ").removesuffix(" 0 min")


def _sure_of(place: str, acts: tuple[Act, ...]) -> tuple[Act, ...]:
    """A name may sound like others, but a place that was pointed at has no rivals."""
    named = [act for act in of_type(acts, "inform") if act.value == place]
    if not named:
        return acts
    slot = max(named, key=lambda act: act.p).slot
    others = (act for act in acts if act.slot != slot or act.type not in ("inform", "unknown"))
    return (Act("inform", slot, place), *others)
