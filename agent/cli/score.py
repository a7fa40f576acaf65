"""`wayline score`: everything that the labels allow, or one kind of score."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Protocol

import typer
from typer.core import TyperGroup

from agent.cli.options import ConfigOption, LogsOption, configure
from agent.cli.sessions import calls_folder

if TYPE_CHECKING:
    from agent.evaluation.scores.labelled import LabelledCall


class _AllByDefault(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        is_named = args and (args[0] in self.commands or args[0] in ctx.help_option_names)
        return super().parse_args(ctx, args if is_named else ["all", *args])


class Scorer(Protocol):
    def add(self, call: "LabelledCall") -> None: ...

    def result(self) -> dict[str, Any]: ...


score = typer.Typer(cls=_AllByDefault, help="Score logged calls. `wayline score DIR` gives all that the labels allow.")

_BY = "Group by call, class, day, domain, labeller, line, or any key in the labels."
Folder = Annotated[Path | None, typer.Argument(metavar="[DIR|CALL]", help="Logs, or part of one call's name.")]
ByOption = Annotated[list[str] | None, typer.Option(metavar="KEY", help=_BY)]
JsonOption = Annotated[bool, typer.Option("--json", help="Every figure, as one JSON object.")]


@score.command("all")
def everything(
    folder: Folder = None,
    by: ByOption = None,
    as_json: JsonOption = False,
    logs: LogsOption = None,
    config: ConfigOption = None,
) -> None:
    """Every score below that logs can give."""
    from agent.evaluation.scores.answers import AnswerScores
    from agent.evaluation.scores.paradise import ParadiseScores
    from agent.evaluation.scores.tracking import TrackingScores
    from agent.evaluation.scores.unlabelled import CallScores
    from agent.evaluation.scores.words import WordScores

    scorers: dict[str, Scorer] = {
        "calls": CallScores(),
        "words": WordScores(by or ()),
        "answers": AnswerScores(by or ()),
        "tracking": TrackingScores(),
        "paradise": ParadiseScores(by=by[0] if by else None),
    }
    _score_logs(scorers, folder, logs, config, as_json)


@score.command()
def calls(
    folder: Folder = None, as_json: JsonOption = False, logs: LogsOption = None, config: ConfigOption = None
) -> None:
    """Completion, turns, repairs, hang-up points and delay. It needs no labels."""
    from agent.evaluation.scores.unlabelled import CallScores

    _score_logs({"calls": CallScores()}, folder, logs, config, as_json)


@score.command()
def words(
    source: Annotated[Path | None, typer.Argument(metavar="[DIR|TRN]", help="Logs, or a recognizer's output.")] = None,
    ref: Annotated[Path | None, typer.Option(metavar="TRN", help="The reference for a trn file.")] = None,
    by: Annotated[list[str] | None, typer.Option(metavar="KEY", help=f"{_BY} For a trn file, speaker.")] = None,
    trn: Annotated[Path | None, typer.Option(metavar="DIR", help="Write the words scored: ref.trn, hyp.trn.")] = None,
    as_json: JsonOption = False,
    logs: LogsOption = None,
    config: ConfigOption = None,
) -> None:
    """Word and utterance error against transcripts."""
    from agent.errors import WaylineError
    from agent.evaluation.scores.trn import write_trn
    from agent.evaluation.scores.words import WordScores, trn_utterances

    scores = WordScores(by or (), keep=trn is not None)
    if not ref and not (source and source.is_file()):
        _score_logs({"words": scores}, source, logs, config, as_json)
    elif not (ref and source) or trn or set(by or ()) - {"speaker"}:
        raise WaylineError("trn files are scored as: wayline score words HYP.trn --ref REF.trn [--by speaker]")
    else:
        for utterance in trn_utterances(ref, source, scores.missing):
            scores.add_utterance(utterance)
        _show({"words": scores.result()}, as_json)
    if trn:
        trn.mkdir(parents=True, exist_ok=True)
        write_trn(((each.name, each.reference) for each in scores.kept), trn / "ref.trn")
        write_trn(((each.name, each.hypothesis) for each in scores.kept), trn / "hyp.trn")


@score.command()
def answers(
    folder: Folder = None,
    by: ByOption = None,
    as_json: JsonOption = False,
    logs: LogsOption = None,
    config: ConfigOption = None,
) -> None:
    """ATIS weighted error against minimal and maximal reference answers."""
    from agent.evaluation.scores.answers import AnswerScores

    _score_logs({"answers": AnswerScores(by or ())}, folder, logs, config, as_json)


@score.command()
def tracking(
    folder: Folder = None, as_json: JsonOption = False, logs: LogsOption = None, config: ConfigOption = None
) -> None:
    """The DSTC metrics for the logged beliefs, against each turn's goal."""
    from agent.evaluation.scores.tracking import TrackingScores

    _score_logs({"tracking": TrackingScores()}, folder, logs, config, as_json)


@score.command()
def paradise(
    source: Annotated[
        Path | None, typer.Argument(metavar="[DIR|CSV]", help="Logs, or a row for each dialogue.")
    ] = None,
    cost: Annotated[list[str] | None, typer.Option(metavar="NAME", help="A cost to fit; repeat for more.")] = None,
    by: Annotated[
        str | None, typer.Option(metavar="KEY", help="Compare groups: a key in the labels, or a column.")
    ] = None,
    per_task: Annotated[bool, typer.Option("--per-task", help="Take z-scores within each task.")] = False,
    subdialogue: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="Score the part about these attributes; repeat for more.")
    ] = None,
    as_json: JsonOption = False,
    logs: LogsOption = None,
    config: ConfigOption = None,
) -> None:
    """Kappa, costs, subdialogues, and the performance function fitted to satisfaction."""
    from agent.evaluation.scores.dialogues import USUAL_COSTS, sheet_dialogues
    from agent.evaluation.scores.paradise import ParadiseScores
    from db.importers.tabular import column_name

    costs = list(dict.fromkeys(map(column_name, cost or ())))
    parts = [[name.strip() for name in each.split(",")] for each in subdialogue or ()]
    if source and source.is_file():
        by = column_name(by) if by else None
        dialogues = sheet_dialogues(source, costs, by)
        _show({"paradise": ParadiseScores(list(dialogues[0].costs), by, per_task, parts, dialogues).result()}, as_json)
    else:
        _score_logs(
            {"paradise": ParadiseScores(costs or USUAL_COSTS, by, per_task, parts)}, source, logs, config, as_json
        )


@score.command()
def language(
    trials: Annotated[Path, typer.Argument(metavar="TRIALS", help="Lines of: condition target segment T|F score.")],
    key: Annotated[Path, typer.Option(metavar="FILE", help="Lines of: segment language seconds.")],
    det: Annotated[Path | None, typer.Option(metavar="DIR", help="Draw each target's DET curves here.")] = None,
    by_target: Annotated[bool, typer.Option("--by-target", help="Also show each target's errors.")] = False,
    as_json: JsonOption = False,
) -> None:
    """NIST LRE's Cavg and Cllr for language detection, by condition and duration."""
    from agent.cli.score_tables import show_language, warn
    from agent.evaluation.scores.language import LanguageScores
    from agent.evaluation.scores.lre_files import read_key, read_trials

    scores = LanguageScores(read_trials(trials), read_key(key))
    if as_json:
        print(json.dumps({"language": scores.result()}, indent=2))
    else:
        show_language(scores.result(), by_target)
    if det:
        from agent.evaluation.scores.det_plot import plot_det

        for path in plot_det(scores.tests, det):
            warn(f"Drew {path}")


def _score_logs(
    scorers: Mapping[str, Scorer], given: Path | None, logs: Path | None, config: Path | None, as_json: bool
) -> None:
    """Exits 1 if a log or its labels had to be left out."""
    from agent.cli.score_tables import warn
    from agent.evaluation.scores.labelled import Sources, labelled_calls
    from agent.turnlog.reader import LogReader

    reader = LogReader(warn)
    scorers = {"sources": Sources(), **scorers}
    for call in labelled_calls(calls_folder(str(given) if given else None, configure(config, logs=logs)), reader):
        for scorer in scorers.values():
            scorer.add(call)
    _show({kind: scorer.result() for kind, scorer in scorers.items()}, as_json)
    if reader.refused:
        warn(f"Left out, because they could not be read: {reader.refused} logs or label files.")
        raise typer.Exit(1)


def _show(results: Mapping[str, dict[str, Any]], as_json: bool) -> None:
    from agent.cli.score_tables import show_scores

    if as_json:
        print(json.dumps(results, indent=2))
    else:
        show_scores(results)
