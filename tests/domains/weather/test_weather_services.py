"""The services' rules, and what callers hear when a service fails."""

import pytest

from agent.evaluation.replay.call import replay_call
from agent.runtime.outside import WAIT_S
from tests.domains.weather.services import (
    ALERTS,
    CONTACT,
    GRID,
    LATEST,
    MET,
    NOW,
    POINT,
    Line,
    alerts,
    at,
    forecast,
    met_reply,
    observation,
    period,
    point,
    settle,
)
from tests.logged_calls import log_call
from tests.outside_service import OutsideService, Reply

FORECASTS = (f"{GRID}/forecast", f"{GRID}/forecast/hourly")
FAULTS = {
    "empty": Reply(),
    "html": Reply(b"<html>Bad gateway</html>"),
    "cut short": Reply(b'{"properties": {"periods": [{"sta'),
    "null": Reply(b"null"),
    "no periods": forecast(),
    "not a number": forecast(period(6, 12, float("nan"))),
    "server error": Reply(status=500),
    "forbidden": Reply(status=403),
}


def test_now_is_observed_and_the_day_is_the_forecasters(live, service):
    now, today = Line(live, service).ask("what's the weather").answer
    assert (now["temperature"], now["sky"], now["observed"]) == (39, "cloudy", "2026-03-02T07:54")
    assert (today["high"], today["low"], today["chance"], today["wind"], today["wind_from"]) == (52, 30, 80, 10, "SW")
    assert (today["precipitation"], today["starts"], today["stops"]) == ("rain", at(14)[:16], at(17)[:16])


def test_a_part_of_the_day_has_its_own_weather(live, service):
    line = Line(live, service)
    assert "no rain" in line.ask("will it rain this morning").reply
    assert "80 percent chance of rain from about 2 PM until 5 PM" in line.say("and this afternoon").reply


@pytest.mark.parametrize(
    "first", [observation(None), observation(60, quality="X"), observation(4, hours=3), Reply(status=404)]
)
def test_a_silent_station_gives_way_to_the_next_and_then_to_the_forecast(live, service, first):
    service.replies[LATEST] = first
    (now, _) = Line(live, service).ask("how cold is it").answer
    assert (now["temperature"], now["observed"]) == (41, None)
    service.replies[LATEST.replace("KAGC", "KPIT")] = observation(0)
    assert Line(live, service).ask("how cold is it").answer[0]["temperature"] == 32


def test_requests_name_the_operator_have_four_decimals_and_are_not_repeated(live, service):
    line = Line(live, service, nws=True, met=True)
    line.ask("what's the weather")
    line.ask("and in Oslo")
    paths = [path for path, _ in service.requests]
    assert len(paths) == len(set(paths))
    assert {POINT, f"{ALERTS}?point=40.4406,-80", f"{MET}?lat=59.9100&lon=10.7500"} <= set(paths)
    assert not any(path.startswith("/points/59") for path in paths)
    assert {headers["User-Agent"] for _, headers in service.requests} == {f"Wayline ({CONTACT})"}


def test_a_point_is_kept_and_a_forecast_lasts_as_long_as_it_says(live, service):
    service.replies[FORECASTS[0]].headers = {"Cache-Control": "public, max-age=3600, s-maxage=60"}
    line = Line(live, service)
    for wait_s, fetches in ((0, 1), (3000, 1), (700, 2)):
        line.wait(wait_s)
        line.ask("what's the forecast")
        assert (len(line.requests(POINT)), len(line.requests(FORECASTS[0]))) == (1, fetches)


def test_met_is_asked_after_it_expires_and_only_for_changes(live, service):
    modified = "Mon, 02 Mar 2026 12:41:07 GMT"
    service.replies[MET] = met_reply(headers={"Last-Modified": modified, "Expires": "Fri, 01 Jan 2100 00:00:00 GMT"})
    line = Line(live, service, met=True)
    line.ask("what's the weather")
    line.wait(7200)
    line.ask("what's the weather")
    assert len(line.requests(MET)) == 1
    service.replies[MET] = Reply(status=304)
    line.seconds += 10**10
    record = line.ask("what's the weather")
    assert [headers["If-Modified-Since"] for headers in line.requests(MET)] == [None, modified]
    assert record.answer[0]["temperature"] == 68 and "ago" not in record.reply


def test_a_deprecated_version_is_used_and_logged(live, service, caplog):
    service.replies[MET] = met_reply(status=203)
    line = Line(live, service, met=True)
    assert "68 degrees" in line.ask("what's the weather").reply and "203" in caplog.text


@pytest.mark.parametrize(("provider", "credit"), [("nws", "National Weather Service"), ("met", "MET Norway")])
def test_the_source_is_credited_with_the_first_answer(live, service, provider, credit):
    line = Line(live, service, **{provider: True})
    live.domains["weather"].keep_fresh()
    settle()
    first, second = line.say("what's the forecast"), line.say("and tomorrow")
    assert credit in first.reply and credit not in second.reply and "sample" not in first.reply
    assert credit in live.domains["weather"].screen().display(second.answer).cards[-1].lines[-1]


def test_links_in_a_reply_are_never_followed_elsewhere(live, service):
    with OutsideService() as other:
        links = dict.fromkeys(("forecast", "forecastHourly", "observationStations"), f"{other.url}/x")
        service.replies[POINT] = point(**links)
        assert Line(live, service).ask("what's the forecast").answer[0]["high"] == 52
        service.replies[POINT] = point("../../x")
        assert "can't get the forecast" in Line(live, service).ask("what's the forecast").reply
        assert not other.requests


@pytest.mark.parametrize("fault", FAULTS)
def test_a_broken_service_leaves_what_is_known_with_its_age(live, service, fault):
    line = Line(live, service)
    line.ask("what's the forecast")
    service.replies |= dict.fromkeys(service.replies, FAULTS[fault])
    line.wait(40 * 60)
    record = line.ask("what's the forecast")
    assert record.answer[0]["high"] == 52 and "from 40 minutes ago" in record.reply
    assert "from 40 minutes ago" in line.say("any warnings").reply
    fresh = Line(live, service, nws=True, met=True)
    record = fresh.ask("what's the forecast")
    assert record.answer is None and "can't get the forecast" in record.reply
    assert "there may be some" in fresh.say("any warnings").reply


def test_a_forecast_that_nobody_renews_is_given_its_age_and_one_that_has_run_out_is_not_used(live, service):
    service.replies |= dict.fromkeys(FORECASTS, forecast(period(6, 12, 52), issued=-22))
    assert "from 30 hours ago" in Line(live, service).ask("what's the forecast").reply
    service.replies |= dict.fromkeys(FORECASTS, forecast(period(-42, 12, 52), issued=-50))
    assert Line(live, service).ask("what's the forecast").answer is None


def test_either_forecast_will_do_alone(live, service):
    service.replies[FORECASTS[1]] = Reply(status=500)
    line = Line(live, service)
    assert line.ask("what's the forecast").answer[0]["high"] == 52
    assert "chance of rain" in line.say("at 3 pm").reply
    service.replies |= {FORECASTS[0]: Reply(status=500), FORECASTS[1]: forecast(period(9, 1, 44), period(15, 1, 47))}
    assert Line(live, service).ask("what's the forecast").answer[0]["high"] == 47


def test_a_rate_limit_silences_every_request_for_as_long_as_it_says(live, service):
    good = service.replies[MET]
    service.replies[MET] = Reply(status=429, headers={"Retry-After": 120})
    line = Line(live, service, met=True)
    assert "too busy" in line.ask("what's the weather").reply
    service.replies[MET] = good
    line.wait(100)
    assert "too busy" in line.ask("and in Oslo").reply and len(service.requests) == 1
    line.wait(30)
    assert line.ask("and in Oslo").answer


def test_a_slow_chain_is_not_waited_for_and_is_finished_in_the_background(live, service):
    for reply in service.replies.values():
        reply.delay_s = 0.7 * WAIT_S
    line = Line(live, service)
    record = line.say("what's the weather")
    assert record.answer is None and "try again" in record.reply
    settle()
    assert line.requests(LATEST)
    assert line.say("yes").answer[0]["temperature"] == 39


def test_met_stands_in_for_the_nws_whose_warnings_still_count(live, service):
    service.replies |= {POINT: Reply(status=503), ALERTS: alerts({"event": "Flood Warning"})}
    line = Line(live, service, nws=True, met=True)
    assert line.ask("what's the weather").answer[0]["source"] == "met"
    assert line.say("any warnings").answer[0]["source"] == "nws"
    assert "don't get warnings for Oslo" in line.ask("any warnings in Oslo").reply
    assert "only for the United States" in Line(live, service).say("weather in Oslo").reply


def test_warnings_come_worst_first_without_tests_or_those_that_are_over(live, service):
    service.replies[ALERTS] = alerts(
        {"event": "Wind Advisory", "ends": at(18)},
        {"event": "Wind Advisory", "ends": at(18), "messageType": "Update"},
        {"event": "Ice Storm Warning", "severity": "Severe", "onset": at(31), "ends": at(40)},
        {"event": "Tsunami Warning", "status": "Test"},
        {"event": "Flood Warning", "messageType": "Cancel"},
        {"event": "Dense Fog Advisory", "ends": at(7)},
    )
    record = Line(live, service).ask("are there any weather warnings")
    assert [row["warning"] for row in record.answer] == ["Ice Storm Warning", "Wind Advisory"]
    assert "an ice storm warning from 7 AM tomorrow until 4 PM tomorrow" in record.reply


def test_the_same_warning_for_two_nights_is_two_warnings(live, service):
    service.replies[ALERTS] = alerts(
        *({"event": "Freeze Warning", "onset": at(h), "ends": at(h + 9)} for h in (24, 48))
    )
    assert len(Line(live, service).ask("are there any weather warnings").answer) == 2


def test_a_call_replays_the_same_with_no_service(live, service, tmp_path):
    Line(live, service).ask("what's the weather")
    session = log_call(live, tmp_path, "a", "what's the weather", "tomorrow", "any warnings", "in Denver", now=NOW)
    assert session.turns[2].answer[0]["high"] == 48
    Line(live, service)
    service.requests.clear()
    replayed = replay_call(live, session, "nbest")
    assert [turn.reply for turn in replayed.turns] == [turn.reply for turn in session.turns]
    assert not replayed.differences and not service.requests
