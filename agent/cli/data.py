"""`wayline import`, `wayline feeds` and `wayline sources`"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import entry_points
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Annotated

import typer

from agent.cli.options import ConfigOption, DbOption, configure
from agent.runtime.defaults import system_clock
from db.importers.command import ImportCommand

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from agent.runtime.system import System

importing = typer.Typer(help="Load data into the database.", no_args_is_help=True)
feeds = typer.Typer(help="List or remove imported bus feeds.", no_args_is_help=True)
sources = typer.Typer(
    help="List or remove imported streets, places, addresses, directories and tables.", no_args_is_help=True
)


def _add_importer(command_name: str, command: ImportCommand) -> None:
    @importing.command(command_name, help=command.help)
    def run(
        source: Annotated[str, typer.Argument(metavar=command.source_metavar)],
        name: Annotated[str | None, typer.Option(help=command.name_help, hidden=not command.name_help)] = None,
        add: Annotated[
            bool,
            typer.Option(
                "--add", help="Keep earlier files that have the same names in them.", hidden=not command.can_add
            ),
        ] = False,
        db: DbOption = None,
        config: ConfigOption = None,
        vosk_model: Annotated[
            Path | None, typer.Option(metavar="DIR", help="List the names that this Vosk model cannot hear.")
        ] = None,
        once: Annotated[
            bool, typer.Option("--once", help="Do not fetch the URL again.", hidden=not command.follows_urls)
        ] = False,
    ) -> None:
        from db.engine import open_database
        from db.sample.keeping import drop_samples_if_real

        if name and not command.name_help:
            raise typer.BadParameter("this format takes no name.", param_hint="--name")
        if add and not command.can_add:
            raise typer.BadParameter("this format does not take it.", param_hint="--add")
        if once and not command.follows_urls:
            raise typer.BadParameter("only a bus feed is ever fetched again.", param_hint="--once")
        settings = configure(config, db, vosk_model=vosk_model)
        engine = open_database(settings.db, create=True)
        with progress_bar() as progress:
            options = {key: value for key, value in {"name": name, "add": add, "once": once}.items() if value}
            summary = resolve_name(command.function)(engine, source, progress=progress, **options)
        drop_samples_if_real(engine)
        print(summary.describe(system_clock().date()))
        if settings.speech.vosk_model:
            _list_unhearable(engine, settings.speech.vosk_model)
        engine.dispose()


def _list_unhearable(engine: "Engine", model: Path) -> None:
    from agent.dialogue.domain import open_domains
    from agent.discourse.state import Topic
    from agent.speech.vosk.recognizer import unhearable_names
    from agent.understanding.context import Context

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
        help="Load a GTFS timetable, as the newest version of its feed. A URL is followed.",
        source_metavar="ZIP|DIR|URL",
        function="db.importers.gtfs:import_gtfs",
        name_help="The feed that this is a version of. By default, its agency's name.",
        follows_urls=True,
    ),
)
for _entry in entry_points(group="wayline.importers"):
    _add_importer(_entry.name, _entry.load())


@importing.command("table")
def import_table(
    domain: str, file: Annotated[Path, typer.Argument(metavar="FILE")], db: DbOption = None, config: ConfigOption = None
) -> None:
    """Load a CSV file or workbook as the table of your own domain, in place of its earlier one and of the sample."""
    from agent.errors import WaylineError
    from agent.installed import load
    from agent.kit import TableDomain
    from db.engine import open_database
    from db.importers.records import read_import, store_import
    from db.sample.keeping import drop_samples_if_real

    if not issubclass(kind := load(domain), TableDomain):
        raise WaylineError(f"the {domain} domain does not take a table. See `wayline import --help` for its data.")
    rows = read_import(kind.layout(), file.expanduser())
    engine = open_database(configure(config, db).db, create=True)
    changes = store_import(engine, kind.layout(), rows)
    drop_samples_if_real(engine)
    engine.dispose()
    print(f"Loaded {len(rows):,} row{'s' * (len(rows) != 1)} as the {domain} table.", *changes, sep="\n")


@sources.command("list")
def list_sources(db: DbOption = None, config: ConfigOption = None) -> None:
    """Show each source's kind and name."""
    from db.engine import open_database
    from db.sources import sources_of
    from db.transactions import reading

    with reading(open_database(configure(config, db).db)) as connection:
        for source in sources_of(connection):
            print(f"{source.kind.partition('.')[0]}: {source.name}{' (a sample)' * source.is_sample}")


@sources.command("remove")
def remove_source(
    name: str,
    kind: Annotated[str | None, typer.Option(help="Needed if sources of several kinds have that name.")] = None,
    db: DbOption = None,
    config: ConfigOption = None,
) -> None:
    """Take a source out of the database."""
    from agent.errors import WaylineError
    from db.engine import open_database
    from db.sources import delete_source, sources_of
    from db.transactions import writing

    with writing(open_database(configure(config, db).db)) as connection:
        named = {each.kind.partition(".")[0]: each for each in sources_of(connection) if each.name == name}
        found = [source for its_kind, source in named.items() if kind in (None, its_kind)]
        if not found:
            raise WaylineError(f"no {f'{kind} ' if kind else ''}source is named {name}. See `wayline sources list`.")
        if all(source.is_sample for source in found):
            raise WaylineError("a sample would only come back. Import real data, or set the domain's enabled = false.")
        if len(found) > 1:
            raise WaylineError(f"several sources are named {name}. Give --kind {' or '.join(named)}.")
        delete_source(connection, found[0])
    print(f"Removed {name}.")


@feeds.command("list")
def list_feeds(db: DbOption = None, config: ConfigOption = None) -> None:
    """Show the days that each version of each feed serves."""
    from db.engine import open_database
    from db.feeds import by_series, host_of, load_feeds, periods
    from db.transactions import reading

    with reading(open_database(configure(config, db).db)) as connection:
        for versions in by_series(load_feeds(connection)):
            for first, last, feed in periods(versions):
                expired = ", expired" if last < system_clock().date() else ""
                followed = f", follows {host_of(feed.url)}" if feed.url and feed is versions[-1] else ""
                print(f"{feed.name}: {first} to {last}{expired}{followed}")


@feeds.command()
def update(db: DbOption = None, config: ConfigOption = None) -> None:
    """Fetch each followed feed, and import it if it has changed and is sound. `serve` does this by itself."""
    from agent.errors import WaylineError
    from db.engine import open_database
    from db.errors import DataError
    from db.feeds import followed_feeds
    from db.importers.gtfs.following import update_feed
    from db.transactions import reading

    engine, today, failures = open_database(configure(config, db).db), system_clock().date(), []
    with reading(engine) as connection:
        followed = followed_feeds(connection)
    for feed in followed:
        try:
            summary = update_feed(engine, feed, today)
            print(summary.describe(today) if summary else f"{feed.name} has not changed.")
        except DataError as error:
            failures.append(f"{feed.name} was not updated, and its timetable stands. {error}")
    if not followed:
        print("No feed is followed. Import one from its URL.")
    if failures:
        raise WaylineError("\n".join(failures))


@feeds.command()
def remove(name: str, db: DbOption = None, config: ConfigOption = None) -> None:
    """Take a feed out of the database, with all its versions."""
    from db.engine import open_database
    from db.feeds import remove_feed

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
