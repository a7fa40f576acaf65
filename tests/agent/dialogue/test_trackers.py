import json
import math

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from agent.dialogue.tracking.dialogues import follow
from agent.dialogue.tracking.learned import LearnedTracker
from agent.dialogue.tracking.parameters import SHIPPED, read_parameters, write_parameters
from agent.dialogue.tracking.simulation import simulate
from agent.dialogue.tracking.tracker import TrackerSettings, load_tracker
from agent.discourse.acts import Act
from agent.discourse.belief import Belief
from agent.errors import WaylineError
from agent.evaluation.calibration import calibration_error

TRACKERS = {kind: load_tracker(TrackerSettings(kind=kind)) for kind in ("learned", "rules", "baseline")}
FOREIGN = LearnedTracker(read_parameters(SHIPPED), "dstc1")
SURE, LIKELY, WORTH_CONFIRMING = 0.95, 0.75, 0.2
CONFIRM_A, ECHO_A, REQUEST = Act("confirm", "to", "A"), Act("echo", "to", "A"), Act("request", "to")


@pytest.fixture(params=["learned", "rules"])
def tracker(request):
    return TRACKERS[request.param]


def said(**values):
    return [Act("inform", "to", value, p) for value, p in values.items()]


def after(tracker, *exchanges, belief=None):
    belief = belief or Belief()
    for asked, heard in exchanges:
        belief = tracker.update(belief, asked, heard)
    return belief


def p_of(belief, value):
    return belief.slots.get("to", {}).get(value, 0)


def test_a_spoken_yes_settles_a_value(tracker):
    belief = after(tracker, ([], said(A=0.6, B=0.3)), ([CONFIRM_A], [Act("affirm", p=0.95)]))
    assert p_of(belief, "A") >= SURE


@pytest.mark.parametrize(("question", "reply"), [("confirm", "query"), ("choose", "affirm")])
def test_a_question_with_no_answer_changes_nothing(tracker, question, reply):
    belief = after(tracker, ([], said(A=0.5, B=0.2)), ([Act(question, "to", "A")], [Act(reply)]))
    assert belief.slots == {"to": {"A": 0.5, "B": 0.2}}


@pytest.mark.parametrize("asked", [[], [ECHO_A], [REQUEST]])
@pytest.mark.parametrize("protest", [[], [Act("negate", p=0.9)]])
def test_a_spoken_correction_replaces_a_confirmed_value(tracker, asked, protest):
    belief = after(tracker, ([], said(A=0.7)), ([CONFIRM_A], [Act("affirm")]), (asked, said(B=0.9) + protest))
    assert p_of(belief, "B") >= LIKELY


def test_a_denied_value_returns_only_when_plainly_said(tracker):
    denied = after(tracker, ([], said(A=0.6, B=0.3)), ([CONFIRM_A], [Act("negate", p=0.95)]))
    assert denied.top("to")[0] == "B"
    misheard = after(tracker, *[([REQUEST], said(A=0.8))] * 4, belief=denied)
    assert p_of(misheard, "A") < WORTH_CONFIRMING
    insisted = after(tracker, ([REQUEST], said(A=0.98)), belief=misheard)
    assert insisted.top("to")[0] == "A" and not insisted.denied


def test_no_to_a_choice_denies_every_option(tracker):
    choice = [Act("choose", "to", value) for value in "AB"]
    belief = after(tracker, ([], said(A=0.45, B=0.45)), (choice, [Act("negate")]))
    assert belief.denied == {"to": ("A", "B")} and not belief.slots


def test_no_to_an_offer_leaves_echoed_values_alone(tracker):
    belief = after(tracker, ([], said(A=0.9)), ([ECHO_A, Act("offer", value="more")], [Act("negate")]))
    assert p_of(belief, "A") >= LIKELY


def test_an_unknown_name_moves_mass_to_none_of_these(tracker):
    belief = after(tracker, ([], said(A=1)), ([], [Act("unknown", "to", "narnia", 0.9)]))
    assert belief.none_of_these("to") > 0.7


def test_repeats_add_up(tracker):
    belief = after(tracker, ([], said(B=0.35, A=0.3)), ([REQUEST], said(C=0.35, A=0.3)))
    assert belief.top("to")[0] == "A" and p_of(belief, "A") > 0.35


def test_a_manager_s_change_erases_the_slot_s_history(tracker):
    used = after(tracker, ([], said(A=0.6, B=0.3)), ([CONFIRM_A], [Act("negate")]))
    assert used.without("to") == Belief()
    assert used.with_slot("to", {"A": 1.0}) == Belief().with_slot("to", {"A": 1.0})


def test_the_baseline_keeps_the_best_score_and_averages_the_joint():
    belief = after(TRACKERS["baseline"], ([], said(A=0.8)), ([], [*said(B=0.7), Act("inform", "from", "C", 0.4)]))
    assert belief.joint() == [({"to": "A", "from": "C"}, pytest.approx(0.6))]


def acts(types, p):
    return st.lists(st.builds(Act, st.sampled_from(types), st.sampled_from(["to", "x"]), st.sampled_from("ABC"), p))


ASKED = acts(["request", "confirm", "echo", "choose", "offer"], st.just(1.0))
HISTORIES = st.lists(st.tuples(ASKED, acts(["inform", "deny", "unknown", "affirm", "negate"], st.floats(0, 1))))


@settings(max_examples=60, derandomize=True, deadline=None, phases=[Phase.generate])
@given(HISTORIES, ASKED)
def test_after_any_history_beliefs_are_distributions_and_typing_is_believed(history, asked):
    for kind, tracker in (TRACKERS | {"foreign": FOREIGN}).items():
        belief = after(tracker, *history)
        for values in belief.slots.values():
            assert all(math.isfinite(p) and p >= 0 for p in values.values()) and sum(values.values()) <= 1 + 1e-9
        assert sum(p for _, p in belief.joint()) <= 1 + 1e-9
        if kind in ("learned", "rules"):
            assert p_of(tracker.update(belief, asked, said(A=1.0)), "A") >= SURE


def test_the_learned_belief_is_calibrated_on_simulated_calls_it_was_not_fitted_to():
    forecasts = [
        (belief.top(slot)[1], belief.top(slot)[0] in truth.get(slot, ()))
        for call in simulate(100, seed=7)
        for belief, truth in zip(follow(TRACKERS["learned"], call.dialogue), call.truths, strict=True)
        for slot in belief.slots
    ]
    assert calibration_error(forecasts) < 0.05


def test_parameters_survive_their_file(tmp_path):
    write_parameters(read_parameters(SHIPPED), tmp_path / "copy.json")
    copy = load_tracker(TrackerSettings(kind="learned", parameters=tmp_path / "copy.json"))
    assert copy.version == TRACKERS["learned"].version


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda stored: stored["history"]["features"].pop("said"), "features differ"),
        (lambda stored: stored["history"]["bias"].pop(), "differ in length"),
        (lambda stored: stored.update(format=2), "format"),
    ],
)
def test_damaged_parameters_are_refused(tmp_path, damage, complaint):
    stored = json.loads(SHIPPED.read_text())
    damage(stored)
    (tmp_path / "bad.json").write_text(json.dumps(stored))
    with pytest.raises(WaylineError, match=complaint):
        read_parameters(tmp_path / "bad.json")
