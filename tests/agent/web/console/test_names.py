"""Aliases and pronunciations: from an unknown name in a log to the next caller's turn."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.runtime.conversation import Conversation
from agent.understanding.lexicon import Lexicon
from db.engine import open_database
from db.feeds import remove_feed
from db.importers.gtfs import import_gtfs
from db.names import OperatorName, load_names
from tests.console import Site, eventually
from tests.feeds import CALENDAR_HEADER, feed, write_zip
from tests.logged_calls import command, heard, log_call
from tests.systems import converse, system_over


@pytest.fixture
def operator(site):
    client = site.client("Test operator")
    yield client
    for entry in load_names(site.system.engine):
        assert client.ask("DELETE", f"/console/names/{entry.id}").status == 200


def add(client, kind, said, name=""):
    return client.ask("POST", "/console/names", data={"kind": kind, "said": said, "name": name})


def offered(client):
    text = client.get("/needs").text
    return dict(re.findall(r'name="said" value="([^"]*)">.*?name="name" value="([^"]*)"', text, re.DOTALL))


def believed(system, text, slot):
    return [each["value"] for each in converse(system, text)[-1].belief.get(slot, [])[:1]]


def test_an_unknown_name_comes_with_what_the_caller_meant_and_works_at_once(site, operator):
    asked = "next bus from the golden quad to Homestead"
    before = log_call(site.system, site.logs, "quad", asked, "Oakland")
    log_call(site.system, site.logs, "bean", "flights from Denver to Beantown", "Boston")
    log_call(site.system, site.logs, "junk", "flights from Denver to Zorblat")
    meant = {"golden quad": "Oakland", "beantown": "Boston", "zorblat": ""}
    eventually(lambda: operator.ask("POST", "/console/calls") and offered(operator).keys() >= meant.keys())
    assert offered(operator).items() >= meant.items()
    under_way = Conversation(site.system, "under way")
    under_way.greet()
    under_way.turn(text="flights from Pittsburgh to Chicago tomorrow")
    for entry in (("alias", "golden quad", "Oakland"), ("alias", "beantown", "Boston"), ("ignored", "zorblat")):
        assert add(operator, *entry).status == 200
    assert re.search(
        'golden quad.*1 past call.*href="/console/calls/quad#turn-1"', operator.get("/names").text, re.DOTALL
    )
    assert not offered(operator).keys() & {"golden quad", "beantown", "zorblat"}
    assert believed(site.system, asked, "origin") == ["Oakland"]
    record = under_way.turn(**heard(("what about to Beentown", 0.9)))
    assert (record.belief["origin"][0]["value"], record.belief["destination"][0]["value"]) == ("Pittsburgh", "Boston")
    assert "the names data is new" in command("replay", before.folder).output
    operator.ask("DELETE", f"/console/names/{load_names(site.system.engine)[0].id}")
    assert believed(site.system, asked, "origin") == []
    assert "golden quad" in offered(operator)


@pytest.mark.parametrize(
    ("said", "name", "text", "slot", "value"),
    [
        ("the flyer", "28X", "when is the next flyer from downtown", "route", "28X"),
        ("big blue", "JetBlue", "flights from Pittsburgh to Boston on big blue", "airline", "B6"),
        ("the bagel corner", "Forbes and Murray", "bus from the bagel corner", "origin", "Forbes and Murray"),
        ("hill", "Homestead", "bus from Oakland to Squirrel Hill", "destination", "Squirrel Hill"),
        ("hill", "Homestead", "bus from Oakland to the hill", "destination", "Homestead"),
    ],
)
def test_aliases_stand_for_any_kind_of_name_and_spoil_none(site, operator, said, name, text, slot, value):
    assert add(operator, "alias", said, name).status == 200
    assert believed(site.system, text, slot) == [value]


def test_a_pronunciation_changes_the_voice_and_not_the_words(site, operator):
    assert add(operator, "pronunciation", "hum sted", "Homestead").status == 200
    conversation = Conversation(site.system, "test")
    conversation.greet()
    assert "Homestead" in conversation.turn(text="next bus from Oakland to hum sted").reply
    conversation.voice("To Homestead, not Homesteads.")
    assert site.voice.phrases[-1] == "To hum sted, not Homesteads."
    assert add(operator, "pronunciation", "home steed", "homestead").status == 409
    assert operator.get("/names/sound", words="hum sted").body.startswith(b"RIFF")


@pytest.mark.parametrize(
    ("said", "name", "why"),
    [
        ("yes", "Oakland", "means something already"),
        ("Homestead", "Oakland", "means something already"),
        ("the quad", "Narnia", "nothing called"),
        ("the quad", "Homested", "Do you mean Homestead"),
        ("the quad", "", "Give the name"),
        ("12 ?", "Oakland", "Give what callers say"),
        ("x" * 101, "Oakland", "at most 100"),
    ],
)
def test_a_bad_alias_is_refused(site, operator, said, name, why):
    reply = add(operator, "alias", said, name)
    assert (reply.status, why in reply.json()["detail"]) == (422, True), reply.text
    assert not load_names(site.system.engine)


def test_a_pronunciation_is_of_a_name_in_the_data_or_a_part_of_one(operator):
    assert "nothing called" in add(operator, "pronunciation", "nar nee ah", "Narnia").json()["detail"]
    assert add(operator, "pronunciation", "skwirl", "Squirrel").status == 200


@pytest.mark.parametrize("clashing", ["golden quad", "the goldin quad"])
def test_an_alias_that_would_be_taken_for_another_is_refused(operator, clashing):
    assert add(operator, "alias", "the golden quad", "Oakland").status == 200
    reply = add(operator, "alias", clashing, "Homestead")
    assert (reply.status, "which means Oakland" in reply.json()["detail"]) == (409, True)
    assert add(operator, "alias", clashing, "Oakland").status == 200


def test_an_alias_outlasts_an_import_and_a_restart_and_feeds_show_their_end(tmp_path):
    def load(names, last_day):
        stops = "stop_id,stop_name,stop_lat,stop_lon\n"
        stops += "".join(f"{id},{name},40.{at},-80\n" for at, (id, name) in enumerate(zip("ABC", names, strict=True)))
        calendar = f"{CALENDAR_HEADER}daily,1,1,1,1,1,1,1,20260101,{last_day}\n"
        write_zip(tmp_path / "feed.zip", feed(stops=stops, calendar=calendar))
        import_gtfs(engine, str(tmp_path / "feed.zip"))

    url, asked = f"sqlite:///{tmp_path}/bus.db", "next bus from the old stacks"
    engine = open_database(url, create=True)
    load(["Carnegie Library", "Union Station", "City Hospital"], 20261231)
    with Site(tmp_path / "logs", url).running() as site:
        operator = site.client("Test operator")
        assert "2026-12-31" in operator.get("/feeds").text
        assert add(operator, "alias", "the old stacks", "Carnegie Library").status == 200
        remove_feed(engine, "test-transit")
        load(["Union Station", "Carnegie Library", "City Hospital"], 20260305)
        assert re.search("expires on 2026-03-05.*needs attention", operator.get("/feeds").text)
        assert believed(site.system, asked, "origin") == ["Carnegie Library"]
        restarted = system_over(url, tmp_path / "other")
        assert believed(restarted, asked, "origin") == ["Carnegie Library"]
        restarted.close()
        load(["Union Station", "Riverside Park", "City Hospital"], 20261231)
        site.system.hub.refresh()
        assert believed(site.system, asked, "origin") == []
        assert "no longer in the data" in operator.get("/names").text
    engine.dispose()


LEXICON = Lexicon(
    [OperatorName(1, "alias", "beantown", "Boston", ""), OperatorName(2, "pronunciation", r"\1 b", "A.(", "")]
)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.sampled_from(["From", "downtown,", "been", "to", "61C", "$200", "Bentley", "bean", "8:05"])))
def test_words_with_no_alias_in_them_are_not_touched(words):
    text = " ".join(words)
    assert LEXICON.in_known_words(text) == LEXICON.respelled(text) == text
    assert LEXICON.in_known_words(f"{text} to Bean Town").endswith("to Boston")
