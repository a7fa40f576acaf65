"""Taking an agency's name for a stop apart, and saying it as a rider would."""

import re
from collections.abc import Set
from dataclasses import dataclass

from agent.understanding.words import Words, words_of
from domains.bus.street_words import (
    COMPASS,
    FACILITIES,
    HEADINGS,
    KINDS,
    POLE_POSITIONS,
    has_street_type,
    in_full,
    street_core,
)

_ASIDE = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_LABEL = re.compile(r"^([^:]+):\s+(?:on\s+)?")
_NOT_A_NAME = re.compile(r"\s+-\s+hail (?:and|&) ride.*|[\s-]+[A-Z]{1,2}\d{1,5}$|\s+-\s+\d+$|\s+#?\d{4,}$", re.I)
_BAY = re.compile(
    r"[\s,-]*\b(?:at )?(bay|platform|gate|stand|berth|dock|(?<=\w )stop) (?:number |#)?(\d+[a-z]?|[a-z]\d*)\b", re.I
)
_JOINER = re.compile(
    r"\s*(?:[&@+]|\bf/side\b|\s/\s|\b(?:at|and|before|after|opposite|opp|near|(?:north|south|east|west) of)\b\.?)\s*",
    re.I,
)
_PARK_AND_RIDE = re.compile(r"\b(park|kiss)\s*(?:and|&|\+|-n-|'n')\s*(ride)\b", re.I)
_HEADING_WORDS = HEADINGS | {word: word for word in HEADINGS.values()}
_LANDMARK_WORDS = FACILITIES | KINDS | {"school", "office", "hall", "church", "store", "ride", "garage", "apartments"}
_SMALL_WORDS = {"of", "the", "and", "to", "on", "in", "de", "del"}
# Words in "LA BREA" and "EL CAMINO", even where the feed also uses them as initials.
_ARTICLES = {"LA", "EL", "LE"}


@dataclass(frozen=True, slots=True)
class Street:
    full: str
    short: str


@dataclass(frozen=True, slots=True)
class StopName:
    name: str
    """ "Forbes and Murray", or "Bridge Terminal"."""
    streets: tuple[Street, ...]
    """Two for a corner."""
    landmarks: tuple[str, ...]
    bay: str = ""
    heading: str = ""

    @property
    def spoken(self) -> str:
        return f"{self.name}, {self.bay}" if self.bay else self.name


def read_stop_name(text: str, acronyms: Set[str] = frozenset()) -> StopName:
    """`acronyms` are the words that stay in capitals when the whole name is written in them."""
    landmarks = [aside for match in _ASIDE.findall(text) if re.search(r"[^\W\d]{3}", aside := "".join(match))]
    plain = " ".join(_ASIDE.sub(" ", text).split()) or text.strip("()[] ")
    bay = _BAY.search(plain)
    plain = _BAY.sub("", plain) or plain
    if len(trimmed := _NOT_A_NAME.sub("", plain)) > 4:
        plain = trimmed
    if label := _LABEL.match(plain):
        landmarks.append(label[1])
        plain = plain[label.end() :]
    heading = next((_HEADING_WORDS[w] for w in re.findall(r"\w+", text.lower()) if w in _HEADING_WORDS), "")
    plain = _PARK_AND_RIDE.sub(r"\1_and_\2", plain)
    parts = [tokens for part in _JOINER.split(plain) if (tokens := _tokens(part, acronyms))]
    streets = [_street(tokens) for tokens in parts]
    landmarks = [" ".join(tokens) for name in landmarks if (tokens := _tokens(name, acronyms))]
    if len(parts) == 1:
        name = streets[0].full
        if not has_street_type(_lower(parts[0])):
            landmarks, streets = [name, *landmarks], []
    else:
        places = [street.full for street, tokens in zip(streets, parts, strict=True) if _is_landmark(_lower(tokens))]
        landmarks += places
        name = _corner_name(streets[:2], bool(places)) or text
    return StopName(name, tuple(streets[:2]), tuple(landmarks), f"{bay[1].lower()} {bay[2]}" if bay else "", heading)


def tidy(text: str, acronyms: Set[str] = frozenset()) -> str:
    """Any name, with its abbreviations written out."""
    return " ".join(_tokens(text, acronyms))


def _corner_name(streets: list[Street], by_a_landmark: bool) -> str:
    if by_a_landmark or any(re.fullmatch(r"(Civic|number) \d+", street.full) for street in streets):
        return " at ".join(street.full for street in streets)
    alike = len({words_of(street.short) for street in streets}) < len(streets)
    return " and ".join(street.full if alike else street.short for street in streets)


def _is_landmark(words: Words) -> bool:
    return words[-1] in _LANDMARK_WORDS


def _street(tokens: list[str]) -> Street:
    words = _lower(tokens)
    core = street_core(words)
    start = next(at for at in range(len(words)) if words[at : at + len(core)] == core)
    is_bearing = [word in COMPASS and (at < start or at >= start + len(core)) for at, word in enumerate(words)]
    full = [COMPASS[token.lower()].title() if flag else token for token, flag in zip(tokens, is_bearing, strict=True)]
    # "E" alone could be anything; "E Street" is a street.
    short = full if len("".join(core)) < 2 else tokens[start : start + len(core)]
    return Street(" ".join(full), " ".join(short))


def _lower(tokens: list[str]) -> Words:
    return tuple(token.lower() for token in tokens)


def _tokens(part: str, acronyms: Set[str]) -> list[str]:
    part = re.sub(r"\b(Mc) ", r"\1", part.replace("_", " ").replace("#", " number "), flags=re.I)
    raw = [token for piece in re.split(r"[\s/,]+", part) if (token := piece.strip('.-–:;"*'))]
    marks = [at for at, token in enumerate(raw) if token.lower() in POLE_POSITIONS and at]
    raw = [token for token in raw[: marks[0] if marks else None] if token.lower() not in _HEADING_WORDS]
    shouted = not any(re.search(r"[a-z]", token) for token in raw if token not in ("number", "and"))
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
    if token in acronyms or "." in token or not re.search(r"[AEIOUY]|[^\x00-\x7f]", token):
        return token
    return re.sub(r"(^Mc|^O'|-)(\w)", lambda match: match[1] + match[2].upper(), token.capitalize())
