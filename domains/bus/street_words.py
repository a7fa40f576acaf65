"""The English of street signs and stop names."""

import functools
from collections.abc import Mapping

from agent.understanding.words import Words

STREET_TYPES = {
    "st": "street", "ave": "avenue", "av": "avenue", "rd": "road", "dr": "drive", "blvd": "boulevard",
    "bl": "boulevard", "ln": "lane", "ct": "court", "crt": "court", "cr": "crescent", "cres": "crescent",
    "pl": "place", "hwy": "highway", "pkwy": "parkway", "pky": "parkway", "terr": "terrace", "ter": "terrace",
    "tce": "terrace", "cir": "circle", "cl": "close", "pde": "parade", "esp": "esplanade", "trl": "trail",
    "fwy": "freeway", "expy": "expressway", "wy": "way", "aly": "alley",
}  # fmt: skip
COMPASS = {
    "n": "north", "s": "south", "e": "east", "w": "west",
    "ne": "northeast", "nw": "northwest", "se": "southeast", "sw": "southwest",
}  # fmt: skip
HEADINGS = {"nb": "northbound", "sb": "southbound", "eb": "eastbound", "wb": "westbound"}
# Far side, near side, mid-block, inbound and outbound: where the pole stands, which no rider says.
POLE_POSITIONS = {"fs", "ns", "mb", "ib", "ob"}
_BEFORE_A_NAME = {"st": "saint", "dr": "doctor", "ste": "sainte"}
_ABBREVIATIONS = STREET_TYPES | {
    "mt": "mount", "ft": "fort", "pt": "point", "sq": "square", "ctr": "center", "cntr": "center",
    "sta": "station", "stn": "station", "term": "terminal", "hosp": "hospital", "univ": "university",
    "sch": "school", "hts": "heights", "jct": "junction", "plz": "plaza", "rg": "ridge", "rdg": "ridge",
    "ext": "extension", "bldg": "building", "apts": "apartments", "pk": "park", "intl": "international",
    "rt": "route", "rte": "route", "jr": "junior", "rec": "recreation", "tc": "transit center", "xing": "crossing",
}  # fmt: skip
# Words that end the name of a thing rather than of a street, and that riders often leave off.
FACILITIES = {
    "terminal", "terminus", "station", "center", "centre", "transit", "transportation", "shopping", "ferry",
    "campus", "loop",
    "turning", "interchange", "depot", "lot", "parking", "entrance", "stop", "international",
}  # fmt: skip
# Kinds of landmark that a rider may name by kind alone: "the airport".
KINDS = {"airport", "mall", "hospital", "library", "university", "college", "ferry", "zoo", "stadium", "museum"}
_TYPE_WORDS = set(STREET_TYPES.values())
_JOINING = {"and", "at", "near", "by", "before", "after", "opposite"}
_UNSAID = {*HEADINGS, *HEADINGS.values(), *POLE_POSITIONS}


def in_full(word: str, starts_a_name: bool) -> str:
    """ "St" is "saint" before a name and "street" after one."""
    return (starts_a_name and _BEFORE_A_NAME.get(word)) or _ABBREVIATIONS.get(word, word)


def has_street_type(street: Words) -> bool:
    return len(street) > 1 and street[-1] in _TYPE_WORDS


def street_core(street: Words) -> Words:
    """What riders call a street: "W Pico Blvd" is "Pico"."""
    if len(street) > 1 and street[-1] in COMPASS and has_street_type(street[:-1]):
        street = street[:-1]
    if has_street_type(street):
        street = street[:-1]
    return street[1:] if len(street) > 1 and street[0] in COMPASS else street


@functools.lru_cache(maxsize=1024)
def ways_to_read(words: Words) -> Mapping[Words, float]:
    """The words as said, and with a street's trimmings off, each with how many sounds astray that counts as."""
    streets: list[list[str]] = [[]]
    for at, word in enumerate(words):
        if word in _JOINING and streets[-1] and at + 1 < len(words):
            streets.append([])
        elif word not in _UNSAID:
            streets[-1].append(in_full(word, not streets[-1] and at + 1 < len(words)))
    full = [tuple(street) for street in streets if street]
    cores = [street_core(street) for street in full]
    bare = [core[1:] if len(core) > 1 and core[0] in COMPASS.values() else core for core in cores]
    if not 0 < len(full) <= 2:
        return {words: 0.0}
    # "East Liberty" may be Liberty Avenue, but not if there is an East Liberty.
    return {_joined(bare): 0.7, _joined(cores): 0.0, _joined(full): 0.0, words: 0.0}


def without_street_types(words: Words) -> Words:
    return tuple(word for word in words if word not in _TYPE_WORDS and word != "saint")


def _joined(streets: list[Words]) -> Words:
    return tuple(word for street in streets for word in ("and", *street))[1:]
