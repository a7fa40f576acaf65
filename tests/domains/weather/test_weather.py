"""When the domain is on, where home is, which sentences it takes, and that every question has a sayable answer."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.dialogue.domain import open_domains
from agent.discourse.state import Topic
from agent.errors import WaylineError
from agent.understanding.context import Context
from db.importers.gtfs import import_gtfs
from db.imports import imports_in
from db.sample import import_bus_sample
from domains.weather.domain import WeatherDomain
from domains.weather.periods import PARTS, SEVERAL_DAYS, periods_meant
from domains.weather.settings import WeatherSettings
from tests.databases import new_engine
from tests.domains.weather.services import CONTACT, NOW
from tests.feeds import feed, write_zip
from tests.systems import MONDAY_MORNING, converse, system_over


def test_invented_weather_goes_with_the_sample(database_url, tmp_path, service):
    engine = new_engine(database_url)
    assert WeatherDomain.open(engine) is None
    import_bus_sample(engine)
    sample = WeatherDomain.open(engine)
    assert "invented; home is Pittsburgh, Pennsylvania" in sample.findings(NOW)[0].detail
    assert sample.parse("weather in Squirrel Hill", Context(NOW, Topic())).acts[0].value == "Squirrel Hill"
    import_gtfs(engine, write_zip(tmp_path / "feed.zip", feed()))
    assert not sample.is_current(imports_in(engine)) and WeatherDomain.open(engine) is None
    assert WeatherDomain.open(engine, WeatherSettings(met=True, met_url=service.url, contact=CONTACT))
    assert not service.requests
    engine.dispose()


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({"nws": True}, "contact"),
        ({"met": True, "contact": "a@b.example\r\nX: y"}, "contact"),
        ({"nws_url": "weather.json"}, "nws_url"),
        ({"home": "Narnia"}, "no city is called 'Narnia'"),
        ({"home": "Portland"}, '"Portland, Oregon" or "Portland, Maine"'),
        ({"home": [-122.7, 45.5]}, "latitude"),
        ({"units": "kelvin"}, "units"),
    ],
)
def test_a_bad_setting_is_named(sample_system, table, cause):
    with pytest.raises(WaylineError, match=f"domains.weather.*{cause}"):
        open_domains(sample_system.engine, sample_system.domains | {"weather": None}, {"weather": table})


@pytest.mark.parametrize(
    ("table", "place", "units"),
    [
        ({"home": "Halifax, Nova Scotia"}, "Halifax", "celsius"),
        ({"home": "45.52, -122.68", "units": "Celsius"}, "Portland", "celsius"),
    ],
)
def test_home_and_units_can_be_set(tmp_path, table, place, units):
    system = system_over(None, tmp_path, domains={"weather": table})
    row = converse(system, "how warm is it outside")[-1].answer[0]
    system.close()
    assert (row["place"], row["units"]) == (place, units)


def test_with_no_buses_and_no_home_the_city_is_asked_for(tmp_path, service):
    url = f"sqlite:///{tmp_path}/empty.db"
    new_engine(url).dispose()
    system = system_over(url, tmp_path, domains={"weather": {"met": True, "met_url": service.url, "contact": CONTACT}})
    greeting, asked, told = converse(system, "will it rain", "Oslo", now=NOW)
    system.close()
    assert "here" not in greeting.reply and "Which city" in asked.reply and "Oslo" in told.reply


@pytest.mark.parametrize("before", [(), ("next bus to Oakland",), ("flights to Denver",), ("is United 197 on time",)])
def test_others_sentences_are_left_alone(sample_system, before):
    taken = []
    for text in [
        "is the 61C running in the snow",
        "is my flight delayed because of the weather",
        "flights to the windy city",
        "a bus to Snow Hill",
        "Rain Street",
        "are there any service warnings",
        "tell me weather or not the 54 runs on Sunday",
        "does it have a hot meal",
        "what's the low fare",
        "Boston",
        "tomorrow morning",
        "yes",
    ]:
        taken += [text] * (converse(sample_system, *before, text)[-1].domain == "weather")
    assert not taken


@pytest.mark.parametrize(
    "text",
    [
        "what was the high last Friday",
        "did it rain on Sunday",
        "how cold was it in Portland on Thursday",
        "was there snow last weekend",
        "did it rain today",
        "will it rain on Friday / and last Friday",
    ],
)
def test_the_past_is_not_answered_with_a_forecast(sample_system, text):
    record = converse(sample_system, *text.split(" / "))[-1]
    assert record.answer is None and "past weather" in record.reply


@pytest.mark.parametrize(
    "text",
    [
        "I was wondering about the weather on Friday",
        "was it going to rain on Friday",
        "it was cold last week, what will the weather be on Friday",
        "weather tomorrow, no sorry, Friday",
    ],
)
def test_a_past_verb_in_passing_leaves_the_day_ahead(sample_system, text):
    assert converse(sample_system, text)[-1].answer[0]["date"] == "2026-03-06"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Boston weather", {"place": "Boston", "part": "now"}),
        ("how's the whether in saint paul minnesota", {"place": "Saint Paul"}),
        ("what's the weather in Pittsburg", {"place": "Pittsburgh"}),
        ("is it going to be nice in Nice on Friday", {"region": "France", "date": "2026-03-06"}),
        ("weather in Snow Hill, Maryland", {"place": "Snow Hill"}),
        ("weather for Portland ME", {"region": "Maine"}),
        ("weather in Austin in the morning", {"region": "Texas", "part": "morning"}),
        ("is there any rain in New York tonight", {"place": "New York", "part": "night"}),
        ("I'm trying to decide what to do, what's the weather in Sao Paulo", {"place": "São Paulo"}),
        ("I'm flying to Denver tomorrow, what's the weather like", {"place": "Denver", "date": "2026-03-03"}),
        ("will it be raining at 5", {"part": "17:00"}),
        ("how cold will it be in two hours", {"part": "10:00"}),
        ("are there thunderstorms tomorrow", {"place": "Pittsburgh"}),
        ("hi there, what's the weather, will there be rain", {"place": "Pittsburgh"}),
        ("weather at LAX", {"region": "California"}),
        ("weather from Friday to Sunday", {"date": "2026-03-06"}),
    ],
)
def test_wordings(sample_system, text, expected):
    row = converse(sample_system, text)[-1].answer[0]
    assert {key: row[key] for key in expected} == expected


QUESTIONS = (
    "what's the weather", "will it rain", "is it snowing", "do I need an umbrella", "do I need a coat", "how windy",
    "how humid is it", "what's the high", "what's the low", "is it sunny", "any storms", "any warnings", "how hot",
)  # fmt: skip
WHENS = ("", "now", "today", "tonight", "Friday evening", "at 7", "this weekend", "this week", "next week", "in 7 days")


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.sampled_from(QUESTIONS),
    st.sampled_from(["", "in Tromsø", "in Miami", "in Sydney in Celsius", "at O'Hare"]),
    st.sampled_from(WHENS),
    st.integers(0, 365 * 24),
)
def test_every_question_has_a_sayable_answer_that_can_be_shown(sample_system, question, where, when, hours):
    record = converse(sample_system, f"{question} {where} {when}", now=MONDAY_MORNING + timedelta(hours=hours))[-1]
    assert record.domain == "weather" and record.answer is not None
    assert not re.search(r"None|_|,[,.]|-\d|\. [a-z]", record.reply) and len(record.reply.split()) < 90
    if record.answer:
        assert len(sample_system.domains["weather"].screen().display(record.answer).cards) == len(record.answer)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.sampled_from([None, "+0", "+1", "W0", "W6", *SEVERAL_DAYS]),
    st.sampled_from([None, "now", "+90", "02:30", "05:00|17:00", *PARTS]),
    st.datetimes(datetime(2026, 3, 1), datetime(2026, 11, 30), timezones=st.just(UTC)),
    st.sampled_from(["America/New_York", "Asia/Kathmandu", "Pacific/Auckland"]),
)
def test_periods_lie_ahead_and_in_order(day, when, moment, zone):
    now = moment.astimezone(ZoneInfo(zone))
    periods = periods_meant(day, when, now)
    assert periods or day
    assert all(now <= each.start < each.end for each in periods)
    assert [each.start for each in periods] == sorted(each.start for each in periods)
