"""A running service's care of its timetables."""

import asyncio

from agent.service.feed_watch import FeedWatch
from db.importers.gtfs import import_gtfs
from db.transit import load_network
from tests.feeds import Town, version, write_zip
from tests.outside_service import OutsideService, Reply
from tests.systems import system_over


def test_a_followed_feed_is_updated_and_each_trouble_raises_an_alarm_that_names_it(tmp_path, caplog):
    url = f"sqlite:///{tmp_path}/bus.db"
    town = Town(tmp_path, url).load(version("7:00", 20250101, 20251231))

    def published(*timetable):
        return Reply(write_zip(tmp_path / "new.zip", version(*timetable)).read_bytes())

    def look(reply):
        agency.replies["/feed.zip"] = reply
        asyncio.run(FeedWatch(system).look())
        return system.alarms.raised, [each.last_day.year for each in load_network(town.engine).feeds.values()]

    with OutsideService() as agency:
        agency.replies["/feed.zip"] = published("8:00", 20260101, 20260305)
        import_gtfs(town.engine, f"{agency.url}/feed.zip")
        system = system_over(url, tmp_path / "logs")
        assert look(Reply(status=503)) == (["timetable", "feed_update"], [2026])
        assert "test-transit expires on 2026-03-05" in caplog.text and "HTTP Error 503" in caplog.text
        assert look(published("8:05", 20260306, 29991231)) == ([], [2026, 2999])
    system.close()
    town.engine.dispose()
