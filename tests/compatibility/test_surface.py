import json

from tests.compatibility.surface import PINNED, breaks, surface, web_system


def test_the_python_api_the_commands_and_the_routes_that_are_documented_stay(tmp_path):
    with web_system(tmp_path) as system:
        assert list(breaks(json.loads(PINNED.read_text()), surface(system))) == []


def test_removing_or_requiring_is_a_break_and_adding_or_relaxing_is_not():
    pinned = {"say": ["words=", "requires words"], "hear": []}
    assert list(breaks(pinned, {"say": ["words=", "loud="], "hear": [], "press": ["requires keys"]})) == []
    assert list(breaks(pinned, {"say": ["text=", "requires text"]})) == [
        "say lost words=",
        "say now requires text",
        "hear is gone",
    ]
