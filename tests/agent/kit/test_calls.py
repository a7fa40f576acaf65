from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from agent import kit
from agent.dialogue.domain import open_domains
from agent.discourse.acts import Act
from agent.discourse.state import Topic
from agent.errors import WaylineError
from agent.evaluation.scenarios import read_scenarios, run_scenario
from agent.installed import load
from agent.runtime.conversation import Conversation
from agent.understanding.context import Context
from db.engine import open_database
from db.importers.gtfs import import_gtfs
from db.importers.records import read_import, store_import
from tests.agent.kit.packages import HOURS
from tests.databases import new_engine
from tests.feeds import feed, write_zip
from tests.systems import MONDAY_MORNING, converse, system_over


@pytest.mark.parametrize("scenario", read_scenarios(Path(__file__).with_name("calls.yaml")), ids=lambda each: each.name)
def test_call(line, scenario):
    faults = run_scenario(line, scenario)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("before", [(), ("next 61C from downtown to Homestead",)])
@pytest.mark.parametrize(
    ("text", "domain"),
    [
        ("what time does the library shut tonight", "library"),
        ("could you give me the telephone number of the Maple Grove library", "library"),
        ("when does the main library close", "library"),
        ("is the library open", "library"),
        ("is harbor street closed on sunday", "library"),
        ("which day is recycling on oak lane", "bins"),
        ("lost property please, I'm missing a brown leather wallet", "lost_property"),
        ("I left my umbrella on the bus", "lost_property"),
        ("next bus to Harbor Street", "bus"),
        ("how do I get to the library by bus", "bus"),
    ],
)
def test_domains_with_no_examples_for_their_questions_are_found(line, before, text, domain):
    assert converse(line, *before, text)[-1].domain == domain


def test_names_prime_the_recognizer_only_within_the_domain(line):
    library, conversation = line.domains["library"], Conversation(line, "test", MONDAY_MORNING)
    untouched = library.prime(Context(MONDAY_MORNING, Topic()))
    assert untouched.examples == ()
    assert "maple grove" in untouched.vocabulary
    conversation.greet()
    topic = conversation.draft(text="library hours").run.stored["state"].discourse.topic()
    assert library.prime(Context(MONDAY_MORNING, topic)).examples == ("Central, Maple Grove, Harbor Street.",)
    again = Context(MONDAY_MORNING, topic, half_heard=(Act("inform", "branch", "Central", 0.4),))
    assert library.prime(again).examples == ("Central.",)


def test_a_fixed_reply_is_an_aside(line, monkeypatch):
    library = line.domains["library"]
    monkeypatch.setattr(library, "rules", [kit.Rule(when=kit.asked("phone"), do=kit.say("subject")), *library.rules])
    *_, aside, follow_up = converse(line, "when is the main library open", "phone number", "and harbor street")
    assert aside.answer is None
    assert follow_up.reply.startswith("Harbor Street is open from 12 PM")


def import_hours(url, file, text):
    file.write_text(text)
    layout, engine = load("library").layout(), new_engine(url)
    changes = store_import(engine, layout, read_import(layout, file))
    engine.dispose()
    return changes


def test_an_import_says_what_changed(site, database_url, tmp_path):
    assert import_hours(database_url, tmp_path / "hours.csv", HOURS) == []
    assert import_hours(database_url, tmp_path / "newer.csv", HOURS.replace("20:00", "9 pm")) == [
        "Replaced library: 1 changed (Central, Monday to Friday)."
    ]


@pytest.mark.parametrize("known_from", ["timetable", "setting"])
def test_today_is_the_datas_and_not_the_servers(site, tmp_path, known_from):
    import_hours(url := f"sqlite:///{tmp_path}/a.db", tmp_path / "hours.csv", HOURS)
    if known_from == "timetable":
        import_gtfs(engine := open_database(url), write_zip(tmp_path / "feed.zip", feed()))
        engine.dispose()
    domains = {"library": {"zone": "America/New_York"}} if known_from == "setting" else {}
    friday_evening = datetime(2026, 3, 7, 0, 30, tzinfo=UTC)
    with closing(system_over(url, tmp_path, domains=domains)) as system:
        for when, reply in {"": "8 PM today", "today": "8 PM today", "tomorrow": "5 PM tomorrow"}.items():
            conversation = Conversation(system, "test", friday_evening)
            conversation.greet()
            assert reply in conversation.turn(text=f"when is the central library open {when}").reply


def test_a_line_serves_one_table_alone_and_follows_imports(site, database_url, tmp_path):
    import_hours(database_url, tmp_path / "hours.csv", HOURS)
    with closing(system_over(database_url, tmp_path)) as system:
        conversation = Conversation(system, "test", MONDAY_MORNING)
        assert conversation.greet().reply.endswith("Which library would you like the hours for?")
        assert conversation.turn(text="central").reply.startswith("Central is open from 9 AM to 8 PM today.")
        import_hours(database_url, tmp_path / "hours.csv", HOURS.replace("20:00", "9 pm").replace("Harbor", "Elm"))
        assert conversation.turn(text="and tomorrow").answer[0]["closes"] == "21:00"
        assert conversation.turn(text="elm street").answer[0]["branch"] == "Elm Street"
        assert list(system.domains) == ["library", "answers"]


def test_changed_keys_ask_for_a_new_import(site, tmp_path, monkeypatch):
    import_hours(url := f"sqlite:///{tmp_path}/test.db", tmp_path / "hours.csv", HOURS)
    monkeypatch.setattr(load("library"), "keys", ["branch", "day", "phone"])
    with pytest.raises(WaylineError, match=r"the library domain .* phone .* Import it again"):
        open_domains(open_database(url))
