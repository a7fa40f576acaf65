"""`wayline report`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from agent.cli.options import ConfigOption, LogsOption, configure
from agent.cli.sessions import CallsArgument, calls_folder, warn


def report(
    calls: CallsArgument = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The page to write.")] = Path("report.html"),
    logs: LogsOption = None,
    config: ConfigOption = None,
) -> None:
    """Write one HTML page on the logged calls, with plots and the worst calls' audio."""
    from agent.errors import WaylineError
    from agent.evaluation.report.figures import gather_figures
    from agent.evaluation.report.page import render_page
    from agent.files import write_output
    from agent.turnlog.reader import LogReader, session_folders

    folder, reader = calls_folder(calls, configure(config, logs=logs)), LogReader(warn)
    figures = gather_figures(reader.read(session_folders(folder)), warn)
    if not figures.totals.calls:
        raise WaylineError(f"no log in {folder} could be read")
    page = render_page(figures, folder.name, reader.refused)
    write_output(out, page, private=True)  # it holds callers' words and voices
    print(f"Wrote {out}.", file=sys.stderr)
    raise typer.Exit(2 if reader.refused else 0)
