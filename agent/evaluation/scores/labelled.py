"""Logged calls with their labels, and the keys by which scores may be grouped."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from agent.errors import WaylineError
from agent.evaluation.labels import Labels, TurnLabels, read_labels
from agent.turnlog.reader import LogReader, Session, session_folders
from agent.turnlog.records import TurnRecord

ALL = "all"
UNKNOWN = "(none)"
NOT_COMPARABLE = "replayed turns that came after a divergence, or lacked their audio or transcript"
PARTLY_REPLAYED = "replayed calls that diverged, or lacked audio or a transcript"


@dataclass(frozen=True)
class LabelledCall:
    session: Session
    labels: Labels | None

    @property
    def name(self) -> str:
        return self.session.folder.name

    @property
    def is_whole(self) -> bool:
        """False for a replay of which we cannot know how the caller would have gone on."""
        return all(record.comparable for record in self.session.turns)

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


class Sources:
    """Where the calls and their labels came from, so that a simulated result never passes for a real one."""

    def __init__(self) -> None:
        self._lines: Counter[str] = Counter()
        self._labellers: Counter[str] = Counter()

    def add(self, call: LabelledCall) -> None:
        self._lines[call.group("line") + (", replayed" if call.session.header.replayed_from else "")] += 1
        if call.labels:
            labellers = [call.labels.labelled_by, *(call.labels.amended_by or {}).values()]
            self._labellers.update(sorted({f"{each.name} ({each.kind})" for each in labellers}))

    def result(self) -> dict[str, dict[str, int]]:
        return {"calls_by_line": dict(self._lines), "calls_labelled_by": dict(self._labellers)}


def labelled_calls(logs: Path, reader: LogReader) -> Iterator[LabelledCall]:
    """One at a time. The reader reports and counts the logs and labels that cannot be read."""
    is_empty = True
    for session in reader.read(session_folders(logs)):
        is_empty = False
        yield with_labels(session, reader)
    if is_empty:
        raise WaylineError(f"no sessions could be read in {logs}")


def with_labels(session: Session, reader: LogReader) -> LabelledCall:
    try:
        return LabelledCall(session, read_labels(session))
    except WaylineError as error:
        reader.refused += 1
        reader.warn(str(error))
        return LabelledCall(session, None)
