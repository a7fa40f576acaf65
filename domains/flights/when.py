"""Days and times, and whether each is of leaving, of arriving or of coming back."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from agent.dialogue.state import Topic
from agent.understanding.acts import Act, of_type
from agent.understanding.chart import Piece
from agent.understanding.clock_times import ClockTime, time_pieces
from agent.understanding.dates import MONTHS, date_pieces
from agent.understanding.words import Words
from domains.flights.windows import DAY_MINUTES, PARTS, Window, clock, minutes_of

_ORDINAL = re.compile(r"(\d\d?)(st|nd|rd|th)")
_RANKED = {"flight", "flights", "class", "option", "available", "nonstop", "morning"}
_FIXED_DAYS = {*MONTHS, "month", "today", "tomorrow", "yesterday", "week"}
_LEADS_TO_TIME = {"relation", "between", "until", "leave", "arrive", "from"}
_NOON = DAY_MINUTES // 2
# With nothing to say which, an hour before this one is in the afternoon.
_FIRST_MORNING_HOUR = 7


def when_pieces(words: Words, known: Sequence[Piece], today: date, asked_for: set[str]) -> Iterator[Piece]:
    """Dates and clock times, where the words around them allow that reading."""
    ranks = {at for at, word in enumerate(words) if word in _RANKED or (word == "one" and "way" not in words[at:][:2])}
    for piece in date_pieces(words, today):
        if not (piece.end in ranks and words[piece.end - 2] == "the" and words[piece.end - 1] in ("1st", "2nd", "3rd")):
            yield replace(piece, trust=0.97)
    travel_cues = {piece.end for piece in known if piece.label in ("leave", "back")}
    for at, word in enumerate(words):
        start = at - (words[at - 1 : at] == ("the",))
        is_cued = start in travel_cues or asked_for & {"date", "return_date"}
        if (match := _ORDINAL.fullmatch(word)) and (int(match[1]) > 3 or is_cued) and at + 1 not in ranks:
            yield from (
                replace(p, start=start, end=at + 1, trust=0.93) for p in date_pieces(("on", "the", word), today)
            )
    yield from _clock_pieces(words, known, asked_for)


def _clock_pieces(words: Words, known: Sequence[Piece], asked_for: set[str]) -> Iterator[Piece]:
    cued = {piece.end for piece in known if piece.label in _LEADS_TO_TIME}
    by_a_part = {at for piece in known if piece.label in ("part", "today") for at in (piece.start, piece.end)}
    for piece in sorted(time_pieces(words), key=lambda piece: piece.start):
        said = words[piece.start : piece.end]
        # "From 5 to 7" is two times, and "after 12 before 3" too.
        is_range = "to" in said and words[piece.start - 1 : piece.start] in (("from",), ("between",))
        if piece.label != "clock" or is_range or said == ("midday",):
            continue
        is_hinted = (
            piece.start in cued or {piece.start, piece.end} & by_a_part or asked_for & {"depart", "return_depart"}
        )
        is_pronoun = said == ("one",) and words[piece.start - 1] not in (
            "at",
            "after",
            "before",
            "by",
            "around",
            "between",
        )
        if piece.value.marked or (is_hinted and not is_pronoun):
            yield replace(piece, trust=0.95)
            if words[piece.end : piece.end + 1] in (("and",), ("to",), ("or",)):
                cued.add(piece.end + 1)


@dataclass
class _Said:
    piece: Piece
    relation: str = ""
    """For a clock time, the word before it: "after", "around"."""
    is_alternative: bool = False


def when_acts(words: Words, pieces: Sequence[Piece], today: date, topic: Topic, returning: bool) -> list[Act]:
    """`returning` says that the words are about the way back unless they say otherwise."""
    days, times = _sort_by_slot(words, pieces, returning)
    acts = [Act("inform", slot, value) for slot, said in times.items() if (value := _window(said))]
    departure = _single_day(topic.belief.top("date")[0])
    for slot in sorted(days, key=lambda slot: slot == "return_date"):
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
        acts.append(Act("inform", slot, "|".join(dict.fromkeys(dated or values[:1]))))
        departure = _single_day(values[0]) or departure
    if len(of_type(acts, "inform")) > 1 and {"date", "arrive_date"} <= {act.slot for act in acts}:
        acts = [act for act in acts if act.slot != "arrive_date"]
    return acts


def _sort_by_slot(
    words: Words, pieces: Sequence[Piece], returning: bool
) -> tuple[dict[str, list[Piece]], dict[str, list[_Said]]]:
    days: dict[str, list[Piece]] = defaultdict(list)
    times: dict[str, list[_Said]] = defaultdict(list)
    arriving, relation, is_alternative, last = False, "", False, None
    for at, piece in enumerate(pieces):
        label, prefix = piece.label, "return_" if returning else ""
        if label in ("leave", "arrive", "back"):
            arriving = label == "arrive"
            # "Back on the 9th, leaving on the 5th"
            returning = label == "back" or (
                returning and not (label == "leave" and _has_another_day(pieces[at:], days))
            )
        elif label in ("relation", "between", "until", "from"):
            relation = {"between": "between", "from": "since", "until": "by"}.get(label, piece.value)
        elif label in ("date", "bad_date", "days", "shift", "today"):
            days[prefix + "date" if returning or not arriving else "arrive_date"].append(piece)
        elif label == "place":
            relation, is_alternative = "", False
        elif label in ("onward", "backward") and last:
            last.relation = "since" if label == "onward" else "by"
        is_alternative |= label == "or"
        if label in ("clock", "hour", "part", "today", "edge", "half"):
            describes_flight = label != "clock" and words[piece.end : piece.end + 1] in (("flight",), ("flights",))
            if (
                not relation
                and words[piece.start - 1 : piece.start] == ("about",)
                and words[piece.start - 2] not in ("what", "how")
            ):
                relation = "around"
            last = _Said(piece, relation, is_alternative)
            times[prefix + ("arrive" if arriving and not describes_flight else "depart")].append(last)
            relation, is_alternative = "", False
    return days, times


def _has_another_day(rest: Sequence[Piece], days: dict[str, list[Piece]]) -> bool:
    return "return_date" in days and any(piece.label == "date" for piece in rest)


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


def _window(said: Sequence[_Said]) -> str:
    alternatives: list[list[_Said]] = [[]]
    for each in said:
        if each.is_alternative and alternatives[-1]:
            alternatives.append([])
        alternatives[-1].append(each)
    return "|".join(dict.fromkeys(filter(None, map(_terms, alternatives))))


def _terms(said: Sequence[_Said]) -> str:
    """One stretch of the day, from parts of the day and clock times that all hold at once."""
    edge = next((each.piece.value for each in said if each.piece.label == "edge"), "")
    named = [each for each in said if each.piece.label in ("part", "today", "half")]
    parts = list(dict.fromkeys({"am": "morning", "pm": "afternoon"}.get(e.piece.value, e.piece.value) for e in named))
    parts = [f"{edge} {part}" if f"{edge} {part}" in PARTS else part for part in parts] or [edge] * bool(edge)
    clocks = [each for each in said if each.piece.label in ("clock", "hour")]
    if not clocks:
        return "|".join(parts)
    terms = _clock_terms(clocks, named)
    # In "seven in the evening" the part of the day only says which seven.
    bounds = (
        named
        and named[0].piece.start < clocks[0].piece.start
        and terms[0].split()[0] not in ("at", "around", "between")
    )
    narrowed = "&".join([parts[0], *terms]) if bounds else ""
    return narrowed if narrowed and Window.read(narrowed).spans else "&".join(terms)


def _clock_terms(clocks: Sequence[_Said], parts: Sequence[_Said]) -> list[str]:
    times = [_minutes(each, parts) for each in clocks]
    if len(clocks) == 2 and clocks[0].relation in ("between", "since", "") and clocks[1].relation in ("", "by"):
        first, last = clocks[0].piece.value, clocks[1].piece.value
        if isinstance(first, ClockTime) and first.either_half:
            times[0] = max(
                (t for t in (first.minutes, first.minutes + _NOON) if t <= (times[1] or DAY_MINUTES)), default=times[0]
            )
        if isinstance(last, ClockTime) and last.either_half and times[1] < times[0]:
            times[1] = last.minutes + _NOON
        return [f"between {clock(times[0])} {clock(times[1])}"] if times[0] != times[1] else [f"at {clock(times[0])}"]
    relations = [each.relation if each.relation not in ("", "between") else "at" for each in clocks]
    terms = list(dict.fromkeys(f"{relation} {clock(time)}" for relation, time in zip(relations, times, strict=True)))
    # Times that cannot all hold are a correction.
    return terms if Window.read("&".join(terms)).spans else terms[-1:]


def _minutes(said: _Said, parts: Sequence[_Said]) -> int:
    if said.piece.label == "hour":
        return minutes_of(said.piece.value)
    time: ClockTime = said.piece.value
    if parts and time.minutes >= 60:
        nearest = min(parts, key=lambda part: abs(part.piece.start - said.piece.end)).piece.value
        return time.in_half("am" if "morning" in nearest or nearest == "am" else "pm")
    is_midnight = parts and parts[-1].piece.value == "night"
    return time.in_half("am" if is_midnight or time.minutes >= 60 * _FIRST_MORNING_HOUR else "pm")
