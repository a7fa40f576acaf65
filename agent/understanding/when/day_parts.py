"""Parts of the day, meals and routines: "late afternoon", "around dinner time", "after work"."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from agent.understanding.chart import Piece
from agent.understanding.when.clock_times import DAY_MINUTES, ClockTime, clock, minutes_of
from agent.understanding.when.spans import matches
from agent.understanding.words import Words

HOURS_OF_PARTS: dict[str, tuple[tuple[int, int], ...]] = {
    "morning": ((0, 12),),
    "early morning": ((0, 8),),
    "mid morning": ((8, 10),),
    "late morning": ((10, 12),),
    "midday": ((11, 15),),
    "afternoon": ((12, 18),),
    "early afternoon": ((12, 14),),
    "mid afternoon": ((14, 16),),
    "late afternoon": ((16, 18),),
    "evening": ((18, 22),),
    "early evening": ((18, 20),),
    "late evening": ((20, 22),),
    "night": ((0, 6), (18, 24)),
    "late night": ((0, 3), (22, 24)),
}
SMALL_HOURS_END = 4 * 60
"""Until then, it is still the night of the day before."""

_BEGINS_AND_ENDS = {
    "breakfast": ("08:00", "09:00"),
    "brunch": ("11:00", "12:00"),
    **dict.fromkeys(("lunch", "noon"), ("12:00", "13:00")),
    **dict.fromkeys(("dinner", "supper"), ("18:00", "19:00")),
    "tea": ("16:00", "17:00"),
    **dict.fromkeys(("day", "workday"), ("17:00", "17:00")),
    "bed": ("22:00", "22:00"),
    "school": ("08:00", "15:00"),
    **dict.fromkeys(("work", "office", "business", "working"), ("09:00", "17:00")),
}
_MEAL = "breakfast|brunch|lunch|dinner|supper"
_ROUTINES = (
    rf"(?:(?P<cue>after) )?(?P<time>(?:12 )?(?P<name>{_MEAL}|noon|tea|bed) ?time)",
    rf"(?P<cue>after|before|around|about|at|by|until|till|time for) (?P<time>(?:my |our )?(?P<name>{_MEAL}))",
    rf"(?P<cue>after|before) (?P<time>(?:i|we|ive|weve) (?:have|had|eat|finish) (?:my |our )?(?P<name>{_MEAL}))",
    r"(?P<cue>after|before) (?P<time>(?P<name>work|school|(?:office|business|working)(?= hours))(?: hours)?)",
    r"(?P<cue>after|when|once) (?P<time>(?:i|we) (?:get off|finish|get out of|leave) (?P<name>work|school))",
    r"(?P<time>(?:the )?end of (?:the|my) (?:work |working )?(?P<name>day|workday))",
)


def routine_pieces(words: Words) -> Iterator[Piece]:
    """Pieces labelled `hour` ("13:00"): when a meal or routine usually begins or, with "after", ends."""
    for pattern in _ROUTINES:
        for match in matches(pattern, words):
            # "What about lunch" asks of the meal.
            if match["cue"] == "about" and words[: match.span()[0]][-1:] in (("what",), ("how",)):
                continue
            hour = _BEGINS_AND_ENDS[match["name"]][match["cue"] in ("after", "when", "once")]
            yield Piece(*match.span("time"), "hour", hour)


def day_values(day: date, today: date, hour: int) -> dict[str, Any]:
    """A day as the prompt `meta.day` takes it. In the small hours "tomorrow" is unclear, so its weekday is said."""
    days = (day - today).days
    is_unclear = days == 1 and 60 * hour < SMALL_HOURS_END
    return {"date": day.isoformat(), "days": days} | ({"by_weekday": True} if is_unclear else {})


def whole_part(part: str) -> str:
    """The morning, afternoon, evening or night that a part lies in."""
    return "afternoon" if part == "midday" else part.rpartition(" ")[2]


def half_meant(time: ClockTime, pieces: Sequence[Piece]) -> int | None:
    """The clock time in minutes, if it or a part of the day or routine among `pieces` says which half is meant."""
    morning, evening = time.in_half("am"), time.in_half("pm")
    last = next((piece for piece in reversed(pieces) if piece.label in ("part", "today", "yesterday", "hour")), None)
    if last is None:
        return None if time.either_half else morning
    if last.label == "hour":
        return min(morning, evening, key=lambda minutes: _apart(minutes, minutes_of(last.value)))
    if last.value == "midday":
        return min(morning, evening, key=lambda minutes: _apart(minutes, DAY_MINUTES // 2))
    part = whole_part(last.value)
    return morning if part == "morning" or (part == "night" and morning < SMALL_HOURS_END) else evening


def readings(time: ClockTime, pieces: Sequence[Piece]) -> str:
    """ "17:30", or "05:30|17:30" if nothing says which."""
    meant = half_meant(time, pieces)
    return "|".join(map(clock, (time.in_half("am"), time.in_half("pm")) if meant is None else (meant,)))


def _apart(first: int, second: int) -> int:
    return min((first - second) % DAY_MINUTES, (second - first) % DAY_MINUTES)
