"""The parts of a person's name."""

import re
from typing import NamedTuple

_HONORIFIC = re.compile(r"(?:mr|mrs|ms|miss|mx|dr|doctor|prof|professor|rev|sir|dame|capt|sgt|lt)\.?", re.IGNORECASE)
_SUFFIX = re.compile(r"[,\s]+(?:(?i:jr|sr|ph\.?d|m\.d|esq)|II|III|IV|MD|MBA|CPA|PE|P\.E|RN)\.?(?=,|$)")
_ASIDE = re.compile(r"""\s*[("“]([^)"”]*)[)"”]""")
_PARTICLES = {"van", "von", "de", "del", "della", "der", "den", "di", "da", "dos", "du", "la", "le", "bin", "al", "st."}


class PersonName(NamedTuple):
    honorific: str = ""
    given: str = ""
    family: str = ""
    nickname: str = ""


def split_name(written: str, family: str = "") -> PersonName:
    """From "Dr. Robert (Bob) J. van Sample Jr." or "Sample, Robert". With `family`, `written` is the part before it."""
    aside = _ASIDE.search(written)
    # At the end of a whole name it is a remark, such as "(contractor)".
    nickname = aside[1] if aside and (family or aside.end() < len(written)) else ""
    written, family = _SUFFIX.sub("", _ASIDE.sub("", written)), _SUFFIX.sub("", family)
    if not family and "," in written:
        family, _, written = written.partition(",")
    words, honorifics = written.split(), []
    while words and _HONORIFIC.fullmatch(words[0]) and (family or len(words) > 1):
        honorifics.append(words.pop(0))
    if not family and (len(words) > 1 or honorifics):
        at = next((at for at in range(1, len(words)) if words[at].lower() in _PARTICLES), len(words) - 1)
        words, family = words[:at], " ".join(words[at:])
    given = " ".join([word for word in words if len(word.rstrip(".")) > 1] or words)
    return PersonName(" ".join(honorifics), given, family.strip(), nickname)


def tidy_case(name: str) -> str:
    """A voice may spell out a name in capitals."""
    return name.title() if len(name) > 2 and (name.isupper() or name.islower()) else name
