"""From a reply frame to words: Jinja templates, one YAML file for each domain and language."""

import logging
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time
from itertools import chain
from pathlib import Path
from types import CodeType
from typing import Any, Protocol, runtime_checkable

import yaml
from babel.dates import format_date, format_time
from babel.lists import format_list
from babel.numbers import format_currency
from jinja2 import Environment, StrictUndefined, Template, TemplateError

from agent.dialogue.domain import Domain, Domains
from agent.dialogue.heard import ITEM_END
from agent.dialogue.spelling import worth_spelling
from agent.discourse.state import Message
from agent.speech.languages import ENGLISH, HAN
from agent.understanding.languages.language import language as facts_of
from agent.understanding.languages.names import names_of
from agent.understanding.wordings import Wordings

log = logging.getLogger(__name__)

INVITATION = "meta.invitation"
"""Said in the `language` that it offers, whatever the call is in."""
OWN_PROMPTS = Path(__file__).parent / "prompts"
# Chinese is written with no spaces, except where they set off Latin letters.
_WIDE_MARKS = "，。？！、：；"
_BETWEEN_CHARACTERS = re.compile(rf"(?<=[{_WIDE_MARKS}]) ")
_NO_SPACE = re.compile(
    rf" (?=[,.?{ITEM_END}{_WIDE_MARKS}])|(?<=[¿¡{_WIDE_MARKS}]) |(?<=[{HAN}]) (?=[{HAN}\d])|(?<=[{HAN}\d]) (?=[{HAN}])"
    rf"|(?<=[{HAN}]{ITEM_END}) (?=[{HAN}])"
)
_SLOW_TO_COMPILE_CHARS = 500
# By language and source. It outlasts a generator, so that no caller waits for Jinja again after an import.
_compiled: dict[tuple[str, str], CodeType] = {}


@runtime_checkable
class Layered(Protocol):
    """A domain whose prompts are more than one file's."""

    def wordings(self, file_name: str) -> Mapping[str, list[str]]: ...


class Generator:
    """A prompt is one template, or a list of them from the fullest wording to the simplest.

    A template may use another with `prompt("domain.key", name=value)`. Values are never read as templates.
    It ends each item of a list with `item_end`, or joins them with `choices`, so that a barge-in can be placed.
    """

    def __init__(self, domains: Domains, language: str = ENGLISH, english: "Generator | None" = None) -> None:
        self._domains, self._code = domains, language
        self._language = language = ENGLISH if language == ENGLISH else facts_of(language).locale
        self._english = self if self._code == ENGLISH else english or Generator(domains)
        self._others: dict[str, Generator] = {ENGLISH: self._english}
        foreign = {} if self._code == ENGLISH else domains
        self._said = {name: names_of(domain, self._code).said for name, domain in foreign.items()}
        self._constants = {name: self._translated(name, domain.prompt_values) for name, domain in domains.items()}
        self.prompts = _read_all(domains, f"{self._code}.yaml")
        self.keypad_prompts = _read_all(domains, f"{self._code}-keypad.yaml")
        environment = Environment(undefined=StrictUndefined)
        environment.globals["prompt"] = lambda key, /, **values: self._render(Message(key, values))
        environment.globals.update(item_end=ITEM_END, has_keypad=True)
        environment.filters.update(
            choices=lambda items: format_list([f"{item}{ITEM_END}" for item in items], "or", language),
            language_name=self._language_name,
            worth_spelling=lambda said: worth_spelling(self.generate(Message(**each) for each in said)),
            clock=self._clock,
            calendar=self._calendar,
            money=lambda amount, currency: format_currency(amount, currency, locale=language, format_type="name"),
            all_of=lambda items: format_list(list(items), "standard", language),
            one_of=lambda items: format_list(list(items), "or", language),
            sentence=lambda text: re.sub(r"^[¿¡]?.", lambda start: start[0].upper(), text),
        )
        self._environment, self._templates = environment, dict[str, Template]()

    def _compile(self, source: str) -> Template:
        if source not in self._templates:
            key, environment = (self._code, source), self._environment
            code = _compiled.get(key) or _compiled.setdefault(key, environment.compile(source))
            self._templates[source] = Template.from_code(environment, code, environment.make_globals(None))
        return self._templates[source]

    def warm_up(self) -> None:
        """Compile the long templates, since each takes as long as the rest of a turn."""
        for source in chain.from_iterable(self.prompts.values()):
            if len(source) > _SLOW_TO_COMPILE_CHARS:
                with suppress(TemplateError):  # it is reported by the turn that needs it
                    self._compile(source)

    def in_language(self, code: str) -> "Generator":
        others = self._english._others
        return others.get(code) or others.setdefault(code, Generator(self._domains, code, self._english))

    def generate(self, messages: Iterable[Message], by_keys: bool = False) -> str:
        return joined(words for _, words in self.parts(messages, by_keys))

    def parts(self, messages: Iterable[Message], by_keys: bool = False) -> list[tuple[str, str]]:
        """Each message's words, with the language that they are in."""
        worded = (self._worded(message, by_keys) for message in messages)
        return [(code, words.replace(ITEM_END, "")) for code, words in worded if words]

    def without_keys(self, message: Message) -> Message:
        """For a caller who has none to press. A wording that speaks of keys tests `has_keypad`."""
        if any("has_keypad" in wording for wording in self.prompts.get(message.key, ())):
            return replace(message, values={**message.values, "has_keypad": False})
        return message

    def marked(self, message: Message, by_keys: bool = False) -> str:
        """The words, with the marks that end items."""
        return self._worded(message, by_keys)[1]

    def _worded(self, message: Message, by_keys: bool) -> tuple[str, str]:
        if message.key == INVITATION and message.values["language"] != self._code:
            return self.in_language(message.values["language"])._worded(message, by_keys)
        if self is self._english:
            return self._code, self._by_voice_or_keys(message, by_keys)
        try:
            values = self._translated(message.key.partition(".")[0], message.values)
            return self._code, self._by_voice_or_keys(replace(message, values=values), by_keys)
        except (KeyError, TypeError, TemplateError) as error:
            log.warning("The prompt %s cannot be said in %s, so it is in English: %r", message.key, self._code, error)
            return ENGLISH, self._english._by_voice_or_keys(message, by_keys)

    def _translated(self, domain: str, value: Any) -> Any:
        if domain not in self._said:
            return value
        if isinstance(value, Mapping):
            return {key: self._translated(domain, each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [self._translated(domain, each) for each in value]
        return self._said[domain](value) if isinstance(value, str) else value

    def _by_voice_or_keys(self, message: Message, by_keys: bool) -> str:
        if not (by_keys and message.key in self.keypad_prompts):
            return self._render(message)
        values = {**message.values, "spoken": lambda: self._render(replace(message, level=0))}
        return self._render(replace(message, values=values), self.keypad_prompts)

    def _render(self, message: Message, prompts: Mapping[str, list[str]] | None = None) -> str:
        wordings = (prompts or self.prompts)[message.key]
        template: Template = self._compile(wordings[min(message.level, len(wordings) - 1)])
        constants = self._constants.get(message.key.partition(".")[0], {})
        words = " ".join(template.render({**constants, **message.values}).split())
        return _NO_SPACE.sub("", words)

    def _language_name(self, code: str) -> str:
        name = facts_of(self._code).names.get(code, [facts_of(code).name])[0]
        return name.title() if self._code == ENGLISH else name

    def _clock(self, iso: str) -> str:
        """An ISO time, with or without its date."""
        moment = datetime.fromisoformat(iso).time() if "T" in iso else time.fromisoformat(iso)
        if "meta.clock" in self.prompts:
            return self._render(Message("meta.clock", {"hour": moment.hour, "minute": moment.minute}))
        return format_time(moment, self._format("clock" if moment.minute else "whole_hour"), locale=self._language)

    def _calendar(self, iso: str, style: str = "day") -> str:
        return format_date(date.fromisoformat(iso[:10]), self._format(style), locale=self._language)

    def _format(self, name: str) -> str:
        return self.prompts[f"meta.format_{name}"][0]


def joined(sentences: Iterable[str]) -> str:
    return _BETWEEN_CHARACTERS.sub("", " ".join(sentences))


def _read_all(domains: Domains, file_name: str) -> dict[str, list[str]]:
    files = {"meta": _read(OWN_PROMPTS / file_name)} | {
        name: domain.wordings(file_name) if isinstance(domain, Layered) else prompts_of(domain, file_name)
        for name, domain in domains.items()
    }
    return {f"{name}.{key}": wordings for name, prompts in files.items() for key, wordings in prompts.items()}


def prompts_of(domain: Domain | type[Domain], file_name: str) -> dict[str, list[str]]:
    """Those in its prompts folder, and those beside its questions."""
    return _read(domain.prompts / file_name) | prompts_beside(domain.examples(), file_name)


def prompts_beside(questions: Wordings, file_name: str) -> dict[str, list[str]]:
    beside = (each.prompts.get(file_name.removesuffix(".yaml"), {}) for each in questions.values())
    return {key: _listed(text) for each in beside for key, text in each.items()}


def _listed(wordings: str | list[str]) -> list[str]:
    return [wordings] if isinstance(wordings, str) else wordings


def _read(file: Path) -> dict[str, list[str]]:
    prompts = yaml.load(file.read_text(encoding="utf-8-sig"), yaml.CBaseLoader) if file.is_file() else {}
    return {key: _listed(wordings) for key, wordings in prompts.items()}
