"""Labels for our own calls: a JSON file beside a session's log, which is never changed by labelling."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, model_validator

from agent.errors import WaylineError, explain
from agent.files import write_output
from agent.turnlog.reader import Session

FORMAT = 1
FILE_NAME = "labels.json"
AnswerClass = Literal["A", "D", "X"]
Goal = dict[str, str]
Row = dict[str, Any] | list[Any]
"""Column names and order do not count, so a row may be an object or a list."""


class Labeller(BaseModel):
    model_config = ConfigDict(extra="allow")

    kind: Literal["person", "model", "simulation"]
    name: str = Field(min_length=1)


class TurnLabels(BaseModel):
    """None means "not labelled"."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True, populate_by_name=True)

    goal: Goal | None = None
    """All that the caller has asked for and still wants, after this turn."""
    transcript: str | None = None
    """What the caller really said. Empty if it was only noise."""
    answer_class: AnswerClass | None = Field(default=None, alias="class")
    """A: answerable alone. D: needs the earlier turns. X: unanswerable."""
    minimal: list[Row] | None = None
    """The rows and columns that a true answer must hold."""
    maximal: list[Row] | None = None
    """The most that it may hold. Without it, any further columns are allowed, but no further rows."""

    @model_validator(mode="after")
    def _references_fit(self) -> Self:
        if self.maximal is not None and self.minimal is None:
            raise ValueError("a maximal answer needs a minimal one")
        if any(len({len(row) for row in rows or ()}) > 1 for rows in (self.minimal, self.maximal)):
            raise ValueError("the rows of a reference answer must all be of one length")
        return self


class Labels(BaseModel):
    """Keys that this version does not know are kept, for the call and for each turn."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    format: int = Field(default=FORMAT, ge=1)
    labelled_by: Labeller
    amended_by: dict[str, Labeller] | None = None
    """Who gave each label that is not `labelled_by`'s, under names such as "satisfaction" and "3.transcript"."""
    task: Goal | list[Goal] | None = Field(default=None, alias="goal")
    """What the caller rang for: the PARADISE key. A list holds alternatives, of which any one will do."""
    satisfaction: float | None = Field(default=None, ge=1, le=5)
    turns: dict[NonNegativeInt, TurnLabels] = {}
    """By the turn's number in the log."""

    def goal(self, turn: int) -> Goal | None:
        return self.of(turn).goal

    def of(self, turn: int | None) -> TurnLabels:
        return self.turns[turn] if turn is not None and turn in self.turns else TurnLabels()


def satisfaction(session: Session, labels: Labels | None) -> float | None:
    """The label, or else the caller's own answer to the closing question."""
    if labels and labels.satisfaction is not None:
        return labels.satisfaction
    ratings = (getattr(record, "rating", None) for record in reversed(session.turns))
    return next((float(rating) for rating in ratings if rating is not None), None)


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
    if unknown := labels.turns.keys() - {record.turn for record in session.turns}:
        raise WaylineError(f"{path} labels turn {min(unknown)}, which the log does not have")
    return labels


def write_labels(labels: Labels, folder: Path) -> None:
    write_output(folder / FILE_NAME, labels.model_dump_json(indent=2, exclude_none=True, by_alias=True) + "\n")
