"""Noting the SQL that a stretch of code runs, for the turn log."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from sqlalchemy import Engine, event

Query = dict[str, Any]
_MOST_PARAMETERS = 100
_RUN_OF_PLACEHOLDERS = re.compile(r"(?:\?, ){4,}\?")
_recording: ContextVar[list[Query] | None] = ContextVar("recording", default=None)


@contextmanager
def recorded_queries() -> Iterator[list[Query]]:
    """Collects what this thread runs, on any engine, as `sql` and its first hundred `parameters`."""
    queries: list[Query] = []
    token = _recording.set(queries)
    try:
        yield queries
    finally:
        _recording.reset(token)


@event.listens_for(Engine, "before_cursor_execute", named=True)
def _note(statement: str, parameters: Any, **_: Any) -> None:
    if (queries := _recording.get()) is not None and statement != "BEGIN":
        values = list(parameters.values() if isinstance(parameters, dict) else parameters)
        sql = _RUN_OF_PLACEHOLDERS.sub("?, ...", " ".join(statement.split()))
        queries.append({"sql": sql, "parameters": values[:_MOST_PARAMETERS]})
