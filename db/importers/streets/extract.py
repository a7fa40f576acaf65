"""Reads an extract once for each type of object, so that their order in the file does not matter."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby, product
from typing import Any

import numpy as np
import osmium
import shapely
from osmium.filter import KeyFilter

from db.addresses import AddressList
from db.importers.progress import Progress
from db.importers.shapes import without_doubles
from db.importers.streets.access import Tags, read_way, restriction_on_cars, stopped_modes
from db.importers.streets.landmarks import category_of, read_landmark
from db.landmarks import Landmark
from db.streets.rows import NODE, UNITS_PER_DEGREE, Barrier, Restriction, StreetRows

_Node = tuple[int, int, int]
_NUMBER = "addr:housenumber"


class Extract:
    def __init__(self, file: osmium.io.File | osmium.io.FileBuffer, progress: Progress) -> None:
        self.rows = StreetRows()
        self.landmarks: list[Landmark] = []
        self.addresses = AddressList()
        self.cut_ways = 0
        self._file = file
        self._locations = osmium.NodeLocationsForWays(osmium.index.create_map("flex_mem"))
        self._locations.ignore_errors()
        self._areas: list[tuple[Tags, list[int]]] = []
        self._borders: dict[int, list[list[_Node]]] = {}
        steps = (self._read_relations, self._read_nodes, self._read_ways, self._assemble_areas)
        for done, step in enumerate(steps):
            progress("Reading the map", done, len(steps))
            step()
        self.landmarks = without_doubles(self.landmarks)
        progress("Reading the map", len(steps), len(steps))

    def _objects(self, kind: osmium.osm.osm_entity_bits, *filters: Any) -> Iterator[Any]:
        with osmium.io.Reader(self._file, kind) as reader:
            yield from osmium.OsmFileIterator(reader, *filters)

    def _read_relations(self) -> None:
        for relation in self._objects(osmium.osm.RELATION):
            tags = dict(relation.tags)
            members = [(member.role, member.type, member.ref) for member in relation.members]
            if tags.get("type", "").startswith("restriction") and (rule := restriction_on_cars(tags)):
                starts, between, ends = (
                    [ref for role, kind, ref in members if (role, kind) == (wanted, "w")]
                    for wanted in ("from", "via", "to")
                )
                node = next((ref for role, kind, ref in members if (role, kind) == ("via", "n")), None)
                self.rows.restrictions += [
                    Restriction([start, *between, end], None if between else node, rule.startswith("only_"))
                    for start, end in product(starts, ends)
                ]
            elif tags.get("type") in ("multipolygon", "boundary") and (category_of(tags) or _NUMBER in tags):
                ways = [ref for _, kind, ref in members if kind == "w"]
                self._areas.append((tags, ways))
                self._borders |= {way: [] for way in ways}

    def _read_nodes(self) -> None:
        for node in self._objects(osmium.osm.NODE, self._locations, KeyFilter("name", "barrier", _NUMBER)):
            tags = dict(node.tags)
            if "barrier" in tags:
                self.rows.barriers += [Barrier(node.id, mode) for mode in stopped_modes(tags)]
            if node.location.valid():
                self._add_address(tags, [[(node.id, node.location.x, node.location.y)]])
            if category_of(tags) and node.location.valid():
                self.landmarks.append(read_landmark(tags, shapely.Point(node.lon, node.lat)))

    def _read_ways(self) -> None:
        for way in self._objects(osmium.osm.WAY, self._locations):
            if not ("highway" in way.tags or "name" in way.tags or _NUMBER in way.tags or way.id in self._borders):
                continue
            tags, nodes = dict(way.tags), self._nodes(way)
            pieces = _pieces(nodes)
            if way.id in self._borders:
                self._borders[way.id] = pieces
            if "highway" in tags and (street := read_way(way.id, tags)):
                self.rows.ways += [street._replace(nodes=np.array(piece, NODE).tobytes()) for piece in pieces]
                self.cut_ways += None in nodes
            self._add_area(tags, pieces)

    def _assemble_areas(self) -> None:
        for tags, ways in self._areas:
            self._add_area(tags, [piece for way in dict.fromkeys(ways) for piece in self._borders[way]])

    def _add_address(self, tags: Tags, pieces: list[list[_Node]]) -> None:
        if pieces and _NUMBER in tags and (street := tags.get("addr:street", "").strip()):
            lon, lat = np.concatenate(pieces)[:, 1:].mean(axis=0) / UNITS_PER_DEGREE
            self.addresses.add(tags[_NUMBER], street, tags.get("addr:city", ""), lat, lon)

    def _add_area(self, tags: Tags, pieces: list[list[_Node]]) -> None:
        self._add_address(tags, pieces)
        if not (pieces and category_of(tags)):
            return
        border = shapely.MultiLineString([np.array(piece)[:, 1:] / UNITS_PER_DEGREE for piece in pieces])
        area = shapely.build_area(border)
        landmark = read_landmark(tags, border if area.is_empty else area)
        # A stretch of a town's boundary says nothing of where the town is.
        if landmark.outline or not landmark.is_district:
            self.landmarks.append(landmark)

    def _nodes(self, way: osmium.osm.Way) -> list[_Node | None]:
        return [
            (node.ref, node.x, node.y) if node.location.valid() else self._drawn.get(node.ref) if node.ref < 0 else None
            for node in way.nodes
        ]

    @cached_property
    def _drawn(self) -> dict[int, _Node]:
        """Nodes that were added in an editor and never uploaded have negative ids, which osmium does not index."""
        nodes = (node for node in self._objects(osmium.osm.NODE) if node.id < 0 and node.location.valid())
        return {node.id: (node.id, node.location.x, node.location.y) for node in nodes}


def _pieces(nodes: list[_Node | None]) -> list[list[_Node]]:
    """A way that leaves the extract and comes back is not joined across the gap."""
    runs = ([node for node, _ in groupby(run) if node] for _, run in groupby(nodes, bool))
    return [run for run in runs if len(run) > 1]
