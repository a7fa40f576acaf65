"""Whether probabilities mean what they say: calibration error, and the reliability plot."""

import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from agent.errors import WaylineError, explain
from agent.files import write_output

Forecast = tuple[float, bool]
"""A stated probability, and whether the thing was so."""
_BINS = 10
# A share of fewer cases than this is mostly chance, so its point is not joined to the curve.
_ENOUGH_CASES = 20


@dataclass(frozen=True)
class Bin:
    count: int
    stated: float
    observed: float


def reliability(forecasts: Iterable[Forecast], bins: int = _BINS) -> list[Bin]:
    """Bins of equal width, without the empty ones."""
    members: list[list[Forecast]] = [[] for _ in range(bins)]
    for p, right in forecasts:
        members[min(bins - 1, int(p * bins))].append((p, right))
    return [Bin(len(each), fmean(p for p, _ in each), fmean(right for _, right in each)) for each in members if each]


def calibration_error(forecasts: Iterable[Forecast], bins: int = _BINS) -> float | None:
    """The gap between stated and observed, averaged over the forecasts. None if there are none."""
    table = reliability(forecasts, bins)
    if not table:
        return None
    return fmean([abs(each.stated - each.observed) for each in table], [each.count for each in table])


def plot_reliability(curves: Mapping[str, Sequence[Forecast]], title: str, path: Path) -> None:
    """A curve for each name, over a panel that shows how many forecasts each point stands for."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6, 6.5), layout="constrained")
    above, below = figure.subplots(2, sharex=True, height_ratios=[3, 1])
    above.plot([0, 1], [0, 1], color="grey", linestyle=":", label="calibrated")
    for name, forecasts in curves.items():
        if table := reliability(forecasts):
            solid = [each for each in table if each.count >= _ENOUGH_CASES]
            label = f"{name}: error {calibration_error(forecasts):.3f}"
            (line,) = above.plot([each.stated for each in solid], [each.observed for each in solid], "o-", label=label)
            stated, colour = [each.stated for each in table], line.get_color()
            above.plot(stated, [each.observed for each in table], ".", color=colour)
            below.plot(stated, [each.count for each in table], "o-", color=colour)
    above.set(title=title, ylabel="Share that was right", xlim=(0, 1), ylim=(0, 1.02))
    above.legend(loc="lower right")
    below.set(xlabel="Stated probability", ylabel="Cases", yscale="log")
    picture = io.BytesIO()
    try:
        figure.savefig(picture, format=path.suffix[1:] or "png", dpi=100)
    except ValueError as error:
        raise WaylineError(f"cannot draw {path}: {explain(error)}") from error
    write_output(path, picture.getvalue())
