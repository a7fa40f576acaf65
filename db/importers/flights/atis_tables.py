"""The ATIS files that we read: for each, our table, and where its values go, in the file's order."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Boolean, Double, Integer, Table

from db.importers.flights import fields
from db.importers.skips import BadRow
from db.schema import flights

Row = dict[str, Any]
Reader = Callable[[str, str], object]
DAY_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")


@dataclass(frozen=True)
class AtisTable:
    """`links` gives, for a column, the file that must hold its value as a key."""

    file: str
    table: Table
    columns: str
    links: dict[str, str] = field(default_factory=dict)
    needed: bool = False

    def row_reader(self) -> Callable[[list[str]], Row]:
        readers = [(name, _reader(self.table, name), self.table.c[name].nullable) for name in self.columns.split()]

        def read(values: list[str]) -> Row:
            if len(values) != len(readers):
                raise BadRow(f"does not have {len(readers)} values", ",".join(values))
            row = {}
            for (name, reader, nullable), text in zip(readers, map(str.strip, values), strict=True):
                if not text and not nullable:
                    raise BadRow(f"{name} is blank")
                row[name] = reader(text, name) if text else None
            return row

        return read


def _reader(table: Table, name: str) -> Reader:
    if name == "weekdays":
        return _weekdays
    if name in ("departs_min", "arrives_min"):
        return lambda text, column: fields.clock(text, column) % fields.DAY_MIN
    if name.endswith("_cents"):
        return fields.cents
    by_type: dict[type, Reader] = {Boolean: _yes_or_no, Integer: fields.whole, Double: fields.real}
    is_link = bool(table.c[name].foreign_keys)
    return _text if is_link else by_type.get(type(table.c[name].type), _text)


def _text(text: str, column: str) -> str:
    return text


def _yes_or_no(text: str, column: str) -> bool:
    if text.upper() not in ("YES", "NO"):
        raise BadRow(f"{column} is neither YES nor NO", text)
    return text.upper() == "YES"


def _weekdays(text: str, column: str) -> int:
    codes = text.upper().split()
    if codes == ["DAILY"]:
        return flights.EVERY_DAY
    is_negated = codes[0] == "NOT"
    named = set(codes[is_negated:])
    if not named or not named <= set(DAY_CODES):
        raise BadRow("the days are not like DAILY, MO WE or NOT SA", text)
    return sum(1 << bit for bit, code in enumerate(DAY_CODES) if (code in named) != is_negated)


_ENDS = {"origin": "AIRPORT.TAB", "destination": "AIRPORT.TAB"}
_SERVED = {"city": "CITY.TAB", "airport": "AIRPORT.TAB"}

# Each file comes after those that it links to. The six other files spell out the calendar and the layout.
TABLES = (
    AtisTable("STATE.TAB", flights.states, "code name country"),
    AtisTable("TIMEZONE.TAB", flights.time_zones, "code name utc_hours"),
    AtisTable("CITY.TAB", flights.cities, "code name state country zone_code", needed=True),
    AtisTable(
        "AIRPORT.TAB",
        flights.airports,
        "code name location state country zone_code minimum_connection_min",
        needed=True,
    ),
    AtisTable("AIRPTSVC.TAB", flights.airport_services, "city airport miles direction minutes", _SERVED, needed=True),
    AtisTable("GRND_SVC.TAB", flights.ground_services, "city airport transport fare_cents", _SERVED),
    AtisTable("AIRLINE.TAB", flights.airlines, "code name note", needed=True),
    AtisTable("DUAL_CAR.TAB", flights.dual_carriers, "airline low_number high_number operator service_name"),
    AtisTable(
        "AIRCRAFT.TAB",
        flights.aircraft,
        "code description manufacturer basic_type engines propulsion is_wide_body wing_span_ft length_ft weight_lb "
        "seats payload_lb speed_mph range_miles is_pressurized",
    ),
    AtisTable("EQP_SEQ.TAB", flights.equipment, "sequence aircraft"),
    AtisTable("FOOD_SVC.TAB", flights.meals, "code number compartment description"),
    AtisTable("COMP_CLS.TAB", flights.compartments, "compartment cabin"),
    AtisTable("CLS_SVC.TAB", flights.booking_classes, "code rank description"),
    AtisTable(
        "FARE_BAS.TAB",
        flights.fare_bases,
        "code booking_class cabin is_premium is_economy is_discounted is_night season weekdays",
    ),
    AtisTable(
        "RESTRICT.TAB",
        flights.restrictions,
        "code advance_purchase_days allows_stopovers needs_saturday_stay minimum_stay_days maximum_stay_days "
        "application no_discounts",
    ),
    AtisTable("CODEDESC.TAB", flights.code_descriptions, "code description"),
    AtisTable(
        "FLIGHT.TAB",
        flights.flights,
        "source_id weekdays origin destination departs_min arrives_min designator airline number equipment meal_code "
        "stops connections is_dual_carrier elapsed_min",
        {**_ENDS, "airline": "AIRLINE.TAB"},
        needed=True,
    ),
    AtisTable(
        "FLT_LEG.TAB", flights.legs, "flight_id position leg_id", {"flight_id": "FLIGHT.TAB", "leg_id": "FLIGHT.TAB"}
    ),
    AtisTable(
        "FLT_STOP.TAB",
        flights.stops,
        "flight_id position weekdays airport arrives_min arriving_airline arriving_number departs_min "
        "departing_airline departing_number ground_min",
        {"flight_id": "FLIGHT.TAB", "airport": "AIRPORT.TAB"},
    ),
    AtisTable(
        "FARE.TAB",
        flights.fares,
        "source_id origin destination fare_basis airline restriction one_way_cents round_trip_cents needs_round_trip",
        {**_ENDS, "fare_basis": "FARE_BAS.TAB"},
    ),
    AtisTable(
        "FLT_FARE.TAB", flights.fare_links, "flight_id fare_id", {"flight_id": "FLIGHT.TAB", "fare_id": "FARE.TAB"}
    ),
)
