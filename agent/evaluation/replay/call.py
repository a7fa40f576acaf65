"""Running one logged call again."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel

from agent.evaluation.labels import FILE_NAME as LABELS
from agent.evaluation.labels import Labels
from agent.evaluation.replay.differences import Difference, difference
from agent.evaluation.replay.starts import Start, as_logged, cut_in, given_from
from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from agent.speech.audio import Audio
from agent.turnlog.reader import Session
from agent.turnlog.records import TurnRecord
from agent.turnlog.writer import write_session
from db.rehearsal import Records, first_found, rehearsing


@dataclass
class NoLog:
    """Its folder's name is the conversation's identity. Nothing is written there."""

    folder: Path

    def append(self, record: BaseModel) -> None:
        pass

    def replace_last(self, records: Sequence[TurnRecord]) -> None:
        pass

    def save_audio(self, turn: int, audio: Audio) -> str:
        return ""


@dataclass
class Replayed:
    turns: list[TurnRecord] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)
    """Up to the divergence, which is then the last."""
    lacking: list[int] = field(default_factory=list)
    """Turns with no audio or transcript to start from. The logged N-best list carried the call past them.

    So are a masked turn and all after it, which are not run.
    """

    @property
    def has_diverged(self) -> bool:
        return bool(self.differences) and self.differences[-1].kind == "diverged"


def replay_call(
    system: System, session: Session, start: Start = "nbest", labels: Labels | None = None, *, to_the_end: bool = False
) -> Replayed:
    """It stops where the call diverges, unless `to_the_end`. It writes neither a log nor to the database."""
    header, logged = session.header, session.turns
    log = NoLog(Path(header.identity or session.folder.name))
    conversation = Conversation(
        system,
        header.session,
        line=header.line,
        can_transfer=header.can_transfer,
        can_put_through=header.can_put_through,
        log=log,
        occasion=header.occasion,
    )
    replayed = Replayed()
    stored: Records = {}
    for at, record in enumerate(logged):
        if record.masked:
            # What the caller gave is gone, and the rest of the call may rest on it.
            replayed.lacking += [] if replayed.has_diverged else range(at, len(logged))
            break
        conversation.fixed_time, conversation.pointing = record.now, record.input.pointing
        stored |= first_found(record.queries)
        given = given_from(start, record, session, labels) if at else {}
        interruption = cut_in(record.input.interruption, logged[at - 1].reply, replayed.turns[-1].reply) if at else None
        with rehearsing(stored):
            new = (
                conversation.turn(**given or as_logged(record), interruption=interruption, wizard=record.wizard)
                if at
                else conversation.greet()
            )
        new.input = record.input.model_copy(update={"interruption": interruption})
        new.comparable = record.comparable and given is not None and not replayed.has_diverged
        replayed.turns.append(new)
        if replayed.has_diverged:
            continue
        if given is None:
            replayed.lacking.append(at)
        following = logged[at + 1] if at + 1 < len(logged) else None
        if found := difference(record, new, following, reheard=start == "audio"):
            replayed.differences.append(found)
        if replayed.has_diverged and not to_the_end:
            break
    return replayed


def write_replayed(system: System, session: Session, replayed: Replayed, start: Start, folder: Path) -> None:
    """As a log of its own, with the original's audio and labels, for `score`, `compare` and `report`."""
    header = session.header.model_copy(
        update={
            "script": system.hub.script.name,
            "config": system.config.behaviour(),
            "identity": session.header.identity or session.folder.name,
            "replayed_from": start,
        }
    )
    write_session(Session(folder, header, tuple(replayed.turns), session.end))
    for path in (*map(session.audio_of, session.turns), session.folder / LABELS):
        if path and path.is_file():
            shutil.copyfile(path, folder / path.name)
