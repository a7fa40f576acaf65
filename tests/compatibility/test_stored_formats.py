"""What earlier versions stored. The fixtures are never made again: if one fails, mend the code."""

import json
import lzma
import shutil
import sqlite3
import tomllib
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from agent.api import Wayline
from agent.evaluation.labels import read_labels
from agent.runtime.config import load_config
from agent.speech.audio import read_audio
from agent.turnlog.reader import read_session
from db.engine import open_database
from tests.compatibility.make_own_data import settings_of
from tests.systems import MONDAY_MORNING, json_lines, system_over, wayline

VERSIONS = sorted(Path(__file__).parent.glob("schema-*"))
OWN_DATA = sorted(Path(__file__).parent.glob("own-data-*"))
CALLS = sorted(Path(__file__).parent.glob("*/logs/*"))
in_every_fixture = pytest.mark.parametrize("kept", VERSIONS + OWN_DATA, ids=lambda folder: folder.name, indirect=True)
with_own_data = pytest.mark.parametrize("kept", OWN_DATA, ids=lambda folder: folder.name, indirect=True)


@pytest.fixture(params=VERSIONS, ids=lambda folder: folder.name)
def kept(request, tmp_path):
    folder = shutil.copytree(request.param, tmp_path / "kept")
    (folder / "wayline.db").write_bytes(lzma.decompress((folder / "wayline.db.xz").read_bytes()))
    return folder


def url_of(kept):
    return f"sqlite:///{kept}/wayline.db"


def records_of(call):
    return [record for record in json_lines((call / "turns.jsonl").read_text()) if record["kind"] == "turn"]


def holds(whole, part):
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def flattened(table, prefix=""):
    for key, value in table.items():
        yield from flattened(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]


def test_the_first_formats_are_among_them():
    assert (VERSIONS[0].name, OWN_DATA[0].name) == ("schema-0003", "own-data-0009")


@in_every_fixture
def test_migrating_loses_no_row(kept):
    with closing(sqlite3.connect(kept / "wayline.db")) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'wayline_version'")
        queries = [
            f"SELECT {', '.join(f'[{column[1]}]' for column in database.execute(f'PRAGMA table_info([{table}])'))} "
            f"FROM [{table}]"
            for (table,) in tables.fetchall()
            if not table.startswith("sqlite_")
        ]
        before = {query: set(database.execute(query)) for query in queries}
    open_database(url_of(kept)).dispose()
    with closing(sqlite3.connect(kept / "wayline.db")) as database:
        assert [query for query, rows in before.items() if not rows <= set(database.execute(query))] == []
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []
        [(version,)] = database.execute("SELECT version_num FROM wayline_version")
    assert version == max(path.name[:4] for path in Path(__file__).parents[2].glob("db/migrations/versions/0*.py"))


@pytest.mark.parametrize("as_default", [False, True])
def test_the_booking_and_the_operators_name_still_answer(kept, as_default, monkeypatch):
    monkeypatch.setenv("WAYLINE_HOME", str(kept))
    reference = records_of(kept / "logs/booking")[-1]["answer"][0]["reference"]
    now, db = datetime(2026, 3, 2, 8), None if as_default else url_of(kept)
    with Wayline(db=db, logs=kept / "new", config=kept / "wayline.toml") as line:
        [leg] = line.session(now=now).say(f"look up my booking {reference}").answer
        ride = line.session(now=now).say("next 61C from the big mill to McKeesport").answer[0]
    assert (leg["reference"], leg["status"], leg["total"]) == (reference, "held", 448)
    assert (ride["route"], ride["departs"][:16]) == ("61C", "2026-03-02T08:05")


@with_own_data
@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("next bus from Birch Square to Cedar Mall", "8:35 AM"),
        ("next bus from Birch Square to Harbor Library", "8:45 AM"),
        ("flights from Pittsburgh to Chicago on Wednesday", "10 AM"),
        ("is United 10 on time", "10:40 AM"),
        ("what's the phone number for Ann Example", "0 1 4 2"),
    ],
)
def test_an_agencys_own_data_still_answers(kept, question, told):
    with Wayline(db=url_of(kept), logs=kept / "new", config=kept / "wayline.toml") as line:
        assert told in line.session(now=MONDAY_MORNING).say(question).reply


@with_own_data
def test_a_waiting_call_back_still_rings(kept):
    with closing(system_over(url_of(kept), kept / "new", domains={"callback": {"allow": ["+1412"]}})) as system:
        due = [system.domains["callback"].claim_calls(MONDAY_MORNING.replace(minute=at), 10) for at in (10, 25)]
    assert [[call.number for call in calls] for calls in due] == [[], ["+14125550123"]]


@in_every_fixture
def test_every_setting_keeps_its_value(kept):
    config, written = load_config(kept / "wayline.toml"), tomllib.loads((kept / "wayline.toml").read_text())
    assert holds(config.model_dump(mode="json")["domains"], written.pop("domains", {}))
    loaded = dict(settings_of(config))
    assert {name: loaded.get(name) for name, _ in flattened(written)} == dict(flattened(written))


@pytest.mark.parametrize("call", CALLS, ids=lambda call: f"{call.parents[1].name}-{call.name}")
def test_logs_and_labels_are_read_whole(call):
    session = read_session(call)
    assert holds([turn.model_dump(mode="json") for turn in session.turns], records_of(call))
    recordings = [path for turn in session.turns if (path := session.audio_of(turn))]
    assert recordings == sorted(call.glob("*.flac")) and all(read_audio(path).pcm for path in recordings)
    assert holds(
        read_labels(session).model_dump(mode="json", by_alias=True), json.loads((call / "labels.json").read_text())
    )


@pytest.mark.slow
@pytest.mark.parallel
def test_the_logs_replay_to_the_same_answers_and_score(kept):
    replayed = wayline("replay", kept / "logs", "--db", url_of(kept), "--out", kept / "again")
    # Wording may change, so 1 is allowed. The answers may not.
    assert replayed.returncode in (0, 1), replayed.stderr
    names = [call.name for call in (kept / "logs").iterdir()]
    for name in names:
        answers = [[turn["answer"] for turn in records_of(kept / logs / name)] for logs in ("again", "logs")]
        assert holds(*answers), replayed.stdout
    scored = wayline("score", kept / "logs", "--json")
    assert scored.returncode == 0, scored.stderr
    scores = json.loads(scored.stdout)
    assert (scores["calls"]["scored"], scores["calls"]["completion"]) == (len(names), 1)
    assert scores["sources"]["calls_labelled_by"] == {"script (simulation)": len(names)}
