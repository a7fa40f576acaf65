"""A landmark from its shape on the map."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

import shapely

from db.geo import distance_m
from db.landmarks import Landmark

_ABOUT_TWO_METRES = 2e-5
_ONE_PLACE_M = 100


def landmark_at(
    shape: shapely.Geometry, name: str, aliases: Iterable[str], category: str, address: str | None
) -> Landmark:
    name = " ".join(name.split())
    others = dict.fromkeys(" ".join(alias.split()) for alias in aliases)
    shape = shapely.force_2d(shape if shape.is_valid else shapely.make_valid(shape))
    # The centre of a crescent is outside it.
    middle = shape.centroid if shape.contains(shape.centroid) else shape.representative_point()
    outline = shapely.to_wkt(shape.simplify(_ABOUT_TWO_METRES), rounding_precision=6) if shape.area else None
    aliases = tuple(alias for alias in others if alias and alias != name)
    return Landmark(name, aliases, category, round(middle.y, 7), round(middle.x, 7), address or None, outline)


def without_doubles(landmarks: list[Landmark]) -> list[Landmark]:
    """A place is often mapped twice, as a point and as the building or the boundary round it."""
    by_name: dict[tuple[str, bool], list[Landmark]] = defaultdict(list)
    for new in landmarks:
        namesakes = by_name[new.name, new.is_district]
        for index, old in enumerate(namesakes):
            if _is_same(old, new):
                namesakes[index] = replace(
                    old,
                    aliases=tuple(dict.fromkeys(old.aliases + new.aliases)),
                    category=new.category if old.category == "building" else old.category,
                    address=old.address or new.address,
                    outline=old.outline or new.outline,
                )
                break
        else:
            namesakes.append(new)
    return [landmark for namesakes in by_name.values() for landmark in namesakes]


def _is_same(old: Landmark, new: Landmark) -> bool:
    if distance_m(old.lat, old.lon, new.lat, new.lon) < _ONE_PLACE_M:
        return True
    return bool(
        new.outline and not old.outline and shapely.contains_xy(shapely.from_wkt(new.outline), old.lon, old.lat)
    )
