"""How a replayed turn differs from the logged one, and whether the caller's next words still fit it."""

import math
from dataclasses import dataclass
from typing import Any, Literal

from agent.turnlog.records import TurnRecord
from agent.understanding.acts import Act, mass, of_type

Kind = Literal["workings", "reworded", "diverged"]
"""From least to most: nothing that the caller could hear; other words to the same effect; another question or answer."""
KINDS: tuple[Kind, ...] = ("workings", "reworded", "diverged")
# Timings, SQL and rival domains' parses may change freely: they are how a turn was reached, not what it came to.
_COMPARED = ("acts", "domain", "belief", "joint", "answer", "system_acts", "frame", "reply", "ended", "error")
_MEANT = 0.5


@dataclass(frozen=True)
class Difference:
    turn: int
    kind: Kind
    keys: tuple[str, ...]
    """The keys of the turn record that differ."""
    heard: str
    logged_reply: str
    new_reply: str


def difference(logged: TurnRecord, new: TurnRecord, following: TurnRecord | None, reheard: bool) -> Difference | None:
    """`following` is the next logged turn. The N-best list counts only if the audio was `reheard`."""
    compared = ("nbest", *_COMPARED) if reheard else _COMPARED
    old, now = (record.model_dump(mode="json", include=set(compared)) for record in (logged, new))
    keys = tuple(key for key in compared if not _alike(old[key], now[key]))
    if not keys:
        return None
    kind: Kind = "workings" if logged.reply == new.reply else "reworded"
    goes_on = _question(logged) == _question(new) and _same_rows(old["answer"], now["answer"])
    if not (goes_on and _echoes_fit(logged, new, following)):
        kind = "diverged"
    return Difference(logged.turn or 0, kind, keys, logged.heard, logged.reply, new.reply)


def _alike(old: Any, new: Any) -> bool:
    """Equal, but for the last bits of a float, which another processor may round otherwise."""
    if old == new:
        return True
    if isinstance(old, dict) and isinstance(new, dict):
        return old.keys() == new.keys() and all(_alike(old[key], new[key]) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_alike, old, new))
    return isinstance(old, float) and isinstance(new, float) and math.isclose(old, new, rel_tol=1e-9, abs_tol=1e-12)


def _question(record: TurnRecord) -> tuple[object, ...]:
    """What the caller is to respond to. An open question has no acts, so the last prompt's key stands for it."""
    asked = [(act.type, act.slot, act.value) for act in record.system_acts if act.type != "echo"]
    last_prompt = [message.key for message in record.frame.messages[-1:]] if record.frame else []
    return record.domain, asked or last_prompt, record.ended, record.frame and record.frame.transfers


def _same_rows(old: list[dict[str, Any]] | None, new: list[dict[str, Any]] | None) -> bool:
    """A column that only one of them has changes nothing for the caller."""
    if old is None or new is None or len(old) != len(new):
        return old == new
    for one, other in zip(old, new, strict=True):
        shared = one.keys() & other.keys()
        if not shared or not all(_alike(one[key], other[key]) for key in shared):
            return False
    return True


def _echoes_fit(logged: TurnRecord, new: TurnRecord, following: TurnRecord | None) -> bool:
    """Saying more or less in passing is a rewording, unless the value is another or the caller objected to it."""
    old, now = set(of_type(logged.system_acts, "echo")), set(of_type(new.system_acts, "echo"))
    if not all(_was_believed(echo, logged) for echo in now - old):
        return False
    objection = mass(following.acts, "negate") + mass(following.acts, "deny") if following else 0
    return old == now or objection < _MEANT


def _was_believed(echo: Act, record: TurnRecord) -> bool:
    return any(top["value"] == echo.value for top in record.belief.get(echo.slot, [])[:1])
