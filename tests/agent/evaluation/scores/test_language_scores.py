"""LRE's costs, worked by hand, and its files as people save them."""

import json
import math

import numpy as np
import pytest
from typer.testing import CliRunner

from agent.cli.score import score
from agent.errors import WaylineError
from agent.evaluation.scores.detection import OPEN_SET_UNKNOWN_SHARE, Trial, detection_costs
from agent.evaluation.scores.language import LanguageScores
from agent.evaluation.scores.lre_files import Truth, read_key, read_trials

TARGETS = ("en", "es", "cmn")
# Each segment's language, and the targets accepted for it.
SEGMENTS = {"a": ("en", "en"), "b": ("en", "es"), "c": ("es", "es"), "d": ("cmn", "cmn en"), "e": ("de", "en")}
KEY = "".join(f"{name} {spoken} 3\n" for name, (spoken, _) in SEGMENTS.items())
# Closed: en misses 1/2 and takes all Mandarin; es takes half of English. Open: en also takes all of the unknown.
CLOSED = (0.5 * 0.5 + 0.25 * 1 + 0.25 * 0.5) / 3
OPEN = (0.5 * 0.5 + 0.15 * 1 + 0.2 * 1 + 0.15 * 0.5) / 3


def lines(condition):
    return "".join(
        f"{condition} {target} {name} {'T 2' if target in accepted.split() else 'F -2'}\n"
        for name, (_, accepted) in SEGMENTS.items()
        for target in TARGETS
    )


@pytest.fixture
def scored(tmp_path):
    def scored(trials, key=KEY):
        (tmp_path / "trials").write_text(trials, newline="")
        (tmp_path / "key").write_text(key, newline="")
        return LanguageScores(read_trials(tmp_path / "trials"), read_key(tmp_path / "key")).result()

    return scored


def test_each_condition_has_its_own_priors(scored):
    pair = "en-es en a T 1\nen-es es a F -1\nen-es en c T 1\nen-es es c F -1\n"
    tests = scored(lines("closed-set") + lines("open-set") + pair)["tests"]
    assert [(test["name"], test["segments"], test["cavg"]) for test in tests] == [
        ("closed-set, 3 s", 4, pytest.approx(CLOSED)),
        ("en-es, 3 s", 2, 0.5),
        ("open-set, 3 s", 5, pytest.approx(OPEN)),
    ]


def test_scores_of_zero_cost_one_bit_and_sure_mistakes_cost_more():
    def cllr(right):
        trials = [Trial(t, s, False, right if t == s else -right) for t in TARGETS for s in (*TARGETS, "de")]
        return detection_costs(trials, OPEN_SET_UNKNOWN_SHARE).cllr

    assert [cllr(0), cllr(2), cllr(-1000)] == pytest.approx([1, math.log2(1 + math.exp(-2)), 1000 / math.log(2)])


def test_a_curve_runs_between_the_corners_through_the_decisions():
    chance = np.random.default_rng(0)
    spoken = chance.choice(TARGETS, 60).tolist()
    trials = [Trial(t, s, (x := chance.normal(t == s)) > 0.5, x) for t in TARGETS for s in spoken]
    for costs in detection_costs(trials).targets.values():
        points = np.transpose(costs.curve)
        assert points[0] == pytest.approx([1, 0]) and points[-1] == pytest.approx([0, 1])
        assert np.isclose(points, [costs.false_alarm, costs.miss]).all(axis=1).any()


@pytest.mark.parametrize(
    "key",
    [
        "\ufeff" + KEY.upper().replace("\n", "\r\n\r\n"),
        "Key, 2026\n\nSegment;Language;Duration\n" + KEY.replace(" ", ";"),
        "language,note,file,seconds\n" + "".join(f'{s},"x, y",d/{n}.sph,2.8\n' for n, (s, _) in SEGMENTS.items()),
    ],
)
def test_a_key_from_a_spreadsheet_is_the_same_key(scored, key):
    assert scored(lines("closed-set"), key) == scored(lines("closed-set"))


def test_the_layout_of_2007_is_read(scored):
    old = "".join("general_lr {1} open_set {2} {3} {4}\n".format(*line.split()) for line in lines("x").splitlines())
    assert scored(old)["tests"][0]["cavg"] == pytest.approx(OPEN)


def test_durations_are_scored_apart_and_what_is_left_out_is_named(scored):
    result = scored(
        lines("closed-set") + "".join(f"closed-set {t} {name} F -1\n" for t in TARGETS for name in "fg"),
        KEY + "f en 10\ng es 10\nh es 30\n",
    )
    assert [(test["duration_s"], test["cavg"]) for test in result["tests"]] == [(3, pytest.approx(CLOSED)), (10, 0.5)]
    assert list(result["missing"].values()) == ["1", "de", "cmn"]


def test_a_key_needs_no_durations(tmp_path):
    (tmp_path / "key").write_text("my call.wav\tes\n")
    assert read_key(tmp_path / "key") == {"my_call": Truth("es", None)}


@pytest.mark.parametrize(
    ("trials", "key", "message"),
    [
        ("", KEY, "holds no trials"),
        ("closed-set en a maybe 1", KEY, "line 1: a trial is"),
        ("closed-set en a T nan", KEY, "nan is not a number"),
        (lines("closed-set") * 2, KEY, "line 16: a has a second"),
        (lines("closed-set").partition("\n")[2], KEY, "a has no closed-set trial for en"),
        (lines("closed-set"), "a en 3", "lacks 4 of the trials' segments"),
        (lines("closed-set"), KEY + "a es 3", "listed twice"),
        (lines("closed-set"), "".join(f"{name} Spanish\n" for name in SEGMENTS), "name the languages alike"),
    ],
)
def test_bad_files_name_the_cause(scored, trials, key, message):
    with pytest.raises(WaylineError, match=message):
        scored(trials, key)


def test_the_command_prints_the_costs_and_draws_each_condition(scored, tmp_path):
    scored(lines("closed-set") + lines("../$x^$"))
    command = ["language", str(tmp_path / "trials"), "--key", str(tmp_path / "key")]
    result = CliRunner().invoke(score, [*command, "--json", "--det", str(tmp_path / "det")])
    assert json.loads(result.stdout)["language"]["tests"][1]["cavg"] == pytest.approx(CLOSED)
    assert sorted(path.name for path in (tmp_path / "det").iterdir()) == ["det--x-.png", "det-closed-set.png"]
    assert f"{CLOSED:.3f}" in CliRunner().invoke(score, [*command, "--by-target"]).stdout
