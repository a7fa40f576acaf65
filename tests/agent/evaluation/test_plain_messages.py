"""The research commands say what happened, and why."""

import json

import pytest

from agent.errors import WaylineError, explain
from agent.evaluation.labels import read_labels
from agent.evaluation.replay.differences import difference
from agent.evaluation.scores.comparison import compare_logs
from agent.installed import load
from agent.runtime.turn_input import TurnInput
from agent.turnlog.reader import LogReader, read_session
from tests.logged_calls import command, heard, log_call

TRIP = "next bus from Oakland to Homestead"
WHO = ["--labeller", "test", "--kind", "model"]


def test_a_call_is_labelled_by_its_sessions_name(sample_system, tmp_path):
    folder = log_call(sample_system, tmp_path, "rider-7", TRIP).folder.rename(tmp_path / "20260302-080000-ab")
    command("label", "rider-7", "--logs", tmp_path, *WHO, "satisfaction=4")
    (sheet := tmp_path / "labels.csv").write_text("call,turn,class\nrider-7,1,A\n")
    command("label", tmp_path, *WHO, "--from", sheet)
    labels = read_labels(read_session(folder))
    assert (labels.satisfaction, labels.of(1).answer_class) == (4, "A")


def test_a_mistyped_goal_is_refused(sample_system, tmp_path):
    call = log_call(sample_system, tmp_path, "call", TRIP)
    with pytest.raises(WaylineError, match="Do you mean Homestead"):
        command("label", call.folder, "--logs", tmp_path, *WHO, "goal.destination=Homested")
    assert read_labels(call) is None


def test_words_are_found_in_any_turn(sample_system, tmp_path):
    log_call(sample_system, tmp_path, "wanted", "next 61C from downtown", "to McKeesport")
    assert "wanted" in command("sessions", tmp_path, "--said", "mckeesport 61C").stdout


def test_a_comparison_says_that_calls_changed_and_counts_their_labels_once(sample_system, tmp_path):
    labels = {1: {"goal": {"origin": "Oakland", "destination": "Homestead"}}}
    for run, p in (("a", 0.99), ("b", 0.3)):
        call = log_call(sample_system, tmp_path / run, "call", heard((TRIP, p), ("zzz", 1 - p)), labels=labels)
        header, *rest = (log := call.folder / "turns.jsonl").read_text().splitlines()
        log.write_text("\n".join([json.dumps(json.loads(header) | {"identity": "call"}), *rest]))
    log.write_text(log.read_text().replace("The next bus", "Your bus"))
    result = compare_logs(tmp_path / "a", tmp_path / "b", LogReader())
    assert (result["changed"], result["sources"]["calls_labelled_by"]) == (1, {"a test (model)": 1})
    assert "The replies differ in 1 of them" in command("compare", tmp_path / "a", tmp_path / "b").stdout


def test_a_difference_is_given_in_words(sample_system, tmp_path):
    old = log_call(sample_system, tmp_path, "a", "next bus from Oakland").turns[1]
    new = log_call(sample_system, tmp_path, "b", TRIP).turns[1]
    for field in ("acts", "belief", "joint", "answer", "system_acts", "frame"):
        change = difference(old, old.model_copy(update={field: getattr(new, field)}), None, False).first_change
        assert change.startswith(field) and "{" not in change and "..." not in change
    assert (
        "request destination" in difference(old, old.model_copy(update={"system_acts": []}), None, False).first_change
    )


def test_bad_keys_and_a_domain_that_is_not_installed_are_explained():
    with pytest.raises(ValueError, match="keys") as raised:
        TurnInput(session="a", keys="1 x")
    assert explain(raised.value) == "keys: give up to 64 of 0 to 9, *, # and A to D, with no spaces"
    with pytest.raises(WaylineError, match="must first be installed"):
        load("library")
