"""Labelling, scoring and comparing real logs, through the commands."""

import csv
import io
import json
import random
import shutil

import pytest
from typer.testing import CliRunner

from agent.cli.main import app
from agent.errors import WaylineError
from agent.evaluation.labels import read_labels
from agent.evaluation.scores.calls import measure_call
from agent.evaluation.scores.contrast import Contrast
from agent.runtime.conversation import Conversation
from agent.speech.hypothesis import Hypothesis
from agent.turnlog.reader import read_session
from tests.systems import MONDAY_MORNING, system_over

TRIP = "from Oakland to Shadyside"
GOAL = ["goal.origin=Oakland", "goal.destination=shadyside"]
WHO = ["--labeller", "test", "--kind", "simulation"]
CALLS = {
    "good": [{TRIP: 0.99}, {"goodbye": 1}],
    "mended": [{"from Oakland to Homestead": 0.99}, {"no, to Shadyside": 0.99}],
    "left": [{"from Oakland": 0.99}, {"the bus": 0.9}, {}, None],
}


def run(*arguments, stdin=None, exits=0):
    result = CliRunner().invoke(app, list(map(str, arguments)), input=stdin, catch_exceptions=False)
    assert result.exit_code == exits, result.output
    return result


def figures(*arguments, **options):
    return json.loads(run(*arguments, "--json", **options).stdout)


def log_call(system, folder, turns):
    conversation = Conversation(system, folder.name, MONDAY_MORNING)
    conversation.greet()
    for heard in turns:
        conversation.turn(nbest=None if heard is None else [Hypothesis(*each) for each in heard.items()])
    conversation.close("caller hung up")
    return shutil.copytree(conversation.log.folder, folder)


@pytest.fixture(scope="module")
def originals(sample_system, tmp_path_factory):
    folder = tmp_path_factory.mktemp("originals")
    for name, turns in CALLS.items():
        log_call(sample_system, folder / name, turns)
    return folder


@pytest.fixture
def logs(originals, tmp_path):
    return shutil.copytree(originals, tmp_path / "logs")


@pytest.fixture
def labelled(logs):
    right = json.dumps([[row["trip_id"]] for row in read_session(logs / "good").turns[1].answer])
    for name, satisfaction in (("good", 5), ("mended", 3)):
        run("label", logs / name, *WHO, "--turn", 1, f"transcript={TRIP}", "class=a", f"minimal={right}", *GOAL)
        run("label", logs / name, *WHO, f"satisfaction={satisfaction}", "site=north", *GOAL)
    run(
        "label",
        logs / "mended",
        *WHO,
        "--turn",
        2,
        "transcript=No [cough] to shadyside.",
        "class=D",
        f"minimal={right}",
        *GOAL,
    )
    run("label", logs / "left", *WHO, "goal.origin=Oakland", "goal.destination=Downtown", "site=[b]south", "task=trip")
    return logs


def test_with_no_labels_calls_are_measured_and_nothing_else_is_scored(logs):
    result = figures("score", logs)
    calls = result.pop("calls")
    assert result.pop("sources") == {"calls_by_line": {"batch": 3}, "calls_labelled_by": {}}
    assert calls["funnel"] == {"called": 3, "spoke": 3, "understood": 3, "answered": 2}
    assert calls["endings"] == {"caller left": 2, "goodbye": 1}
    assert calls["hang_ups"] == {"bus.ask_destination": 1}
    assert calls["repairs"] == {"corrected": 1, "asked again": 1, "not understood": 1, "silence": 1}
    assert calls["delay_ms"]["whole turn"]["count"] == 8
    assert [each["scored"] for each in result.values()] == [0, 0, 0, 0]
    assert result["words"]["missing"] == {"spoken turns with no transcript": 7}
    assert run("score", "--logs", logs).stdout.count("Nothing to score") == 4


def test_declining_more_is_no_repair(sample_system, tmp_path):
    folder = log_call(sample_system, tmp_path / "call", [{TRIP: 0.99}, {"no thanks": 1}])
    assert measure_call(read_session(folder)).repairs == {}


def test_labels_give_every_score(labelled):
    result = figures("score", labelled, "--by", "site")
    assert (result["words"]["all"]["words"], result["words"]["all"]["substituted"]) == (11, 1)
    assert {name: row["word_error"] for name, row in result["words"]["by"]["class"].items()} == pytest.approx(
        {"A": 12.5, "A+D": 100 / 11, "D": 0}
    )
    assert {name: row["weighted_error"] for name, row in result["answers"]["by"]["class"].items()} == {"A": 100, "D": 0}
    accuracies = {name: row["accuracy"] for name, row in result["tracking"]["schedule1"].items()}
    assert accuracies == pytest.approx({"origin": 1, "destination": 2 / 3, "joint": 2 / 3, "all": 5 / 6})
    assert [result["tracking"]["schedule3"]["joint"][key] for key in ("turns", "accuracy")] == [2, 1]
    success = result["paradise"]["success"]
    assert (success["kappa"], success["never_conveyed"]) == (pytest.approx((5 / 6 - 14 / 36) / (1 - 14 / 36)), 1)
    assert result["paradise"]["subdialogues"]["origin, site [b]south"]["turns"] == 1
    assert result["paradise"]["subdialogues"]["destination, site north"]["turns"] == 1
    assert figures("score", "paradise", labelled, "--by", "task")["paradise"]["groups"]["task trip"]["dialogues"] == 1
    assert "site [b]south" in run("score", labelled, "--by", "site").stdout


def test_a_caller_s_rating_counts_where_there_is_no_label_and_costs_no_turn(tmp_path):
    system = system_over(None, tmp_path / "own", dialogue={"ask_rating": True})
    folder = log_call(system, tmp_path / "rated", [*CALLS["good"], {"hmm": 1}, {"four": 1}])
    system.close()
    row = figures("score", "paradise", folder)["paradise"]["groups"]["all"]
    assert (row["satisfaction"], row["turns"], row["repairs"]) == (4, 2, 0)
    run("label", folder, *WHO, "satisfaction=2")
    assert figures("score", "paradise", folder)["paradise"]["groups"]["all"]["satisfaction"] == 2


def test_written_trn_files_score_the_same_and_can_be_imported(labelled, originals, tmp_path):
    direct = figures("score", "words", labelled, "--trn", tmp_path)["words"]["all"]
    assert figures("score", "words", tmp_path / "hyp.trn", "--ref", tmp_path / "ref.trn")["words"]["all"] == direct
    fresh = shutil.copytree(originals, tmp_path / "fresh")
    run("label", fresh, *WHO, "--from", tmp_path / "ref.trn")
    assert figures("score", "words", fresh)["words"]["all"] == direct


def test_an_exported_sheet_is_edited_and_read_back_with_credit(labelled, tmp_path):
    rows = list(
        csv.DictReader(io.StringIO(run("sessions", "--logs", labelled, "--export", "csv").stdout.lstrip("\ufeff")))
    )
    next(row for row in rows if (row["call"], row["turn"]) == ("good", "2"))["transcript"] = "'=good; bye"
    with (tmp_path / "edited.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows([rows[0].keys(), *(row.values() for row in rows)])
    log = (labelled / "good/turns.jsonl").read_bytes()
    run("label", labelled, "--labeller", "second", "--kind", "model", "--from", tmp_path / "edited.csv")
    labels = read_labels(read_session(labelled / "good"))
    assert (labels.of(2).transcript, labels.labelled_by.name) == ("=good; bye", "test")
    assert {name: who.name for name, who in labels.amended_by.items()} == {"2.transcript": "second"}
    assert (labelled / "good/turns.jsonl").read_bytes() == log


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("left,9,hello,", "line 3: call left has no turn 9"),
        ("gone,1,hello,", "no call named 'gone'"),
        ("left,,hello,", "say which turn"),
        ("left,1,hello,7", "less than or equal to 5"),
        ("good,1,other words,", "an earlier row"),
    ],
)
def test_one_bad_row_changes_nothing(logs, tmp_path, row, message):
    (tmp_path / "bad.csv").write_text(f"call,turn,transcript,satisfaction\ngood,1,hello,4\n{row}\n")
    with pytest.raises(WaylineError, match=message):
        run("label", logs, *WHO, "--from", tmp_path / "bad.csv")
    assert not list(logs.rglob("labels.json*"))


def test_transcribing_at_the_terminal_keeps_what_was_typed_before_stopping(logs):
    run("label", logs, *WHO, stdin="=\n\nfrom the oak land\n")
    assert [read_labels(read_session(logs / name)).of(1).transcript for name in ("good", "left")] == [
        TRIP,
        "from the oak land",
    ]
    assert read_labels(read_session(logs / "good")).of(2).transcript is None


def test_bad_labels_cost_no_other_call_its_score(labelled):
    (labelled / "good/labels.json").write_text("{")
    result = figures("score", labelled, exits=1)
    assert (result["calls"]["scored"], result["words"]["scored"]) == (3, 2)


def test_a_replay_is_compared_with_its_original(labelled, tmp_path):
    run("replay", labelled, "--out", tmp_path / "same")
    assert {each["verdict"] for each in figures("compare", labelled, tmp_path / "same")["measures"].values()} == {
        "same"
    }
    run("replay", labelled, "--from", "transcript", "--out", tmp_path / "read", exits=1)
    result = figures("compare", labelled, tmp_path / "read")
    answers = result["measures"]["weighted_error"]
    assert [answers[key] for key in ("a", "b", "cases", "verdict")] == [100, 0, 2, "too few"]
    assert "word_error" not in result["measures"]
    assert figures("score", tmp_path / "read")["answers"]["scored"] == 2


def test_what_the_caller_said_after_a_divergence_is_not_scored(sample_system, tmp_path):
    folder = log_call(sample_system, tmp_path / "logs/call", [{"from Oakland": 0.99}, {"to Shadyside": 0.99}])
    run("label", folder, *WHO, "--turn", 1, "transcript=to Oakland", "goal.destination=Oakland")
    run("label", folder, *WHO, "--turn", 2, "transcript=to Shadyside", "goal.destination=Shadyside")
    run("replay", tmp_path / "logs", "--from", "transcript", "--out", tmp_path / "new", exits=1)
    measures = figures("compare", tmp_path / "logs", tmp_path / "new")["measures"]
    assert {name: (each["a"], each["b"], each["cases"]) for name, each in measures.items()} == {
        "joint_goal_accuracy": (0, 100, 1)
    }
    result = figures("score", tmp_path / "new")
    assert [result[kind]["scored"] for kind in ("calls", "words", "tracking", "paradise")] == [0, 0, 1, 0]


def test_two_runs_pair_by_session_name(sample_system, tmp_path):
    for number in range(8):
        log_call(sample_system, tmp_path / f"a/call{number}", CALLS["left"])
        log_call(sample_system, tmp_path / f"b/call{number + 1}", CALLS["good"])
    result = figures("compare", tmp_path / "a", tmp_path / "b")
    assert (result["paired"], result["missing"]["calls that only A has"]) == (7, 1)
    assert result["measures"]["completion"]["mcnemar"] == {"only_a_right": 0, "only_b_right": 7, "p": 2 / 2**7}
    assert "B is worse, and the difference is real" in run("compare", tmp_path / "b", tmp_path / "a").stdout


def test_equal_systems_are_seldom_called_different_though_errors_cluster_by_call(monkeypatch):
    monkeypatch.setattr("agent.evaluation.scores.significance._RESAMPLES", 200)
    chance, verdicts = random.Random(0), []
    for _ in range(100):
        contrast = Contrast()
        for call in range(30):
            a, b = chance.random() < 0.3, chance.random() < 0.3
            for _ in range(8):
                contrast.add_case(str(call), a, b)
        verdicts.append(contrast.result("call")["verdict"])
    assert verdicts.count("better") + verdicts.count("worse") <= 10
