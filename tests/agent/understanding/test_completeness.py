import pytest

from agent.discourse.acts import Act
from agent.speech.hypothesis import Hypothesis
from agent.understanding.completeness import completeness, takes_floor

ORIGIN, AFFIRM = Act("inform", "origin", "downtown"), Act("affirm")
REQUEST, CONFIRM, CHOOSE = Act("request", "origin"), Act("confirm", "origin", "downtown"), Act("choose", "origin", "x")


@pytest.mark.parametrize(
    ("text", "act", "asked", "expected"),
    [
        ("Yes.", AFFIRM, CONFIRM, "yes"),
        ("Yes, but", AFFIRM, CONFIRM, "unfinished"),
        ("No.", Act("negate"), CONFIRM, "complete"),
        ("Downtown.", ORIGIN, REQUEST, "answer"),
        ("From downtown.", ORIGIN, Act("request", "time"), "complete"),
        ("From Forbes and", ORIGIN, REQUEST, "unfinished"),
        ("Downtown, um", ORIGIN, REQUEST, "unfinished"),
        ("Four seven", ORIGIN, REQUEST, "unfinished"),
        ("From downtown at five", ORIGIN, REQUEST, "unfinished"),
        ("Two.", ORIGIN, CHOOSE, "answer"),
        ("From downtown on the 61A", ORIGIN, CONFIRM, "complete"),
        ("What about the one after that", Act("query", value="next"), CONFIRM, "complete"),
        ("The next one", Act("query", value="next"), CONFIRM, "complete"),
        ("Could you maybe", None, REQUEST, "unfinished"),
    ],
)
def test_completeness(text, act, asked, expected):
    assert completeness([Hypothesis(text, 0.9)], [act] if act else [], [asked]) == expected


@pytest.mark.parametrize(("p", "expected"), [(0.2, "unfinished"), (0.02, "answer")])
def test_a_last_word_that_only_a_lower_hypothesis_has(p, expected):
    nbest = [Hypothesis("From Forbes.", 0.95 - p), Hypothesis("From Forbes and.", p)]
    assert completeness(nbest, [ORIGIN], [REQUEST]) == expected


@pytest.mark.parametrize(
    ("text", "act", "asked", "expected"),
    [
        ("Uh-huh.", AFFIRM, CONFIRM, False),
        ("Yes.", AFFIRM, CONFIRM, True),
        ("Yes.", AFFIRM, REQUEST, False),
        ("Thank you.", Act("command", value="thanks"), REQUEST, False),
        ("No.", Act("negate"), REQUEST, True),
        ("Put that down, Sam.", None, REQUEST, False),
    ],
)
def test_only_words_meant_for_us_take_the_floor(text, act, asked, expected):
    assert takes_floor([Hypothesis(text, 0.9)], [act] if act else [], [asked]) is expected
