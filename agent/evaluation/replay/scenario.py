"""A logged call as a scenario test, in the format of `agent.evaluation.scenarios`."""

import re
from dataclasses import replace
from typing import Any

import yaml

from agent.evaluation.replay.call import replay_call
from agent.evaluation.replay.starts import Start
from agent.system import System
from agent.turnlog.reader import Session
from agent.turnlog.records import TurnRecord

_MOST_COLUMNS = 6


def as_scenario(system: System, session: Session, start: Start) -> tuple[str, list[str]]:
    """The call as it goes now, up to any divergence, as YAML; and what a scenario cannot hold of it."""
    turns = replay_call(system, session, start).turns
    # What changes with the call's identity, such as a booking's reference, would be different at each run.
    stranger = replace(session, header=session.header.model_copy(update={"identity": "another call"}))
    again = replay_call(system, stranger, start, to_the_end=True).turns
    steps = [_step(record, other) for record, other in zip(turns[1:], again[1:], strict=False)]
    now = turns[1].now if steps else None
    scenario = {
        "name": f"call {session.folder.name}",
        "now": (now or session.header.started).isoformat(),
        "turns": steps,
    }
    losses = {
        "it stops where the call diverges from its log": len(turns) < len(session.turns),
        "all its turns run at the time of the first": len({record.now for record in turns[1:]}) > 1,
        "it leaves out the caller's interruptions": any(record.input.interruption for record in turns),
        "it has no line to transfer on": any(record.frame and record.frame.transfers for record in turns),
        "it needs the stored records that the call looked up": _reads_others_records(turns),
    }
    text = yaml.dump(scenario, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
    return text, [loss for loss, applies in losses.items() if applies]


def _reads_others_records(turns: list[TurnRecord]) -> bool:
    first = next((query["found"] for record in turns for query in record.queries if "found" in query), {})
    return any(first.values())


def _step(record: TurnRecord, other: TurnRecord) -> dict[str, Any]:
    step: dict[str, Any] = {}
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
        twin = other.answer[0] if other.answer else {}
        row = record.model_dump(mode="json", include={"answer"})["answer"][0]
        steady = [
            (key, value) for key, value in row.items() if value is not None and record.answer[0][key] == twin.get(key)
        ]
        step["answer"] = dict(steady[:_MOST_COLUMNS])
    elif record.answer is not None:
        step["answer"] = []
    return step | ({"ended": True} if record.ended else {})


class _Dumper(yaml.SafeDumper):
    """Scenarios read only plain decimals as numbers, so 1e-05 is written out."""


def _decimal(dumper: yaml.SafeDumper, value: float) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:float", re.sub(r"(?<=\d)0+$", "", f"{value:.8f}"))


_Dumper.add_representer(float, _decimal)
