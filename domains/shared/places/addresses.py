"""Where a house is: at its own number, between its neighbors, or beside one of them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from agent.understanding.gazetteer import Gazetteer
from agent.understanding.words import Words
from db.addresses import AddressList, Houses
from db.landmarks import Landmark
from domains.shared.places.place import Place, Points, apart_m, clusters
from domains.shared.places.stop_names import tidy
from domains.shared.places.stops import Stops
from domains.shared.places.street_words import Street, as_street, key_of, spelled_out

# Between two known houses, numbers rise evenly only over a block or two.
_WIDEST_GAP, _LONGEST_GAP_M = 200, 400
_A_FEW_DOORS = 20
_WALK_M, _A_LITTLE_FURTHER_M = 800, 100
_ADDRESS = re.compile(r"(\d\S*) ([^,]+)")


class _Fix(NamedTuple):
    point: Points
    how: str


class AddressBook:
    """With `stops`, an address stands for those nearest it, and one with none in a walk is unknown."""

    def __init__(self, rows: Iterable[Houses] = (), landmarks: Iterable[Landmark] = (), stops: Stops | None = None):
        known = AddressList()
        for each in landmarks:
            if found := _ADDRESS.match(each.address or ""):
                known.add(found[1], found[2], "", each.lat, each.lon)
        self._stops = stops
        self._rows: dict[Street, list[Houses]] = defaultdict(list)
        for row in (*rows, *known.rows()):
            if (street := as_street(key_of(row.street))).core:
                self._rows[street].append(row)
        self._streets = list(self._rows)

    def __len__(self) -> int:
        return len(self._streets)

    @cached_property
    def _gazetteer(self) -> Gazetteer:
        return Gazetteer([[street.core] for street in self._streets])

    def streets(self, words: Words, most: float) -> list[tuple[Street, float]]:
        """Those that the words fit best, if at most `most` sounds are wrong. "Road" is never "Street"."""
        whole = spelled_out(words)
        if not self._streets or not whole:
            return []
        near: list[tuple[Street, float]] = []
        for said in dict.fromkeys((as_street(whole), Street(whole))):
            found = [(row, 0.0) for row in self._gazetteer.exactly(said.core)]
            # 19th Street is no slip for 18th.
            if most and not found and not re.search(r"\d", "".join(said.core)):
                rows, distances, _ = self._gazetteer.matches([said.core])[0]
                found = [*zip(rows[distances <= most].tolist(), distances[distances <= most].tolist(), strict=True)]
            near += [(self._streets[row], apart) for row, apart in found if _agrees(said, self._streets[row])]
        least = min((apart for _, apart in near), default=0.0)
        return [(street, apart) for street, apart in near if apart <= least + 0.5]

    def locate(self, number: int, streets: Sequence[Street]) -> list[tuple[Street, Place]]:
        """Each place that the number has on those streets. A guess from next door gives way to a surer one."""
        found = [(street, place) for street in streets for place in self._on(number, street)]
        return [each for each in found if each[1].located != "beside a known house"] or found

    def _on(self, number: int, street: Street) -> Iterator[Place]:
        rows = self._rows[street]
        near = [row.houses[abs(row.houses["number"] - number) <= _WIDEST_GAP] for row in rows]
        houses, towns = np.concatenate(near), np.repeat([row.town for row in rows], [*map(len, near)])
        points = np.column_stack([houses["lat"], houses["lon"]]).astype(np.float64)
        name = f"{number} {tidy(rows[0].street)}"
        # Two towns may each have a street of the name.
        for at in clusters(points, _LONGEST_GAP_M) if len(points) else ():
            if fix := _fix(number, houses["number"][at], points[at]):
                place = Place(name, "address", fix.point.reshape(1, 2), is_imported=True, located=fix.how)
                place.container = tidy(next(filter(None, towns[at].tolist()), ""))
                if self._stops:
                    metres = self._stops.around(place.position, _WALK_M)
                    reach = min(metres.values(), default=0.0) + _A_LITTLE_FURTHER_M
                    place.stops = frozenset(id for id, apart in metres.items() if apart <= reach)
                if place.stops or not self._stops:
                    yield place


def _agrees(said: Street, ours: Street) -> bool:
    return all(not (a and b) or a == b for a, b in ((said.type, ours.type), (said.bearing, ours.bearing)))


def _fix(number: int, numbers: NDArray[Any], points: Points) -> _Fix | None:
    """Odd and even numbers may be far out of step, so only those of its own side count."""
    is_same_side = (numbers - number) % 2 == 0
    offsets, points = numbers[is_same_side] - number, points[is_same_side]
    if not len(offsets):
        return None
    nearest = abs(offsets).argmin()
    if not offsets[nearest]:
        return _Fix(points[nearest], "at its own number")
    if offsets.min() < 0 < offsets.max():
        below, above = np.where(offsets < 0, offsets, -np.inf).argmax(), np.where(offsets > 0, offsets, np.inf).argmin()
        gap = offsets[above] - offsets[below]
        if gap <= _WIDEST_GAP and apart_m(points[[below]], points[[above]])[0, 0] <= _LONGEST_GAP_M:
            return _Fix(points[below] - offsets[below] / gap * (points[above] - points[below]), "between known houses")
    return _Fix(points[nearest], "beside a known house") if abs(offsets[nearest]) <= _A_FEW_DOORS else None
