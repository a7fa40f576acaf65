"""The checks that need no conversation. Each takes a domain, and every domain's prompt keys."""

import fnmatch
import re
from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path

from jinja2 import Environment, TemplateSyntaxError, nodes

from agent.dialogue.generation import Generator
from agent.dialogue.state import Message
from agent.errors import WaylineError
from agent.evaluation.checking.named_in_code import prompts_named
from agent.evaluation.checking.problem import Problem
from agent.evaluation.checking.subject import MAIN_FILE, Subject
from agent.evaluation.checking.translations import missing_translations
from agent.kit.files import FileError, grammar_errors, read_entries
from agent.kit.parser import read_grammar
from agent.kit.wording import variables_in
from db.errors import DataError
from db.importers.records import read_table
from db.importers.records_sheet import RESERVED

Known = Mapping[str, set[str] | None]
_ENGINE_NEEDS = ("subject", "opening", "help", "contact")
_LANGUAGE = re.compile(r"[a-z]{2,3}")


def unreadable_prompts(subject: Subject, known: Known) -> Iterator[Problem]:
    yield from subject.unreadable


def broken_grammars(subject: Subject, known: Known) -> Iterator[Problem]:
    files = {file for file in subject.folder.glob("**/grammar/*.yaml") if _LANGUAGE.fullmatch(file.stem)}
    for file in sorted(files | ({subject.folder / "grammar" / MAIN_FILE} if subject.table_domain else set())):
        try:
            errors = list(grammar_errors(file, read_entries(file)))
            if subject.table_domain and not errors:
                read_grammar(file)
        except FileError as error:
            errors = [error]
        yield from (Problem.of("broken grammar", error) for error in errors)


def broken_templates(subject: Subject, known: Known) -> Iterator[Problem]:
    generator = Generator({})
    for file, key, line, text in _templates(subject):
        try:
            # Inside an `if`, Jinja would put off a missing filter until the branch is taken.
            filters = {node.name for node in Environment().parse(text).find_all(nodes.Filter)}
            generator.prompts[key] = [text + "".join(f"{{{{ value | {name} }}}}" for name in sorted(filters))]
            generator.generate([Message(key)])
        except TemplateSyntaxError as error:
            yield Problem("broken template", f"{key}: {error.message}", file, line)
        except Exception:
            continue  # It compiled, and only lacks its values.


def prompts_the_engine_needs(subject: Subject, known: Known) -> Iterator[Problem]:
    for key in _ENGINE_NEEDS:
        yield from _if_missing(f"{subject.name}.{key}", known, subject.prompts / MAIN_FILE, None)


def prompts_the_code_names(subject: Subject, known: Known) -> Iterator[Problem]:
    for file in sorted(subject.folder.rglob("*.py")):
        try:
            for line, key in sorted(set(prompts_named(file, subject.name))):
                yield from _if_missing(key, known, file, line)
        except SyntaxError as error:
            yield Problem("broken code", error.msg, file, error.lineno)


def prompts_that_prompts_name(subject: Subject, known: Known) -> Iterator[Problem]:
    for file, key, line, text in _templates(subject):
        if file.name == "en-keypad.yaml":
            yield from _if_missing(f"{subject.name}.{key}", known, file, line)
        try:
            calls = list(Environment().parse(text).find_all(nodes.Call))
        except TemplateSyntaxError:
            continue
        for call in calls:
            is_prompt = isinstance(call.node, nodes.Name) and call.node.name == "prompt"
            if is_prompt and call.args and isinstance(call.args[0], nodes.Const):
                named = str(call.args[0].value)
                if not _is_the_languages_own(named, subject, file):
                    yield from _if_missing(named, known, file, line)


def _is_the_languages_own(full_key: str, subject: Subject, file: Path) -> bool:
    """A translation may have prompts that English has no need of, such as one for an article."""
    domain, _, key = full_key.partition(".")
    return domain == subject.name and key in subject.files.get(file.with_stem(file.stem.removesuffix("-keypad")), ())


def columns_that_prompts_name(subject: Subject, known: Known) -> Iterator[Problem]:
    if not (kind := subject.table_domain):
        return
    try:
        columns = list(read_table(kind.layout(), kind.layout().sample)[0].cells)
    except (WaylineError, DataError) as error:
        yield Problem("broken domain", str(error))
        return
    told = {step.prompt: columns for step in kind.steps() if step.tells_rows}
    said = {step.prompt: list(kind.keys) for step in kind.steps() if not step.tells_rows}
    given = told | said | {"nothing": list(kind.keys)}
    for file, key, line, text in _templates(subject):
        try:
            names = variables_in(text) - RESERVED - {"range"} if key in given else set()
        except TemplateSyntaxError:
            continue
        for name in sorted(names - {*given.get(key, ())}):
            yield Problem("unknown column", f"{key} uses {name}, but is given {', '.join(given[key])}", file, line)


def _templates(subject: Subject) -> Iterator[tuple[Path, str, int, str]]:
    for file, entries in subject.files.items():
        yield from ((file, key, line, text) for key, entry in entries.items() for line, text in entry.texts)


def _if_missing(full_key: str, known: Known, file: Path, line: int | None) -> Iterator[Problem]:
    domain, _, key = full_key.partition(".")
    keys = known.get(domain, set())
    if keys is not None and not fnmatch.filter(keys, key):
        near = get_close_matches(key, keys, 1, 0.8)
        yield Problem("missing prompt", full_key + (f" (there is {domain}.{near[0]})" if near else ""), file, line)


CHECKS: tuple[Callable[[Subject, Known], Iterator[Problem]], ...] = (
    unreadable_prompts,
    broken_grammars,
    broken_templates,
    prompts_the_engine_needs,
    prompts_the_code_names,
    prompts_that_prompts_name,
    columns_that_prompts_name,
    missing_translations,
)
