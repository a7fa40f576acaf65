"""A report's figures as one HTML page that needs no other file, and runs no script."""

import base64
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from agent.evaluation.calibration import calibration_error, reliability
from agent.evaluation.report import plots
from agent.evaluation.report.figures import Figures
from agent.evaluation.report.numbers import duration, share
from agent.evaluation.scores.calls import GAP, WHOLE_TURN
from agent.evaluation.scores.spread import Spread
from agent.evaluation.sessions.transcript import transcript

_MOST_ROWS = 8
# Mail servers take attachments of about 20 MB, and base64 adds a third, twice.
_AUDIO_BYTES = 10_000_000


@dataclass
class _Audio:
    """Embeds files until the page is full."""

    room: int = _AUDIO_BYTES

    def __call__(self, path: Path) -> str | None:
        try:
            if path.stat().st_size > self.room:
                return None
            sound = path.read_bytes()
        except OSError:
            return None
        self.room -= len(sound)
        return f"data:audio/flac;base64,{base64.b64encode(sound).decode()}"


def render_page(figures: Figures, name: str, refused: int = 0) -> str:
    """`name` says which calls these are, and `refused` how many more logs could not be read."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(share=share, duration=duration, number="{:,}".format, embedded=_Audio())
    totals = figures.totals
    slowest = sorted(totals.delay_ms.items(), key=lambda stage: (stage[0] != GAP, -stage[1].total))
    worst = sorted(figures.worst, reverse=True)
    return environment.get_template("page.html").render(
        name=name,
        figures=figures,
        totals=totals,
        missing=+(figures.missing + Counter({"logs that could not be read": refused})),
        wait=totals.delay_ms.get(GAP) or totals.delay_ms.get(WHOLE_TURN),
        is_live=GAP in totals.delay_ms,
        stages=slowest,
        plots=_plots(figures, dict(slowest[:_MOST_ROWS])),
        curves={
            name: (reliability(each.elements()), calibration_error(each.elements()))
            for name, each in _forecasts(figures)
        },
        worst=[(each.call, transcript(each.call, each.labels)) for each in worst],
    )


def _forecasts(figures: Figures) -> list[tuple[str, Counter[tuple[float, bool]]]]:
    named = (("Belief in a slot", figures.belief), ("Top hypothesis", figures.hearing))
    return [(name, forecasts) for name, forecasts in named if forecasts]


def _plots(figures: Figures, stages: dict[str, Spread]) -> dict[str, Markup]:
    totals, checked = figures.totals, figures.checked
    turns = int(totals.turns.total)
    drawn = {
        "funnel": _shares("Calls that reached each step", totals.funnel, totals.calls),
        "endings": _shares("How calls ended", dict(totals.endings.most_common()), totals.calls),
    }
    if totals.repairs:
        drawn["repairs"] = _shares("Turns that were repairs", dict(totals.repairs.most_common()), turns, True)
    if checked:
        rows = [
            (kind, figures.errors[kind] / of, f"{figures.errors[kind]:,} of {of:,}") for kind, of in checked.items()
        ]
        drawn["errors"] = plots.bars(rows, _described("Errors in labelled turns", rows), are_faults=True, full=1)
    if stages:
        drawn["delay"] = plots.delays(stages, "Delay of the slowest stages. The table below has the figures.")
    if curves := {name: reliability(forecasts.elements()) for name, forecasts in _forecasts(figures)}:
        drawn["calibration"] = plots.calibration(curves, "Stated against observed. The table below has the figures.")
    return drawn


def _shares(title: str, counts: dict[str, int], whole: int, are_faults: bool = False) -> Markup:
    rows = [(name, float(count), f"{count:,} ({share(count / whole)})") for name, count in counts.items()]
    return plots.bars(rows, _described(title, rows), are_faults=are_faults)


def _described(title: str, rows: list[tuple[str, float, str]]) -> str:
    return f"{title}: " + "; ".join(f"{name}, {note}" for name, _, note in rows)
