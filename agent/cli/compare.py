"""`wayline compare`"""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from agent.cli.score import JsonOption

_PLAIN_NUMBERS = ("turns_per_call", "repairs_per_call", "satisfaction")


def compare(
    a: Annotated[Path, typer.Argument(metavar="A", help="A folder of logs, or a trn file.")],
    b: Annotated[Path, typer.Argument(metavar="B", help="Its replay, another run of the same calls, or a trn file.")],
    ref: Annotated[Path | None, typer.Option(metavar="TRN", help="The reference for two trn files.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Say whether run B is better than run A, and whether the difference is real."""
    from agent.cli.score_tables import warn
    from agent.errors import WaylineError
    from agent.evaluation.scores.comparison import compare_logs, compare_trn
    from agent.turnlog.reader import LogReader

    if absent := [path for path in (a, b) if not path.exists()]:
        raise WaylineError(f"{absent[0]} does not exist")
    if any(path.is_dir() == bool(ref) for path in (a, b)):
        raise WaylineError("compare takes two folders of logs, or two trn files with --ref REF.trn")
    reader = LogReader(warn)
    result = compare_trn(ref, a, b) if ref else compare_logs(a, b, reader)
    if as_json:
        print(json.dumps(result, indent=2))
    else:
        _show(result, f"A is {a} and B is {b}. {'Utterances' if ref else 'Calls'} paired: {result['paired']}.")
    if reader.refused:
        warn(f"Left out, because they could not be read: {reader.refused} logs or label files.")
        raise typer.Exit(1)


def _show(result: dict[str, Any], heading: str) -> None:
    from agent.cli.score_tables import p_value, say, show_missing, show_sources

    say(heading)
    if changed := result.get("changed"):
        say(f"The replies differ in {changed} of them. A call that went another way is measured only up to there.")
    show_sources(result["sources"])
    for name, measure in result["measures"].items():
        unit, (low, high) = "" if name in _PLAIN_NUMBERS else "%", measure["interval"]
        say()
        say(f"{name.replace('_', ' ').capitalize()}: A {measure['a']:.2f}{unit}, B {measure['b']:.2f}{unit}", "bold")
        say(f"  {measure['in_words']}")
        if measure["verdict"] == "same":
            continue
        say(
            f"  B - A is {measure['difference']:+.2f}; 95% interval {low:+.2f} to {high:+.2f}, "
            f"resampling {measure['resampled']} {result['unit']}s."
        )
        if test := measure.get("mcnemar"):
            counts = f"right only in A {test['only_a_right']}, only in B {test['only_b_right']}"
            say(f"  McNemar: {counts}; p {p_value(test['p'])}.")
        if test := measure.get("matched_pairs"):
            z = "" if test["z"] is None else f", z {test['z']:.2f}"
            say(f"  Matched pairs: {test['segments']} segments{z}; p {p_value(test['p'])}.")
    say()
    if not result["measures"]:
        say("Nothing could be compared: no call is whole in both runs, and no comparable turn has labels.")
    show_missing(result)
