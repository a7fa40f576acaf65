"""`wayline simulate`"""

import json
import math
import os
from collections.abc import Iterator
from enum import StrEnum
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from agent.cli.options import ConfigOption, DbOption
from agent.cli.sessions import say, warn

if TYPE_CHECKING:
    from agent.turnlog.records import TurnRecord

# A process takes some seconds to start, which fewer calls than this do not repay.
_CALLS_FOR_A_PROCESS = 100
_MOST_SHOWN = 5


class CallerName(StrEnum):
    goal = "goal"
    bigram = "bigram"


def simulate(
    calls: Annotated[int, typer.Option(min=1, metavar="N", help="How many, shared among the domains.")] = 100,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same calls.")] = 0,
    domain: Annotated[str | None, typer.Option(metavar="NAME", help="Call about this one only.")] = None,
    word_error: Annotated[
        float | None, typer.Option(min=0, max=0.5, metavar="RATE", help="Mishear this share of words, such as 0.3.")
    ] = None,
    audio: Annotated[bool, typer.Option("--audio", help="Speak, in a synthetic voice, to the recognizer.")] = False,
    caller: Annotated[CallerName, typer.Option(help="bigram is learned from the calls in --like.")] = CallerName.goal,
    like: Annotated[Path | None, typer.Option(metavar="DIR", help="Logged calls to compare with.")] = None,
    sweep: Annotated[
        list[str] | None, typer.Option(metavar="KEY=A,B", help="Run once for each value of a dialogue setting.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Processes. By default, up to one a core.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON line for each run and domain.")] = False,
    logs: Annotated[Path | None, typer.Option(metavar="DIR", help="Log the calls here, with their labels.")] = None,
    db: DbOption = None,
    config: ConfigOption = None,
) -> None:
    """Ring the system with simulated callers, and report success, turns, loops and dead ends."""
    from agent.errors import WaylineError
    from agent.evaluation.simulation import runner
    from agent.evaluation.simulation.bigram import Bigram
    from agent.evaluation.simulation.call import Medium
    from agent.evaluation.simulation.summary import shapes_of, summarize
    from agent.runtime.config import load_config

    if audio and word_error is not None:
        raise WaylineError("--audio has the recognizer's own errors, and takes no --word-error")
    if word_error is not None and math.isnan(word_error):
        raise WaylineError("--word-error takes a share of words, such as 0.3")
    if caller is CallerName.bigram and like is None:
        raise WaylineError("the bigram caller is learned from logs: give them with --like DIR")
    runs = [
        (settings, load_config(config, db=db, **{f"dialogue.{key}": value for key, value in settings.items()}))
        for settings in _settings(sweep or [])
    ]
    shapes = shapes_of(_logged(like, warns=True)) if like else {}
    if like and not shapes:
        raise WaylineError(f"{like} holds no logged calls")
    bigram = Bigram().learn(_logged(like, warns=False)) if like and caller is CallerName.bigram else None
    jobs = jobs or max(1, min(os.cpu_count() or 1, calls // _CALLS_FOR_A_PROCESS))
    for settings, configured in runs:
        label = ",".join(f"{key}={value}" for key, value in settings.items())
        plan = runner.Plan(configured, seed, Medium(word_error, audio), domain, bigram, logs and logs / label)
        outcomes = list(runner.simulate(plan, calls, jobs))
        for name in dict.fromkeys(outcome.domain for outcome in outcomes):
            summary = summarize([each for each in outcomes if each.domain == name], shapes.get(name))
            if as_json:
                print(json.dumps({"simulated": caller, "domain": name, "settings": settings} | summary), flush=True)
            else:
                _show(f"Simulated {caller} callers, {name}{label and ', '}{label}", summary)


def _settings(sweeps: list[str]) -> list[dict[str, str]]:
    """Every combination of the values."""
    from agent.errors import WaylineError

    values = {}
    for sweep in sweeps:
        key, _, listed = sweep.partition("=")
        values[key.strip().removeprefix("dialogue.")] = [value.strip() for value in listed.split(",") if value.strip()]
        if not key.strip() or not listed.strip(", "):
            raise WaylineError(f"--sweep takes a setting and its values, such as costs.wrong=5,10, not {sweep!r}")
    return [dict(zip(values, each, strict=True)) for each in product(*values.values())]


def _logged(folder: Path, warns: bool) -> "Iterator[tuple[TurnRecord, ...]]":
    from agent.turnlog.reader import LogReader, session_folders

    reader = LogReader(warn) if warns else LogReader()
    return (session.turns for session in reader.read(session_folders(folder)))


def _show(title: str, summary: dict[str, Any]) -> None:
    say(f"{title}: {summary['calls']} calls of {summary['mean_turns']} turns")
    low, high = summary["reached_interval"]
    say(
        f"  reached the goal {summary['reached']}% ({low} to {high}), misled {summary['misled']}%,"
        f" gave up {summary['gave_up']}%, cut off {summary['cut_off']}%"
    )
    if summary["word_error"] is not None:
        say(f"  word error {summary['word_error']}%; the true words were on {summary['truth_listed']}% of lists")
    for kind, name in (("loops", "loop"), ("dead_ends", "dead end")):
        for place in summary[kind][:_MOST_SHOWN]:
            say(f"  {name}: {place['at']}, in {place['calls']} (such as {place['example']})")
    if logged := summary.get("against_logged"):
        say(f"  against {logged['calls']} logged calls of {logged['mean_turns']} turns:")
        say(f"    distance {logged['length_distance']} in length and {logged['act_distance']} in acts (0 to 1)")
        for kind, rates in list(logged["acts_per_call"].items())[: 2 * _MOST_SHOWN]:
            say(f"    {kind}: {rates['simulated']} a call, logged {rates['logged']}")
