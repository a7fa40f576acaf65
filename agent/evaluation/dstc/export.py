"""Writing our own sessions as DSTC1 logs and labels."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from agent.dialogue.tracking.dialogues import Exchange, Truth
from agent.dialogue.tracking.tracker import OWN_SOURCE
from agent.discourse.acts import Act, of_type
from agent.evaluation.dstc.acts import ACTION, SYSTEM_ACTS
from agent.evaluation.dstc.files import write_json
from agent.evaluation.dstc.logs import DSTC1, LOG_FILES
from agent.evaluation.dstc.own_calls import own_dialogues
from agent.evaluation.dstc.truth import LABEL_FILES
from agent.files import write_output
from agent.turnlog.reader import Session
from agent.turnlog.records import TurnRecord

LIST_FILE = "wayline.sessions"
_THEIR_NAMES = {ours: theirs for theirs, ours in SYSTEM_ACTS.items()}
Json = dict[str, Any]


def export(sessions: Sequence[Session], out: Path, renamed: Mapping[str, str]) -> list[str]:
    """The names of the calls written. A call gets labels only if each of its turns has a goal."""
    names = []
    out.mkdir(parents=True, exist_ok=True)
    for session in sessions:
        for call, records in own_dialogues(session):
            name, folder = call.dialogue.name, out / call.dialogue.name
            folder.mkdir(mode=0o700, exist_ok=True)  # it holds a caller's words
            exchanges = [_renamed(exchange, renamed) for exchange in call.dialogue.exchanges]
            turns = [_turn(number, *each) for number, each in enumerate(zip(exchanges, records, strict=True))]
            log = {"session-id": name, "system-specific": {"score-source": OWN_SOURCE}, "turns": turns}
            write_json(log, folder / LOG_FILES[DSTC1])
            truths = [truth for truth in call.truths if truth is not None]
            if len(truths) == len(turns):
                labels = [_labels(n, *each, renamed) for n, each in enumerate(zip(exchanges, truths, strict=True))]
                write_json({"session-id": name, "turns": labels}, folder / LABEL_FILES[DSTC1])
            names.append(name)
    write_output(out / LIST_FILE, "".join(f"{name}\n" for name in names))
    return names


def exclusive_hypotheses(heard: Sequence[Act]) -> list[tuple[list[Act], float]]:
    """An N-best list in which each act's hypotheses sum to its probability, best first.

    Rival acts are laid end to end from 0 to 1, each set of rivals on its own line; every stretch
    between two ends is a hypothesis.
    """
    used: dict[object, float] = defaultdict(float)
    spans = []
    for act in heard:
        rivals = act.slot if act.type in ("inform", "unknown") else None if act.type in ("affirm", "negate") else act
        start, used[rivals] = used[rivals], min(1.0, round(used[rivals] + act.p, 9))
        spans.append((act, start, used[rivals]))
    cuts = sorted({0.0, *(end for _, _, end in spans)})
    listed = [([act for act, start, end in spans if start <= low < end], high - low) for low, high in pairwise(cuts)]
    return sorted(listed, key=lambda each: -each[1])


def _renamed(exchange: Exchange, names: Mapping[str, str]) -> Exchange:
    asked, heard = (
        tuple(replace(act, slot=names.get(act.slot, act.slot)) for act in acts)
        for acts in (exchange.asked, exchange.heard)
    )
    return replace(exchange, asked=asked, heard=heard)


def _turn(number: int, exchange: Exchange, record: TurnRecord) -> Json:
    meanings = [
        {"slu-hyp": [_act(act) for act in acts], "score": round(p, 9)}
        for acts, p in exclusive_hypotheses(exchange.heard)
    ]
    words = [{"asr-hyp": each.text, "score": each.p} for each in record.nbest]
    return {
        "turn-index": number,
        "restart": exchange.restart,
        "output": {"dialog-acts": [_act(act) for act in exchange.asked]},
        "input": {"live": {"asr-hyps": words, "slu-hyps": meanings}},
        "system-specific": {"turn": record.turn},
    }


def _act(act: Act) -> Json:
    if act.type == "offer":
        return {"act": _THEIR_NAMES["confirm"], "slots": [[ACTION, act.value]]}
    if act.type in ("query", "command"):
        return {"act": act.type, "slots": [[ACTION, act.value]]}
    return {"act": _THEIR_NAMES.get(act.type, act.type), "slots": [[act.slot, act.value or None]] if act.slot else []}


def _labels(number: int, exchange: Exchange, truth: Truth, renamed: Mapping[str, str]) -> Json:
    """As in the challenge, only values that were heard or confirmed are judged."""
    right = {(renamed.get(slot, slot), value) for slot, values in truth.items() for value in values}
    named = of_type(exchange.heard, "inform") + of_type(exchange.asked, "confirm")
    pairs = dict.fromkeys((act.slot, act.value) for act in named)
    labels = [{"slots": {slot: value}, "label": (slot, value) in right} for slot, value in pairs]
    return {"turn-index": number, "slu-labels": labels}
