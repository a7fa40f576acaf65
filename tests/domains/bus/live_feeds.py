"""Writes GTFS-Realtime messages for tests, and holds conversations over them."""

from datetime import datetime
from zoneinfo import ZoneInfo

from google.transit.gtfs_realtime_pb2 import FeedMessage

from db.importers.gtfs import import_gtfs
from tests.databases import new_engine
from tests.feeds import feed, write_zip
from tests.systems import converse, system_over

NOW = datetime(2026, 3, 2, 8)
STOPS = """stop_id,stop_code,stop_name,stop_lat,stop_lon
A,4101,Alder Park,40.00,-80
B,4102,Birch Square,40.02,-80
C,4103,Cedar Mall,40.04,-80
D,4104,Dogwood School,40.06,-80
E,4105,Elm Hospital,40.08,-80
N,4106,Nutmeg Library,40.022,-80
"""


def at(clock, day=2):
    return int(
        datetime.fromisoformat(f"2026-03-{day:02}T{clock}").replace(tzinfo=ZoneInfo("America/New_York")).timestamp()
    )


def message(*entities, stamp=None):
    header = {"gtfs_realtime_version": "2.0", "timestamp": at("08:00") if stamp is None else stamp}
    numbered = [{"id": str(number), **entity} for number, entity in enumerate(entities)]
    return FeedMessage(header=header, entity=numbered).SerializePartialToString()


def update(trip_id, *calls, trip=None, **fields):
    return {"trip_update": {"trip": {"trip_id": trip_id, **(trip or {})}, "stop_time_update": calls, **fields}}


def late(trip_id, minutes, sequence=1):
    return update(trip_id, {"stop_sequence": sequence, "departure": {"delay": 60 * minutes}})


def called_off(trip_id, how="CANCELED"):
    return update(trip_id, trip={"schedule_relationship": how})


def skips(trip_id, stop_id):
    return update(trip_id, {"stop_id": stop_id, "schedule_relationship": "SKIPPED"}, delay=0)


def text(words, language="en"):
    return {"translation": [{"text": words, "language": language}]}


def alert(headline, *selectors, **fields):
    return {"alert": {"header_text": text(headline), "informed_entity": selectors, **fields}}


class LiveTown:
    """One timetable, with live data from a file that holds every kind."""

    def __init__(self, folder, trips, files=None):
        self.folder, self.url, self.file = folder, f"sqlite:///{folder}/town.db", folder / "live.pb"
        self.engine = new_engine(self.url)
        import_gtfs(self.engine, write_zip(folder / "feed.zip", feed(trips, stops=STOPS) | (files or {})), name="town")
        self.settings = dict.fromkeys(("trip_updates", "vehicle_positions", "alerts"), str(self.file))

    def system(self, *entities, stamp=None, settings=None):
        self.file.write_bytes(message(*entities, stamp=stamp))
        return system_over(
            self.url, self.folder / "logs", domains={"bus": self.settings if settings is None else settings}
        )

    def talk(self, entities, *texts, now=NOW, **options):
        """One record for each text."""
        return converse(self.system(*entities, **options), *texts, now=now)[1:]
