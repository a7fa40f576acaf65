"""Taps, selections and corrections, as the page sends them."""

import contextlib
import json
import re

import pytest
import yaml
from websockets.sync.client import connect

from agent.dialogue.pointing import Tap
from agent.dialogue.screen import screen_of, shown
from agent.runtime.conversation import Conversation
from agent.web.app import STATIC
from tests.console import PATIENCE_S, Site
from tests.systems import MONDAY_MORNING, converse
from tests.web_service import QUESTION

FLIGHTS = "flights from Boston to Denver tomorrow"


class Traveller:
    def __init__(self, socket):
        self._socket, self.display = socket, None
        self._socket.send(json.dumps({"type": "start", "voice": False}))
        self._receive("turn")

    def send(self, type, **fields):
        """The turn that it brings, or the error."""
        self._socket.send(json.dumps({"type": type, **fields}))
        return self._receive("selected" if type == "select" else "turn")

    def say(self, text):
        return self.send("text", text=text)

    def select_card(self, number):
        card = self.display["cards"][number]
        self.send("select", id=card["selection"]["id"])
        return card

    def select_stop(self):
        stop = [point for point in self.display["cards"][0]["legs"][0] if point["selection"]][-3]
        self.send("select", id=stop["selection"]["id"])
        return stop["selection"]

    def _receive(self, type):
        while (message := json.loads(self._socket.recv(PATIENCE_S)))["type"] not in (type, "error"):
            pass
        self.display = message.get("display", self.display)
        return message


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("logs"), languages=["en", "es"]).running() as site:
        yield site


@contextlib.contextmanager
def travelling(site):
    with connect(f"{site.url.replace('http', 'ws')}/api/talk", proxy=None, max_size=None) as socket:
        yield Traveller(socket)
        socket.send(json.dumps({"type": "end"}))


@pytest.fixture
def traveller(site):
    with travelling(site) as traveller:
        yield traveller


def held(turn):
    return {slot: ranked[0]["value"] for slot, ranked in turn["belief"].items() if ranked}


@pytest.mark.parametrize(
    ("question", "slot", "typed", "changes"),
    [
        ("bus from downtown to the airport by 9am", "time", "10am", {"time": "10:00"}),
        ("bus from downtown to the airport by 9am", "time", "at 10", {"time": "10:00"}),
        ("bus from downtown to the airport tomorrow at 6pm", "time", "7:30", {"time": "19:30"}),
        ("bus from downtown to the airport at 9am", "time", "by 10am", {"time": "10:00", "timing": "arrive"}),
        ("bus from downtown to the airport by 9am", "timing", "Leave at", {"timing": "depart"}),
        (QUESTION, "route", "any", {"route": None}),
        (QUESTION, "route", "any bus", {"route": None}),
        (QUESTION, "origin", "Oakland", {"origin": "Oakland"}),
        (QUESTION, "destination", "to Homestead", {"destination": "Homestead"}),
        (f"{FLIGHTS} for three people", "passengers", "2", {"passengers": "2"}),
        (f"{FLIGHTS} at 6pm", "depart", "7", {"depart": "at 19:00"}),
        (f"{FLIGHTS} on United", "airline", "any", {"airline": "any"}),
        (f"{FLIGHTS} at 6pm", "depart", "any", {"depart": "any"}),
        (f"nonstop {FLIGHTS}", "stops", "any", {"stops": "any"}),
        (f"first class {FLIGHTS}", "cabin", "any", {"cabin": "any"}),
        ("weather in Boston", "place", "Denver", {"place": "Denver"}),
    ],
)
def test_a_correction_changes_its_slot_and_no_other(traveller, question, slot, typed, changes):
    expected = held(traveller.say(question)) | changes
    turn = traveller.send("correct", slot=slot, text=typed)
    assert held(turn) == {slot: value for slot, value in expected.items() if value}
    assert turn["slots"] and "went wrong" not in turn["reply"]


def test_a_correction_that_fails_leaves_no_rides_for_a_trip_that_is_gone(traveller):
    traveller.say(f"{QUESTION} at 9am")
    assert "nothing has changed" in traveller.send("correct", slot="time", text="purple")["detail"]
    assert "no longer open" in traveller.send("correct", slot="colour", text="purple")["detail"]
    assert traveller.display["cards"]
    assert "Sewickley" in traveller.send("correct", slot="destination", text="Sewickley")["reply"]
    assert traveller.display is None


@pytest.mark.parametrize(("words", "time"), [("where do I get on", "8:45"), ("when do I arrive", "9:35")])
def test_a_follow_up_is_about_the_selected_ride(traveller, words, time):
    traveller.say(QUESTION)
    assert traveller.select_card(2)["title"].replace("\xa0", " ") == "8:45 AM to 9:35 AM"
    assert time in traveller.say(words)["reply"]


def test_how_long_is_of_the_selected_ride(traveller):
    traveller.say("next bus from Oakland to downtown")
    lengths = [card["aside"] for card in traveller.display["cards"]]
    other = next(at for at, length in enumerate(lengths) if length != lengths[0])
    assert traveller.select_card(other)["aside"] in traveller.say("how long")["reply"]


def test_the_way_back_comes_after_the_selected_ride(traveller):
    traveller.say(QUESTION)
    traveller.select_card(2)
    assert held(traveller.say("the way back"))["time"] == "09:35"


@pytest.mark.parametrize("words", ["book the flight", "how much", "how long is the flight"])
def test_a_follow_up_is_about_the_selected_flight(traveller, words):
    traveller.say(FLIGHTS)
    assert traveller.select_card(3)["title"].startswith("8:10")
    assert "8:10 AM" in traveller.say(words)["reply"]


@pytest.mark.parametrize(
    ("first", "words", "reply"),
    [
        (QUESTION, "will it rain tomorrow", "weather"),
        (QUESTION, "next bus from Oakland to Shadyside", "Shadyside"),
        (FLIGHTS, "which is the cheapest", "lowest fare from Boston"),
    ],
)
def test_a_selection_does_not_take_other_questions(traveller, first, words, reply):
    traveller.say(first)
    traveller.select_card(2)
    turn = traveller.say(words)
    assert reply in turn["reply"] + turn["domain"]


@pytest.mark.parametrize("type", ["suggestion", "text"])
def test_asking_which_buses_stop_here_leaves_the_trip(traveller, type):
    trip, words = held(traveller.say(QUESTION)), "Which buses stop here?"
    stop = traveller.select_stop()
    turn = traveller.send(type, **{"text" if type == "text" else "words": words})
    assert stop["label"] in turn["reply"] and held(turn) == trip
    assert traveller.display["cards"] and traveller.display["table"]
    assert "8:25" in traveller.say("the next one")["reply"]


def test_a_suggestion_keeps_the_calls_language(traveller):
    assert traveller.say("¿Cuándo sale el próximo autobús de Oakland a Homestead?")["language"] == "es"
    assert traveller.display["title"].startswith("Viajes del lun")
    turn = traveller.send("suggestion", words=traveller.select_card(1)["selection"]["suggestions"][0])
    assert (turn["language"], turn["heard"]) == ("es", "¿Dónde tomo este?")
    turn = traveller.send("correct", slot="origin", text="el centro")
    assert (turn["language"], held(turn)["origin"]) == ("es", "downtown")
    assert "no longer open" in traveller.send("suggestion", words="Book this one")["detail"]


@pytest.mark.parametrize(
    "question", [QUESTION, FLIGHTS, "who works in lost property", "what is near Forbes and Murray"]
)
def test_every_suggestion_has_acts_that_do_what_its_words_do(site, question):
    def reply(selection, words, by_tap):
        conversation = Conversation(site.system, "test", MONDAY_MORNING)
        conversation.greet()
        conversation.turn(text=question)
        conversation.pointing = (selection,)
        tap = Tap(domain=selection.domain, label=words, acts=screen.acts_of(words, selection))
        assert tap.acts
        return conversation.turn(**{"tap": tap} if by_tap else {"text": words}).reply

    record = converse(site.system, question)[-1]
    screen = screen_of(site.system.domains[record.domain])
    selections = {each.suggestions: each for each in screen.display(record.answer).selections()}
    assert selections
    for suggestions, selection in selections.items():
        for words in suggestions:
            assert reply(selection, words, True) == reply(selection, words, False), words


def test_a_booking_for_two_shows_its_total_and_is_found_by_its_reference(site, traveller):
    traveller.say(FLIGHTS)
    total = re.search(r"total is ([\d,]+)", traveller.say("book the first one for two")["reply"])[1]
    traveller.say("yes")
    (card,) = traveller.display["cards"]
    assert card["aside"].endswith(" each") and f"Total for 2 passengers: ${total}" in card["lines"]
    with travelling(site) as later:
        assert "is held" in later.say(f"look up booking {traveller.display['reference']}")["reply"]


def test_the_page_is_never_told_to_press_a_key(traveller):
    turns = [FLIGHTS, "book the first one", "zzz", "zzz", "maybe"]
    replies = " ".join(traveller.say(words)["reply"] for words in turns)
    assert "Please answer yes or no" in replies and not re.search("press|marque|keypad", replies, re.IGNORECASE)


def test_a_card_with_a_change_says_where_and_when_to_get_off(site):
    rows = converse(site.system, "bus from McKeesport to the airport")[-1].answer
    first, second = rows[0]["legs"][:2]
    lines = screen_of(site.system.domains["bus"]).display(rows).cards[0].lines
    assert lines[1:3] == [
        f"Get off at {first['to_stop']}, {shown(first['arrives'])}",
        f"Change to the {second['route']} at {second['from_stop']}, {shown(second['departs'])}",
    ]


@pytest.mark.parametrize(
    "path", sorted(STATIC.parents[2].glob("domains/*/screen.yaml")), ids=lambda path: path.parent.name
)
def test_a_screens_words_are_in_each_language_with_the_same_values(path):
    words = yaml.load(path.read_bytes(), yaml.BaseLoader)
    assert set(re.findall(r'say\(\s*"([^"]+)"', path.with_suffix(".py").read_text())) <= words.keys()
    for english, others in words.items():
        assert others.keys() == {"es", "cmn"}
        assert {frozenset(re.findall(r"{\w+}", each)) for each in others.values()} == {
            frozenset(re.findall(r"{\w+}", english))
        }


def test_each_language_has_all_of_the_pages_words():
    spanish, mandarin = (json.loads((STATIC / "words" / f"{code}.json").read_bytes()) for code in ("es", "cmn"))
    assert spanish.keys() == mandarin.keys()
    page = (STATIC / "index.html").read_text().partition("<body>")[2]
    written = {*re.findall(r">\s*([^<>]*[a-z][^<>]*?)\s*<", page), *re.findall(r'aria-label="([^"]+)"', page)}
    for script in STATIC.glob("*.js"):
        written |= set(re.findall(r'"([A-Z][a-z]* [^"]+)"', script.read_text()))
    assert written - spanish.keys() == {"Wayline", "This page needs JavaScript."}
