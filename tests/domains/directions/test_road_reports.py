import json
import time
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from agent.errors import WaylineError
from db.rehearsal import first_found, rehearsing
from domains.directions.traffic.feeds import decode
from domains.directions.traffic.reports import rows_of
from domains.directions.traffic.roads import roads_meant
from tests.databases import new_engine
from tests.osm_maps import at, osm_xml, street
from tests.outside_service import OutsideService, Reply
from tests.systems import converse, system_over, wayline

DENVER = ZoneInfo("America/Denver")
NOW = datetime(2026, 3, 2, 8, tzinfo=DENVER)
LINE = {"type": "LineString", "coordinates": [[-105.0, 39.7], [-104.9, 39.7]]}


def work(road="I-70", direction="eastbound", description="", **changes):
    core = {"event_type": "work-zone", "road_names": [road], "direction": direction, "description": description}
    properties = {
        "core_details": core,
        "start_date": "2026-03-02T14:00:00Z",
        "end_date": "2026-03-03T00:00:00Z",
        "vehicle_impact": "some-lanes-closed-merge-left",
        "beginning_cross_street": "Elm Street",
        "ending_cross_street": "Oak Street",
        "lanes": [{"type": "general", "status": "closed"}, {"type": "shoulder", "status": "closed"}],
    }
    return {"id": "w", "geometry": LINE, "properties": properties | changes}


def wzdx(*features, made="2026-03-02T14:58:00Z"):
    return json.dumps({"feed_info": {"update_date": made}, "features": features}).encode()


def event(road="Highway 14", **changes):
    return {"id": "e", "event_type": "INCIDENT", "roads": [{"name": road}], "geography": LINE} | changes


def open511(*events, next_url=None):
    return json.dumps({"events": events, "pagination": {"next_url": next_url}}).encode()


def rows(body, now=NOW):
    return rows_of(decode(body, DENVER).events, (now, now), now)


@pytest.fixture
def service():
    with OutsideService() as running:
        yield running


@pytest.fixture
def line(tmp_path):
    """A service with traffic feeds and no other data."""
    url = f"sqlite:///{tmp_path}/empty.db"
    new_engine(url).dispose()

    def over(*feeds, **settings):
        table = {"traffic": list(feeds), "timezone": "America/Denver"} | settings
        return system_over(url, tmp_path / "logs", domains={"directions": table})

    return over


def fetched(system):
    system.domains["directions"].findings(NOW)
    return system


def test_both_sides_of_one_work_zone_are_one_report():
    (row,) = rows(wzdx(work(), work(direction="westbound")))
    assert [row[key] for key in ("direction", "impact", "lanes_closed", "ends")] == [
        "both",
        "lanes",
        1,
        "2026-03-02T17:00",
    ]


def test_version_3_reads_as_version_4_does():
    old = work()
    core = old["properties"].pop("core_details")
    old["properties"] |= {"road_name": "I-70", "direction": core["direction"]}
    assert rows(json.dumps({"road_event_feed_info": {"version": "3.0"}, "features": [old]}).encode()) == rows(
        wzdx(work())
    )


def test_work_that_is_over_cancelled_or_broken_is_left_out():
    others = (
        work("A", end_date="2026-03-02T14:30:00Z"),
        work("B", event_status="cancelled"),
        work("C", start_date="soon"),
    )
    assert [row["road"] for row in rows(wzdx(*others, work()))] == ["I-70"]


def test_one_lane_taken_in_turns_is_no_closure():
    closed = {"vehicle_impact": "all-lanes-closed"}
    found = rows(wzdx(work("A", description="Paving. Alternating traffic.", **closed), work("B", **closed)))
    assert [(row["road"], row["impact"]) for row in found] == [("B", "closed"), ("A", "alternating")]


@pytest.mark.parametrize(
    ("when", "ends"),
    [
        ("2026-03-02T20:59", None),
        ("2026-03-02T21:00", "2026-03-03T05:00"),
        ("2026-03-03T04:00", "2026-03-03T05:00"),
        ("2026-03-03T22:00", None),
        ("2026-03-04T10:30", "2026-03-04T11:00"),
        ("2026-03-04T22:00", None),
        ("2026-03-07T04:00", "2026-03-07T05:00"),
        ("2026-03-07T22:00", None),
        ("2026-03-16T22:00", None),
    ],
)
def test_night_work_on_weekdays_with_exceptions(when, ends):
    nights = {"start_date": "2026-03-02", "end_date": "2026-03-13", "days": [1, 2, 3, 4, 5]}
    nights |= {"daily_start_time": "21:00", "daily_end_time": "05:00"}
    schedule = {"recurring_schedules": [nights], "exceptions": ["2026-03-03", "2026-03-04 10:00-11:00"]}
    found = rows(open511(event(schedule=schedule)), datetime.fromisoformat(when).replace(tzinfo=DENVER))
    assert [row["ends"] for row in found] == ([ends] if ends else [])


def test_an_events_own_zone_is_kept():
    (row,) = rows(
        open511(event(timezone="America/Vancouver", schedule={"intervals": ["2026-03-02T06:00/2026-03-02T09:00"]}))
    )
    assert row["ends"] == "2026-03-02T10:00"


def test_whole_days_of_work_end_on_the_last_day_however_far_off():
    (row,) = rows(
        open511(event(schedule={"recurring_schedules": [{"start_date": "2026-01-01", "end_date": "2026-03-04"}]}))
    )
    (endless,) = rows(open511(event(schedule={"recurring_schedules": [{"start_date": "2026-01-01"}]})))
    assert (row["ends"], endless["ends"]) == ("2026-03-05T00:00", None)


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("interstate seventy", {"I-70"}),
        ("highway 70", {"I-70", "CO-70"}),
        ("Colorado 70", {"CO-70"}),
        ("US 6", {"US 6"}),
        ("I-7", set()),
        ("akademy boulevard", {"ACADEMY BLVD"}),
        ("Main Street", set()),
    ],
)
def test_names_of_one_road(said, meant):
    assert roads_meant(said, ["I-70", "CO-70", "US 6", "ACADEMY BLVD"]) == meant


def test_every_page_is_read_with_the_operators_headers(service, line):
    service.replies["/events"] = Reply(open511(event("Highway 3"), next_url="/events?offset=1"))
    service.replies["/events?offset=1"] = Reply(open511(event("Highway 14")))
    system = fetched(line({"url": f"{service.url}/events", "headers": {"x-key": "k"}}))
    assert [row["road"] for row in converse(system, "any incidents")[1].answer] == ["Highway 3", "Highway 14"]
    assert [headers["x-key"] for _, headers in service.requests] == ["k", "k"]


def test_a_page_at_another_service_is_not_asked_for(service, line):
    with OutsideService() as other:
        service.replies["/events"] = Reply(open511(event(), next_url=f"{other.url}/events"))
        turn = converse(fetched(line(f"{service.url}/events")), "any incidents")[1]
        assert "can't get all" in turn.reply and len(turn.answer) == 1 and not other.requests


@pytest.mark.parametrize(
    "reply", [Reply(), Reply(b"<html>"), Reply(b"[]"), Reply(status=429), Reply(wzdx(), delay_s=2)]
)
def test_a_failing_feed_is_not_taken_for_clear_roads(service, line, reply):
    service.replies["/feed"] = reply
    turn = converse(line(f"{service.url}/feed"), "any roadworks on I-70")[1]
    assert "can't get the road reports" in turn.reply and "no reports" not in turn.reply and turn.answer is None


def test_the_age_of_an_old_feed_is_said(service, line):
    service.replies["/feed"] = Reply(wzdx(work(), made=(NOW - timedelta(hours=3)).astimezone(UTC).isoformat()))
    turn = converse(fetched(line(f"{service.url}/feed")), "is I-70 open")[1]
    assert "3 hours old" in turn.reply and turn.answer[0]["road"] == "I-70"


def test_the_last_good_reports_outlast_a_failure(service, line):
    service.replies["/feed"] = Reply(wzdx(work()))
    system = fetched(line(f"{service.url}/feed", refresh_s=1))
    service.replies["/feed"] = Reply(status=500)
    time.sleep(1.05)
    turn = converse(fetched(system), "is I-70 open")[1]
    assert "2 minutes old" in turn.reply and turn.answer[0]["road"] == "I-70"


def test_a_turn_is_replayed_without_the_feed(service, line):
    service.replies["/feed"] = Reply(wzdx(work()))
    first = converse(fetched(line(f"{service.url}/feed")), "any roadworks on I-70")[1]
    service.requests.clear()
    with rehearsing(first_found(json.loads(json.dumps(first.queries)))):
        again = converse(line(service.url), "any roadworks on I-70")[1]
    assert (again.reply, again.answer, service.requests) == (first.reply, first.answer, [])
    assert first.answer[0]["road"] == "I-70"


def test_feeds_need_a_time_zone(line):
    with pytest.raises(WaylineError, match="time zone"):
        line("feed.json", timezone=None)


def test_colorados_feed(real_data, line):
    path, now = real_data / "streets/traffic/wzdx_cdot_2025_08_07.json", datetime(2025, 8, 7, 18, 10)
    expected = {
        frozenset((given["beginning_cross_street"], given["ending_cross_street"]))
        for given in (feature["properties"] for feature in json.loads(path.read_bytes())["features"])
        if given["core_details"]["road_names"] == ["I-25"]
        and given["start_date"] <= "2025-08-08T00:10" < given["end_date"]
    }
    turn = converse(fetched(line(str(path))), "any roadworks on interstate twenty five", now=now)[1]
    assert expected and {frozenset((row["start"], row["end"])) for row in turn.answer} == expected


def test_drivebcs_feed(real_data, line):
    system = fetched(line(str(real_data / "streets/traffic/open511_drivebc.json"), timezone="America/Vancouver"))
    day, night = (converse(system, "how are the roads", now=datetime(2023, 6, 26, hour))[1].answer for hour in (10, 22))
    assert (len(day), len(night), day[0]["road"], day[0]["impact"]) == (5, 4, "Quesnel-Hixon Road", "closed")


BEND = {
    "w": (-300, 0), "a": (0, 0), "b": (50, 300), "c": (200, 400), "d": (350, 300), "e": (400, 0), "x": (700, 0),
    "n": (200, 700), "p": (-300, 700),
}  # fmt: skip


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    """Crescent Road swings north from a to e, and Chord Street joins the same two corners."""
    folder = tmp_path_factory.mktemp("bend")
    names = {"abcde": "Crescent Road", "ae": "Chord Street", "wa": "Walnut Street", "ex": "Elder Street"}
    names |= {"cn": "Hill Street", "wp": "Poplar Street", "pn": "Top Street"}
    (folder / "town.osm").write_bytes(osm_xml({way: street(name) for way, name in names.items()}, BEND))
    url = f"sqlite:///{folder}/town.db"
    assert wayline("import", "osm", folder / "town.osm", "--db", url).returncode == 0
    return url


@pytest.mark.parametrize("kind", ["MultiPoint", "LineString"])
@pytest.mark.parametrize(
    ("road", "ends", "is_met"),
    [
        ("Crescent Rd", ((0, 0), (400, 0)), True),
        ("Crescent Rd", ((380, 150), (20, 150)), True),
        ("CR 12", ((20, 150), (380, 150)), True),
        ("Crescent Rd", ((20, 150), (120, 350)), True),
        ("Chord St", ((0, 0), (400, 0)), False),
    ],
)
def test_a_closure_given_by_its_ends_follows_its_own_street(town, tmp_path, kind, road, ends, is_met):
    closure = work(road, "", vehicle_impact="all-lanes-closed", lanes=[])
    closure["geometry"] = {"type": kind, "coordinates": [at(*end)[::-1] for end in ends]}
    (tmp_path / "feed.json").write_bytes(wzdx(closure))
    table = {"traffic": [str(tmp_path / "feed.json")], "timezone": "America/Denver"}
    system = system_over(town, tmp_path, domains={"directions": table})
    up, across = (
        converse(system, f"drive from Walnut Street and Crescent Road to {corner}", now=NOW)[-1]
        for corner in ("Crescent Road and Hill Street", "Chord Street and Elder Street")
    )
    system.close()
    assert ("around a closure" in up.reply) == is_met, up.reply
    assert ("around a closure" in across.reply) != is_met, across.reply
