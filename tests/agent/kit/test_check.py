import os
import sys
from datetime import date

import pytest

from agent.errors import WaylineError
from agent.evaluation.checking.named_in_code import prompts_named
from agent.evaluation.checking.run import check_domains, read_installed
from agent.kit.package import write_package
from tests.agent.kit.packages import BINS, install, new_package
from tests.systems import MONDAY_MORNING, wayline


@pytest.fixture
def project(tmp_path):
    write_package("offices", tmp_path / "offices", None, [], date(2026, 3, 2))
    yield tmp_path / "offices"
    for name in [name for name in sys.modules if name.startswith("wayline_offices")]:
        del sys.modules[name]


def edit(project, file, old, new):
    path = project / "wayline_offices" / file
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_the_built_in_domains_have_every_prompt():
    subjects, problems = read_installed()
    assert {"bus", "flights", "status"} <= subjects.keys()
    assert [str(each) for name in subjects if subjects[name].prompts.exists() for each in problems[name]] == []


@pytest.mark.parametrize(
    ("file", "old", "new", "problem"),
    [
        (
            "domain.py",
            '"details"',
            '"detail"',
            "domain.py:13: missing prompt: offices.detail (there is offices.details)",
        ),
        ("domain.py", 'ask("office")', 'ask("ofice")', "a rule names 'ofice'"),
        ("domain.py", "kit.narrow", "kit.narow", "domain.py, line 12: AttributeError"),
        ("prompts/en.yaml", "subject:", "topic:", "en.yaml: missing prompt: offices.subject"),
        ("prompts/en.yaml", "{{ day }}", '{{ prompt("meta.dya") }}', "en.yaml:4: missing prompt: meta.dya"),
        ("prompts/en.yaml", "opens | clock", "opens | clok", "en.yaml:4: broken template: details: No filter named"),
        ("prompts/en.yaml", "{{ day }}", "{{ dya }}", "en.yaml:4: unknown column: details uses dya"),
        ("prompts/en.yaml", '"offices"', "{{ office }} hours", "en.yaml:2: broken file"),
        ("prompts/en.yaml", "details:", "subject:", "en.yaml:3: broken file: subject is on line 2 already"),
        ("grammar/en.yaml", "look up)", "look up", "en.yaml:7: broken grammar: unbalanced"),
        ("grammar/en.yaml", '"opens"', "[when] opens", "en.yaml:8: broken grammar: not YAML"),
        ("grammar/en.yaml", "query.details", "details", "en.yaml:6: broken grammar: details is no label"),
        ("table.csv", "08:30", "8.3", "table.csv, line 3: opens: not a time"),
    ],
)
def test_reading_finds_a_mistake_and_its_line(project, tmp_path, monkeypatch, file, old, new, problem):
    edit(project, file, old, new)
    install(tmp_path, [project])
    monkeypatch.syspath_prepend(tmp_path)
    (found,) = read_installed(["offices"])[1]["offices"]
    assert problem in str(found)


FERRY = {
    "__init__.py": "",
    "domain.py": """from pathlib import Path
from agent.dialogue.domain import Domain
from agent.dialogue.policy import Frame
from agent.understanding.slots import Slot
PIER = Slot("pier")
class FerryFrame(Frame):
    slots = (PIER,)
class FerryDomain(Domain):
    prompts = Path(__file__).parent / "prompts"
""",
    "grammar/es.yaml": "",
    "prompts/en.yaml": "{subject: a, opening: a, help: a, contact: a, confirm: a, choose: a, anything_else: a}",
    "prompts/es.yaml": "{subject: a, opening: a, help: a, contact: a, confirm: a, choose: a, anything_else: a}",
    "prompts/en-keypad.yaml": "",
    "questions/fare.py": """from agent.dialogue.question import Question, Slot
from wayline_offices.domain import PIER
FARE = Question("fare", needs=[PIER], answer=lambda frame: frame.turn.say("price"))
PETS = Question("pets", aside="no_pets")
""",
    "questions/fare.yaml": """fare:
  examples: [how much is it]
  prompts:
    en:
      price: It is {{ cents }}.
      ask_pier: Which pier?
      no_pets: No pets.
    es: {price: a, ask_pier: a, no_pets: a}
pets:
  examples: [can my dog come]
""",
}


@pytest.mark.parametrize(
    ("file", "old", "new", "problem"),
    [
        ("fare.py", "[PIER]", '[Slot("deck")]', "fare.py:3: unknown slot: fare needs 'deck'"),
        ("fare.py", "[PIER]", '["pier"]', "fare.py:3: unknown slot"),
        ("fare.py", "[PIER]", "[DECK]", "fare.py, line 3: NameError"),
        ("fare.py", '"no_pets"', '"no_dogs"', "fare.py:4: missing prompt: offices.no_dogs"),
        ("fare.py", '"price"', '"cost"', "fare.py:3: missing prompt: offices.cost"),
        ("fare.py", "PETS = ", "", "fare.yaml:9: unknown question: pets"),
        ("fare.yaml", "ask_pier", "which_pier", "fare.py:3: missing prompt: offices.ask_pier"),
        ("fare.yaml", "pets:\n  examples: [can my dog come]", "", "fare.py:4: no examples"),
        ("fare.yaml", "[can my dog come]", "[]", "fare.yaml:10: broken file: examples is an empty list"),
        ("fare.yaml", "[can my dog come]", "can my dog come", "fare.yaml:9: broken file: pets has no examples"),
        ("fare.yaml", "[can my dog come]", "[can my dog come", "fare.yaml:10: broken file: not YAML"),
        ("fare.yaml", "  prompts:", "  promts:", "fare.yaml:3: broken file: promts is no part"),
        ("fare.yaml", "\npets:", "\nfare:", "fare.yaml:9: broken file: fare is on line 1 already"),
        ("fare.yaml", "{{ cents }}", "{{ cents", "fare.yaml:5: broken template: price"),
        ("fare.yaml", "price: a, ", "", "fare.yaml:5: missing translation: offices.price in es"),
        ("fare.yaml", "price: a, ", "price: a, help: a, ", "fare.yaml:8: prompt given twice: help"),
    ],
)
def test_a_mistake_in_a_declaration_is_found_with_its_line(project, tmp_path, monkeypatch, file, old, new, problem):
    for path, text in FERRY.items():
        (project / "wayline_offices" / path).parent.mkdir(exist_ok=True)
        (project / "wayline_offices" / path).write_text(text.replace("FerryDomain", "OfficesDomain"))
    (project / "wayline_offices" / "questions" / "examples.yaml").unlink(missing_ok=True)
    edit(project, f"questions/{file}", old, new)
    install(tmp_path, [project])
    monkeypatch.syspath_prepend(tmp_path)
    (found,) = read_installed(["offices"])[1]["offices"]
    assert problem in str(found)


def test_keys_are_read_from_a_hand_written_manager(tmp_path):
    (file := tmp_path / "manager.py").write_text(
        "def reply(turn, late, state):\n"
        '    key = "late" if late else "on_time"\n'
        "    turn.say(key)\n"
        '    turn.say(f"is_{state}")\n'
        '    turn.request("stop")\n'
        '    turn.done = Message("meta.goodbye")\n'
    )
    named = [(3, "x.late"), (3, "x.on_time"), (4, "x.is_*"), (5, "x.ask_stop"), (6, "meta.goodbye")]
    assert sorted(prompts_named(file, "x")) == named


def test_a_new_package_passes_until_a_scenario_is_wrong_and_nothing_is_left_behind(project, tmp_path, monkeypatch):
    monkeypatch.setenv("WAYLINE_HOME", str(tmp_path / "home"))
    scenarios = project / "wayline_offices" / "scenarios"
    (scenarios / "more.yaml").write_text("name: wrong\nnow: 2026-03-02T09:00\nturns:\n- say: offices\n  asks: []\n")
    (scenarios / "typo.yaml").write_text("name: typo\nnow: 2026-03-02T09:00\nturns:\n- say: offices\n  replyhas: []\n")
    (report,) = check_domains(str(project), MONDAY_MORNING)
    assert report.scenarios == 3
    found = [(each.kind, each.file.name, each.line) for each in report.problems]
    assert found == [("broken scenario", "typo.yaml", 5), ("failed scenario", "more.yaml", 4)]
    assert not (tmp_path / "home").exists()


def test_a_broken_domain_is_named_with_no_traceback(project, tmp_path):
    edit(project, "domain.py", "from agent import kit", "import no_such_module")
    install(tmp_path, [project])
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    for arguments in (["chat", "--logs", tmp_path], ["check", "offices"]):
        done = wayline(*arguments, env=environment)
        assert done.returncode == 1
        assert "the offices domain cannot be used" in done.stdout + done.stderr
        assert "domain.py, line 1: ModuleNotFoundError" in done.stdout + done.stderr


@pytest.mark.parametrize("name", ["Bins", "bin-days", "../bins", "9bins", "a__b", "bus", "meta", "offices"])
def test_a_bad_name_or_a_used_one_writes_nothing(project, tmp_path, name):
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(WaylineError, match=r"no name for a domain|is in use|exists already"):
        write_package(name, tmp_path / name, None, [], date(2026, 3, 2))
    assert sorted(tmp_path.rglob("*")) == before


def test_keys_and_kinds_are_guessed(tmp_path):
    written = (new_package(tmp_path, "bins", BINS) / "wayline_bins" / "domain.py").read_text()
    assert 'keys = ["street", "bin_type"]' in written
    assert 'kinds = {"collection_day": "day"}' in written
