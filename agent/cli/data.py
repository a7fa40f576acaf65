"""`wayline import` and `wayline feeds`"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import entry_points
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Annotated

import typer

from agent.cli.options import ConfigOption, DbOption, configure, system_clock
from db.importers.command import ImportCommand

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from agent.system import System

importing = typer.Typer(help="Load data into the database.", no_args_is_help=True)
feeds = typer.Typer(help="List or remove imported bus feeds.", no_args_is_help=True)


def _add_importer(command_name: str, command: ImportCommand) -> None:
    @importing.command(command_name, help=command.help)
    def run(
        source: Annotated[str, typer.Argument(metavar=command.source_metavar)],
        name: Annotated[str | None, typer.Option(help=command.name_help, hidden=not command.name_help)] = None,
        db: DbOption = None,
        config: ConfigOption = None,
        vosk_model: Annotated[
            Path | None, typer.Option(metavar="DIR", help="List the names that this Vosk model cannot hear.")
        ] = None,
    ) -> None:
        from db.engine import open_database

        if name and not command.name_help:
            raise typer.BadParameter("this format takes no name.", param_hint="--name")
        settings = configure(config, db, vosk_model=vosk_model)
        engine = open_database(settings.db, create=True)
        with progress_bar() as progress:
            options = {"name": name} if name else {}
            summary = resolve_name(command.function)(engine, source, progress=progress, **options)
        print(summary.describe(system_clock().date()))
        if settings.speech.vosk_model:
            _list_unhearable(engine, settings.speech.vosk_model)
        engine.dispose()


def _list_unhearable(engine: "Engine", model: Path) -> None:
    from agent.dialogue.domain import Context, open_domains
    from agent.dialogue.state import Topic
    from agent.speech.vosk_recognizer import unhearable_names

    primings = [domain.prime(Context(system_clock(), Topic())) for domain in open_domains(engine).values()]
    words = sorted({word for priming in primings for phrase in priming.vocabulary for word in phrase.lower().split()})
    unheard = unhearable_names(model, words)
    print(
        f"The Vosk model cannot hear these {len(unheard)} names and words: {', '.join(unheard)}"
        if unheard
        else "The Vosk model has every name."
    )


_add_importer(
    "gtfs",
    ImportCommand(
        help="Load a GTFS timetable, in place of its earlier copy and of the sample.",
        source_metavar="ZIP|DIR|URL",
        function="db.importers.gtfs:import_gtfs",
        name_help="The feed that this replaces. By default, its agency's name.",
    ),
)
for _entry in entry_points(group="wayline.importers"):
    _add_importer(_entry.name, _entry.load())


@feeds.command("list")
def list_feeds(db: DbOption = None, config: ConfigOption = None) -> None:
    """Show each feed's name and the dates it covers."""
    from db.engine import open_database
    from db.transit import load_network

    for feed in load_network(open_database(configure(config, db).db)).feeds.values():
        expired = ", expired" if feed.last_day < system_clock().date() else ""
        print(f"{feed.name}: {feed.first_day} to {feed.last_day}{expired}")


@feeds.command()
def remove(name: str, db: DbOption = None, config: ConfigOption = None) -> None:
    """Take a feed out of the database."""
    from db.engine import open_database
    from db.importers.gtfs import remove_feed

    remove_feed(open_database(configure(config, db).db), name)
    print(f"Removed {name}.")


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    from agent.cli.display import messages

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    with Progress(*columns, console=messages) as progress:
        tasks = {}

        def report(label: str, done: int, total: int) -> None:
            if label not in tasks:
                tasks[label] = progress.add_task(label)
            progress.update(tasks[label], completed=done, total=total or None)

        yield report


def warn_about_data(system: "System") -> None:
    from agent.cli.display import messages

    for domain in system.domains.values():
        for finding in domain.findings(system.clock()):
            if finding.remedy:
                messages.print(f"Warning: {finding.subject}: {finding.detail}. {finding.remedy}", soft_wrap=True)
