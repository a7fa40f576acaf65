"""Scores as tables in a terminal. Names that came from a log or a file are plain text."""

from collections.abc import Callable, Mapping
from typing import Any

from rich import box
from rich.measure import Measurement
from rich.table import Column, Table
from rich.text import Text

from agent.cli.display import messages, results
from agent.evaluation.sessions.export import printable

Result = Mapping[str, Any]
_WIDEST = 400
_TRACKING = {"turns": "turns", "accuracy": "accuracy", "avgp": "avgp", "l2": "l2", "mrr": "mrr", "roc.v1_eer": "eer"}


def warn(message: str) -> None:
    messages.print(printable(message), soft_wrap=True)


def say(line: str = "", style: str = "") -> None:
    results.print(printable(line), style=style, soft_wrap=True)


def figure(value: object, digits: int = 1) -> str:
    return "-" if value is None else f"{value:z.{digits}f}" if isinstance(value, float) else printable(str(value))


def p_value(p: float) -> str:
    return "< 0.0001" if p < 0.0001 else f"{p:.4f}"


def show_table(corner: str, rows: Mapping[str, Result], digits: int = 1) -> None:
    """A figure is never cut short to fit the screen."""
    if not rows:
        return
    keys = [key for key in next(iter(rows.values())) if any(row[key] is not None for row in rows.values())]
    columns = [Column(Text(printable(key.replace("_", " "))), justify="right") for key in keys]
    table = Table(Column(Text(printable(corner))), *columns, box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 0, 0, 1))
    for name, row in rows.items():
        table.add_row(*(Text(figure(value, digits)) for value in (name, *(row[key] for key in keys))))
    table.width = Measurement.get(results, results.options.update_width(_WIDEST), table).maximum
    results.print(table, crop=False, width=table.width)
    say()


def show_missing(result: Result) -> None:
    for what, count in result["missing"].items():
        say(f"{what[0].upper()}{what[1:]}: {count}", "dim")


def show_language(result: Result, by_target: bool) -> None:
    rows = {
        test["name"]: {
            "segments": test["segments"],
            "targets": len(test["targets"]),
            "Cavg": test["cavg"],
            "Cllr": test["cllr"],
        }
        for test in result["tests"]
    }
    show_table("test", rows, 3)
    for test in result["tests"] if by_target else ():
        show_table(test["name"], test["targets"], 3)
    show_missing(result)


def show_sources(sources: Result) -> None:
    for what, counts in sources.items():
        if counts:
            listed = "; ".join(f"{name} {count}" for name, count in counts.items())
            say(f"{what.replace('_', ' ').capitalize()}: {listed}", "dim")


def show_scores(scores: Mapping[str, Result]) -> None:
    for kind, result in scores.items():
        if kind == "sources":
            show_sources(result)
            continue
        title, needs, show = _SECTIONS[kind]
        say(title, "bold")
        if result["scored"]:
            show(result)
        else:
            say(f"Nothing to score: this needs {needs}.")
        show_missing(result)
        say()


def _counts(corner: str, unit: str, counts: Mapping[str, int], whole: float) -> None:
    show_table(corner, {name: {unit: count, "%": 100 * count / whole} for name, count in counts.items()})


def _calls(result: Result) -> None:
    say(f"{result['completion']:.1%} of {result['scored']} calls got an answer.")
    _counts("got as far as", "calls", result["funnel"], result["scored"])
    _counts("ending", "calls", result["endings"], result["scored"])
    _counts("left with no answer, after", "calls", result["hang_ups"], result["scored"])
    show_table("turns", {"in a call": result["turns"], "to the first answer": result["turns_to_answer"]})
    turns = result["turns"]["mean"] * result["scored"]
    repairs = result["repairs"] | {"all": sum(result["repairs"].values())}
    _counts("repair", "turns", repairs if turns else {}, turns)
    show_table("delay in ms", result["delay_ms"])
    say(f"Confirmations: {result['confirmations']}. Barge-ins: {result['barge_ins']}.")


def _grouped(result: Result) -> None:
    rows = {f"{key} {name}": row for key, groups in result["by"].items() for name, row in groups.items()}
    short = {"substituted": "sub", "deleted": "del", "inserted": "ins", "utterance_error": "utt error"}
    show_table(
        "",
        {
            name: {short.get(key, key) + (" %" if key.endswith("error") else ""): value for key, value in row.items()}
            for name, row in (rows | {"all": result["all"]}).items()
        },
    )


def _tracking(result: Result) -> None:
    for number, which in enumerate(("every turn", "where spoken of", "at the end"), 1):
        groups = {name: row for name, row in result[f"schedule{number}"].items() if row["turns"]}
        rows = {name: {short: row[key] for key, short in _TRACKING.items()} for name, row in groups.items()}
        show_table(f"schedule {number}, {which}", rows, 3)


def _paradise(result: Result) -> None:
    if success := result["success"]:
        say(
            f"Kappa {figure(success['kappa'], 3)}, from P(A) {success['agreed']:.3f} and P(E) {success['chance']:.3f}; "
            f"the mean of the attributes' kappas is {figure(success['mean_attribute_kappa'], 3)}."
        )
        say("Of {values} values, never conveyed: {never_conveyed}; in no key: {other}.".format_map(success))
    show_table("", result["groups"], 2)
    show_table("subdialogue", result["subdialogues"], 2)
    if not (fit := result["function"]):
        say(f"No performance function: {result['no_function_because']}.")
        return
    terms = " ".join(
        f"{'-' if w['weight'] < 0 else '+'} {abs(w['weight']):.2f} z({n})" for n, w in fit["weights"].items()
    )
    say(f"Performance = {terms.removeprefix('+ ')}")
    show_table("factor", {name: each | {"p": p_value(each["p"])} for name, each in fit["weights"].items()}, 3)
    say(
        f"R squared on {fit['dialogues']} dialogues: {fit['r_squared']:.3f} in sample (p {p_value(fit['p'])}), "
        f"{figure(fit['cross_validated_r_squared'], 3)} cross-validated by leaving one out."
    )
    if fit["left_out"]:
        say(f"Left out, as constant or as following from the others: {', '.join(fit['left_out'])}.")
    if (p := result["groups_differ_p"]) is not None:
        say(f"The groups' difference in performance {'is real' if p < 0.05 else 'could be chance'} (p {p_value(p)}).")


_SECTIONS: dict[str, tuple[str, str, Callable[[Result], None]]] = {
    "calls": ("Calls", "whole calls", _calls),
    "words": ("Words", "transcripts of spoken turns", _grouped),
    "answers": ("Answers (ATIS)", "reference answers", _grouped),
    "tracking": ("State tracking (DSTC)", "turns' goals", _tracking),
    "paradise": ("PARADISE", "calls' goals or satisfaction", _paradise),
}
