"""The `wayline` command. Each command imports what it needs when it runs, to keep start-up quick."""

import logging
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import typer

from agent.cli import (
    agency,
    batch,
    call,
    chat,
    compare,
    data,
    doctor,
    dstc,
    forget,
    label,
    language,
    own_domain,
    paraphrase,
    places,
    recognize,
    replay,
    report,
    score,
    serve,
    sessions,
    simulate,
    talk,
    train,
    worker,
)
from agent.runtime.memory import spare_the_processor

app = typer.Typer(
    help="Wayline answers travel questions by voice, offline. With no command, it runs `talk`.",
    add_completion=False,
    # Plain help, since Rich is slow to load.
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
_COMMANDS: tuple[Callable[..., None], ...] = (
    *(talk.talk, chat.chat, batch.batch, serve.serve, call.call, worker.worker, recognize.recognize, doctor.doctor),
    *(sessions.sessions, replay.replay, report.report, label.label, compare.compare, simulate.simulate),
    *(agency.announce, agency.messages, forget.forget, forget.expire),
    *(own_domain.new_domain, own_domain.check, language.language, paraphrase.paraphrase, places.places),
)
for command in _COMMANDS:
    app.command()(command)
data.importing.command("answers")(agency.import_answers)
app.add_typer(data.importing, name="import")
app.add_typer(data.feeds, name="feeds")
app.add_typer(data.sources, name="sources")
app.add_typer(score.score, name="score")
app.add_typer(dstc.dstc, name="dstc")
app.add_typer(train.train, name="train")


def _with_whole_summaries(command: Any) -> Any:
    """Left to itself, a list of commands cuts each summary off at the end of the line."""
    command.short_help = (command.help or "").partition("\n\n")[0]
    for part in getattr(command, "commands", {}).values():
        _with_whole_summaries(part)
    return command


def _from_home(argument: str) -> str:
    """A shell leaves the ~ in `--out=~/report.html`, and in quotes."""
    return re.sub(r"^(--[\w-]+=)?~(?=/)", lambda found: f"{found[1] or ''}{Path.home()}", argument)


def main() -> None:
    spare_the_processor()
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    arguments = [_from_home(argument) for argument in sys.argv[1:]]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("--help", "-h")):
        arguments.insert(0, "talk")
    try:
        _with_whole_summaries(typer.main.get_command(app))(arguments, prog_name="wayline")
    except Exception as error:
        from sqlalchemy.exc import DBAPIError

        from agent.errors import WaylineError
        from agent.extras import missing_extra, missing_library
        from db.errors import DataError

        if remedy := missing_extra(error) or missing_library(error):
            sys.exit(f"wayline: {remedy}")
        if not isinstance(error, WaylineError | DataError | DBAPIError | OSError):
            from agent.installed import blame

            if cause := blame(error):
                sys.exit(f"wayline: {cause}")
            raise
        sys.exit(f"wayline: {error.orig if isinstance(error, DBAPIError) else error}")
