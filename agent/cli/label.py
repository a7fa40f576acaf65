"""`wayline label`"""

import sys
from collections.abc import Iterable
from contextlib import ExitStack
from enum import StrEnum
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from agent.cli.options import ConfigOption, DbOption, LogsOption, configure, running_system
from agent.cli.sessions import calls_folder

if TYPE_CHECKING:
    from agent.evaluation.labelling import Entry
    from agent.evaluation.labels import Labeller
    from agent.runtime.config import Config


class Kind(StrEnum):
    person = "person"
    model = "model"
    simulation = "simulation"


def label(
    where: Annotated[str, typer.Argument(metavar="DIR|CALL", help="A folder of calls, or a call or session's name.")],
    labeller: Annotated[str, typer.Option(metavar="NAME", help="Who or what gives these labels.")],
    labels: Annotated[
        list[str] | None,
        typer.Argument(metavar="[KEY=VALUE]...", help="transcript, class, minimal, maximal, goal.SLOT, satisfaction."),
    ] = None,
    turn: Annotated[int | None, typer.Option(metavar="N", help="Label this turn, not the whole call.")] = None,
    source: Annotated[Path | None, typer.Option("--from", metavar="FILE", help="A CSV or .trn file.")] = None,
    kind: Annotated[Kind, typer.Option(help="What the labeller is.")] = Kind.person,
    db: DbOption = None,
    logs: LogsOption = None,
    config: ConfigOption = None,
) -> None:
    """Put labels beside logged calls. With none given, ask for each missing transcript in turn."""
    from agent.errors import WaylineError
    from agent.evaluation.labelling import KNOWN, Entry, entries_in
    from agent.evaluation.labels import Labeller
    from agent.turnlog.records import FILE_NAME

    if not labeller.strip():
        raise WaylineError("--labeller needs a name")
    if (source and labels) or (turn is not None and not labels):
        raise WaylineError("give either --from FILE, or labels as KEY=VALUE with an optional --turn")
    settings = configure(config, db, logs)
    folder = calls_folder(where, settings)
    who = Labeller(kind=kind.value, name=labeller.strip())
    if source:
        changes, calls = _put(entries_in(source, folder), who, settings)
    elif labels:
        if bad := [each for each in labels if "=" not in each.lstrip("=")]:
            raise WaylineError(f'a label is KEY=VALUE, as in transcript="to the airport", not {bad[0]!r}')
        if not (folder / FILE_NAME).is_file():
            raise WaylineError(f"{folder} is not one call's folder: it holds no {FILE_NAME}")
        texts = {key.strip(): text.strip() for key, _, text in (each.partition("=") for each in labels)}
        changes, calls = _put([Entry(folder.name, folder, turn, texts)], who, settings)
        for key in (key for key in texts if key.partition(".")[0] not in KNOWN and texts[key]):
            print(f"No score uses {key}; it is kept as a key for --by.", file=sys.stderr)
    else:
        changes, calls = _transcribe(folder, who)
    print(f"Labels changed: {changes}. Calls changed: {calls}.", file=sys.stderr)


def _put(entries: "Iterable[Entry]", who: "Labeller", settings: "Config") -> tuple[int, int]:
    from agent.evaluation.goal_typos import typo_in
    from agent.evaluation.labelling import put_labels

    with ExitStack() as stack:
        system = cache(lambda: stack.enter_context(running_system(settings, "batch", None)))
        return put_labels(entries, who, partial(typo_in, system))


def _transcribe(logs: Path, who: "Labeller") -> tuple[int, int]:
    """Each transcript is saved as it is given, so stopping loses nothing."""
    from itertools import pairwise

    from agent.cli.display import messages
    from agent.evaluation.labelling import Entry, put_labels
    from agent.evaluation.scores.labelled import labelled_calls
    from agent.evaluation.scores.words import was_heard
    from agent.evaluation.sessions.export import printable
    from agent.turnlog.reader import LogReader

    messages.print("Type what was said: = if it was heard right, [noise] for no words, nothing to skip. Ctrl-D stops.")
    changed: list[Path] = []
    try:
        for call in labelled_calls(logs, LogReader(messages.print)):
            for before, record in pairwise(call.session.turns):
                if not was_heard(record) or call.of(record).transcript is not None:
                    continue
                audio = call.session.audio_of(record)
                messages.print(f"\n{call.name}, turn {record.turn}: {audio or 'no audio'}", style="dim", soft_wrap=True)
                messages.print(f"Wayline: {printable(before.reply)}\nHeard:   {printable(record.heard)}")
                if text := messages.input("Said:    ").strip():
                    heard = record.heard if record.nbest else "[noise]"
                    texts = {"transcript": heard if text == "=" else text}
                    put_labels([Entry(call.name, call.session.folder, record.turn, texts)], who)
                    changed.append(call.session.folder)
    except (EOFError, KeyboardInterrupt):
        messages.print()
    return len(changed), len(set(changed))
