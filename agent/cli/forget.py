"""`wayline forget` and `wayline expire`"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from agent.cli.options import ConfigOption, DbOption, LogsOption, configure
from agent.cli.sessions import say, warn
from agent.runtime.defaults import logs_folder, system_clock

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from agent.runtime.forgetting import Forgotten, Sessions

DryRunOption = Annotated[bool, typer.Option("--dry-run", help="List the calls that would go, and delete nothing.")]


def forget(
    who: Annotated[str, typer.Argument(metavar="NUMBER|CALL", help="A phone number, or the whole name of a call.")],
    dry_run: DryRunOption = False,
    db: DbOption = None,
    logs: LogsOption = None,
    config: ConfigOption = None,
) -> None:
    """Delete one caller's calls, messages and call backs, for good. Exits 1 if there were none."""
    from agent.runtime import forgetting

    settings = configure(config, db, logs)
    folder = logs_folder(settings)
    sessions, number = forgetting.sessions_of(who, folder, settings.privacy)
    if dry_run:
        return _list(sessions)
    done = forgetting.forget(lambda: _database(settings.db), folder, sessions, number, settings.privacy.country)
    if not (done.sessions or done.call_backs or done.messages):
        warn(f"Nothing is kept under that number in {folder} or the database. Is this the service's config and key?")
        raise typer.Exit(1)
    _report(done)


def expire(
    days: Annotated[int | None, typer.Option(metavar="N", help="By default, privacy.keep_days.")] = None,
    dry_run: DryRunOption = False,
    db: DbOption = None,
    logs: LogsOption = None,
    config: ConfigOption = None,
) -> None:
    """Delete, for good, the calls, messages and finished bookings that are older than the retention period."""
    from agent.errors import WaylineError
    from agent.runtime import forgetting

    settings = configure(config, db, logs, **{"privacy.keep_days": days})  # type: ignore[arg-type]
    if not (keep_days := settings.privacy.keep_days):
        raise WaylineError("no retention period is set. Give --days, or set privacy.keep_days.")
    if dry_run:
        return _list(forgetting.expired_sessions(logs_folder(settings), keep_days, system_clock()))
    _report(forgetting.expire(lambda: _database(settings.db), logs_folder(settings), keep_days, system_clock()))


@contextmanager
def _database(url: str | None) -> Iterator["Engine"]:
    from db.engine import open_database

    engine = open_database(url)
    try:
        yield engine
    finally:
        engine.dispose()


def _list(sessions: "Sessions") -> None:
    for folder, _ in sessions:
        say(str(folder))
    warn(f"Nothing was deleted. Calls that would be: {len(sessions):,}.")


def _report(done: "Forgotten") -> None:
    for folder in done.shared_folders:
        warn(f"{folder} still holds files that Wayline did not write.")
    counts = {"call": done.sessions, "call back": done.call_backs, "booking": done.bookings, "phrase": done.phrases}
    counts["message"] = done.messages
    parts = [f"{count:,} {noun}{'' if count == 1 else 's'}" for noun, count in counts.items() if count]
    say(f"Deleted {', '.join(parts) or 'nothing'}.")
