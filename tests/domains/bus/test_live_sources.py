"""Live services that are stale, slow or broken; their settings; and replay without them."""

from functools import partial

import pytest
from google.transit.gtfs_realtime_pb2 import FeedMessage

from agent.evaluation.replay.runner import Plan, replay_folder
from agent.runtime.outside import Outside
from db.importers.gtfs import import_gtfs
from domains.bus.domain import BusDomain
from domains.bus.live import sources
from domains.bus.live.settings import BusSettings
from tests.domains.bus.live_feeds import NOW, LiveTown, alert, at, called_off, late, message
from tests.feeds import feed, write_zip
from tests.outside_service import OutsideService, Reply

TRIPS = {"1/a": "A 8:05, B 8:15", "1/b": "A 8:25, B 8:35"}
ASKED = "from Alder Park to Birch Square"
DIFFERENTIAL = FeedMessage(header={"gtfs_realtime_version": "2.0", "incrementality": "DIFFERENTIAL"})


@pytest.fixture
def town(tmp_path):
    return LiveTown(tmp_path, TRIPS)


@pytest.fixture
def service():
    with OutsideService() as service:
        yield service


def findings(town, **settings):
    return BusDomain.open(town.engine, BusSettings(**settings)).findings(NOW)[1:]


@pytest.mark.parametrize(
    ("stamp", "why"), [(at("07:48"), "is 12 minutes old"), (at("08:00") * 1000, "can't get live information")]
)
def test_stale_data_falls_back_to_the_timetable(town, stamp, why):
    ride, status = town.talk([late("1/a", 4)], ASKED, "is it late", stamp=stamp)
    assert (ride.answer[0]["departs"], ride.answer[0]["is_live"]) == ("2026-03-02T08:05:00", False)
    assert "by the timetable" in ride.reply
    assert why in ride.reply
    assert why in status.reply
    assert findings(town, trip_updates=str(town.file))[0].remedy


def test_a_feed_with_no_timestamp_is_as_old_as_its_fetch(town):
    assert town.talk([late("1/a", 4)], ASKED, stamp=0)[0].answer[0]["late_minutes"] == 4


@pytest.mark.parametrize(
    "reply",
    [
        Reply(b""),
        Reply(b"<html>Sign in</html>"),
        Reply(message(late("1/a", 4))[:-3]),
        Reply(DIFFERENTIAL.SerializeToString()),
        Reply(status=500),
        Reply(status=403),
        Reply(status=429, headers={"Retry-After": 60}),
    ],
)
def test_a_broken_service_is_asked_once_and_the_timetable_answers(town, service, reply):
    service.replies["/all"] = reply
    settings = dict.fromkeys(town.settings, f"{service.url}/all")
    ride, where, alerts = town.talk([], ASKED, "where is it", "any detours", settings=settings)
    assert ride.answer[0]["departs"] == "2026-03-02T08:05:00"
    assert all("I can't get live information" in turn.reply for turn in (ride, where))
    assert "I can't get service notices" in alerts.reply
    assert len(service.requests) == 1
    assert all(finding.remedy for finding in findings(town, **settings))


def test_a_slow_service_is_not_waited_for(town, service):
    service.replies["/trips"] = Reply(message(late("1/a", 4)), delay_s=20)
    [ride] = town.talk([], ASKED, settings={"trip_updates": f"{service.url}/trips"})
    assert "by the timetable" in ride.reply


def test_a_feed_is_fetched_again_whatever_its_cache_headers_say(service, monkeypatch):
    seconds = [0]
    monkeypatch.setattr(sources, "Outside", partial(Outside, timer=lambda: seconds[0]))
    settings = BusSettings(trip_updates=f"{service.url}/trips")
    source = sources.Service(settings, settings)
    for seconds[0] in (0, settings.refresh_s):
        now = at("08:00") + int(seconds[0])
        service.replies["/trips"] = Reply(message(stamp=now), headers={"Cache-Control": "max-age=3600"})
        while (report := source.report("trip_updates", now)).trouble == "slow":
            pass
        assert report.snapshot.stamp == now


def test_each_feed_has_its_own_service_and_headers(town, service):
    import_gtfs(town.engine, write_zip(town.folder / "other.zip", feed({"1/a": "G 8:05, H 8:15"})), name="other")
    service.replies["/trips"] = Reply(message(late("1/a", 4)))
    settings = {"feeds": {"town": {"trip_updates": f"{service.url}/trips", "headers": {"x-api-key": "secret"}}}}
    system = town.system(settings=settings)
    assert not system.domains["bus"].findings(NOW)[-1].remedy
    assert service.requests[0][1]["x-api-key"] == "secret"
    settings["feeds"]["town"] = {"trip_updates": str(town.file)}
    ours, theirs = town.talk([late("1/a", 4)], ASKED, "from G Street to H Street", settings=settings)
    assert [turn.answer[0]["late_minutes"] for turn in (ours, theirs)] == [4, None]
    assert "one of: other, town" in findings(town, trip_updates=str(town.file))[-1].remedy


def test_doctor_notices_a_wrong_name_and_a_timetable_that_does_not_match(town):
    town.file.write_bytes(message(late("1/a", 4), late("unknown", 4)))
    misnamed, mismatched = findings(town, trip_updates=str(town.file), feeds={"twon": {"alerts": "alerts.pb"}})
    assert "twon" in misnamed.detail
    assert mismatched.detail.startswith("1 of 2")
    assert mismatched.remedy


def test_a_call_replays_without_the_live_data(town):
    vehicle = {"vehicle": {"trip": {"trip_id": "1/b"}, "current_stop_sequence": 1, "current_status": "STOPPED_AT"}}
    entities = [called_off("1/a"), late("1/b", 4), vehicle, alert("Snow", {"route_id": "1"})]
    turns = town.talk(entities, ASKED, "where is it", "any detours", "start over", "is the 1 late")
    assert all(words in " ".join(turn.reply for turn in turns) for words in ("cancelled", "at your stop", "Snow"))
    town.file.unlink()
    [log] = (town.folder / "logs").rglob("turns.jsonl")
    outcome = replay_folder(Plan(town.folder / "logs", db=town.url), log.parent)
    assert (outcome.verdict, outcome.compared) == ("same", 6)
