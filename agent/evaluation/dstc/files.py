"""Reading the challenge's JSON files, so that a fault names its call and its turn."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from agent.errors import WaylineError, explain
from agent.files import write_output

Model = TypeVar("Model", bound=BaseModel)
# Scores are written with a few decimals, so a list that sums to 1 may come out a little over.
MOST_TOTAL = 1.001


def read_json(path: Path, where: str) -> Any:
    try:
        return json.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise WaylineError(f"{where}: cannot read {path}: {explain(error)}") from error


def write_json(content: object, path: Path) -> None:
    write_output(path, json.dumps(content) + "\n")


def parse(model: type[Model], content: object, where: str) -> Model:
    if not isinstance(content, dict):
        raise WaylineError(f"{where}: it should be a JSON object")
    try:
        return model.model_validate(content)
    except ValueError as error:
        raise WaylineError(f"{where}: {explain(error)}") from error


def parse_turns(model: type[Model], turns: Sequence[object], where: str) -> tuple[Model, ...]:
    """Turns count from 0, like the challenge's `turn-index`."""
    return tuple(parse(model, turn, f"{where}, turn {number}") for number, turn in enumerate(turns))


def overfull_report(places: Sequence[str]) -> str:
    more = f" and in {len(places) - 1} more lists" if len(places) > 1 else ""
    return f"scores sum past 1 in {places[0]}{more}; such lists are scaled to 1"
