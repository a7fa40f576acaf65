"""What a caller hears when the database holds several versions, feeds or agencies."""

from datetime import date, datetime

import pytest

from db.feeds import shortfall
from tests.feeds import CALENDAR_HEADER, Town, feed, version
from tests.systems import MONDAY_MORNING, converse, system_over

APRIL = datetime(2026, 4, 6, 8)
STOPS = (
    "stop_id,stop_name,stop_lat,stop_lon\nA,Market Square,40,-80\nB,Union Station,40.02,-80\nC,City Hall,40.04,-80\n"
)


@pytest.fixture
def line(tmp_path):
    url = f"sqlite:///{tmp_path}/bus.db"
    town = Town(tmp_path, url)

    def last_turn(*texts, now=MONDAY_MORNING):
        system = system_over(url, tmp_path / "logs")
        record = converse(system, *texts, now=now)[-1]
        system.close()
        return record

    town.last_turn = last_turn
    yield town
    town.engine.dispose()


@pytest.mark.parametrize("name", [None, "next"])
def test_next_months_timetable_leaves_todays_in_force(line, name):
    line.load(version("8:10", 20260101, 20260315, stops=STOPS))
    line.load(version("8:15", 20260316, 20261231, stops=STOPS), name=name)
    ride = "bus from Market Square to Union Station"
    assert [row["departs"] for row in line.last_turn(ride).answer] == ["2026-03-02T08:10:00"]
    assert [row["departs"] for row in line.last_turn(ride, now=APRIL).answer] == ["2026-04-06T08:15:00"]
    assert line.last_turn(f"first {ride} on March 20").answer[0]["departs"] == "2026-03-20T08:15:00"
    assert line.last_turn(ride, now=datetime(2026, 3, 15, 22)).answer[0]["departs"] == "2026-03-16T08:15:00"
    assert "December 31" in line.last_turn(ride, now=datetime(2027, 2, 1)).reply


@pytest.mark.parametrize(("first_day", "is_gap"), [(20260316, False), (20260318, True)])
def test_a_weekend_between_weekday_timetables_is_no_gap(line, first_day, is_gap):
    for days in ("20260101,20260315", f"{first_day},20261231"):
        line.load(feed(calendar=f"{CALENDAR_HEADER}daily,1,1,1,1,1,0,0,{days}\n", stops=STOPS))
    record = line.last_turn("bus from Market Square to Union Station", now=datetime(2026, 3, 14, 8))
    assert ("doesn't start" in record.reply, bool(record.answer)) == (is_gap, not is_gap)
    assert "old" not in record.reply
    assert bool(shortfall(line.network.feeds.values(), date(2026, 3, 9))) == is_gap


def test_a_stops_routes_are_those_of_the_day(line):
    line.load(version("8:10", 20260101, 20260315, stops=STOPS))
    calendar = version("8:00", 20260316, 20261231)["calendar.txt"]
    line.load(feed({"2/a": "A 8:00, B 8:10"}, calendar=calendar, stops=STOPS))
    for now, route in ((MONDAY_MORNING, "1"), (APRIL, "2")):
        assert [row["route"] for row in line.last_turn("which buses stop at Market Square", now=now).answer] == [route]


@pytest.mark.parametrize("as_one_feed", [True, False])
@pytest.mark.parametrize(
    ("texts", "contact"),
    [
        (("bus from Market Square to Union Station", "how much is the fare"), "Hill Lines on 555-0101"),
        (("bus from Union Station to City Hall", "how much is the fare"), "River Lines on 555-0102"),
        (("bus from Union Station to City Hall", "can I talk to a person"), "River Lines on 555-0102"),
        (("the 2 from Union Station", "can I talk to a person"), "River Lines on 555-0102"),
    ],
)
def test_the_number_given_is_that_of_the_routes_agency(line, as_one_feed, texts, contact):
    header, routes = "agency_id,agency_name,agency_timezone,agency_phone\n", "route_id,route_short_name,agency_id\n"
    agencies = ["H,Hill Lines,America/New_York,555-0101\n", "R,River Lines,America/New_York,555-0102\n"]
    trips = [{"1/a": "A 8:10, B 8:20"}, {"2/a": "B 8:30, C 8:40"}]
    if as_one_feed:
        line.load(
            feed(trips[0] | trips[1], stops=STOPS, agency=header + "".join(agencies), routes=routes + "1,1,H\n2,2,R\n")
        )
    else:
        for agency, own in zip(agencies, trips, strict=True):
            line.load(feed(own, stops=STOPS, agency=header + agency))
    assert contact in line.last_turn(*texts).reply


@pytest.mark.parametrize(
    ("codes", "said"), [(("1234", "1234"), "1234"), (("01234", "001234"), "1234"), (("01234", "1234"), "1234")]
)
def test_a_stop_code_that_two_agencies_share_is_asked_about(line, codes, said):
    header = "stop_id,stop_code,stop_name,stop_lat,stop_lon\n"
    towns = (("Hill", "Quarry Gate", "Summit Park", 30), ("River", "Ferry Dock", "Mill Pond", 30.2))
    for code, (agency, start, end, lat) in zip(codes, towns, strict=True):
        stops = f"{header}A,{code},{start},{lat},-40\nB,,{end},{lat + 0.02},-40\n"
        agencies = f"agency_id,agency_name,agency_timezone\n{agency},{agency} Lines,America/New_York\n"
        line.load(feed({"1/a": "A 8:10, B 8:20"}, stops=stops, agency=agencies), name=agency)
    asked = line.last_turn(f"next bus from stop {said}")
    assert not asked.answer and "Quarry Gate" in asked.reply and "Ferry Dock" in asked.reply
    assert "Ferry Dock" in line.last_turn(f"next bus from stop {said}", "Ferry Dock").answer[0]["from_stop"]
