"""`wayline new-domain` and `wayline check`"""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from agent.runtime.defaults import system_clock


def new_domain(
    name: Annotated[str, typer.Argument(help="Small letters, digits and _, such as library or bin_days.")],
    table: Annotated[Path | None, typer.Option(metavar="FILE", help="Your CSV file. By default, an example.")] = None,
    key: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN", help="A column that callers name. Repeat it, the main one first."),
    ] = None,
    folder: Annotated[Path | None, typer.Option(metavar="DIR", help="Where to write it. By default, NAME.")] = None,
) -> None:
    """Write a small package that answers calls from a table."""
    from agent.kit.package import write_package

    folder = folder or Path(name)
    layout = write_package(name, folder, table, key or [], system_clock().date())
    place = shlex.quote(str(folder.absolute()))
    print(f"Wrote {folder}. Callers name these columns: {', '.join(layout.keys)}. Next:")
    print(f"  wayline check {place}\n  {shlex.quote(sys.executable)} -m pip install --no-build-isolation -e {place}")


def check(
    target: Annotated[
        str | None,
        typer.Argument(metavar="[NAME|DIR]", help="A domain, or its folder. By default, all that are installed."),
    ] = None,
) -> None:
    """Run a domain's scenarios, and find its missing prompts. Exits 1 if anything is wrong."""
    from agent.evaluation.checking.run import check_domains

    has_failed = False
    for report in check_domains(target, system_clock()):
        count, held = len(report.problems), report.scenarios
        verdict = f"{count or 'no'} problem{'s' * (count != 1)}, {held or 'no'} scenario{'s' * (held != 1)} run"
        print(*report.problems, f"{report.domain}: {verdict}.", sep="\n", flush=True)
        has_failed |= bool(count)
    raise typer.Exit(int(has_failed))
