"""Days and times, and whether each is of leaving, of arriving or of coming back."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta

from agent.discourse.acts import Act, of_type
from agent.discourse.state import Topic
from agent.understanding.chart import Piece
from agent.understanding.when.dates import MONTHS, WEEKDAYS, date_pieces
from agent.understanding.when.delays import length_pieces
from agent.understanding.when.events import with_events
from agent.understanding.when.periods import period_pieces
from agent.understanding.when.reader import unknown_day_pieces, when_pieces
from agent.understanding.words import Words
from domains.flights.legs_meant import with_legs_marked
from domains.flights.meaning import ANY
from domains.flights.said_times import SaidTime, after, window_value
from domains.flights.slots import DATES

_ORDINAL = re.compile(r"(\d\d?)(st|nd|rd|th)")
_RANKED = {"flight", "flights", "class", "option", "available", "nonstop", "morning", "choice", "day"}
_FIXED_DAYS = {*MONTHS, "month", "today", "tomorrow", "yesterday", "week"}
_SATURDAY = 5
_SOON = 3
_BESIDE = 2
_RELATION_OF_EVENT = {"starts": "by", "ends": "after"}


def with_times(words: Words, known: Sequence[Piece], today: date, zone: str, asked_for: set[str]) -> list[Piece]:
    """The known pieces, and those of days, times and events."""
    ranks = {at for at, word in enumerate(words) if word in _RANKED or (word == "one" and "way" not in words[at:][:2])}
    times = [
        piece
        for piece in when_pieces(words, known, today, zone, is_asked=bool(asked_for & {"depart", "return_depart"}))
        # "The first flight" is no date, and midday is a part of the day.
        if not (piece.end in ranks and words[piece.end - 2] == "the" and words[piece.end - 1] in ("1st", "2nd", "3rd"))
        and words[piece.start : piece.end] != ("midday",)
        and piece.label not in ("margin", "stay", "bad_time")
    ]
    times += _days_of_the_month(words, known, today, asked_for, ranks)
    dated = {at for piece in times if piece.label in ("date", "bad_date") for at in range(piece.start, piece.end)}
    times += [each for each in period_pieces(words, today) if dated.isdisjoint(range(each.start, each.end))]
    return with_events(words, [*known, *times, *unknown_day_pieces(words, [*known, *times]), *_spans_from_now(words)])


def _spans_from_now(words: Words) -> Iterator[Piece]:
    for length in length_pieces(words):
        if words[: length.start][-3:] in (("in", "the", "next"), ("within", "the", "next")):
            yield replace(length, start=length.start - 3, label="within")


def _days_of_the_month(
    words: Words, known: Sequence[Piece], today: date, asked_for: set[str], ranks: set[int]
) -> Iterator[Piece]:
    travel_cues = {piece.end for piece in known if piece.label in ("leave", "back")}
    for at, word in enumerate(words):
        start = at - (words[at - 1 : at] == ("the",))
        is_cued = (
            start in travel_cues or "date" in words[max(0, start - 2) : start] or asked_for & {"date", "return_date"}
        )
        if (match := _ORDINAL.fullmatch(word)) and (int(match[1]) > 3 or is_cued) and at + 1 not in ranks:
            yield from (
                replace(p, start=start, end=at + 1, trust=0.93) for p in date_pieces(("on", "the", word), today)
            )


def when_acts(words: Words, pieces: Sequence[Piece], today: date, topic: Topic, returning: bool) -> list[Act]:
    """`returning` says that the words are about the way back unless they say otherwise."""
    days, times = _sort_by_slot(words, with_legs_marked(words, pieces, topic, returning))
    acts: list[Act] = []
    departure = _single_day(topic.belief.top("date")[0])
    for slot in sorted(days, key=lambda slot: slot == "return_date"):
        periods = [piece for piece in days[slot] if piece.label == "period"]
        days[slot] = [_within_period(words, each, periods, today, topic) for each in days[slot] if each not in periods]
        if not days[slot]:
            if slot == "return_date" or not {"date", "arrive_date"} <= days.keys():
                acts.append(Act("unknown", slot, " ".join(words[periods[-1].start : periods[-1].end])))
            continue
        if bad := next((piece for piece in days[slot] if piece.label == "bad_date"), None):
            acts.append(Act("unknown", slot, bad.value))
            continue
        base = (
            departure
            if slot != "return_date" or "date" in days
            else _single_day(topic.belief.top(slot)[0]) or departure
        )
        values = [_day(words, piece, today, base, departure if slot == "return_date" else None) for piece in days[slot]]
        if len(values) > 1 and days[slot][0].label == "shift" and days[slot][1].label == "date":
            # "The day after next Wednesday"
            values = [str(days[slot][1].value + timedelta(int(days[slot][0].value)))]
        dated = [value for value in values if value[0].isdigit()]
        saturdays = [p.value for p in days[slot] if words[p.end - 1] == "weekend" and p.value.weekday() == _SATURDAY]
        dated += [str(day + timedelta(1)) for day in saturdays if dated == [str(day)]]
        acts.append(Act("inform", slot, "|".join(dict.fromkeys(dated or values[:1]))))
        departure = _single_day(values[0]) or departure
    windows = {slot: window_value(said) for slot, said in times.items()}
    said = windows | {act.slot: act.value for act in acts}
    out, day, return_day = (said.get(slot) or topic.belief.top(slot)[0] for slot in ("depart", "date", "return_date"))
    if out and out != ANY and return_day in (None, day):
        windows |= {slot: window_value(after(out, times[slot])) for slot in times if slot.startswith("return_")}
    return [Act("inform", slot, value) for slot, value in windows.items() if value] + acts


def _within_period(words: Words, day: Piece, periods: Sequence[Piece], today: date, topic: Topic) -> Piece:
    """ "Tuesday" or "the 5th" lies in the week or month that is beside it, or whose day was asked for."""
    periods = [each for each in periods if _gap(each, day) <= _BESIDE]
    if not periods and any(act.slot in DATES for act in of_type(topic.asked, "request")):
        periods = list(period_pieces(tuple(topic.memory.get("period", "").split()), today))
    *before, last = words[day.start : day.end]
    if not (periods and day.label == "date" and set(before) <= {"on", "for", "the"}):
        return day
    first = periods[-1].value if last in WEEKDAYS else periods[-1].value.replace(day=1)
    if not (last in WEEKDAYS or _ORDINAL.fullmatch(last)):
        return day
    meant = max(date_pieces(("on", "the", last), max(first, today)), key=lambda each: each.end - each.start)
    return replace(day, label=meant.label, value=meant.value)


def _sort_by_slot(
    words: Words, marked: Sequence[tuple[Piece, bool]]
) -> tuple[dict[str, list[Piece]], dict[str, list[SaidTime]]]:
    days: dict[str, list[Piece]] = defaultdict(list)
    times: dict[str, list[SaidTime]] = defaultdict(list)
    # "Flights into Denver before noon" are about getting there.
    arriving = "into" in words and "from" not in words
    relation, is_alternative, last = "", False, None
    pieces = [piece for piece, _ in marked]
    for at, (piece, returning) in enumerate(marked):
        label, prefix = piece.label, "return_" if returning else ""
        if label in ("leave", "arrive", "back"):
            arriving = label == "arrive"
        elif label in ("relation", "between", "until", "from"):
            relation = {"between": "between", "from": "since", "until": "by"}.get(label, piece.value)
        elif label in ("date", "bad_date", "period", "days", "shift", "today"):
            days[prefix + "date" if returning or not arriving else "arrive_date"].append(piece)
        elif label == "place":
            relation, is_alternative = "", False
        elif label in ("onward", "backward") and any(each.label == "clock" for each in pieces[at + 1 : at + 2]):
            relation, is_alternative = "after" if label == "onward" else "before", True
        elif label in ("onward", "backward") and last:
            last.relation = "since" if label == "onward" else "by"
        # "Wednesday evening and Thursday morning"
        is_alternative |= label == "or" or (label == "and" and len(days["date"]) == 1 and _is_another_day(pieces[at:]))
        if label in ("clock", "hour", "part", "today", "edge", "half"):
            describes_flight = label != "clock" and words[piece.end : piece.end + 1] in (("flight",), ("flights",))
            if (
                not relation
                and words[piece.start - 1 : piece.start] == ("about",)
                and words[piece.start - 2] not in ("what", "how")
            ):
                relation = "around"
            event = piece.value.event if label == "clock" else None
            is_arrival = event == "starts" if event else arriving and not describes_flight
            last = SaidTime(piece, _RELATION_OF_EVENT.get(event or "", relation), is_alternative)
            times[prefix + ("arrive" if is_arrival else "depart")].append(last)
            relation, is_alternative = "", False
    _settle_deadline(days, times)
    # In "the wedding is on Saturday, so I want to get there Friday", Saturday is no day to leave.
    if lands := [piece.value for piece in days["arrive_date"] if piece.label == "date"]:
        days["date"] = [p for p in days["date"] if p.label != "date" or not 0 < (p.value - max(lands)).days <= _SOON]
    return {slot: said for slot, said in days.items() if said}, times


def _settle_deadline(days: dict[str, list[Piece]], times: dict[str, list[SaidTime]]) -> None:
    """A part of the day beside an event's time is the event's. Flying a day ahead of it meets it at any hour."""
    events = [each for each in times.get("arrive", ()) if each.piece.label == "clock" and each.piece.value.event]
    if not events:
        return
    clock = events[-1].piece
    beside = [each for each in times["depart"] if each.piece.label != "clock" and _gap(each.piece, clock) <= 1]
    times["depart"] = [each for each in times["depart"] if each not in beside]
    times["arrive"] = [each for each in times["arrive"] if each not in events[:-1]] + beside
    dated = [piece for piece in (*days["date"], *days["arrive_date"]) if piece.label == "date"]
    own = min(dated, key=lambda piece: _gap(piece, clock), default=None)
    if own and _gap(own, clock) <= 1 and (ahead := [piece for piece in dated if piece.value < own.value]):
        days["date"], days["arrive_date"], times["arrive"] = ahead, [], []


def _gap(first: Piece, second: Piece) -> int:
    return max(first.start - second.end, second.start - first.end)


def _is_another_day(rest: Sequence[Piece]) -> bool:
    return any(piece.label == "date" for piece in rest[:4])


def _single_day(value: str | None) -> date | None:
    return date.fromisoformat(value[:10]) if value and value[0].isdigit() else None


def _day(words: Words, piece: Piece, today: date, base: date | None, not_before: date | None) -> str:
    if piece.label == "days":
        return str(piece.value)
    if piece.label != "date":
        return str((base or today) + timedelta(int(piece.value)) if piece.label == "shift" else today)
    said = words[piece.start : piece.end]
    if not_before and piece.value < not_before and _FIXED_DAYS.isdisjoint(said) and "/" not in said[0]:
        # "Back on Friday" is the Friday after leaving.
        later = [each for each in date_pieces(("on", "the", said[-1]), not_before) if each.label == "date"]
        return str(later[-1].value if later else piece.value)
    return str(piece.value)
