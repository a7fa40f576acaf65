"""The list and its index, a call in full, labels, figures and feeds."""

import asyncio
import html
import json
import re
import shutil
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.errors import WaylineError
from agent.evaluation.dstc.own_calls import own_dialogues
from agent.evaluation.labels import read_labels
from agent.runtime.conversation import Conversation
from agent.turnlog import index as index_module
from agent.turnlog.index import FILE_NAME, CallIndex, CallSearch, Days
from agent.turnlog.reader import read_session
from agent.web.console.chores import Chores
from agent.web.console.indexing import sweep
from agent.web.console.label_fields import as_text, goal_as_json
from tests.console import Site, eventually, samples_in
from tests.logged_calls import command, heard, log_call
from tests.systems import MONDAY_MORNING

SAMPLES = ["flight-booked", "bus-lost", "bus-in-noise", "bus-corrected"]


@pytest.fixture(scope="module")
def operator(site):
    nbest = heard(("next bus from Oakland to Homestead", 0.8), ("next bus from Oakland to home", 0.1))
    log_call(site.system, site.logs, "tuesday", nbest, "goodbye", now=MONDAY_MORNING + timedelta(days=1))
    header = site.logs / "tuesday" / "turns.jsonl"
    header.write_text(header.read_text().replace('"started":"2026-03-02', '"started":"2026-03-03'))
    client = site.client("Test operator")
    eventually(lambda: client.ask("POST", "/console/calls") and "tuesday" in listed(client))
    return client


def listed(client, **query):
    reply = client.get("/calls", **query)
    assert reply.status == 200
    return re.findall(r'<a href="/console/calls/([^"]+)"', reply.text)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ({}, ["tuesday", *SAMPLES]),
        ({"words": "", "since": "", "show": ""}, ["tuesday", *SAMPLES]),
        ({"words": "SIXTY-ONE c"}, ["bus-corrected"]),
        ({"words": "mckees"}, ["bus-corrected"]),
        ({"words": "McKeesport 61C"}, ["bus-corrected"]),
        ({"words": "Homestead Oakland"}, ["tuesday"]),
        ({"words": "61A McKeesport"}, []),
        ({"ending": "goodbye", "since": "2026-03-03"}, ["tuesday"]),
        ({"ending": "fault"}, []),
        ({"words": "in-noise"}, ["bus-in-noise"]),
        ({"since": "2026-03-03"}, ["tuesday"]),
        ({"until": "2026-03-02", "domain": "flights"}, ["flight-booked"]),
        ({"line": "talk"}, ["tuesday"]),
        ({"show": "unanswered"}, ["bus-lost"]),
        ({"words": "\" OR * NEAR( '; --"}, []),
        ({"words": "%"}, []),
        ({"page": 9}, []),
    ],
)
def test_search(operator, query, found):
    assert listed(operator, **query) == found


@pytest.mark.parametrize(
    ("path", "query", "status"),
    [
        ("/calls", {"since": "soon"}, 422),
        ("/calls", {"page": 10**30}, 422),
        ("/calls/nobody", {}, 404),
        ("/calls/..", {}, 404),
        ("/calls/..%2F..%2Fetc", {}, 404),
        ("/calls/bus-lost/audio/0", {}, 404),
        ("/calls/bus-lost/audio/turns.jsonl", {}, 422),
        ("/figures", {"since": "2026-03-03", "until": "2026-03-02"}, 422),
        ("/figures/report", {"until": "2020-01-01"}, 404),
    ],
)
def test_a_bad_request_gets_a_page_that_says_why(operator, path, query, status):
    reply = operator.get(path, **query)
    assert (reply.status, "That did not work" in reply.text) == (status, True)


def test_a_call_shows_all_that_was_logged(site, operator):
    text, record = html.unescape(operator.get("/calls/tuesday").text), read_session(site.logs / "tuesday").turns[1]
    sql = [query["sql"] for query in record.queries]
    assert sql
    for part in (record.reply, "next bus from Oakland to home<", "Homestead<", *record.timings_ms, *sql):
        assert part in text


def test_labels_are_those_that_score_and_train_read(site, operator):
    def put(turn, key, text):
        return operator.ask("PUT", "/console/calls/tuesday/labels", data={"turn": turn, "key": key, "text": text})

    for turn, key, text in [(1, "goal", "Oakland"), (9, "class", "A"), (None, "satisfaction", "6"), (1, "format", "2")]:
        assert put(turn, key, text).status == 422
    for goal, why in [
        ("orgin = Oakland", "mean origin"),
        ("origin = Homested", "mean Homestead"),
        ("x = 1", "no slot"),
    ]:
        assert why in put(1, "goal", goal).json()["detail"]
    assert not (site.logs / "tuesday" / "labels.json").exists()
    assert put(1, "transcript", "next bus from Oakland to Swissvale").json() == {"is_saved": True}
    assert put(1, "goal", "origin = Zelienople; time = 10:30").status == 200
    assert put(1, "goal", "origin = Oakland; destination=Swissvale").status == 200
    assert put(None, "satisfaction", "4").status == 200
    assert put(None, "satisfaction", " ").json() == {"is_saved": False}
    session = read_session(site.logs / "tuesday")
    labels = read_labels(session)
    assert (labels.labelled_by.name, labels.satisfaction) == ("Test operator", None)
    assert next(own_dialogues(session))[0].truths[0] == {"origin": ("Oakland",), "destination": ("Swissvale",)}
    assert "16.7" in command("score", "words", session.folder).stdout
    assert listed(operator, words="Swissvale") == ["tuesday"]


@settings(derandomize=True, deadline=None)
@given(st.dictionaries(st.sampled_from(["route", "time", "A b"]), st.text("ab1:;= [", min_size=1, max_size=8)))
def test_a_goal_is_read_back_as_it_was_shown(goal):
    assert json.loads(goal_as_json(as_text(goal))) == goal


def test_the_figures_of_a_range_are_the_reports(operator):
    def tiles(reply):
        found = dict(re.findall(r"<dt>([^<]+)</dt><dd><b>([^<]+)</b>", reply.text))
        return [found[name] for name in ("Got an answer", "Turns to an answer", "Repairs")]

    report = operator.get("/figures/report", until="2026-03-02")
    assert "4 calls" in report.text
    assert tiles(operator.get("/figures", until="2026-03-02")) == tiles(report)
    assert tiles(operator.get("/figures", since="2026-03-03")) == ["100%", "1.0", "0%"]


def test_a_call_is_listed_as_soon_as_it_ends(site, operator):
    with site.phone() as phone:
        pass
    eventually(lambda: phone.call.cause)
    assert listed(operator, line="audiosocket") == [phone.call.key]
    assert operator.get(f"/live/{phone.call.key}").headers["Location"] == f"/console/calls/{phone.call.key}"


def test_the_index_follows_the_logs_and_is_rebuilt_from_them(tmp_path, monkeypatch):
    index = CallIndex(samples_in(tmp_path))
    (tmp_path / "march").mkdir()
    (tmp_path / "bus-lost").rename(tmp_path / "march" / "bus-lost")
    shutil.copytree(tmp_path / "bus-corrected", tmp_path / "broken")
    (tmp_path / "broken" / "turns.jsonl").write_text("{}\n{}\n")
    (refusal,) = sweep(index)
    assert "broken" in refusal
    assert (tmp_path / FILE_NAME).stat().st_mode & 0o077 == 0
    shutil.rmtree(tmp_path / "bus-corrected")
    sweep(index)
    assert b"mckeesport" not in (tmp_path / FILE_NAME).read_bytes().lower()
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    sweep(index)
    monkeypatch.setattr(index_module, "PAGE", 2)
    pages = [[row["key"] for row in index.find(CallSearch(page=page))[1]] for page in (1, 2)]
    assert pages == [["flight-booked", "march~bus-lost"], ["bus-in-noise"]]
    assert index.folder("march~bus-lost") == tmp_path / "march" / "bus-lost"


def test_a_report_under_way_ends_plainly_when_the_server_stops(tmp_path):
    async def stop_early():
        chores = Chores(CallIndex(tmp_path))
        chores.keep_up()
        report = asyncio.create_task(chores.report(Days()))
        await chores.close()
        assert not chores.is_sweeping
        with pytest.raises(WaylineError, match="stopping"):
            await report

    asyncio.run(stop_early())


def test_days_and_times_are_in_the_datas_zone_and_say_so(tmp_path):
    """A server on UTC logs a Pittsburgh evening under the next day."""
    log = samples_in(tmp_path) / "bus-lost" / "turns.jsonl"
    log.write_text(log.read_text().replace('"started":"2026-03-02T08:10:00"', '"started":"2026-03-06T02:30:00Z"'))
    site = Site(tmp_path)
    site.system.clock = lambda: datetime(2026, 3, 6, 2, 30, tzinfo=UTC)
    with site.running():
        client = site.client("Test operator")
        assert listed(client, since="2026-03-05", until="2026-03-05") == ["bus-lost"]
        assert re.search("are in America/New York.*2026-03-05 21:30", client.get("/calls").text, re.DOTALL)
        assert "Call of 2026-03-05 21:30 EST" in client.get("/calls/bus-lost").text
        assert re.search("in America/New York.*>2026-03-05<", client.get("/figures").text, re.DOTALL)
        assert "2026-03-05 21:30 EST" in client.get("/figures/report", since="2026-03-05").text
        assert "as of 2026-03-05 in America/New York" in client.get("/feeds").text
        logged = read_session(Conversation(site.system, "evening").log.folder)
        assert logged.header.started.isoformat() == "2026-03-05T21:30:00-05:00"
