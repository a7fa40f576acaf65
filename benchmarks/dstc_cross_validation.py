"""The three trackers on labelled DSTC calls, schedule 2. The learned one is cross-validated by call."""

import argparse
import sys
from functools import partial
from pathlib import Path

from agent.dialogue.tracking.tracker import TrackerSettings, load_tracker
from agent.errors import WaylineError
from agent.evaluation.calibration import Forecast, calibration_error, plot_reliability
from agent.evaluation.dstc.logs import Call, read_calls
from agent.evaluation.dstc.metrics import measure
from agent.evaluation.dstc.scoring import ALL, judge
from agent.evaluation.dstc.slots import JOINT
from agent.evaluation.dstc.trackfile import Tracks, track
from agent.evaluation.dstc.validation import held_out_tracks


def report(name: str, calls: list[Call], tracks: Tracks) -> list[Forecast]:
    """Print one row, and return the top of each slot's list."""
    judgements = judge(calls, tracks)
    row = f"{name:10}"
    for group in (JOINT, ALL):
        lists = judgements[group, 2]
        metrics, error = measure(lists), calibration_error(each.top for each in lists)
        row += f" | {group}: accuracy {metrics['accuracy']:.4f}, L2 {metrics['l2']:.4f}, calibration error {error:.3f}"
    print(row, flush=True)
    return [each.top for each in judgements[ALL, 2]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", type=Path, help="a list of calls")
    parser.add_argument("dataroot", type=Path)
    parser.add_argument("--folds", type=int, default=5, choices=range(2, 21), metavar="2..20")
    parser.add_argument("--transfer", action="store_true", help="fit nothing: the shipped tracker never saw these")
    parser.add_argument("--plot", type=Path, help="where to draw the reliability plot")
    options = parser.parse_args()
    calls = read_calls(options.dataset, options.dataroot)
    tracks = {
        "baseline": track(calls, partial(load_tracker, TrackerSettings(kind="baseline")), top=1),
        "rules": track(calls, partial(load_tracker, TrackerSettings(kind="rules"))),
        "learned": track(calls, partial(load_tracker, TrackerSettings(kind="learned")))
        if options.transfer
        else held_out_tracks(calls, options.folds),
    }
    curves = {name: report(name, calls, each) for name, each in tracks.items()}
    if options.plot:
        plot_reliability(curves, f"Top of each slot's belief, {options.dataset.stem}, held out", options.plot)


if __name__ == "__main__":
    try:
        main()
    except WaylineError as error:
        sys.exit(str(error))
