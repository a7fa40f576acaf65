"""Our own logged sessions, as dialogues for a tracker."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from agent.dialogue.tracking.dialogues import Dialogue, Exchange, LabelledDialogue
from agent.dialogue.tracking.tracker import OWN_SOURCE
from agent.discourse.acts import mass
from agent.discourse.belief import Distribution
from agent.errors import WaylineError
from agent.evaluation.labels import read_labels
from agent.turnlog.reader import Session, read_session, session_folders
from agent.turnlog.records import TurnRecord

_MEANT = 0.5


def read_sessions(logs: Path) -> list[Session]:
    sessions = [read_session(folder) for folder in session_folders(logs)]
    if not sessions:
        raise WaylineError(f"no sessions are logged in {logs}")
    return sessions


def own_dialogues(session: Session) -> Iterator[tuple[LabelledDialogue, Sequence[TurnRecord]]]:
    """One for each domain that the caller spoke to, since each has a belief of its own, with its turns' records."""
    labels = read_labels(session)
    records = [record for record in session.turns if not record.error]
    for domain in dict.fromkeys(record.domain for record in records[1:] if record.domain):
        own = [records[0] if records[0].domain == domain else TurnRecord()]
        own += [record for record in records[1:] if record.domain == domain]
        goals = [labels.goal(record.turn or 0) if labels else None for record in own[1:]]
        truths = tuple(None if goal is None else {slot: (value,) for slot, value in goal.items()} for goal in goals)
        exchanges = tuple(_exchange(before, record) for before, record in pairwise(own))
        yield LabelledDialogue(Dialogue(f"{session.folder.name}-{domain}", OWN_SOURCE, exchanges), truths), own[1:]


def _exchange(before: TurnRecord, record: TurnRecord) -> Exchange:
    """A slot that changed though the caller did not speak of it was set by the turn manager, or by "scratch that"."""
    spoken_of = {act.slot for act in record.acts} | {act.slot for act in before.system_acts if act.type == "confirm"}
    old, new = _slots(before), _slots(record)
    is_undone = mass(record.acts, "command", value="scratch") >= _MEANT
    imposed = {
        slot: new.get(slot, {})
        for slot in old | new
        if is_undone or (slot not in spoken_of and _top(old.get(slot, {})) != _top(new.get(slot, {})))
    }
    restart = mass(record.acts, "command", value="start_over") >= _MEANT
    return Exchange(tuple(before.system_acts), tuple(record.acts), restart, imposed)


def _slots(record: TurnRecord) -> dict[str, Distribution]:
    return {slot: {each["value"]: each["p"] for each in ranked} for slot, ranked in record.belief.items()}


def _top(values: Distribution) -> str | None:
    return max(values, key=values.__getitem__, default=None)
