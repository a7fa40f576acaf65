"""Places from maps, lists and GeoNames, and the stops that each stands for."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from agent.understanding.words import Words
from db.landmarks import Landmark
from domains.shared import cities
from domains.shared.places.forms import forms_of, initials_in
from domains.shared.places.place import METRES_A_DEGREE, NEAR_M, Place, Points, Rank, apart_m, extent_m
from domains.shared.places.stops import Stops
from domains.shared.places.street_words import GENERIC, key_of

# What riders travel to, of all that a map names.
_MAJOR = {
    "aerodrome", "station", "bus_station", "ferry_terminal", "hospital", "university", "college", "mall", "stadium",
    "zoo", "aquarium", "theme_park", "museum", "conference_centre", "townhall", "courthouse", "library", "square",
}  # fmt: skip
_WALK_M, _NEXT_DOOR_M, _A_LITTLE_FURTHER_M, _ON_THE_BORDER_M = 500, 200, 100, 30
_PEOPLE_A_KM2, _SMALLEST_TOWN_M = 2000, 800
_SAME_TOWN_M, _TOWN_MIDDLE_M = 3000, 400
_CENTRAL_M, _DOWNTOWN_M = 2000, 400
# The home city is the largest with this share of all departures near its middle.
_HOME_SHARE = 0.05
_FEWEST_STOPS_DOWNTOWN = 5
_DOWNTOWN = ("downtown", "town center", "city center")
HOME_DOWNTOWN = (*_DOWNTOWN, "town")
# In letters. "Hill" and "Side" are parts of many names, and name nothing by themselves.
_SHORTEST_PART = 6
_PART_OF_A_DISTRICT = re.compile(
    r"(.+) (?:north|south|east|west|flats|slopes|heights)|(?:north|south|east|west|central|upper|middle|lower) (.+)",
    re.I,
)


def towns_around(points: Points) -> list[cities.Place]:
    """Largest first."""
    low, high = points.min(axis=0), points.max(axis=0)
    lat, lon = (low + high) / 2
    middle = cities.Place("", "", "", lat, lon, "")
    return sorted(cities.cities_of_at_least(0, middle, float((high - low).max()) / 2 + 0.1), key=lambda t: -t.people)


def mapped_places(landmarks: Sequence[Landmark], towns: Sequence[cities.Place], stops: Stops | None) -> list[Place]:
    """With `stops`, only those that have one within a walk. A listed point that GeoNames knows is that town."""
    known: dict[Words, list[Place]] = defaultdict(list)
    for town in towns:
        radius_m = max(_SMALLEST_TOWN_M, 1000 * math.sqrt(town.people / _PEOPLE_A_KM2 / math.pi))
        known[key_of(town.name)].append(_town(town.name, town.lat, town.lon, radius_m))
    places = []
    for landmark in landmarks:
        if not (place := _imported(landmark)):
            continue
        same = known.get(key_of(place.name), []) if landmark.is_district or not landmark.category else []
        if twin := next((town for town in same if apart_m(town.points, place.points).min() <= _SAME_TOWN_M), None):
            same.remove(twin)
            if not place.outline:
                place = _town(place.name, landmark.lat, landmark.lon, twin.radius_m)
        place.add_forms((key_of(alias), place.forms[key_of(place.name)]) for alias in landmark.aliases)
        place.landmark = landmark
        places.append(place)
    places += [town for same in known.values() for town in same]
    if stops:
        _find_stops(places, stops)
        places = [place for place in places if place.stops]
    return [*places, *_whole_districts([place for place in places if place.kind == "area"])]


def _town(name: str, lat: float, lon: float, radius_m: float) -> Place:
    return Place(name, "area", np.array([(lat, lon)]), {key_of(name): Rank.TOWN}, radius_m=radius_m, is_imported=True)


def _imported(landmark: Landmark) -> Place | None:
    name = re.sub(r" \(.*?\)", "", landmark.name)
    key, is_listed = key_of(name), landmark.source_kind == "places"
    # Not if it could be a route or a time, such as "E14", or any of a kind, such as "Library".
    if not any(word.isalpha() and len(word) > 2 for word in key) or (len(key) == 1 and key[0] in GENERIC):
        return None
    if landmark.is_district:
        place = _town(name, landmark.lat, landmark.lon, _SMALLEST_TOWN_M)
        parts = (part for part in re.split(r" ?[-/] ?", name) if len(part) >= _SHORTEST_PART)
        place.add_forms((key_of(part), Rank.HEADSIGN) for part in parts)
    else:
        place = Place(name, "landmark", np.array([(landmark.lat, landmark.lon)]), is_imported=True)
        place.is_minor = not is_listed and landmark.category not in _MAJOR
        if place.is_minor:
            place.forms[key] = Rank.NAME if len(key) > 1 else Rank.SHORT
        else:
            place.add_forms([*forms_of(name), *((initials, Rank.SHORT) for initials in initials_in(name))])
    if landmark.outline:
        import shapely

        place.outline, place.radius_m = shapely.from_wkt(landmark.outline), NEAR_M
        shapely.prepare(place.outline)
        place.forms[key] = Rank.AREA if landmark.is_district else place.forms[key]
    return place


def _find_stops(places: Sequence[Place], stops: Stops) -> None:
    """A neighborhood's are those inside it, a town's those around its middle, and a landmark's the nearest."""
    towns = [place for place in places if place.kind == "area" and not place.outline]
    middles = np.array([town.points[0] for town in towns]).reshape(-1, 2)
    radii = np.array([town.radius_m for town in towns])
    for place in places:
        if place.outline:
            metres = _from_outline(place, stops)
            nearest = min(metres.values(), default=0.0)
            is_inside = place.kind == "area" and nearest <= _ON_THE_BORDER_M
            reach = _ON_THE_BORDER_M if is_inside else nearest + _A_LITTLE_FURTHER_M
        elif place.kind == "area":
            metres = stops.around(place.position, place.radius_m)
            # A stop is not this town's if it is much nearer the middle of one as small, or of a larger one.
            rivals = (apart_m(stops.points_of(metres), middles) / np.minimum(radii, place.radius_m))[
                :, radii > place.radius_m / 3
            ]
            own = np.array([*metres.values()]) / place.radius_m <= np.maximum(rivals.min(axis=1), 1 / 3) + 1e-3
            metres = {id: apart for (id, apart), is_own in zip(metres.items(), own, strict=True) if is_own} or metres
            reach = max(place.radius_m / 3, _TOWN_MIDDLE_M, min(metres.values(), default=0.0) + _NEXT_DOOR_M)
        else:
            metres = stops.around(tuple(place.points[0]), _WALK_M)
            reach = max(_NEXT_DOOR_M, min(metres.values(), default=0.0) + _A_LITTLE_FURTHER_M)
        place.stops = frozenset(id for id, apart in metres.items() if apart <= reach)
        served = [stops.departures[id] for id in place.stops]
        # A shop stands for every stop within a walk of it, which does not make it well known.
        place.importance = 0 if place.is_minor else sum(served) if place.kind == "area" else max(served, default=0)
    for town in towns:
        town.radius_m = 1.5 * town.radius_m + NEAR_M


def _from_outline(place: Place, stops: Stops) -> dict[int, float]:
    import shapely

    corners = np.reshape(place.outline.bounds, (2, 2))[:, ::-1]
    ids = [*stops.around(tuple(corners.mean(axis=0)), extent_m(corners) / 2 + _WALK_M)]
    points = shapely.points(stops.points_of(ids)[:, ::-1])
    is_inside = shapely.dwithin(place.outline, points, _ON_THE_BORDER_M / METRES_A_DEGREE)
    if place.kind == "area" and is_inside.any():
        return dict.fromkeys(np.array(ids)[is_inside].tolist(), 0.0)
    metres = shapely.distance(place.outline, points) * METRES_A_DEGREE
    return {id: float(apart) for id, apart in zip(ids, metres, strict=True) if apart <= _WALK_M}


def _whole_districts(districts: Sequence[Place]) -> Iterator[Place]:
    """Riders say "Squirrel Hill" for Squirrel Hill North and Squirrel Hill South."""
    parts: dict[str, list[Place]] = defaultdict(list)
    for district in districts:
        if part := _PART_OF_A_DISTRICT.fullmatch(district.name):
            parts[part[1] or part[2]].append(district)
    taken = {district.name for district in districts}
    for name, named in parts.items():
        points = np.concatenate([part.points for part in named])
        if len(named) > 1 and name not in taken and len(name) >= _SHORTEST_PART and extent_m(points) < 2 * _SAME_TOWN_M:
            whole = Place(name, "area", points, {key_of(name): Rank.TOWN}, is_imported=True)
            whole.stops = frozenset().union(*(part.stops for part in named))
            whole.importance, whole.radius_m = sum(part.importance for part in named), 2 * _SMALLEST_TOWN_M
            yield whole


def home_city(towns: Sequence[cities.Place], stops: Stops) -> cities.Place | None:
    least = _HOME_SHARE * sum(stops.departures.values())
    central = ((town, stops.around((town.lat, town.lon), _CENTRAL_M)) for town in towns)
    return next((town for town, ids in central if sum(stops.departures[id] for id in ids) >= least), None)


def downtown(stops: Stops, town: Place | None, is_home: bool) -> Place | None:
    """Where service is densest, near a town's middle or else anywhere."""
    ids = [*stops.around(town.position, min(_CENTRAL_M, town.radius_m / 2))] if town else stops.ids.tolist()
    busiest = sorted(ids, key=lambda id: (-stops.departures[id], id))[:50]
    spots = (stops.around((stops.all[id].lat, stops.all[id].lon), _DOWNTOWN_M) for id in busiest)
    densest = max(spots, key=lambda spot: sum(stops.departures[id] for id in spot), default={})
    if len(densest) < _FEWEST_STOPS_DOWNTOWN:
        return None
    place = stops.place(f"downtown {town.name}" if town else "downtown", "area", densest)
    if town:
        names = [name for word in _DOWNTOWN for name in (f"{word} {town.name}", f"{town.name} {word}")]
        place.add_forms((key_of(name), Rank.AREA if is_home else Rank.HEADSIGN) for name in names)
    if is_home:
        place.add_forms((key_of(name), Rank.TOWN) for name in (*HOME_DOWNTOWN, *([town.name] if town else [])))
        place.forms[("city",)] = Rank.PART
    return place
