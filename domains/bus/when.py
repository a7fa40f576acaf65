"""The date, time and timing slots, from the pieces of an utterance."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from agent.discourse.acts import Act, of_type
from agent.discourse.belief import Belief
from agent.discourse.state import Topic
from agent.understanding.chart import Piece
from agent.understanding.when.clock_times import DAY_MINUTES, ClockTime, clock, minutes_of
from agent.understanding.when.day_parts import HOURS_OF_PARTS, SMALL_HOURS_END, half_meant, whole_part
from agent.understanding.when.events import with_events
from agent.understanding.when.people import age_pieces, party_pieces
from agent.understanding.when.reader import when_pieces
from agent.understanding.words import Words

NOW = "now"
_TIMING_OF_CUE = {"arrive": "arrive", "by": "arrive", "leave_by": "before", "from": "depart", "after": "depart"}
_TIMING_OF_EVENT = {"starts": "arrive", "ends": "depart"}
_TIMES = ("clock", "hour", "delay", "part", "today")
# The morning begins here. On a day other than today, a bare hour before it is taken to be in the afternoon.
_EARLIEST_MORNING = 6 * 60
_NOON = 12 * 60
_AFTERNOON_ENDS = 19 * 60
_JUST_MISSED = 15
_SHORT_ANSWER = 5
_COUNTED = re.compile("the (1st|2nd|3rd) (bus|train|tram|ferry|one|leg|stop|change|transfer)")


def with_times(words: Words, known: Sequence[Piece], topic: Topic, now: datetime) -> list[Piece]:
    """The known pieces, and those of days, times and events. Ages and party sizes are passed over."""
    is_asked = any(act.slot == "time" for act in of_type(topic.asked, "request", "confirm", "choose"))
    has_time = topic.belief.top("time")[0] not in (None, NOW)
    times = when_pieces(words, known, now.date(), str(now.tzinfo), is_asked=is_asked, has_time=has_time)
    times = [piece for piece in times if not (piece.label == "date" and _counts_vehicles(words, piece))]
    people = [replace(piece, label="aside") for piece in (*party_pieces(words), *age_pieces(words))]
    return with_events(words, [*known, *times, *people])


def _counts_vehicles(words: Words, day: Piece) -> bool:
    return bool(_COUNTED.fullmatch(" ".join(words[day.end - 2 : day.end + 1])))


def when_acts(pieces: Sequence[Piece], now: datetime, belief: Belief) -> list[Act]:
    pieces, is_return = _of_one_ride(pieces, belief)
    wanted = [piece for at, piece in enumerate(pieces) if not (at and pieces[at - 1].label == "not")]
    wanted = [piece for piece in wanted if not _is_a_count(piece, pieces)]
    # The ride's own time comes before an event's: "leave at nine, my class is at ten".
    latest = {piece.label: piece for piece in sorted(wanted, key=lambda piece: not _event(piece))}
    part = next((latest[label].value for label in ("part", "today") if label in latest), "")
    day: date | None = latest["date"].value if "date" in latest else now.date() if "today" in latest else None
    believed_day = date.fromisoformat(belief.top("date")[0] or now.date().isoformat())
    today_now = now if (day or believed_day) == now.date() else None
    slots: dict[str, str] = {}
    if "timing" in latest and not ("clock" in latest and _event(latest["clock"])):
        slots["timing"] = latest["timing"].value
    elif "delay" in latest:
        moment = now + latest["delay"].value
        day = moment.date()
        slots |= {"time": f"{moment:%H:%M}", "timing": _timing(wanted, latest["delay"]) or "depart"}
    elif time := latest.get("clock") or latest.get("hour"):
        ride_out = _believed_minutes(belief, now) if is_return and day in (None, believed_day) else None
        minutes = minutes_of(time.value) if time.label == "hour" else _resolve(time.value, wanted, today_now, ride_out)
        if (opens := _range_start(wanted, time)) and _timing(wanted, opens) != "arrive":
            halves = (opens.value.in_half("am"), opens.value.in_half("pm"))
            time, minutes = opens, min(halves, key=lambda each: (minutes - each) % DAY_MINUTES)
        held = belief.top("time")[0]
        is_amendment = not (day or is_return or any(piece.label == "place" for piece in pieces))
        if (
            is_amendment
            and held not in (None, NOW)
            and time.label == "clock"
            and half_meant(time.value, wanted) is None
        ):
            minutes = time.value.in_half("pm") if time.value.is_nearer_as_pm(minutes_of(held or "")) else minutes
        is_early = "margin" in latest and _timing(wanted, time) == "arrive"
        slots["time"] = clock(max(0, minutes - latest["margin"].value.seconds // 60) if is_early else minutes)
        if timing := _timing(wanted, time) or ("depart" if belief.top("timing")[0] in ("first", "last") else ""):
            slots["timing"] = timing
        if whole_part(part) == "night" and minutes < SMALL_HOURS_END <= _minutes(now):
            day = (day or now.date()) + timedelta(1)
    elif "stay" in latest and not is_return and belief.top("timing")[0] not in ("first", "last"):
        # "An hour later" moves the ride that was asked for.
        asked = timedelta(minutes=_believed_minutes(belief, now))
        moment = datetime.combine(day or believed_day, datetime.min.time()) + asked + latest["stay"].value
        day, slots["time"] = moment.date(), f"{moment:%H:%M}"
    elif part:
        slots |= _part_of_day(part, today_now, belief, is_correction="date" not in latest and not is_return)
    elif "now" in latest and day in (None, now.date()) and not _is_about_paying(pieces):
        slots |= {"time": NOW, "timing": "depart"}
    if day:
        slots["date"] = day.isoformat()
    acts = [Act("inform", slot, value) for slot, value in slots.items()]
    if is_return and "stay" in latest:
        acts.append(Act("query", "stay", str(max(0, latest["stay"].value // timedelta(minutes=1)))))
    return acts + [
        Act("unknown", slot, latest[f"bad_{slot}"].value) for slot in ("date", "time") if f"bad_{slot}" in latest
    ]


def _of_one_ride(pieces: Sequence[Piece], belief: Belief) -> tuple[Sequence[Piece], bool]:
    """The pieces about one ride, and whether it is the way back. A new trip with its return is first the ride out."""
    back = next((at for at, piece in enumerate(pieces) if (piece.label, piece.value) == ("query", "back")), None)
    if back is None or (belief.top("origin")[0] and belief.top("destination")[0]):
        return pieces, back is not None
    return pieces[:back] if any(piece.label in _TIMES for piece in pieces[:back]) else pieces, False


def _range_start(pieces: Sequence[Piece], end: Piece) -> Piece | None:
    """The "nine" of "between nine and ten", or of "nine or ten"."""
    at = pieces.index(end)
    start, link = pieces[at - 2 : at] if at >= 2 else (end, end)
    is_joined = link.label in ("filler", "to") and start.end + 1 == link.end == end.start
    return start if is_joined and start.label == end.label == "clock" and not (_event(start) or _event(end)) else None


def _event(piece: Piece) -> str | None:
    return piece.value.event if piece.label == "clock" else None


def _is_a_count(piece: Piece, pieces: Sequence[Piece]) -> bool:
    """While a time is in question any number passes for one, but not "two tickets" or the pronoun "one"."""
    if piece.label != "clock" or piece.value.marked or _event(piece) or piece.end - piece.start > 1:
        return False
    labels = {each.end: each.label for each in pieces}
    if labels.get(piece.start) in (*_TIMING_OF_CUE, "at", "negate", "correction"):
        return False
    following = next((each for each in pieces if each.start >= piece.end), None)
    if following and following.label in ("part", "today", "date"):
        return False
    is_among_talk = pieces[-1].end > _SHORT_ANSWER or labels.get(piece.start) == "affirm"
    return _is_about_paying(pieces) or (piece.value.minutes == 60 and is_among_talk)


def _is_about_paying(pieces: Sequence[Piece]) -> bool:
    """In "I won't buy a ticket now", "now" is not when to ride."""
    is_travel = any(piece.label in ("place", "route", "from") for piece in pieces)
    return not is_travel and any(piece.label == "query" and piece.value == "fare" for piece in pieces)


def _timing(pieces: Sequence[Piece], time: Piece) -> str:
    """The cue next to the time decides, but a plain "at" goes with the verb: "arrive at the mall at nine"."""
    if event := _event(time):
        return _TIMING_OF_EVENT[event]
    cues = [piece for piece in pieces if piece.end <= time.start and piece.label in (*_TIMING_OF_CUE, "at", "to")]
    if cues and cues[-1].label not in ("at", "to"):
        return _TIMING_OF_CUE[cues[-1].label]
    if any(cue.label == "arrive" for cue in cues[-2:]):
        return "arrive"
    return "depart" if cues else ""


def _resolve(time: ClockTime, pieces: Sequence[Piece], now: datetime | None, ride_out: int | None) -> int:
    """A bare hour is the first such after the ride out, or after `now`, which is given when the day is today."""
    morning, evening = time.in_half("am"), time.in_half("pm")
    if (said := half_meant(time, pieces)) is not None:
        return said
    if ride_out is not None:
        return min(morning, evening, key=lambda minutes: (minutes - ride_out - 1) % DAY_MINUTES)
    if now is None:
        return evening if morning < _EARLIEST_MORNING else morning
    return min(morning, evening, key=lambda minutes: (minutes - _minutes(now) + _JUST_MISSED) % DAY_MINUTES)


def _part_of_day(part: str, now: datetime | None, belief: Belief, is_correction: bool) -> dict[str, str]:
    believed = belief.top("time")[0]
    if is_correction and believed and believed != NOW and part == whole_part(part):
        minutes = minutes_of(believed)
        flipped = (minutes + _NOON) % DAY_MINUTES
        is_too_late = part == "afternoon" and flipped > _AFTERNOON_ENDS
        was_a_part = any(minutes == _span(each)[0] for each in HOURS_OF_PARTS if each == whole_part(each))
        if not was_a_part and (minutes < _NOON) != (part == "morning") and not is_too_late:
            return {"time": clock(flipped)}
        if minutes in range(*_span(part)):
            return {"time": believed}
    begins, ends = _span(part)
    ends = {"evening": DAY_MINUTES, "night": DAY_MINUTES + SMALL_HOURS_END}.get(part, ends)
    is_under_way = now is not None and (_minutes(now) - begins) % DAY_MINUTES < ends - begins
    return {"time": NOW if is_under_way else clock(begins), "timing": "depart"}


def _span(part: str) -> tuple[int, int]:
    first, last = HOURS_OF_PARTS[part][-1]
    return max(60 * first, _EARLIEST_MORNING), 60 * last


def _believed_minutes(belief: Belief, now: datetime) -> int:
    believed = belief.top("time")[0]
    if believed and believed != NOW:
        return minutes_of(believed)
    return _EARLIEST_MORNING if belief.top("timing")[0] == "first" else _minutes(now)


def _minutes(moment: datetime) -> int:
    return 60 * moment.hour + moment.minute
