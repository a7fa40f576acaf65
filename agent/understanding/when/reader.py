"""The one reader of days and times, which decides when a bare number is a time."""

import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise

from agent.understanding.chart import Piece
from agent.understanding.when.clock_times import time_pieces
from agent.understanding.when.dates import date_pieces
from agent.understanding.when.day_parts import routine_pieces
from agent.understanding.when.delays import delay_pieces
from agent.understanding.when.spans import matches
from agent.understanding.words import Words

# A sure reading beats the grammar's phrases. A possible one gives way to a route or a flight's number.
_SURE, _POSSIBLE = 0.97, 0.74
_PREPOSITIONS = {"at", "around", "about", "by", "before", "after", "between", "until", "till", "til"}
_CUES = {"relation", "by", "after", "leave_by", "leave", "arrive", "from"}
_DAYS_AND_PARTS = {"date", "part", "today"}
_JOINING = {"and", "to", "or"}
_CORRECTING = {"no", "nope", "not", "sorry", "i", "mean", "meant", "actually", "wait", "rather", "make", "that", "it"}
_HESITATING = {"uh", "um", "er", "oh", "or"}
_UNITS = {"minute", "minutes", "min", "mins", "days", "weeks", "years", "dollars", "degrees", "miles", "blocks"}
_UNITS |= {"nights", "months", "bags"}
_LAST_HOUR = 24
_YEAR = re.compile(r"(?:19|20) ?\d\d")
_NAMED_DAY = (
    r"(?:on|for|over|during|around|before|after) (?:the )?"
    r"(?P<name>(?:(?!(?:a|an|my|our|the|on|for|to|from|in) )[a-z]+ ){1,3}?)(?:day|eve|weekend|holidays?|break)"
)
# It gives way to any other reading of its words.
_UNKNOWN = 0.6


def when_pieces(
    words: Words, known: Sequence[Piece], today: date, zone: str = "", *, is_asked: bool = False, has_time: bool = False
) -> list[Piece]:
    """Pieces labelled `date`, `bad_date`, `clock`, `bad_time`, `hour`, `delay`, `margin` and `stay`.

    `zone` is the data's time zone. `is_asked`: the open question is about a time. `has_time`: one was given earlier.
    """
    sure, times = _spans(words, today, zone)
    return [*sure, *_clocks(words, times, [*known, *sure], is_asked, has_time)]


@functools.lru_cache(maxsize=64)
def _spans(words: Words, today: date, zone: str) -> tuple[Sequence[Piece], Sequence[Piece]]:
    """The sure pieces and the possible times, which are the same for every domain that reads these words."""
    sure = [*date_pieces(words, today, zone), *delay_pieces(words), *routine_pieces(words)]
    sure += [
        Piece(at, at + 2, "bad_time", f"{word} {after}")
        for at, (word, after) in enumerate(pairwise(words))
        if after == "oclock" and word.isdigit() and int(word) > _LAST_HOUR
    ]
    return [replace(piece, trust=_SURE) for piece in sure], list(time_pieces(words))


def unknown_day_pieces(words: Words, known: Sequence[Piece]) -> Iterator[Piece]:
    """A `bad_date` with no words, for a holiday that the calendar lacks: "on Founders Day", "over spring break"."""
    if not any(piece.label in ("date", "today", "days") for piece in known):
        explained = {at for piece in known for at in range(piece.start, piece.end)}
        for match in matches(_NAMED_DAY, words):
            if not explained.issuperset(range(*match.span("name"))):
                yield Piece(*match.span(), "bad_date", "", _UNKNOWN)


def is_correction(between: Words) -> bool:
    """True if these words, between two values, put the second in place of the first."""
    said = set(between) - _HESITATING
    return said <= _CORRECTING and bool(said - {"i", "that", "it", "not"})


def _clocks(
    words: Words, times: Sequence[Piece], known: Sequence[Piece], is_asked: bool, has_time: bool
) -> Iterator[Piece]:
    led_to = {at + 1 for at, word in enumerate(words) if word in _PREPOSITIONS}
    if not has_time:
        # "What about 110" is another flight or route.
        led_to -= {at + 2 for at, pair in enumerate(pairwise(words)) if pair in (("what", "about"), ("how", "about"))}
    led_to |= {piece.end for piece in known if has_time and piece.label in ("not", "negate", "correction")}
    cued = {piece.end for piece in known if piece.label in _CUES | _DAYS_AND_PARTS}
    cued_before = {piece.start for piece in known if piece.label in ("part", "today", "flight")}
    before_day = {piece.start for piece in known if piece.label == "date"}
    ends: set[int] = set()
    for piece in times:
        said, before = words[piece.start : piece.end], words[: piece.start]
        if "to" in said and before[-1:] in (("from",), ("between",)) and said[0].isdigit():
            continue  # "From 5 to 7" is two times.
        if before[-1:] in (("in",), ("since",)) and _YEAR.fullmatch(" ".join(said)):
            continue
        if _UNITS.intersection(words[piece.end : piece.end + 1]) and not piece.value.marked:
            continue
        follows_a_time = (has_time and is_correction(before)) or any(
            end < piece.start and (is_correction(before[end:]) or (end + 1 == piece.start and before[-1] in _JOINING))
            for end in ends
        )
        is_hinted = piece.start in cued or piece.end in cued_before or is_asked
        is_pronoun = said == ("one",) and not (is_asked and set(before) <= _CORRECTING | _HESITATING)
        if piece.value.marked or piece.start in led_to or follows_a_time or (is_hinted and not is_pronoun):
            ends.add(piece.end)
            yield replace(piece, trust=_SURE)
        elif said[0].isdigit() and (piece.end in before_day or len(said) > 1):
            yield replace(piece, trust=_POSSIBLE)
