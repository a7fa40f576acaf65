"""Storing itineraries."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime

from sqlalchemy import select

from db import itineraries
from db.itineraries import Leg
from db.schema.itineraries import itineraries as table
from db.transactions import reading

NOW = datetime(2026, 3, 2, 8)
OUT = Leg("1", "US5", "US", 5, "PIT", "BOS", datetime(2026, 3, 5, 9), datetime(2026, 3, 5, 11), "coach", "Y", 20000)
BACK = replace(OUT, origin="BOS", destination="PIT", fare_cents=15000)


def find(engine, reference):
    with reading(engine) as connection:
        return itineraries.find(connection, reference)


def totals(engine):
    with reading(engine) as connection:
        return list(connection.scalars(select(table.c.total_cents).order_by(table.c.id)))


def test_what_is_held_is_found_again(engine):
    held = itineraries.hold(engine, "key", ["1"], [OUT, BACK], 2, NOW)
    assert find(engine, "1") == held
    assert find(engine, "2") is None
    assert totals(engine) == [70000]


def test_a_leg_with_no_fare_leaves_no_total(engine):
    itineraries.hold(engine, "key", ["1"], [OUT, replace(BACK, fare_cents=None)], 1, NOW)
    assert totals(engine) == [None]


def test_one_key_stores_once_from_many_threads(engine):
    with ThreadPoolExecutor(4) as pool:
        held = set(pool.map(lambda _: itineraries.hold(engine, "key", "123", [OUT], 1, NOW), range(8)))
    assert len(held) == len(totals(engine)) == 1


def test_a_taken_reference_is_passed_over(engine):
    assert [itineraries.hold(engine, key, "123", [OUT], 1, NOW).reference for key in "abab"] == list("1212")


def test_a_change_may_be_repeated_but_overwrites_no_other(engine):
    seen = itineraries.hold(engine, "key", ["1"], [OUT, BACK], 1, NOW)
    assert itineraries.change(engine, seen, [OUT], 3)
    assert itineraries.change(engine, seen, [OUT], 3)
    assert not itineraries.change(engine, seen, [BACK], 1)
    assert find(engine, "1").legs == (OUT,)
    assert totals(engine) == [60000]


def test_what_is_cancelled_cannot_be_changed(engine):
    seen = itineraries.hold(engine, "key", ["1"], [OUT], 1, NOW)
    itineraries.cancel(engine, "1")
    assert not itineraries.change(engine, seen, [BACK], 1)
    assert find(engine, "1") == replace(seen, status="cancelled")
