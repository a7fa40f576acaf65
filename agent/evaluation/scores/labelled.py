"""Logged calls with their labels, and the keys by which scores may be grouped."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from agent.errors import WaylineError
from agent.evaluation.labels import Labels, TurnLabels, read_labels
from agent.turnlog.reader import Session, read_session, session_folders
from agent.turnlog.records import TurnRecord

ALL = "all"
UNKNOWN = "(none)"
GROUPING_KEYS = "call, class, day, domain, labeller, line, or any key in the labels"


@dataclass(frozen=True)
class LabelledCall:
    session: Session
    labels: Labels | None

    @property
    def name(self) -> str:
        return self.session.folder.name

    def of(self, record: TurnRecord) -> TurnLabels:
        return self.labels.of(record.turn) if self.labels else TurnLabels()

    def group(self, key: str, record: TurnRecord | None = None) -> str:
        """The value of a grouping key for one turn, or for the whole call. The turn's own label comes first."""
        header = self.session.header
        domains = [each.domain for each in ([record] if record else self.session.turns) if each.domain]
        facts = {
            "call": self.name,
            "day": header.started.date(),
            "domain": domains[-1] if domains else None,
            "line": header.line or header.script,
        }
        if self.labels:
            facts |= {"labeller": self.labels.labelled_by.name, **(self.labels.model_extra or {})}
        if record:
            facts |= {"class": self.of(record).answer_class, **(self.of(record).model_extra or {})}
        return UNKNOWN if facts.get(key) is None else str(facts[key])


def labelled_calls(logs: Path) -> Iterator[LabelledCall]:
    """One at a time."""
    folders = list(session_folders(logs))
    if not folders:
        raise WaylineError(f"no sessions are logged in {logs}")
    for folder in folders:
        session = read_session(folder)
        yield LabelledCall(session, read_labels(session))
