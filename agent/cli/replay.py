"""`wayline replay`"""

import os
from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from agent.cli.options import ConfigOption, DbOption, LogsOption, ScriptOption, configure
from agent.cli.sessions import CallsArgument, calls_folder, say, warn

if TYPE_CHECKING:
    from agent.evaluation.replay.runner import Outcome, Plan, Tally

# A process takes some seconds to start, which fewer calls than this do not repay.
_CALLS_FOR_A_PROCESS = 100
_VERDICTS = {
    "same": "the same",
    "workings": "with the same replies but other workings",
    "reworded": "reworded",
    "diverged": "diverged",
    "incomplete": "not fully checked",
    "refused": "refused",
}
_KINDS = {"workings": "keeps its reply", "reworded": "is reworded", "diverged": "diverges"}


class StartName(StrEnum):
    audio = "audio"
    transcript = "transcript"
    nbest = "nbest"
    parse = "parse"


def replay(
    calls: CallsArgument = None,
    start: Annotated[StartName, typer.Option("--from", help="Where each spoken turn starts.")] = StartName.nbest,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Log the replay, to score or compare it.")] = None,
    scenario: Annotated[bool, typer.Option("--scenario", help="Print the calls as scenario tests instead.")] = False,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Processes. By default, up to one a core.")
    ] = None,
    db: DbOption = None,
    logs: LogsOption = None,
    config: ConfigOption = None,
    script: ScriptOption = None,
) -> None:
    """Run logged calls again, with their logged settings unless --config gives others.

    Exits 0 if every turn is the same, 1 if any differs, and 2 if none differs but some could not be checked.
    """
    from agent.errors import WaylineError
    from agent.evaluation.replay.runner import Plan, Tally, replay_all
    from agent.turnlog.reader import session_folders

    settings = configure(config, db, logs)
    folder = calls_folder(calls, settings)
    if out and scenario:
        raise WaylineError("--scenario prints its result, and takes no --out")
    if out and out.resolve().is_relative_to(folder.resolve()):
        raise WaylineError(f"--out must lie outside {folder}, or the replay would be taken for more calls")
    if out and out.exists() and any(out.iterdir()):
        raise WaylineError(f"{out} is not empty. Give --out a new folder.")
    variables = settings.model_dump(mode="json", include=set(settings.behaviour()), exclude_unset=True)
    plan = Plan(folder, start.value, settings if config else None, variables, settings.db, script or Plan.script, out)
    if scenario:
        return _print_scenarios(plan)
    enough = islice(session_folders(folder), 0, _CALLS_FOR_A_PROCESS * (os.cpu_count() or 1), _CALLS_FOR_A_PROCESS)
    tally = Tally()
    for outcome in replay_all(plan, session_folders(folder), jobs or len(list(enough))):
        tally.add(outcome)
        _show(outcome)
    _sum_up(tally, plan)
    is_unchecked = tally.lacking or tally.calls["refused"] or not tally.compared
    raise typer.Exit(1 if tally.differing else 2 if is_unchecked else 0)


def _show(outcome: "Outcome") -> None:
    """The first difference, and the worst if that comes later."""
    if outcome.warning:
        warn(outcome.warning)
    if not outcome.differences:
        return
    say(outcome.folder.name)
    worst = next(each for each in outcome.differences if each.kind == outcome.verdict)
    for each in dict.fromkeys((outcome.differences[0], worst)):
        say(f"  turn {each.turn} {_KINDS[each.kind]}: {each.first_change}")
        if each.turn:
            again = f"  [now: {each.new_heard}]" if each.new_heard != each.logged_heard else ""
            say(f"    caller: {each.logged_heard}{again}")
        if each.kind != "workings":
            say(f"    logged: {each.logged_reply}")
            say(f"    now:    {each.new_reply}")
    if outcome.left:
        say(f"  not compared: {_count(outcome.left, 'later turn')}, in answer to the logged reply")
    say("")


def _sum_up(tally: "Tally", plan: "Plan") -> None:
    for change, calls in tally.drift.items():
        warn(f"Unlike the log of {_count(calls, 'call')}: {change}.")
    calls = tally.calls.total() - tally.calls["empty"]
    verdicts = ", ".join(f"{count} {_VERDICTS[each]}" for each, count in tally.calls.most_common() if each in _VERDICTS)
    settings = "given" if plan.config else "amended" if plan.overrides else "logged"
    say(f"{_count(calls, 'call')} from {plan.start}, with the {settings} settings: {verdicts}.")
    notes = {
        f"with no {plan.start}": tally.lacking - tally.masked,
        "from a masked number on": tally.masked,
        "after a divergence": tally.left,
    }
    skipped = " and ".join(f"{count} {why}" for why, count in notes.items() if count)
    say(
        f"{_count(tally.compared, 'turn')} compared, {tally.differing} different."
        + (skipped and f" Not compared: {skipped}.")
    )


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _print_scenarios(plan: "Plan") -> None:
    from agent.evaluation.replay.runner import settings_for, system_for
    from agent.evaluation.replay.scenario import as_scenario
    from agent.turnlog.reader import LogReader, session_folders

    reader = LogReader(warn)
    for number, session in enumerate(reader.read(session_folders(plan.logs))):
        text, warnings = as_scenario(system_for(plan, settings_for(plan, session)), session, plan.start)
        print(f"---\n{text}" if number else text, end="")
        for warning in warnings:
            warn(f"The scenario of {session.folder.name}: {warning}.")
    raise typer.Exit(2 if reader.refused else 0)
