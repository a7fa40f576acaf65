"""Detection error trade-off curves. Each target has its own, since a curve that pools them misleads."""

import io
import math
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike, NDArray
from scipy.special import ndtri

from agent.errors import WaylineError, explain
from agent.evaluation.scores.language import Test
from agent.files import write_output

_TICKS_PERCENT = (0.1, 1, 5, 20, 50, 80)
# A rate of zero is infinitely far away on these axes, so it is drawn just inside the edge.
_EDGE, _LEAST_RATE, _MOST_RATE = 0.0003, 0.0004, 0.9
_COLUMNS, _PANEL_INCHES = 5, 2.6


def plot_det(tests: Sequence[Test], folder: Path) -> list[Path]:
    """A picture for each condition, with a panel for each target and a curve for each duration."""
    paths = []
    for condition in dict.fromkeys(test.condition for test in tests):
        paths.append(folder / "det-{}.png".format(re.sub(r"[^\w-]+", "-", condition)))
        picture = io.BytesIO()
        _figure([test for test in tests if test.condition == condition]).savefig(picture, format="png", dpi=110)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise WaylineError(f"cannot draw {paths[-1]}: {explain(error)}") from error
        write_output(paths[-1], picture.getvalue())
    return paths


def _figure(tests: Sequence[Test]) -> Figure:
    targets = sorted({target for test in tests for target in test.costs.targets})
    columns, rows = min(_COLUMNS, len(targets)), math.ceil(len(targets) / _COLUMNS)
    figure = Figure(figsize=(max(2, columns) * _PANEL_INCHES + 1.4, rows * _PANEL_INCHES + 1), layout="constrained")
    legend = {}
    for number, target in enumerate(targets, 1):
        panel = figure.add_subplot(rows, columns, number)
        _draw_axes(panel, target)
        for colour, test in enumerate(tests):
            if costs := test.costs.targets.get(target):
                label = "all" if test.duration_s is None else f"{test.duration_s:g} s"
                [legend[label]] = panel.plot(*map(_probit, costs.curve), color=f"C{colour}")
                panel.plot(_probit(costs.false_alarm), _probit(costs.miss), "o", color=f"C{colour}")
    figure.legend(legend.values(), legend.keys(), loc="outside right center")
    figure.suptitle(f"{tests[0].condition} (a dot marks the decisions made)", parse_math=False)
    figure.supxlabel("False alarms, %")
    figure.supylabel("Misses, %")
    return figure


def _draw_axes(panel: Axes, target: str) -> None:
    limits = ndtri([_EDGE, _MOST_RATE])
    for axis in (panel.xaxis, panel.yaxis):
        axis.set_ticks(ndtri(np.divide(_TICKS_PERCENT, 100)), [f"{tick:g}" for tick in _TICKS_PERCENT])
    panel.set(xlim=limits, ylim=limits, aspect="equal")
    panel.set_title(target, parse_math=False)
    panel.grid(color="0.9")


def _probit(rates: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(ndtri(np.clip(rates, _LEAST_RATE, 1 - _LEAST_RATE)))
