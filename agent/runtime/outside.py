"""Reading outside services politely, without ever keeping a caller waiting for them."""

import functools
import logging
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz
from http import HTTPStatus
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar
from urllib.parse import urlsplit
from urllib.request import parse_http_list

if TYPE_CHECKING:
    import httpx2

log = logging.getLogger(__name__)

T = TypeVar("T")
Trouble = Literal["slow", "unreachable", "rate_limited", "refused", "not_found", "broken"]

WAIT_S = 0.7
"""For all that one turn reads."""
MOST_BYTES = 64 << 20
_LONGEST_FETCH_S = 30
_FIRST_RETRY_S, _LONGEST_RETRY_S = 5, 300
_MOST_ADDRESSES, _MOST_REDIRECTS = 500, 6
_TROUBLES: dict[int, Trouble] = {401: "refused", 403: "refused", 404: "not_found", 429: "rate_limited"}


@dataclass(frozen=True)
class Reading(Generic[T]):
    value: T | None = None
    """The last good one, however old."""
    age_s: float = 0
    """Since the service last vouched for it."""
    trouble: Trouble | None = None
    """Why there is nothing newer."""


@dataclass
class _Entry:
    value: Any = None
    vouched_at: float = 0
    due_at: float = float("-inf")
    validators: dict[str, str] = field(default_factory=dict)
    trouble: Trouble | None = None
    failures: int = 0
    fetch: threading.Thread | None = None
    asked_at: float = 0


class _Refusal(Exception):
    def __init__(self, trouble: Trouble, why: str, retry_s: float = 0) -> None:
        super().__init__(why)
        self.trouble, self.retry_s = trouble, retry_s


class Outside:
    """One service. An address is fetched by one thread at a time, and no sooner than the service's headers allow.

    A live feed `is_polled` at the reader's pace instead: its cache headers are often just a web server's defaults.
    """

    def __init__(
        self,
        headers: Mapping[str, str] | None = None,
        timer: Callable[[], float] = time.monotonic,
        *,
        is_polled: bool = False,
    ) -> None:
        self._headers = {"user-agent": "Wayline"} | {name.lower(): value for name, value in (headers or {}).items()}
        self._timer, self._is_polled = timer, is_polled
        self._entries: OrderedDict[str, _Entry] = OrderedDict()
        self._quiet_until = float("-inf")
        self._lock = threading.Lock()

    def read(self, address: str, decode: Callable[[bytes], T], *, fresh_s: float, wait_s: float = WAIT_S) -> Reading[T]:
        """What a URL or a file holds. `decode` runs once for each body, and raises if it is unusable.

        A reply is kept for `fresh_s` at least. With no `wait_s`, this only starts the fetch.
        """
        with self._lock:
            entry = self._entries.setdefault(address, _Entry())
            self._entries.move_to_end(address)
            if len(self._entries) > _MOST_ADDRESSES:
                self._entries.popitem(last=False)
            is_due = self._timer() >= entry.due_at
            if is_due and not entry.fetch and self._timer() < self._quiet_until:
                entry.trouble = "rate_limited"
            elif is_due and not entry.fetch:
                entry.asked_at = time.monotonic()
                entry.fetch = threading.Thread(target=self._fetch, args=(address, entry, decode, fresh_s), daemon=True)
                entry.fetch.start()
            fetch = entry.fetch
        if fetch:
            # A service that has already kept one caller waiting is not waited for again.
            fetch.join(max(0, min(wait_s, entry.asked_at + WAIT_S - time.monotonic())))
        with self._lock:
            age_s = 0 if entry.value is None else self._timer() - entry.vouched_at
            return Reading(entry.value, age_s, entry.trouble or ("slow" if entry.fetch else None))

    def _fetch(self, address: str, entry: _Entry, decode: Callable[[bytes], Any], fresh_s: float) -> None:
        try:
            body, headers = self._get(address, entry.validators)
            value = entry.value if body is None else decode(body)
        except Exception as error:
            self._note_failure(address, entry, error)
            return
        lifetime_s = fresh_s if self._is_polled else max(fresh_s, _lifetime_s(headers))
        with self._lock:
            entry.value, entry.vouched_at, entry.fetch = value, self._timer(), None
            entry.due_at, entry.trouble, entry.failures = self._timer() + lifetime_s, None, 0
            if body is not None:
                asks = {"If-None-Match": headers.get("etag"), "If-Modified-Since": headers.get("last-modified")}
                entry.validators = {name: value for name, value in asks.items() if value}

    def _note_failure(self, address: str, entry: _Entry, error: Exception) -> None:
        refusal = error if isinstance(error, _Refusal) else _Refusal("broken", str(error).partition("\n")[0])
        if refusal.trouble != entry.trouble:
            # The rest of a URL may hold a key.
            log.warning("Cannot use %s: %s", urlsplit(address).hostname or address, refusal)
        with self._lock:
            retry_s = max(refusal.retry_s, min(_LONGEST_RETRY_S, _FIRST_RETRY_S * 2**entry.failures))
            entry.trouble, entry.failures, entry.fetch = refusal.trouble, entry.failures + 1, None
            entry.due_at = self._timer() + retry_s
            if refusal.trouble == "rate_limited":
                self._quiet_until = entry.due_at

    def _get(self, address: str, validators: Mapping[str, str]) -> tuple[bytes | None, Mapping[str, str]]:
        """No body means that the last one still holds."""
        import httpx2

        try:
            if urlsplit(address).scheme not in ("http", "https"):
                return Path(address).expanduser().read_bytes(), {}
            headers, deadline = {**self._headers, **validators}, time.monotonic() + _LONGEST_FETCH_S
            with _opened(address, headers) as reply:
                status = reply.status_code
                if status == HTTPStatus.NOT_MODIFIED and validators:
                    return None, reply.headers
                if not reply.is_success:
                    retry_s = _seconds_until(reply.headers.get("retry-after", ""), reply.headers)
                    raise _Refusal(_TROUBLES.get(status, "broken"), f"it answered {status}", retry_s)
                if status == HTTPStatus.NON_AUTHORITATIVE_INFORMATION:
                    log.warning("%s answered 203, which may mean that this version is to end.", reply.url.host)
                body = bytearray()
                for chunk in reply.iter_bytes():
                    body += chunk
                    if len(body) > MOST_BYTES or time.monotonic() > deadline:
                        raise _Refusal("broken", "its reply is too long")
                return bytes(body), reply.headers
        except (OSError, httpx2.TransportError) as error:
            raise _Refusal("unreachable", str(error) or type(error).__name__) from error


@functools.cache
def _client() -> "httpx2.Client":
    import httpx2

    return httpx2.Client(timeout=10)


def _opened(address: str, headers: Mapping[str, str]) -> "closing[httpx2.Response]":
    """Follows redirects. The operator's headers may hold a key, so they stay with the host that they were given for."""
    request = first = _client().build_request("GET", address, headers=headers)
    for _ in range(_MOST_REDIRECTS):
        reply = _client().send(request, stream=True)
        if reply.next_request is None:
            return closing(reply)
        reply.close()
        url = reply.next_request.url
        is_same = (url.scheme, url.netloc) == (first.url.scheme, first.url.netloc)
        request = _client().build_request(
            "GET", url, headers=headers if is_same else {"user-agent": headers["user-agent"]}
        )
    raise _Refusal("broken", "it keeps redirecting")


def _lifetime_s(headers: Mapping[str, str]) -> float:
    for name, _, value in (each.partition("=") for each in parse_http_list(headers.get("cache-control", ""))):
        if name.lower() == "max-age":
            return _seconds_until(value, headers) - _seconds_until(headers.get("age", ""), headers)
    return _seconds_until(headers.get("expires", ""), headers)


def _seconds_until(when: str, headers: Mapping[str, str]) -> float:
    """A number of seconds, or a date by the service's own clock."""
    if when.isdecimal():
        return int(when)
    then, now = parsedate_tz(when), parsedate_tz(headers.get("date", ""))
    return mktime_tz(then) - mktime_tz(now) if then and now else 0
