"""Dialogues as PARADISE sees them, from our logs or from a CSV file."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

from agent.discourse.acts import of_type
from agent.errors import WaylineError
from agent.evaluation.labels import Goal, satisfaction
from agent.evaluation.scores.calls import believed, measure_call, task_turns
from agent.evaluation.scores.kappa import closest_key
from agent.evaluation.scores.labelled import UNKNOWN, LabelledCall
from agent.evaluation.scores.sheets import SheetRow, is_number, read_sheet
from agent.evaluation.scores.tracking import plain_goal
from db.importers.tabular import TOTAL

USUAL_COSTS = ("turns", "repairs")
_NOT_COSTS = ("dialogue", "call", "id", "task", "satisfaction", "kappa")
_MEANT = 0.5


@dataclass(frozen=True)
class Dialogue:
    costs: Mapping[str, float | None]
    satisfaction: float | None = None
    key: Goal = field(default_factory=dict)
    ended_with: Goal = field(default_factory=dict)
    kappa: float | None = None
    """Where it was worked out elsewhere."""
    task: str = ""
    group: str = UNKNOWN
    shares: Mapping[str, Mapping[str, float]] | None = None
    """The costs spent on each attribute, if known. A turn about several is split evenly among them."""

    def about(self, attributes: Collection[str]) -> "Dialogue":
        """The subdialogue."""
        spent = [costs for attribute, costs in (self.shares or {}).items() if attribute in attributes]
        costs = {name: None if self.shares is None else sum(each[name] for each in spent) for name in self.costs}
        key = {name: value for name, value in self.key.items() if name in attributes}
        return replace(self, key=key, costs=costs, kappa=None)


def logged_dialogue(call: LabelledCall, by: str | None = None) -> Dialogue:
    measures = measure_call(call.session)
    shares: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    totals: dict[str, float] = defaultdict(float)
    final: dict[str | None, Goal] = {}
    for before, record in pairwise(task_turns(call.session)):
        if record.belief:
            final.pop(record.domain, None)
            final[record.domain] = believed(record)
        questions = of_type(before.system_acts, "request", "confirm", "choose")
        spent = {
            "turns": 1.0,
            "repairs": float(record.turn in measures.repairs),
            "confirmations": float(bool(of_type(questions, "confirm", "choose"))),
            "barge_ins": float(record.input.interruption is not None),
            "seconds": max(0.0, record.now.timestamp() - before.now.timestamp()) if record.now and before.now else 0.0,
        }
        told = [act for act in of_type(record.acts, "inform", "deny", "unknown") if act.p >= _MEANT]
        attributes = {act.slot for act in (*questions, *told) if act.slot}
        for name, cost in spent.items():
            totals[name] += cost
            for attribute in attributes:
                shares[attribute][name] += cost / len(attributes)
    ended_with = plain_goal({slot: value for goal in final.values() for slot, value in goal.items()})
    goal = call.labels.task if call.labels else None
    alternatives = [plain_goal(each) for each in (goal if isinstance(goal, list) else [goal or {}])]
    return Dialogue(
        costs={name: totals[name] for name in ("turns", "repairs", "confirmations", "barge_ins", "seconds")},
        satisfaction=satisfaction(call.session, call.labels),
        key=closest_key(alternatives, ended_with),
        ended_with=ended_with,
        task=call.group("domain") if (task := call.group("task")) == UNKNOWN else task,
        group=call.group(by) if by else UNKNOWN,
        shares=shares,
    )


def sheet_dialogues(path: Path, costs: Sequence[str] = (), by: str | None = None) -> list[Dialogue]:
    """Unless `costs` names them, every column of numbers that has no other meaning is a cost."""
    rows = read_sheet(path, ["satisfaction", *costs, *([by] if by else [])])
    columns = [
        name for name in rows[0].cells if name not in (*_NOT_COSTS, by) and not name.startswith(("key.", "got."))
    ]
    costs = costs or [name for name in columns if any(is_number(row.cells[name]) for row in rows)]
    for name in _prefixed(rows[0], "key."):
        if f"got.{name}" not in rows[0].cells:
            raise WaylineError(f"{path} has the column key.{name}, and needs got.{name} beside it")
    if summaries := [row for row in rows if TOTAL.fullmatch(next(filter(None, row.cells.values()), ""))]:
        raise WaylineError(f"{summaries[0].where}: this looks like a total or a mean; keep one row for each dialogue")
    if impossible := [row for row in rows if (row.number("kappa") or 0) > 1]:
        raise WaylineError(f"{impossible[0].where}: kappa cannot be more than 1")
    measured = [name for name in rows[0].cells if name in ("satisfaction", "kappa", *costs) or name.startswith("key.")]
    if not (rows := [row for row in rows if any(row.cells[name] for name in measured)]):
        raise WaylineError(f"{path} has no figures")
    return [
        Dialogue(
            costs={name: row.number(name) for name in costs},
            satisfaction=row.number("satisfaction"),
            key={name: value for name, value in _prefixed(row, "key.").items() if value},
            ended_with={name: value for name, value in _prefixed(row, "got.").items() if value},
            kappa=row.number("kappa"),
            task=row.cells.get("task", ""),
            group=row.cells.get(by or "") or UNKNOWN,
        )
        for row in rows
    ]


def _prefixed(row: SheetRow, prefix: str) -> Goal:
    return plain_goal({name.removeprefix(prefix): cell for name, cell in row.cells.items() if name.startswith(prefix)})
