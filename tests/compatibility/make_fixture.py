"""Keeps this version's formats for later ones to open: `python -m tests.compatibility.make_fixture`.

Run it at a release that changes a format. A folder that exists is never made again.
"""

import lzma
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

from agent.api import Wayline
from agent.cli.main import app
from db.engine import open_database
from db.names import add_name

CALLS = {
    "bus": ["next 61C from the big mill to Homestead", "no, McKeesport", "the one after that"],
    "booking": ["book JetBlue 105 from Pittsburgh to Boston on Thursday for two", "yes"],
    "weather": ["what's the weather in Pittsburgh"],
    "spanish": ["¿Cuándo pasa el próximo 61C del centro a McKeesport?"],
}
SETTINGS = """
[dialogue]
most_failures = 5

[dialogue.costs]
wrong = 11.0

[speech]
beam_size = 4

[web]
listen = "127.0.0.1:8088"

[languages]
served = ["en", "es"]

[domains.weather]
enabled = true
"""


def make(scratch: Path) -> None:
    (scratch / "wayline.toml").write_text(Path("deploy/wayline.toml").read_text() + SETTINGS)
    engine = open_database(None)
    add_name(engine, "alias", "the big mill", "Downtown", "operator")
    engine.dispose()
    with Wayline(logs=scratch / "logs", config=scratch / "wayline.toml") as wayline:
        for name, texts in CALLS.items():
            with wayline.session(now=datetime(2026, 3, 2, 8)) as session:
                for text in texts:
                    print(session.say(text).reply)
            call = session.log_folder.rename(scratch / "logs" / name)
            for turn, text in enumerate(texts, 1):
                _label(call, "--turn", str(turn), f"transcript={text}")
            _label(call, "satisfaction=4")
    _label(scratch / "logs" / "bus", "--turn", "2", "class=D", "goal.route=61C", "goal.destination=McKeesport")
    with closing(sqlite3.connect(engine.url.database)) as database:
        database.execute("VACUUM INTO ?", [str(scratch / "wayline.db")])
        [(schema,)] = database.execute("SELECT version_num FROM wayline_version")
    folder = Path(__file__).with_name(f"schema-{schema}")
    shutil.copytree(scratch / "logs", folder / "logs", ignore=shutil.ignore_patterns(".*"))
    shutil.copy(scratch / "wayline.toml", folder)
    (folder / "wayline.db.xz").write_bytes(lzma.compress((scratch / "wayline.db").read_bytes(), preset=9))


def _label(call: Path, *labels: str) -> None:
    app(["label", str(call), "--labeller", "script", "--kind", "simulation", *labels], standalone_mode=False)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["WAYLINE_HOME"] = f"{scratch}/home"
        make(Path(scratch))
