"""Describes the airports, cities, airlines and aircraft that flights name but no data set describes."""

from sqlalchemy import Column, Connection, select

from db.importers.bulk import insert_rows
from db.importers.flights import reference
from db.schema import flights, metadata
from db.schema.flight_status import statuses

_flights = flights.flights.c


def remove_filled_rows(connection: Connection) -> None:
    for table in metadata.sorted_tables:
        if "dataset_id" in table.c and table.c.dataset_id.nullable:
            connection.execute(table.delete().where(table.c.dataset_id.is_(None)))


def fill_gaps(connection: Connection) -> None:
    names = reference.names()
    carriers = _flights.airline, _flights.operator, flights.codeshares.c.airline
    airlines = _undescribed(connection, flights.airlines.c.code, *carriers)
    rows = ({"code": code, "name": names["airlines"].get(code, code)} for code in airlines)
    insert_rows(connection, flights.airlines, rows)

    sequences = _undescribed(connection, flights.equipment.c.sequence, _flights.equipment)
    rows = ({"sequence": each, "aircraft": code} for each in sequences for code in sorted(set(each.split("/"))))
    insert_rows(connection, flights.equipment, rows)
    types = _undescribed(connection, flights.aircraft.c.code, flights.equipment.c.aircraft)
    insert_rows(connection, flights.aircraft, (_aircraft(code, names["aircraft"].get(code)) for code in types))

    ends = _flights.origin, _flights.destination, statuses.c.diverted_to
    airports = list(filter(reference.known_airport, _undescribed(connection, flights.airports.c.code, *ends)))
    insert_rows(connection, flights.airports, map(_airport, airports))
    _fill_cities(connection, airports)
    states = _undescribed(connection, flights.states.c.code, flights.cities.c.state)
    known = ({"code": code, "name": names["states"][code]} for code in states if code in names["states"])
    insert_rows(connection, flights.states, known, country="USA")


def _undescribed(connection: Connection, described: Column[str], *used: Column[str]) -> list[str]:
    codes = {code for column in used for code in connection.scalars(select(column).distinct()) if code}
    return sorted(codes - set(connection.scalars(select(described))))


def _aircraft(code: str, description: str | None) -> dict[str, object]:
    maker, _, model = (description or "").partition(" ")
    basic_type = model.partition("-")[0] or None
    return {"code": code, "description": description or code, "manufacturer": maker or None, "basic_type": basic_type}


def _airport(code: str) -> dict[str, object]:
    known = reference.airport(code)
    return {
        "code": code,
        "name": known["name"].removesuffix(" Airport").replace(" Ntl", " National"),
        "zone": known["tz"],
        "location": ", ".join(filter(None, (known["city"], known["subd"]))),
        "state": reference.state_of(code),
        "country": reference.country_of(code),
        "lat": known["lat"],
        "lon": known["lon"],
    }


def _fill_cities(connection: Connection, airports: list[str]) -> None:
    """An airport joins a city that is there already. A new city takes the code of its first airport."""
    codes = {_identity(c.name, c.state, c.country): c.code for c in connection.execute(select(flights.cities))}
    taken = set(codes.values())
    cities, services = [], []
    for airport in airports:
        country = reference.country_of(airport)
        for name, state in reference.cities_of(airport):
            identity = _identity(name, state, country)
            if identity not in codes:
                code = airport
                while code in taken:
                    code = name[0].upper() + code
                taken.add(codes.setdefault(identity, code))
                cities.append({"code": code, "name": name, "state": state, "country": country})
            services.append({"city": codes[identity], "airport": airport})
    insert_rows(connection, flights.cities, cities)
    insert_rows(connection, flights.airport_services, services)


def _identity(name: str, state: str | None, country: str | None) -> tuple[str, str]:
    region = state if country == "USA" else country
    return name.casefold().replace(".", ""), (region or "").casefold()
