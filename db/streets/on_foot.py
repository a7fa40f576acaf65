"""The lengths of many short walks at once, as between all of a town's bus stops."""

import numpy as np
import shapely
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, dijkstra
from scipy.spatial import KDTree

from db.streets.edges import Array, Edges

_ON_THE_MAP_M = 100
# A smaller part of the network is a stray fragment, such as a platform that was never joined to the street.
_FEWEST_NODES = 20
_SOURCES_AT_ONCE = 64


def walks_m(edges: Edges, lat_lon: Array, starts: Array, ends: Array, longest_m: float) -> Array:
    """For pairs of the points, by index. Infinite if longer, and NaN if one is off the map."""
    meters, size = np.full(len(starts), np.nan), len(edges.node_ids)
    walkable = np.flatnonzero(edges["walk_forward"] | edges["walk_backward"])
    tail, head = edges.tail[2 * walkable], edges.head[2 * walkable]
    _, part = connected_components(csr_array((np.ones(len(tail)), (tail, head)), shape=(size, size)), directed=False)
    sizes = np.bincount(part)
    usable = walkable[sizes[part[tail]] >= min(_FEWEST_NODES, sizes.max())]
    spots = edges.flat(shapely.points(lat_lon[:, ::-1]))
    (point, nearest), off_m = shapely.STRtree(edges.lines[usable]).query_nearest(
        spots, max_distance=_ON_THE_MAP_M, return_distance=True, all_matches=False
    )
    if not len(point):
        return meters
    edge = usable[nearest]
    along_m = np.nan_to_num(shapely.line_locate_point(edges.lines[edge], spots[point], normalized=True))
    along_m *= edges.length_m[edge]

    # Each point becomes a node, between its neighbors on its edge.
    on_edge = np.concatenate([usable, edge, usable])
    at_m = np.concatenate([np.zeros(len(usable)), along_m, edges.length_m[usable]])
    order = np.lexsort((at_m, on_edge))
    nodes = np.concatenate([edges.tail[2 * usable], size + point, edges.head[2 * usable]])[order]
    links = np.flatnonzero(np.diff(on_edge[order]) == 0)
    lengths = np.diff(at_m[order])[links] + 0.01
    links, lengths = links[by_length := np.argsort(lengths)], lengths[by_length]
    # A sparse matrix would add up two ways between the same nodes.
    pairs, shortest = np.unique(np.array([nodes[links], nodes[links + 1]]), axis=1, return_index=True)
    graph = csr_array((lengths[shortest], tuple(pairs)), shape=(size + len(spots),) * 2)

    to_street_m = np.full(len(spots), np.nan)
    to_street_m[point] = off_m
    places = shapely.get_coordinates(np.append(edges.flat(shapely.points(edges.node_points[:, ::-1])), spots))
    tree = KDTree(places)
    neighbors_together = point[KDTree(places[size + point]).indices]
    for sources in map(np.sort, np.array_split(neighbors_together, -(-len(point) // _SOURCES_AT_ONCE))):
        # Searching only the streets around a few neighboring points keeps the table of distances small.
        rows = np.flatnonzero(np.isin(starts, sources))
        around = tree.query_ball_point(places[size + sources], longest_m + 2 * _ON_THE_MAP_M)
        near = np.unique(np.concatenate([*around, size + ends[rows]]))
        found = dijkstra(graph[near][:, near], False, np.searchsorted(near, size + sources), limit=longest_m)
        meters[rows] = found[np.searchsorted(sources, starts[rows]), np.searchsorted(near, size + ends[rows])]
    return np.asarray(meters + to_street_m[starts] + to_street_m[ends])
