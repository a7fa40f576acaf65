"""The commands, run as a user runs them."""

import json
import signal
import subprocess

import pytest

from agent.hub.script import SHIPPED
from agent.turnlog.reader import read_session, session_folders
from tests.feeds import feed, write_zip
from tests.systems import WAYLINE, json_lines, wayline
from tests.tiny_vosk_model import model_folder
from tests.virtual_sound import no_sound_env

QUESTION = "when is the next 61C from downtown to McKeesport"


def lines(*turns):
    return "".join((turn if isinstance(turn, str) else json.dumps(turn)) + "\n" for turn in turns)


def test_batch_gives_a_record_for_every_line_good_or_bad(tmp_path):
    (tmp_path / "notes.wav").write_text("not audio")
    turns = lines(
        "\ufeff" + json.dumps({"session": "a", "now": "2026-03-02T08:00", "text": "bus from downtown"}),
        "{oops",
        {"session": "a", "text": "x", "keys": "1"},
        {"session": "a", "now": "noonish", "text": "x"},
        {"session": "a", "audio": str(tmp_path / "notes.wav")},
        {"session": "a", "audio": str(tmp_path / "absent.wav")},
        {"session": "a", "nbest": [{"text": "a", "p": 0.9}, {"text": "b", "p": 0.9}]},
        {"session": 7, "text": "goodbye"},
        {"session": "a", "nbest": [{"text": "to McKeesport", "p": 1}]},
        {"session": 7, "text": QUESTION},
    )
    done = wayline("batch", "--logs", tmp_path / "logs", stdin=turns)
    records = json_lines(done.stdout)
    assert done.returncode == 0
    assert [record["error"].split(":")[0] for record in records[1:7]] == [f"line {n}" for n in range(2, 8)]
    assert records[8]["answer"][0]["departs"].startswith("2026-03-02T08")
    assert (records[9]["ended"], records[9]["answer"]) == (True, None)
    logged = {session.header.session: session for session in map(read_session, session_folders(tmp_path / "logs"))}
    assert logged["a"].turns[-1].model_dump(mode="json") == records[8]


def test_with_no_sound_device_talk_says_so_and_chats(tmp_path):
    done = wayline("--logs", tmp_path / "logs", "--debug", stdin=f"{QUESTION}\n[bold]\n", env=no_sound_env(tmp_path))
    assert "No sound device" in done.stderr
    assert "sample" in done.stdout
    assert "McKeesport 1.00" in done.stdout
    assert "[bold]" in done.stdout


def test_ctrl_c_keeps_the_log(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([WAYLINE, "chat", "--logs", tmp_path], text=True, **pipes) as chat:
        chat.stdout.readline()
        print(QUESTION, file=chat.stdin, flush=True)
        assert "61C" in chat.stdout.readline()
        chat.send_signal(signal.SIGINT)
        chat.wait(30)
        assert "Traceback" not in chat.stderr.read()
    (session,) = map(read_session, session_folders(tmp_path))
    assert (session.turns[1].input.text, session.end.cause) == (QUESTION, "interrupted")


def test_an_import_takes_the_place_of_the_sample_and_a_broken_one_leaves_it_whole(tmp_path, monkeypatch):
    monkeypatch.setenv("WAYLINE_HOME", str(tmp_path))
    imported = wayline("import", "gtfs", write_zip(tmp_path / "good.zip", feed()))
    broken = wayline("import", "gtfs", write_zip(tmp_path / "bad.zip", feed(stops="stop_name\nA\n")))
    chat = wayline("chat", "--now", "2026-03-02T07:00", "--logs", tmp_path, stdin="bus from A Street to C Street\n")
    assert "2026-01-01 to 2026-12-31" in imported.stdout
    assert broken.returncode == 1
    assert "stops.txt" in broken.stderr
    assert "A Street at 8 AM" in chat.stdout
    assert "sample" not in chat.stdout
    assert wayline("feeds", "list").stdout.startswith("test-transit:")


def test_chat_shows_the_rows_behind_a_reply(tmp_path):
    done = wayline("chat", "--now", "2026-03-02T08:00", "--logs", tmp_path, stdin=QUESTION)
    assert all(words in done.stdout for words in ("departs", "08:05", "08:25", "more"))


def test_an_import_lists_the_names_that_a_vosk_model_cannot_hear(tmp_path):
    if not model_folder().is_dir():
        pytest.skip("build the tiny Vosk model first: python -m tests.tiny_vosk_model")
    stops = "stop_id,stop_name,stop_lat,stop_lon\nA,Forbes & Murray,40,-80\nB,Zanzibar,40.1,-80\nC,Oakland,40.2,-80\n"
    options = "--db", f"sqlite:///{tmp_path}/bus.db", "--vosk-model", model_folder()
    listed = wayline("import", "gtfs", write_zip(tmp_path / "feed.zip", feed(stops=stops)), *options).stdout
    assert "zanzibar" in listed
    assert "forbes" not in listed


def test_thresholds_come_from_the_config(tmp_path):
    (tmp_path / "wary.toml").write_text("[dialogue.thresholds]\naccept = 1.0\nconfirm_in_passing = 0.999\n")
    turn = lines({"session": "a", "nbest": [{"text": "bus from downtown to Homestead", "p": 0.8}]})
    usual, wary = (
        json_lines(wayline("batch", "--logs", tmp_path, *options, stdin=turn).stdout)[0]
        for options in ([], ["--config", tmp_path / "wary.toml"])
    )
    assert usual["answer"]
    assert {act["type"] for act in wary["system_acts"]} == {"confirm"}


def test_a_script_of_ones_own_changes_the_turn(tmp_path):
    script = (SHIPPED / "dialogue.toml").read_text().replace('log = ["nbest", ', 'log = ["typed", "nbest", ')
    (tmp_path / "mine.toml").write_text(script + '[[programs.turn]]\nname = "all"\nrun = "dialogue"\n')
    turn = lines({"session": "a", "text": QUESTION})
    (record,) = json_lines(wayline("batch", "--logs", tmp_path, "--script", tmp_path / "mine.toml", stdin=turn).stdout)
    assert record["typed"] is True


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--config", "{}/absent.toml"], "No such file"),
        (["--config", "{}/typo.toml"], "dialogue.acept: no such key"),
        (["--db", "sqlite:///{}/absent.db"], "absent.db"),
        (["--logs", "{}/typo.toml"], "cannot log to"),
    ],
)
def test_a_bad_option_names_its_cause(tmp_path, options, cause):
    (tmp_path / "typo.toml").write_text("[dialogue]\nacept = 0.9\n")
    done = wayline("chat", *(option.format(tmp_path) for option in options))
    assert done.returncode == 1
    assert cause in done.stderr


def test_doctor_says_how_to_mend_what_is_missing(tmp_path):
    done = wayline("doctor", "--logs", tmp_path, env=no_sound_env(tmp_path) | {"WAYLINE_CACHE": str(tmp_path)})
    assert done.returncode == 1
    assert "FIX Sound" in done.stdout
    assert "doctor --fetch" in done.stdout
    assert "ok  Bus data" in done.stdout
