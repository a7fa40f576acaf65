"""Finds a place's name, kind and address among its properties, which every portal spells its own way."""

import re
from collections import defaultdict
from typing import NamedTuple

import shapely

from db.errors import DataError
from db.importers.shapes import landmark_at, without_doubles
from db.importers.tabular import column_name
from db.landmarks import DISTRICTS, Landmark

_THINGS = "site|place|facility|landmark|feature|poi|common|full|location|building|bldg|park|school|station|stop"
_AREAS = r"neighbou?rhood|n_?hood|nbhd|hood|(pri|s)_(neigh|hood)|nta|community|district|suburb|area|municipality"
_OF_SOMETHING_ELSE = r"(?!(street|st|alt|alternate|short|old|owner|contact|user|file|city|county|state)_?name)"
# The first pattern that fits a field wins.
_NAMES = (
    "name",
    rf"({_THINGS})_?(name|nm)",
    rf"{_OF_SOMETHING_ELSE}.*(name|_nm)",
    r"name_?(en|\d+)",
    "title|label|nom|nombre",
    _THINGS.replace("|location", ""),
    _AREAS,
    "town|city",
)
_ALIASES = re.compile(r"alias(es)?|aka|(alt|alternate|short|other)_?names?")
_ADDRESS = re.compile(r"(street_?|full_?|site_?)?addr(ess)?_?1?")
_KIND_FIELDS = ("category", "amenity", "place", "kind", "type", "facility_type", "class")
# What portals call things, and OpenStreetMap's word for them.
_CATEGORIES = {
    r"neighbou?rhoods?|n?hoods?|districts?|community areas?": "neighbourhood",
    r"towns?|municipalit(y|ies)|boroughs?": "town",
    r"librar(y|ies)": "library",
    r"post ?offices?": "post_office",
    r"police": "police",
    r"fire": "fire_station",
    r"(gas|fuel|petrol)( stations?)?": "fuel",
    r"(subway|rail|train|metro|transit) stations?|^stations?$": "station",
    r"universit(y|ies)|colleges?": "university",
    r"schools?": "school",
    r"hospitals?": "hospital",
    r"pharmac(y|ies)": "pharmacy",
    r"museums?": "museum",
    r"parking|garages?|park (and|n) rides?": "parking",
    r"parks?|open ?spaces?": "park",
    r"restaurants?": "restaurant",
    r"hotels?": "hotel",
    r"supermarkets?|grocer(y|ies)": "supermarket",
}
# A list of post offices calls one "Porter Square", which by itself is another place.
_LEFT_OFF = {"post_office": "Post Office", "station": "Station", "library": "Library"}


class Record(NamedTuple):
    shape: shapely.Geometry
    properties: dict[str, str]
    where: str
    """Its line or feature in the file."""


def name_field(fields: list[str], file: str) -> str:
    for pattern in _NAMES:
        found = [field for field in fields if re.fullmatch(pattern, field)]
        if len(found) == 1:
            return found[0]
        if found:
            raise DataError(f'{file}: the names could be in {" or ".join(found)}. Rename the right one to "name".')
    listed = ", ".join(fields)[:200] or "none"
    raise DataError(f'{file}: no field seems to hold the names. Rename the right one to "name". It has: {listed}.')


def landmarks_of(records: list[Record], field: str, file: str) -> list[Landmark]:
    """Areas of one name that touch are one place. So are all the parts of a neighborhood."""
    is_shouted = not any(letter.islower() for record in records for letter in record.properties[field])
    of_file = _category(field.removesuffix("name")) or _category(re.sub(r"(?=[A-Z][a-z])", " ", file))
    areas: dict[str, list[shapely.Geometry]] = defaultdict(list)
    for shape, properties, _ in records:
        if shape.area:
            areas[properties[field]].append(shapely.make_valid(shape))
    joined = {name: shapely.union_all(shapes) for name, shapes in areas.items() if len(shapes) > 1}
    landmarks = []
    for shape, properties, _ in records:
        name, category = properties[field], _own_category(properties) or of_file
        category = category or ("town" if "population" in properties else "")
        if shape.area and name in joined:
            touching = [part for part in shapely.get_parts(joined[name]) if part.intersects(shape)]
            shape = joined[name] if category in DISTRICTS else shapely.union_all(touching)
        name = re.sub(r"[^\W_]+(['’]\w+)?", lambda word: word[0].capitalize(), name) if is_shouted else name
        aliases = [it for key in properties if _ALIASES.fullmatch(key) for it in re.split("[;|]", properties[key])]
        if category == of_file and (noun := _LEFT_OFF.get(category, "")).lower() not in name.lower():
            name, aliases = f"{name} {noun}", [*aliases, *([] if category == "post_office" else [name])]
        address = next((value for key, value in properties.items() if _ADDRESS.fullmatch(key)), "")
        landmarks.append(landmark_at(shape, name, aliases, category, address))
    return without_doubles(landmarks)


def _own_category(properties: dict[str, str]) -> str:
    """`category` and `amenity` are taken as they are. Other fields count only if they hold a word that we know."""
    for key in _KIND_FIELDS:
        value = column_name(properties.get(key, ""))
        if value in DISTRICTS or (value and key == "amenity"):
            return value
        if known := _category(value) or (value if key == "category" else ""):
            return known
    return ""


def _category(text: str) -> str:
    words = " ".join(re.findall("[a-z]+", text.lower()))
    return next((category for pattern, category in _CATEGORIES.items() if re.search(rf"\b({pattern})\b", words)), "")
