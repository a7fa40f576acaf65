"""Noticing that data was imported or removed."""

from typing import NamedTuple

from sqlalchemy import Engine, func, select

from db.schema import answers, bus, flights, names, sources
from db.transactions import reading

_FEEDS = select(bus.feeds.c.id).where(bus.NOT_RETIRED)
_DATASETS = select(flights.datasets.c.id, flights.datasets.c.format)
_SOURCES = select(sources.sources.c.id, sources.sources.c.kind)
_NAMES = select(func.count(), func.coalesce(func.max(names.operator_names.c.id), 0))
_ANSWERS, _ANNOUNCEMENTS = (
    select(func.count(), func.coalesce(func.max(table.c.id), 0)) for table in (answers.answers, answers.announcements)
)


class Imports(NamedTuple):
    """No id is used twice, so this differs after every import."""

    feeds: frozenset[int]
    datasets: frozenset[tuple[int, str]]
    """With their formats."""
    names: tuple[int, ...] = ()
    """Differs after an operator has added or removed a name."""
    sources: frozenset[tuple[int, str]] = frozenset()
    """With their kinds."""
    answers: tuple[int, ...] = ()
    """Differs after an operator has changed an answer or an announcement."""

    def keeps(self, earlier: "Imports") -> bool:
        """Whether every row of the earlier data sets and sources is still there."""
        return earlier.datasets <= self.datasets and earlier.sources <= self.sources

    def source_ids(self, *kinds: str) -> set[int]:
        return {key for key, kind in self.sources if kind in kinds}


def imports_in(engine: Engine) -> Imports:
    with reading(engine) as connection:
        datasets = frozenset((key, format) for key, format in connection.execute(_DATASETS))
        others = frozenset((key, kind) for key, kind in connection.execute(_SOURCES))
        own = (*connection.execute(_ANSWERS).one(), *connection.execute(_ANNOUNCEMENTS).one())
        return Imports(
            frozenset(connection.scalars(_FEEDS)), datasets, tuple(connection.execute(_NAMES).one()), others, own
        )
