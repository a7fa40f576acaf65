"""The config file, the environment over it, and secrets."""

import traceback
from pathlib import Path

import pytest

from agent.errors import WaylineError
from agent.runtime.config import Config, load_config

SECRET = "8675309123"
TWILIO = '[twilio]\nlisten = ":8080"\npublic_url = "https://bus.example.org/twilio/voice"\n'


@pytest.fixture
def load(tmp_path, monkeypatch):
    def load(text="", overrides=None, **variables):
        (tmp_path / "wayline.toml").write_text(text)
        for name, value in variables.items():
            monkeypatch.setenv(f"WAYLINE_{name}", value)
        return load_config(tmp_path / "wayline.toml", **overrides or {})

    return load


def test_options_win_over_variables_and_those_over_the_file(load):
    config = load(
        'db = "file"\nlogs = "file"\n[serve]\nmost_calls = 3\ndrain_s = 4\n[dialogue.costs]\nask = 2',
        {"db": "option", "logs": None},
        DB="variable",
        LOGS="variable",
        SERVE__MOST_CALLS="5",
        SERVE__ALLOW='["192.0.2.7"]',
        DIALOGUE__COSTS__WRONG="12",
        CALLS__TRANSFER_TO="511",
        SIP__USER="",
    )
    assert (config.db, config.logs, config.serve.most_calls, config.serve.drain_s) == ("option", Path("variable"), 5, 4)
    assert (config.dialogue.costs.ask, config.dialogue.costs.wrong, config.calls.transfer_to) == (2, 12, "511")
    assert config.serve.allows("192.0.2.7")


def test_waylines_other_variables_are_not_settings(load):
    assert load(TEST_DATA="/data", CACHE="/cache", CONFIG="other.toml", TEST_POSTGRES="url") == Config()


def test_secrets_are_in_nothing_that_is_logged(load):
    config = load(TWILIO, TWILIO__AUTH_TOKEN=SECRET, SIP__PASSWORD=SECRET, DB=f"postgresql://a:{SECRET}@b/c")
    assert config.twilio.auth_token.get_secret_value() == config.sip.password.get_secret_value() == SECRET
    assert (config.twilio.listen, config.twilio.public_url) == ("127.0.0.1:8080", "https://bus.example.org")
    assert config.behaviour() == Config().behaviour()
    assert SECRET not in repr(config.twilio) + repr(config.sip)


@pytest.mark.parametrize(
    ("text", "variables", "message"),
    [
        (f"[twilio]\nauth_token = {SECRET}", {}, "wayline.toml: twilio.auth_token: .* string"),
        (f'[twilio]\nauthtoken = "{SECRET}"', {}, "twilio.authtoken: no such key"),
        (f'[twilio]\npublic_url = "https://me:{SECRET}@example.org"', {}, "no query or password"),
        (f'[twilio]\npublic_url = "https://me:{SECRET}＠example.org"', {}, "no query or password"),
        (f'[sip]\npassword = "{SECRET}', {}, "wayline.toml: Unterminated"),
        (TWILIO, {}, "WAYLINE_TWILIO__AUTH_TOKEN"),
        ("", {"SERVE__MOST_CALLS": "many"}, "^WAYLINE_SERVE__MOST_CALLS: "),
        ("", {"SIP__PASWORD": SECRET}, "^WAYLINE_SIP__PASWORD: sip.pasword: no such key"),
        ("", {"SIP": SECRET + "x"}, "must be JSON"),
        ('[serve]\nallow = ["pbx.example.org"]', {}, "serve.allow.0: give an IP address"),
        ('[serve]\nmonitor = "localhost"', {}, "serve.monitor: give HOST:PORT"),
        ("[audiosocket]\ntransfers = true", {}, "needs serve.monitor"),
        ("serve = 3", {"SERVE__DRAIN_S": "1"}, "wayline.toml: serve: "),
    ],
)
def test_a_mistake_is_named_without_its_value(load, text, variables, message):
    with pytest.raises(WaylineError, match=message) as raised:
        load(text, **variables)
    assert SECRET not in "".join(traceback.format_exception(raised.value))


def test_the_allow_list_takes_addresses_and_networks(load):
    serve = load('[serve]\nallow = ["192.0.2.7", "10.1.2.3/16", "2001:db8::/32"]').serve
    assert all(map(serve.allows, ["192.0.2.7", "10.1.255.1", "::ffff:10.1.0.1", "2001:db8::1"]))
    assert not any(map(serve.allows, ["192.0.2.8", "10.2.0.1", "127.0.0.1", "::1", "", "pbx"]))
    assert not load("[serve]\nallow = []").serve.allows("127.0.0.1")


def test_the_example_config_is_valid():
    config = load_config(Path(__file__).parents[3] / "deploy" / "wayline.toml")
    assert config.audiosocket.listen.startswith("127.0.0.1:")


def test_the_twilio_example_is_valid(monkeypatch):
    monkeypatch.setenv("WAYLINE_TWILIO__AUTH_TOKEN", SECRET)
    assert load_config(Path(__file__).parents[3] / "deploy" / "twilio" / "wayline.toml").twilio.listen
