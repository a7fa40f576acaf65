"""Input past a limit is refused by the real command, with little memory and time, and the database is as it was."""

import bz2
import gzip
import os
import resource
import sqlite3
import subprocess
import zipfile
from contextlib import closing

import numpy as np
import pytest
import soundfile

from db.engine import open_database
from db.errors import DataError
from db.importers import limits
from db.importers.flights.ssim import import_ssim
from db.importers.gtfs import import_gtfs
from db.importers.tabular import read_sheet
from tests.feeds import feed, write_zip
from tests.flight_files import STATUS_HEADER, ssim_file, ssim_leg
from tests.outside_service import OutsideService, Reply
from tests.systems import WAYLINE

MB, GB = limits.MB, limits.GB
MOST_MEMORY_BYTES, MOST_CPU_S = 500 * MB, 20
EACH_SECOND = b"trip_id,start_time,end_time,headway_secs\n" + b"1/a,0:00:00,999:00:00,1\n" * 2


def capped(*arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY_BYTES, MOST_MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_CPU_S, MOST_CPU_S))

    # Each of numpy's threads reserves memory, so the need would otherwise depend on the machine.
    variables = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    command = [WAYLINE, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, preexec_fn=cap, env=variables)
    assert done.returncode in (1, 2), done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return done.stderr


def sparse(size):
    def make(path):
        path.touch()
        os.truncate(path, size)

    return make


def holding(content):
    return lambda path: path.write_bytes(content())


def feed_folder(name, make):
    def make_folder(path):
        path.mkdir()
        for each, text in feed().items():
            (path / each).write_text(text)
        make(path / name)

    return make_folder


def swelling_zip(path):
    write_zip(path, feed(stop_times=None))
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("stop_times.txt", b"0" * 60 * MB)


def crowded_zip(path):
    write_zip(path, feed() | {f"{number}.txt": "" for number in range(10_001)})


def many_lines(header):
    return holding(lambda: f"{header}\n".encode() + b"a,1,2\n" * 2_000_001)


CASES = {
    "archive": ("gtfs", "feed.zip", sparse(5 * GB), "limit of 4 GB"),
    "files in an archive": ("gtfs", "feed.zip", crowded_zip, "limit of 10,000 files"),
    "zip expansion": ("gtfs", "feed.zip", swelling_zip, "limit of 200 times"),
    "gzip expansion": ("bts", "a.csv.gz", holding(lambda: gzip.compress(b"0" * MB) * 5000), "limit of 200 times"),
    "bzip2 expansion": ("osm", "a.osm.bz2", holding(lambda: bz2.compress(b" " * MB) * 5000), "limit of 200 times"),
    "file": ("gtfs", "feed", feed_folder("stop_times.txt", sparse(21 * GB)), "limit of 20 GB"),
    "line": ("gtfs", "feed", feed_folder("stops.txt", sparse(600 * MB)), "limit of 10,000,000 characters"),
    "frequencies": ("gtfs", "feed", feed_folder("frequencies.txt", holding(lambda: EACH_SECOND)), "5,000,000 runs"),
    "status rows": ("status", "status.csv", many_lines(STATUS_HEADER), "limit of 2,000,000 lines"),
    "place rows": ("places", "places.csv", many_lines("name,lat,lon"), "limit of 2,000,000 lines"),
    "staff rows": ("directory", "staff.csv", many_lines("name,phone,room"), "limit of 2,000,000 lines"),
    "geojson": ("places", "places.geojson", sparse(GB), "limit of 250 MB"),
    "geojson depth": ("places", "places.geojson", holding(lambda: b"[" * MB), "nested too deeply"),
    "vcard": ("directory", "staff.vcf", sparse(GB), "limit of 250 MB"),
    "osm": ("osm", "planet.osm.pbf", sparse(5 * GB), "limit of 4 GB"),
    "ssim": ("ssim", "schedule.ssim", sparse(5 * GB), "limit of 4 GB"),
}


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    engine = open_database(f"sqlite:///{folder / 'data.db'}", create=True)
    import_gtfs(engine, write_zip(folder / "feed.zip", feed()))
    import_ssim(engine, ssim_file(folder / "a.ssim", ssim_leg("UA 10", "PIT 0800 -0500", "ORD 0845 -0600")))
    engine.dispose()
    return folder / "data.db"


def contents(database):
    with closing(sqlite3.connect(database)) as connection:
        return list(connection.iterdump())


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_an_import_past_a_limit_is_refused_and_changes_nothing(case, database, tmp_path):
    kind, name, make, cause = CASES[case]
    make(tmp_path / name)
    before = contents(database)
    assert cause in capped("import", kind, tmp_path / name, "--db", f"sqlite:///{database}")
    assert contents(database) == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seconds", "rate_hz", "channels", "cause"),
    [(301, 8000, 1, "the limit is 300 s"), (80, 192_000, 8, "limit of 115,200,000 samples")],
)
def test_a_small_file_of_too_much_sound_is_refused(tmp_path, seconds, rate_hz, channels, cause):
    with soundfile.SoundFile(tmp_path / "quiet.flac", "w", rate_hz, channels) as file:
        for _ in range(seconds):
            file.write(np.zeros((rate_hz, channels), np.int16))
    assert cause in capped("recognize", tmp_path / "quiet.flac")


def test_a_download_stops_at_the_limit(database, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_ARCHIVE_BYTES", MB)
    engine, before = open_database(f"sqlite:///{database}"), contents(database)
    with OutsideService() as service, pytest.raises(DataError, match="limit of 1 MB"):
        service.replies["/feed.zip"] = Reply(bytes(MB + 1))
        import_gtfs(engine, f"{service.url}/feed.zip")
    engine.dispose()
    assert contents(database) == before


@pytest.mark.parametrize(("make", "cause"), [(sparse(GB), "250 MB"), (many_lines("a,b,c"), "2,000,000 lines")])
def test_a_domains_own_table_has_the_same_limits(tmp_path, make, cause):
    make(tmp_path / "table.csv")
    with pytest.raises(DataError, match=cause):
        read_sheet(tmp_path / "table.csv")
