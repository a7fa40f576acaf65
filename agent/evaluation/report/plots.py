"""Plots as inline SVG, whose colours are the page's CSS variables, so that one drawing serves light and dark."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib
from markupsafe import Markup, escape
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from agent.evaluation.calibration import Bin
from agent.evaluation.scores.spread import Spread

# Matplotlib takes only real colours, so these stand in until the SVG is written.
_INK, _MUTED, _RULE, _MAIN, _SECOND = _STAND_INS = [f"#00000{n}" for n in range(1, 6)]
_VARIABLES = dict(zip(_STAND_INS, ("ink", "muted", "rule", "main", "second"), strict=True))
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 10,
    "text.color": _INK,
    "axes.labelcolor": _MUTED,
    "axes.edgecolor": _RULE,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": _RULE,
    "xtick.color": _MUTED,
    "ytick.color": _INK,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "legend.frameon": False,
}
_WIDTH_IN, _ROW_IN = 5.2, 0.33
_ENOUGH_CASES = 20


@contextmanager
def _axes(height_in: float, description: str) -> Iterator[Axes]:
    with matplotlib.rc_context(_STYLE | {"svg.hashsalt": description}):
        yield Figure(figsize=(_WIDTH_IN, height_in), layout="constrained").subplots()


def _svg(axes: Axes, description: str) -> Markup:
    drawn = io.StringIO()
    axes.figure.savefig(drawn, format="svg", transparent=True)  # type: ignore[union-attr]
    svg = drawn.getvalue()
    box = re.findall(r'viewBox="[^"]*"', svg)[0]
    # Its style sheet would apply to the whole page, and its groups' ids would repeat from plot to plot.
    body = re.sub(r'<style.*?</style>|(?<=<g) id="[^"]*"', "", svg.partition("</metadata>")[2], flags=re.DOTALL)
    for colour, name in _VARIABLES.items():
        body = body.replace(colour, f"var(--{name})")
    return Markup(f'<svg role="img" aria-label="{escape(description)}" {box}>{body}')


def bars(
    rows: Sequence[tuple[str, float, str]], description: str, *, are_faults: bool = False, full: float = 0
) -> Markup:
    """Each row is a name, a length, and the words at the end of its bar. The width stands for at least `full`."""
    names, lengths, notes = zip(*rows, strict=True)
    with _axes(_ROW_IN * len(rows) + 0.15, description) as axes:
        drawn = axes.barh(range(len(rows)), lengths, height=0.62, color=_SECOND if are_faults else _MAIN)
        axes.bar_label(drawn, notes, padding=5, color=_MUTED)
        axes.set_yticks(range(len(rows)), names)
        axes.set(xticks=[], xlim=(0, max(full, *lengths) or 1), ylim=(len(rows) - 0.5, -0.5))
        axes.spines["bottom"].set_visible(False)
        return _svg(axes, description)


def delays(stages: Mapping[str, Spread], description: str) -> Markup:
    """From each stage's median to its 95th percentile."""
    medians, tails = ([max(0.1, each.percentile(at) or 0) for each in stages.values()] for at in (50, 95))
    rows = range(len(stages))
    with _axes(_ROW_IN * len(stages) + 0.75, description) as axes:
        axes.hlines(rows, medians, tails, color=_MAIN, linewidth=2)
        axes.plot(medians, rows, "o", color=_MAIN, label="median")
        axes.plot(tails, rows, "|", color=_MAIN, markersize=11, markeredgewidth=2, label="95th percentile")
        axes.set_yticks(rows, [name.replace("_", " ") for name in stages])
        axes.set(xscale="log", xlim=(min(1, *medians) / 1.5, max(10, *tails) * 1.5), ylim=(len(stages) - 0.5, -0.5))
        axes.xaxis.set_major_formatter(lambda ms, _: f"{ms:g} ms" if ms < 1000 else f"{ms / 1000:g} s")
        axes.minorticks_off()
        axes.grid(axis="x")
        axes.figure.legend(loc="outside lower right", ncols=2)
        return _svg(axes, description)


def calibration(curves: Mapping[str, Sequence[Bin]], description: str) -> Markup:
    """A point's area grows with the number of cases behind it. One that is mostly chance is not joined up."""
    most = max(each.count for curve in curves.values() for each in curve)
    with _axes(3.5, description) as axes:
        axes.plot([0, 1], [0, 1], ":", color=_MUTED, linewidth=1)
        for (name, curve), colour, shape in zip(curves.items(), (_MAIN, _SECOND), "oD", strict=False):
            stated, observed = [each.stated for each in curve], [each.observed for each in curve]
            solid = [each for each in curve if each.count >= _ENOUGH_CASES]
            axes.plot(
                [each.stated for each in solid], [each.observed for each in solid], color=colour, linewidth=1, alpha=0.6
            )
            areas = [14 + 110 * each.count / most for each in curve]
            axes.scatter(stated, observed, areas, color=colour, marker=shape, label=name, clip_on=False, linewidths=0)
        axes.set(xlim=(0, 1.03), ylim=(-0.03, 1.05), xlabel="How sure it was", ylabel="How often it was right")
        axes.tick_params(colors=_MUTED)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(PercentFormatter(1))
        axes.grid()
        axes.figure.legend(loc="outside upper right", ncols=2)
        return _svg(axes, description)
