import json
import threading
from email.utils import formatdate

import pytest

from agent.runtime import outside as module
from agent.runtime.outside import Outside, Reading
from tests.outside_service import OutsideService, Reply


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def service():
    with OutsideService() as service:
        yield service


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def read(service, clock, monkeypatch):
    monkeypatch.setattr(module, "WAIT_S", 30)
    outside = Outside({"User-Agent": "Wayline ops@example.org"}, clock)
    return lambda path="/a": outside.read(service.url + path, json.loads, fresh_s=10, wait_s=30)


@pytest.mark.parametrize(
    ("headers", "kept_s"),
    [
        ({}, 10),
        ({"Cache-Control": "public, max-age=600, s-maxage=9"}, 600),
        ({"Cache-Control": "max-age=600", "Age": "100"}, 500),
        ({"Expires": "nonsense"}, 10),
    ],
)
def test_a_reply_is_kept_for_as_long_as_it_says(service, clock, read, headers, kept_s):
    service.replies["/a"] = Reply(b"1", headers=headers)
    assert read() == Reading(1)
    service.replies["/a"] = Reply(b"2")
    clock.now = kept_s - 1
    assert read() == Reading(1, kept_s - 1)
    clock.now = kept_s
    assert read() == Reading(2)
    assert [headers["User-Agent"] for _, headers in service.requests] == ["Wayline ops@example.org"] * 2


def test_an_unchanged_reply_is_not_sent_again(service, clock, read):
    changed = formatdate(0, usegmt=True)
    service.replies["/a"] = Reply(b"1", headers={"Last-Modified": changed})
    read()
    service.replies["/a"], clock.now = Reply(status=304), 20
    assert read() == Reading(1)
    assert service.requests[-1][1]["If-Modified-Since"] == changed


@pytest.mark.parametrize(
    ("reply", "trouble"),
    [(Reply(b""), "broken"), (Reply(b"{"), "broken"), (Reply(status=500), "broken"), (Reply(status=403), "refused")],
)
def test_a_failure_leaves_the_last_value_and_is_not_retried_at_once(service, clock, read, reply, trouble):
    service.replies["/a"] = Reply(b"1")
    read()
    service.replies["/a"], clock.now = reply, 20
    assert read() == read() == Reading(1, 20, trouble)
    assert len(service.requests) == 2
    service.replies["/a"], clock.now = Reply(b"2"), 30
    assert read() == Reading(2)


def test_a_rate_limit_quiets_the_whole_service(service, clock, read):
    service.replies |= {"/a": Reply(status=429, headers={"Retry-After": "60"}), "/b": Reply(b"2")}
    assert read().trouble == "rate_limited"
    clock.now = 59
    assert read("/b") == Reading(None, 0, "rate_limited")
    clock.now = 60
    assert read("/b") == Reading(2)


def test_a_slow_fetch_goes_on_without_the_caller(service):
    service.replies["/a"], release, outside = Reply(b"1"), threading.Event(), Outside()

    def decode(body):
        release.wait()
        return json.loads(body)

    for _ in range(3):
        assert outside.read(service.url + "/a", decode, fresh_s=60) == Reading(None, 0, "slow")
    release.set()
    while (reading := outside.read(service.url + "/a", decode, fresh_s=60)).trouble == "slow":
        pass
    assert (reading.value, len(service.requests)) == (1, 1)


def test_a_key_does_not_follow_a_redirect_to_another_host(service):
    with OutsideService() as other:
        service.replies["/a"] = Reply(status=301, headers={"Location": "/b"})
        service.replies["/b"] = Reply(status=302, headers={"Location": other.url + "/c"})
        other.replies["/c"], outside = Reply(b"1"), Outside({"X-Key": "secret"})
        while (reading := outside.read(service.url + "/a", json.loads, fresh_s=60)).trouble == "slow":
            pass
    assert reading.value == 1
    assert [headers["X-Key"] for _, headers in (*service.requests, *other.requests)] == ["secret", "secret", None]
