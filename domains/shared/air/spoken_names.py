"""From a name as a database spells it to how we say it, and to the ways that callers may."""

import re

from agent.understanding.words import Words, words_of

_COMPANY = re.compile(r"(,? (inc|ltd|llc|co|corp|corporation|plc|s\.?a)\b\.?)+$", re.IGNORECASE)
_CARRIER = re.compile(r" (air ?lines?|aviation)( international)?$", re.IGNORECASE)
_CARRIER_WORDS = (("airlines",), ("airline",), ("air",), ("airways",), ("airlines", "international"))
_GENERIC = re.compile(r"\b(international|intl|municipal|metropolitan|metro|regional|greater|airport)\b\.?", re.I)
_AIRPORT_WORDS = (("airport",), ("international",), ("international", "airport"))
_NO_NAME_ALONE = {"field", "county", "city", "island", "harbor", "national", "memorial", "valley", "beach", "liberty"}
_SPELLED_OUT = {"st": "saint", "ft": "fort", "mt": "mount"}
_SHORTEST_DISTINCTIVE = 4


def in_title_case(name: str) -> str:
    """Only a name in capitals is changed. Initials, having no vowel, stay as they are."""
    if not name.isupper():
        return name
    titled = re.sub(r"[A-Z]+", lambda word: _word_in_title_case(word[0]), re.sub(r"^US(?=AIR)", "US ", name))
    return re.sub(r"\bMc([a-z])", lambda prefix: "Mc" + prefix[1].upper(), titled).replace(" Of ", " of ")


def _word_in_title_case(word: str) -> str:
    is_initials = word == "US" or (not re.search("[AEIOUY]", word) and word.lower() not in _SPELLED_OUT)
    return word if is_initials else word.capitalize()


def _spellings(name: str) -> set[Words]:
    words = words_of(name)
    abbreviated = {long: short for short, long in _SPELLED_OUT.items()}
    return {tuple(table.get(word, word) for word in words) for table in (_SPELLED_OUT, abbreviated)} - {()}


def _initials(words: Words) -> Words:
    return ("".join(word[0] for word in words),)


def city_forms(name: str) -> set[Words]:
    """ "Salt Lake City" is also "Salt Lake" and "SLC"."""
    forms, words = _spellings(name), words_of(name)
    if len(words) > 1 and words[0] not in _SPELLED_OUT:
        forms.add(_initials(words))
    if words[-1:] == ("county",) or (len(words) > 2 and words[-1] == "city"):
        forms.add(words[:-1])
    return forms


def airport_core(name: str) -> str:
    """The part of an airport's name that tells it from others."""
    core = " ".join(_GENERIC.sub("", in_title_case(name)).replace("/", " ").split())
    return core.strip(" -") or name


def airport_forms(name: str, city: str) -> set[Words]:
    town = words_of(city)
    cores = _spellings(airport_core(name))
    for part in name.split("/"):
        words = tuple(word for word in words_of(airport_core(part)) if len(word) > 1)
        own = tuple(word for word in words if word not in town)
        cores.add(words)
        for short in (own, own[-1:], own[-2:]):
            if short and not _NO_NAME_ALONE.issuperset(short) and len("".join(short)) > _SHORTEST_DISTINCTIVE:
                cores |= {short, (*town, *short)}
    cores.discard(())
    return {words_of(name), *cores, *with_airport_words(cores)}


def with_airport_words(forms: set[Words]) -> set[Words]:
    return {(*form, *ending) for form in forms for ending in _AIRPORT_WORDS}


def airline_name(name: str) -> str:
    """ "DELTA AIR LINES, INC." is "Delta"."""
    return _CARRIER.sub("", _COMPANY.sub("", in_title_case(name)))


def airline_forms(name: str) -> tuple[set[Words], set[Words]]:
    """The forms that are surely this airline's, and those that are if no other has a better claim."""
    whole, stem = words_of(_COMPANY.sub("", name)), words_of(airline_name(name))
    if not stem:
        return set(), set()
    sure = {whole, stem, (*stem[:-1], stem[-1] + "s"), *((*stem, *ending) for ending in _CARRIER_WORDS)}
    loose = {_initials(whole)} if len(whole) == 3 and whole[-1] != "lines" else set()
    if len(stem) > 1:
        loose |= {(stem[0], *ending) for ending in _CARRIER_WORDS if stem[0] != "air"}
        loose |= {stem[:1]} if len(stem[0]) >= _SHORTEST_DISTINCTIVE else set()
    return sure, loose


def aircraft_name(description: str) -> str:
    """ "BOEING 737 PASSENGER (ALL SERIES)" is "Boeing 737"."""
    bare = re.sub(r"\((ALL|SWEARINGEN)[^)]*\)|[()]|\b(PASSENGER|SERIES|INDUSTRIE)\b|/.*", "", description, flags=re.I)
    words = in_title_case(" ".join(bare.split())).split()
    return " ".join(word.upper() if re.search(r"\d", word) else word for word in words)
