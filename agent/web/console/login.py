"""The gate in front of the whole console. Whatever is added behind it needs the login."""

import hashlib
import logging
import re
import secrets
import time
from collections.abc import Callable

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from agent.runtime.settings.console import SHORTEST_PASSWORD, ConsoleSettings
from agent.web.allowance import Allowance
from agent.web.console.pages import HOME, go_to, page
from agent.web.visits import visitor_of

log = logging.getLogger(__name__)

COOKIE = "wayline_console"
LOGIN, LOGOUT, STYLE = f"{HOME}/login", f"{HOME}/logout", f"{HOME}/static/console.css"
TRIES_AT_ONCE, TRIES_A_SECOND = 5, 1 / 60
ALL_TRIES_AT_ONCE, ALL_TRIES_A_SECOND = 100, 1 / 6
_LONGEST_NAME = 60
_MOST_LOGINS = 1000
_OWN_PAGE = re.compile(r"/[\w/%~.+=&?-]*", re.ASCII)


class Logins:
    """Kept in memory, so a restart, and with it a change of password, logs everyone out."""

    def __init__(self, lasting_s: float, now: Callable[[], float] = time.monotonic) -> None:
        self._lasting_s, self._now = lasting_s, now
        self._open: dict[str, tuple[str, float]] = {}

    def begin(self, operator: str) -> str:
        if len(self._open) >= _MOST_LOGINS:
            del self._open[next(iter(self._open))]
        token = secrets.token_urlsafe(32)
        self._open[token] = operator, self._now() + self._lasting_s
        return token

    def operator(self, connection: HTTPConnection) -> str | None:
        operator, ends_at = self._open.get(connection.cookies.get(COOKIE, ""), (None, 0.0))
        return operator if self._now() < ends_at else None

    def end(self, connection: HTTPConnection) -> None:
        self._open.pop(connection.cookies.get(COOKIE, ""), None)


class Gate:
    """ASGI middleware. The guard outside it has refused every Origin but ours; here, a change must name one."""

    def __init__(self, app: ASGIApp, settings: ConsoleSettings, logins: Logins) -> None:
        self._app, self._settings, self._logins = app, settings, logins
        self._tries: dict[str | None, Allowance] = {}
        self._all_tries: Allowance | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        scope["user"] = self._logins.operator(connection)
        if scope["type"] == "websocket":
            is_allowed = scope["user"] and "origin" in connection.headers
            await (self._app(scope, receive, send) if is_allowed else send({"type": "websocket.close"}))
        else:
            await (await self._own_response(Request(scope, receive)) or self._app)(scope, receive, send)

    async def _own_response(self, request: Request) -> Response | None:
        path, is_reading = request.scope["path"], request.method in ("GET", "HEAD")
        if is_reading and path == STYLE:
            return None
        if not self._settings.password:
            return page(request, "off", 403, shortest=SHORTEST_PASSWORD)
        if not is_reading and "origin" not in request.headers:
            return page(request, "problem", 403, problem="Changes are taken only from the console's own pages.")
        if path == LOGIN and not is_reading:
            return await self._log_in(request)
        if not request.scope["user"]:
            wanted = f"{path}?{request.url.query}".removeprefix(HOME).rstrip("?") if is_reading else "/"
            return page(request, "login", 401, problem=None, name="", wanted=wanted)
        if path == LOGOUT and not is_reading:
            self._logins.end(request)
            response = go_to("/")
            response.delete_cookie(COOKIE, HOME)
            return response
        return go_to("/") if path == LOGIN else None

    async def _log_in(self, request: Request) -> Response:
        async with request.form(max_files=0, max_fields=5) as form:
            name, password, wanted = (str(form.get(key, "")) for key in ("name", "password", "wanted"))
        name = " ".join(name.split())

        def refusal(status: int, problem: str) -> Response:
            return page(request, "login", status, problem=problem, name=name[:_LONGEST_NAME], wanted=wanted[:1000])

        allowances = self._allowances(request)
        if any(each.left < 1 for each in allowances):
            response = refusal(429, "There have been too many wrong passwords. Wait a minute, and try again.")
            response.headers["Retry-After"] = "60"
            return response
        if not 0 < len(name) <= _LONGEST_NAME or not name.isprintable():
            return refusal(400, f"Give your name, in at most {_LONGEST_NAME} characters.")
        assert self._settings.password
        if not secrets.compare_digest(_digest(password), _digest(self._settings.password.get_secret_value())):
            for each in allowances:
                each.take()
            log.warning("A wrong console password came from %s.", _source(request) or "this machine")
            return refusal(401, "That is not the password.")
        self._logins.end(request)
        response = go_to(wanted if _OWN_PAGE.fullmatch(wanted) and ".." not in wanted else "/")
        is_https = request.headers["origin"].startswith("https:")
        response.set_cookie(
            COOKIE, self._logins.begin(name), path=HOME, secure=is_https, httponly=True, samesite="strict"
        )
        return response

    def _allowances(self, request: Request) -> tuple[Allowance, Allowance]:
        """The address's own, and the one that all addresses share."""
        self._tries = {source: tries for source, tries in self._tries.items() if not tries.is_whole}
        self._all_tries = self._all_tries or Allowance(ALL_TRIES_AT_ONCE, ALL_TRIES_A_SECOND)
        return self._tries.setdefault(_source(request), Allowance(TRIES_AT_ONCE, TRIES_A_SECOND)), self._all_tries


def _source(request: Request) -> str | None:
    return visitor_of(request.client.host, request.headers.getlist("x-forwarded-for")) if request.client else None


def _digest(password: str) -> bytes:
    return hashlib.sha256(password.encode(errors="replace")).digest()
