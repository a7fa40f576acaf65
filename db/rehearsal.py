"""Running a turn again without touching what callers have stored.

Calls change some records, so today's database cannot say what an old turn found in it. Each turn therefore logs the
ones that it read, and a rehearsal reads and writes those stand-ins instead.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from db.recording import Query, _recording

Records = dict[str, Any]
"""JSON values by name. None stands for a record that was looked for and was not there."""
_stand_ins: ContextVar[Records | None] = ContextVar("stand_ins", default=None)


@contextmanager
def rehearsing(records: Records) -> Iterator[None]:
    """This thread commits nothing. What it would have stored goes into `records`."""
    token = _stand_ins.set(records)
    try:
        yield
    finally:
        _stand_ins.reset(token)


def stand_ins() -> Records | None:
    """None outside a rehearsal."""
    return _stand_ins.get()


def note_found(name: str, record: Any) -> None:
    """Log a record with the query that has just looked for it."""
    if queries := _recording.get():
        queries[-1]["found"] = {name: record}


def observed(name: str, look: Callable[[], Any]) -> Any:
    """The JSON value that `look` finds outside the database. A rehearsal gets the logged one instead, or None."""
    records = stand_ins()
    found = look() if records is None else records.get(name)
    if (queries := _recording.get()) is not None:
        queries.append({"sql": f"-- {name}", "parameters": [], "found": {name: found}})
    return found


def first_found(queries: Iterable[Query]) -> Records:
    """The records as they stood before these queries changed any."""
    return {name: record for query in reversed(list(queries)) for name, record in query.get("found", {}).items()}
