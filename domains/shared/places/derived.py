"""Places that no list holds, worked out from those that one does. Each is known again by its name."""

from dataclasses import replace

import numpy as np

from domains.shared.places.place import NEAR_M, Place, apart_m, extent_m

_A_FEW_BLOCKS_M, _A_LITTLE_FURTHER_M = 450, 60
_A_SUBURB_M = 1500


def address(number: str, street: Place) -> Place:
    """With no address data, it is only somewhere on its street."""
    return replace(
        street, name=f"{number} {street.name}", kind="address", street=street, is_long_street=True, said_as=""
    )


def suburb(landmark: Place) -> Place:
    """A feed may know a suburb only as the name of one stop in it."""
    return replace(landmark, radius_m=_A_SUBURB_M)


def stretch(street: Place, area: Place) -> Place | None:
    """ "Fifth Avenue in Oakland"."""
    link, area = ("near", suburb(area)) if area.kind == "landmark" else ("in", area)
    is_inside = area.holds(street.points)
    if is_inside.all() or not is_inside.any():
        return street if is_inside.any() else None
    part = _part(street, is_inside, f"{street.name} {link} {area.name}")
    return replace(part, street=street, is_long_street=street.is_long_street and extent_m(part.points) > NEAR_M)


def crossing(one: Place, other: Place) -> Place | None:
    """A corner with no stop of its own is where the busier street comes nearest to the other."""
    along, across = sorted((one, other), key=lambda street: (-len(street.points), street.name))
    metres = apart_m(along.points, across.points).min(axis=1)
    is_close = metres <= _A_FEW_BLOCKS_M
    types = {(street.type, street.core[0][0].isdigit()) for place in (one, other) for (street,) in place.streets}
    is_one_grid = len(types) == 1 and all(types.pop())
    # Streets that stay close for long run side by side.
    if one is other or is_one_grid or not is_close.any() or extent_m(along.points[is_close]) > 3 * _A_FEW_BLOCKS_M:
        return None
    part = _part(along, metres <= metres.min() + _A_LITTLE_FURTHER_M, f"{along.name} and {across.name}")
    return replace(part, kind="corner", street=along, is_long_street=False, radius_m=NEAR_M)


def _part(street: Place, is_kept: np.ndarray, name: str) -> Place:
    """A street's points are those of its stops, in order, if it has any."""
    stops = frozenset(np.array(sorted(street.stops))[is_kept].tolist()) if street.stops else street.stops
    return replace(street, name=name, points=street.points[is_kept], stops=stops, said_as="")
