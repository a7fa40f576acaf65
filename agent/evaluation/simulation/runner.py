"""Running many simulated calls. Each depends on the seed and its number alone, so any number of processes agree."""

import functools
import gc
import multiprocessing
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from random import Random

from agent.discourse.state import Topic
from agent.errors import WaylineError
from agent.evaluation.simulation.bigram import Bigram, BigramCaller, exchanges
from agent.evaluation.simulation.call import TYPED, Medium, SimulatedCall, Verdict
from agent.evaluation.simulation.errands import HasErrands, draw_answerable
from agent.evaluation.simulation.goal_caller import GoalCaller
from agent.evaluation.simulation.noisy_channel import NoisyChannel
from agent.evaluation.simulation.trouble import dead_ends, loops
from agent.hub.script import SHIPPED
from agent.runtime.config import Config
from agent.runtime.system import System
from agent.understanding.context import Context

_CALLS_AT_A_TIME = 5


@dataclass(frozen=True)
class Plan:
    config: Config
    seed: int = 0
    medium: Medium = TYPED
    domain: str | None = None
    """None takes turns among all that have simulated callers."""
    bigram: Bigram | None = None
    logs: Path | None = None


@dataclass(frozen=True)
class Outcome:
    session: str
    domain: str
    verdict: Verdict
    turns: int
    loops: set[str]
    dead_ends: set[str]
    acts: Counter[str]
    hearing: Counter[str]


class Simulator:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._now = plan, datetime(2000, 1, 1)
        self.system = System(plan.config, SHIPPED / "batch.toml", plan.logs or Path(), lambda: self._now)
        domains = self.system.domains
        self._errands = {name: each.errands() for name, each in domains.items() if isinstance(each, HasErrands)}
        self._names = self._chosen_domains()
        self._channel = None
        if plan.medium.word_error is not None:
            primings = (domain.prime(Context(self._now, Topic())) for domain in domains.values())
            self._channel = NoisyChannel(phrase for priming in primings for phrase in priming.vocabulary)

    def _chosen_domains(self) -> list[str]:
        plan, names = self._plan, list(self._errands)
        if plan.domain and plan.domain not in names:
            raise WaylineError(f"there are no simulated callers for {plan.domain!r}, only for {', '.join(names)}")
        names = [name for name in names if plan.domain in (None, name) and (not plan.bigram or plan.bigram.calls[name])]
        if not names:
            raise WaylineError(f"the logs hold no call about {plan.domain or ' or '.join(self._errands)} to learn from")
        return names

    def call(self, number: int) -> tuple[SimulatedCall, Outcome]:
        plan, name = self._plan, self._names[number % len(self._names)]
        # Apart, so that a change to the system or the line leaves each call its goal and its first words.
        goals, manners, noise = (Random(f"{plan.seed} {number} {part}") for part in ("goal", "caller", "line"))
        errands = self._errands[name]
        errand, right = draw_answerable(self.system.domains[name], errands, goals)
        caller = (
            BigramCaller(name, errands, errand, manners, plan.bigram)
            if plan.bigram
            else GoalCaller(name, errands, errand, manners)
        )
        self._now, session = errand.now, f"simulated-{plan.seed}-{number}"
        call = SimulatedCall(self.system, session, caller, is_logged=plan.logs is not None)
        call.hold(plan.medium, self._channel, noise)
        records = call.records
        answers = (each for each in reversed(records) if each.answer is not None and each.domain == name)
        last = caller.accepted or next(answers, None)
        is_right = last and last.answer and errands.gist(last.answer) == errands.gist(right)
        verdict: Verdict = "misled" if caller.accepted else "cut off" if records[-1].ended else "gave up"
        # A caller who walks away from the right answer has not been served.
        verdict = "reached" if is_right and (caller.accepted or plan.bigram) else verdict
        acts = Counter(kind for _, move, _ in exchanges(records) for kind in move)
        troubles = loops(records), dead_ends(records)
        return call, Outcome(session, name, verdict, len(records) - 1, *troubles, acts, call.hearing)


_worker: list[Simulator] = []


def _start(plan: Plan) -> None:
    _worker.append(Simulator(plan))
    gc.freeze()


def _call(number: int) -> Outcome:
    return _worker[0].call(number)[1]


def simulate(plan: Plan, calls: int, jobs: int = 1) -> Iterator[Outcome]:
    # Made here whatever the jobs, so that a bad plan is refused, and the sample built, before any process starts.
    simulator = Simulator(plan)
    try:
        if jobs == 1:
            yield from (simulator.call(number)[1] for number in range(calls))
            return
        start = functools.partial(_start, plan)
        with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), start) as pool:
            yield from pool.map(_call, range(calls), chunksize=_CALLS_AT_A_TIME)
    finally:
        simulator.system.close()
