"""The checks that need no conversation. Each takes a domain, and every domain's prompt keys."""

import re
from collections.abc import Callable, Iterator

from jinja2 import Environment, TemplateSyntaxError, nodes

from agent.dialogue.generation import Generator
from agent.discourse.state import Message
from agent.errors import WaylineError
from agent.evaluation.checking.declarations import declared_questions
from agent.evaluation.checking.named_in_code import prompts_named
from agent.evaluation.checking.problem import Known, Problem, if_missing
from agent.evaluation.checking.subject import KEYPAD, MAIN_FILE, Sheet, Subject
from agent.evaluation.checking.translations import missing_translations
from agent.kit.files import FileError, grammar_errors, read_entries, read_grammar
from agent.kit.wording import variables_in
from agent.speech.languages import ENGLISH
from db.errors import DataError
from db.importers.records import read_table
from db.importers.records_sheet import RESERVED

_ENGINE_NEEDS = ("subject", "opening", "help", "contact")
_LANGUAGE = re.compile(r"[a-z]{2,3}")


def unreadable_prompts(subject: Subject, known: Known) -> Iterator[Problem]:
    yield from subject.unreadable


def prompts_given_twice(subject: Subject, known: Known) -> Iterator[Problem]:
    seen: dict[tuple[str, str], Sheet] = {}
    for sheet in subject.sheets:
        for key, entry in sheet.entries.items():
            if (first := seen.setdefault((sheet.language, key), sheet)) is not sheet:
                detail = f"{key} is also in {first.file.name}, on line {first.entries[key].line}"
                yield Problem("prompt given twice", detail, sheet.file, entry.line)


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
    for sheet, key, line, text in _templates(subject):
        try:
            # Inside an `if`, Jinja would put off a missing filter until the branch is taken.
            filters = {node.name for node in Environment().parse(text).find_all(nodes.Filter)}
            generator.prompts[key] = [text + "".join(f"{{{{ value | {name} }}}}" for name in sorted(filters))]
            generator.generate([Message(key)])
        except TemplateSyntaxError as error:
            yield Problem("broken template", f"{key}: {error.message}", sheet.file, line)
        except Exception:
            continue  # It compiled, and only lacks its values.


def prompts_the_engine_needs(subject: Subject, known: Known) -> Iterator[Problem]:
    for key in _ENGINE_NEEDS:
        yield from if_missing(f"{subject.name}.{key}", known, subject.prompts / MAIN_FILE, None)


def prompts_the_code_names(subject: Subject, known: Known) -> Iterator[Problem]:
    for file in sorted(subject.folder.rglob("*.py")):
        try:
            for line, key in sorted(set(prompts_named(file, subject.name))):
                yield from if_missing(key, known, file, line)
        except SyntaxError as error:
            yield Problem("broken code", error.msg, file, error.lineno)


def prompts_that_prompts_name(subject: Subject, known: Known) -> Iterator[Problem]:
    for sheet, key, line, text in _templates(subject):
        if sheet.language == ENGLISH + KEYPAD:
            yield from if_missing(f"{subject.name}.{key}", known, sheet.file, line)
        try:
            calls = list(Environment().parse(text).find_all(nodes.Call))
        except TemplateSyntaxError:
            continue
        for call in calls:
            is_prompt = isinstance(call.node, nodes.Name) and call.node.name == "prompt"
            if is_prompt and call.args and isinstance(call.args[0], nodes.Const):
                named = str(call.args[0].value)
                if not _is_the_languages_own(named, subject, sheet):
                    yield from if_missing(named, known, sheet.file, line)


def _is_the_languages_own(full_key: str, subject: Subject, sheet: Sheet) -> bool:
    """A translation may have prompts that English has no need of, such as one for an article."""
    domain, _, key = full_key.partition(".")
    return domain == subject.name and key in subject.keys_in(sheet.language.removesuffix(KEYPAD))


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
    for sheet, key, line, text in _templates(subject):
        try:
            names = variables_in(text) - RESERVED - {"range"} if key in given else set()
        except TemplateSyntaxError:
            continue
        for name in sorted(names - {*given.get(key, ())}):
            detail = f"{key} uses {name}, but is given {', '.join(given[key])}"
            yield Problem("unknown column", detail, sheet.file, line)


def _templates(subject: Subject) -> Iterator[tuple[Sheet, str, int, str]]:
    for sheet in subject.sheets:
        yield from ((sheet, key, line, text) for key, entry in sheet.entries.items() for line, text in entry.texts)


CHECKS: tuple[Callable[[Subject, Known], Iterator[Problem]], ...] = (
    unreadable_prompts,
    prompts_given_twice,
    declared_questions,
    broken_grammars,
    broken_templates,
    prompts_the_engine_needs,
    prompts_the_code_names,
    prompts_that_prompts_name,
    columns_that_prompts_name,
    missing_translations,
)
