"""Options that several commands share, and the System that they describe."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from agent.lasting import out_of_the_collectors_sight

if TYPE_CHECKING:
    from agent.config import Config
    from agent.system import System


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


def system_clock() -> datetime:
    return datetime.now().astimezone()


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
    from agent.config import load_config

    speech = {"speech.recognizer": recognizer, "speech.vosk_model": vosk_model, "speech.voice": voice}
    return load_config(path, db=db, logs=logs, **speech, **{"languages.served": languages}, **others)


def logs_folder(config: "Config") -> Path:
    """`logs/` in a checkout; in an installed copy, the user's data folder."""
    from platformdirs import user_data_path

    checkout = Path(__file__).parents[2]
    return config.logs or (checkout if (checkout / "run").is_file() else user_data_path("wayline")) / "logs"


@contextmanager
def running_system(
    config: "Config", shipped_script: str, script: Path | None, now: datetime | None = None, workers: int = 1
) -> Iterator["System"]:
    clock = (lambda: now) if now else system_clock
    with out_of_the_collectors_sight():
        from agent.hub.script import SHIPPED
        from agent.system import System

        system = System(config, script or SHIPPED / f"{shipped_script}.toml", logs_folder(config), clock, workers)
    try:
        yield system
    finally:
        system.close()
