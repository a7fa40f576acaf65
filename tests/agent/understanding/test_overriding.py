import pytest

from agent.understanding.overriding import overriding_command


@pytest.mark.parametrize(
    ("said", "running", "command"),
    [
        ("call me before my bus", {"bus"}, "unavailable"),
        ("call me before my bus", {"bus", "callback"}, None),
        ("what's the weather", {"bus"}, "unavailable"),
        ("what's the weather", {"weather"}, None),
        ("is my flight late because of the weather", {"status"}, None),
        ("no wait, from Oakland", {"bus"}, None),
    ],
)
def test_a_service_that_is_off_is_refused(said, running, command):
    assert overriding_command(said, running, running, ()) == command
