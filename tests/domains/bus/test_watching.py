import json
from datetime import datetime

from agent.discourse.state import Topic
from db.importers.gtfs import import_gtfs
from domains.bus.domain import BusDomain
from tests.databases import new_engine
from tests.feeds import feed, write_zip
from tests.systems import converse, system_over


def test_the_ride_offered_is_named_by_the_feeds_own_ids(tmp_path, database_url):
    url, now = database_url, datetime(2026, 3, 3, 1)
    engine = new_engine(url)
    import_gtfs(engine, write_zip(tmp_path / "feed.zip", feed({"7/owl": "A 25:30, B 25:40"})), name="town")
    _, turn = converse(system_over(url, tmp_path / "logs"), "from stop A Street to B Street", now=now)
    domain = BusDomain.open(engine)
    ride = json.loads(json.dumps(domain.ride_offered(Topic(memory={"offered": turn.answer[0]}), now)))
    assert [ride[key] for key in ("feed", "trip_id", "service_day", "stop_id")] == ["town", "7/owl", "2026-03-02", "A"]
    assert domain.departure_of(ride, now).expected.isoformat() == "2026-03-03T01:30:00-05:00"
    assert domain.ride_offered(Topic(), now) is None
