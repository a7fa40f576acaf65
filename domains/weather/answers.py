"""Saying what the forecast holds for the question, or why there is none."""

from typing import Any

from agent.dialogue.turn import Move, Row
from agent.discourse.acts import Act
from db.rehearsal import observed
from domains.weather.frame import WeatherFrame
from domains.weather.periods import SEVERAL_DAYS, Period, periods_meant
from domains.weather.report import report

Report = dict[str, Any]
_KINDS = {
    "rain": ("rain", "thunder", "sleet", "freezing_rain"),
    "umbrella": ("rain", "thunder", "sleet", "freezing_rain"),
    "snow": ("snow", "sleet"),
    "thunder": ("thunder",),
}
_MOST_DAYS_TOLD, _MOST_ITEMS = 2, 3
_NOTHING: Report = {"rows": [], "last_day": None, "trouble": "unreachable", "has_warnings": True, "warnings": None}


def answer(frame: WeatherFrame) -> Move:
    turn, aspects = frame.turn, frame.memory.aspects
    periods = _periods(frame)
    if aspects == ["unsupported"] or (not periods and "warnings" not in aspects):
        return _decline(frame, "unsupported" if periods else "past")
    # A replay that asks what the call never asked finds nothing logged.
    found: Report = observed("weather", lambda: _look(frame, periods)) or _NOTHING
    if found.get("source") == "sample":
        _credit(frame, "sample")
    if found["trouble"] == "not_covered":
        turn.say("not_covered", place=frame.spoken_place())
    elif "warnings" in aspects:
        _tell_warnings(frame, found)
    else:
        _tell_forecast(frame, found, periods)
    if turn.answer is not None:
        _credit(frame, "nws" if "warnings" in aspects and found["source"] == "met" else found["source"])
    if turn.question is None and frame.memory.also:
        turn.ask("also", [Act("offer", value="also")], name=frame.describe("place", frame.memory.also))
    elif turn.question is None:
        turn.ask("anything_else")
    return Move.STOP


def say_it_is_past(frame: WeatherFrame) -> Move:
    return _decline(frame, "past")


def _decline(frame: WeatherFrame, key: str) -> Move:
    frame.turn.say(key)
    frame.turn.forget("date", "time")
    frame.memory.aspects = [aspect for aspect in frame.memory.aspects if aspect != "unsupported"] or ["general"]
    frame.turn.ask("anything_else")
    return Move.STOP


def _periods(frame: WeatherFrame) -> list[Period]:
    day, when, now = frame.turn.value("date"), frame.turn.value("time"), frame.now
    if day or when or frame.memory.looks_ahead:
        return periods_meant(day, when, now)
    return periods_meant(None, "now", now) + periods_meant("+0", None, now)


def _look(frame: WeatherFrame, periods: list[Period]) -> Report:
    outlook = frame.forecaster.outlook(frame.place, frame.now, frame.started)
    return report(outlook, periods, frame.now, frame.units) if outlook else _NOTHING | {"trouble": "not_covered"}


def _tell_forecast(frame: WeatherFrame, found: Report, periods: list[Period]) -> None:
    turn, place, rows = frame.turn, frame.spoken_place(), found["rows"]
    if not rows and found["last_day"] and periods[0].day.isoformat() > found["last_day"]:
        turn.say("too_far", place=place, last=frame.day(found["last_day"]))
        turn.answer = []
        turn.forget("date", "time")
    elif not rows:
        _say_the_trouble(frame, "no_forecast", found["trouble"])
    else:
        if found["age_minutes"]:
            turn.say("old", minutes=found["age_minutes"])
        spoken = [row | frame.day(row["date"]) for row in rows]
        if len(rows) > _MOST_DAYS_TOLD:
            _tell_days(frame, spoken)
        else:
            _tell_rows(frame, spoken)
        if turn.value("date") in SEVERAL_DAYS and len(rows) < len(periods) and turn.value("date") != "week":
            turn.say("no_further")
        turn.answer = [{"place": frame.place.name, "region": frame.place.region, **row} for row in rows]
    _volunteer_warnings(frame, found, periods)


def _tell_rows(frame: WeatherFrame, rows: list[Row]) -> None:
    """Of now and the rest of today, both are told only where the second adds something."""
    place: object = frame.spoken_place()
    for aspect in frame.memory.aspects:
        has_both = rows[0]["part"] == "now" and aspect in ("general", "temperature", *_KINDS)
        for row in rows if has_both or rows[0]["part"] != "now" else rows[:1]:
            values = {"row": row, "place": place, "is_brief": has_both and row is not rows[0]}
            if aspect in _KINDS:
                frame.turn.say("falling", **values, asked=aspect, kinds=_KINDS[aspect], is_first=bool(place))
            else:
                frame.turn.say(aspect, **values, is_first=bool(place))
            place = None


def _tell_days(frame: WeatherFrame, rows: list[Row]) -> None:
    aspect = frame.memory.aspects[0]
    kinds = _KINDS.get(aspect)
    falling = [(row, row["precipitation"] or row["night_precipitation"]) for row in rows]
    wet = [
        {"date": row["date"], "days": row["days"], "kind": kind}
        for row, kind in falling
        if kind in (kinds or [kind]) and kind
    ]
    key = {"wind": "wind", "humidity": "humidity", "low": "low"}.get(aspect, "high")
    figures = [row[key] for row in rows if row[key] is not None]
    values = {"place": frame.spoken_place(), "last": frame.day(rows[-1]["date"]), "units": rows[0]["units"]}
    values |= {"first": frame.day(rows[0]["date"])}
    if not kinds and figures:
        frame.turn.say("days_range", **values, of=key, least=min(figures), most=max(figures))
    if kinds or aspect in ("general", "sky") or not figures:
        leads = bool(kinds) or not figures
        frame.turn.say("wet_days", **values, wet=wet[:_MOST_ITEMS], count=len(wet), asked=aspect, leads=leads)


def _tell_warnings(frame: WeatherFrame, found: Report) -> None:
    turn, warnings = frame.turn, found["warnings"]
    if not found["has_warnings"]:
        turn.say("no_warning_service", place=frame.spoken_place())
    elif warnings is None:
        _say_the_trouble(frame, "warnings_unknown", found["trouble"])
    else:
        if found["warnings_age_minutes"]:
            turn.say("old", minutes=found["warnings_age_minutes"])
        _say_warnings(frame, warnings, is_asked=True)
        about = {"place": frame.place.name, "region": frame.place.region}
        turn.answer = [about | each | {"source": found["source"].replace("met", "nws")} for each in warnings]


def _volunteer_warnings(frame: WeatherFrame, found: Report, periods: list[Period]) -> None:
    first, last = f"{periods[0].start:%Y-%m-%dT%H:%M}", f"{periods[-1].end:%Y-%m-%dT%H:%M}"
    news = [
        each
        for each in found["warnings"] or ()
        if (each["starts"] or first) <= last
        and (each["ends"] > first if each["ends"] else periods[0].day == frame.now.date())
        and _warning_key(frame, each) not in frame.memory.warned
    ]
    if news:
        _say_warnings(frame, news, is_asked=False)


def _warning_key(frame: WeatherFrame, warning: Row) -> str:
    return f"{frame.place.name}: {warning['warning']} until {warning['ends']}"


def _say_warnings(frame: WeatherFrame, warnings: list[Row], is_asked: bool) -> None:
    told = warnings[:_MOST_ITEMS]
    spoken = [
        {"name": each["warning"]}
        | {end: each[end] and frame.day(each[end]) | {"clock": each[end]} for end in ("starts", "ends")}
        for each in told
    ]
    place = frame.spoken_place() if is_asked else None
    frame.turn.say("warnings", place=place, warnings=spoken, more=len(warnings) - len(told))
    frame.memory.warned = sorted({*frame.memory.warned, *(_warning_key(frame, each) for each in told)})


def _say_the_trouble(frame: WeatherFrame, key: str, trouble: str | None) -> None:
    frame.turn.say(key, place=frame.spoken_place(), trouble=trouble)
    if trouble == "slow":
        frame.turn.ask("try_again", [Act("offer", value="retry")])


def _credit(frame: WeatherFrame, source: str) -> None:
    if source not in frame.memory.credited:
        frame.memory.credited = [*frame.memory.credited, source]
        frame.turn.say("credit", source=source)
