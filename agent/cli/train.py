"""`wayline train`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from agent.cli.options import ConfigOption, configure

if TYPE_CHECKING:
    from agent.dialogue.tracking.dialogues import LabelledDialogue

train = typer.Typer(help="Fit Wayline's models to labelled calls.")


@train.command()
def tracker(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The parameter file to write.")],
    logs: Annotated[Path | None, typer.Option(metavar="DIR", help="Your own sessions, with labels.json.")] = None,
    dataset: Annotated[Path | None, typer.Option(metavar="LIST", help="A list of labelled DSTC calls.")] = None,
    dataroot: Annotated[Path | None, typer.Option(metavar="DIR", help="Where those calls are.")] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Start from the rules, not the present parameters.")] = False,
    credit: Annotated[str, typer.Option(metavar="TEXT", help="Whose data it is; kept in the file.")] = "",
    config: ConfigOption = None,
) -> None:
    """Refit the learned tracker on DSTC logs, on your own labelled calls, or on both."""
    from dataclasses import replace

    from agent.dialogue.tracking.fitting import SIMULATED_CALLS, fit
    from agent.dialogue.tracking.parameters import SHIPPED, read_parameters, write_parameters
    from agent.errors import WaylineError
    from agent.evaluation.dstc.logs import read_calls
    from agent.evaluation.dstc.truth import labelled

    if bool(dataset) != bool(dataroot) or not (dataset or logs):
        raise WaylineError("name the calls to learn from: --logs DIR, or --dataset LIST with --dataroot DIR")
    if not out.parent.is_dir():
        raise WaylineError(f"cannot write {out}: there is no folder {out.parent}")
    start = None if fresh else read_parameters(configure(config).tracker.parameters or SHIPPED)
    calls, sources = _own_calls(logs) if logs else ([], [])
    if dataset and dataroot:
        listed = [labelled(call) for call in read_calls(dataset, dataroot)]
        calls, sources = [*calls, *listed], [*sources, f"{len(listed)} calls of {dataset.stem}"]
    account = f"{', '.join(sources)} and {SIMULATED_CALLS} simulated dialogues"
    parameters = fit(calls, start)
    parameters = replace(parameters, fitted_to=(*parameters.fitted_to, f"{account}. {credit}".strip()))
    write_parameters(parameters, out)
    print(f"Fitted to {account}. To use it, set `parameters` under [tracker] to {out.resolve()}.", file=sys.stderr)


def _own_calls(logs: Path) -> "tuple[list[LabelledDialogue], list[str]]":
    """The dialogues that have a labelled goal, and a note of who labelled them."""
    from agent.errors import WaylineError
    from agent.evaluation.dstc.own_calls import own_dialogues, read_sessions
    from agent.evaluation.labels import FILE_NAME, read_labels

    calls, labellers = [], set()
    for session in read_sessions(logs):
        if labels := read_labels(session):
            labellers.add(f"{labels.labelled_by.name} ({labels.labelled_by.kind})")
            calls += [call for call, _ in own_dialogues(session) if any(each is not None for each in call.truths)]
    if not calls:
        raise WaylineError(f"no session in {logs} has a {FILE_NAME} with a goal in it; see docs/tracking.md")
    return calls, [f"{len(calls)} own calls labelled by {', '.join(sorted(labellers))}"]
