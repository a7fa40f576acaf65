"""Which of OpenStreetMap's named things are places to go to."""

import shapely

from db.importers.shapes import landmark_at
from db.importers.streets.access import Tags
from db.landmarks import DISTRICTS, Landmark

# With the values that count; None for any. The first key that a thing has gives its category.
_KEYS: dict[str, set[str] | None] = {
    "place": {*DISTRICTS, "square", "island"},
    "aeroway": {"aerodrome", "terminal"},
    "railway": {"station", "halt"},
    "amenity": None,
    "tourism": None,
    "leisure": None,
    "shop": None,
    "healthcare": None,
    "historic": None,
    "office": None,
    "public_transport": {"station"},
    "landuse": {"cemetery", "retail", "recreation_ground"},
    "natural": {"beach"},
    "man_made": {"bridge", "tower", "lighthouse", "pier"},
    "building": None,
}
_FURNITURE = {"bench", "bicycle_parking", "information", "vending_machine", "waste_basket", "parking_entrance"}
_ALIAS_KEYS = ("short_name", "alt_name", "loc_name", "official_name", "name:en")


def category_of(tags: Tags) -> str | None:
    """None for what is no landmark."""
    if not tags.get("name", "").strip():
        return None
    for key, wanted in _KEYS.items():
        value = tags.get(key, "no").partition(";")[0]
        if value != "no" and value not in _FURNITURE and (wanted is None or value in wanted):
            return key if value == "yes" or key in ("building", "office") else value
    # Towns and neighborhoods; counties and states are too large to go to.
    level = tags.get("admin_level") if tags.get("boundary") == "administrative" else None
    return {"8": "town", "9": "suburb", "10": "neighbourhood"}.get(level or "")


def read_landmark(tags: Tags, shape: shapely.Geometry) -> Landmark:
    aliases = [alias for key in _ALIAS_KEYS for alias in tags.get(key, "").split(";")]
    address = f"{tags.get('addr:housenumber', '')} {tags['addr:street']}".strip() if "addr:street" in tags else None
    return landmark_at(shape, tags["name"], aliases, category_of(tags) or "", address)
