"""Lengths of time: "in twenty minutes", "in an hour and a quarter", "three quarters of an hour from now"."""

import re
from collections.abc import Iterator
from datetime import timedelta
from fractions import Fraction

from agent.understanding.chart import Piece
from agent.understanding.when.spans import matches
from agent.understanding.words import Words

_WHOLE = r"(?:\d{1,3}|(?:a )?couple(?: of)?|a few|an?|one)"
_FRACTION = r"(?:(?:(?:an?|one|[1-3]) )?(?:half|quarters?)|[1-3]/[2-4])"
_MINUTES = r"(?:minutes?|mins?)"
_HOURS = r"(?:hours?|hrs?)"
# "1.5" comes as two words.
_IN_HOURS = (
    rf"(?:(?:{_WHOLE} (?:and )?)?{_FRACTION}(?: of)?(?: an?)? {_HOURS}|\d 5 {_HOURS}"
    rf"|(?:{_WHOLE} )?{_HOURS}(?: and {_FRACTION}|(?: and)? \d\d? {_MINUTES}|(?: and)? [1-5][05](?! [a-hj-z]\b))?)"
)
_LENGTH = rf"(?:{_IN_HOURS}|{_WHOLE}(?: or \d\d?)?(?: more)? {_MINUTES})"
_ROUGHLY = r"(?:(?:about|around|roughly|approximately|maybe|like|say|just|another) )*"
_FORMS = (
    ("delay", rf"(?:in|after) {_ROUGHLY}(?P<length>{_LENGTH})(?: or so| time)?(?: from now)?"),
    ("delay", rf"{_ROUGHLY}(?P<length>{_LENGTH})(?: or so)? from now"),
    ("margin", rf"(?:at least )?{_ROUGHLY}(?P<length>{_LENGTH}) (?:early|before|beforehand|ahead(?: of)?|to spare)"),
    ("stay", rf"{_ROUGHLY}(?P<length>{_LENGTH}) (?:later|after that|afterwards|(?P<earlier>earlier|sooner))"),
    ("stay", rf"(?:push|move|bump|put) (?:it|that) (?:back|(?P<earlier>up)) (?:by )?{_ROUGHLY}(?P<length>{_LENGTH})"),
)
_TERM = rf"(?P<fraction>{_FRACTION})|{_WHOLE}"


def delay_pieces(words: Words) -> Iterator[Piece]:
    """Timedeltas: `delay` from now, `margin` before another time ("ten minutes early"), and `stay` after one.

    A `stay` is negative in "an hour earlier".
    """
    for label, pattern in _FORMS:
        for match in matches(pattern, words):
            # "After hours" is no length.
            if match["length"] != "hours":
                minutes = round(_minutes(match["length"]))
                yield Piece(*match.span(), label, timedelta(minutes=-minutes if match["earlier"] else minutes))


def length_pieces(words: Words) -> Iterator[Piece]:
    """Pieces labelled `length`, whatever it is a length of."""
    for match in matches(_LENGTH, words):
        if match[0] != "hours":
            yield Piece(*match.span(), "length", timedelta(minutes=round(_minutes(match[0]))))


def _minutes(length: str) -> Fraction:
    length = re.sub(r"^(\d) 5 (?=h)", r"\1 and a half ", length)
    if not re.search(_HOURS, length):
        return _amount(length.partition(" or ")[0])
    hours, rest = re.split(_HOURS, length)
    is_in_hours = re.search(_FRACTION, rest)
    return 60 * (_amount(re.sub(r"(?<=.) an? $", "", hours)) or Fraction(1)) + _amount(rest) * (
        60 if is_in_hours else 1
    )


def _amount(text: str) -> Fraction:
    total = Fraction(0)
    for term in matches(_TERM, text.split()):
        said = term[0].split()
        count = int(said[0]) if said[0].isdigit() else 2 if "couple" in said else 5 if "few" in said else 1
        parts = 2 if said[-1] == "half" else 4 if term["fraction"] else 1
        total += Fraction(term[0]) if "/" in term[0] else Fraction(count, parts)
    return total
