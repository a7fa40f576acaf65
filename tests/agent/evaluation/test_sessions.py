import codecs
import csv
import io
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.errors import WaylineError
from agent.turnlog.reader import SAMPLES, LogReader, read_session, session_folders
from agent.turnlog.records import FILE_NAME
from tests.logged_calls import command, heard, log_call
from tests.systems import json_lines

SHIPPED = Path(__file__).parents[3] / "logs" / SAMPLES
ODD = ['=HYPERLINK("x")', " +1", "a;=1+1", '@home, "café"\nnext', "\x1b[2J[bold]hello"]


@pytest.fixture(scope="module")
def logs(sample_system, tmp_path_factory):
    logs = tmp_path_factory.mktemp("calls")
    said = {1: {"transcript": "next sixty-one C from downtown to McKeesport"}}
    turns = heard(("Next 61C from downtown to Homestead.", 0.99)), heard(("Goodbye.", 0.99))
    log_call(sample_system, logs, "a-bus", *turns, labels=said, line="sip")
    log_call(sample_system, logs, "a-flight", "I want to fly", {}, {"keys": "*"})
    log_call(sample_system, logs, "odd", *ODD)
    return logs


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ([], ["a-bus", "a-flight", "odd"]),
        (["--domain", "flights", "--unanswered", "--said", "TO FLY"], ["a-flight"]),
        (["--answered"], ["a-bus"]),
        (["--line", "sip", "--ending", "goodbye"], ["a-bus"]),
        (["--since", "2026-03-02", "--until", "2026-03-02", "--said", "café"], ["odd"]),
        (["--since", "2026-03-03"], []),
        (["--until", "2026-03-01"], []),
    ],
)
def test_filters(logs, options, names):
    assert [line.split()[0] for line in command("sessions", logs, *options).stdout.splitlines()[1:]] == names


def test_a_call_is_shown_by_part_of_its_name(logs):
    shown = command("sessions", "bus", "--logs", logs).stdout
    assert "said:    next sixty-one C from downtown to McKeesport" in shown
    assert "destination: Homestead" in shown
    for name, cause in (("a-", "2 calls"), ("nothing", "no call of that name")):
        with pytest.raises(WaylineError, match=cause):
            command("sessions", name, "--logs", logs)


def test_words_stay_text_in_the_terminal(logs):
    shown = command("sessions", logs / "odd", color=True).stdout
    assert "\x1b" not in shown
    assert "[2J[bold]hello" in shown


def test_words_stay_text_in_a_spreadsheet(logs):
    saved = command("sessions", logs / "odd", "--export", "csv").stdout_bytes
    assert saved.startswith(codecs.BOM_UTF8)
    rows = list(csv.DictReader(io.StringIO(saved.decode("utf-8-sig"))))
    assert [row["heard"] for row in rows[1:5]] == ['\'=HYPERLINK("x")', "' +1", "a;'=1+1", '\'@home, "café" next']


def test_json_lines_hold_the_words_exactly_and_the_labels(logs):
    records = json_lines(command("sessions", logs, "--export", "jsonl").stdout)
    assert [each["input"]["text"] for each in records if each["call"] == "odd"][1:] == ODD
    assert records[1]["labels"]["transcript"].endswith("McKeesport")


def test_sclite_reads_the_trn_files(logs, tmp_path):
    reference = command("sessions", logs, "--export", "ref-trn")
    assert reference.stdout == "next 61 c from downtown to mckeesport (a_bus-001)\n"
    assert "left out: 1" in reference.stderr
    hypotheses = command("sessions", logs, "--export", "trn").stdout.splitlines(keepends=True)
    assert hypotheses[1:] == ["goodbye (a_bus-002)\n"]
    (tmp_path / "ref").write_text(reference.stdout)
    (tmp_path / "hyp").write_text(hypotheses[0])
    sclite = ["sctk", "sclite", "-r", "ref", "trn", "-h", "hyp", "trn", "-i", "rm", "-o", "pra", "stdout"]
    assert "(#C #S #D #I) 6 1 0 0" in subprocess.check_output(sclite, cwd=tmp_path, text=True)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(share=st.floats(0, 1), padding=st.sampled_from([b"", b"\0" * 9]))
def test_a_log_cut_anywhere_gives_its_whole_turns(logs, tmp_path_factory, share, padding):
    whole, folder, warnings = read_session(logs / "a-bus"), tmp_path_factory.mktemp("cut"), []
    content = (whole.folder / FILE_NAME).read_bytes()
    kept = content[: int(share * (len(content) - 3))]
    (folder / FILE_NAME).write_bytes(kept + padding)
    reader = LogReader(warnings.append)
    turns = [turn for session in reader.read([folder]) for turn in session.turns]
    assert turns == list(whole.turns[: len(turns)])
    assert len(turns) >= kept.count(b"\n") - 1
    assert (len(warnings), reader.refused) == (1, 0)


def test_a_log_saved_by_an_editor_reads_the_same(logs, tmp_path):
    content = (logs / "odd" / FILE_NAME).read_bytes()
    (tmp_path / FILE_NAME).write_bytes(codecs.BOM_UTF8 + content.rstrip().replace(b"\n", b"\r\n\r\n"))
    saved, whole = read_session(tmp_path), read_session(logs / "odd")
    assert (saved.turns, saved.end) == (whole.turns, whole.end)


def test_a_log_cannot_name_audio_outside_its_folder(logs):
    session = read_session(logs / "odd")
    session.turns[1].input.audio = str(logs / "a-bus" / "labels.json")
    assert session.audio_of(session.turns[1]) is None


def test_the_samples_are_small_marked_and_give_way_to_real_calls(logs, tmp_path):
    shutil.copytree(SHIPPED, tmp_path / SAMPLES)
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*") if path.is_file()) < 600_000
    listed = command("sessions", "--logs", tmp_path).stdout.splitlines()[1:]
    assert len(listed) >= 3
    assert all("synthetic" in line for line in listed)
    assert "(simulation)" in command("sessions", listed[0].split()[0], "--logs", tmp_path).stdout
    assert command("replay", "--logs", tmp_path).exit_code in (0, 1)
    shutil.copytree(logs / "odd", tmp_path / "real")
    assert list(session_folders(tmp_path)) == [tmp_path / "real"]
