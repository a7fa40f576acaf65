"""The places that a caller can name, and what is around them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel

from agent.dialogue.keypad import as_keys
from agent.understanding.chart import Piece
from agent.understanding.words import Words
from db.addresses import Houses
from db.geo import distance_m
from db.landmarks import Landmark
from db.transit import Network
from domains.directions.bearings import LatLon
from domains.shared.places.addresses import AddressBook
from domains.shared.places.areas import mapped_places
from domains.shared.places.channel import TYPED
from domains.shared.places.geocoder import Geocoder
from domains.shared.places.namesakes import claims_of
from domains.shared.places.place import Place, Rank
from domains.shared.places.stops import stops_of
from domains.shared.places.street_words import as_street, in_full, key_of, spelled_out
from domains.shared.places.streets import CORNER, mapped_streets
from domains.shared.places.survey import survey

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

_NO_SIGHTS = ("building", "office", "artwork", "bicycle_rental", "parking")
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
    """A slot's value is a plain name, which namesakes share: the nearest to the rest of the trip is the one meant."""

    def __init__(
        self,
        streets: "StreetMap | None",
        landmarks: Sequence[Landmark],
        houses: Sequence[Houses] = (),
        network: Network | None = None,
    ) -> None:
        self.streets, self._landmarks = streets, landmarks
        self._categories = {each.category for each in landmarks if not each.is_district}
        self._spots: dict[str, list[Spot]] = defaultdict(list)
        for each in landmarks:
            self._add(each)
        # On foot, a café is as likely a goal as a hospital, so each is known as a listed place is.
        places = mapped_places([replace(each, source_kind="places") for each in landmarks], (), None)
        if streets:
            crossed = {name for corner in streets.corners() for name in corner[:2]}
            ends = ((name, streets.point_on(name)) for name in streets.names if name not in crossed)
            places += mapped_streets([(name, point) for name, point in ends if point], streets.corners())
        more, containers = _of_the_timetable(network, places) if network else ([], [])
        self._values = {place: place.landmark.name if place.landmark else place.name for place in (*places, *more)}
        self._places: dict[str, list[Place]] = defaultdict(list)
        self._streets_of: dict[Words, list[Place]] = defaultdict(list)
        for place, value in self._values.items():
            self._places[value].append(place)
            if place.kind == "street":
                self._streets_of[min(place.streets)[0].core].append(place)
        self.geocoder = Geocoder(self._values, containers, AddressBook(houses, landmarks))

    @cached_property
    def phrases(self) -> tuple[str, ...]:
        return tuple(sorted({" ".join(form) for form in self.geocoder.index.forms}))

    def values(self, place: Place, words: Words = ()) -> list[str]:
        """What a place that the words named stands for: its namesakes, or the streets that they fit as well."""
        if place.kind == "street" and place in self._values:
            said, core = as_street(spelled_out(words)), min(place.streets)[0].core
            alike = [
                each
                for each in self._streets_of[core]
                if any(said.type in ("", own.type) and said.bearing in ("", own.bearing) for (own,) in each.streets)
            ]
            return list(dict.fromkeys(self._values[each] for each in (place, *alike)))
        # Twins are one place to a bus rider, but a walker wants the right door.
        if place.kind == "landmark" and (rank := place.forms.get(form := spelled_out(words))) is not None:
            rivals = (self.geocoder.all[n] for n in self.geocoder.look_up(words, TYPED, exactly=True).hits.numbers)
            alike = [each for each in rivals if each.landmark and each.forms.get(form) == rank]
            return list(dict.fromkeys(self._values[each] for each in (place, *alike)))
        # A street map knows which streets meet, so no corner is worked out from it.
        if place.kind == "corner" and place.street and place.is_imported:
            return []
        return list(dict.fromkeys(self._values.get(each, each.name) for each in place.namesakes or [place]))

    def named(self, value: str) -> list[Place]:
        return self._places.get(value) or ([place] if (place := self.geocoder.get(value)) else [])

    def keyed(self, digits: str) -> list[str]:
        """The landmarks whose names start with the letters on these keys. One that is spelled in full stands alone."""
        whole = sorted({value for value, keys in self._keys if keys == digits})
        return whole or sorted({value for value, keys in self._keys if keys.startswith(digits)})

    @cached_property
    def _keys(self) -> list[tuple[str, str]]:
        forms = ((value, *each) for place, value in self._values.items() for each in place.forms.items())
        return [(value, as_keys("".join(words))) for value, words, rank in forms if rank not in (Rank.KIND, Rank.PART)]

    def spots(self, value: str, near: LatLon | None = None) -> list[Spot]:
        """Every place of that name, nearest first."""
        found = self._spots.get(value) or [spot for each in self.named(value) for spot in self._at(each, value, near)]
        return sorted(found, key=lambda spot: spot.metres_to(near)) if near else found

    def is_street(self, value: str) -> bool:
        return value not in self._spots and any(place.kind == "street" for place in self.named(value)[:1])

    def street_of(self, address: str) -> str | None:
        return next((place.street.spoken for place in self.named(address) if place.street), None)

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

    def _at(self, place: Place, value: str, near: LatLon | None) -> list[Spot]:
        if place.kind == "address":
            spot = _spot(value, "address", place.position)
            return [spot.model_copy(update={"is_rough": place.located != "at its own number"})] if place.located else []
        if place.kind == "corner" and CORNER in value:
            return [_spot(value, "corner", point) for point in place.points.tolist()]
        on_it = self.streets.point_on(value, near) if self.streets and place.kind == "street" else None
        return [_spot(value, "district" if place.kind == "area" else place.kind, on_it or place.position)]


def _of_the_timetable(network: Network, mapped: Sequence[Place]) -> tuple[list[Place], list[Place]]:
    """Its places that the map lacks, and the containers. A map's position is the truer one."""
    is_sample = all(feed.is_sample for feed in network.feeds.values())
    places, containers = survey(stops_of(network), areas=network.areas, with_towns=not is_sample)
    names = {claim.words for place in mapped for claim in claims_of(place) if claim.rank <= Rank.NAME}
    cores = {frozenset(street.core for street in each) for place in mapped for each in place.streets}
    return [
        place
        for place in places
        if key_of(place.name) not in names
        and not any(frozenset(street.core for street in each) in cores for each in place.streets)
    ], containers


def short_name(name: str) -> str:
    """As it is said in a corner: "Southwest Main Street" is "Main"."""
    words, key = name.split(), key_of(name)
    if (street := as_street(key)).bearing and key[0] != street.core[0] and len(words) > 1:
        words = words[1:]
    is_plain = len(words) > 1 and in_full(words[-1].lower(), False) in ("street", "avenue")
    return " ".join(words[:-1] if is_plain and len(words[-2]) > 1 else words)


def spoken(value: str, in_full: bool = False) -> list[str]:
    """One name, or a corner's two."""
    streets = value.split(CORNER)
    short = [short_name(street) for street in streets]
    return streets if in_full or len(set(short)) == 1 else short


def _spot(name: str, kind: Any, point: LatLon) -> Spot:
    return Spot(name=name, kind=kind, lat=point[0], lon=point[1])
