"""From the challenge's dialogue acts to ours."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from agent.dialogue.tracking.dialogues import Dialogue, Exchange
from agent.discourse.acts import Act, ActType, of_type
from agent.evaluation.dstc.logs import Call, LoggedAct, LoggedTurn
from agent.evaluation.dstc.slots import group_of, values_by_group

SYSTEM_ACTS: dict[str, ActType] = {"expl-conf": "confirm", "impl-conf": "echo", "select": "choose"}
CALLER_ACTS: dict[str, ActType] = {"inform": "inform", "deny": "deny", "unknown": "unknown"}
# The challenge's systems also confirm what the caller wants done, under this name.
ACTION = "act"


def dialogue_of(call: Call, top: int | None = None) -> Dialogue:
    """`top` keeps only that many hypotheses from the head of each list."""
    exchanges = []
    for turn in call.turns:
        asked = tuple(act for logged in turn.output.acts for act in _system_acts(logged))
        exchanges.append(Exchange(asked, _heard(turn, asked, top), turn.restart))
    return Dialogue(call.session, call.source, tuple(exchanges))


def _system_acts(logged: LoggedAct) -> Iterator[Act]:
    if logged.act == "request":
        for slot, value in logged.slots:
            yield Act("request", _answered_in(str(value) if slot == "slot" else slot))
    elif act_type := SYSTEM_ACTS.get(logged.act):
        for group, value in values_by_group(logged.slots).items():
            if group != ACTION:
                yield Act(act_type, group, value)
            elif act_type == "confirm":
                yield Act("offer", value=value)


def _answered_in(slot: str) -> str:
    """DSTC1 asks for "from" or "from.neighborhood", and hears "from.desc"."""
    end = slot.removesuffix(".neighborhood")
    return f"{end}.desc" if end in ("from", "to") else group_of(slot)


def _heard(turn: LoggedTurn, asked: Sequence[Act], top: int | None) -> tuple[Act, ...]:
    """Each act with the summed score of the hypotheses that hold it, in the order of the list."""
    pooled: dict[Act, float] = defaultdict(float)
    scale = max(1.0, turn.total)
    for hypothesis in turn.hypotheses[:top]:
        for act in dict.fromkeys(act for logged in hypothesis.acts for act in _caller_acts(logged, asked)):
            pooled[act] += hypothesis.score / scale
    return tuple(replace(act, p=p) for act, p in pooled.items())


def _caller_acts(logged: LoggedAct, asked: Sequence[Act]) -> Iterator[Act]:
    if act_type := CALLER_ACTS.get(logged.act):
        # DSTC2's "I don't care" is about whichever slot was asked for.
        this = next((act.slot for act in reversed(of_type(asked, "request", "confirm", "choose"))), "")
        for group, value in values_by_group(logged.slots).items():
            if slot := this if group == "this" else group:
                yield Act(act_type, slot, value)
    elif logged.act in ("affirm", "negate"):
        yield Act("affirm" if logged.act == "affirm" else "negate")
    elif logged.act == "goback" and (stated := of_type(asked, "echo", "confirm")):
        yield from (Act("deny", act.slot, act.value) for act in stated)
    else:
        name = values_by_group(logged.slots).get(ACTION, logged.act)
        yield Act("command" if logged.act == "command" else "query", value=name)
