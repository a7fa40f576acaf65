"""The Dialog State Tracking Challenge's baseline, to measure the others against."""

from collections.abc import Sequence
from statistics import fmean

from agent.discourse.acts import Act, of_type
from agent.discourse.belief import Belief


class BaselineTracker:
    """Each slot keeps the one value that has scored highest so far. The joint score is their mean."""

    version = "baseline"

    def update(self, belief: Belief, asked: Sequence[Act], heard: Sequence[Act]) -> Belief:
        best = {slot: belief.ranked(slot)[0] for slot in belief.slots}
        for act in of_type(heard, "inform"):
            if act.slot not in best or act.p > best[act.slot][1]:
                best[act.slot] = (act.value, min(1.0, act.p))
        if not best:
            return belief
        goal = {slot: value for slot, (value, _) in best.items()}
        score = fmean(p for _, p in best.values())
        return Belief({slot: {value: p} for slot, (value, p) in best.items()}, goals=((goal, score),))
