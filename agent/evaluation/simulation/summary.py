"""What a run of simulated calls came to, and how far it is from logged ones."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, get_args

from scipy.stats import binomtest

from agent.evaluation.simulation.bigram import domain_of, exchanges
from agent.evaluation.simulation.call import Verdict
from agent.evaluation.simulation.runner import Outcome
from agent.turnlog.records import TurnRecord


@dataclass
class Shape:
    """How long calls are, and which acts their callers make."""

    lengths: Counter[int] = field(default_factory=Counter)
    acts: Counter[str] = field(default_factory=Counter)

    @property
    def mean_turns(self) -> float:
        return round(sum(turns * calls for turns, calls in self.lengths.items()) / self.lengths.total(), 2)


def shapes_of(calls: Iterable[Sequence[TurnRecord]]) -> dict[str, Shape]:
    shapes: dict[str, Shape] = {}
    for turns in calls:
        if domain := domain_of(turns):
            shape = shapes.setdefault(domain, Shape())
            shape.lengths[len(turns) - 1] += 1
            shape.acts.update(kind for _, move, _ in exchanges(turns) for kind in move)
    return shapes


def summarize(outcomes: Sequence[Outcome], logged: Shape | None = None) -> dict[str, Any]:
    """For the calls of one domain."""
    verdicts, hearing = Counter(each.verdict for each in outcomes), sum((each.hearing for each in outcomes), Counter())
    shape = Shape(Counter(each.turns for each in outcomes), sum((each.acts for each in outcomes), Counter()))
    interval = binomtest(verdicts["reached"], len(outcomes)).proportion_ci(method="wilson")
    summary = {
        "calls": len(outcomes),
        **{verdict.replace(" ", "_"): _percent(verdicts[verdict], len(outcomes)) for verdict in get_args(Verdict)},
        "reached_interval": [_percent(bound, 1) for bound in interval],
        "mean_turns": shape.mean_turns,
        "word_error": _percent(hearing["errors"], hearing["words"]),
        "truth_listed": _percent(hearing["listed"], hearing["utterances"]),
        "loops": _places((each.session, each.loops) for each in outcomes),
        "dead_ends": _places((each.session, each.dead_ends) for each in outcomes),
    }
    return summary | ({"against_logged": _contrast(shape, logged)} if logged else {})


def _percent(part: float, whole: float) -> float | None:
    return round(100 * float(part) / whole, 1) if whole else None


def _places(calls: Iterable[tuple[str, set[str]]]) -> list[dict[str, Any]]:
    sessions: dict[str, list[str]] = {}
    for session, places in calls:
        for place in sorted(places):
            sessions.setdefault(place, []).append(session)
    ranked = sorted(sessions.items(), key=lambda item: -len(item[1]))
    return [{"at": place, "calls": len(names), "example": names[0]} for place, names in ranked]


def _contrast(simulated: Shape, logged: Shape) -> dict[str, Any]:
    kinds = [kind for kind, _ in (logged.acts + simulated.acts).most_common()]
    shapes = {"logged": logged, "simulated": simulated}
    return {
        "calls": logged.lengths.total(),
        "mean_turns": logged.mean_turns,
        "length_distance": _distance(simulated.lengths, logged.lengths),
        "act_distance": _distance(simulated.acts, logged.acts),
        "acts_per_call": {
            kind: {name: round(each.acts[kind] / each.lengths.total(), 2) for name, each in shapes.items()}
            for kind in kinds
        },
    }


def _distance(one: Counter[Any], other: Counter[Any]) -> float:
    """Total variation: 0 for the same shares, 1 for none in common."""
    return round(sum(abs(one[key] / one.total() - other[key] / other.total()) for key in one | other) / 2, 3)
