"""`wayline dstc`: the Dialog State Tracking Challenge's logs, trackfiles and scores."""

import sys
import time
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from agent.cli.options import ConfigOption, LogsOption, configure
from agent.runtime.defaults import logs_folder

dstc = typer.Typer(help="Track, score and export calls in the Dialog State Tracking Challenge's formats.")

DatasetOption = Annotated[Path, typer.Option(metavar="LIST", help="A file with one call's folder on each line.")]
DatarootOption = Annotated[Path, typer.Option(metavar="DIR", help="Where those folders are.")]


class TrackerName(StrEnum):
    learned = "learned"
    rules = "rules"
    baseline = "baseline"


@dstc.command()
def track(
    dataset: DatasetOption,
    dataroot: DatarootOption,
    trackfile: Annotated[Path, typer.Option(metavar="OUT", help="The file to write.")],
    tracker: Annotated[TrackerName | None, typer.Option(help="By default, the one that live calls use.")] = None,
    top: Annotated[int | None, typer.Option(min=1, metavar="N", help="Hear only the first N hypotheses.")] = None,
    config: ConfigOption = None,
) -> None:
    """Run the tracker over DSTC1 or DSTC2 logs. Labels are not read."""
    from agent.dialogue.tracking.tracker import TrackerSettings, load_tracker
    from agent.evaluation.dstc import trackfile as trackfiles
    from agent.evaluation.dstc.logs import read_calls

    settings = configure(config).tracker
    if tracker and tracker != settings.kind:
        settings = TrackerSettings(kind=tracker.value)
    if settings.kind == "baseline":
        # The challenge defines its baseline on the head of the list.
        top = top or 1
    calls = read_calls(dataset, dataroot)
    started = time.perf_counter()
    tracks = trackfiles.track(calls, partial(load_tracker, settings), top)
    trackfiles.write_trackfile(tracks, dataset.stem, time.perf_counter() - started, trackfile)
    print(f"Tracked {len(calls)} calls with the {settings.kind} tracker.", file=sys.stderr)


@dstc.command()
def score(
    dataset: DatasetOption,
    dataroot: DatarootOption,
    trackfile: Annotated[Path, typer.Option(metavar="FILE", help="Any tracker's output.")],
    scorefile: Annotated[Path | None, typer.Option(metavar="OUT", help="By default, standard output.")] = None,
    plot: Annotated[Path | None, typer.Option(metavar="OUT", help="Draw a reliability plot: PNG, SVG or PDF.")] = None,
) -> None:
    """Give every metric of the challenge, on all three schedules, as CSV."""
    import io

    from agent.evaluation.calibration import calibration_error, plot_reliability
    from agent.evaluation.dstc.logs import read_calls
    from agent.evaluation.dstc.score_file import write_scores
    from agent.evaluation.dstc.scoring import ALL, judge
    from agent.evaluation.dstc.slots import JOINT
    from agent.evaluation.dstc.trackfile import read_trackfile
    from agent.files import write_output

    calls = read_calls(dataset, dataroot)
    tracks, wall_time_s = read_trackfile(trackfile)
    judgements = judge(calls, tracks)
    table = io.StringIO()
    write_scores(judgements, calls, dataset.stem, wall_time_s, table if scorefile else sys.stdout)
    if scorefile:
        write_output(scorefile, table.getvalue())
    curves = {group: [each.top for each in judgements[group, 2]] for group in (ALL, JOINT)}
    for group, forecasts in curves.items():
        if forecasts:
            print(f"Calibration error, {group}, schedule 2: {calibration_error(forecasts):.4f}", file=sys.stderr)
    if plot:
        plot_reliability(curves, f"Top hypotheses, {dataset.stem}, schedule 2", plot)


@dstc.command()
def export(
    out: Annotated[Path, typer.Argument(metavar="DIR", help="Where the calls and their list are written.")],
    rename: Annotated[
        list[str] | None, typer.Option(metavar="OURS=THEIRS", help="Rename a slot, as in origin=from.desc.")
    ] = None,
    logs: LogsOption = None,
    config: ConfigOption = None,
) -> None:
    """Write logged sessions, and their labels, in the DSTC1 format."""
    from agent.errors import WaylineError
    from agent.evaluation.dstc import export as exporter
    from agent.evaluation.dstc.own_calls import read_sessions

    renamed = {ours: theirs for ours, _, theirs in (each.partition("=") for each in rename or ())}
    if not all([*renamed, *renamed.values()]):
        raise WaylineError("--rename takes two slot names, as in origin=from.desc")
    names = exporter.export(read_sessions(logs_folder(configure(config, logs=logs))), out, renamed)
    print(f"Exported {len(names)} calls; {out / exporter.LIST_FILE} lists them.", file=sys.stderr)
