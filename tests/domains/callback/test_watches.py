"""The store of watches, on each kind of database."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import func, select

from db.schema import watches as schema
from db.watches import Limits, Owner, Watches, Wish
from tests.databases import new_engine

NOW, MINUTE = datetime(2026, 3, 2, 13, tzinfo=UTC), timedelta(minutes=1)
LEASE = 2 * MINUTE
LIMITS = Limits(most_pending=5, pending_per_number=2, calls_per_hour=3, calls_per_number_per_day=2, most_tries=2)


@pytest.fixture
def engine(database_url):
    engine = new_engine(database_url)
    yield engine
    engine.dispose()


def add(store, who, request=None, to=None):
    owner = Owner(f"call of {who}", f"+1412555010{who}")
    wish = Wish(f"+1412555010{who if to is None else to}", "flight", {}, NOW + timedelta(days=3))
    return store.add(request or f"turn of {who}", owner, wish, NOW)


def claim(store, id, at=NOW):
    return store.claim(*store.by_id([id]), at, LEASE)


def test_many_writers_store_one_request_once_and_ring_it_once(engine):
    store = Watches(engine, LIMITS)
    with ThreadPoolExecutor(6) as pool:
        (id,) = set(pool.map(lambda _: add(store, 1), range(6)))
        (watch,) = store.by_id([id])
        assert sum(pool.map(lambda _: store.claim(watch, NOW, LEASE), range(6))) == 1


def test_a_call_that_died_while_ringing_is_tried_again_but_not_for_ever(engine):
    store = Watches(engine, replace(LIMITS, calls_per_number_per_day=9))
    id = add(store, 1)
    assert [claim(store, id, NOW + n * MINUTE) for n in (0, 1, 3, 6)] == [True, False, True, False]
    assert not store.pending(NOW)


def test_requests_and_calls_are_limited_for_each_number_and_overall(engine):
    store = Watches(engine, LIMITS)
    first, second = add(store, 1), add(store, 2, to=1)
    assert add(store, 3, to=1) == add(store, 1, "again", to=4) == "too_many"
    third, fourth, _ = (add(store, who) for who in (5, 6, 7))
    assert add(store, 8) == "full"
    assert claim(store, first) and not claim(store, second), "one number is not rung twice at once"
    store.close([first], schema.ANSWERED)
    assert claim(store, second)
    assert add(store, 1, "later") == "too_often"
    assert claim(store, third) and not claim(store, fourth)
    assert claim(store, fourth, NOW + 61 * MINUTE)


def test_only_the_asker_and_the_one_called_can_see_or_cancel_a_watch(engine):
    store = Watches(engine, LIMITS)
    id = add(store, 1, to=2)
    for stranger in (Owner("other", "+14125550103"), Owner("other", None)):
        assert store.of(stranger, NOW) == [] and store.cancel(stranger, [id]) == []
    asker, called = Owner("new", "+14125550101"), Owner("new", "+14125550102")
    assert len(store.of(asker, NOW)) == len(store.of(called, NOW)) == 1
    assert store.cancel(called, [id]) == store.cancel(called, [id]) == [id]
    assert not claim(store, id)


def test_numbers_are_forgotten(engine):
    store = Watches(engine, LIMITS)
    claim(store, add(store, 1))
    store.forget_the_old(NOW + timedelta(days=5))
    with engine.connect() as connection:
        assert not any(connection.scalar(select(func.count()).select_from(t)) for t in (schema.watches, schema.calls))
