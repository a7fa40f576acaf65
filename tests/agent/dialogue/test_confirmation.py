import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.dialogue.confirmation import Costs, DialogueSettings, Standing, Thresholds, rivals, standing
from agent.discourse.belief import Belief

ORDER = list(Standing)


@pytest.mark.parametrize(("p", "action"), zip((0.97, 0.85, 0.5, 0.1), Standing, strict=True))
def test_costs_and_thresholds_agree_by_default(p, action):
    assert Costs().cheapest(p) is Thresholds().reached(p) is action


def test_dearer_mistakes_mean_more_confirming():
    assert Costs(wrong=100, undo=50).cheapest(0.97) is Standing.DOUBTFUL


def test_after_failed_tries_a_long_shot_beats_asking_again():
    assert [Costs().cheapest(0.2, tries) for tries in (0, 2)] == [Standing.MISSING, Standing.DOUBTFUL]


@settings(derandomize=True)
@given(st.floats(0, 1), st.floats(0, 1), st.integers(0, 5))
def test_more_belief_never_means_more_caution(p, q, tries):
    low, high = sorted((p, q))
    assert ORDER.index(Costs().cheapest(high, tries)) <= ORDER.index(Costs().cheapest(low, tries))


def test_a_denied_value_is_never_put_to_the_caller():
    denied = {"place": ("a",)}
    assert standing(Belief({"place": {"a": 0.4}}, denied), "place", DialogueSettings()) is Standing.MISSING
    assert rivals(Belief({"place": {"b": 0.4, "a": 0.35}}, denied), "place", DialogueSettings()) == ["b"]


def test_thresholds_must_descend():
    with pytest.raises(ValueError, match="must not rise"):
        Thresholds(accept=0.5)
