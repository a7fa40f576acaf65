"""Holds a domain's scenarios, and says where in its file each failure is."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

import yaml
from pydantic import ValidationError

from agent.errors import WaylineError, explain
from agent.evaluation.checking.problem import Problem
from agent.evaluation.scenarios import Scenario, read_scenarios, run_scenario
from agent.evaluation.translated import run_translated
from agent.kit.files import FileError, documents, line_of
from agent.runtime.system import System

Placed = tuple[Scenario, Path, yaml.Node]


def scenarios_in(folder: Path) -> tuple[list[Placed], list[Problem]]:
    placed: list[Placed] = []
    problems = []
    for file in sorted((folder / "scenarios").glob("*.[yY]*[mM][lL]")):
        try:
            nodes = documents(file)
            placed += [(scenario, file, node) for scenario, node in zip(read_scenarios(file), nodes, strict=True)]
        except FileError as error:
            problems.append(Problem.of("broken scenario", error))
        except ValidationError as error:
            problems.append(Problem("broken scenario", explain(error), file, _line_of_error(nodes, error)))
        except (yaml.YAMLError, ValueError) as error:
            problems.append(Problem("broken scenario", explain(error), file))
    if not (placed or problems):
        problems.append(Problem("no scenarios", "write at least one call here", folder / "scenarios"))
    return placed, problems


def failures(system: System, scenarios: list[Placed], phrases: Mapping[str, str] | None = None) -> Iterator[Problem]:
    """With `phrases`, they are held in the language that the system opens in."""
    for scenario, file, node in scenarios:
        try:
            faults = run_scenario(system, scenario) if phrases is None else run_translated(system, scenario, phrases)
        except WaylineError as error:
            faults = [str(error)]
        if faults:
            number = re.match(r"turn (\d+)", faults[0])
            turn = _at(node, ("turns", int(number[1]) - 1)) if number else None
            yield Problem("failed scenario", "\n    ".join([scenario.name, *faults]), file, line_of(turn or node))


def _line_of_error(nodes: list[yaml.Node], error: ValidationError) -> int | None:
    """The error does not say which of the file's scenarios it is in, so this is the first that could have it."""
    first = error.errors()[0]
    for node in nodes:
        found = _at(node, first["loc"])
        if first["type"] == "missing" and not found:
            return line_of(_at(node, first["loc"][:-1]) or node)
        if (
            found
            and (not isinstance(first["input"], str) or found.value == first["input"])
            and first["type"] != "missing"
        ):
            return line_of(found)
    return None


def _at(node: yaml.Node | None, path: tuple[str | int, ...]) -> yaml.Node | None:
    for step in path:
        if isinstance(node, yaml.MappingNode):
            node = next((value for key, value in node.value if key.value == step), None)
        else:
            node = dict(enumerate(node.value)).get(step) if isinstance(node, yaml.SequenceNode) else None  # type: ignore[arg-type]
    return node
