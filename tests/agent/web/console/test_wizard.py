"""Taking over a call, through the console's socket."""

import contextlib
import json

import pytest
from sqlalchemy import func, select

from agent.evaluation.report.figures import gather_figures
from agent.evaluation.report.page import render_page
from agent.turnlog.reader import read_session
from db.schema.itineraries import itineraries
from tests.console import PATIENCE_S, Site, eventually
from tests.logged_calls import command

TRIP = "next bus from Oakland to Homestead"

# It comes first if the caller's key cut it out of the greeting.
NOTICE = "This call is recorded. "


class Wizard:
    def __init__(self, socket, call):
        self._socket, self._call = socket, call

    def order(self, do="send", **fields):
        """The problem with it, if any."""
        held = self._call.held
        self._socket.send(json.dumps({"do": do, "held": held and held.number} | fields))
        while not (message := json.loads(self._socket.recv(PATIENCE_S))).keys() & {"done", "problem"}:
            pass
        return message.get("problem")

    def held(self, heard=None):
        return eventually(lambda: (held := self._call.held) and heard in (None, held.proposed.heard) and held)


@contextlib.contextmanager
def watching(site, call, name="Test operator"):
    with site.client(name).socket(f"/console/live/{call.key}/socket") as socket:
        yield Wizard(socket, call)


@contextlib.contextmanager
def taken_over(site, call):
    with watching(site, call) as wizard:
        assert wizard.order("take_over") is None
        yield wizard


class Typist:
    """A caller who uses the API."""

    def __init__(self, site):
        earlier, self._client = set(site.console.desk.calls), site.client()
        self._path = f"/api/sessions/{self._client.ask('POST', '/api/sessions').json()['session']}"
        self.call = site.new_call(earlier)

    def say(self, text):
        return self._client.ask("POST", f"{self._path}/turns", data={"text": text}).json()

    def leave(self):
        self._client.ask("DELETE", self._path)
        eventually(lambda: self.call.cause)


def replays(call, *options):
    eventually(lambda: call.cause)
    result = command("replay", call.folder, *options)
    assert result.exit_code == 0, result.output
    return True


def test_a_corrected_transcript_drives_the_turn_and_the_log_keeps_what_was_recognized(site):
    with site.phone() as phone, taken_over(site, phone.call) as wizard:
        phone.say("I want a bus from Oakland")
        held = wizard.held()
        assert len(phone.call.turns) == 1
        assert site.client("Listener").get(f"/live/{phone.call.key}/held/{held.number}").body.startswith(b"RIFF")
        assert wizard.order(transcript=TRIP) is None
        record = phone.turn(1)
        assert (record.wizard.operator, record.wizard.transcript) == ("Test operator", TRIP)
        assert record.nbest == held.proposed.nbest and "Homestead" not in record.heard and record.input.audio
        assert record.answer and record.belief["destination"][0]["value"] == "Homestead"
        wizard.order("hand_back")
        phone.press("*")
        assert phone.turn(2).wizard is None
    assert all(replays(phone.call, "--from", start) for start in ("parse", "nbest", "audio"))
    assert "An operator had a hand in 1 of" in render_page(gather_figures([read_session(phone.call.folder)]), "a call")


def test_typed_words_are_said_as_they_are_and_a_goodbye_ends_the_call(site):
    words = "{{ 7 * 7 }} is not a bus."
    with site.phone() as phone, taken_over(site, phone.call) as wizard:
        assert wizard.order(reply=words) is None
        assert phone.turn(1).reply.removeprefix(NOTICE) == words
        assert words in site.voice.phrases
        assert "cannot be transferred" in wizard.order(ending="transfer")
        wizard.order(ending="goodbye")
        assert eventually(lambda: phone.call.cause) == "finished"
    assert replays(phone.call)


def test_nothing_is_booked_by_a_preview_or_by_a_yes_to_the_operators_words(site, background):
    def bookings():
        with site.system.engine.connect() as connection:
            return connection.scalar(select(func.count()).select_from(itineraries))

    before, offer = bookings(), "book JetBlue 105 from Pittsburgh to Boston on Thursday"
    for decision, booked in (({"reply": "Can you hear me?"}, 0), ({}, 1)):
        caller = Typist(site)
        caller.say(offer)
        with taken_over(site, caller.call) as wizard:
            answer = background(caller.say, "yes")
            preview = wizard.held().proposed
            assert preview.answer[0]["reference"] and bookings() == before
            wizard.order(**decision)
            assert answer.result()["reply"] == decision.get("reply", preview.reply)
        assert "reply" in caller.say("yes")
        assert bookings() == before + booked
        caller.leave()
        assert not any(record.error for record in caller.call.turns)
        assert replays(caller.call)


def test_a_waiting_caller_is_answered_when_the_operator_vanishes(site, background):
    caller = Typist(site)
    with taken_over(site, caller.call) as wizard:
        answer = background(caller.say, TRIP)
        wizard.held()
    assert "The next bus" in answer.result()["reply"]
    assert caller.call.operator is None
    caller.leave()
    assert read_session(caller.call.folder).turns[1].wizard is None


def test_a_caller_is_asked_to_wait_and_is_not_kept_waiting_by_an_idle_operator(tmp_path):
    patient = Site(tmp_path, calls={"no_input_timeout_s": 0.3}, dialogue={"most_failures": 1000})
    with patient.running() as site, site.phone() as phone:
        with taken_over(site, phone.call) as wizard:
            eventually(lambda: phone.call.held and phone.call.held.proposed.input.silence)
            phone.press("1")
            wizard.held("(keys 1)")
            eventually(lambda: "One moment, please." in site.voice.phrases)
            site.console.desk.wait_s = 0.2
            wizard.order()
            eventually(lambda: phone.call.has_lapsed)
            assert "take the call over" in wizard.order(reply="Too late.")
        taken = next(record.turn for record in phone.call.turns if record.wizard)
        assert phone.turn(taken + 1).input.silence and phone.turn(taken + 1).reply
        assert phone.turn(taken + 1).wizard is None


def test_turns_that_were_never_answered_are_logged_all_the_same(site):
    with site.phone() as phone:
        screen = contextlib.ExitStack()
        wizard = screen.enter_context(taken_over(site, phone.call))
        phone.press("1")
        first = wizard.held()
        phone.press("2")
        wizard.held("(keys 2)")
        assert "something more" in wizard.order(held=first.number, reply="About the first.")
    with screen:
        assert replays(phone.call)
    turns = read_session(phone.call.folder).turns[1:]
    assert [(each.input.keys, each.reply, each.wizard.reply) for each in turns] == [("1", "", ""), ("2", "", "")]


def test_one_operator_has_a_call_at_a_time(site):
    with site.phone() as phone, taken_over(site, phone.call), watching(site, phone.call, "Another") as other:
        assert other.order("take_over") == "Test operator has this call."
        assert other.order(reply="Hello.")
        other.order("hand_back")
        assert phone.call.operator == "Test operator"


@pytest.mark.parametrize(
    "order", [{"reply": " "}, {"reply": "x" * 501}, {"reply": "a\0"}, {"transcript": "early"}, {}, {"do": "dance"}]
)
def test_a_bad_order_is_explained_and_costs_nothing(site, order):
    with site.phone() as phone, taken_over(site, phone.call) as wizard:
        assert "pattern" not in wizard.order(**order)
        assert wizard.order(reply="Still here.") is None
        assert phone.turn(1).reply.removeprefix(NOTICE) == "Still here."
