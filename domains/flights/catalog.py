"""What a database holds besides flights: its data sets, aircraft types and codes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import Connection, exists, select

from agent.understanding.words import words_of
from db.schema import flights as schema

# Where kinds share a code, the earlier is meant unless the words say otherwise.
_CODE_COLUMNS = {
    "airline": [schema.airlines.c.code],
    "airport": [schema.airports.c.code],
    "restriction": [schema.restrictions.c.code],
    "fare": [schema.fare_bases.c.code, schema.booking_classes.c.code],
    "aircraft": [schema.aircraft.c.code],
    "meal": [schema.meals.c.code],
    "other": [schema.code_descriptions.c.code],
}


@dataclass(frozen=True)
class Catalog:
    datasets: Sequence[Any]
    codes: Mapping[str, Mapping[str, str]]
    """From a code's bare letters and digits to its kinds, and its spelling in each."""
    aircraft: Mapping[str, tuple[str, frozenset[str]]]
    """From the bare letters and digits of a maker, a model or a code to its name and the aircraft that it covers."""
    cabins: frozenset[str]
    """Those for which there are fares."""
    has_meals: bool

    @property
    def has_fares(self) -> bool:
        return bool(self.cabins)

    @property
    def schedules(self) -> list[Any]:
        return [dataset for dataset in self.datasets if dataset.format not in ("fares", "status")]

    @property
    def period(self) -> tuple[date, date] | None:
        """The first and last days with flights, unless some run forever."""
        if any(dataset.first_day is None or dataset.last_day is None for dataset in self.schedules):
            return None
        return min(each.first_day for each in self.schedules), max(each.last_day for each in self.schedules)


def bare(text: str) -> str:
    return "".join(words_of(text.replace("/", " ")))


def load_catalog(connection: Connection) -> Catalog:
    codes: dict[str, dict[str, str]] = defaultdict(dict)
    for kind, columns in _CODE_COLUMNS.items():
        for column in columns:
            for code in connection.scalars(select(column).distinct().order_by(column)):
                kinds = codes["".join(filter(str.isalnum, code.lower()))]
                # "LS" is a code of its own, besides "L/S".
                kinds[kind] = min(kinds.get(kind, code), code, key=len)
    in_use = exists().where(schema.fares.c.fare_basis == schema.fare_bases.c.code)
    return Catalog(
        connection.execute(select(schema.datasets).order_by(schema.datasets.c.id)).all(),
        dict(codes),
        _aircraft(connection),
        frozenset(connection.scalars(select(schema.fare_bases.c.cabin).where(in_use))),
        any("meal" in kinds for kinds in codes.values()),
    )


def _aircraft(connection: Connection) -> dict[str, tuple[str, frozenset[str]]]:
    names: dict[str, str] = {}
    covered = defaultdict(set)
    for row in connection.execute(select(schema.aircraft).order_by(schema.aircraft.c.code)):
        maker = (row.manufacturer or "").replace("/", " ").title()
        makers = {maker, maker.removesuffix(" Industrie")}
        models = {row.code, row.basic_type or row.code}
        for name in sorted({f"{each} {model}".strip() for each in (*makers, "") for model in (*models, "")} - {""}):
            names.setdefault(bare(name), name)
            covered[bare(name)].add(row.code)
    return {key: (name, frozenset(covered[key])) for key, name in names.items()}
