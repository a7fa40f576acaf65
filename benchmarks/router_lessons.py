"""A pytest plugin that turns the calls in the tests and scenarios into labelled turns for the router.

A test that passes vouches for each routing in it. One that fails is run again with the runner-up forced, a turn at a
time, and vouches for the routings under which it passes. The turns go to the file named in ROUTER_LESSONS.
"""

import json
import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from unittest.mock import patch

import pytest

from agent.understanding.router import Router

_MOST_TRIES, _RUNNERS_UP, _NARROW = 14, 3, 0.75
_route = Router.route


@dataclass
class Run:
    forced: dict[int, int]
    """For the nth routing of the test, the candidate that it must choose."""
    turns: list[dict] = field(default_factory=list)
    error: BaseException | None = None

    def route(self, router, situation, parses):
        routed, candidates = _route(router, situation, parses), router.candidates(situation, parses)
        p = [next(each.p for each in routed if replace(each, p=parse.p) == parse) for parse, _ in candidates]
        ranked = sorted(range(len(p)), key=lambda at: -p[at])
        forced = self.forced.get(len(self.turns))
        chosen = ranked[0] if forced is None or forced >= len(p) else forced
        turn = {"text": situation.text, "features": [features for _, features in candidates], "chosen": chosen}
        # A narrow win can fail a test too: an emergency needs less than half.
        rivals = [(p[at], at) for at in ranked if p[at] < _NARROW]
        self.turns.append(turn | {"is_forced": forced is not None, "rivals": rivals})
        if forced is None:
            return routed
        return [replace(each, p=float(each == replace(candidates[chosen][0], p=each.p))) for each in routed]


def run(item, forced):
    done = Run(forced)
    with patch.object(Router, "route", lambda *arguments: done.route(*arguments)):
        try:
            item.obj(**{name: item.funcargs[name] for name in item._fixtureinfo.argnames})
        except Exception as error:
            done.error = error
    return done


def mended(item, best):
    """A scenario stops at its first fault, so a run with more turns has got further."""
    tried = set()
    for _ in range(_MOST_TRIES):
        last = len(best.turns) - 1
        options = [
            (at != last, -p, at, rival)
            for at, turn in enumerate(best.turns)
            for p, rival in turn["rivals"][:_RUNNERS_UP]
            if at not in best.forced and (at, rival) not in tried
        ]
        if not (best.error and options):
            break
        *_, at, rival = min(options)
        tried.add((at, rival))
        again = run(item, best.forced | {at: rival})
        if not again.error or (at == last and len(again.turns) > len(best.turns)):
            best = again
    return best


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    first = run(pyfuncitem, {})
    best = mended(pyfuncitem, first)
    if best.error:
        raise first.error
    with Path(os.environ["ROUTER_LESSONS"]).open("a", encoding="utf-8") as file:
        file.writelines(json.dumps(turn) + "\n" for turn in best.turns)
    return True
