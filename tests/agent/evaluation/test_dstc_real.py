import csv
import io
import lzma
import tarfile
from functools import partial

import pytest

from agent.dialogue.tracking.tracker import TrackerSettings, load_tracker
from agent.evaluation.dstc.logs import read_calls
from agent.evaluation.dstc.metrics import measure
from agent.evaluation.dstc.score_file import write_scores
from agent.evaluation.dstc.scoring import judge
from agent.evaluation.dstc.trackfile import read_trackfile, track


def unpacked(archive, folder):
    with tarfile.open(archive) as files:
        files.extractall(folder, filter="data")
    return folder


def tracked(calls, kind, top=None):
    return track(calls, partial(load_tracker, TrackerSettings(kind=kind)), top)


def scores(lines):
    rows = (row for row in csv.reader(lines) if row[0] != "basic")
    return {tuple(row[:4]): None if row[4] == "None" else float(row[4]) for row in rows}


@pytest.fixture(scope="module")
def half1(real_data, tmp_path_factory):
    root = unpacked(real_data / "dstc1/train3.half1.tar.xz", tmp_path_factory.mktemp("dstc1"))
    return read_calls(root / "train3.half1.sessions", root)


@pytest.mark.parametrize("tracked_by", ["the challenge", "us"])
def test_the_baseline_gets_every_official_score(real_data, half1, tmp_path, tracked_by):
    if tracked_by == "us":
        tracks = tracked(half1, "baseline", top=1)
    else:
        packed = (real_data / "dstc1/baseline.half1.track.json.xz").read_bytes()
        (tmp_path / "track.json").write_bytes(lzma.decompress(packed))
        tracks, _ = read_trackfile(tmp_path / "track.json")
    ours = io.StringIO()
    write_scores(judge(half1, tracks), half1, "half1", 0, ours)
    official = scores((real_data / "dstc1/baseline.half1.score.csv").read_text().splitlines())
    assert scores(ours.getvalue().splitlines()) == pytest.approx(official, abs=5e-5)


def test_the_rule_tracker_is_close_to_dstc2_s_official_focus_tracker(real_data, tmp_path):
    root = unpacked(real_data / "dstc2-100/dstc2-100.tar.xz", tmp_path)
    calls = read_calls(root / "config/dstc2_data.flist", root / "data")
    judgements = judge(calls, tracked(calls, "rules"))
    rows = csv.reader(
        (real_data / "dstc2-100/official-focus.score.csv").read_text().splitlines(), skipinitialspace=True
    )
    official = {(row[0], row[2]): row[4:] for row in rows if row[1:2] + row[3:4] == ["acc", "a"]}
    for group in ("food", "area", "pricerange", "joint"):
        for schedule in (1, 2):
            turns, accuracy = official[f"goal.{group}", str(schedule)]
            assert len(judgements[group, schedule]) == pytest.approx(int(turns), rel=0.02)
            assert measure(judgements[group, schedule])["accuracy"] == pytest.approx(float(accuracy), abs=0.02)
