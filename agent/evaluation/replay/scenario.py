"""A logged call as a scenario test, in the format of `agent.evaluation.scenarios`."""

import re
from dataclasses import replace
from typing import Any

import yaml

from agent.evaluation.labels import read_labels
from agent.evaluation.replay.call import replay_call
from agent.evaluation.replay.starts import Start
from agent.runtime.config import Config
from agent.runtime.system import System
from agent.turnlog.reader import Session
from agent.turnlog.records import TurnRecord
from db.rehearsal import first_found

Step = dict[str, Any]
_MOST_COLUMNS = 6


def as_scenario(system: System, session: Session, start: Start) -> tuple[str, list[str]]:
    """The call as it goes now, up to any divergence, as YAML; and what its reader should be warned of."""
    labels, bare = read_labels(session) if start == "transcript" else None, _as_a_scenario_runs(session)
    turns = replay_call(system, session, start, labels).turns
    twins = replay_call(system, bare, start, labels, to_the_end=True).turns
    steps: list[Step] = []
    for record, twin in zip(turns[1:], twins[1:], strict=False):
        if (step := _common(_step(record), _step(twin))) is None:
            break
        steps.append(step)
    stored = first_found(query for record in turns[: len(steps) + 1] for query in record.queries)
    settings = system.config.dialogue, system.config.tracker
    warnings = {
        f"it stops after turn {len(steps)}, where the call diverges from its log": (
            len(steps) + 1 == len(turns) < len(session.turns)
        ),
        f"it stops before turn {len(steps) + 1}, which depends on the clock, the line or a stored record": (
            len(steps) + 1 < len(turns)
        ),
        "it needs the stored records that the call looked up": any(stored.values()),
        "it needs the settings that it was made with": settings != (Config().dialogue, Config().tracker),
    }
    scenario = {"name": f"call {session.folder.name}", "now": bare.header.started.isoformat(), "turns": steps}
    text = yaml.dump(scenario, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
    return text, [warning for warning, applies in warnings.items() if applies]


def _as_a_scenario_runs(session: Session) -> Session:
    """On a stopped clock, with no line, and under another identity, so that a booking gets another reference."""
    now = next((record.now for record in session.turns[1:] if record.now), session.header.started)
    header = session.header.model_copy(update={"identity": "a scenario", "can_transfer": False, "started": now})
    turns = [record.model_copy(update={"now": now, "queries": []}) for record in session.turns]
    for record in turns:
        record.input = record.input.model_copy(update={"interruption": None})
    return replace(session, header=header, turns=tuple(turns))


def _common(step: Step, twin: Step) -> Step | None:
    """What holds in both runs. None if they differ in more than some columns of the answer."""
    if step.get("answer") and twin.get("answer"):
        steady = [(key, value) for key, value in step["answer"].items() if value == twin["answer"].get(key)]
        step["answer"] = twin["answer"] = dict(steady[:_MOST_COLUMNS])
    return step if step == twin else None


def _step(record: TurnRecord) -> Step:
    step: Step = {}
    if record.input.keys:
        step["keys"] = record.input.keys
    elif not record.input.silence:
        heard = {each.text: each.p for each in record.nbest}
        step |= {"say": record.input.text} if record.input.text else {"nbest": heard}
    belief = {
        slot: str(ranked[0]["value"])
        for slot, ranked in record.belief.items()
        if ranked and ranked[0]["p"] > 1 - sum(each["p"] for each in ranked)
    }
    asks = [f"{act.type} {act.slot or act.value}" for act in record.system_acts if act.type != "echo"]
    step |= {key: value for key, value in {"domain": record.domain, "belief": belief}.items() if value}
    step["asks"] = list(dict.fromkeys(asks))
    if record.answer:
        step["answer"] = {key: value for key, value in record.answer[0].items() if isinstance(value, str | int)}
    elif record.answer is not None:
        step["answer"] = []
    return step | ({"ended": True} if record.ended else {})


class _Dumper(yaml.SafeDumper):
    """Scenarios read only plain decimals as numbers, so 1e-05 is written out."""


def _decimal(dumper: yaml.SafeDumper, value: float) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:float", re.sub(r"(?<=\d)0+$", "", f"{value:.8f}"))


_Dumper.add_representer(float, _decimal)
