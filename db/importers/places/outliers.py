"""Finds the position that a slip has put far from the rest of its list, or from the timetable's stops."""

from collections.abc import Callable, Sequence
from statistics import median_low
from typing import NamedTuple

from sqlalchemy import Engine, select

from db.errors import DataError
from db.geo import distance_m
from db.importers.tabular import TOTAL
from db.schema.bus import NOT_RETIRED, feeds, stops
from db.transactions import reading

_FAR_M = 50_000
_FAR_SPREADS = 5
_CELL_DEGREES = 0.2


class Position(NamedTuple):
    lat: float
    lon: float
    name: str
    where: str
    """Its line or feature."""

    def describe(self, file: str) -> str:
        return f"{file}, {self.where}: {self.name} ({self.lat:g}, {self.lon:g})"


def check_positions(engine: Engine, positions: Sequence[Position], file: str) -> None:
    """Refuses the file, since the few may be right and the many wrong."""
    if positions:
        _check_against_the_stops(engine, positions, file)
        _check_against_each_other(positions, file)


def _check_against_the_stops(engine: Engine, positions: Sequence[Position], file: str) -> None:
    """A list may cover a whole state, so long as some of it is in the feed's area."""
    query = select(stops.c.lat, stops.c.lon).join(feeds, stops.c.feed_id == feeds.c.id)
    with reading(engine) as connection:
        served = connection.execute(query.where(NOT_RETIRED, ~feeds.c.is_sample)).all()
    cells = {(lat // _CELL_DEGREES, lon // _CELL_DEGREES) for lat, lon in served}
    area = {(row + up, column + across) for row, column in cells for up in (-1, 0, 1) for across in (-1, 0, 1)}

    def is_inside(lat: float, lon: float) -> bool:
        return (lat // _CELL_DEGREES, lon // _CELL_DEGREES) in area

    outside = [each for each in positions if not is_inside(each.lat, each.lon)] if served else []
    slipped = next(((each, cause) for each in outside if (cause := _slip(each, is_inside))), None)
    if slipped or len(outside) == len(positions):
        position, cause = slipped or (outside[0], "nothing in the file is in the feed's area")
        km = min(distance_m(position.lat, position.lon, *stop) for stop in served) / 1000
        raise DataError(f"{position.describe(file)} is {km:,.0f} km from the nearest stop; {cause}.")


def _check_against_each_other(positions: Sequence[Position], file: str) -> None:
    middle = median_low(each.lat for each in positions), median_low(each.lon for each in positions)
    distances = [distance_m(*middle, each.lat, each.lon) for each in positions]
    far = max(_FAR_M, _FAR_SPREADS * median_low(distances))
    for position, distance in zip(positions, distances, strict=True):
        if distance <= far:
            continue
        near = min(far, distance / _FAR_SPREADS)
        cause = _slip(position, lambda lat, lon: distance_m(*middle, lat, lon) < near)  # noqa: B023
        if cause := "it seems to be a row of totals" if TOTAL.fullmatch(position.name) else cause:
            raise DataError(
                f"{position.describe(file)} is {distance / 1000:,.0f} km from the other "
                f"places ({middle[0]:g}, {middle[1]:g}); {cause}."
            )


def _slip(position: Position, is_right: Callable[[float, float], bool]) -> str | None:
    lat, lon = position.lat, position.lon
    slips = {
        "a minus sign seems to be missing or extra": [(lat, -lon), (-lat, lon), (-lat, -lon)],
        "latitude and longitude seem to be swapped": [(lon, lat)],
        "latitude and longitude seem to be swapped, and a minus sign missing": [(-lon, lat), (lon, -lat)],
    }
    return next((cause for cause, mended in slips.items() if any(is_right(*point) for point in mended)), None)
