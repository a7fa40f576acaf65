"""Street maps and routes over them. Importing this is cheap: the libraries come with the first map."""

from typing import TYPE_CHECKING

from sqlalchemy import Engine

from db.streets.route import Corner, Mode, Point, Route, Stretch
from db.transactions import reading

if TYPE_CHECKING:
    from db.streets.street_map import StreetMap

__all__ = ["Corner", "Mode", "Point", "Route", "StreetMap", "Stretch", "load_streets"]


def load_streets(engine: Engine) -> "StreetMap | None":
    """All imported extracts as one map, or None if there are no streets."""
    from db.streets.rows import load_rows
    from db.streets.street_map import StreetMap

    with reading(engine) as connection:
        rows = load_rows(connection)
    return StreetMap(rows) if rows.ways else None


def __getattr__(name: str) -> object:
    if name == "StreetMap":
        from db.streets.street_map import StreetMap

        return StreetMap
    raise AttributeError(name)
