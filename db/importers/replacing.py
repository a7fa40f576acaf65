"""Finds the earlier import that a file is a newer copy of, and says what has changed."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from sqlalchemy import Connection

from db.errors import DataError
from db.sources import Source, delete_source, sources_of

T = TypeVar("T")
_NAMES_SHOWN = 5


class Items(NamedTuple, Generic[T]):
    """How to compare the people, places or rows of one kind of source."""

    kind: str
    load: Callable[[Connection, Source], Sequence[T]]
    name: Callable[[T], str]
    is_same: Callable[[T, T], bool] = lambda old, new: True
    """Of two namesakes: whether they are surely one thing."""


def remove_earlier(connection: Connection, items: Items[T], name: str, new: Sequence[T], add: bool) -> list[str]:
    """Delete the source of this name, or else those that mostly hold the same things. Returns what changed.

    Stops if that is in doubt, as when a few corrections would take the place of a whole list.
    """
    earlier = [source for source in sources_of(connection, items.kind) if not source.is_sample]
    is_named = any(source.name == name for source in earlier)
    after, changes = _by_name(items, new), []
    for source in earlier:
        if source.name != name and add:
            continue
        before = _by_name(items, items.load(connection, source))
        if source.name != name:
            shared = before.keys() & after.keys()
            if 2 * len(shared) <= min(len(before), len(after)):
                continue
            same = sum(items.is_same(before[key][0], after[key][0]) for key in shared)
            if is_named or not (same == len(before) or 2 * same > max(len(before), len(after))):
                replace = f"run `wayline sources remove {source.name}`" if is_named else f"give --name {source.name}"
                raise DataError(
                    f"{len(shared):,} of this file's {len(after):,} names are among the {len(before):,} in "
                    f"{source.name}, which was imported before. Nothing was changed. "
                    f"If {source.name} is out of date, {replace}. To keep both, give --add."
                )
        changes.append(f"Replaced {source.name}: {_changes(items, before, after)}.")
        delete_source(connection, source)
    return changes


def _by_name(items: Items[T], found: Iterable[T]) -> dict[str, list[T]]:
    named = defaultdict(list)
    for item in found:
        named[items.name(item).casefold()].append(item)
    return named


def _changes(items: Items[T], before: Mapping[str, list[T]], after: Mapping[str, list[T]]) -> str:
    groups = {
        "added": [new for key, new in after.items() if key not in before],
        "changed": [new for key, new in after.items() if key in before and new != before[key]],
        "removed": [old for key, old in before.items() if key not in after],
    }
    parts = []
    for verb, group in groups.items():
        names = [items.name(namesakes[0]) for namesakes in group[:_NAMES_SHOWN]] + ["..."] * (len(group) > _NAMES_SHOWN)
        parts += [f"{len(group):,} {verb} ({'; '.join(names)})"] if group else []
    return ", ".join(parts) or "nothing changed"
