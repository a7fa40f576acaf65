"""Turns and sheets as programs and spreadsheets write them are read rightly, or refused."""

from datetime import UTC, datetime

import pytest

from agent.evaluation.scores.sheets import SheetRow
from agent.runtime.turn_input import TurnInput


@pytest.mark.parametrize("now", [20260302, "20260302", 202603020800, "20260302080000", 46083.33])
def test_a_date_without_its_dashes_is_not_taken_for_a_unix_time(now):
    with pytest.raises(ValueError, match="write it like 2026-03-02T08:00"):
        TurnInput(session="a", text="", now=now)


@pytest.mark.parametrize("now", [1772438400, 1772438400000, "2026-03-02T08:00Z"])
def test_a_unix_time_is_one(now):
    assert TurnInput(session="a", text="", now=now).now == datetime(2026, 3, 2, 8, tzinfo=UTC)


def test_a_list_has_a_hundred_hypotheses_at_most():
    nbest = [{"text": f"route {number}", "p": 0.001} for number in range(101)]
    assert len(TurnInput(session="a", nbest=nbest[:100]).hypotheses()) == 100
    with pytest.raises(ValueError, match="at most 100 items"):
        TurnInput(session="a", nbest=nbest)


@pytest.mark.parametrize(("text", "number"), [("\N{MINUS SIGN}0.25", -0.25), ("1,200.5", 1200.5), ("4,5", 4.5)])
def test_a_formatted_cell_is_its_number(text, number):
    assert SheetRow("line 2", {"cost": text}).number("cost") == number
