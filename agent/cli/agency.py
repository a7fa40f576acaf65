"""`wayline import answers`, `wayline announce` and `wayline messages`"""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import typer

from agent.cli.options import ConfigOption, DbOption, configure
from agent.cli.sessions import say, warn
from agent.runtime.defaults import system_clock


def import_answers(
    file: Annotated[Path, typer.Argument(metavar="FILE")], db: DbOption = None, config: ConfigOption = None
) -> None:
    """Load your own answers from CSV or a workbook, in place of its earlier copy and of the sample's."""
    from agent.runtime.settings.desks import DeskSettings
    from db.engine import open_database
    from db.importers import answers

    settings = configure(config, db)
    desks, engine = DeskSettings.among(settings.domains), open_database(settings.db, create=True)
    for line in answers.import_answers(engine, file.expanduser(), desks.desk_of):
        say(line)
    engine.dispose()


def announce(
    kind: Annotated[Literal["name", "greeting", "bulletin"], typer.Argument()],
    text: Annotated[str, typer.Argument(help='What callers hear. "" withdraws it.')],
    until: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%dT%H:%M", "%Y-%m-%d %H:%M"], help="When a bulletin ends, local to the data."),
    ] = None,
    es: Annotated[str, typer.Option(metavar="TEXT", help="The same in Spanish.")] = "",
    cmn: Annotated[str, typer.Option(metavar="TEXT", help="The same in Mandarin.")] = "",
    db: DbOption = None,
    config: ConfigOption = None,
) -> None:
    """Set the agency's name, its own greeting, or a bulletin that follows the greeting."""
    from agent.runtime import announcing
    from db.engine import open_database

    engine = open_database(configure(config, db).db)
    say(announcing.announce(engine, kind, {"en": text, "es": es, "cmn": cmn}, until, system_clock()))
    engine.dispose()


def messages(
    done: Annotated[int | None, typer.Option(metavar="N", min=0, max=2**31 - 1, help="Mark one as dealt with.")] = None,
    db: DbOption = None,
    config: ConfigOption = None,
) -> None:
    """List the messages that callers have left, until they are dealt with."""
    from agent.errors import WaylineError
    from db.engine import open_database
    from db.messages import load_messages, mark_dealt_with
    from db.zones import home_zone, in_zone

    engine = open_database(configure(config, db).db)
    if done is not None and not mark_dealt_with(engine, done, "the command line"):
        raise WaylineError(f"there is no message {done}.")
    waiting, zone = load_messages(engine), home_zone(engine)
    for each in waiting:
        facts = (
            f"{in_zone(each.taken_at, zone):%Y-%m-%d %H:%M}",
            each.about,
            each.desk,
            each.number,
            each.conversation,
        )
        say(f"{each.id}. {', '.join(filter(None, facts))}")
        say(f"   {each.words}")
    warn(f"Messages waiting: {len(waiting):,}.")
    engine.dispose()
