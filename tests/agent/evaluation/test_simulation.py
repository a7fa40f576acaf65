"""Simulated callers, as a library and as `wayline simulate`."""

from collections import Counter
from contextlib import closing
from random import Random

import pytest
from typer.testing import CliRunner

from agent.cli.main import app
from agent.errors import WaylineError
from agent.evaluation.labels import read_labels
from agent.evaluation.scores.alignment import align, errors_in
from agent.evaluation.simulation.bigram import HANG_UP, Bigram
from agent.evaluation.simulation.call import Medium
from agent.evaluation.simulation.noisy_channel import NoisyChannel, spelled_out
from agent.evaluation.simulation.runner import Plan, Simulator, simulate
from agent.evaluation.simulation.trouble import dead_ends, loops
from agent.runtime.config import Config
from agent.turnlog.reader import read_session, session_folders
from tests.systems import converse, json_lines, wayline

NOISY = Medium(word_error=0.3)
SENTENCE = spelled_out("I need the 61C from Forbes and Murray to the airport on Friday at 5:05 PM")


def run(*arguments):
    return CliRunner().invoke(app, ["simulate", *map(str, arguments)])


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    return tmp_path_factory.mktemp("simulated")


@pytest.fixture(scope="module")
def typed(logs):
    return list(simulate(Plan(Config(), seed=1, logs=logs), 12))


def test_typed_callers_reach_their_goals_and_leave_labelled_logs(typed, logs):
    assert Counter((each.domain, each.verdict) for each in typed) == {("bus", "reached"): 6, ("flights", "reached"): 6}
    labels = [read_labels(read_session(folder)) for folder in session_folders(logs)]
    assert len(labels) == 12
    assert all(each.labelled_by.kind == "simulation" and {"origin", "destination"} <= {*each.task} for each in labels)


def test_a_seed_gives_the_same_calls_in_any_order_and_any_number_of_processes():
    plan = Plan(Config(), seed=2, medium=NOISY)
    simulator = Simulator(plan)
    with closing(simulator.system):
        backwards = [simulator.call(number)[1] for number in reversed(range(7))]
    assert list(simulate(plan, 7, jobs=2)) == backwards[::-1]
    assert sum(each.hearing["errors"] for each in backwards) > 0
    other = simulate(Plan(Config(), seed=3, medium=NOISY), 2)
    assert [each.hearing for each in other] != [each.hearing for each in backwards[::-1][:2]]


def test_a_caller_who_takes_a_wrong_answer_has_not_reached_the_goal(monkeypatch):
    monkeypatch.setattr("domains.bus.errands.BusErrands.objections", lambda *_: [])
    monkeypatch.setattr("domains.bus.errands.BusErrands.names", lambda _, errand, slot: [
        {"origin": "Kennywood", "destination": "the airport"}.get(slot, "")
    ])  # fmt: skip
    assert {each.verdict for each in simulate(Plan(Config(), seed=1, domain="bus"), 2)} <= {"misled", "gave up"}


@pytest.mark.parametrize("rate", [0.0, 0.1, 0.3])
def test_the_channel_errs_as_often_as_asked_and_its_probabilities_are_honest(rate):
    channel, chance = NoisyChannel(["forbes", "murray", "airport", "forest", "marie"]), Random(0)
    lists = [channel.hear(SENTENCE, rate, chance) for _ in range(150)]
    errors = sum(errors_in(align(SENTENCE, spelled_out(nbest[0].text))) for nbest in lists)
    assert errors / (len(lists) * len(SENTENCE)) == pytest.approx(rate, abs=0.03)
    assert all(sum(each.p for each in nbest) <= 1 for nbest in lists)
    tops = [channel.hear(["forbes"], rate, chance)[:1] for _ in range(600)]
    right = sum(each.text == "forbes" for top in tops for each in top)
    assert right == pytest.approx(sum(each.p for top in tops for each in top), rel=0.06)


def test_the_bigram_counts_what_follows_each_kind_of_reply(sample_system):
    asked = [converse(sample_system, "bus from Oakland", answer) for answer in ("Homestead", "downtown", "help")]
    bigram = Bigram().learn(asked)
    assert bigram.counts["bus", ("request destination",)] == {
        ("inform destination",): 2,
        ("command help",): 1,
        HANG_UP: 1,
    }
    assert {bigram.draw("bus", asked[0][2], Random(seed)) for seed in range(5)} == {HANG_UP}
    with pytest.raises(WaylineError, match="no call about flights"):
        Simulator(Plan(Config(), domain="flights", bigram=bigram))


def test_loops_and_dead_ends_are_named(sample_system):
    records = converse(sample_system, "bus to Homestead", *["fnord"] * 4)
    assert loops(records) == {"bus.ask_origin"}
    assert dead_ends(records) == {"gave up after bus.ask_origin"}
    served = converse(sample_system, "bus from Oakland to Homestead", "goodbye")
    assert not loops(served) | dead_ends(served)


def test_a_bigram_caller_is_learned_from_logs_and_compared_with_them(typed, logs):
    result = run("--calls", 12, "--caller", "bigram", "--like", logs, "--json")
    for summary in (summaries := json_lines(result.stdout)):
        assert summary["simulated"] == "bigram" and summary["against_logged"]["calls"] == 6
        assert summary["against_logged"]["act_distance"] < 0.5
    assert [each["domain"] for each in summaries] == ["bus", "flights"]


def test_a_sweep_runs_the_same_callers_under_each_setting():
    result = run("--calls", 3, "--domain", "bus", "--word-error", 0.2, "--sweep", "costs.wrong=1,1000")
    assert result.exit_code == 0 and result.stdout.count("reached the goal") == result.stdout.count("word error") == 2
    assert "costs.wrong=1:" in result.stdout and "costs.wrong=1000:" in result.stdout


def test_a_caller_speaks_to_the_real_recognizer(tmp_path):
    done = wayline(
        "simulate", "--calls", 1, "--seed", 1, "--domain", "flights", "--audio", "--json", "--logs", tmp_path
    )
    [summary] = json_lines(done.stdout)
    assert summary["word_error"] < 50 and list(tmp_path.rglob("*.flac"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--audio", "--word-error", 0.1], "takes no --word-error"),
        (["--caller", "bigram"], "--like DIR"),
        (["--domain", "boats"], "only for bus, flights"),
        (["--sweep", "costs.wrong"], "a setting and its values"),
        (["--sweep", "costs.wrong=-1"], "costs.wrong"),
        (["--sweep", "nonsense=1"], "nonsense"),
        (["--like", "no-such-folder"], "no-such-folder"),
    ],
)
def test_bad_options_are_refused_plainly(arguments, message):
    error = run(*arguments).exception
    assert isinstance(error, WaylineError) and message in str(error)


@pytest.mark.parametrize("arguments", [["--calls", 0], ["--word-error", 30], ["--word-error", "nan"], ["--jobs", 0]])
def test_numbers_out_of_range_are_refused(arguments):
    result = run(*arguments)
    assert result.exit_code == 2 or isinstance(result.exception, WaylineError)
