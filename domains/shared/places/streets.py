"""The streets and corners of a street map."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from db.streets.route import Corner
from domains.shared.places.place import Place
from domains.shared.places.street_words import as_street, key_of

CORNER = " \N{MULTIPLICATION SIGN} "
"""Between the streets of a map's corner. Shops have "and" and ampersands in their names."""


def mapped_streets(middles: Iterable[tuple[str, tuple[float, float]]], corners: Iterable[Corner]) -> Iterator[Place]:
    """A street stands at its corners, or else at the point given. A corner is named from its longer street."""
    along: dict[str, list[tuple[float, float]]] = defaultdict(list)
    meeting: dict[tuple[str, str], list[tuple[float, float]]] = defaultdict(list)
    for first, second, lat, lon in corners:
        for points in (along[first], along[second], meeting[first, second]):
            points.append((lat, lon))
    along |= {name: [point] for name, point in middles}
    streets = {name: street for name in along if (street := as_street(key_of(name))).core}
    for name, street in streets.items():
        yield Place(name, "street", np.array(along[name]), streets={(street,)}, is_long_street=True, is_imported=True)
    for pair, points in meeting.items():
        if streets.keys() >= set(pair):
            names = sorted(pair, key=lambda name: -len(along[name]))
            sides = tuple(streets[name] for name in names)
            yield Place(CORNER.join(names), "corner", np.array(points), streets={sides}, is_imported=True)
