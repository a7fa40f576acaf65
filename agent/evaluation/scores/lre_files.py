"""NIST LRE's two files: a system's trials, and the key that gives each segment's language and duration."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from agent.errors import WaylineError
from db.importers.skips import BadRow
from db.importers.source import local_file
from db.importers.tabular import Table

CLOSED_SET, OPEN_SET = "closed-set", "open-set"
NOMINAL_DURATIONS_S = (3, 10, 30)
_DECISIONS = {"t": True, "true": True, "f": False, "false": False}
_AUDIO_SUFFIX = re.compile(r"\.(?:sph|wav|flac|ogg|mp3)$")
_COMMENTS = ("#", ";;")
_TRIAL_COLUMNS = (("condition",), ("target",), ("segment", "segmentid", "file"), ("decision",), ("score",))
_KEY_COLUMNS = (
    ("segment", "segmentid", "file"),
    ("language", "language_code"),
    ("duration", "seconds", "speech_duration"),
)


class TrialLine(NamedTuple):
    condition: str
    target: str
    segment: str
    accepted: bool
    score: float


class Truth(NamedTuple):
    language: str
    duration_s: float | None


def segment_name(file: str) -> str:
    """A file's name without its folder and suffix, as one word in lower case."""
    return re.sub(r"[\s,;\"]+", "_", _AUDIO_SUFFIX.sub("", re.split(r"[/\\]", file)[-1].lower()))


def check_distinct(files: Iterable[Path]) -> None:
    seen: dict[str, Path] = {}
    for file in files:
        if (name := segment_name(str(file))) in seen:
            raise WaylineError(f"{seen[name]} and {file} would both be the segment {name}: rename one.")
        seen[name] = file


def condition_name(targets: Sequence[str], is_open: bool) -> str:
    return OPEN_SET if is_open else "-".join(sorted(targets)) if len(targets) == 2 else CLOSED_SET


def trial_line(condition: str, target: str, file: str, score: float) -> str:
    return f"{condition} {target} {segment_name(file)} {'T' if score > 0 else 'F'} {score:.3f}"


def read_trials(path: Path) -> list[TrialLine]:
    trials: dict[tuple[str, ...], TrialLine] = {}
    for where, fields in _rows(path, _TRIAL_COLUMNS, 5):
        if not trials and fields[-1] == "score":
            continue
        if len(fields) == 6 and (mode := fields[2].replace("_", "-")) in (CLOSED_SET, OPEN_SET):
            fields = [f"{fields[0]} {mode}", fields[1], *fields[3:]]  # the layout of 2007, which names the test
        if len(fields) != 5 or not all(fields) or fields[3] not in _DECISIONS:
            raise WaylineError(
                f"{where}: a trial is a condition, a target, a segment, T or F, and a score, "
                "as in: closed-set es call7 T 2.5"
            )
        condition, target, segment, decision, score = fields
        condition = re.sub(r"(closed|open)[_ ]set", r"\1-set", condition)
        trial = TrialLine(
            condition, target, segment_name(segment), _DECISIONS[decision], _number(score.replace(",", "."), where)
        )
        if trials.setdefault(trial[:3], trial) is not trial:
            raise WaylineError(f"{where}: {trial.segment} has a second {condition} trial for {target}")
    if not trials:
        raise WaylineError(f"{path} holds no trials")
    return list(trials.values())


def read_key(path: Path) -> dict[str, Truth]:
    """Durations that are not all whole seconds are measured ones, and each counts as the nearest of LRE's three."""
    key: dict[str, Truth] = {}
    for where, fields in _rows(path, _KEY_COLUMNS, 2):
        segment, language, duration, *_ = *fields, "", ""
        if not (segment and language) or len(fields) > 3:
            raise WaylineError(f"{where}: a key has a segment, its language and maybe its seconds, as in: call7 es 10")
        truth = Truth(language, _number(duration.removesuffix("s"), where) if duration else None)
        if key.setdefault(segment_name(segment), truth) != truth:
            raise WaylineError(f"{where}: the segment {segment} is listed twice, differently")
    if not key:
        raise WaylineError(f"{path} holds no segments")
    if any(truth.duration_s and truth.duration_s % 1 for truth in key.values()):
        return {name: truth._replace(duration_s=_nominal(truth.duration_s)) for name, truth in key.items()}
    return key


def _nominal(duration_s: float | None) -> float | None:
    if duration_s is None:
        return None
    return min(NOMINAL_DURATIONS_S, key=lambda nominal: max(nominal, duration_s) / max(0.1, min(nominal, duration_s)))


def _rows(path: Path, columns: Sequence[Sequence[str]], needed: int) -> Iterator[tuple[str, list[str]]]:
    """The fields in the order of `columns`, if a header names the first `needed` of them, or else as they stand."""

    def places(row: list[str]) -> list[int | None]:
        names = _fields(row)
        return [next((names.index(name) for name in column if name in names), None) for column in columns]

    def fit(row: list[str]) -> int:
        return None not in places(row)[:needed]

    table = Table(local_file(path), fit, str(path), _COMMENTS)
    order = places(table.header) if fit(table.header) else []
    for number, row in (table if order else Table(table.file, None, str(path), _COMMENTS)).rows():
        if isinstance(row, BadRow):
            raise WaylineError(f"{path}, line {number}: {row.cause}")
        fields = _fields(row)
        named = [fields[at] if at is not None and at < len(fields) else "" for at in order]
        yield f"{path}, line {number}", named or fields


def _fields(row: list[str]) -> list[str]:
    """In lower case. NIST parts them with spaces, which makes a table of one column."""
    fields = [field.strip().lower() for field in (row[0].split() if len(row) == 1 else row)]
    while fields and not fields[-1]:
        fields.pop()
    return fields


def _number(text: str, where: str) -> float:
    try:
        if math.isfinite(number := float(text.replace("\N{MINUS SIGN}", "-"))):
            return number
    except ValueError:
        pass
    raise WaylineError(f"{where}: {text} is not a number; write it like 2.5")
