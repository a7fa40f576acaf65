"""How a replayed turn differs from the logged one, and whether the caller's next words still fit it."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, Literal

from agent.discourse.acts import Act, mass, of_type
from agent.turnlog.records import TurnRecord

Kind = Literal["workings", "reworded", "diverged"]
"""From least to most: nothing that the caller hears; other words to the same effect; another question or answer."""
KINDS: tuple[Kind, ...] = ("workings", "reworded", "diverged")
# Timings, SQL and rival domains' parses may change freely: they are how a turn was reached, not what it came to.
_COMPARED = ("error", "domain", "acts", "belief", "joint", "rating", "answer", "system_acts", "ended", "frame", "reply")
_MEANT, _WORTH_NAMING = 0.5, 0.1
_MOST_FIELDS = 4
_ABSENT = object()


@dataclass(frozen=True)
class Difference:
    turn: int
    kind: Kind
    first_change: str
    """The earliest thing in the turn's record that differs, with both values."""
    logged_heard: str
    new_heard: str
    logged_reply: str
    new_reply: str


def difference(logged: TurnRecord, new: TurnRecord, following: TurnRecord | None, reheard: bool) -> Difference | None:
    """`following` is the next logged turn. The N-best list counts only if the audio was `reheard`."""
    compared = ("nbest", *_COMPARED) if reheard else _COMPARED
    old, now = (record.model_dump(mode="json", include=set(compared)) for record in (logged, new))
    change = next((found for key in compared for found in _changes(key, old.get(key), now.get(key))), None)
    if change is None:
        return None
    kind: Kind = "workings" if logged.reply == new.reply else "reworded"
    goes_on = _question(logged) == _question(new) and _same_rows(old["answer"], now["answer"])
    if not (goes_on and _echoes_fit(logged, new, following)):
        kind = "diverged"
    return Difference(logged.turn or 0, kind, change, logged.heard, new.heard, logged.reply, new.reply)


def _changes(path: str, old: Any, new: Any) -> Iterator[str]:
    """The last bits of a float do not count: another processor may round them otherwise."""
    if old == new or (isinstance(old, float) and isinstance(new, float) and math.isclose(old, new, abs_tol=1e-12)):
        return
    if path in ("acts", "system_acts", "frame.messages") and (was := _brief(old)) != (now := _brief(new)):
        yield f"{path} was {was}, and is {now}"
    elif isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changes(f"{path}.{key}", old.get(key, _ABSENT), new.get(key, _ABSENT))
    elif isinstance(old, list) and isinstance(new, list):
        for index, pair in enumerate(zip_longest(old, new, fillvalue=_ABSENT)):
            yield from _changes(f"{path}[{index}]", *pair)
    else:
        yield f"{path} was {_brief(old)}, and is {_brief(new)}"


def _brief(value: Any) -> str:
    """In words. Nothing is cut short, since the difference may lie at the end."""
    match value:
        case {"type": kind, "slot": slot, "value": said}:
            return " ".join(filter(None, (kind, slot, said)))
        case {"key": str(prompt), "values": _}:
            return prompt
        case [{"type": _, "slot": _} | {"key": _, "values": _}, *_]:
            return " + ".join(_brief(each) for each in value if each.get("p", 1) >= _WORTH_NAMING) or "only faint acts"
        case list():
            return f"a list of {len(value)}" if value else "empty"
        case dict():
            plain = [f"{key} {_brief(each)}" for key, each in value.items() if not isinstance(each, list | dict)]
            more = len(value) - len(plain[:_MOST_FIELDS])
            return f"({', '.join([*plain[:_MOST_FIELDS], *[f'and {more} more'] * bool(more)])})"
    return "absent" if value is _ABSENT else json.dumps(value, ensure_ascii=False)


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
        if not shared or any(any(_changes(key, one[key], other[key])) for key in shared):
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
