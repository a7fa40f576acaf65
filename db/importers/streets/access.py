"""What OpenStreetMap's tags allow a walker and a private car."""

import re
from collections.abc import Iterable, Mapping

from db.streets.route import Mode
from db.streets.rows import Way

Tags = Mapping[str, str]

_SPEEDS_KMH = {
    "motorway": 100,
    "trunk": 70,
    "primary": 55,
    "secondary": 50,
    "tertiary": 45,
    "unclassified": 40,
    "residential": 35,
    "road": 35,
    "living_street": 10,
    "service": 15,
}
_PATHS = {"footway", "path", "steps", "pedestrian", "cycleway", "track", "corridor", "platform"}
_OPEN_BY_SIGN_ONLY = {"motorway", "bridleway", "busway"}
# The most specific comes first.
_ACCESS_KEYS = {"walk": ("foot", "access"), "drive": ("motorcar", "motor_vehicle", "vehicle", "access")}
_LOCAL = {"destination", "customers"}
_ALLOWED = {"yes", "designated", "permissive", "official", "public", *_LOCAL}
_REFUSED = {
    *("no", "private", "permit", "delivery", "agricultural", "forestry", "emergency", "military", "restricted"),
    *("psv", "bus", "residents", "employees", "use_sidepath"),
}
_CARS_PASS = {
    *("gate", "lift_gate", "swing_gate", "sliding_gate", "toll_booth", "border_control", "cattle_grid"),
    *("entrance", "height_restrictor", "sally_port", "arch", "kerb", "no"),
}
_STOP_WALKERS = {"wall", "fence", "hedge", "retaining_wall", "ditch"}
_CONDITIONAL = re.compile(r"([\w-]+)\s*@\s*(\([^)]*\)|[^;]*)")
_FOR_LARGE_VEHICLES = re.compile(r"(?:weight\w*|length|width|height|axleload)\s*>|hazmat")
_KM_PER_MILE = 1.609344


def read_way(id: int, tags: Tags) -> Way | None:
    """Without its nodes. None for what is not a street or a path, such as one that is only planned."""
    highway = tags["highway"]
    road = highway.removesuffix("_link")
    if road not in _SPEEDS_KMH and road not in _PATHS and road not in _OPEN_BY_SIGN_ONLY:
        return None
    is_for_cars_only = road in _OPEN_BY_SIGN_ONLY or tags.get("motorroad") == "yes"
    walks = tags.get("foot") in _ALLOWED if is_for_cars_only else _allows(tags, "walk", default=True)
    if road in _SPEEDS_KMH:
        is_drivable = tags.get("area") != "yes" and tags.get("service") != "emergency_access"
        drives = is_drivable and _allows(tags, "drive", default=True)
    else:
        is_signed = tags.get("motorcar", tags.get("motor_vehicle")) in _ALLOWED
        drives = is_signed and road in ("track", "pedestrian")
    is_roundabout = tags.get("junction") in ("roundabout", "circular")
    implied = "yes" if is_roundabout or highway == "motorway" else "no"
    keys = ("oneway:motorcar", "oneway:motor_vehicle", "oneway")
    forward, backward = _directions(next((tags[key] for key in keys if key in tags), implied))
    # Routes know no clock, so a direction that is banned at some hours is never used.
    for sometimes in _sometimes(tags, keys):
        forward, backward = forward and _directions(sometimes)[0], backward and _directions(sometimes)[1]
    on_foot = _directions(tags.get("oneway:foot", "no"))
    part = tags.get("footway", tags.get("path")) if road in _PATHS else None
    return Way(
        way=id,
        name=_name(tags, road),
        kind=part if part in ("sidewalk", "crossing") else highway,
        is_roundabout=is_roundabout,
        is_tunnel=tags.get("tunnel", "no") not in ("no", "building_passage"),
        is_local_only=_access(tags, "drive") in _LOCAL or _is_sometimes_closed(tags),
        walk_forward=walks and on_foot[0],
        walk_backward=walks and on_foot[1],
        drive_forward=drives and forward and _allows(tags, "drive", default=True, suffix=":forward"),
        drive_backward=drives and backward and _allows(tags, "drive", default=True, suffix=":backward"),
        speed_kmh=_limit_kmh(tags) or _SPEEDS_KMH.get(road, 10) * (0.6 if highway != road else 1),
        nodes=b"",
    )


def stopped_modes(tags: Tags) -> list[Mode]:
    """Who cannot pass a barrier. A gate with no sign is taken to be open."""
    is_locked = tags.get("locked") == "yes"
    passes: dict[Mode, bool] = {"walk": tags["barrier"] not in _STOP_WALKERS, "drive": tags["barrier"] in _CARS_PASS}
    if not passes["drive"] and tags.get("access") in _ALLOWED:
        # "Open to all" on a bollard means all who fit.
        tags = {key: value for key, value in tags.items() if key != "access"}
    return [mode for mode, default in passes.items() if not _allows(tags, mode, default=default and not is_locked)]


def restriction_on_cars(tags: Tags) -> str:
    """Such as no_left_turn, or empty. One that holds only at some hours is kept to at all of them."""
    if {"motorcar", "motor_vehicle"} & set(_values(tags.get("except", ""))):
        return ""
    keys = ("restriction:motorcar", "restriction:motor_vehicle", "restriction", "restriction:conditional")
    rule = next((tags[key] for key in keys if key in tags), "").partition("@")[0].strip()
    return rule if rule.startswith(("no_", "only_")) and not rule.endswith("_on_red") else ""


def _sometimes(tags: Tags, keys: Iterable[str]) -> list[str]:
    """The values that these keys take under some condition that a car may meet."""
    rules = (rule for key in keys for rule in _CONDITIONAL.findall(tags.get(f"{key}:conditional", "")))
    return [value for value, condition in rules if not _FOR_LARGE_VEHICLES.search(condition)]


def _is_sometimes_closed(tags: Tags) -> bool:
    return not (_REFUSED | _LOCAL).isdisjoint(_sometimes(tags, _ACCESS_KEYS["drive"]))


def _access(tags: Tags, mode: Mode, suffix: str = "") -> str | None:
    for key in _ACCESS_KEYS[mode]:
        values = _values(tags.get(key + suffix, ""))
        if known := [value for value in values if value in _ALLOWED] or [v for v in values if v in _REFUSED]:
            return known[0]
    return None


def _allows(tags: Tags, mode: Mode, *, default: bool, suffix: str = "") -> bool:
    access = _access(tags, mode, suffix)
    return default if access is None else access in _ALLOWED


def _directions(oneway: str) -> tuple[bool, bool]:
    # Nothing says which way a reversible road runs just now.
    return oneway not in ("-1", "reverse", "reversible"), oneway not in ("yes", "true", "1", "reversible")


def _name(tags: Tags, road: str) -> str:
    number = _values(tags.get("ref", ""))[0] if road in _SPEEDS_KMH and road != "service" else ""
    return " ".join((_values(tags.get("name", ""))[0] or number).split())


def _limit_kmh(tags: Tags) -> float:
    limit = re.match(r"(\d+) ?(mph)?", tags.get("maxspeed", ""))
    return int(limit[1]) * (_KM_PER_MILE if limit[2] else 1) if limit else 0


def _values(tag: str) -> list[str]:
    return [value.strip() for value in tag.split(";")]
