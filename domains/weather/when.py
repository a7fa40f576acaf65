"""The day and the time that a caller asks about, in the codes of `periods`."""

from collections.abc import Sequence
from datetime import date, timedelta

from agent.discourse.acts import Act
from agent.understanding.chart import Cover, Piece
from agent.understanding.when.dates import WEEKDAYS
from agent.understanding.when.day_parts import readings, whole_part
from agent.understanding.when.tense import is_past
from agent.understanding.words import Words

_COUNTED_FROM_TODAY = {"today", "tomorrow", "yesterday", "now", "in"}
_THROUGH = {"to", "through", "thru", "till", "until"}
_IN_A_RANGE = _THROUGH | {"up", "on", "the", "all", "way", "right", "morning", "afternoon", "evening", "night"}
_MOST_DAYS = 14


def when_acts(words: Words, cover: Cover, today: date) -> list[Act]:
    """Days are kept as they were said, since "tomorrow" depends on the place."""
    last = {piece.label: piece for piece in cover.pieces}
    acts = []
    if "date" in last:
        acts.append(Act("inform", "date", _days(words, [each for each in cover.pieces if each.label == "date"], today)))
    elif "bad_date" in last:
        acts.append(Act("unknown", "date", last["bad_date"].value))
    elif "days" in last or "today" in last:
        acts.append(Act("inform", "date", last["days"].value if "days" in last else "+0"))
    parts = [whole_part(piece.value) for piece in cover.pieces if piece.label in ("time", "part", "today")]
    # In "now, what about Sunday" and "okay now Boston", the word only moves the talk on.
    opens_with_now = "now" in words[: min(3, len(words) - 1)] and "right" not in words
    parts = [part for part in parts if part != "now" or not (acts or opens_with_now)]
    if "delay" in last:
        acts.append(Act("inform", "time", f"+{round(last['delay'].value.total_seconds() / 60)}"))
    elif "clock" in last:
        acts.append(Act("inform", "time", readings(last["clock"].value, cover.pieces)))
    elif "hour" in last:
        acts.append(Act("inform", "time", last["hour"].value))
    elif parts:
        acts.append(Act("inform", "time", parts[-1]))
    return acts


def _days(words: Words, pieces: Sequence[Piece], today: date) -> str:
    """ "Saturday and Sunday" and "Friday to Sunday" are lists. Otherwise a second day corrects the first."""
    pieces = [piece for piece in pieces if words[piece.end : piece.end + 1] != ("was",)] or pieces
    codes = [_day(words[piece.start : piece.end], piece.value, today, is_past(words)) for piece in pieces]
    if len(pieces) < 2:
        return codes[0]
    first, second = pieces[-2:]
    between = set(words[first.end : second.start])
    is_weekday = codes[-1].startswith("W")
    length = (second.value - first.value).days % 7 if is_weekday else (second.value - first.value).days
    if between & _THROUGH and between <= _IN_A_RANGE and 0 < length < _MOST_DAYS:
        return ",".join((first.value + timedelta(n)).isoformat() for n in range(length + 1))
    if between & {"and", "or"} and is_weekday and second.value < first.value:
        return f"{codes[-2]},{first.value + timedelta(length)}"
    return ",".join(codes) if between & {"and", "or"} else codes[-1]


def _day(said: Words, day: date, today: date, is_gone: bool) -> str:
    if said[-1].removesuffix("s") in WEEKDAYS and (day - today).days < 7:
        return (day - timedelta(7)).isoformat() if is_gone else f"W{day.weekday()}"
    return f"{(day - today).days:+}" if _COUNTED_FROM_TODAY.intersection(said) else day.isoformat()
