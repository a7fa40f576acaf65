"""Runs a script's programs: the only place where one server's output reaches another."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field

from agent.errors import WaylineError
from agent.hub.operations import Token
from agent.hub.script import Rule, Script

_is_abandoned: ContextVar[Callable[[], bool]] = ContextVar("is_abandoned", default=lambda: False)


class AbandonedError(WaylineError):
    """Nobody wants the run's result any more."""


@contextlib.contextmanager
def abandoned_when(condition: Callable[[], bool]) -> Iterator[None]:
    """Runs on this thread end with `AbandonedError` before their next operation, once the condition holds."""
    token = _is_abandoned.set(condition)
    try:
        yield
    finally:
        _is_abandoned.reset(token)


@dataclass
class Run:
    """What one program did. The caller keeps `stored` only if the run succeeds, so a fault changes nothing."""

    token: Token
    stored: Token
    logged: Token = field(default_factory=dict)
    timings_ms: dict[str, float] = field(default_factory=dict)
    """By rule, in the order in which they fired: this is also the trace."""


class Hub:
    def __init__(self, script: Script, servers: Mapping[str, object], timer: Callable[[], float]) -> None:
        self.script = script
        self._servers = servers
        self._timer = timer

    def run(self, program: str, run: Run) -> None:
        """Fire, in order, each rule whose condition holds."""
        if program not in self.script.programs:
            raise WaylineError(f"the script {self.script.name!r} has no program {program!r}")
        for rule in self.script.programs[program]:
            run.token.update(_pick(run.stored, rule.retrieve))
            if not rule.condition.holds(run.token):
                continue
            if rule.run:
                self.run(rule.run, run)
            else:
                self._fire(rule, run)
            run.stored.update(_pick(run.token, rule.store))
            run.logged.update(_pick(run.token, rule.log))

    def _fire(self, rule: Rule, run: Run) -> None:
        if _is_abandoned.get()():
            raise AbandonedError(f"the run was abandoned before the rule {rule.name!r}")
        server, _, name = rule.operation.partition(".")
        started = self._timer()
        given = getattr(self._servers[server], name)(**_pick(run.token, rule.takes))
        run.timings_ms[rule.name] = round(run.timings_ms.get(rule.name, 0) + 1000 * (self._timer() - started), 2)
        run.token.update(_pick(given, rule.out))


def _pick(values: Token, keys: tuple[str, ...]) -> Token:
    return {key: values[key] for key in keys if key in values}
