"""The places that a caller can name, and what is around them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel

from agent.understanding.chart import Piece
from agent.understanding.words import Words
from db.geo import distance_m
from db.landmarks import Landmark
from domains.directions.bearings import LatLon
from domains.directions.names import CORNER, Names
from domains.directions.street_names import forms_of_street, short_name

if TYPE_CHECKING:
    from db.streets import StreetMap

CATEGORIES = {
    "food": ("restaurant", "fast_food", "food_court"),
    "bar": ("bar", "pub"),
    "atm": ("atm", "bank"),
    "pharmacy": ("pharmacy", "chemist"),
    "groceries": ("supermarket", "convenience", "greengrocer"),
    "park": ("park", "garden", "recreation_ground"),
    "hotel": ("hotel", "motel", "hostel", "guest_house"),
    "museum": ("museum", "gallery"),
    "university": ("university", "college"),
    "station": ("station", "halt"),
}
"""OpenStreetMap's words, for the kinds of place that have more than one."""

_ADDRESS = re.compile(r"(\d+)\S* (.+)")
_NO_SIGHTS = ("building", "office", "artwork", "bicycle_rental", "parking")
_SAME_BLOCK = 100
_CORNER_WITHIN_M = 400
_SAME_PLACE_M = 150


class Spot(BaseModel, frozen=True):
    name: str
    """The slot's value."""
    kind: Literal["landmark", "district", "corner", "address", "street", "stop"]
    lat: float
    lon: float
    category: str = ""
    address: str | None = None
    is_rough: bool = False

    @property
    def point(self) -> LatLon:
        return self.lat, self.lon

    def metres_to(self, point: LatLon) -> float:
        return distance_m(*self.point, *point)


class Atlas:
    def __init__(self, streets: "StreetMap | None", landmarks: Sequence[Landmark]) -> None:
        self.streets, self._landmarks = streets, landmarks
        self._categories = {each.category for each in landmarks if not each.is_district}
        self.street_names = frozenset(streets.names if streets else ())
        self._spots: dict[str, list[Spot]] = defaultdict(list)
        aliases: dict[str, list[str]] = defaultdict(list)
        for each in landmarks:
            self._add(each)
            aliases[each.name] += each.aliases
        self._corners: dict[str, list[LatLon]] = defaultdict(list)
        for first, second, lat, lon in streets.corners() if streets else ():
            self._corners[f"{first}{CORNER}{second}"].append((lat, lon))
            self._corners[f"{second}{CORNER}{first}"].append((lat, lon))
        self.names = Names(aliases, sorted(self.street_names), self._corners)

    def spots(self, value: str, near: LatLon | None = None) -> list[Spot]:
        """Every place of that name, nearest first."""
        found = self._spots.get(value) or [_spot(value, "corner", point) for point in self._corners.get(value, ())]
        if not found and self.streets and value in self.street_names and (point := self.streets.point_on(value, near)):
            found = [_spot(value, "street", point)]
        found = found or self._at_address(value)
        return sorted(found, key=lambda spot: spot.metres_to(near)) if near else found

    def is_street(self, value: str) -> bool:
        return value in self.street_names and value not in self._spots

    def street_of(self, address: str) -> str | None:
        found = _ADDRESS.fullmatch(address)
        return found[2] if found and found[2] in self.street_names else None

    def around(self, point: LatLon, kind: str | None) -> list[Spot]:
        """Nearest first. With no kind, whatever is worth a mention."""
        wanted = CATEGORIES.get(kind, (kind,)) if kind else None
        spots = (spot for spots in self._spots.values() for spot in spots if spot.kind == "landmark")
        found = (spot for spot in spots if (spot.category in wanted if wanted else spot.category not in _NO_SIGHTS))
        return sorted(found, key=lambda spot: spot.metres_to(point))

    def has_any(self, kind: str) -> bool:
        return not self._categories.isdisjoint(CATEGORIES.get(kind, (kind,)))

    def kind_pieces(self, words: Words) -> list[Piece]:
        """The data's own categories, for those that the grammar lacks."""
        spans = ((start, end) for end in range(1, len(words) + 1) for start in range(max(0, end - 3), end))
        said = ((*span, "_".join(words[slice(*span)])) for span in spans)
        return [
            Piece(start, end, "kind", kind, 0.85)
            for start, end, name in said
            for kind in sorted(self._categories & {name, f"{name}s", name.removesuffix("s")})
        ]

    def corner_near(self, point: LatLon) -> list[str] | None:
        """The street that the point is on comes first."""
        corner = self.streets.corner_near(*point) if self.streets else None
        if not (self.streets and corner) or distance_m(*point, corner.lat, corner.lon) > _CORNER_WITHIN_M:
            return None
        is_second = self.streets.street_near(*point) == corner.second
        return spoken(CORNER.join(corner[1::-1] if is_second else corner[:2]))

    def district_of(self, spot: Spot) -> str | None:
        """The smallest that holds it."""
        from shapely import contains_xy

        if spot.kind == "district":
            return None
        return next((name for name, outline in self._districts if contains_xy(outline, spot.lon, spot.lat)), None)

    @cached_property
    def _districts(self) -> list[tuple[str, Any]]:
        from shapely import from_wkt

        outlines = [
            (each.name, from_wkt(each.outline)) for each in self._landmarks if each.is_district and each.outline
        ]
        return sorted(outlines, key=lambda named: named[1].area)

    def _add(self, landmark: Landmark) -> None:
        """A street map and a list of places often hold the same one."""
        spot = _spot(landmark.name, "district" if landmark.is_district else "landmark", (landmark.lat, landmark.lon))
        namesakes = self._spots[spot.name]
        if not any(spot.kind == o.kind == "district" or o.metres_to(spot.point) < _SAME_PLACE_M for o in namesakes):
            namesakes.append(spot.model_copy(update={"category": landmark.category, "address": landmark.address}))

    def _at_address(self, value: str) -> list[Spot]:
        """The only house numbers that we have are the landmarks'. One in the same block is near enough."""
        if not (street := self.street_of(value)):
            return []
        number, full = int(value.split()[0]), max(forms_of_street(street), key=len)
        known = [
            (abs(int(address[1]) - number), each.lat, each.lon)
            for each in self._landmarks
            if (address := _ADDRESS.match((each.address or "").partition(",")[0]))
            and full in forms_of_street(address[2])
        ]
        apart, lat, lon = min(known, default=(_SAME_BLOCK, 0.0, 0.0))
        return [Spot(name=value, kind="address", lat=lat, lon=lon, is_rough=apart > 0)] if apart < _SAME_BLOCK else []


def spoken(value: str, in_full: bool = False) -> list[str]:
    """One name, or a corner's two."""
    streets = value.split(CORNER)
    short = [short_name(street) for street in streets]
    return streets if in_full or len(set(short)) == 1 else short


def _spot(name: str, kind: Any, point: LatLon) -> Spot:
    return Spot(name=name, kind=kind, lat=point[0], lon=point[1])
