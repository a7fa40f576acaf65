"""Timetables with dates and no fares."""

from datetime import datetime

import pytest

from db.importers.flights.ssim import import_ssim
from tests.databases import new_engine
from tests.systems import converse, system_over

IN_SEASON = datetime(2005, 6, 1, 8)


@pytest.fixture(scope="module")
def schedule(real_data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("ssim")
    url = f"sqlite:///{folder}/ssim.db"
    engine = new_engine(url)
    import_ssim(engine, real_data / "flights" / "ssim" / "sample.ssim")
    engine.dispose()
    system = system_over(url, folder)
    yield system
    system.close()


def test_today_is_assumed_and_said(schedule):
    record = converse(schedule, "flights from Saint Denis to Dzaoudzi", now=IN_SEASON)[-1]
    assert {row["date"] for row in record.answer} == {"2005-06-01"}
    assert "today" in record.reply


def test_a_wish_about_fares_is_set_aside_aloud(schedule):
    record = converse(schedule, "the cheapest first class flight from Saint Denis to Dzaoudzi", now=IN_SEASON)[-1]
    assert record.answer
    assert "no fares" in record.reply


def test_a_day_beyond_the_timetable_is_refused(schedule):
    record = converse(schedule, "flights from Saint Denis to Dzaoudzi on December 1st", now=IN_SEASON)[-1]
    assert record.answer is None
    assert "October 30, 2005" in record.reply
