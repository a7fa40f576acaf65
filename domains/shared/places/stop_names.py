"""Taking an agency's name for a stop apart, and saying it as a rider would."""

import re
from collections import Counter
from collections.abc import Iterable, Set
from dataclasses import dataclass

from agent.understanding.words import Words, words_of
from domains.shared.places.street_words import (
    BEARINGS,
    COMPASS,
    FACILITIES,
    HEADINGS,
    HEADS,
    POLE_POSITIONS,
    TYPE_WORDS,
    as_street,
    has_street_type,
    in_full,
    key_of,
    ordinal,
)

_ASIDE = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_NOT_A_NAME = re.compile(r"\s+-\s+hail (?:and|&) ride.*|[\s-]+[A-Z]{1,2}\d{1,5}$|\s+-\s+\d+$", re.I)
_STOP_NUMBER = re.compile(r"(?<![&@+])(?<!\bat)(?<!\bopp)(?<!civic)(?<!stop)\s+#?\d{4,}$", re.I)
_BAY = re.compile(
    r"[\s,-]*\b(?:at )?(bay|platform|gate|stand|stance|berth|dock|track|(?<=\w )stop)"
    r" (?:number |#)?(\d+[a-z]?|[a-z]\d*|(?P<twice>[a-z])(?P=twice))\b"
    r"|(?:(?<=station)|(?<=interchange)) ()(\d\d?|[a-z])$",
    re.I,
)
# What stands on either side of these is a name of its own: a locality, a landmark or a corner.
_SEPARATOR = re.compile(r"\s*(?:[:,;]|\s[-–]\s?|[-–]\s|\bin\b(?! front))\s*", re.I)
_BESIDE = r"opposite|opp|o/s|outside|adj|adjacent(?: to)?|nr|near|app|before|after|across from|in front of|f/side"
_JOINER = re.compile(
    rf"\s*(?:[&@+|]|\s/\s|\b(?:at|and|on|{_BESIDE}|(?:north|south|east|west|[nsew]) of)\b(?!-)\.?)\s*", re.I
)
_BOUND_FOR = re.compile(r"(?<=[\w.])\s+(?:to|towards?)\s.*", re.I)
_PARK_AND_RIDE = re.compile(r"\b(park|kiss)\s*(?:and|&|\+|-n-|'n'|n)\s*(ride)\b|\bP ?[&+] ?R\b", re.I)
_HEADING_WORDS = HEADINGS | {word: word for word in (*HEADINGS.values(), "inbound", "outbound")}
# As often a street's name, in a feed that leaves "Avenue" off.
_LANDMARK_WORDS = (HEADS | FACILITIES | {"ride", "centre"}) - {"park", "beach", "bridge", "heights", "village", "loop"}
_SMALL_WORDS = {"of", "the", "and", "to", "on", "in", "de", "del"}
# Words in "LA BREA" and "EL CAMINO", even where the feed also uses them as initials.
_ARTICLES = {"LA", "EL", "LE"}
_INITIALS = {"VA", "YMCA", "YWCA"}
_NEARLY_ALL, _FEWEST_NAMES, _TOO_FEW_TO_TELL = 0.8, 6, 30
_AND = re.compile(r" (?:&|and) ", re.I)


@dataclass(frozen=True, slots=True)
class Habits:
    """How one feed writes its names."""

    acronyms: Set[str] = frozenset()
    """The words that stay in capitals when a whole name is written in them."""
    brand: str = ""
    """A word that begins or ends nearly every name, and so tells none of them apart."""
    slash_joins: bool = False
    """ "A/B" is a corner, rather than the halves of one name."""
    and_joins: bool = True
    """ "A and B" is a corner even with no "Street" in it, rather than an inn."""


@dataclass(frozen=True, slots=True)
class StreetName:
    full: str
    short: str


@dataclass(frozen=True, slots=True)
class StopName:
    name: str
    """ "Forbes and Murray", or "Bridge Terminal"."""
    streets: tuple[StreetName, ...]
    """Two for a corner."""
    landmarks: tuple[str, ...]
    """The halves of a name stay apart, as "Aviation/Airport Station"."""
    bay: str = ""
    heading: str = ""

    @property
    def spoken(self) -> str:
        return f"{self.name}, {self.bay}" if self.bay else self.name


def habits_of(stop_names: Iterable[str], other_names: Iterable[str] = ()) -> Habits:
    names = {_ASIDE.sub("", name).strip() for name in stop_names} - {""}
    mixed_case = (name for name in (*names, *other_names) if not _is_shouted(name.split()))
    acronyms = {word for name in mixed_case for word in re.findall(r"\b[A-Z]{2,5}\b", name)}
    ends = Counter(word for name in names if " " in name for word in {name.split()[0], name.split()[-1]})
    most = max(_FEWEST_NAMES, _NEARLY_ALL * len(names))
    brands = (word for word, count in sorted(ends.items()) if count >= most and word.isalpha())
    brand = next((word for word in brands if in_full(word.lower(), False) not in TYPE_WORDS | FACILITIES), "")
    slashed, joined = sum("/" in name for name in names), sum(bool(_AND.search(name)) for name in names)
    has_corners = len(names) < _TOO_FEW_TO_TELL or joined > (1 - _NEARLY_ALL) * len(names)
    return Habits(acronyms, brand, slashed > max(_FEWEST_NAMES, len(names) / 2), has_corners)


def _is_shouted(tokens: list[str]) -> bool:
    words = [token for token in tokens if token not in ("number", "and") and sum(map(str.isalpha, token)) > 1]
    return 2 * sum(map(str.isupper, words)) > len(words) or not words


def read_stop_name(text: str, habits: Habits = Habits()) -> StopName:
    text = text.replace("`", "'")
    all_asides = ["".join(match) for match in _ASIDE.findall(text)]
    asides = [aside for aside in all_asides if re.search(r"[^\W\d]{3}", _BAY.sub("", f"at {aside}"))]
    plain = " ".join(word for word in _ASIDE.sub(" ", text).split() if word != habits.brand) or text.strip("()[] ")
    bay = _BAY.search(plain) or next(filter(None, (_BAY.search(f"at {aside}") for aside in all_asides)), None)
    plain = _BAY.sub("", plain) or plain
    if len(trimmed := _STOP_NUMBER.sub("", _NOT_A_NAME.sub("", plain))) > 4:
        plain = trimmed
    heading = next((_HEADING_WORDS[w] for w in re.findall(r"\w+", text.lower()) if w in _HEADING_WORDS), "")
    own = [parts for section in _SEPARATOR.split(plain) if (parts := _parts(section, habits))]
    if len(own) == 2 and all(len(parts) == 1 and has_street_type(_lower(parts[0])) for parts in own):
        own = [[*own[0], *own[1]]]
    # A corner says most exactly where a stop is.
    main = next((parts for parts in own if len(parts) > 1), own[0] if own else [])
    streets = [_street(tokens) for tokens in main[:2]]
    others = [tokens for parts in own if parts is not main for tokens in parts] + main[2:]
    landmarks = [" ".join(tokens) for tokens in others if not has_street_type(_lower(tokens))]
    landmarks += [" ".join(tokens) for aside in asides for tokens in _parts(aside, habits, is_aside=True)]
    if len(main) > 1:
        beside = [" ".join(tokens) for tokens in main[:2] if _is_a_landmark(tokens)]
        name, landmarks = _corner_name(streets, bool(beside)), landmarks + beside
    else:
        whole = [" ".join(parts[0]) if parts is not main else streets[0].full for parts in own]
        name = ", ".join(whole)
        if main and not has_street_type(_lower(main[0])) and not _is_another_road(main[0]):
            landmarks = [streets[0].full, *landmarks, *[name] * (len(whole) > 1)]
            streets = [_street(tokens) for tokens in others if has_street_type(_lower(tokens))][:1]
    place = f"{(bay[1] or 'stand').lower()} {bay[2] or bay[5]}" if bay else ""
    return StopName(name.replace("/", " ") or text, tuple(streets), tuple(landmarks), place, heading)


def _parts(section: str, habits: Habits, is_aside: bool = False) -> list[list[str]]:
    section = _PARK_AND_RIDE.sub(lambda match: f"{match[1] or 'Park'}_and_{match[2] or 'Ride'}", section)
    section = _BOUND_FOR.sub("", re.sub(r"\b([A-Z])&([A-Z])\b", r"\1_and_\2", section))
    if is_aside and re.match(r"(to|towards?) ", section, re.I):
        return []
    if not habits.and_joins and TYPE_WORDS.isdisjoint(in_full(word.lower(), False) for word in section.split()[1:]):
        section = _AND.sub("_and_", section)
    parts = []
    for part in _JOINER.split(section):
        halves = [tokens for half in part.split("/") if (tokens := _tokens(half, habits.acronyms))]
        is_station = halves and halves[-1][-1].lower() in FACILITIES
        if not is_aside and (
            habits.slash_joins or (any(has_street_type(_lower(h)) for h in halves) and not is_station)
        ):
            parts += halves
        elif halves:
            parts.append("/".join(" ".join(half) for half in halves).split())
    return parts


def _is_a_landmark(tokens: list[str]) -> bool:
    if len(tokens) > 1:
        return tokens[-1].lower() in _LANDMARK_WORDS
    return re.fullmatch(r"[A-Z]{4,}", tokens[0]) is not None


def _is_another_road(tokens: list[str]) -> bool:
    """One whose name does not end in its type: "Elm Street West", "SR 20"."""
    return _street_with_bearing(_lower(tokens)) or bool(as_street(key_of(" ".join(tokens))).highway_number)


def _street_with_bearing(words: Words) -> bool:
    return words[-1] in BEARINGS and has_street_type(words[:-1])


def tidy(text: str, acronyms: Set[str] = frozenset()) -> str:
    """Any name, with its abbreviations written out."""
    return " ".join(_tokens(text, acronyms))


def _corner_name(streets: list[StreetName], by_a_landmark: bool) -> str:
    if by_a_landmark or any(re.fullmatch(r"(Civic |number )?\d+", street.full) for street in streets):
        return " at ".join(street.full for street in streets)
    # "8th and 14th" is two corners of a numbered grid.
    is_unclear = len({words_of(s.short) for s in streets}) < 2 or all(s.short[0].isdigit() for s in streets)
    return " and ".join(street.full if is_unclear else street.short for street in streets)


def _street(tokens: list[str]) -> StreetName:
    words, start, end = _lower(tokens), 0, len(tokens)
    end -= _street_with_bearing(words)
    end -= has_street_type(words[:end])
    # "W Pico" is Pico, but "West End" is not End.
    start += end > 1 and (words[0] in COMPASS or (words[0] in BEARINGS and words[1][0].isdigit()))
    full = [t if start <= at < end else COMPASS.get(t.lower(), t).title() for at, t in enumerate(tokens)]
    if end - start == 1 and words[start].isdigit() and len(words) > 1:
        full[start] = ordinal(words[start])
    # "E" alone could be anything; "E Street" is a street.
    return StreetName(" ".join(full), " ".join(full if len("".join(full[start:end])) < 2 else full[start:end]))


def _lower(tokens: list[str]) -> Words:
    return tuple(token.lower() for token in tokens)


def _tokens(part: str, acronyms: Set[str]) -> list[str]:
    part = re.sub(r"\b(Mc) ", r"\1", part.replace("_", " ").replace("#", " number "), flags=re.I)
    raw = [token for piece in re.split(r"[\s/,]+", part) if (token := piece.strip('.-–:;"*'))]
    marks = [at for at, token in enumerate(raw) if token.lower() in POLE_POSITIONS and at]
    raw = [token for token in raw[: marks[0] if marks else None] if token.lower() not in _HEADING_WORDS]
    shouted = _is_shouted(raw)
    tokens = []
    for at, token in enumerate(raw):
        before_a_name = at + 1 < len(raw) and all(word.lower() in COMPASS for word in raw[:at])
        before_a_name &= at == 0 or token.lower() == "st"
        full = in_full(token.lower(), before_a_name)
        if full != token.lower():
            tokens += full.title().split()
        else:
            is_article = token in _ARTICLES and at + 1 < len(raw)
            tokens.append(_recased(token, at, frozenset() if is_article else acronyms) if shouted else token)
    return tokens


def _recased(token: str, position: int, acronyms: Set[str]) -> str:
    if token[0].isdigit():
        return token.lower() if re.fullmatch(r"\d+(ST|ND|RD|TH)", token) else token
    if token == "number" or (position and token.lower() in _SMALL_WORDS):
        return token.lower()
    if token in acronyms or token in _INITIALS or not token.isupper():
        return token
    if "." in token or not re.search(r"[AEIOUY]|[^\x00-\x7f]", token):
        return token
    return re.sub(r"(^Mc|^O'|-)(\w)", lambda match: match[1] + match[2].upper(), token.capitalize())
