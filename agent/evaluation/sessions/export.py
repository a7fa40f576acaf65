"""Calls as CSV, JSON lines and NIST `trn`, written as they are read."""

import csv
import json
import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import TextIO

from agent.evaluation.scores.calls import WHOLE_TURN, delays_ms
from agent.evaluation.scores.trn import trn_line
from agent.evaluation.scores.words import spoken_words, was_heard
from agent.evaluation.sessions.listing import Summary, labels_or_warning
from agent.turnlog.records import TurnRecord

COLUMNS = (
    "call", "line", "ending", "turn", "time", "input", "heard", "confidence", "transcript", "domain", "belief", "reply",
    "answer_rows", "repair", "delay_ms", "error", "comparable",
)  # fmt: skip
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
# Where the separator is a semicolon, a spreadsheet starts a new cell there, inside our quotes or not.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")


def printable(text: str) -> str:
    """On one line, and with nothing that a terminal would obey."""
    return _CONTROLS.sub(" ", text)


def write_csv(calls: Iterable[Summary], out: TextIO, warn: Callable[[str], None]) -> None:
    """A row for each turn. The byte-order mark tells Excel that it is UTF-8."""
    out.write("\ufeff")
    writer = csv.writer(out)
    writer.writerow(COLUMNS)
    for call in calls:
        labels = labels_or_warning(call.session, warn)
        for record in call.session.turns:
            delay = delays_ms(record).get(WHOLE_TURN)
            cells = (
                *(call.call, call.line, call.measures.ending, record.turn),
                record.now.isoformat(timespec="seconds") if record.now else None,
                input_kind(record),
                record.heard,
                round(record.nbest[0].p, 3) if record.nbest else None,
                labels.of(record.turn).transcript if labels else None,
                record.domain,
                ", ".join(f"{slot}: {top['value']}" for slot, ranked in record.belief.items() for top in ranked[:1]),
                record.reply,
                None if record.answer is None else len(record.answer),
                call.measures.repairs.get(record.turn or 0),
                None if delay is None else round(delay),
                record.error,
                record.comparable,
            )
            writer.writerow(_FORMULA.sub(r"\1'", printable(cell)) if isinstance(cell, str) else cell for cell in cells)


def input_kind(record: TurnRecord) -> str:
    given = record.input
    kinds = {"greeting": not record.turn, "silence": given.silence, "keys": given.keys, "typed": given.text}
    return next((kind for kind, applies in kinds.items() if applies), "speech")


def write_json_lines(calls: Iterable[Summary], out: TextIO, warn: Callable[[str], None]) -> None:
    """Each turn's whole record, with the name of its call and its labels."""
    for call in calls:
        labels = labels_or_warning(call.session, warn)
        for record in call.session.turns:
            own = labels.of(record.turn).model_dump(mode="json", by_alias=True, exclude_none=True) if labels else {}
            out.write(json.dumps({"call": call.call, **record.model_dump(mode="json"), "labels": own}) + "\n")


def write_trn(calls: Iterable[Summary], out: TextIO, warn: Callable[[str], None], *, reference: bool = False) -> None:
    """The top hypothesis of each spoken turn, or as the `reference`, its transcript. Both are in one spelling."""
    unlabelled = 0
    for call in calls:
        labels = labels_or_warning(call.session, warn) if reference else None
        # An id holds no space or bracket, and its speaker is all that comes before the hyphen.
        speaker = re.sub(r"\W", "_", call.call)
        for record in filter(was_heard, call.session.turns):
            text: str | None = record.nbest[0].text if record.nbest else ""
            if reference:
                text = labels.of(record.turn).transcript if labels else None
            if text is None:
                unlabelled += 1
            else:
                out.write(trn_line(f"{speaker}-{record.turn:03}", spoken_words(text)))
    if unlabelled:
        warn(f"Spoken turns with no transcript, and so left out: {unlabelled:,}")


WRITERS: dict[str, Callable[[Iterable[Summary], TextIO, Callable[[str], None]], None]] = {
    "csv": write_csv,
    "jsonl": write_json_lines,
    "trn": write_trn,
    "ref-trn": partial(write_trn, reference=True),
}
