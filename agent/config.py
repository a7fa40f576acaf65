"""The operator's settings: one TOML file, validated as a whole."""

import hashlib
import tomllib
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from agent.calls.settings import CallSettings
from agent.dialogue.confirmation import DialogueSettings
from agent.dialogue.tracking.tracker import TrackerSettings
from agent.errors import WaylineError, explain
from agent.speech.settings import SpeechSettings


class Config(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    db: str | None = None
    logs: Path | None = None
    dialogue: DialogueSettings = DialogueSettings()
    tracker: TrackerSettings = TrackerSettings()
    speech: SpeechSettings = SpeechSettings()
    calls: CallSettings = CallSettings()

    def behaviour(self) -> dict[str, Any]:
        """The settings that shape a turn. The database URL is not among them: it may hold a password."""
        return self.model_dump(mode="json", exclude={"db", "logs"})

    def digest(self) -> str:
        return hashlib.sha256(repr(self.behaviour()).encode()).hexdigest()[:12]


def load_config(path: Path | None, **overrides: object) -> Config:
    """The file's settings, or the defaults. Overrides have dotted names, and those that are None are left out."""
    try:
        settings = tomllib.loads(path.read_text(encoding="utf-8-sig")) if path else {}
        for name, value in overrides.items():
            section, _, key = name.rpartition(".")
            table = settings.setdefault(section, {}) if section else settings
            if value is not None and isinstance(table, dict):
                table[key] = value
        return Config.model_validate(settings)
    except (OSError, ValueError) as error:
        raise WaylineError(f"{path}: {explain(error)}" if path else explain(error)) from error
