"""`wayline import` and `wayline feeds`"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import entry_points
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Annotated

import typer

from agent.cli.options import ConfigOption, DbOption, configure, system_clock
from db.importers.command import ImportCommand

if TYPE_CHECKING:
    from agent.system import System

importing = typer.Typer(help="Load data into the database.", no_args_is_help=True)
feeds = typer.Typer(help="List or remove imported bus feeds.", no_args_is_help=True)


@importing.command()
def gtfs(
    source: Annotated[str, typer.Argument(metavar="ZIP|DIR|URL")],
    name: Annotated[
        str | None, typer.Option(help="The feed that this replaces. By default, its agency's name.")
    ] = None,
    db: DbOption = None,
    config: ConfigOption = None,
) -> None:
    """Load a GTFS timetable, in place of its earlier copy and of the sample."""
    from db.engine import open_database
    from db.importers.gtfs import import_gtfs

    engine = open_database(configure(config, db).db, create=True)
    with progress_bar() as progress:
        summary = import_gtfs(engine, source, name=name, progress=progress)
    engine.dispose()
    print(summary.describe(system_clock().date()))


def _add_importer(command_name: str, command: ImportCommand) -> None:
    @importing.command(command_name, help=command.help)
    def run(
        source: Annotated[str, typer.Argument(metavar=command.source_metavar)],
        name: Annotated[str | None, typer.Option(help=command.name_help, hidden=not command.name_help)] = None,
        db: DbOption = None,
        config: ConfigOption = None,
    ) -> None:
        from db.engine import open_database

        if name and not command.name_help:
            raise typer.BadParameter("this format takes no name.", param_hint="--name")
        engine = open_database(configure(config, db).db, create=True)
        with progress_bar() as progress:
            options = {"name": name} if name else {}
            summary = resolve_name(command.function)(engine, source, progress=progress, **options)
        engine.dispose()
        print(summary.describe(system_clock().date()))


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
