"""Scenarios: calls written as YAML, with what each turn should mean."""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict

from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from agent.speech.hypothesis import Hypothesis
from agent.turnlog.records import Interruption, TurnRecord


class Step(BaseModel):
    """One of `say`, `nbest` and `keys`, or none for silence. Only the expectations that are given are checked."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    say: str | None = None
    nbest: dict[str, float] | None = None
    keys: str | None = None
    heard: str | None = None
    """The caller cut in on the last reply just after these words of it, or before any if they are empty."""

    domain: str | None = None
    belief: dict[str, str | None] = {}
    """The likeliest value of each slot; null where "none of these" should win."""
    asks: list[str] = []
    """The system's acts other than echoes, each as "request origin", "confirm route" or "offer old_timetable"."""
    answer: dict[str, Any] | list[Any] | None = None
    """Some keys of the first row; `[]` for "there are none"; null for no answer."""
    reply_has: list[str] = []
    reply_lacks: list[str] = []
    ended: bool = False
    transfers: bool = False


class Scenario(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    now: datetime
    can_transfer: bool = False
    turns: list[Step]


class _Loader(yaml.SafeLoader):
    """Reads `yes`, `no`, `17:30` and dates as the text that they are in a call."""


_Loader.yaml_implicit_resolvers = {}
for _tag, _pattern in {"null": "null", "bool": "true|false", "int": r"-?(0|[1-9]\d*)", "float": r"-?\d+\.\d+"}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"^({_pattern})$"), None)  # type: ignore[no-untyped-call, unused-ignore]


def read_scenarios(path: Path) -> list[Scenario]:
    """A file holds one scenario, or several with `---` between them."""
    return [Scenario.model_validate(each) for each in yaml.load_all(path.read_text(encoding="utf-8-sig"), _Loader)]


Check = Callable[[System, Conversation, TurnRecord], Iterable[str]]


def run_scenario(system: System, scenario: Scenario, also: Check = lambda *_: ()) -> list[str]:
    """What went wrong in the first turn that did not go as written. Empty if all did."""
    conversation = Conversation(
        system, scenario.name, scenario.now, can_transfer=scenario.can_transfer, can_put_through=scenario.can_transfer
    )
    record = conversation.greet()
    for number, step in enumerate(scenario.turns, 1):
        nbest = None if step.nbest is None else [Hypothesis(text, p) for text, p in step.nbest.items()]
        interruption = None
        if step.heard is not None:
            if (at := record.reply.find(step.heard)) < 0:
                return [f"turn {number} cuts in after {step.heard!r}, which is not in {record.reply!r}"]
            interruption = Interruption(heard_s=0, heard_text=record.reply[: at + len(step.heard)])
        record = conversation.turn(text=step.say, nbest=nbest, keys=step.keys, interruption=interruption)
        if faults := [*also(system, conversation, record), *_faults(step, record)]:
            return [f"turn {number}, {step.say or step.nbest or step.keys!r} -> {record.reply!r}", *faults]
    return []


def _faults(step: Step, record: TurnRecord) -> Iterator[str]:
    first_row = record.answer[0] if record.answer else None
    is_partial = isinstance(step.answer, dict) and first_row is not None
    found = {
        "domain": record.domain,
        "belief": {slot: _likeliest(record.belief.get(slot, [])) for slot in step.belief},
        "asks": list(dict.fromkeys(f"{a.type} {a.slot or a.value}" for a in record.system_acts if a.type != "echo")),
        "answer": {key: (first_row or {}).get(key) for key in step.answer or ()} if is_partial else record.answer,
    }
    for name in found.keys() & step.model_fields_set:
        if _as_text(found[name]) != _as_text(getattr(step, name)):
            yield f"{name} is {str(found[name])[:400]}, not {getattr(step, name)}"
    if record.ended != step.ended:
        yield "the call ended" if record.ended else "the call did not end"
    if bool(record.frame and record.frame.transfers) != step.transfers:
        yield "the call was not transferred" if step.transfers else "the call was transferred"
    if record.error:
        yield record.error
    reply = f"{record.reply} {(record.english or {}).get('reply', '')}".lower()
    yield from (f"the reply lacks {words!r}" for words in step.reply_has if words.lower() not in reply)
    yield from (f"the reply has {words!r}" for words in step.reply_lacks if words.lower() in reply)


def _likeliest(values: list[dict[str, Any]]) -> str | None:
    return str(values[0]["value"]) if values and values[0]["p"] > 1 - sum(value["p"] for value in values) else None


def _as_text(value: Any) -> Any:
    """So that route 54 need not be quoted."""
    return {key: str(each) for key, each in value.items()} if isinstance(value, dict) else value
