"""A domain's scenarios, held in another language.

`scenarios/CODE/*.yaml` gives that language's words for each thing that a caller says, and for each stretch of a reply
that one cuts in after. What a turn should mean stays the same. Its wording is checked in the English that is logged.
A "-" in place of the words leaves out a scenario that has no counterpart in the language.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path

import yaml

from agent.evaluation.scenarios import Scenario, Step, run_scenario
from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from agent.turnlog.records import TurnRecord
from agent.understanding.languages.language import known_codes

_LEFT_OUT = "-"


def translated_into(domain_folder: Path) -> list[str]:
    return [code for code in known_codes() if (domain_folder / "scenarios" / code).is_dir()]


def read_phrases(domain_folder: Path, code: str) -> dict[str, str]:
    files = sorted((domain_folder / "scenarios" / code).glob("*.yaml"))
    tables = (yaml.load(file.read_text(encoding="utf-8-sig"), yaml.CBaseLoader) or {} for file in files)
    return {english: words for table in tables for english, words in table.items()}


def _said(scenario: Scenario) -> list[str]:
    return [text for step in scenario.turns for text in (step.say, step.heard, *(step.nbest or ())) if text]


def is_left_out(scenario: Scenario, phrases: Mapping[str, str]) -> bool:
    return any(phrases.get(text) == _LEFT_OUT for text in _said(scenario))


def translated(scenario: Scenario, phrases: Mapping[str, str]) -> Scenario:
    def in_language(step: Step) -> Step:
        words = {name: phrases[text] for name in ("say", "heard") if (text := getattr(step, name))}
        nbest = {"nbest": {phrases[text]: p for text, p in step.nbest.items()}} if step.nbest else {}
        return step.model_copy(update=words | nbest)

    return scenario.model_copy(update={"turns": [in_language(step) for step in scenario.turns]})


def run_translated(system: System, scenario: Scenario, phrases: Mapping[str, str]) -> list[str]:
    """In the language that the system's calls open in."""
    if is_left_out(scenario, phrases):
        return []
    if missing := [text for text in _said(scenario) if text not in phrases]:
        return [f"there is no translation of {text!r}" for text in missing]
    return run_scenario(system, translated(scenario, phrases), _lapses)


def _lapses(system: System, conversation: Conversation, record: TurnRecord) -> Iterator[str]:
    code = system.config.languages.served[0]
    if conversation.language != code:
        yield f"the call went into {conversation.language}"
    elif record.frame:
        for message in record.frame.messages:
            parts = system.generator.in_language(code).parts([message], record.frame.by_keys)
            if any(language != message.values.get("language", code) for language, _ in parts):
                yield f"{message.key} could not be said in {code}"
