"""The operator's settings: one TOML file and the environment, validated as a whole."""

import hashlib
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict, SettingsError

from agent.dialogue.confirmation import DialogueSettings
from agent.dialogue.tracking.tracker import TrackerSettings
from agent.errors import WaylineError, explain
from agent.files import UserPath, user_path
from agent.runtime.settings.calls import CallSettings
from agent.runtime.settings.console import ConsoleSettings
from agent.runtime.settings.serve import ServeSettings
from agent.runtime.settings.web import WebSettings
from agent.speech.settings import SpeechSettings
from agent.turnlog.logged_settings import logged_tables
from agent.turnlog.privacy import PrivacySettings
from agent.understanding.languages.settings import LanguageSettings
from telephony.addresses import Networks
from telephony.settings import AudioSocketSettings, TwilioSettings
from telephony.sip.settings import SipSettings

# The other tables say where things are and who may do what, and may hold passwords.
_LOGGED = {"dialogue", "tracker", "speech", "languages", "calls", "privacy"}


class Config(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    db: str | None = None
    nats: str | None = None
    """With this URL, the recognizer and the voice are workers behind that NATS server."""
    logs: UserPath | None = None
    dialogue: DialogueSettings = DialogueSettings()
    tracker: TrackerSettings = TrackerSettings()
    speech: SpeechSettings = SpeechSettings()
    languages: LanguageSettings = LanguageSettings()
    calls: CallSettings = CallSettings()
    privacy: PrivacySettings = PrivacySettings()
    serve: ServeSettings = ServeSettings()
    audiosocket: AudioSocketSettings = AudioSocketSettings()
    sip: SipSettings = SipSettings()
    twilio: TwilioSettings = TwilioSettings()
    web: WebSettings = WebSettings()
    console: ConsoleSettings = ConsoleSettings()
    domains: dict[str, dict[str, Any]] = {}
    """A table for each domain, which validates it."""

    @model_validator(mode="after")
    def _check_transfers(self) -> Self:
        if self.audiosocket.transfers and not self.serve.monitor:
            raise ValueError("audiosocket.transfers needs serve.monitor, which is where the dialplan asks")
        return self

    def peers_of(self, line: str) -> Networks | None:
        """Who may call on that kind of line. None is anyone."""
        own = {"sip": self.sip.allow, "audiosocket": self.audiosocket.allow}.get(line)
        return self.serve.allow if own is None else own

    def behaviour(self) -> dict[str, Any]:
        """The settings that shape a turn. They are logged, so nothing secret or personal may be among them."""
        logged = self.model_dump(mode="json", include=_LOGGED, exclude={"calls": {"transfer_to"}})
        logged["speech"]["whisper_model"] = self.speech.for_languages(self.languages.served).whisper_model
        return logged | ({"domains": logged_tables(self.domains)} if self.domains else {})

    def digest(self) -> str:
        return hashlib.sha256(repr(self.behaviour()).encode()).hexdigest()[:12]


class _Variables(Config, BaseSettings):
    """Names the variables: WAYLINE_DB, WAYLINE_SERVE__MOST_CALLS and so on."""

    model_config = SettingsConfigDict(env_prefix="WAYLINE_", env_nested_delimiter="__", env_ignore_empty=True)


def load_config(path: Path | None, **overrides: object) -> Config:
    """The defaults, under the file, the environment and the overrides. These have dotted names; None is left out."""
    try:
        settings = tomllib.loads(user_path(path).read_text(encoding="utf-8-sig")) if path else {}
    except (OSError, ValueError) as error:
        raise WaylineError(f"{path}: {explain(error)}") from error
    try:
        variables = EnvSettingsSource(_Variables)()
    except SettingsError as error:
        raise WaylineError(f"A WAYLINE_ variable that holds a list or a table must be JSON: {error}.") from None
    from_variables = dict(_dotted(variables))
    given = {name: value for name, value in overrides.items() if value is not None}
    for name, value in (from_variables | given).items():
        _put(settings, name, value)
    try:
        return _with_threads_to_wait(Config.model_validate(settings))
    except ValidationError as error:
        name = ".".join(part for part in error.errors()[0]["loc"] if isinstance(part, str))
        variable = f"WAYLINE_{name.replace('.', '__').upper()}" if name in from_variables else None
        source = None if name in given else variable or path
        raise WaylineError(f"{source}: {explain(error)}" if source else explain(error)) from None


def _with_threads_to_wait(config: Config) -> Config:
    """A thread that waits for a remote worker costs nothing, and no call should have to queue for one."""
    if not config.nats or "workers" in config.calls.model_fields_set:
        return config
    calls = config.calls.model_copy(update={"workers": 2 * config.serve.most_calls})
    return config.model_copy(update={"calls": calls})


def _dotted(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        yield from _dotted(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]


def _put(table: object, name: str, value: object) -> None:
    """What is not a table is left for validation to name."""
    section, _, rest = name.partition(".")
    if isinstance(table, dict) and rest:
        _put(table.setdefault(section, {}), rest, value)
    elif isinstance(table, dict):
        table[name] = value
