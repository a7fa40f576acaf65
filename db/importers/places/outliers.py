"""Finds the position that a slip has put far from the rest of its list."""

from collections.abc import Sequence
from statistics import median_low

from db.errors import DataError
from db.geo import distance_m
from db.importers.places.naming import Record
from db.importers.tabular import TOTAL

_FAR_M = 50_000
_FAR_SPREADS = 5


def check_positions(records: Sequence[Record], field: str, file: str) -> None:
    """Refuses the file, since the few may be right and the many wrong."""
    points = [(record.shape.centroid.y, record.shape.centroid.x) for record in records]
    if not points:
        return
    middle = median_low(lat for lat, _ in points), median_low(lon for _, lon in points)
    distances = [distance_m(*middle, *point) for point in points]
    far = max(_FAR_M, _FAR_SPREADS * median_low(distances))
    for record, (lat, lon), distance in zip(records, points, distances, strict=True):
        if distance <= far:
            continue
        name = record.properties[field]
        slips = {
            "a minus sign seems to be missing or extra": [(lat, -lon), (-lat, lon), (-lat, -lon)],
            "latitude and longitude seem to be swapped": [(lon, lat)],
        }
        causes = [
            cause
            for cause, mended in slips.items()
            if any(distance_m(*middle, *point) < min(far, distance / _FAR_SPREADS) for point in mended)
        ]
        if causes := ["it seems to be a row of totals"] if TOTAL.fullmatch(name) else causes:
            raise DataError(
                f"{file}, {record.where}: {name} ({lat:g}, {lon:g}) is {distance / 1000:,.0f} km from the other "
                f"places ({middle[0]:g}, {middle[1]:g}); {causes[0]}."
            )
