"""Keeps what an agency would have stored: `python -m tests.compatibility.make_own_data`.

That is a database with no sample in it, a spoken call, and a config that gives every key. Run it as `make_fixture`.
"""

import json
import lzma
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from pydantic import BaseModel, SecretStr
from pydantic_core import to_jsonable_python

from agent.installed import installed, load
from agent.runtime.config import Config
from agent.runtime.conversation import Conversation
from db.records import Record, store_table
from db.transactions import writing
from tests.feeds import feed, stops_at, write_zip
from tests.flight_files import STATUS_HEADER, ssim_file, ssim_leg, write
from tests.systems import MONDAY_MORNING, system_over

STOPS = stops_at(A=0, B=2000, C=4000)
NAMES = {"A Street": "Alder Park", "B Street": "Birch Square", "C Street": "Cedar Mall"}
CALL_BACK = ("next bus from Birch Square to Cedar Mall", "call me ten minutes before my bus", "yes")
RULES = {"callback": {"allow": ["+1412"]}}


def settings_of(model: BaseModel, prefix: str = "") -> Iterator[tuple[str, object]]:
    """Every key that has a value, by its dotted name."""
    for name, value in model:
        if isinstance(value, BaseModel):
            yield from settings_of(value, f"{prefix}{name}.")
        elif value not in (None, {}, "") and not isinstance(value, SecretStr):
            yield prefix + name, to_jsonable_python(value)


def _wayline(*arguments: object) -> None:
    subprocess.run([sys.executable, "-c", "from agent.cli.main import main; main()", *map(str, arguments)], check=True)


def _import_all(scratch: Path, db: str) -> None:
    stops = STOPS
    for letter, name in NAMES.items():
        stops = stops.replace(letter, name)
    files = {
        "gtfs": write_zip(scratch / "town.zip", feed({"1/0825": "A 8:25, B 8:35, C 8:45"}, stops=stops)),
        "ssim": ssim_file(scratch / "spring.ssim", ssim_leg("UA 10", "PIT 1000 -0500", "ORD 1030 -0600")),
        "status": write(scratch / "status.csv", STATUS_HEADER, "2026-03-02,UA,10,PIT,delayed,40,40,,weather,B12"),
        "places": write(scratch / "places.csv", "name,lat,lon", "Harbor Library,40.0361,-80"),
        "directory": write(scratch / "staff.csv", "name,department,phone", "Ann Example,Planning,412-555-0142"),
    }
    for kind, path in files.items():
        _wayline("import", kind, path, "--db", db)


def make(scratch: Path) -> None:
    db = f"sqlite:///{scratch}/live.db"
    _import_all(scratch, db)
    with closing(system_over(db, scratch / "logs", domains=RULES)) as system:
        with writing(system.engine) as connection:
            hours = Record({"branch": "Central", "opens": "09:00"}, {"branch": {"Central": ["Main"]}})
            store_table(connection, "library", [hours], "digest", is_sample=False)
        call = Conversation(system, "call-back", MONDAY_MORNING, caller="+14125550123", can_call_back=True)
        call.greet()
        for text in CALL_BACK:
            print(call.turn(text=text).reply)
        call.close("finished")
        folder = call.log.folder.rename(scratch / "logs/call-back")
    _wayline("label", folder, "--labeller", "script", "--kind", "simulation", "satisfaction=5", "site=north")
    shutil.copytree("logs/synthetic-samples/bus-corrected", scratch / "logs/spoken")
    settings = dict(settings_of(Config()))
    for name in installed():
        if model := getattr(load(name), "Settings", None):
            settings |= settings_of(model(**RULES.get(name, {})), f"domains.{name}.")
    with closing(sqlite3.connect(scratch / "live.db")) as database:
        database.execute("VACUUM INTO ?", [str(scratch / "wayline.db")])
        [(schema,)] = database.execute("SELECT version_num FROM wayline_version")
    kept = Path(__file__).with_name(f"own-data-{schema}")
    shutil.copytree(scratch / "logs", kept / "logs", ignore=shutil.ignore_patterns(".*"))
    write(kept / "wayline.toml", *(f"{name} = {json.dumps(value)}" for name, value in settings.items()))
    (kept / "wayline.db.xz").write_bytes(lzma.compress((scratch / "wayline.db").read_bytes(), preset=9))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["WAYLINE_HOME"] = f"{scratch}/home"
        make(Path(scratch))
