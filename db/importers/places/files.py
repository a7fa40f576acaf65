"""Reads shapes and their properties from GeoJSON and tables."""

import json
import re
from typing import Any, NamedTuple

import shapely

from db.errors import DataError
from db.importers.csv_tables import CsvTables
from db.importers.limits import MOST_LINES_IN_MEMORY
from db.importers.places.naming import Record, name_field
from db.importers.progress import Progress
from db.importers.skips import BadRow, SkipLog
from db.importers.source import SourceFile
from db.importers.tabular import column_name, read_text

GEOJSON, TABLES = (".geojson", ".json"), (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")

_LATITUDE = r"(.*_)?lat(itude)?(_.*)?", r"(point_)?y(_?coord.*)?"
_LONGITUDE = r"(.*_)?(lon|long|lng|longitude)(_.*)?", r"(point_)?x(_?coord.*)?"
_WKT = (r"wkt|(the_)?geom(etry)?|shape|point|location",)
# WGS 84, and the datums that are within a metre or two of it.
_IN_DEGREES = re.compile(r"(CRS:?8[34]|4326|4979|4269|4258|4283|4617|7844)$", re.I)
_REPROJECT = "Export it in longitude and latitude (WGS 84), as with: ogr2ogr -t_srs EPSG:4326 NEW.geojson OLD"
_ANTARCTIC = -60


class Found(NamedTuple):
    records: list[Record]
    name_field: str
    skipped: tuple[str, ...]


def read_table(file: SourceFile, progress: Progress) -> Found:
    name = file.path.name
    tables = CsvTables({name: file}, progress, most_lines=MOST_LINES_IN_MEMORY)
    tables.open(name, lambda row: len(position_columns([column_name(cell) for cell in row])))
    header = list(dict.fromkeys(filter(None, tables.header(name))))
    if not (position := position_columns(header)):
        raise DataError(
            f"{name} has no columns for latitude and longitude. The header row reads {','.join(header)[:120]!r}."
        )
    field, records = name_field(header, name), []
    columns = [*position, *(column for column in header if column not in position)]

    def add(*values: str) -> None:
        properties = dict(zip(columns, map(printable, values), strict=True))
        try:
            shape = shapely.Point(*map(degrees, values[:2])) if len(position) == 2 else shapely.from_wkt(values[0])
        except shapely.errors.GEOSException as error:
            raise BadRow(f"{position[0]} is not a shape such as POINT (-79.99 40.44)", values[0]) from error
        records.append(_record(shape, properties, field, f"line {tables.line}"))

    tables.read(name, add, position, columns[len(position) :], needed=True)
    return Found(records, field, tuple(group.describe() for group in tables.skips.groups()))


def read_geojson(file: SourceFile, progress: Progress) -> Found:
    name, features = file.path.name, features_of(file)
    properties = [properties_of(feature) for feature in features]
    field = name_field(list(dict.fromkeys(key for each in properties for key, value in each.items() if value)), name)
    records, skips = [], SkipLog()
    for number, (feature, values) in enumerate(zip(features, properties, strict=True), start=1):
        try:
            if feature.get("geometry") is None:
                raise BadRow("no geometry", values.get(field, ""), is_fault=False)
            shape = shapely.from_geojson(json.dumps(feature["geometry"]), on_invalid="fix")
            records.append(_record(shape, values, field, f"feature {number}"))
        except BadRow as problem:
            skips.add(name, number, problem)
    progress(name, file.size, file.size)
    # Features are counted, since GeoJSON is often one long line.
    skipped = tuple(re.sub(r"(, |from )line ", r"\1feature ", group.describe(), count=1) for group in skips.groups())
    try:
        skips.check(name, len(features), needed=True)
    except DataError as error:
        raise DataError("\n  ".join([f"{name} has too many features that cannot be used.", *skipped])) from error
    return Found(records, field, skipped)


def features_of(file: SourceFile) -> list[dict[str, Any]]:
    name = file.path.name
    try:
        document = json.loads(read_text(file))
    except json.JSONDecodeError as error:
        raise DataError(f"{name}, line {error.lineno}: not valid JSON ({error.msg}).") from error
    except (ValueError, RecursionError) as error:
        raise DataError(f"{name} is nested too deeply, or has a number that is too long, to be GeoJSON.") from error
    match document:
        case {"crs": {"properties": {"name": str(system)}}} if not _IN_DEGREES.search(system):
            raise DataError(f"{name} is in the coordinate system {system}. {_REPROJECT}")
        case {"type": "Feature"}:
            return [document]
        case {"type": "FeatureCollection", "features": list(features)} if all(type(it) is dict for it in features):
            if not features:
                raise DataError(f"{name} has no features.")
            return features
    raise DataError(f"{name} is not a GeoJSON FeatureCollection. Export it as GeoJSON.")


def properties_of(feature: dict[str, Any]) -> dict[str, str]:
    given = feature.get("properties")
    texts = {
        key: ";".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)
        for key, value in (given if isinstance(given, dict) else {}).items()
    }
    return {column_name(key): printable(text) for key, text in texts.items()}


def printable(text: str) -> str:
    return " ".join(re.sub(r"\x1b\[[\d;]*m|[\0-\x08\x0e-\x1f\ud800-\udfff]", "", text).split())


def position_columns(header: list[str]) -> list[str]:
    """The columns of longitude and latitude, or else the one of WKT."""
    lat, lon, wkt = (_column(header, patterns) for patterns in (_LATITUDE, _LONGITUDE, _WKT))
    return [lon, lat] if lat and lon and lat != lon else [wkt] if wkt else []


def _column(header: list[str], patterns: tuple[str, ...]) -> str:
    return next((column for pattern in patterns for column in header if re.fullmatch(pattern, column)), "")


def degrees(text: str) -> float:
    """No latitude is in the thousands, so a comma is a decimal one."""
    number = re.fullmatch(r"([-+]?\d+(?:[.,]\d*)?(?:E[-+]?\d+)?) ?°? ?([NSEW]?)", text.upper().replace("−", "-"))
    if not number:
        raise BadRow("a position is not in decimal degrees, such as -79.9959", text)
    value = float(number[1].replace(",", "."))
    return -abs(value) if number[2] in ("S", "W") else value


def _record(shape: shapely.Geometry | None, properties: dict[str, str], field: str, where: str) -> Record:
    name = properties.get(field, "")
    if not name:
        raise BadRow("no name", is_fault=False)
    if shape is None or shape.is_empty:
        raise BadRow("not a valid geometry", name)
    if shapely.get_dimensions(shape) == 1:
        raise BadRow("a line, not a point or an area; streets come from `wayline import osm`", name)
    west, south, east, north = shape.bounds
    check_bounds(west, south, east, north, name)
    return Record(shape, properties, where)


def check_bounds(west: float, south: float, east: float, north: float, name: str) -> None:
    if not max(-west, east, -south, north) <= 180:
        raise BadRow(f"the position is not in degrees, so it seems projected. {_REPROJECT}", f"{west}, {south}")
    if north > 90 or south < _ANTARCTIC:
        raise BadRow("latitude and longitude seem to be swapped", f"latitude {south}, longitude {west}")
    if west == east == south == north == 0:
        raise BadRow("the position is 0, 0", name)
