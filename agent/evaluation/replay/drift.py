"""What has changed since a call was logged: data, models, settings and script."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from agent.evaluation.replay.starts import Start
from agent.hub.script import SHIPPED
from agent.runtime.config import Config
from agent.runtime.system import System
from agent.turnlog.reader import Session

_HEARING = ("speech.", "dialogue.second_hearing")
_NAMES = {"wayline": "Wayline", "tracker": "the tracker", "recognizer": "the recognizer"}


def drift(system: System, session: Session, start: Start) -> Iterator[str]:
    """A sentence for each change, worded alike for every call that it touches."""
    # Models load on first use, so the last turn names the most.
    logged, current = session.turns[-1].versions if session.turns else {}, system.versions()
    data = sorted(key for key in logged | current if key.startswith("data.")) if logged else []
    for key in data:
        if any(record.versions.get(key) != current.get(key) for record in session.turns):
            what = "is gone" if key not in current else "is new" if key not in logged else "has changed"
            yield f"the {key.removeprefix('data.')} data {what}"
    for key, name in _NAMES.items():
        is_used = key != "recognizer" or start == "audio"
        if is_used and key in logged and key in current and logged[key] != current[key]:
            yield f"{name} was {logged[key]} and is {current[key]}"
    # A setting that is newer than the log had, in effect, its default.
    was, now = _flat(Config().behaviour()) | _flat(_as_logged_today(session)), _flat(system.config.behaviour())
    for key in sorted(was | now):
        if was.get(key) != now.get(key):
            unused = ", which counts only from audio" if key.startswith(_HEARING) and start != "audio" else ""
            yield f"{key} was {was.get(key, 'unset')} and is {now.get(key, 'unset')}{unused}"
    script = session.header.script
    if script != system.hub.script.name and script not in {path.stem for path in SHIPPED.glob("*.toml")}:
        yield f"the hub script was {script!r}; give it with --script"


def _as_logged_today(session: Session) -> dict[str, Any]:
    """An older log may hold settings that are private."""
    try:
        return Config.model_validate(session.header.config).behaviour()
    except ValueError:
        return session.header.config


def _flat(settings: Mapping[str, Any], prefix: str = "") -> dict[str, str]:
    flat: dict[str, str] = {}
    for key, value in settings.items():
        if isinstance(value, dict):
            flat |= _flat(value, f"{prefix}{key}.")
        elif value is not None:
            flat[prefix + key] = json.dumps(value)
    return flat
