"""DSTC1 and DSTC2 call logs, as they lie on disk."""

import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import AliasPath, BaseModel, Field

from agent.errors import WaylineError, explain
from agent.evaluation.dstc.files import MOST_TOTAL, overfull_report, parse, parse_turns, read_json
from agent.evaluation.dstc.slots import Scalar

logger = logging.getLogger(__name__)

DSTC1, DSTC2 = "dstc1", "dstc2"
LOG_FILES = {DSTC1: "dstc.log.json", DSTC2: "log.json"}
Score = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class LoggedAct(BaseModel):
    act: str
    slots: list[tuple[str, Scalar]] = []


class SluHypothesis(BaseModel):
    acts: list[LoggedAct] = Field(alias="slu-hyp")
    score: Score


class _Output(BaseModel):
    acts: list[LoggedAct] = Field([], alias="dialog-acts")


class LoggedTurn(BaseModel):
    output: _Output
    hypotheses: list[SluHypothesis] = Field(validation_alias=AliasPath("input", "live", "slu-hyps"))
    restart: bool = False

    @property
    def total(self) -> float:
        return sum(hypothesis.score for hypothesis in self.hypotheses)


class _Log(BaseModel):
    session: str = Field(alias="session-id")
    turns: list[Any]
    source: str | None = Field(None, validation_alias=AliasPath("system-specific", "score-source"))


@dataclass(frozen=True)
class Call:
    session: str
    folder: Path
    edition: str
    source: str
    """What scored the hypotheses: the edition's own systems, unless the log says otherwise."""
    turns: tuple[LoggedTurn, ...]


def read_calls(dataset: Path, dataroot: Path) -> list[Call]:
    """`dataset` lists one call's folder on each line, relative to `dataroot`. No label is read."""
    try:
        names = [line.strip() for line in dataset.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
    except (OSError, ValueError) as error:
        raise WaylineError(f"cannot read the list of calls {dataset}: {explain(error)}") from error
    if not names:
        raise WaylineError(f"{dataset} lists no calls")
    calls = [_read_call(dataroot / name, name) for name in names]
    if overfull := [
        f"call {call.session}, turn {number}"
        for call in calls
        for number, turn in enumerate(call.turns)
        if turn.total > MOST_TOTAL
    ]:
        logger.warning(overfull_report(overfull))
    return calls


def _read_call(folder: Path, name: str) -> Call:
    edition = next((edition for edition, file in LOG_FILES.items() if (folder / file).is_file()), None)
    if edition is None:
        raise WaylineError(f"call {name}: {folder} holds no {' or '.join(LOG_FILES.values())}; check --dataroot")
    where = f"the log of call {name}"
    log = parse(_Log, read_json(folder / LOG_FILES[edition], where), where)
    return Call(log.session, folder, edition, log.source or edition, parse_turns(LoggedTurn, log.turns, where))
