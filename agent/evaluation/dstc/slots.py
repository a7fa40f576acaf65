"""The challenge's slots and groups, and how a group's slots become one value of a belief."""

import json
from collections import defaultdict
from collections.abc import Iterable

Scalar = str | int | float | bool | None

_PLACES = tuple(f"{end}.{kind}" for end in ("from", "to") for kind in ("desc", "neighborhood", "monument"))
DSTC1_GROUPS = ("route", *_PLACES, "date", "time")
JOINT = "joint"
_COMPOUND = ("date", "time")


def group_of(slot: str) -> str:
    head = slot.partition(".")[0]
    return head if head in _COMPOUND else slot


def values_by_group(slots: Iterable[tuple[str, Scalar]]) -> dict[str, str]:
    """A group of one text slot is its text. Any other, such as a time's hour and minute, is a JSON object."""
    parts: dict[str, dict[str, Scalar]] = defaultdict(dict)
    for slot, value in slots:
        if value is not None:
            parts[group_of(slot)][slot] = value
    return {group: _encoded(group, part) for group, part in parts.items()}


def slots_of(group: str, value: str) -> dict[str, Scalar]:
    """The reverse of `values_by_group`."""
    if value.startswith(f'{{"{group}.'):
        slots: dict[str, Scalar] = json.loads(value)
        return slots
    return {group: value}


def _encoded(group: str, part: dict[str, Scalar]) -> str:
    return str(part[group]) if group in part else json.dumps(part, sort_keys=True)
