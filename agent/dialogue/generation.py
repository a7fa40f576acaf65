"""From a reply frame to words: Jinja templates, one YAML file for each domain and language."""

import functools
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date, datetime, time
from pathlib import Path
from typing import Any

import yaml
from babel.dates import format_date, format_time
from babel.lists import format_list
from jinja2 import Environment, StrictUndefined, Template

from agent.dialogue.domain import Domains
from agent.dialogue.heard import ITEM_END
from agent.dialogue.state import Message

_OWN_PROMPTS = Path(__file__).parent / "prompts"


class Generator:
    """A prompt is one template, or a list of them from the fullest wording to the simplest.

    A template may use another with `prompt("domain.key", name=value)`. Values are never read as templates.
    It ends each item of a list with `item_end`, or joins them with `choices`, so that a barge-in can be placed.
    """

    def __init__(self, domains: Domains, language: str = "en") -> None:
        self._language = language
        self._constants = {name: domain.prompt_values for name, domain in domains.items()}
        folders = {"meta": _OWN_PROMPTS} | {name: domain.prompts for name, domain in domains.items()}
        self.prompts = _read_all(folders, f"{language}.yaml")
        self.keypad_prompts = _read_all(folders, f"{language}-keypad.yaml")
        environment = Environment(undefined=StrictUndefined)
        environment.globals["prompt"] = lambda key, /, **values: self._render(Message(key, values))
        environment.globals["item_end"] = ITEM_END
        environment.filters.update(
            choices=lambda items: format_list([f"{item}{ITEM_END}" for item in items], "or", language),
            clock=self._clock,
            calendar=self._calendar,
            all_of=lambda items: format_list(list(items), "standard", language),
            one_of=lambda items: format_list(list(items), "or", language),
            sentence=lambda text: text[:1].upper() + text[1:],
        )
        self._compile = functools.cache(environment.from_string)

    def generate(self, messages: Iterable[Message], by_keys: bool = False) -> str:
        return " ".join(filter(None, (self.marked(message, by_keys) for message in messages))).replace(ITEM_END, "")

    def marked(self, message: Message, by_keys: bool = False) -> str:
        """The words, with the marks that end items."""
        if not (by_keys and message.key in self.keypad_prompts):
            return self._render(message)
        values = {**message.values, "spoken": lambda: self._render(replace(message, level=0))}
        return self._render(replace(message, values=values), self.keypad_prompts)

    def _render(self, message: Message, prompts: Mapping[str, list[str]] | None = None) -> str:
        wordings = (prompts or self.prompts)[message.key]
        template: Template = self._compile(wordings[min(message.level, len(wordings) - 1)])
        constants = self._constants.get(message.key.partition(".")[0], {})
        words = " ".join(template.render({**constants, **message.values}).split())
        return words.replace(f" {ITEM_END}", ITEM_END).replace(" ,", ",").replace(" .", ".").replace(" ?", "?")

    def _clock(self, iso: str) -> str:
        """An ISO time, with or without its date."""
        moment = datetime.fromisoformat(iso).time() if "T" in iso else time.fromisoformat(iso)
        return format_time(moment, self._format("clock" if moment.minute else "whole_hour"), locale=self._language)

    def _calendar(self, iso: str, style: str = "day") -> str:
        return format_date(date.fromisoformat(iso[:10]), self._format(style), locale=self._language)

    def _format(self, name: str) -> str:
        return self.prompts[f"meta.format_{name}"][0]


def _read_all(folders: Mapping[str, Path], file_name: str) -> dict[str, list[str]]:
    return {
        f"{name}.{key}": [wordings] if isinstance(wordings, str) else wordings
        for name, folder in folders.items()
        for key, wordings in _read(folder / file_name).items()
    }


def _read(file: Path) -> Mapping[str, Any]:
    prompts: Mapping[str, Any] = yaml.load(file.read_text(encoding="utf-8-sig"), yaml.CBaseLoader)
    return prompts
