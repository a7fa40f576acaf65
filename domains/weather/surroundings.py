"""The places that the operator's own data knows: home, its neighborhoods, and airports. All are read at first use."""

from functools import cached_property

from sqlalchemy import Engine, func, select

from agent.errors import WaylineError
from agent.understanding.words import Words
from db.geo import distance_m
from db.schema import bus
from db.schema.sources import landmarks
from db.transactions import reading
from domains.shared.air.vocabulary import Vocabulary, load_vocabulary
from domains.shared.cities import Place, cities_named, cities_of_at_least, key_of, place_at, region_named

WELL_KNOWN = 150_000
_LOCALLY_KNOWN, _WORLD_CITY = 10_000, 2_000_000
_MOST_WELL_KNOWN = 600
_MOST_OFFERED = 3
# A namesake is asked about if it has this share of the best one's weight.
_RIVAL_SHARE, _VILLAGE_SHARE = 1 / 12, 1 / 4
_SAME_WEATHER_KM = 30
_AIRPORT_REACH_KM = 80
_stops = bus.stops.c


class Surroundings:
    def __init__(self, engine: Engine, home: str | tuple[float, float] | None) -> None:
        self._engine = engine
        self._set_home = _city(home) if isinstance(home, str) else place_at(*home) if home else None

    @cached_property
    def home(self) -> Place | None:
        if self._set_home:
            return self._set_home
        with reading(self._engine) as connection:
            middle = select(func.avg(_stops.lat), func.avg(_stops.lon)).join_from(bus.stops, bus.feeds)
            lat, lon = connection.execute(middle.where(bus.NOT_RETIRED)).one()
            zone = connection.scalar(select(bus.feeds.c.zone).where(bus.NOT_RETIRED).order_by(bus.feeds.c.id))
        return None if lat is None else place_at(lat, lon)._replace(zone=str(zone))

    @cached_property
    def zone(self) -> str:
        """That of a time which names none: the home's, or else that of the busiest airport."""
        if self.home:
            return self.home.zone
        return next((self.air.zones[each.value] for each in self.air.places.busiest("airport")), "UTC")

    def local_name(self, key: str) -> str | None:
        return self._local[key][0] if key in self._local else None

    def airport_code(self, words: Words) -> str | None:
        names = self.air.places.exactly(words)
        return next((each.value for each in names if each.kind == "airport" and self.airport(each.value)), None)

    def airport(self, value: str) -> Place | None:
        """By a value of the flight domains' slots. A city is placed at its busiest airport."""
        known = self.air.places.by_value
        name = known.get(value)
        if name is None or name.kind == "state" or not (codes := sorted(name.airports & self.air.positions.keys())):
            return None
        code = max(codes, key=lambda code: known[code].flights)
        place = place_at(*self.air.positions[code], name.spoken)
        return place._replace(zone=self.air.zones[code], is_airport=True)

    def served_by(self, airport: Place) -> Place:
        """The city that someone who flies there is going to."""
        codes = (code for code, at in self.air.positions.items() if distance_m(*at, airport.lat, airport.lon) < 100)
        name = self.air.city_of.get(next(codes, ""), "").partition(",")[0]
        return next((city for city in cities_named(key_of(name)) if city.km_to(airport) < _AIRPORT_REACH_KM), airport)

    def stop(self, source_id: str, name: str) -> Place | None:
        query = select(_stops.lat, _stops.lon, _stops.zone).where(_stops.source_id == source_id).order_by(_stops.id)
        with reading(self._engine) as connection:
            found = connection.execute(query).first()
        if not found:
            return None
        place = place_at(found.lat, found.lon, name)
        return self._near_home(place._replace(zone=found.zone, is_airport="airport" in name.lower()))

    def likeliest(self, name: str, region: str | None) -> list[Place]:
        """The place of that name that is meant, or the few that must be told apart."""
        key, home = key_of(name), self.home
        if not region and home and key in self._local:
            spoken, lat, lon = self._local[key]
            return [self._near_home(place_at(lat, lon, spoken))]
        cities = [city for city in cities_named(key) if not region or city.is_in(region)]
        if not cities or name.isupper():
            return [airport] if not region and (airport := self.airport(name)) else cities[:1]
        cities.sort(key=self.weight, reverse=True)
        rivals: list[Place] = []
        for city in cities:
            is_distinct = all(city.region != each.region and city.km_to(each) > _SAME_WEATHER_KM for each in rivals)
            share = _RIVAL_SHARE if city.people >= _LOCALLY_KNOWN else _VILLAGE_SHARE
            if is_distinct and self.weight(city) >= share * self.weight(cities[0]):
                rivals.append(city)
        return rivals[:_MOST_OFFERED]

    def weight(self, city: Place) -> float:
        """How likely our callers are to ask about it: by its size, more so close by, and less so abroad."""
        if self.home is None:
            return city.people
        closeness = 1 + 40 / (1 + (city.km_to(self.home) / 50) ** 2)
        fame = 1 if city.country == self.home.country else 0.02 + min(1, city.people / _WORLD_CITY) ** 2
        return city.people * closeness * fame

    @cached_property
    def well_known(self) -> dict[str, Place]:
        """By key, likeliest first."""
        cities = [
            *cities_of_at_least(WELL_KNOWN),
            *(cities_of_at_least(_LOCALLY_KNOWN, self.home) if self.home else ()),
        ]
        known: dict[str, Place] = {}
        for city in sorted(cities, key=self.weight, reverse=True)[:_MOST_WELL_KNOWN]:
            known.setdefault(key_of(city.name), city)
        return known

    def _near_home(self, place: Place) -> Place:
        """One forecast serves the middle of town, which spares the services a request for every corner."""
        home = self.home
        return home._replace(name=place.name) if home and home.km_to(place) < _SAME_WEATHER_KM / 3 else place

    @cached_property
    def air(self) -> Vocabulary:
        with reading(self._engine) as connection:
            return load_vocabulary(connection)

    @cached_property
    def _local(self) -> dict[str, tuple[str, float, float]]:
        areas = (
            select(bus.areas.c.name, func.avg(_stops.lat), func.avg(_stops.lon))
            .select_from(bus.areas.join(bus.area_stops).join(bus.stops))
            .group_by(bus.areas.c.name)
        )
        districts = select(landmarks.c.name, landmarks.c.lat, landmarks.c.lon).where(
            landmarks.c.category.in_(("neighbourhood", "suburb", "quarter"))
        )
        with reading(self._engine) as connection:
            rows = [*connection.execute(districts.order_by(landmarks.c.id)), *connection.execute(areas)]
        return {key_of(name): (name, lat, lon) for name, lat, lon in rows}


def _city(setting: str) -> Place:
    name, _, rest = setting.partition(",")
    region = region_named(key_of(rest), or_coded=True) or rest.strip()
    cities = [city for city in cities_named(key_of(name)) if not region or city.is_in(region)]
    if not cities:
        raise WaylineError(
            f'domains.weather: home: no city is called {setting!r}. Write it like "Portland, Maine", or as [lat, lon].'
        )
    if rivals := [city for city in cities[1:] if not region and city.people >= _RIVAL_SHARE * cities[0].people]:
        options = " or ".join(f'"{city.name}, {city.region}"' for city in (cities[0], *rivals)[:_MOST_OFFERED])
        raise WaylineError(f"domains.weather: home: {setting!r} could be {options}. Say which.")
    return cities[0]
