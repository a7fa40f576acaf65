"""Labels for our own calls: a JSON file beside a session's log, which is never changed by labelling."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt

from agent.errors import WaylineError, explain
from agent.turnlog.reader import Session

FORMAT = 1
FILE_NAME = "labels.json"


class Labeller(BaseModel):
    model_config = ConfigDict(extra="allow")

    kind: Literal["person", "model", "simulation"]
    name: str = Field(min_length=1)


class TurnLabels(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    goal: dict[str, str] | None = None
    """All that the caller has asked for and still wants, after this turn. None if it was not labelled."""


class Labels(BaseModel):
    """Keys that this version does not know are kept, for the call and for each turn."""

    model_config = ConfigDict(extra="allow")

    format: int = Field(FORMAT, ge=1)
    labelled_by: Labeller
    turns: dict[NonNegativeInt, TurnLabels] = {}
    """By the turn's number in the log."""

    def goal(self, turn: int) -> dict[str, str] | None:
        return self.turns[turn].goal if turn in self.turns else None


def read_labels(session: Session) -> Labels | None:
    """None if the session has not been labelled."""
    path = session.folder / FILE_NAME
    if not path.exists():
        return None
    try:
        labels = Labels.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise WaylineError(f"{path}: {explain(error)}") from error
    if labels.format > FORMAT:
        raise WaylineError(f"{path} is in label format {labels.format}; this Wayline reads up to {FORMAT}")
    if strays := labels.turns.keys() - {record.turn for record in session.turns}:
        raise WaylineError(f"{path} labels turn {min(strays)}, which the log does not have")
    return labels


def write_labels(labels: Labels, folder: Path) -> None:
    """Whole or not at all."""
    draft = folder / f"{FILE_NAME}.new"
    draft.write_text(labels.model_dump_json(indent=2, exclude_none=True) + "\n", encoding="utf-8")
    draft.replace(folder / FILE_NAME)
