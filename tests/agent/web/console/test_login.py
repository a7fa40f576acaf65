"""Nothing in the console opens without the login."""

import re

import pytest
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed, InvalidStatus

from agent.errors import WaylineError
from agent.runtime.config import Config, load_config
from agent.web.console.login import COOKIE, TRIES_AT_ONCE, Logins
from tests.console import PASSWORD, Site


def every_route(routes, prefix=""):
    """Its method and path. A socket's method is None."""
    for route in routes:
        if inner := getattr(route, "original_router", None):
            yield from every_route(inner.routes, prefix)
        elif hasattr(route, "endpoint"):
            yield from ((method, prefix + route.path) for method in getattr(route, "methods", [None]))
        else:
            yield "GET", f"{prefix}{route.path}/live.js"


def test_no_route_recording_or_socket_opens_without_the_login(site):
    stranger, forger, leaver, operator = site.client(), site.client(), site.client("Leaver"), site.client("Stayer")
    forger.headers["Cookie"] = f"{COOKIE}={PASSWORD}"
    assert leaver.ask("POST", "/console/logout").status == 303
    routes = list(every_route(site.console.app.routes, "/console"))
    assert len(routes) >= 20
    with site.phone() as phone:
        for method, pattern in routes:
            key = phone.call.key if "/live/" in pattern else "bus-corrected"
            path = re.sub(r"{\w+}", "1", pattern.replace("{key}", key))
            for client in (stranger, forger, leaver):
                if method:
                    reply = client.ask(method, path, data={})
                    assert (reply.status, "Log in" in reply.text) == (401, True), path
                else:
                    with pytest.raises(InvalidStatus, match="403"), client.socket(path):
                        pass
            if not method:
                with operator.socket(path) as socket:
                    assert phone.call.key in socket.recv() or "/live/" in path
    assert operator.get("/calls/bus-corrected/audio/1").body.startswith(b"fLaC")


@pytest.mark.parametrize("path", ["/console/static/console.css/../../calls", "/console//calls", "/console/login/"])
def test_the_open_paths_lead_nowhere_else(site, path):
    assert site.client().ask("GET", path).status == 401


def test_the_cookie_is_hardened_and_the_login_returns_to_the_page_asked_for(site):
    client = site.client()
    assert 'value="/calls?words=oakland"' in client.get("/calls", words="oakland").text
    reply = client.log_in(wanted="/calls?words=oakland")
    assert reply.headers["Location"] == "/console/calls?words=oakland"
    assert {"HttpOnly", "SameSite=strict", "Path=/console"} <= set(reply.headers["Set-Cookie"].split("; "))
    for wanted in ("https://elsewhere.invalid/", "/../..//elsewhere.invalid", "/a\r\nSet-Cookie: b=c"):
        assert client.log_in(wanted=wanted).headers["Location"] == "/console/"


@pytest.mark.parametrize("origin", ["http://elsewhere.invalid", "http://127.0.0.1:1", "null", None])
def test_changes_and_sockets_need_our_own_origin(site, origin):
    client = site.client("Test operator")
    client.headers["Origin"] = origin
    label = {"key": "satisfaction", "text": "1"}
    assert client.ask("PUT", "/console/calls/bus-lost/labels", data=label).status == 403
    assert client.log_in().status == 403
    client.headers = {name: value for name, value in client.headers.items() if value}
    with pytest.raises(InvalidStatus, match="403"), client.socket("/console/socket"):
        pass


def test_wrong_passwords_shut_out_their_own_address_alone(site):
    guesser, other = site.client(), site.client()
    guesser.headers["X-Forwarded-For"], other.headers["X-Forwarded-For"] = "192.0.2.1", "192.0.2.2"
    assert [guesser.log_in(password=f"é{n}").status for n in range(TRIES_AT_ONCE)] == [401] * TRIES_AT_ONCE
    assert guesser.log_in().status == 429
    assert "Cookie" not in guesser.headers
    assert other.log_in().status == 303


@pytest.mark.parametrize("name", ["", "   ", "x" * 61, "a\0b"])
def test_a_login_needs_a_name(site, name):
    assert site.client().log_in(name).status == 400


def test_logging_out_closes_the_sockets_too(site):
    client = site.client("Test operator")
    with client.socket("/console/socket") as socket:
        client.ask("POST", "/console/logout")
        with pytest.raises(ConnectionClosed, match="4401"):
            list(socket)


def test_a_login_runs_out():
    now = [0.0]
    logins = Logins(10, lambda: now[0])
    connection = HTTPConnection({"type": "http", "headers": [(b"cookie", f"{COOKIE}={logins.begin('A')}".encode())]})
    assert logins.operator(connection) == "A"
    now[0] = 10
    assert logins.operator(connection) is None


def test_with_no_password_the_console_says_how_to_set_one(tmp_path):
    with Site(tmp_path, password=None).running() as site:
        client = site.client()
        assert client.ask("GET", "/console").headers["Location"] == "/console/"
        for reply in (
            client.get("/"),
            client.get("/calls"),
            client.log_in(password=""),
            client.log_in(password="None"),
        ):
            assert (reply.status, "WAYLINE_CONSOLE__PASSWORD" in reply.text) == (403, True)
    assert not list(tmp_path.iterdir())


def test_behind_https_the_cookie_is_secure(tmp_path):
    with Site(tmp_path, web={"public_url": "https://bus.example.org"}).running() as site:
        client = site.client()
        client.headers = {"Host": "bus.example.org", "Origin": "https://bus.example.org"}
        assert "Secure" in client.log_in().headers["Set-Cookie"]


def test_the_password_is_long_and_is_never_shown_or_logged(monkeypatch):
    monkeypatch.setenv("WAYLINE_CONSOLE__PASSWORD", "sesame")
    with pytest.raises(WaylineError, match="at least 12") as refusal:
        load_config(None)
    assert "sesame" not in str(refusal.value)
    monkeypatch.setenv("WAYLINE_CONSOLE__PASSWORD", "123456789012")
    config = load_config(None)
    assert config.console.password.get_secret_value() == "123456789012"
    assert "123456789012" not in repr(config)
    assert config.behaviour() == Config().behaviour()
