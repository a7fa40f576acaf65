"""Putting labels on calls, from the command line, a spreadsheet or a trn file."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agent.errors import WaylineError, explain
from agent.evaluation.labels import Goal, Labeller, Labels, read_labels, write_labels
from agent.evaluation.scores.sheets import SheetRow, read_sheet
from agent.evaluation.scores.trn import call_id, read_trn
from agent.evaluation.sessions.listing import by_session_name
from agent.turnlog.reader import Session, read_session, session_folders

OF_TURNS = ("transcript", "class", "minimal", "maximal")
KNOWN = (*OF_TURNS, "goal", "satisfaction")
_AS_JSON = ("minimal", "maximal", "goal")
_RESERVED = ("format", "labelled_by", "amended_by", "turns", "answer_class")
_OWN_COLUMN = "label."
GoalCheck = Callable[[Session, Goal], str | None]
"""Says what is wrong with a goal for that call, if anything."""


@dataclass(frozen=True)
class Entry:
    where: str
    folder: Path
    turn: int | None
    texts: Mapping[str, str]
    """By label, as typed. A blank removes the label."""


def entries_in(path: Path, logs: Path) -> Iterator[Entry]:
    folders: dict[str, list[Path]] = defaultdict(list)
    for folder in session_folders(logs.resolve()):
        folders[call_id(folder.name)].append(folder)
    sessions = by_session_name(session_folders(logs.resolve()))

    def folder_of(call: str, where: str) -> Path:
        if len(found := folders.get(call_id(call)) or sessions.get(call, [])) != 1:
            raise WaylineError(f"{where}: {logs} has {'several calls' if found else 'no call'} named {call!r}")
        return found[0]

    if path.suffix.lower() == ".trn":
        for name, words in read_trn(path).items():
            if not (match := re.fullmatch(r"(.+)[-_](\d{1,6})", name)):
                raise WaylineError(f"{path}: the id {name} should be a call's folder, a hyphen and the turn's number")
            where = f"{path}, {name}"
            yield Entry(where, folder_of(match[1], where), int(match[2]), {"transcript": words or "[noise]"})
        return
    rows = read_sheet(path, ["call"])
    columns = [name for name in rows[0].cells if name in KNOWN or name.startswith(("goal.", _OWN_COLUMN))]
    if not columns:
        raise WaylineError(f"{path} has no column of labels: {', '.join(KNOWN)}, goal.SLOT or label.KEY")
    for row in rows:
        if texts := {name.removeprefix(_OWN_COLUMN): row.cells[name] for name in columns if row.cells[name]}:
            if (turn := row.number("turn")) is not None and not turn.is_integer():
                raise WaylineError(f"{row.where}: turn should be a whole number, not {row.cells['turn']}")
            yield Entry(row.where, folder_of(row.cells["call"], row.where), None if turn is None else int(turn), texts)


def put_labels(entries: Iterable[Entry], labeller: Labeller, check_goal: GoalCheck | None = None) -> tuple[int, int]:
    """How many labels changed, and in how many calls. If any entry is bad, nothing is written."""
    by_call: dict[Path, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_call[entry.folder].append(entry)
    drafts = {folder: _amended(read_session(folder), own, labeller, check_goal) for folder, own in by_call.items()}
    changed = {folder: draft for folder, draft in drafts.items() if draft[1]}
    for folder, (labels, _) in changed.items():
        write_labels(labels, folder)
    return sum(count for _, count in changed.values()), len(changed)


def _amended(
    session: Session, entries: Iterable[Entry], labeller: Labeller, check_goal: GoalCheck | None
) -> tuple[Labels, int]:
    labels, changes = read_labels(session) or Labels(labelled_by=labeller), 0
    given: dict[str, Any] = {}
    for entry in entries:
        if entry.turn is not None and entry.turn not in {record.turn for record in session.turns}:
            raise WaylineError(f"{entry.where}: call {session.folder.name} has no turn {entry.turn}")
        fields = labels.model_dump(by_alias=True, exclude_none=True)
        for key, value in _values(entry).items():
            turn = None if key == "satisfaction" else entry.turn
            name = key if turn is None else f"{turn}.{key}"
            if given.setdefault(name, value) != value:
                raise WaylineError(f"{entry.where}: an earlier row gives this call another {key}")
            place = fields if turn is None else fields["turns"].setdefault(turn, {})
            if place.get(key) != value:
                changes += 1
                place[key] = value
                others = {old: who for old, who in fields.get("amended_by", {}).items() if old != name}
                is_amended = value is not None and labeller != labels.labelled_by
                fields["amended_by"] = others | ({name: labeller} if is_amended else {})
        try:
            labels = Labels.model_validate(fields | {"amended_by": fields.get("amended_by") or None})
        except ValueError as error:
            raise WaylineError(f"{entry.where}: {explain(error)}") from error
        if check_goal and any(key.partition(".")[0] == "goal" for key in entry.texts):
            goals = labels.task if entry.turn is None else labels.goal(entry.turn)
            for goal in goals if isinstance(goals, list) else [goals or {}]:
                if problem := check_goal(session, goal):
                    raise WaylineError(f"{entry.where}: {problem}")
    return labels, changes


def _values(entry: Entry) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, text in entry.texts.items():
        if key in _RESERVED:
            raise WaylineError(f"{entry.where}: {key} cannot be the name of a label")
        if key in OF_TURNS and entry.turn is None:
            raise WaylineError(f"{entry.where}: {key} belongs to a turn; say which turn")
        if not key.startswith("goal."):
            values[key] = _value(key, text, entry.where) if text else None
    if slots := {key.removeprefix("goal."): text for key, text in entry.texts.items() if key.startswith("goal.")}:
        if "goal" in values:
            raise WaylineError(f"{entry.where}: give either goal or goal.SLOT, not both")
        values["goal"] = {slot: text for slot, text in slots.items() if text}
    return values


def _value(key: str, text: str, where: str) -> object:
    if key == "satisfaction":
        return SheetRow(where, {key: text}).number(key)
    if key not in _AS_JSON:
        return text.upper() if key == "class" else " ".join(text.split())
    try:
        return json.loads(text)
    except ValueError as error:
        example = '{"origin": "Oakland"}' if key == "goal" else '[["61C", "08:12"]]'
        raise WaylineError(f"{where}: {key} should be JSON, such as {example}") from error
