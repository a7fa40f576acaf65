import shutil
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select

from agent.calls.conversation_partner import CallPartner
from agent.discourse.acts import Act
from agent.errors import WaylineError
from agent.evaluation.labels import read_labels
from agent.evaluation.replay.call import replay_call
from agent.evaluation.replay.differences import difference
from agent.evaluation.replay.scenario import as_scenario
from agent.evaluation.replay.starts import cut_in
from agent.evaluation.scenarios import read_scenarios, run_scenario
from agent.runtime.conversation import Conversation
from agent.turnlog.reader import read_session
from agent.turnlog.records import FILE_NAME, Interruption, TurnRecord
from db.schema.itineraries import itineraries, legs
from db.transactions import reading
from tests.logged_calls import command, heard, log_call
from tests.systems import MONDAY_MORNING, system_over, wayline
from tests.voices import spoken

TRIP = "next 61C from downtown to McKeesport"
DOUBTFUL = heard(("a bus from Oakland", 0.85))
BOOK = "book JetBlue 105 from Pittsburgh to Boston on Thursday"
CAUTIOUS = "[dialogue.thresholds]\naccept = 0.9999\nconfirm_in_passing = 0.999\nconfirm_outright = 0.1\n"
CUT_IN = Interruption(heard_s=0.4, heard_text="The next")


def rewrite(session, old, new):
    path = session.folder / FILE_NAME
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def stored(system):
    with reading(system.engine) as connection:
        return [connection.execute(select(table)).all() for table in (itineraries, legs)]


@pytest.mark.parametrize("start", ["nbest", "parse", "audio"])
def test_every_kind_of_turn_replays_the_same(sample_system, tmp_path, start):
    turns = [DOUBTFUL, {}, heard(), {"keys": "*"}, TRIP, {"text": "repeat", "interruption": CUT_IN}, {"keys": "0"}]
    now = datetime(2026, 3, 2, 5, tzinfo=ZoneInfo("America/Los_Angeles"))
    session = log_call(sample_system, tmp_path, "a", *turns, now=now, line="sip", can_transfer=True)
    assert session.turns[-1].frame.transfers
    replayed = replay_call(sample_system, session, start)
    whole = {"exclude": {"timings_ms", "versions", "queries"}, "mode": "json"}
    assert [each.model_dump(**whole) for each in replayed.turns] == [each.model_dump(**whole) for each in session.turns]
    assert not replayed.differences
    assert ("parse" in replayed.turns[1].timings_ms) == (start != "parse")


def test_a_live_call_replays_from_its_audio_and_missing_audio_is_not_called_the_same(tmp_path):
    system = system_over(None, tmp_path, "talk")
    partner = CallPartner(Conversation(system, "live", line="sip"))
    partner.greet().commit(None)
    partner.hear(spoken(TRIP, rate_hz=8000), Interruption(heard_s=0.5, heard_text="Welcome")).answer().commit(0.6)
    partner.hear_keys("*", None).commit(0.1)
    partner.close("hung up")
    (folder,) = tmp_path.iterdir()
    session = read_session(folder)
    assert session.turns[1].answer
    for start in ("audio", "nbest", "parse"):
        assert not replay_call(system, session, start).differences
    system.close()
    session.audio_of(session.turns[1]).unlink()
    done = command("replay", tmp_path, "--from", "audio")
    assert done.exit_code == 2
    assert "1 not fully checked" in done.stdout
    assert "1 with no audio" in done.stdout


def test_bookings_replay_as_they_stood_and_the_database_is_left_alone(sample_system, tmp_path):
    booked = log_call(sample_system, tmp_path, "books", BOOK, "yes", "look up my booking")
    reference = booked.turns[2].answer[0]["reference"]
    changed = log_call(sample_system, tmp_path, "changes", f"change booking {reference}", "make it two people", "yes")
    cancelled = log_call(sample_system, tmp_path, "cancels", f"cancel booking {reference}", "yes", "look up my booking")
    assert (changed.turns[-1].answer[0]["passengers"], changed.turns[-1].answer[0]["status"]) == (2, "held")
    assert cancelled.turns[-1].answer[0]["status"] == "cancelled"
    before = stored(sample_system)
    for session in (cancelled, changed, booked):
        for start in ("nbest", "parse"):
            assert not replay_call(sample_system, session, start).differences
    assert stored(sample_system) == before


def test_a_booking_that_only_the_replay_makes_is_not_stored(sample_system, tmp_path):
    turns = BOOK, heard(("no", 0.99))
    session = log_call(sample_system, tmp_path, "a", *turns, labels={2: {"transcript": "yes"}})
    before = stored(sample_system)
    replayed = replay_call(sample_system, session, "transcript", read_labels(session))
    assert replayed.turns[2].answer[0]["status"] == "held"
    assert stored(sample_system) == before


def test_a_threshold_diverges_and_later_turns_are_marked(sample_system, tmp_path):
    logs, out, config = tmp_path / "logs", tmp_path / "out", tmp_path / "cautious.toml"
    session = log_call(sample_system, logs, "a", DOUBTFUL, "to Homestead", labels={1: {"transcript": "a bus"}})
    config.write_text(CAUTIOUS)
    assert command("replay", logs).exit_code == 0
    done = command("replay", logs, "--config", config, "--out", out)
    assert done.exit_code == 1
    assert "turn 1 diverges" in done.stdout
    assert "not compared: 1 later turn" in done.stdout
    assert "dialogue.thresholds.accept was unset and is 0.9999" in done.stderr
    again = read_session(out / "a")
    assert [turn.comparable for turn in again.turns] == [True, True, False]
    assert read_labels(again) == read_labels(session)
    assert again.header.identity == session.header.identity
    assert command("replay", out).exit_code == 0, "it has its own logged settings"
    assert command("compare", logs, out).exit_code == 0
    for taken in (out, logs / "inside"):
        with pytest.raises(WaylineError, match="--out"):
            command("replay", logs, "--out", taken)


def test_a_variable_amends_the_logged_settings(sample_system, tmp_path):
    log_call(sample_system, tmp_path, "a", heard(("zzz", 0.9)))
    done = command("replay", tmp_path, env={"WAYLINE_DIALOGUE__MOST_FAILURES": "1"})
    assert (done.exit_code, done.stderr.count("Unlike")) == (1, 1)
    assert "turn 1 diverges" in done.stdout


def test_a_rewording_goes_on_and_other_data_is_named(sample_system, tmp_path):
    session = log_call(sample_system, tmp_path, "a", "a bus from Oakland", "to Homestead")
    rewrite(session, session.turns[1].reply, "Whither?")
    rewrite(session, session.turns[1].versions["data.bus"], "last month")
    done = command("replay", tmp_path)
    assert done.exit_code == 1
    assert "turn 1 is reworded" in done.stdout
    assert "3 turns compared, 1 different" in done.stdout
    assert "the bus data has changed" in done.stderr


ASK, ECHO = Act("request", "to"), Act("echo", "from", "A")


@pytest.mark.parametrize(
    ("change", "caller", "kind"),
    [
        ({"belief": {"from": [{"value": "A", "p": 0.9 + 1e-14}]}}, "inform", None),
        ({"belief": {"from": [{"value": "A", "p": 0.8}]}}, "inform", "workings"),
        ({"reply": "From A. Where to?", "system_acts": [ECHO, ASK]}, "inform", "reworded"),
        ({"reply": "From A. Where to?", "system_acts": [ECHO, ASK]}, "negate", "diverged"),
        ({"reply": "From B. Where to?", "system_acts": [Act("echo", "from", "B"), ASK]}, "inform", "diverged"),
        ({"reply": "From A?", "system_acts": [Act("confirm", "from", "A")]}, "inform", "diverged"),
        ({"answer": [{"at": "8:05", "gate": "B2"}]}, "inform", "workings"),
        ({"answer": [{"at": "8:20"}]}, "inform", "diverged"),
        ({"answer": None}, "inform", "diverged"),
        ({"ended": True}, "inform", "diverged"),
    ],
)
def test_a_call_diverges_only_when_the_next_words_no_longer_fit(change, caller, kind):
    belief = {"from": [{"value": "A", "p": 0.9}]}
    logged = TurnRecord(reply="Where to?", system_acts=[ASK], belief=belief, answer=[{"at": "8:05"}])
    found = difference(logged, logged.model_copy(update=change), TurnRecord(acts=[Act(caller)]), reheard=False)
    assert (found and found.kind) == kind


def test_an_interruption_falls_at_the_same_point_of_a_reworded_reply():
    assert cut_in(CUT_IN, "The next is due", "Your bus comes in five minutes").heard_text == "Your bus comes"


def test_a_turn_with_no_transcript_is_counted(sample_system, tmp_path):
    log_call(sample_system, tmp_path, "a", DOUBTFUL, "to Homestead")
    done = command("replay", tmp_path, "--from", "transcript")
    assert done.exit_code == 2
    assert "1 with no transcript" in done.stdout


def test_bad_logs_cost_none_of_the_others_in_parallel(sample_system, tmp_path):
    cut, newer, whole = (log_call(sample_system, tmp_path, name, TRIP, "help") for name in ("cut", "newer", "whole"))
    lines = (cut.folder / FILE_NAME).read_bytes().splitlines(keepends=True)
    (cut.folder / FILE_NAME).write_bytes(b"".join(lines[:3]) + lines[3][:50])
    shutil.copytree(whole.folder, tmp_path / "z" / "renamed")
    rewrite(newer, '"format":1', '"format":7')
    done = wayline("replay", tmp_path, "--jobs", 2)
    assert done.returncode == 2
    assert "3 the same, 1 refused" in done.stdout
    assert "8 turns compared" in done.stdout
    assert "cut: the log was cut off" in done.stderr
    assert "log format 7" in done.stderr


def test_a_call_becomes_a_scenario_that_passes_and_can_fail(sample_system, tmp_path):
    turns = heard((TRIP, 0.97), ("no: #1", 1e-5)), {}, BOOK, {"keys": "1"}, "goodbye"
    session = log_call(sample_system, tmp_path, "a", *turns)
    text, warnings = as_scenario(sample_system, session, "nbest")
    (tmp_path / "a.yaml").write_text(text)
    (scenario,) = read_scenarios(tmp_path / "a.yaml")
    assert (len(scenario.turns), warnings, scenario.now.date()) == (5, [], MONDAY_MORNING.date())
    assert run_scenario(sample_system, scenario) == []
    (tmp_path / "a.yaml").write_text(text.replace("destination: McKeesport", "destination: Oakland"))
    assert run_scenario(sample_system, *read_scenarios(tmp_path / "a.yaml"))
    assert command("replay", session.folder, "--scenario").stdout == text


def test_settings_that_are_gone_are_named(sample_system, tmp_path):
    session = log_call(sample_system, tmp_path, "a", "help")
    rewrite(session, '"config":{', '"config":{"retired":1,')
    done = command("replay", tmp_path)
    assert done.exit_code == 2
    assert "retired: no such key" in done.stderr
