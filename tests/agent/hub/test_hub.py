import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.errors import WaylineError
from agent.hub.conditions import Condition
from agent.hub.hub import Hub, Run
from agent.hub.operations import operation
from agent.hub.script import load_script


class Counter:
    @operation("total", "unasked")
    def add(self, amount, total=0):
        return {"total": total + amount, "unasked": True}


HEAD = 'servers = ["counter"]\ninputs = ["amount"]\n[[programs.turn]]\nname = "tally"\n'
ADD = 'operation = "counter.add"\nin = ["amount", "total"]\nout = ["total"]\n'


def load(tmp_path, text):
    (tmp_path / "script.toml").write_text(text)
    return load_script(tmp_path / "script.toml", {"counter": Counter})


def test_rules_fire_on_their_condition_and_keep_state_in_the_session(tmp_path):
    rule = ADD + 'when = "amount > 0"\nretrieve = ["total"]\nstore = ["total"]\nlog = ["total"]\n'
    hub = Hub(load(tmp_path, HEAD + rule), {"counter": Counter()}, itertools.count().__next__)
    stored, runs = {}, []
    for amount in (2, -5, 3):
        runs.append(Run({"amount": amount}, stored))
        hub.run("turn", runs[-1])
    assert [run.logged for run in runs] == [{"total": 2}, {}, {"total": 5}]
    assert runs[0].timings_ms == {"tally": 1000}
    assert "unasked" not in runs[0].token


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        (ADD.replace("counter.add", "abacus.add"), "no server 'abacus'"),
        (ADD.replace("counter.add", "counter.subtract"), "no operation 'subtract'"),
        (ADD.replace('"amount", ', ""), "needs 'amount'"),
        (ADD.replace('out = ["total"]', 'out = ["total", "sum"]'), "does not give 'sum'"),
        (ADD + 'when = "amuont"', "'amuont'"),
        (ADD + 'when = "amount >"', "cannot read"),
        (ADD + 'when = "amount.__class__"', "not allowed"),
        (ADD + 'when = "print(amount)"', "not allowed"),
        (ADD + 'stor = ["total"]', "stor: no such key"),
        ('run = "turn"', "would run itself"),
        ('run = "other"', "no program 'other'"),
        ("", "exactly one"),
    ],
)
def test_a_bad_rule_is_refused_by_name(tmp_path, rule, cause):
    with pytest.raises(WaylineError, match=f"rule 'tally'.*{cause}"):
        load(tmp_path, HEAD + rule)


def test_a_script_may_not_include_itself(tmp_path):
    with pytest.raises(WaylineError, match="includes itself"):
        load(tmp_path, 'include = ["script.toml"]')


@pytest.mark.parametrize(
    ("source", "holds"),
    [("a and not b", True), ("b or c == 'x'", True), ("a >= 3", False), ("gone < 1", False), ("c > 1", False)],
)
def test_conditions(source, holds):
    assert Condition(source).holds({"a": 2, "b": [], "c": "x"}) is holds


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from([*"ab1()<.[]'", "==", "not", "and", "or", "lambda:", "\0"]), max_size=8).map(" ".join))
def test_any_condition_is_refused_or_gives_a_truth_value(source):
    try:
        condition = Condition(source)
    except ValueError:
        return
    assert condition.holds({"a": 1, "b": "text"}) in (True, False)
