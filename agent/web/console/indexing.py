"""Reading logs into the index."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from zoneinfo import ZoneInfo

from agent.errors import WaylineError
from agent.evaluation import labels as label_files
from agent.evaluation.labels import Labels, TurnLabels
from agent.evaluation.needs import unanswered_words, unknown_names
from agent.evaluation.scores.calls import believed, gave_up
from agent.evaluation.scores.words import was_heard
from agent.evaluation.sessions.listing import labels_or_warning, summarize
from agent.turnlog import records
from agent.turnlog.index import CallIndex, CallRow, Indexed
from agent.turnlog.reader import EmptyLog, Session, read_session, session_folders
from agent.turnlog.records import TurnRecord
from agent.understanding.words import words_of
from db.zones import in_zone

_CALLS_A_COMMIT = 200
_LONGEST_OPENING = 200


def key_of(logs: Path, folder: Path) -> str:
    return "~".join(folder.relative_to(logs).parts) or folder.absolute().name


def index_call(index: CallIndex, folder: Path) -> None:
    index.put([_read(index.logs, folder, index.zone())])


def sweep(index: CallIndex) -> list[str]:
    """Read what is new or changed, the latest first, and drop what is gone. Returns why any log was refused."""
    stamps, batch, refusals = index.stamps(), [], []
    zone = index.zone()
    for folder in reversed(list(session_folders(index.logs))):
        key = key_of(index.logs, folder)
        try:
            str(folder).encode()
            if stamps.get(key) != _stamp(folder, zone):
                batch.append(_read(index.logs, folder, zone))
            stamps.pop(key, None)
        except UnicodeError:
            refusals.append(f"{str(folder)!a}: its name is not UTF-8")
        except WaylineError as error:
            refusals += [] if isinstance(error, EmptyLog) else [str(error)]
        if len(batch) == _CALLS_A_COMMIT:
            index.put(batch)
            batch = []
    index.put(batch)
    gone = list(stamps)
    for at in range(0, len(gone), _CALLS_A_COMMIT):
        index.put([], without=gone[at : at + _CALLS_A_COMMIT])
    if gone:
        index.compact()
    return refusals


def is_labelled(record: TurnRecord, labels: TurnLabels) -> bool:
    return (labels.transcript if was_heard(record) else labels.goal) is not None


def _stamp(folder: Path, zone: ZoneInfo | None) -> str:
    marks = [str(zone)]
    for name in (records.FILE_NAME, label_files.FILE_NAME):
        with contextlib.suppress(OSError):
            status = (folder / name).stat()
            marks.append(f"{status.st_size}:{status.st_mtime_ns}")
    return " ".join(marks)


def _read(logs: Path, folder: Path, zone: ZoneInfo | None) -> Indexed:
    stamp, session = _stamp(folder, zone), read_session(folder)
    call, labels = summarize(session), labels_or_warning(session, lambda warning: None)
    turns = [record for record in session.turns[1:] if not record.input.silence]
    labelled = sum(is_labelled(record, labels.of(record.turn)) for record in turns) if labels else 0
    row = CallRow(
        key=key_of(logs, folder),
        path=str(folder.relative_to(logs)),
        stamp=stamp,
        started=in_zone(call.started, zone).replace(tzinfo=None).isoformat(" ", "seconds"),
        line=call.line,
        domains=", ".join(call.domains),
        ending=call.measures.ending,
        turns=call.measures.turns,
        turns_to_answer=call.measures.turns_to_answer,
        repairs=len(call.measures.repairs),
        wizard_turns=sum(record.wizard is not None for record in session.turns),
        labelled=labelled,
        unlabelled=len(turns) - labelled,
        opening=call.opening[:_LONGEST_OPENING],
        is_self_served=call.measures.is_self_served,
        gave_up=any(map(gave_up, session.turns)),
        faults=sum(bool(record.error) for record in session.turns) or call.measures.ending == "fault",
    )
    texts = dict.fromkeys([folder.name, session.header.session, *_texts(session, labels)])
    words = " ".join(word for text in texts for word in words_of(text))
    is_masked = any(record.masked for record in session.turns)
    return Indexed(row, words, list(_unknown(session, labels)), list(_unanswered(session)), is_masked)


def _texts(session: Session, labels: Labels | None) -> Iterator[str]:
    for record in session.turns[1:]:
        yield from (record.heard, *believed(record).values())
        yield (labels and labels.of(record.turn).transcript) or ""
        yield (record.wizard and record.wizard.transcript) or ""


def _unknown(session: Session, labels: Labels | None) -> Iterator[tuple[int, str, str, str, str | None]]:
    for name in unknown_names(session.turns):
        if "date" not in name.slot and any(map(str.isalpha, name.said)):
            labelled = (labels and labels.goal(name.turn)) or {}
            yield name.turn, name.said, name.domain, name.slot, labelled.get(name.slot) or name.meant


def _unanswered(session: Session) -> Iterator[tuple[int, str, str]]:
    for record in session.turns:
        if record.frame and (said := unanswered_words(record)):
            yield record.turn or 0, said, record.frame.language
