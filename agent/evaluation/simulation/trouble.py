"""Finding loops and dead ends in a call."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from agent.evaluation.simulation.bigram import system_move
from agent.turnlog.records import TurnRecord

_LOOP = 3
_GIVING_UP = ("meta.giving_up", "meta.giving_up_on_silence")


def loops(records: Sequence[TurnRecord]) -> set[str]:
    """The questions that were put three times running, or the replies that were given so."""
    runs = groupby(records[1:], lambda record: (_prompt(record), system_move(record), _told(record)))
    return {_named(run[0]) for _, each in runs if len(run := list(each)) >= _LOOP}


def dead_ends(records: Sequence[TurnRecord]) -> set[str]:
    """Where the system gave up, failed, or had nothing to say."""
    found = set()
    for before, record in pairwise(records):
        if record.error:
            found.add(f"fault after {_named(before)}")
        elif record.frame and any(message.key in _GIVING_UP for message in record.frame.messages):
            found.add(f"gave up after {_named(before)}")
        elif not record.reply:
            found.add(f"no reply after {_named(before)}")
    return found


def _prompt(record: TurnRecord) -> str:
    return record.frame.messages[-1].key if record.frame and record.frame.messages else ""


def _told(record: TurnRecord) -> str:
    return "" if record.answer is None else record.reply


def _named(record: TurnRecord) -> str:
    slots = sorted({act.slot for act in record.system_acts if act.type in ("confirm", "choose")})
    return " ".join([_prompt(record), *slots])
