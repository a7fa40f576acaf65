"""`wayline sessions`, and what every command that reads logged calls shares with it."""

import sys
from collections.abc import Iterable, Iterator
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from agent.cli.options import ConfigOption, LogsOption, configure
from agent.runtime.defaults import logs_folder

if TYPE_CHECKING:
    from agent.evaluation.sessions.listing import Summary
    from agent.runtime.config import Config


class ExportFormat(StrEnum):
    csv = "csv"
    jsonl = "jsonl"
    trn = "trn"
    ref_trn = "ref-trn"


class EndingName(StrEnum):
    goodbye = "goodbye"
    transferred = "transferred"
    we_gave_up = "we-gave-up"
    caller_left = "caller-left"
    fault = "fault"
    cut_off = "cut-off"


CallsArgument = Annotated[
    str | None,
    typer.Argument(metavar="[DIR|CALL]", help="A folder of calls, or part of one call's name. By default, the logs."),
]
DayOption = Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], metavar="DAY", help="As in 2026-03-02.")]


def sessions(
    calls: CallsArgument = None,
    since: DayOption = None,
    until: DayOption = None,
    domain: Annotated[str | None, typer.Option(metavar="NAME", help="Calls that spoke of it, such as bus.")] = None,
    line: Annotated[str | None, typer.Option(metavar="KIND", help="Calls on this line, as the list names it.")] = None,
    ending: Annotated[EndingName | None, typer.Option(help="Calls that ended so.")] = None,
    answered: Annotated[
        bool | None, typer.Option("--answered/--unanswered", help="Calls with an answer, or none.")
    ] = None,
    said: Annotated[str | None, typer.Option(metavar="WORDS", help="Calls in which these words were heard.")] = None,
    export: Annotated[ExportFormat | None, typer.Option(help="Print every turn in this format.")] = None,
    play: Annotated[bool, typer.Option("--play", help="Show each call, and play the caller's audio.")] = False,
    logs: LogsOption = None,
    config: ConfigOption = None,
) -> None:
    """List logged calls, or show one turn by turn. Exits 2 if a log could not be read."""
    from agent.errors import WaylineError
    from agent.evaluation.sessions.export import WRITERS
    from agent.evaluation.sessions.listing import Filter, summarize
    from agent.turnlog.reader import LogReader, session_folders
    from agent.turnlog.records import FILE_NAME

    if export and play:
        raise WaylineError("choose one of --export and --play")
    folder, reader = calls_folder(calls, configure(config, logs=logs)), LogReader(warn)
    days = [day.date() if day else None for day in (since, until)]
    wanted = Filter(days[0], days[1], domain, line, ending.replace("-", " ") if ending else None, answered, said)
    chosen = filter(wanted.admits, map(summarize, reader.read(session_folders(folder))))
    if export:
        sys.stdout.reconfigure(encoding="utf-8", newline="")  # type: ignore[union-attr]
        WRITERS[export](chosen, sys.stdout, warn)
    elif play or (folder / FILE_NAME).is_file():
        for call in chosen:
            _show(call, play)
    else:
        for row in _table(chosen):
            say(row)
    raise typer.Exit(2 if reader.refused else 0)


def calls_folder(calls: str | None, config: "Config") -> Path:
    """A folder that holds at least one call."""
    from agent.errors import WaylineError
    from agent.evaluation.sessions.listing import find_call
    from agent.turnlog.reader import session_folders
    from agent.turnlog.records import FILE_NAME

    folder = Path(calls) if calls else logs_folder(config)
    if folder.name == FILE_NAME:
        folder = folder.parent
    elif folder.is_file():
        raise WaylineError(f"{folder} is not a session's log. Give a folder that holds {FILE_NAME}, or one above it.")
    elif calls and not folder.exists():
        folder = find_call(logs_folder(config), calls)
    if next(session_folders(folder), None) is None:
        raise WaylineError(f"no sessions are logged in {folder}")
    return folder.resolve() if folder.name in ("", "..") else folder


def say(text: str) -> None:
    from agent.evaluation.sessions.export import printable

    print(printable(text))


def warn(text: str) -> None:
    from agent.evaluation.sessions.export import printable

    sys.stdout.flush()
    print(printable(text), file=sys.stderr)


def _table(calls: Iterable["Summary"]) -> Iterator[str]:
    """The columns have fixed widths, so that each row is printed as it is read."""
    row = "{:24}  {:16}  {:11}  {:>5}  {:>7}  {:8}  {:11}  {}".format
    count = 0
    for count, call in enumerate(calls, 1):
        if count == 1:
            yield row("CALL", "STARTED", "LINE", "TURNS", "REPAIRS", "ANSWERED", "ENDING", "FIRST WORDS")
        facts = call.measures
        words = call.opening if len(call.opening) <= 50 else call.opening[:47] + "..."
        figures = facts.turns, len(facts.repairs), "yes" if facts.completed else "no"
        yield row(call.call, f"{call.started:%Y-%m-%d %H:%M}", call.line, *figures, facts.ending, words)
    warn(f"{count:,} call{'' if count == 1 else 's'}")


def _show(call: "Summary", play: bool) -> None:
    from agent.evaluation.sessions.listing import labels_or_warning
    from agent.evaluation.sessions.transcript import transcript

    labels = labels_or_warning(call.session, warn)
    say(f"{call.call}: {call.line}, {call.started:%Y-%m-%d %H:%M}, {call.measures.ending}")
    if labels:
        say(f"Labelled by {labels.labelled_by.name} ({labels.labelled_by.kind})")
    for turn in transcript(call, labels):
        say("")
        if turn.heard:
            say(f"{turn.number:>3} Caller:  {turn.heard}" + "".join(f"  [{note}]" for note in turn.notes))
        if turn.corrected:
            say(f"    corrected to: {turn.corrected}")
        if turn.misheard:
            say(f"    said:    {turn.transcript or '(nothing)'}")
        for slot in turn.belief:
            values = " | ".join(f"{value} {p:.2f}" for value, p in slot.ranked)
            say(f"             {slot.name}: {values}" + (f"  [wanted {slot.wanted}]" if slot.is_wrong else ""))
        if play and turn.audio:
            _play(turn.audio)
        say(f"    {turn.speaker}: {turn.reply}")
        for part, words in turn.english.items():
            if words:
                say(f"    In English, {part}: {words}")
    say("")


def _play(path: Path) -> None:
    from agent.errors import WaylineError
    from agent.speech.audio import read_audio
    from telephony.line import LineError
    from telephony.sound_devices import choose_format, portaudio

    sys.stdout.flush()
    try:
        device = choose_format("output", 16_000)
        samples = read_audio(path).resampled(device.rate_hz).samples()
    except LineError as error:
        raise WaylineError(f"{error} The audio is in {path.parent}.") from error
    except WaylineError as error:
        return warn(str(error))
    portaudio().play(samples[:, None].repeat(device.channels, axis=1), device.rate_hz, blocking=True)
