"""Generates the sample's GTFS feed from the tables beside this file."""

import csv
import io
import tomllib
from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path, PurePosixPath
from typing import Any

from db.geo import distance_m
from db.importers.source import SourceFile

_FOLDER = Path(__file__).parent
_HEADERS = {
    "agency": "agency_name,agency_timezone",
    "calendar": "service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date",
    "stops": "stop_id,stop_code,stop_name,stop_lat,stop_lon,wheelchair_boarding",
    "stop_areas": "area_id,stop_id",
    "routes": "route_id,route_short_name,route_long_name,route_type",
    "trips": "trip_id,route_id,service_id,trip_headsign,wheelchair_accessible,bikes_allowed",
    "stop_times": "trip_id,stop_sequence,stop_id,arrival_time,departure_time",
}
# A ride is $2.75, with free transfers for three hours.
_FARES = {
    "rider_categories.txt": """rider_category_id,rider_category_name,is_default_fare_category
        adult,Adult,1
        senior,Senior,0
        child,Child,0
        disabled,Disabled,0""",
    "fare_products.txt": """fare_product_id,rider_category_id,amount,currency
        ride,adult,2.75,USD
        ride,senior,0,USD
        ride,child,1.35,USD
        ride,disabled,1.35,USD""",
    "fare_leg_rules.txt": "leg_group_id,fare_product_id\nbus,ride",
    "fare_transfer_rules.txt": """\
        from_leg_group_id,to_leg_group_id,transfer_count,duration_limit,duration_limit_type,fare_transfer_type
        bus,bus,-1,10800,1,0""",
}
# GTFS writes yes as 1 and no as 2. The other stops take a wheelchair, and the other routes a bike.
_STOP_ACCESS = {"forbes-jumonville": 2, "fifth-dinwiddie": ""}
_BIKES = {"P3": 2, "91": ""}
_SIDES = ("out", "in")
_ACROSS_THE_STREET_DEGREES = 0.00015
_EVENING_MINUTE = 20 * 60
_STREET_M_PER_MINUTE = 300
_EXPRESS_M_PER_MINUTE = 750
_EXPRESS_AFTER_M = 900


@dataclass(frozen=True)
class _Service:
    name: str
    weekdays: str
    first_minute: int
    last_minute: int
    spacing: float
    """The gap between buses, as a multiple of the weekday gap."""


_SERVICES = (
    _Service("weekday", "1111100", 5 * 60, 24 * 60 + 45, 1),
    _Service("saturday", "0000010", 5 * 60 + 30, 24 * 60 + 45, 1.5),
    _Service("sunday", "0000001", 6 * 60, 24 * 60 + 15, 2),
)

_Tables = dict[str, list[tuple[object, ...]]]


def feed_files() -> dict[str, SourceFile]:
    """The feed, in memory."""
    with (_FOLDER / "corners.csv").open(encoding="utf-8", newline="") as file:
        corners = {row["corner"]: row for row in csv.DictReader(file)}
    plan = tomllib.loads((_FOLDER / "routes.toml").read_text(encoding="utf-8"))
    tables: _Tables = defaultdict(list)
    tables["agency"].append(("Wayline sample", "America/New_York"))
    tables["calendar"] += [(service.name, *service.weekdays, "19700101", "29991231") for service in _SERVICES]
    _add_stops(tables, corners)
    for number, route in plan["routes"].items():
        path = [corners[name] for part in route["path"].split() for name in plan["corridors"].get(part, part).split()]
        tables["routes"].append((number, number, route["name"], 3))
        _add_trips(tables, number, route, "out", path, route["ends"][1])
        _add_trips(tables, number, route, "in", path[::-1], route["ends"][0])
    contents = {f"{name}.txt": _as_csv(_HEADERS[name], rows) for name, rows in tables.items()}
    contents |= {name: text.encode() for name, text in _FARES.items()}
    contents["areas.txt"] = (_FOLDER / "areas.csv").read_bytes()
    contents["translations.txt"] = (_FOLDER / "bus_translations.csv").read_bytes()
    return {
        name: SourceFile(PurePosixPath(name), len(data), partial(io.BytesIO, data)) for name, data in contents.items()
    }


def _add_stops(tables: _Tables, corners: dict[str, dict[str, str]]) -> None:
    for key, corner in corners.items():
        for across, side in enumerate(_SIDES):
            # Agencies mark a stop as on the far or the near side of its corner.
            name = corner["name"] + ((" FS", " NS")[across] if " AT " in corner["name"] else "")
            lat = round(float(corner["lat"]) + across * _ACROSS_THE_STREET_DEGREES, 6)
            code = 7001 + len(tables["stops"])
            tables["stops"].append((f"{key}-{side}", code, name, lat, corner["lon"], _STOP_ACCESS.get(key, 1)))
            tables["stop_areas"] += [(area, f"{key}-{side}") for area in corner["areas"].split("|") if area]


def _add_trips(
    tables: _Tables, number: str, route: dict[str, Any], side: str, path: list[dict[str, str]], headsign: str
) -> None:
    minutes_in = list(accumulate((_minutes_between(*hop) for hop in pairwise(path)), initial=0))
    for service in _SERVICES[:1] if route.get("weekdays_only") else _SERVICES:
        start = service.first_minute + route["first"]
        while start <= service.last_minute:
            trip = f"{number}-{side}-{service.name}-{start // 60:02}{start % 60:02}"
            tables["trips"].append((trip, number, service.name, headsign, 1, _BIKES.get(number, 1)))
            for sequence, (corner, minutes) in enumerate(zip(path, minutes_in, strict=True), 1):
                clock = "{:02}:{:02}:00".format(*divmod(start + minutes, 60))
                tables["stop_times"].append((trip, sequence, f"{corner['corner']}-{side}", clock, clock))
            gap = route["every"] * service.spacing
            start += round(gap if start < _EVENING_MINUTE else min(gap * 1.5, 60))


def _minutes_between(one: dict[str, str], other: dict[str, str]) -> int:
    """A long hop is mostly busway or highway."""
    meters = distance_m(float(one["lat"]), float(one["lon"]), float(other["lat"]), float(other["lon"]))
    slow = min(meters, _EXPRESS_AFTER_M)
    return max(1, round(slow / _STREET_M_PER_MINUTE + (meters - slow) / _EXPRESS_M_PER_MINUTE))


def _as_csv(header: str, rows: list[tuple[object, ...]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([header.split(","), *rows])
    return text.getvalue().encode()
