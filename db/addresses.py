"""House numbers and where they stand, stored a street to a row."""

import re
from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, select

from db.importers.bulk import insert_rows
from db.schema.sources import addresses, sources

HOUSE = np.dtype([("number", "<i4"), ("lat", "<f4"), ("lon", "<f4")])
"""Single precision is good to a metre."""

# "12", "12A", "12 1/2" and "12-14". Not "37-11" or "4-120", where the first part may be a block or a flat.
_NUMBER = re.compile(r"(\d{1,6})(?:\.0)?(?: ?[a-z]{1,3}| \d/\d|½| ?[-–] ?(\d{1,6}))?", re.I)
_WIDEST_RANGE = 20


class Houses(NamedTuple):
    street: str
    town: str
    """May be empty."""
    houses: NDArray[Any]
    is_sample: bool = False


class AddressList:
    """Gathers addresses. The flats of one house count once."""

    def __init__(self) -> None:
        self.streets: dict[tuple[str, str], dict[int, tuple[float, float]]] = defaultdict(dict)

    def __len__(self) -> int:
        return sum(map(len, self.streets.values()))

    def add(self, number: str, street: str, town: str, lat: float, lon: float) -> bool:
        """False if it has no plain house number."""
        numbers = house_numbers(number)
        for each in numbers:
            self.streets[" ".join(street.split()), " ".join(town.split())].setdefault(each, (lat, lon))
        return bool(numbers)

    def rows(self) -> list[Houses]:
        return [
            Houses(street, town, np.array([(number, *point) for number, point in sorted(found.items())], HOUSE))
            for (street, town), found in self.streets.items()
        ]


def house_numbers(text: str) -> list[int]:
    numbers: list[int] = []
    for found in filter(None, (_NUMBER.fullmatch(part.strip()) for part in re.split("[;,]", text))):
        first, last = int(found[1]), int(found[2] or found[1])
        numbers += {first, last} if first and 0 <= last - first <= _WIDEST_RANGE else ()
    return numbers


def store_addresses(connection: Connection, source_id: int, found: AddressList) -> None:
    rows = ({"street": row.street, "town": row.town, "houses": row.houses.tobytes()} for row in found.rows())
    insert_rows(connection, addresses, rows, source_id=source_id)


def load_addresses(connection: Connection) -> list[Houses]:
    query = select(addresses.c.street, addresses.c.town, addresses.c.houses, sources.c.is_sample).join(sources)
    rows = connection.execute(query.order_by(addresses.c.id))
    return [Houses(street, town, np.frombuffer(houses, HOUSE), is_sample) for street, town, houses, is_sample in rows]
