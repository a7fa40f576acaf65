import json
import shutil
from dataclasses import replace
from functools import partial

import pytest

from agent.dialogue.tracking.parameters import read_parameters
from agent.dialogue.tracking.tracker import TrackerSettings, load_tracker
from agent.errors import WaylineError
from agent.evaluation.calibration import calibration_error
from agent.evaluation.dstc.export import export
from agent.evaluation.dstc.logs import read_calls
from agent.evaluation.dstc.own_calls import read_sessions
from agent.evaluation.dstc.scoring import judge
from agent.evaluation.dstc.trackfile import read_trackfile, track, write_trackfile
from agent.evaluation.dstc.validation import held_out_tracks
from agent.evaluation.labels import Labels, read_labels, write_labels
from agent.runtime.conversation import Conversation
from agent.speech.hypothesis import Hypothesis
from tests.systems import MONDAY_MORNING, wayline

GOAL = {"origin": "Oakland", "destination": "Shadyside"}
LABELS = {"labelled_by": {"kind": "simulation", "name": "test"}, "turns": {n: {"goal": GOAL} for n in (1, 2)}}
DEFAULT = partial(load_tracker, TrackerSettings())


@pytest.fixture
def logs(sample_system, tmp_path):
    """One labelled call whose top hypothesis is wrong."""
    conversation = Conversation(sample_system, "test", MONDAY_MORNING)
    conversation.greet()
    heard = [Hypothesis("from Oakland to Homestead", 0.62), Hypothesis("from Oakland to Shadyside", 0.3)]
    conversation.turn(nbest=heard)
    conversation.turn(text="no")
    folder = shutil.copytree(conversation.log.folder, tmp_path / "logs/one")
    write_labels(Labels.model_validate(LABELS), folder)
    return folder.parent


@pytest.fixture
def exported(logs, tmp_path):
    export(read_sessions(logs), tmp_path / "out", {})
    return tmp_path / "out"


def calls_in(root):
    return read_calls(root / "wayline.sessions", root)


def edit(path, change):
    content = json.loads(path.read_text())
    change(content)
    path.write_text(json.dumps(content))


def test_an_exported_call_is_tracked_as_it_was_live_and_scored(logs, tmp_path):
    out, trackfile = tmp_path / "out", tmp_path / "track.json"
    assert wayline("dstc", "export", out, "--logs", logs, "--rename", "destination=to.desc").returncode == 0
    files = ["--dataset", out / "wayline.sessions", "--dataroot", out, "--trackfile", trackfile]
    assert wayline("dstc", "track", *files).returncode == 0
    (session,) = read_sessions(logs)
    for record, turn in zip(session.turns[1:], read_trackfile(trackfile)[0]["one-bus"], strict=True):
        live = {each["value"]: each["p"] for each in record.belief["destination"]}
        assert {each.slots["to.desc"]: each.score for each in turn.of("to.desc")} == pytest.approx(live, abs=2e-4)
    scored = wayline("dstc", "score", *files, "--plot", tmp_path / "plot.svg")
    assert "joint,schedule1,accuracy,2,0.5" in scored.stdout.splitlines()
    assert "<svg" in (tmp_path / "plot.svg").read_text()


def test_tracking_needs_no_labels_and_does_not_look_ahead(exported):
    (exported / "one-bus/dstc.labels.json").unlink()
    (call,) = calls_in(exported)
    assert track([replace(call, turns=call.turns[:1])], DEFAULT)["one-bus"] == track([call], DEFAULT)["one-bus"][:1]


def test_training_on_own_calls_gives_a_new_tracker_and_names_the_labeller(logs, sample_system, tmp_path):
    assert wayline("train", "tracker", "--logs", logs, "--out", tmp_path / "own.json").returncode == 0
    assert "labelled by test (simulation)" in read_parameters(tmp_path / "own.json").fitted_to[-1]
    refitted = load_tracker(TrackerSettings(kind="learned", parameters=tmp_path / "own.json"))
    assert refitted.version != sample_system.versions()["tracker"]


def test_a_call_s_own_labels_do_not_reach_its_held_out_track(exported):
    (call,) = calls_in(exported)
    calls = [call, replace(call, session="twin", folder=shutil.copytree(call.folder, exported / "twin"))]
    before = held_out_tracks(calls, 2, simulated=0)
    edit(call.folder / "dstc.labels.json", lambda labels: [turn["slu-labels"].clear() for turn in labels["turns"]])
    after = held_out_tracks(calls, 2, simulated=0)
    assert after["one-bus"] == before["one-bus"] and after["twin"] != before["twin"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda turn: turn.pop("input"),
        lambda turn: turn["input"]["live"]["slu-hyps"][0].update(score="high"),
        lambda turn: turn["input"]["live"]["slu-hyps"][0].update(score=float("nan")),
        lambda turn: turn["output"]["dialog-acts"][0].update(slots=[["route"]]),
    ],
)
def test_a_malformed_log_names_the_call_and_the_turn(exported, damage):
    edit(exported / "one-bus/dstc.log.json", lambda log: damage(log["turns"][1]))
    with pytest.raises(WaylineError, match="call one-bus, turn 1"):
        calls_in(exported)


@pytest.mark.parametrize("damage", [list.pop, lambda turns: turns[1]["joint"]["hyps"][0].update(score=-1)])
def test_a_malformed_trackfile_names_the_call_and_the_turn(exported, damage):
    calls, path = calls_in(exported), exported / "track.json"
    write_trackfile(track(calls, DEFAULT), "own", 0, path)
    edit(path, lambda file: damage(file["sessions"][0]["turns"]))
    with pytest.raises(WaylineError, match="call one-bus, turn 1"):
        judge(calls, read_trackfile(path)[0])


def test_scores_that_sum_past_one_are_reported_and_scaled(exported, caplog):
    calls = calls_in(exported)
    tracks = track(calls, DEFAULT)
    tracks["one-bus"][1].of("origin")[0].score = 3
    assert judge(calls, tracks)["origin", 1][1].top[0] <= 1
    assert "sum past 1 in call one-bus, turn 1, origin" in caplog.text


def test_labels_keep_keys_from_later_versions(logs):
    write_labels(Labels.model_validate(LABELS | {"satisfaction": 4, "turns": {1: {"transcript": "hi"}}}), logs / "one")
    labels = read_labels(read_sessions(logs)[0])
    assert (labels.satisfaction, labels.turns[1].transcript, labels.goal(1)) == (4, "hi", None)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [({"format": 2}, "label format 2"), ({"turns": {9: {}}}, "turn 9"), ({"labelled_by": None}, "labelled_by")],
)
def test_bad_labels_are_refused(logs, change, complaint):
    (logs / "one/labels.json").write_text(json.dumps(LABELS | change))
    with pytest.raises(WaylineError, match=complaint):
        read_labels(read_sessions(logs)[0])


def test_calibration_error_weighs_each_bin_by_its_cases():
    assert calibration_error([(1.0, True)] * 2 + [(0.25, True), (0.25, False)]) == pytest.approx(0.125)
