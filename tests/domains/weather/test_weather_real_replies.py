"""Recorded replies of both services. The expected values are read from the raw JSON."""

import json
from datetime import datetime, timedelta
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import pytest

from tests.domains.weather.services import ALERTS, MET, POINT, Line
from tests.outside_service import Reply

RECORDED = datetime.fromisoformat("2026-01-20T13:51-05:00")


@pytest.fixture
def nws(real_data, service):
    folder = real_data / "weather" / "nws"
    for each in json.loads((folder / "index.json").read_text()):
        headers = {"Cache-Control": each["headers"]["Cache-Control"]}
        service.replies[urlsplit(each["url"]).path] = Reply(
            (folder / each["file"]).read_bytes(), each["status"], headers
        )
    service.replies["/points/40.71,-74.01"] = service.replies["/points/40.7128,-74.006"]
    service.replies["/points/61.22,-149.9"] = service.replies["/points/61.2181,-149.9003"]
    return folder


def test_new_york_now_is_central_parks_observation(live, service, nws):
    line = Line(live, service, RECORDED)
    record = line.ask("what's the weather in New York")
    assert "19 degrees and clear. It feels like 8." in record.reply
    assert "from the west, at 9 miles an hour, with gusts of 25" in line.say("how windy is it").reply
    assert "52 percent" in line.say("and the humidity").reply
    assert "minus 7 degrees Celsius" in line.say("what's the temperature in Celsius").reply
    assert line.say("any warnings").answer == []
    assert "55 percent chance of snow" in line.say("will it snow on Sunday").reply


@pytest.mark.parametrize(("city", "file"), [("New York", "forecast_nyc_1"), ("Anchorage", "forecast_alaska_1")])
def test_each_day_and_night_is_as_the_forecaster_wrote_it(live, service, nws, city, file):
    periods = json.loads((nws / f"{file}.json").read_text())["properties"]["periods"]
    rows = Line(live, service, RECORDED).ask(f"the forecast for {city} this week").answer
    assert len(rows) == 7
    for row, day, night in zip(rows, periods[::2], periods[1::2], strict=True):
        assert (row["date"], row["high"], row["low"]) == (
            day["startTime"][:10],
            day["temperature"],
            night["temperature"],
        )
        assert row["chance"] == day["probabilityOfPrecipitation"]["value"]
        assert (row["precipitation"] == "snow") == ("Snow" in day["shortForecast"])


def test_a_real_watch_is_told_in_the_places_own_time(live, service, nws):
    service.replies[ALERTS] = Reply((nws / "alerts_active_zone.json").read_bytes())
    line = Line(live, service, datetime.fromisoformat("2019-12-20T17:00-05:00"))
    assert "flood watch until 10 AM on Sunday" in line.ask("any warnings for Portland, Oregon").reply


def test_a_point_that_the_nws_disowns_goes_to_met(live, service, nws):
    service.replies[POINT] = service.replies["/points/51.5074,-0.1278"]
    assert Line(live, service, nws=True, met=True).ask("what's the weather").answer[0]["source"] == "met"


@pytest.mark.parametrize(
    ("city", "zone", "file"),
    [("London", "Europe/London", "london_complete"), ("New York", "America/New_York", "new_york_compact")],
)
def test_met_days_are_cut_at_the_places_own_hours(live, service, real_data, city, zone, file):
    body = (real_data / "weather" / "met-norway" / f"{file}.json").read_bytes()
    service.replies[MET] = Reply(body)
    steps = {
        datetime.fromisoformat(step["time"]): step["data"] for step in json.loads(body)["properties"]["timeseries"]
    }
    line = Line(live, service, datetime.fromisoformat("2020-07-20T11:30Z"), met=True)
    (row,) = line.ask(f"the weather in {city} tomorrow in Celsius").answer
    hours = [datetime(2020, 7, 21, 6, tzinfo=ZoneInfo(zone)) + timedelta(hours=n) for n in range(24)]
    celsius = [steps[hour]["instant"]["details"]["air_temperature"] for hour in hours]
    assert (row["high"], row["low"]) == (round(max(celsius[:12])), round(min(celsius[12:])))
    fallen = sum(steps[hour]["next_1_hours"]["details"]["precipitation_amount"] for hour in hours[:12])
    assert row["amount"] == pytest.approx(fallen)
    assert all(each["high"] > each["low"] for each in line.say("and this week").answer)
    assert line.say("July 29th").answer == []
