"""Checks domains, on a scratch copy of the samples and with scratch logs."""

import logging
import os
import sys
import tempfile
import tomllib
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from agent.dialogue.generation import OWN_PROMPTS, Generator
from agent.errors import WaylineError, explain
from agent.evaluation.checking.calling import failures, scenarios_in
from agent.evaluation.checking.problem import Problem
from agent.evaluation.checking.reading import CHECKS
from agent.evaluation.checking.subject import Subject, subject_of
from agent.evaluation.checking.translations import missing_translations
from agent.evaluation.translated import read_phrases, translated_into
from agent.hub.script import SHIPPED
from agent.installed import GROUP, blame, installed, load
from agent.runtime.config import Config
from agent.runtime.system import System
from agent.speech.languages import ENGLISH
from agent.understanding.languages.settings import LanguageSettings

_FATAL = ("broken domain", "broken file", "broken grammar")


@dataclass(frozen=True)
class Report:
    domain: str
    scenarios: int
    """How many were held."""
    problems: list[Problem]


def check_domains(target: str | None, now: datetime) -> Iterator[Report]:
    """`target` is an installed domain's name, or a folder. With none, every installed domain is checked."""
    with ExitStack() as cleanup:
        scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="wayline-check-")))
        cleanup.enter_context(_at_home_in(scratch / "home"))
        names = cleanup.enter_context(_offered(target, scratch))
        subjects, found = read_installed()
        if not names:
            names = _in_folder(Path(target), subjects) if target else sorted(found)
        unusable = [name for name, problems in found.items() if any(each.kind in _FATAL for each in problems)]
        system, failure = None, None
        if set(names) - set(unusable):
            try:
                system = cleanup.enter_context(closing(_system(unusable, scratch, now)))
            except Exception as error:
                if not (cause := str(error) if isinstance(error, WaylineError) else blame(error)):
                    raise
                failure = Problem("cannot start", cause)
        for name in names:
            scenarios, problems = scenarios_in(subjects[name].folder) if name in subjects else ([], [])
            problems = [*found[name], *problems]
            if name in unusable or not system:
                yield Report(name, 0, [*problems, failure] if failure and name not in unusable else problems)
            else:
                with _no_tracebacks():
                    problems += failures(system, scenarios)
                    for code in translated_into(subjects[name].folder):
                        with closing(_system(unusable, scratch, now, code)) as other:
                            problems += failures(other, scenarios, read_phrases(subjects[name].folder, code))
                yield Report(name, len(scenarios), problems)


def read_installed(names: Collection[str] = ()) -> tuple[dict[str, Subject], dict[str, list[Problem]]]:
    """Every domain, since one may use another's prompts, and what reading finds in those named, or in all."""
    subjects, found = {}, {}
    for name in installed():
        try:
            subjects[name] = subject_of(name, load(name))
        except WaylineError as error:
            found[name] = [Problem("broken domain", str(error))]
    known = {name: subjects[name].keys() if name in subjects else None for name in installed()}
    known["meta"] = {key.removeprefix("meta.") for key in Generator({}).prompts}
    for name, subject in subjects.items():
        if name in names or not names:
            found[name] = list(dict.fromkeys(problem for check in CHECKS for problem in check(subject, known)))
    if subjects and not names:
        common = Subject("meta", OWN_PROMPTS.parent, OWN_PROMPTS)
        found[next(iter(subjects))] += missing_translations(common, known)
    return subjects, found


def _system(unusable: list[str], scratch: Path, now: datetime, code: str = ENGLISH) -> System:
    languages = LanguageSettings(served=(code, ENGLISH))
    config = Config(domains={name: {"enabled": False} for name in unusable}, languages=languages)
    return System(config, SHIPPED / "batch.toml", scratch / "logs", lambda: now)


@contextmanager
def _offered(target: str | None, scratch: Path) -> Iterator[list[str]]:
    """The domains that a name or a project stands for. A project's are installed, for this process alone."""
    if target is None or not (Path(target) / "pyproject.toml").is_file():
        yield [target] if target and target in installed() else []
        return
    folder = Path(target).absolute()
    try:
        project = tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8-sig"))["project"]
        name, points = project["name"], project["entry-points"][GROUP]
    except KeyError:
        raise WaylineError(f"{target}/pyproject.toml has no name, or no entry point in {GROUP}.") from None
    except (OSError, ValueError) as error:
        raise WaylineError(f"{target}/pyproject.toml: {explain(error)}") from error
    (info := scratch / f"{name.replace('-', '_')}-0.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {name}\nVersion: 0\n", encoding="utf-8")
    lines = [f"[{GROUP}]", *(f"{key} = {value}" for key, value in points.items())]
    (info / "entry_points.txt").write_text("\n".join(lines), encoding="utf-8")
    before, sys.path = sys.path, [str(scratch), str(folder), str(folder / "src"), *sys.path]
    try:
        yield list(points)
    finally:
        sys.path = before


def _in_folder(folder: Path, subjects: dict[str, Subject]) -> list[str]:
    if names := [name for name, subject in subjects.items() if subject.folder.resolve() == folder.resolve()]:
        return names
    raise WaylineError(
        f"{folder} is neither an installed domain nor a folder with a pyproject.toml. "
        f"The domains are {', '.join(sorted(installed()))}."
    )


@contextmanager
def _no_tracebacks() -> Iterator[None]:
    """A turn's error is in its scenario's report."""
    logger = logging.getLogger("agent.runtime.conversation")
    logger.disabled = True
    try:
        yield
    finally:
        logger.disabled = False


@contextmanager
def _at_home_in(folder: Path) -> Iterator[None]:
    before, os.environ["WAYLINE_HOME"] = os.environ.get("WAYLINE_HOME", ""), str(folder)
    try:
        yield
    finally:
        os.environ["WAYLINE_HOME"] = before
