"""Scores in the layout of the challenge's CSV files."""

import csv
from collections.abc import Sequence
from typing import TextIO

from agent.evaluation.dstc.logs import Call
from agent.evaluation.dstc.metrics import measure
from agent.evaluation.dstc.scoring import Judgements


def write_scores(judgements: Judgements, calls: Sequence[Call], dataset: str, wall_time_s: float, out: TextIO) -> None:
    """Each row is a group, a schedule, a metric, the number of turns and the value."""
    writer = csv.writer(out, lineterminator="\n")
    for (group, schedule), lists in judgements.items():
        for metric, value in measure(lists).items():
            writer.writerow([group, f"schedule{schedule}", metric, len(lists), str(value)])
    turns = sum(len(call.turns) for call in calls)
    basics = {
        "total_wall_time": wall_time_s,
        "sessions": len(calls),
        "turns": turns,
        "wall_time_per_turn": wall_time_s / max(1, turns),
        "dataset": dataset,
    }
    writer.writerows(["basic", "", name, "", value] for name, value in basics.items())
