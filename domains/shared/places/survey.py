"""Gathering a city's places from all that is known of it."""

from collections.abc import Iterable, Sequence

import numpy as np

from db.landmarks import Landmark
from db.transit import Area
from domains.shared.places.areas import HOME_DOWNTOWN, downtown, home_city, mapped_places, towns_around
from domains.shared.places.forms import forms_of
from domains.shared.places.place import Place, Rank
from domains.shared.places.stops import Stops, destinations, places_of
from domains.shared.places.street_words import GENERIC, KINDS, key_of

_REGION_M = 1e6
_METROPOLIS_M = 40_000
_HAS_A_DOWNTOWN_M = 2500


def survey(
    stops: Stops | None = None,
    landmarks: Sequence[Landmark] = (),
    areas: Iterable[Area] = (),
    headsigns: Iterable[tuple[str, int, float]] = (),
    with_towns: bool = True,
) -> tuple[list[Place], list[Place]]:
    """The places, and the containers: regions and cities, which only say where another place is."""
    points = stops.points if stops else np.array([(each.lat, each.lon) for each in landmarks])
    towns = towns_around(points) if with_towns and len(points) else []
    mapped = mapped_places(landmarks, towns, stops)
    regions = {name: town for town in towns for name in (town.region, town.code) if not any(map(str.isdigit, name))}
    containers = [_container(name, town.lat, town.lon, _REGION_M) for name, town in regions.items() if name]
    if not stops:
        return mapped, containers
    own = places_of(stops)
    places = [*_listed(areas, stops), *own]
    home = home_city(towns, stops)
    if not home and with_towns and (center := downtown(stops, None, is_home=True)):
        places.append(center)
    places += [place for place in mapped if place.kind != "area"]
    for place in (place for place in mapped if place.kind == "area"):
        key, is_town = key_of(place.name), not place.outline
        is_home = bool(is_town and home and key == key_of(home.name))
        center = (
            downtown(stops, place, is_home) if is_home or (is_town and place.radius_m >= _HAS_A_DOWNTOWN_M) else None
        )
        places += [center] if center else []
        # A town that has a stop of its very name is that stop.
        around = stops.around(place.position, place.radius_m) if is_town else {}
        has_its_stop = any(stops.names[id].name.lower() == place.name.lower() for id in around)
        if is_home:
            containers.append(_container(place.name, *place.position, _METROPOLIS_M))
        if has_its_stop and center:
            center.forms.pop(key, None)
        (containers if has_its_stop or (is_home and center) else places).append(place)
    areas_named = {form for place in places if place.kind == "area" for form in place.forms}
    bound_for = destinations(stops, headsigns, own)
    return places + [place for place in bound_for if areas_named.isdisjoint(place.forms)], containers


def _container(name: str, lat: float, lon: float, radius_m: float) -> Place:
    return Place(name, "area", np.array([(lat, lon)]), {key_of(name): Rank.AREA}, radius_m=radius_m)


def _listed(areas: Iterable[Area], stops: Stops) -> Iterable[Place]:
    for area in areas:
        if (ids := area.stops & stops.departures.keys()) and key_of(area.name):
            place = stops.place(area.name, "area", ids)
            place.add_forms((key_of(name), Rank.AREA) for name in (area.name, *area.aliases))
            if any(key_of(name) == ("downtown",) for name in (area.name, *area.aliases)):
                place.add_forms((key_of(name), Rank.TOWN) for name in HOME_DOWNTOWN)
            # A feed's areas may be landmarks, which callers shorten.
            if key_of(area.name)[-1] in KINDS:
                place.add_forms(form for form in forms_of(area.name) if not GENERIC.issuperset(form[0]))
            yield place
