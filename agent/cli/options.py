"""Options that several commands share, and the System that they describe."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from agent.runtime.defaults import logs_folder, system_clock
from agent.runtime.memory import freeze_gc

if TYPE_CHECKING:
    from agent.runtime.config import Config
    from agent.runtime.system import System


class RecognizerName(StrEnum):
    whisper = "whisper"
    vosk = "vosk"


class VoiceName(StrEnum):
    piper = "piper"
    system = "system"


ConfigOption = Annotated[
    Path | None, typer.Option("--config", envvar="WAYLINE_CONFIG", metavar="FILE", help="Settings, as TOML.")
]
DbOption = Annotated[
    str | None, typer.Option("--db", metavar="URL", help="An SQLAlchemy URL. By default, the embedded database.")
]
LogsOption = Annotated[Path | None, typer.Option("--logs", metavar="DIR", help="Where sessions are logged.")]
ScriptOption = Annotated[Path | None, typer.Option("--script", metavar="FILE", help="A hub script of your own.")]
RecognizerOption = Annotated[RecognizerName | None, typer.Option("--recognizer", help="By default, whisper.")]
VoskModelOption = Annotated[Path | None, typer.Option("--vosk-model", metavar="DIR", help="An unpacked Vosk model.")]
VoiceOption = Annotated[VoiceName | None, typer.Option("--voice", help="By default, piper.")]
LanguagesOption = Annotated[
    str | None,
    typer.Option("--languages", metavar="en,es,cmn", help="The languages to serve. A conversation opens in the first."),
]
DebugOption = Annotated[bool, typer.Option("--debug", help="Show each turn's N-best list, belief and timings.")]
NowOption = Annotated[
    datetime | None,
    typer.Option(
        "--now",
        formats=["%Y-%m-%dT%H:%M", "%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M:%S", "%Y-%m-%d"],
        metavar="TIME",
        help="Talk as if it were this time, local to the timetable, such as 2026-03-02T08:00.",
    ),
]


def configure(
    path: Path | None,
    db: str | None = None,
    logs: Path | None = None,
    recognizer: RecognizerName | None = None,
    vosk_model: Path | None = None,
    voice: VoiceName | None = None,
    languages: str | None = None,
    **others: object,
) -> "Config":
    """The config file, with the command line's options over it."""
    from agent.runtime.config import load_config

    speech = {"speech.recognizer": recognizer, "speech.vosk_model": vosk_model, "speech.voice": voice}
    return load_config(path, db=db, logs=logs, **speech, **{"languages.served": languages}, **others)


@contextmanager
def running_system(
    config: "Config", shipped_script: str, script: Path | None, now: datetime | None = None, workers: int = 1
) -> Iterator["System"]:
    clock = (lambda: now) if now else system_clock
    with freeze_gc():
        from agent.hub.script import SHIPPED
        from agent.runtime.system import System

        system = System(config, script or SHIPPED / f"{shipped_script}.toml", logs_folder(config), clock, workers)
    try:
        yield system
    finally:
        system.close()
