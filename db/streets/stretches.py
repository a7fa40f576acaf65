"""A path of arcs, as the stretches that directions are made from."""

from typing import NamedTuple

from shapely.ops import substring

from db.streets.edges import Array, Edges
from db.streets.route import Route, Stretch

SAME_SPOT_M = 0.5


class Part(NamedTuple):
    """Of an arc, as shares of its length."""

    arc: int
    start: float = 0.0
    end: float = 1.0

    @property
    def share(self) -> float:
        return self.end - self.start

    @property
    def is_whole(self) -> bool:
        return self.share == 1


def route_along(parts: list[Part], edges: Edges, is_open: Array, durations_s: Array) -> Route:
    def stretch(part: Part, next_arc: int | None) -> Stretch:
        edge = part.arc // 2
        line = edges.lines[edge].reverse() if part.arc % 2 else edges.lines[edge]
        meeting = [] if next_arc is None else edges.leaving(edges.head[part.arc])
        others = [arc for arc in meeting if arc not in (part.arc ^ 1, next_arc) and (is_open[arc] or is_open[arc ^ 1])]
        return Stretch(
            name=edges.name[edge],
            kind=edges.kind[edge],
            is_roundabout=bool(edges["is_roundabout"][edge]),
            length_m=float(edges.length_m[edge] * part.share),
            duration_s=float(durations_s[edge] * part.share),
            points=edges.points(line if part.is_whole else substring(line, part.start, part.end, normalized=True)),
            other_ways=len(others),
            exits=int(is_open[others].sum()),
            cross_streets=tuple(sorted({edges.name[arc // 2] for arc in meeting} - {"", edges.name[edge]})),
        )

    parts = [part for part in parts if part.is_whole or edges.length_m[part.arc // 2] * part.share >= SAME_SPOT_M]
    return Route(tuple(map(stretch, parts, [*(part.arc for part in parts[1:]), None])))
