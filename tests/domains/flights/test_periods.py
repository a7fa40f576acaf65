"""A week or a month is no day to fly on, so the day is asked for, and is then read within it."""

import pytest

from tests.systems import converse, system_over

ROUTE = "from Boston to Denver"


@pytest.fixture(scope="module")
def system(_private_home, tmp_path_factory):
    system = system_over(None, tmp_path_factory.mktemp("logs"))
    yield system
    system.close()


@pytest.mark.parametrize(
    ("turns", "day"),
    [
        ([f"flights {ROUTE} next week", "Tuesday"], "March 10"),
        ([f"flights {ROUTE} next week", "tomorrow"], "tomorrow"),
        ([f"flights {ROUTE} the week after next", "Tuesday"], "March 17"),
        ([f"flights {ROUTE} in May", "the 5th"], "May 5"),
        ([f"flights {ROUTE} in early April", "the 2nd"], "April 2"),
        ([f"flights {ROUTE} next month", "the 20th"], "April 20"),
        ([f"flights {ROUTE} at the end of the month", "Friday"], "March 27"),
        ([f"flights {ROUTE} tomorrow", "what about next week", "Wednesday"], "March 11"),
        ([f"book a flight {ROUTE} next week", "Tuesday"], "March 10"),
        ([f"book a flight {ROUTE}", "next week", "Tuesday"], "March 10"),
        ([f"book a round trip {ROUTE} tomorrow, coming back next week", "the first one", "Thursday"], "March 12"),
    ],
)
def test_the_day_is_asked_for(system, turns, day):
    *_, asking, last = converse(system, *turns)
    assert any(act.type == "request" and act.slot.endswith("date") for act in asking.system_acts)
    assert day in last.reply


@pytest.mark.parametrize(
    ("text", "day"),
    [
        (f"flights {ROUTE} next week on Tuesday", "March 10"),
        (f"flights {ROUTE} on the 5th in May", "May 5"),
        (f"may I have flights {ROUTE} tomorrow", "tomorrow"),
        (f"my exam is in May, and I need flights {ROUTE} tomorrow", "tomorrow"),
    ],
)
def test_a_day_beside_it_needs_no_question(system, text, day):
    record = converse(system, text)[-1]
    assert record.answer and day in record.reply
