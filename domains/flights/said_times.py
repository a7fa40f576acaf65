"""From clock times and parts of the day, as they were said, to a window's value."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from agent.understanding.chart import Piece
from agent.understanding.when.clock_times import DAY_MINUTES, ClockTime, clock, minutes_of
from agent.understanding.when.day_parts import half_meant
from domains.shared.air.windows import PARTS, Window

_NOON = DAY_MINUTES // 2
# With nothing to say which, an hour before this one is in the afternoon.
_FIRST_MORNING_HOUR = 7


@dataclass
class SaidTime:
    piece: Piece
    relation: str = ""
    """For a clock time, the word before it: "after", "around"."""
    is_alternative: bool = False


def window_value(said: Sequence[SaidTime]) -> str:
    """The slot value for everything said about one time."""
    alternatives: list[list[SaidTime]] = [[]]
    for each in said:
        if each.is_alternative and alternatives[-1]:
            alternatives.append([])
        alternatives[-1].append(each)
    return "|".join(dict.fromkeys(filter(None, map(_terms, alternatives))))


def after(out: str, said: Sequence[SaidTime]) -> list[SaidTime]:
    """On a day trip, a bare hour for the way back is in the evening if the flight out leaves too late for it."""
    leaves = min((start for start, _ in Window.read(out).spans), default=0)
    return [
        replace(each, piece=replace(each.piece, value=ClockTime(time.in_half("pm"), either_half=False, marked=True)))
        if isinstance(time := each.piece.value, ClockTime) and time.minutes <= leaves
        else each
        for each in said
    ]


def _terms(said: Sequence[SaidTime]) -> str:
    """One stretch of the day, from parts of the day and clock times that all hold at once."""
    edge = next((each.piece.value for each in said if each.piece.label == "edge"), "")
    named = [each for each in said if each.piece.label in ("part", "today", "half")]
    parts = list(dict.fromkeys({"am": "morning"}.get(e.piece.value, e.piece.value) for e in named))
    # "First thing tomorrow morning"
    parts = [part for part in parts if not any(other.endswith(f" {part}") for other in parts)]
    parts = [f"{edge} {part}" if f"{edge} {part}" in PARTS else part for part in parts] or [edge] * bool(edge)
    clocks = [each for each in said if each.piece.label in ("clock", "hour")]
    if sorted(each.piece.label for each in clocks) == ["clock", "hour"] and clocks[0].relation != "between":
        # In "after work, at six" and "around dinnertime, six o'clock", the routine only says which six.
        exact, rough = sorted(clocks, key=lambda each: each.piece.label)
        if exact.relation in ("", "at", "around", rough.relation):
            time = ClockTime(half_meant(exact.piece.value, [rough.piece]) or 0, either_half=False, marked=True)
            clocks = [SaidTime(replace(exact.piece, value=time), exact.relation or rough.relation)]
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
    if bounds and parts[0] == "pm":
        narrowed = "&".join(_binding([parts[0], *terms]))
    return narrowed if narrowed and Window.read(narrowed).spans else "&".join(terms)


def _clock_terms(clocks: Sequence[SaidTime], parts: Sequence[SaidTime]) -> list[str]:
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
    return _binding(terms) if Window.read("&".join(terms)).spans else terms[-1:]


def _binding(terms: list[str]) -> list[str]:
    """Of "by two" and "by noon", only the second is left."""
    spans = Window.read("&".join(terms)).spans
    return next(([term] for term in terms if Window.read(term).spans == spans), terms)


def _minutes(said: SaidTime, parts: Sequence[SaidTime]) -> int:
    if said.piece.label == "hour":
        return minutes_of(said.piece.value)
    time: ClockTime = said.piece.value
    if parts and time.minutes >= 60:
        nearest = min(parts, key=lambda part: abs(part.piece.start - said.piece.end)).piece.value
        return time.in_half("am" if "morning" in nearest or nearest == "am" else "pm")
    is_midnight = parts and parts[-1].piece.value.endswith("night")
    return time.in_half("am" if is_midnight or time.minutes >= 60 * _FIRST_MORNING_HOUR else "pm")
