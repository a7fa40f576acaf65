"""Replaying a folder of calls, in order, in memory that does not grow with their number."""

import functools
import gc
import json
import multiprocessing
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from agent.errors import WaylineError, explain
from agent.evaluation.labels import read_labels
from agent.evaluation.replay.call import replay_call, write_replayed
from agent.evaluation.replay.differences import KINDS, Difference, Kind
from agent.evaluation.replay.drift import drift
from agent.evaluation.replay.starts import Start
from agent.hub.script import SHIPPED
from agent.runtime.config import Config
from agent.runtime.system import System
from agent.turnlog.reader import EmptyLog, Session, read_session

Verdict = Kind | Literal["same", "incomplete", "refused", "empty"]
_CALLS_AHEAD = 8


@dataclass(frozen=True)
class Plan:
    logs: Path
    start: Start = "nbest"
    config: Config | None = None
    """None runs each call with the settings that it was logged with, but for the `overrides`."""
    overrides: dict[str, Any] = field(default_factory=dict)
    db: str | None = None
    script: Path = SHIPPED / "replay.toml"
    out: Path | None = None


@dataclass(frozen=True)
class Outcome:
    folder: Path
    verdict: Verdict
    compared: int = 0
    left: int = 0
    """The turns after the divergence."""
    lacking: int = 0
    differences: tuple[Difference, ...] = ()
    drift: tuple[str, ...] = ()
    warning: str | None = None
    masked: int = 0
    """Those of the `lacking` turns that are masked, or come after one that is."""


@dataclass
class Tally:
    calls: Counter[Verdict] = field(default_factory=Counter)
    compared: int = 0
    differing: int = 0
    left: int = 0
    lacking: int = 0
    masked: int = 0
    drift: Counter[str] = field(default_factory=Counter)

    def add(self, outcome: Outcome) -> None:
        self.calls[outcome.verdict] += 1
        self.compared += outcome.compared
        self.differing += len(outcome.differences)
        self.left += outcome.left
        self.lacking += outcome.lacking
        self.masked += outcome.masked
        self.drift.update(outcome.drift)


def settings_for(plan: Plan, session: Session) -> Config:
    if plan.config:
        return plan.config
    try:
        return Config.model_validate(_merged(session.header.config, plan.overrides))
    except ValueError as error:
        remedy = "Give settings with --config."
        raise WaylineError(f"{session.folder}: its settings cannot be used ({explain(error)}). {remedy}") from error


def _merged(under: Any, over: Any) -> Any:
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    return under | {key: _merged(under.get(key), value) for key, value in over.items()}


def system_for(plan: Plan, settings: Config) -> System:
    whole = settings.behaviour() | settings.model_dump(mode="json", include={"domains"})
    return _system(json.dumps(whole), plan.db, plan.script)


@functools.lru_cache(maxsize=3)
def _system(settings: str, db: str | None, script: Path) -> System:
    config = Config.model_validate(json.loads(settings) | {"db": db})
    # Every turn brings its logged time, and no log is written, so neither the clock nor the folder is used.
    system = System(config, script, Path(), lambda: datetime.min)
    gc.freeze()
    return system


def replay_folder(plan: Plan, folder: Path) -> Outcome:
    try:
        session = read_session(folder)
        settings = settings_for(plan, session)
        labels = read_labels(session) if plan.start == "transcript" else None
    except WaylineError as error:
        return Outcome(folder, "empty" if isinstance(error, EmptyLog) else "refused", warning=str(error))
    # What fails from here on, such as a missing model, would fail for every call, so it ends the run.
    system = system_for(plan, settings)
    replayed = replay_call(system, session, plan.start, labels, to_the_end=plan.out is not None)
    if plan.out:
        place = folder.name if folder == plan.logs else folder.relative_to(plan.logs)
        write_replayed(system, session, replayed, plan.start, plan.out / place)
    differences, lacking = tuple(replayed.differences), len(replayed.lacking)
    reached = differences[-1].turn + 1 if replayed.has_diverged else len(session.turns)
    unchanged: Verdict = "incomplete" if lacking else "same"
    verdict = max((each.kind for each in differences), key=KINDS.index) if differences else unchanged
    changes = tuple(drift(system, session, plan.start))
    left = len(session.turns) - reached
    masked = sum(at >= len(replayed.turns) for at in replayed.lacking)
    return Outcome(folder, verdict, reached - lacking, left, lacking, differences, changes, session.warning, masked)


def replay_all(plan: Plan, folders: Iterable[Path], jobs: int = 1) -> Iterator[Outcome]:
    if jobs == 1:
        yield from (replay_folder(plan, folder) for folder in folders)
        return
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
        # Executor.map would queue every call at once.
        pending: deque[Future[Outcome]] = deque()
        for folder in folders:
            pending.append(pool.submit(replay_folder, plan, folder))
            if len(pending) >= jobs * _CALLS_AHEAD:
                yield pending.popleft().result()
        yield from (each.result() for each in pending)
