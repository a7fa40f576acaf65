"""A simulated caller's sentences, from templates in the grammar's notation."""

import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from random import Random

import yaml
from num2words import num2words

from agent.evaluation.simulation.errands import Errand, Errands
from agent.understanding.grammar import expand

_COMMON = Path(__file__).with_name("wordings.yaml")


@functools.cache
def _read(file: Path) -> Mapping[str, list[list[str]]]:
    kinds = yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)
    return {kind: [expand(template) for template in templates] for kind, templates in kinds.items()}


@dataclass(frozen=True)
class Wordings:
    """A domain's file has `opening`, and for each slot `slot.NAME`, `alone.NAME` and `any.NAME`. `_` is the value."""

    errands: Errands
    chance: Random

    @functools.cached_property
    def _kinds(self) -> Mapping[str, list[list[str]]]:
        return {**_read(_COMMON), **_read(self.errands.wordings)}

    def say(self, *kinds: str) -> str:
        """One of the sentences of the first of these kinds that has any."""
        return self.chance.choice(self.chance.choice(next(self._kinds[kind] for kind in kinds if kind in self._kinds)))

    def name(self, errand: Errand, slot: str) -> str:
        names = self.errands.names(errand, slot)
        return self.chance.choices(names, [1 / rank for rank in range(1, len(names) + 1)])[0]

    def phrases(self, errand: Errand, slots: Iterable[str]) -> str:
        """In the goal's order, as parts of a sentence: "from Boston to Denver"."""
        said = [slot for slot in errand.goal if slot in set(slots) and self.can_say(slot)]
        return " ".join(self.say(f"slot.{slot}").replace("_", self.name(errand, slot)) for slot in said)

    def alone(self, errand: Errand, slot: str) -> str:
        return self.say(f"alone.{slot}", f"slot.{slot}").replace("_", self.name(errand, slot))

    def can_say(self, slot: str) -> bool:
        """A slot with no wording of its own is implied by another's."""
        return f"slot.{slot}" in self._kinds


def names_of_day(iso: str, now: datetime) -> list[str]:
    """For a day in the coming week."""
    day = date.fromisoformat(iso)
    near = {0: ["today"], 1: ["tomorrow"]}.get((day - now.date()).days, [])
    return [*near, f"on {day:%A}", f"on {day:%B} {num2words(day.day, to='ordinal_num')}"]
