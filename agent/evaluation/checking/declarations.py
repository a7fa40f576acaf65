"""Checks a domain's declared questions against its slots, its prompts and its examples."""

import ast
import inspect
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from agent.dialogue.policy import Frame
from agent.dialogue.question import Question, questions_in
from agent.evaluation.checking.problem import Known, Problem, if_missing
from agent.evaluation.checking.subject import MAIN_FILE, Subject
from agent.installed import blame
from agent.kit.examples import SUBJECT
from agent.kit.files import FileError, read_entries


def declared_questions(subject: Subject, known: Known) -> Iterator[Problem]:
    if subject.table_domain:
        with suppress(FileError):  # The check of grammars reports it.
            labels = read_entries(subject.folder / "grammar" / MAIN_FILE)
            yield from _undeclared(subject, {SUBJECT, *(label.removeprefix("query.") for label in labels)})
        return
    try:
        questions = questions_in(f"{subject.package}.questions") if (subject.folder / "questions").is_dir() else []
    except Exception as error:
        yield Problem("broken domain", blame(error) or repr(error))
        return
    frames = [each for each in Frame.__subclasses__() if each.__module__.startswith(f"{subject.package}.")]
    places = _strings_in(subject.folder / "questions")
    for question in questions:
        place = places.get(question.name, (subject.folder / "questions", None))
        if question.name not in subject.examples and not subject.unreadable:
            yield Problem("no examples", f"write some under {question.name}, in the YAML file beside this", *place)
        slots = [slot for frame in frames for slot in frame.slots]
        for slot in question.needs:
            if slot not in slots:
                detail = f"{question.name} needs {getattr(slot, 'name', slot)!r}, which is not a Slot of this domain"
                yield Problem("unknown slot", f"{detail}: {', '.join(each.name for each in slots)}", *place)
        for key in _prompts_of(question, frames):
            yield from if_missing(f"{subject.name}.{key}", known, *place)
    for frame in frames:
        for key in _prompts_of_the_policy(frame):
            yield from if_missing(f"{subject.name}.{key}", known, Path(inspect.getfile(frame)), None)
    yield from _undeclared(subject, {question.name for question in questions})


def _undeclared(subject: Subject, declared: set[str]) -> Iterator[Problem]:
    for name in sorted(subject.examples.keys() - declared):
        yield Problem("unknown question", f"{name} has examples, but is not declared", *subject.examples[name])


def _prompts_of(question: Question[Any], frames: list[type[Frame]]) -> Iterator[str]:
    yield from filter(None, [question.aside])
    for frame in frames:
        if frame.ask_for is Frame.ask_for:
            yield from (f"ask_{slot.name}" for slot in question.needs if slot in frame.slots)


def _prompts_of_the_policy(frame: type[Frame]) -> Iterator[str]:
    """What the shared policy says, where the frame has not taken its place."""
    if frame.doubtful is Frame.doubtful and frame.slots:
        yield from ("confirm", "choose")
    if frame.invite is Frame.invite:
        yield "anything_else"


def _strings_in(folder: Path) -> dict[str, tuple[Path, int | None]]:
    """Where each string first stands. One that names a `Question(...)` comes before any other."""
    found: dict[str, tuple[Path, int | None]] = {}
    for file in sorted(folder.glob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Call(args=[ast.Constant(str(name)), *_]) if ast.unparse(node.func).startswith("Question"):
                    found[name] = file, node.lineno
                case ast.Constant(str(text)):
                    found.setdefault(text, (file, node.lineno))
    return found
