"""Following a street between two points on it, as when a traffic feed gives only the ends of a closure."""

from collections.abc import Callable

import numpy as np
import shapely
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra
from shapely.ops import substring

from db.streets.edges import Array, Edges
from db.streets.route import Point

_OFF_BY_M = 40
# How far a street may swing out from the straight line, beyond that line's own length.
_SWING_M = 500
# As multiples of length. A street may change its name on the way, and a feed may give the ends in either order.
_OTHER_STREET, _WRONG_WAY = 10, 1.5


def trace(edges: Edges, start: Point, end: Point, choose: Callable[[set[str]], set[str]]) -> tuple[Point, ...]:
    """Empty if no road joins them."""
    spots = [edges.spot(start), edges.spot(end)]
    chord = shapely.LineString(spots)
    roads = edges.tree.query(chord, "dwithin", chord.length + _SWING_M)
    roads = roads[edges["drive_forward"][roads] | edges["drive_backward"][roads]]
    offsets = [shapely.distance(edges.lines[roads], spot) for spot in spots]
    at_start, at_end = (set(edges.name[roads[offset <= _OFF_BY_M]]) for offset in offsets)
    if not (at_start and at_end):
        return ()
    names = choose((at_start | at_end) - {""}) or (at_start & at_end) - {""}
    is_other = np.array([name not in names for name in edges.name[roads]])
    first, last = (
        int(roads[np.where(offset <= _OFF_BY_M, offset + _OFF_BY_M * is_other, np.inf).argmin()]) for offset in offsets
    )
    start_m, end_m = (edges.lines[edge].project(spot) for edge, spot in zip((first, last), spots, strict=True))
    if first == last:
        return edges.points(substring(edges.lines[first], start_m, end_m)) if start_m != end_m else ()
    costs = edges.length_m[roads] * np.where(is_other, _OTHER_STREET, 1)
    lines = _cheapest(edges, roads, costs, _ways_out(edges, first, start_m), _ways_out(edges, last, end_m))
    return tuple(point for line in lines for point in edges.points(line))


def _ways_out(edges: Edges, edge: int, at_m: float) -> dict[int, shapely.Geometry]:
    """The line from that point of the edge to each of its nodes."""
    line = edges.lines[edge]
    return {
        int(edges.tail[2 * edge]): substring(line, at_m, 0),
        int(edges.head[2 * edge]): substring(line, at_m, line.length),
    }


def _cheapest(
    edges: Edges, roads: Array, costs: Array, leads: dict[int, shapely.Geometry], tails: dict[int, shapely.Geometry]
) -> list[shapely.Geometry]:
    """The lines from one of the leads to one of the tails. Unlike a route, it heeds no turn ban or barrier."""
    arcs = (2 * roads[:, None] + [0, 1]).ravel()
    is_legal = np.column_stack([edges["drive_forward"][roads], edges["drive_backward"][roads]]).ravel()
    costs = np.repeat(costs, 2) * np.where(is_legal, 1, _WRONG_WAY)
    # Of two arcs between the same nodes, the cheaper is written last.
    between = {(edges.tail[arcs[at]], edges.head[arcs[at]]): at for at in np.argsort(-costs)}
    size = len(edges.node_ids)
    graph = csr_array((costs[list(between.values())], tuple(np.array(list(between)).T)), shape=(size, size))
    totals, previous = dijkstra(graph, indices=list(leads), return_predecessors=True)
    cost, row, source, node = min(
        (leads[source].length + totals[row, goal] + tails[goal].length, row, source, goal)
        for row, source in enumerate(leads)
        for goal in tails
    )
    if np.isinf(cost):
        return []
    lines = [tails[node].reverse()]
    while node != source:
        arc = arcs[between[previous[row, node], node]]
        lines.append(edges.lines[arc // 2].reverse() if arc % 2 else edges.lines[arc // 2])
        node = previous[row, node]
    return [leads[source], *reversed(lines)]
