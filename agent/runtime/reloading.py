"""Follows imports: each makes a new edition of the domains, and conversations move to it between turns."""

import contextlib
import logging
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from weakref import WeakValueDictionary

from sqlalchemy import Engine

from agent.dialogue.domain import Domains, DomainSettings, open_domains
from agent.dialogue.generation import Generator
from agent.discourse.state import DialogueState, Message
from agent.errors import WaylineError
from agent.hub.hub import Hub, Run
from agent.hub.script import Script
from agent.runtime.memory import freeze_gc
from agent.runtime.right_of_way import RightOfWay
from db.errors import StaleNetworkError
from db.imports import Imports, imports_in
from db.transactions import UnavailableError

log = logging.getLogger(__name__)

NO_DATA = "the database holds nothing to talk about. Load a feed with `wayline import gtfs`."
_OPENED = "editions"


@dataclass(frozen=True)
class Edition:
    """The domains as one state of the database has them, and all that is built on them."""

    imports: Imports
    domains: Domains
    generator: Generator
    hub: Hub
    number: int
    opened_in: Mapping[str, int]
    """For each domain, the number of the edition that opened it."""


class DataReloader:
    """Runs programs as a `Hub` does, on the newest data that is loaded."""

    def __init__(
        self, engine: Engine, make_hub: Callable[[Domains, Generator], Hub], settings: DomainSettings | None = None
    ) -> None:
        self._engine, self._make_hub, self._settings = engine, make_hub, settings
        self._opening, self._turns = threading.Lock(), RightOfWay()
        self.warm_up: Callable[[Edition], None] = lambda edition: None
        self.is_watched = False
        """Another thread calls `refresh`. Until that is done, turns run on the edition before."""
        self.latest = self._open(imports_in(engine), None)

    @property
    def script(self) -> Script:
        return self.latest.hub.script

    def is_current(self) -> bool:
        return imports_in(self._engine) == self.latest.imports

    def refresh(self) -> Edition:
        """The edition for the data as it is. After an import, this blocks while what it touched is opened again."""
        if not self.is_current():
            with self._opening:
                if (imports := imports_in(self._engine)) != self.latest.imports:
                    with freeze_gc(), self._turns.giving_way():
                        edition = self._open(imports, self.latest)
                        # Only a watcher has the time. An import that lands meanwhile is found by the next refresh.
                        if self.is_watched:
                            with contextlib.suppress(StaleNetworkError):
                                self.warm_up(edition)
                        self.latest = edition
                    log.info("The data has changed, and is loaded: %s.", ", ".join(self.latest.domains))
        return self.latest

    def run(self, program: str, run: Run) -> None:
        if program == "speak":
            with self._turns.under_way():
                self.latest.hub.run(program, run)
            return
        token, stored = dict(run.token), dict(run.stored)
        edition, imports = self.latest, None
        with contextlib.suppress(UnavailableError):  # much can be said without the database
            if self.is_watched:
                imports = imports_in(self._engine)
            else:
                edition = self.refresh()
        has_lost_rows = imports is not None and not imports.keeps(edition.imports)
        try:
            self._run_on(edition, program, run)
            domain = edition.domains.get(run.logged.get("domain") or "")
            if not (imports and has_lost_rows and domain) or domain.outlives_imports or domain.is_current(imports):
                return
        except Exception as error:
            if not (has_lost_rows or isinstance(error, StaleNetworkError)):
                raise
        # The rows that this turn needs have been replaced, so it must wait for the new ones.
        run.token, run.stored, run.logged = token, stored, {}
        self._run_on(self.refresh(), program, run)

    def _open(self, imports: Imports, before: Edition | None) -> Edition:
        kept = {name: each for name, each in before.domains.items() if each.is_current(imports)} if before else {}
        if not (domains := open_domains(self._engine, kept, self._settings)):
            raise WaylineError(NO_DATA)
        # The generator and the servers are in reference cycles, which would keep a replaced domain's data in memory.
        borrowed = WeakValueDictionary(domains)
        number, generator = before.number + 1 if before else 0, Generator(borrowed)
        opened_in = {name: before.opened_in[name] if before and name in kept else number for name in domains}
        return Edition(imports, domains, generator, self._make_hub(borrowed, generator), number, opened_in)

    def _run_on(self, edition: Edition, program: str, run: Run) -> None:
        state: DialogueState | None = run.stored.get("state")
        last_seen = run.stored.get(_OPENED, edition.opened_in)
        has_lost_topic = False
        if state and last_seen != edition.opened_in:
            run.stored["state"] = carried = _carried_over(state, edition, last_seen)
            has_lost_topic = carried.discourse.domain != state.discourse.domain
        run.stored[_OPENED] = edition.opened_in
        with self._turns.under_way():
            edition.hub.run(program, run)
        if has_lost_topic and (frame := run.logged.get("frame")) and not frame.ends_call:
            frame = replace(frame, messages=(Message("meta.data_changed"), *frame.messages))
            run.logged |= {
                "frame": frame,
                "reply": edition.generator.in_language(frame.language).generate(frame.messages),
            }


def _carried_over(state: DialogueState, edition: Edition, last_seen: Mapping[str, int]) -> DialogueState:
    """The state without what the new data cannot stand behind."""
    discourse = state.discourse
    topics = {
        name: topic
        for name, topic in discourse.topics.items()
        if name in edition.domains
        and (edition.opened_in[name] == last_seen.get(name) or edition.domains[name].can_resume(topic))
    }
    if len(topics) == len(discourse.topics) and last_seen.keys() <= edition.domains.keys():
        return replace(state, history=())
    active = discourse.domain if discourse.domain in topics else None
    # A message of a domain that has gone could not be worded.
    done = state.done if state.done and state.done.key.partition(".")[0] in edition.domains else None
    subjects = [name for name, domain in edition.domains.items() if domain.is_in_menus] or list(edition.domains)
    last_said = state.last_said if active else (Message("meta.opening", {"domains": subjects}),)
    discourse = replace(discourse, domain=active, topics=topics, trip=None)
    return replace(state, discourse=discourse, history=(), last_said=last_said, done=done)
