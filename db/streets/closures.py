"""Which edges a closure shuts. Traffic feeds draw their own lines, some metres off the map's."""

import numpy as np
import shapely

from db.streets.edges import Array, Edges

_OFF_BY_M = 15
_ALONG = np.cos(np.radians(35))


def closed_edges(edges: Edges, closure: shapely.Geometry, is_open: Array) -> list[int]:
    """A line shuts what runs along it, but not the streets that cross it; a point, the nearest edge; an area, all."""
    closed: list[int] = []
    for part in shapely.get_parts(shapely.get_parts(closure)):
        if part.is_empty:
            continue
        flat = edges.flat(part)
        if flat.length < 1:
            edge = edges.nearest((part.centroid.y, part.centroid.x), is_open, 2 * _OFF_BY_M)
            closed += [] if edge is None else [edge]
        elif shapely.get_dimensions(flat) == 1:
            closed += _along(edges, flat)
        else:
            closed += edges.tree.query(shapely.make_valid(flat), "intersects").tolist()
    return closed


def _along(edges: Edges, line: shapely.LineString) -> list[int]:
    band = line.buffer(_OFF_BY_M, cap_style="flat")
    near = edges.tree.query(band, "intersects")
    pieces, owner = shapely.get_parts(shapely.intersection(edges.lines[near], band), return_index=True)
    is_line = shapely.length(pieces) > 0
    pieces, near = pieces[is_line], near[owner[is_line]]
    start, end = (shapely.line_locate_point(line, shapely.get_point(pieces, index)) for index in (0, -1))
    shared_m = np.abs(end - start)
    enough_m = np.minimum(_OFF_BY_M, np.minimum(edges.length_m[near], line.length) / 2)
    return list(near[(shared_m > _ALONG * shapely.length(pieces)) & (shared_m > enough_m)].tolist())
