"""Words that point at something on the screen: "here", "this one"."""

import re

_PLACE = re.compile(
    r"\b(?:(?:right |over )?here|(?:this|that) (?:bus )?(?:stop|place|station|airport|corner)"
    r"|my (?:current )?location|where i am|(?:(?<=near )|(?<=around ))me"
    r"|(?:(?<=from )|(?<=to )|(?<=^))(?:this one|that one|there$)|(?<=from )there|(?<=to )there)\b(?!['’])",
    re.IGNORECASE,
)
_HAS_A_ROLE = re.compile(r"(?:^|\b(?:from|to|at|for|of|near|around|about|by|via|no|not|serves?|is))\W*$", re.IGNORECASE)
_HEADS_FOR = re.compile(r"\b(?:go|goes|going|get|getting|head|heading|take me|fly|flying)\W*$", re.IGNORECASE)
_ROW = re.compile(
    r"\b(?:(?:this|that) (?:one|flight|bus|ride|trip)|it"
    r"|(?:this|that)(?! (?:morning|afternoon|evening|night|week\w*|month|\w*day|stop|place|station|airport)))"
    r"\b(?!['’])",
    re.IGNORECASE,
)


def with_place(text: str, name: str) -> str | None:
    """The words with the place's name for its pointer, or None if they point at no place."""
    text = text.strip(" .?!")
    if not (found := _PLACE.search(text)):
        return None
    before = text[: found.start()]
    lead = "" if _HAS_A_ROLE.search(before) else "to " if _HEADS_FOR.search(before) else "at "
    return f"{before}{lead}{name}{text[found.end() :]}"


def with_pronoun(text: str) -> str | None:
    """The words with "it" for their pointer, or None if they point at no thing."""
    said, count = _ROW.subn("it", text)
    return said if count else None
