"""The date, time and timing slots, from the pieces of an utterance."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from agent.dialogue.belief import Belief
from agent.understanding.acts import Act
from agent.understanding.chart import Piece
from agent.understanding.when.clock_times import ClockTime

NOW = "now"
_PART_BEGINS = {"morning": 6 * 60, "afternoon": 12 * 60, "evening": 17 * 60, "night": 18 * 60, "tonight": 18 * 60}
_TIMING_OF_CUE = {"arrive": "arrive", "by": "arrive", "leave_by": "before", "from": "depart", "after": "depart"}
# On a day other than today, a bare hour before this one is taken to be in the afternoon.
_EARLIEST_MORNING = 6 * 60
_SMALL_HOURS_END = 4 * 60
_AFTERNOON_ENDS = 19 * 60
_JUST_MISSED = 15
_SHORT_ANSWER = 5


def when_acts(pieces: Sequence[Piece], now: datetime, belief: Belief) -> list[Act]:
    wanted = [piece for at, piece in enumerate(pieces) if not (at and pieces[at - 1].label == "not")]
    wanted = [piece for piece in wanted if not _is_a_count(piece, pieces)]
    latest = {piece.label: piece for piece in wanted}
    part = latest["part"].value if "part" in latest else None
    day: date | None = latest["date"].value if "date" in latest else None
    slots: dict[str, str] = {}
    if "timing" in latest:
        slots["timing"] = latest["timing"].value
    elif "delay" in latest:
        moment = now + latest["delay"].value
        day = moment.date()
        slots |= {"time": f"{moment:%H:%M}", "timing": _timing(wanted, latest["delay"]) or "depart"}
    elif "clock" in latest:
        believed_day = belief.top("date")[0]
        is_today = (day or date.fromisoformat(believed_day or now.date().isoformat())) == now.date()
        minutes = _resolve(latest["clock"].value, part, now if is_today else None)
        slots["time"] = _text(minutes)
        if timing := _timing(wanted, latest["clock"]) or (
            "depart" if belief.top("timing")[0] in ("first", "last") else ""
        ):
            slots["timing"] = timing
        if part in ("night", "tonight") and minutes < _SMALL_HOURS_END <= _minutes(now):
            day = (day or now.date()) + timedelta(1)
    elif part:
        is_correction = day is None and not any((each.label, each.value) == ("query", "back") for each in pieces)
        slots |= _part_of_day(part, now if day in (None, now.date()) else None, belief, is_correction)
    elif "now" in latest and day in (None, now.date()) and not _is_about_paying(pieces):
        slots |= {"time": NOW, "timing": "depart"}
    if day or part == "tonight":
        slots["date"] = (day or now.date()).isoformat()
    acts = [Act("inform", slot, value) for slot, value in slots.items()]
    return acts + [
        Act("unknown", slot, latest[f"bad_{slot}"].value) for slot in ("date", "time") if f"bad_{slot}" in latest
    ]


def _is_a_count(piece: Piece, pieces: Sequence[Piece]) -> bool:
    """While a time is in question any number passes for one, but not "two tickets" or the pronoun "one"."""
    if piece.label != "clock" or piece.value.marked or piece.end - piece.start > 1:
        return False
    labels = {each.end: each.label for each in pieces}
    if labels.get(piece.start) in (*_TIMING_OF_CUE, "at"):
        return False
    following = next((each for each in pieces if each.start >= piece.end), None)
    if following and following.label in ("part", "date"):
        return False
    is_among_talk = pieces[-1].end > _SHORT_ANSWER or labels.get(piece.start) == "affirm"
    return _is_about_paying(pieces) or (piece.value.minutes == 60 and is_among_talk)


def _is_about_paying(pieces: Sequence[Piece]) -> bool:
    """In "I won't buy a ticket now", "now" is not when to ride."""
    is_travel = any(piece.label in ("place", "route", "from") for piece in pieces)
    return not is_travel and any(piece.label == "query" and piece.value == "fare" for piece in pieces)


def _timing(pieces: Sequence[Piece], time: Piece) -> str:
    """The cue next to the time decides, but a plain "at" goes with the verb: "arrive at the mall at nine"."""
    cues = [piece for piece in pieces if piece.end <= time.start and piece.label in (*_TIMING_OF_CUE, "at", "to")]
    if cues and cues[-1].label not in ("at", "to"):
        return _TIMING_OF_CUE[cues[-1].label]
    if any(cue.label == "arrive" for cue in cues[-2:]):
        return "arrive"
    return "depart" if cues else ""


def _resolve(clock: ClockTime, part: str | None, now: datetime | None) -> int:
    """`now` is given when the day is today: the sooner reading is then the one meant."""
    morning, evening = clock.in_half("am"), clock.in_half("pm")
    if part:
        return morning if part == "morning" or (part.endswith("night") and morning < _SMALL_HOURS_END) else evening
    if now is None:
        return evening if morning < _EARLIEST_MORNING else morning
    return min(morning, evening, key=lambda minutes: (minutes - _minutes(now) + _JUST_MISSED) % 1440)


def _part_of_day(part: str, now: datetime | None, belief: Belief, is_correction: bool) -> dict[str, str]:
    believed = belief.top("time")[0]
    if is_correction and believed and believed != NOW:
        minutes = int(believed[:2]) * 60 + int(believed[3:])
        flipped = (minutes + 720) % 1440
        is_too_late = part == "afternoon" and flipped > _AFTERNOON_ENDS
        if minutes not in _PART_BEGINS.values() and (minutes < 720) != (part == "morning") and not is_too_late:
            return {"time": _text(flipped)}
    begins = _PART_BEGINS[part]
    is_under_way = now is not None and begins <= _minutes(now) < begins + 6 * 60
    return {"time": NOW if is_under_way else _text(begins), "timing": "depart"}


def _minutes(moment: datetime) -> int:
    return 60 * moment.hour + moment.minute


def _text(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"
