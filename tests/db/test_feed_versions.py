"""Versions of a feed, and following its URL."""

import random
from datetime import date, timedelta

import pytest
from sqlalchemy import func, select

from db import feeds
from db.errors import DataError
from db.feeds import Feed, drop_lapsed, followed_feeds, lapsed, load_feeds, periods, remove_feed, serving, shortfall
from db.importers.gtfs import import_gtfs
from db.importers.gtfs.following import update_feed
from db.schema import bus
from db.transactions import reading
from tests.feeds import MONDAY, feed, stops_at, version, write_zip
from tests.outside_service import OutsideService, Reply

NOW, NEXT = version("8:00", 20260101, 20260315), version("8:05", 20260316, 20261231)
APRIL = date(2026, 4, 6)
FAR_STOPS = "stop_id,stop_name,stop_lat,stop_lon\nA,A Street,41.84,-87.65\nB,B Street,41.86,-87.65\n"


def leaves(town, day):
    return [f"{ride.departs:%H:%M}" for ride in town.journeys("A", "B", day)]


def stored(town):
    with reading(town.engine) as connection:
        return load_feeds(connection)


@pytest.mark.parametrize("names", [(None, None), ("town", "town"), ("town", None), (None, "next"), ("now", "next")])
@pytest.mark.parametrize("order", [1, -1])
def test_each_day_is_served_by_the_version_that_covers_it(town, names, order):
    for files, name in zip((NOW, NEXT)[::order], names, strict=True):
        town.load(files, name=name)
    assert (leaves(town, MONDAY), leaves(town, APRIL)) == (["08:00"], ["08:05"])
    assert len({each.series for each in stored(town)}) == 1
    assert len(town.planner.service_days(None, date(2026, 3, 14), date(2026, 3, 17))) == 4


def test_where_versions_overlap_the_newest_serves_and_one_with_no_day_left_goes(town):
    town.load(version("8:00", 20260101, 20261231)).load(version("9:00", 20260401, 20260430))
    assert [leaves(town, day) for day in (MONDAY, APRIL, date(2026, 5, 1))] == [["08:00"], ["09:00"], ["08:00"]]
    said = town.summary.describe(MONDAY)
    assert "serves 2026-01-01 to 2026-03-31" in said and "not started" not in said
    town.load(version("9:30", 20260101, 20261231))
    assert (leaves(town, APRIL), len(stored(town))) == (["09:30"], 1)


def test_a_version_waits_for_its_publishers_start_date(town):
    early = version("8:05", 20260101, 20261231, feed_info="feed_publisher_name,feed_start_date\nTest,20260316\n")
    assert leaves(town.load(early), MONDAY) == ["08:05"]
    town.load(NOW).load(early)
    assert (leaves(town, MONDAY), leaves(town, APRIL)) == (["08:00"], ["08:05"])


def test_last_nights_bus_meets_the_next_versions_first(town):
    town.load(feed({"1/a": "A 24:00, B 24:10"}, calendar=NOW["calendar.txt"]))
    town.load(feed({"2/a": "B 00:20, C 00:30"}, calendar=NEXT["calendar.txt"]))
    assert town.rides("A", "C", date(2026, 3, 15), transfer=True) == ["1/a A 00:00 B 00:10 + 2/a B 00:20 C 00:30"]


def test_another_towns_feed_is_not_a_version(town):
    far = version("7:00", 20260316, 20261231, stops=FAR_STOPS)
    before = town.load(NOW).network.feeds
    with pytest.raises(DataError, match=r'not a version of "test-transit".* km .*--name'):
        town.load(far)
    assert stored(town) == list(before.values())
    assert len({each.series for each in town.load(far, name="far").network.feeds.values()}) == 2


def test_an_agencys_other_routes_under_another_name_are_not_a_version(town):
    town.load(NOW).load(
        feed({"9/a": "A 7:00, B 7:10"}, calendar=version("8:00", 20260201, 20261231)["calendar.txt"]), name="rail"
    )
    assert leaves(town, MONDAY) == ["07:00", "08:00"]


def test_a_lapsed_version_is_dropped_but_never_the_last(town, monkeypatch):
    town.load(NOW).load(NEXT)
    assert drop_lapsed(town.engine, date(2026, 3, 16)) == []  # its night buses are still out
    assert [each.last_day for each in drop_lapsed(town.engine, APRIL)] == [date(2026, 3, 15)]
    assert leaves(town, MONDAY) == ["08:00"]  # to a process that has yet to load the change
    monkeypatch.setattr(feeds, "_RETIRED_ROWS_LAST", timedelta())
    assert drop_lapsed(town.engine, date(2040, 1, 1)) == []
    with reading(town.engine) as connection:
        assert connection.scalar(select(func.count()).select_from(bus.trips)) == 1


def test_an_import_drops_versions_that_have_lapsed_since_theirs(town):
    town.load(NOW)
    with town.engine.begin() as connection:
        connection.execute(bus.feeds.update().values(imported_on=MONDAY))
    assert len(town.load(NEXT).network.feeds) == 1


def test_removing_a_feed_takes_all_its_versions(town):
    town.load(NOW).load(NEXT).load(feed(stops=FAR_STOPS, trips={"1/a": "A 7:00, B 7:10"}), name="far")
    remove_feed(town.engine, "test-transit")
    assert [each.name for each in stored(town)] == ["far"]


def versions_over(*spans):
    days = [[MONDAY + timedelta(offset) for offset in span] for span in spans]
    return [Feed(key, "f", "", None, "UTC", *span[:2], False, "", 0, *span[2:]) for key, span in enumerate(days)]


@pytest.mark.parametrize(
    ("spans", "trouble"),
    [
        ([(0, 3), (4, 60)], None),
        ([(0, 3), (6, 60)], "expires on 2026-03-05"),
        ([(-9, -1)], "expired on 2026-03-01"),
        ([(-9, -1), (2, 60)], "does not start until 2026-03-04"),
    ],
)
def test_service_runs_out_only_if_no_version_takes_over(spans, trouble):
    assert shortfall(versions_over(*spans), MONDAY) == trouble


@pytest.mark.parametrize("seed", range(20))
def test_periods_agree_with_each_day_and_dropping_changes_no_day_to_come(seed):
    chance = random.Random(seed)
    spans = [[*sorted(chance.choices(range(-20, 20), k=2)), chance.randrange(-25, 25)] for _ in range(4)]
    versions = versions_over(*(span[: chance.choice([2, 3])] for span in spans))
    kept = [each for each in versions if each not in lapsed(versions, MONDAY)]
    for day in (MONDAY + timedelta(offset) for offset in range(-25, 25)):
        found = [each for first, last, each in periods(versions) if first <= day <= last]
        assert found == list(filter(None, [serving(versions, day)]))
        assert day < MONDAY - timedelta(1) or serving(kept, day) == serving(versions, day)


@pytest.fixture
def agency(town, tmp_path):
    with OutsideService() as service:

        def publish(files):
            reply = files if isinstance(files, Reply) else Reply(write_zip(tmp_path / "new.zip", files).read_bytes())
            service.replies["/feed.zip"] = reply

        service.publish, service.address = publish, f"{service.url}/feed.zip?key=secret"
        publish(NOW)
        import_gtfs(town.engine, service.address)
        yield service


def update(town):
    with reading(town.engine) as connection:
        return [update_feed(town.engine, each, MONDAY) for each in followed_feeds(connection)]


def test_a_followed_feed_is_imported_only_when_it_has_changed(town, agency):
    agency.publish({f"nested/{name}": text for name, text in NOW.items()})
    assert update(town) == [None]
    agency.publish(NEXT)
    assert update(town)[0].first_day == date(2026, 3, 16)
    assert (update(town), len(stored(town))) == ([None], 2)


def test_following_ends_with_an_import_from_elsewhere_or_on_request(town, agency):
    assert "no longer followed" in town.load(NEXT).summary.describe(MONDAY)
    assert update(town) == []
    import_gtfs(town.engine, agency.address, once=True)
    assert update(town) == []


@pytest.mark.parametrize(
    ("published", "cause"),
    [
        (Reply(status=503), "503"),
        (Reply(b""), "empty"),
        (Reply(b"<html>Moved</html>"), "not a zip file"),
        (feed(stop_times="trip_id,stop_sequence\n"), "stop_times.txt has no rows"),
        (version("8:05", 20250101, 20251231), "expired on 2025-12-31"),
        (version("8:05", 20260101, 20261231, stops=stops_at(A=0, B=2000)), "stops have gone from 8 to 2"),
        (feed(stops=NOW["stops.txt"].replace("-80", "-90")), "not a version"),
    ],
)
def test_an_unsound_download_changes_nothing_and_its_cause_is_named(town, agency, published, cause):
    before = stored(town)
    agency.publish(published)
    with pytest.raises(DataError, match=cause) as refusal:
        update(town)
    assert stored(town) == before and "secret" not in str(refusal.value)
