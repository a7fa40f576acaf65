"""How a domain appears on a screen, and what pointing at it means. The defaults serve any domain."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, time

from babel.dates import format_date, format_time

from agent.dialogue.display import Display, Table
from agent.dialogue.domain import Domain
from agent.dialogue.generation import Generator
from agent.dialogue.pointing import POINTED, Selection
from agent.dialogue.turn import Row
from agent.discourse.acts import Act, Parse, of_type
from agent.discourse.state import Topic
from agent.understanding.context import Context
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

    slots: Sequence[str] = ()
    """The names of all that the domain may believe. With none, a label may name any slot."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain

    def example(self) -> str | None:
        """A question to offer someone who does not know what to ask."""
        return None

    def caption(self, slot: str, value: str, today: date, generator: Generator) -> Caption | None:
        """None keeps the slot off the screen."""
        return Caption(heading(slot), shown(value))

    def display(self, rows: Sequence[Row]) -> Display:
        """A table of the columns that say something."""
        some = rows[:MOST_ROWS_SHOWN]
        keys = [key for row in some for key, value in row.items() if value not in (None, "") and value is not False]
        keys = [key for key in dict.fromkeys(keys) if not key.endswith("_id")]
        # On a narrow screen, what tells the rows apart must come first.
        keys = sorted(keys, key=lambda key: all(row.get(key) == some[0].get(key) for row in some))
        keys = keys[:_MOST_COLUMNS] or list(some[0])
        table = Table(columns=list(map(heading, keys)), rows=[[shown(row.get(key)) for key in keys] for row in some])
        return Display(title="Results", total=len(rows), table=table)

    def nearest(self, lat: float, lon: float) -> Selection | None:
        """The place that someone there would start from, if any is near enough."""
        return None

    def focus(self, topic: Topic, row: Row) -> Topic:
        """The topic as if that row were the one last spoken of."""
        return topic

    def about_row(self, acts: tuple[Act, ...]) -> tuple[Act, ...] | None:
        """What words with an "it" mean for the row in focus. None if they are about something else."""
        return None

    def parse(self, text: str, context: Context, selection: Selection) -> Parse | None:
        """None unless the words point at the selection."""
        if selection.place and (said := with_place(text, selection.label)):
            parse = self.domain.parse(said, context)
            return replace(parse, text=text, acts=_sure_of(selection.place, parse.acts))
        if selection.row and (said := with_pronoun(text)):
            parse = self.domain.parse(said, replace(context, topic=self.focus(context.topic, selection.row)))
            if not of_type(parse.acts, "command") and (acts := self.about_row(parse.acts)):
                return Parse(text, parse.domain, "full", 1.0, (*acts, POINTED))
        return None


def screen_of(domain: Domain) -> Screen:
    screen: Screen = domain.screen() if hasattr(domain, "screen") else Screen(domain)
    return screen


def heading(key: str) -> str:
    return key.replace("_", " ").capitalize()


def shown(value: object) -> str:
    """A row's or a slot's value, with ISO dates and times as people write them."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = "" if value is None else f"{value:,.2f}".removesuffix(".00") if isinstance(value, float) else str(value)
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return format_date(date.fromisoformat(text), "EEE, MMM d", "en")
        if clock := re.fullmatch(r"(?:\d{4}-\d\d-\d\dT)?(\d\d:\d\d)(:\d\d)?", text):
            return format_time(time.fromisoformat(clock[1]), "h:mm\N{NO-BREAK SPACE}a", locale="en")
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
