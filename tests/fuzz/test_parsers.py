"""A short, seeded run of each fuzz target, and the cases that longer runs have found."""

import hypothesis
import pytest

from agent.errors import WaylineError
from agent.hub.conditions import Condition
from agent.hub.script import load_script
from agent.turnlog.reader import read_session
from agent.understanding.grammar import expand
from agent.understanding.languages.language import language
from agent.understanding.words import words_of
from tests.fuzz.targets import TARGETS, system_in


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzz")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WAYLINE_HOME", str(folder))
        system = system_in(folder)
    yield system
    system.close()


@pytest.mark.filterwarnings("ignore::SyntaxWarning", "ignore::DeprecationWarning")
@pytest.mark.parametrize("name", [pytest.param(n, marks=pytest.mark.slow) if n == "turns" else n for n in TARGETS])
def test_odd_input_is_read_or_refused(name, system, tmp_path):
    target, cases = TARGETS[name]
    strategy, check = target(system, tmp_path)
    settings = hypothesis.settings(
        max_examples=cases // 2,
        derandomize=True,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    settings(hypothesis.given(strategy)(check))()


def test_a_log_of_endless_brackets_is_refused(tmp_path):
    (tmp_path / "turns.jsonl").write_text("[" * 20_000 + "\n{}\n")
    with pytest.raises(WaylineError, match="line 1"):
        read_session(tmp_path)


def test_a_stammered_mandarin_number_stays_as_it_was_said():
    assert language("cmn").forms.tokens("十十零 八点") == ("十", "十", "零", "8", "点")


def test_digits_of_any_script_are_numbers():
    assert words_of("٦١ C at ৪:৩০ for ፩") == ("61", "c", "at", "4:30", "for", "1")


@pytest.mark.parametrize("source", ["-" * 499 + "a", "a" + ".a" * 249, "not " * 60 + "a"])
def test_a_condition_may_not_be_nested_without_end(source):
    with pytest.raises(ValueError, match=r"nested more than 50|cannot read"):
        Condition(source)


def test_a_template_may_have_many_groups_but_not_too_many_choices():
    assert expand("(a)" * 1500) == ["a" * 1500]
    with pytest.raises(WaylineError, match="more than 100,000 ways"):
        expand("[please] " * 40)
    with pytest.raises(WaylineError, match="longer than 5,000"):
        expand("a " * 3000)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("inputs = " + "[" * 5000, "script.toml"),
        ('include = ["a\\u0000.toml"]', "null"),
        ("".join(f'[[programs.p{n}]]\nname = "a"\nrun = "p{n + 1}"\n' * 2 for n in range(40)), "more than 12 deep"),
    ],
    ids=["brackets", "file name", "programs"],
)
def test_a_script_that_cannot_be_followed_is_refused(tmp_path, text, cause):
    (tmp_path / "script.toml").write_text(text)
    with pytest.raises(WaylineError, match=cause):
        load_script(tmp_path / "script.toml", {})
