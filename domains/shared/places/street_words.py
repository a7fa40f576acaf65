"""The English of street signs and stop names."""

import functools
import re
from typing import NamedTuple

from agent.understanding.words import Words, words_of

STREET_TYPES = {
    "st": "street", "ave": "avenue", "av": "avenue", "rd": "road", "dr": "drive", "blvd": "boulevard",
    "bl": "boulevard", "ln": "lane", "ct": "court", "crt": "court", "cr": "crescent", "cres": "crescent",
    "pl": "place", "hwy": "highway", "pkwy": "parkway", "pky": "parkway", "terr": "terrace", "ter": "terrace",
    "tce": "terrace", "cir": "circle", "cl": "close", "pde": "parade", "esp": "esplanade", "trl": "trail",
    "fwy": "freeway", "expy": "expressway", "wy": "way", "aly": "alley", "blv": "boulevard",
    "rdy": "roadway", "tpke": "turnpike", "pike": "pike", "drwy": "driveway",
}  # fmt: skip
COMPASS = {
    "n": "north", "s": "south", "e": "east", "w": "west",
    "ne": "northeast", "nw": "northwest", "se": "southeast", "sw": "southwest",
}  # fmt: skip
HEADINGS = {"nb": "northbound", "sb": "southbound", "eb": "eastbound", "wb": "westbound"}
# Far side, near side, mid-block, inbound and outbound: where the pole stands, which no rider says.
POLE_POSITIONS = {"fs", "ns", "mb", "ib", "ob"}
_BEFORE_A_NAME = {"st": "saint", "dr": "doctor", "ste": "sainte", "so": "south"}
_ABBREVIATIONS = STREET_TYPES | {
    "mt": "mount", "ft": "fort", "pt": "point", "sq": "square", "ctr": "center", "cntr": "center",
    "sta": "station", "stn": "station", "term": "terminal", "hosp": "hospital", "univ": "university",
    "sch": "school", "hts": "heights", "jct": "junction", "plz": "plaza", "rg": "ridge", "rdg": "ridge",
    "ext": "extension", "bldg": "building", "apts": "apartments", "pk": "park", "intl": "international",
    "rt": "route", "rte": "route", "jr": "junior", "rec": "recreation", "tc": "transit center", "xing": "crossing",
    "pnr": "park and ride", "hs": "high school", "elem": "elementary", "med": "medical", "vlg": "village",
    "bway": "broadway", "wm": "william", "ent": "entrance",
}  # fmt: skip
# Matching ignores these differences, and speech keeps them.
_SAME_WORD = {"centre": "center", "harbour": "harbor", "theatre": "theater", "towne": "town", "va": "veterans"}
# Words that say what sort of stop something is. Riders leave them off, or use one for another.
FACILITIES = {
    "terminal", "terminus", "station", "center", "transit", "transportation", "transfer", "ferry", "loop", "turning",
    "interchange", "depot", "lot", "parking", "entrance", "stop", "bus", "busway", "train", "rail", "railway", "subway",
    "metro", "coach", "dock", "exchange", "shopping", "campus",
}  # fmt: skip
# Kinds of landmark that a rider may name by kind alone: "the airport".
KINDS = {"airport", "mall", "hospital", "library", "university", "college", "ferry", "zoo", "stadium", "museum"}
# The last words of the names of things.
HEADS = (FACILITIES - {"bus", "train", "stop", "transit", "transfer"}) | KINDS | {
    "school", "office", "hall", "church", "store", "garage", "apartments", "park", "square", "market", "plaza", "pier",
    "base", "beach", "hotel", "inn", "club", "clinic", "arena", "theater", "cinema", "cemetery", "cathedral",
    "building", "tower", "towers", "institute", "academy", "casino", "restaurant", "bank", "bridge",
    "village", "heights",
}  # fmt: skip
TYPE_WORDS = set(STREET_TYPES.values())
# These do not tell one name from another: "Saint John's Hospital" is not most of "Saint Clair Hospital".
GENERIC = HEADS | FACILITIES | TYPE_WORDS | {
    "saint", "international", "regional", "general", "medical", "community", "memorial", "primary", "elementary",
    "middle", "high", "town", "public",
}  # fmt: skip
BEARINGS = COMPASS | {word: word for word in COMPASS.values()}
_UNSAID = {*HEADINGS, *HEADINGS.values(), *POLE_POSITIONS}
ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)")
_HIGHWAY = re.compile(
    r"\b(?:(?:state|us|u s) (?:route|highway|road)|sr|s r|us|u s|highway) (?:(\d|one) (?=\d\d\b))?(\d{1,3}|one)\b"
)
_WITH_OH = re.compile(r"\b(\d\d?|one) (?:oh |0)(\d(?:st|nd|rd|th)?|one)\b")


class Street(NamedTuple):
    """ "W Pico Blvd" is ("pico",), "boulevard" and "west"."""

    core: Words
    type: str = ""
    bearing: str = ""

    @property
    def forms(self) -> set[Words]:
        types, bearings = {(), (self.type,)} - {("",)}, {(), (self.bearing,)} - {("",)}
        cores = {self.core, (*(word for word in self.core[:-1] if word not in TYPE_WORDS), self.core[-1])}
        cores = cores if self.core[0] not in TYPE_WORDS else {self.core}
        return {(*bearing, *core, *type) for bearing in bearings for core in cores for type in types}

    @property
    def highway_number(self) -> str:
        is_numbered = len(self.core) == 2 and self.core[0] == "highway" and self.core[1].isdigit()
        return self.core[1] if is_numbered else ""

    @property
    def is_house_number(self) -> bool:
        return len(self.core) == 1 and self.core[0].isdigit()


def in_full(word: str, starts_a_name: bool) -> str:
    """ "St" is "saint" before a name and "street" after one."""
    return (starts_a_name and _BEFORE_A_NAME.get(word)) or _ABBREVIATIONS.get(word, word)


def ordinal(digits: str) -> str:
    return digits + ("th" if digits[-2:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}.get(digits[-1], "th"))


def has_street_type(street: Words) -> bool:
    return len(street) > 1 and street[-1] in TYPE_WORDS


@functools.lru_cache(maxsize=4096)
def spelled_out(words: Words) -> Words:
    """The one spelling that names and callers' words are compared in."""
    words = words[1:] if len(words) > 1 and words[0] == "the" else words
    full: list[str] = []
    for at, word in enumerate(words):
        starts_a_name = at + 1 < len(words) and all(each in BEARINGS for each in full)
        if word not in _UNSAID or len(words) == 1:
            full += in_full(word, starts_a_name and (not at or word == "st") and word != "so").split()
    text = _WITH_OH.sub(lambda match: f"{match[1]}0{match[2]}".replace("one", "1"), " ".join(full))
    text = _HIGHWAY.sub(lambda match: "highway " + "".join(match.groups("")).replace("one", "1"), text)
    return tuple(_SAME_WORD.get(word, word) for word in text.split())


def key_of(name: str) -> Words:
    return spelled_out(words_of(name))


def as_street(words: Words) -> Street:
    """Of words that are spelled out. "West 42 Street" is 42nd, and "one twenty-fifth" is 125th."""
    bearing = type = ""
    if len(words) > 2 and words[-1] in BEARINGS and has_street_type(words[:-1]):
        words, bearing = words[:-1], BEARINGS[words[-1]]
    if has_street_type(words):
        words, type = words[:-1], words[-1]
    if len(words) > 1 and words[0] in BEARINGS:
        words, bearing = words[1:], BEARINGS[words[0]]
    if len(words) == 2 and words[0] in ("civic", "number") and words[1].isdigit():
        return Street(words[1:])
    if len(words) == 2 and words[0] in ("a", "one") and ORDINAL.fullmatch(words[1]):
        words = (words[1] if len(words[1]) > 4 else "1" + words[1].zfill(4),)
    if len(words) == 1 and words[0].isdigit() and (type or bearing):
        words = (ordinal(words[0]),)
    return Street(words, type, bearing)
