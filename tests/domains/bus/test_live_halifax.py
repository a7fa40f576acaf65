"""A real snapshot, against times worked out from the raw files by code that shares nothing with the product."""

import csv
import io
import random
import zipfile
from collections import defaultdict
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from google.transit.gtfs_realtime_pb2 import FeedMessage

from db.engine import open_database
from db.importers.gtfs import import_gtfs
from db.transit import load_network
from domains.bus.live.settings import BusSettings
from domains.bus.live.sources import sources_for
from domains.bus.live.view import LiveView
from domains.bus.routing.planner import Planner
from tests.databases import new_engine
from tests.systems import converse, system_over

ZONE = ZoneInfo("America/Halifax")
NOW = datetime(2025, 11, 6, 17, 4, 14, tzinfo=ZONE)
MIDNIGHT = int(datetime(2025, 11, 6, tzinfo=ZONE).timestamp())
FILES = {"trip_updates": "TripUpdates.pb", "vehicle_positions": "VehiclePositions.pb", "alerts": "Alerts.pb"}


@pytest.fixture(scope="module")
def halifax(real_data):
    return real_data / "gtfs" / "halifax"


@pytest.fixture(scope="module")
def settings(halifax):
    return {kind: str(halifax / name) for kind, name in FILES.items()}


@pytest.fixture(scope="module")
def url(halifax, tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('halifax')}/halifax.db"
    import_gtfs(new_engine(url), halifax / "google_transit.zip")
    return url


@pytest.fixture(scope="module")
def oracle(halifax):
    """By trip: "cancelled", or from its first update on {stop_sequence: (stop_id, "skipped" | None | times)}."""
    entities = FeedMessage.FromString((halifax / "TripUpdates.pb").read_bytes()).entity
    updates, timetable = {each.trip_update.trip.trip_id: each.trip_update for each in entities}, defaultdict(dict)
    with zipfile.ZipFile(halifax / "google_transit.zip") as archive:
        for row in csv.DictReader(io.TextIOWrapper(archive.open("stop_times.txt"), "utf-8-sig")):
            if row["trip_id"] in updates:
                timetable[row["trip_id"]][int(row["stop_sequence"])] = row
    return {trip: work_out(updates[trip], rows) for trip, rows in timetable.items()}


def work_out(update, rows):
    if update.trip.schedule_relationship == update.trip.CANCELED:
        return "cancelled"
    given, stops, delay = {}, {}, None
    for call in update.stop_time_update:
        # This agency's live numbers are a little out on detoured trips, so they only tell a loop's visits apart.
        if visits := [sequence for sequence, row in rows.items() if row["stop_id"] == call.stop_id]:
            given[min(visits, key=lambda sequence: abs(sequence - call.stop_sequence))] = call
    for sequence, row in sorted(rows.items()):
        call = given.get(sequence)
        if call is None:
            times = None if delay is None else (unix(row["arrival_time"]) + delay, unix(row["departure_time"]) + delay)
        elif call.schedule_relationship == call.SKIPPED:
            times = "skipped"
        elif call.schedule_relationship == call.NO_DATA:
            times = delay = None
        else:
            times, delay = (call.arrival.time, call.departure.time), call.departure.time - unix(row["departure_time"])
        if stops or call is not None:
            stops[sequence] = (row["stop_id"], times)
    return stops


def unix(clock):
    hours, minutes, seconds = map(int, clock.split(":"))
    return MIDNIGHT + hours * 3600 + minutes * 60 + seconds


def test_every_prediction(url, settings, oracle):
    engine = open_database(url)
    network = load_network(engine)
    planner = Planner(engine, network)
    runs = planner.runs(list(network.patterns.values()), date(2025, 11, 6))
    sources = sources_for(list(network.feeds.values()), BusSettings(**settings))
    while sources[1].report("trip_updates", NOW.timestamp()).trouble == "slow":
        pass
    found = {}
    for index, prediction in LiveView(planner, sources, NOW.timestamp()).predictions_of(runs).items():
        run = runs[index]
        found[run.trip_id] = stops = {} if prediction.fate == "runs" else prediction.fate
        for at, delays in enumerate(zip(*prediction.delays(len(run.stops)), strict=True)):
            times = None if None in delays else (run.arrivals[at] + delays[0], run.departures[at] + delays[1])
            if prediction.fate == "runs" and run.sequences[at] in oracle[run.trip_id]:
                stops[run.sequences[at]] = (run.stops[at].source_id, "skipped" if at in prediction.skipped else times)
    assert len(found) == 504
    assert found == oracle


def test_added_trips_are_offered(halifax, url, settings, tmp_path):
    updates = (each.trip_update for each in FeedMessage.FromString((halifax / "TripUpdates.pb").read_bytes()).entity)
    added = [update for update in updates if update.trip.schedule_relationship == update.trip.ADDED]
    system = system_over(url, tmp_path, domains={"bus": settings})
    system.domains["bus"].findings(NOW)
    assert len(added) == 5
    for update in added:
        calls = [call for call in update.stop_time_update if call.departure.time > NOW.timestamp() + 60]
        _, turn = converse(system, f"from stop {calls[0].stop_id} to stop {calls[2].stop_id}", now=NOW)
        [row] = [row for row in turn.answer if row["trip_id"] == update.trip.trip_id]
        assert datetime.fromisoformat(row["departs"]).replace(tzinfo=ZONE).timestamp() == calls[0].departure.time


def test_what_callers_are_told(url, settings, oracle, tmp_path):
    system, chance, checked = system_over(url, tmp_path, domains={"bus": settings}), random.Random(9), 0
    system.domains["bus"].findings(NOW)
    long_trips = [list(stops.values()) for stops in oracle.values() if stops != "cancelled" and len(stops) > 12]
    for stops in chance.sample(long_trips, 20):
        _, turn = converse(system, f"from stop {stops[2][0]} to stop {stops[12][0]}", now=NOW)
        for row in turn.answer or ():
            expected = oracle.get(row["trip_id"], {})
            assert expected != "cancelled"
            there = [times for stop, times in expected.values() if stop == row["from_stop_id"]]
            assert there != ["skipped"]
            if leaves := [times[1] for times in there if isinstance(times, tuple)]:
                assert row["is_live"]
                assert datetime.fromisoformat(row["departs"]).replace(tzinfo=ZONE).timestamp() in leaves
                checked += 1
    assert checked >= 40
