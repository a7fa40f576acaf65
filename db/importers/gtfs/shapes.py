"""shapes.txt: the line that a trip follows on the map."""

from array import array
from collections import defaultdict

import numpy as np
import shapely

from db.importers.csv_tables import CsvTables
from db.importers.gtfs import fields
from db.importers.skips import BadRow
from db.schema import bus

_ABOUT_TWO_METRES = 2e-5


def read_shapes(tables: CsvTables) -> dict[str, bytes]:
    """By shape_id, thinned, and packed as the patterns table holds them."""
    points: dict[str, array[float]] = defaultdict(lambda: array("d"))

    def add(shape_id: str, sequence: str, lat: str, lon: str) -> None:
        try:
            point = float(sequence), float(lat), float(lon)
        except ValueError:
            north, east = fields.number("shape_pt_lat", lat, 90), fields.number("shape_pt_lon", lon, 180)
            point = fields.whole("shape_pt_sequence", sequence), north, east
        if not (-90 <= point[1] <= 90 and -180 <= point[2] <= 180):
            raise BadRow("shape_pt_lat or shape_pt_lon is out of range", f"{lat},{lon}")
        points[shape_id].extend(point)

    if not tables.try_read("shapes.txt", add, ("shape_id", "shape_pt_sequence", "shape_pt_lat", "shape_pt_lon")):
        return {}
    shapes = {}
    for shape_id, numbers in points.items():
        if len(rows := np.frombuffer(numbers).reshape(-1, 3)) > 1:
            line = shapely.linestrings(rows[rows[:, 0].argsort(kind="stable"), 1:])
            thinned = shapely.get_coordinates(line.simplify(_ABOUT_TWO_METRES, preserve_topology=False))
            shapes[shape_id] = np.rint(thinned * bus.SHAPE_UNITS_PER_DEGREE).astype(bus.PACKED_DTYPE).tobytes()
    return shapes
