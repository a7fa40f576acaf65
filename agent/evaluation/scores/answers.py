"""ATIS answer scoring: true, false or no answer against minimal and maximal references, and the weighted error."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from decimal import Decimal
from operator import eq, le
from typing import Any, Literal

from agent.evaluation.labels import Row, TurnLabels
from agent.evaluation.scores.labelled import ALL, NOT_COMPARABLE, LabelledCall
from agent.evaluation.scores.words import percent
from agent.turnlog.records import TurnRecord

Verdict = Literal["true", "false", "no_answer"]
PENALTY: dict[Verdict, int] = {"true": 0, "false": 2, "no_answer": 1}
_Column = tuple[object, ...]
_Fits = Callable[[set[Any], set[Any]], bool]
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


def judge_answer(answer: Sequence[Row] | None, minimal: Sequence[Row], maximal: Sequence[Row] | None) -> Verdict:
    """Names, order and repeated rows do not count. With no maximal answer, only further columns are allowed."""
    if answer is None:
        return "no_answer"
    if maximal is None:
        is_true = _is_within(minimal, answer, eq) if minimal else not answer
    else:
        is_true = _is_within(minimal, answer, le) and _is_within(answer, maximal, le)
    return "true" if is_true else "false"


def verdict_of(record: TurnRecord, labels: TurnLabels) -> Verdict | None:
    """None for a turn that is not scored."""
    if labels.minimal is None or labels.answer_class == "X":
        return None
    return judge_answer(record.answer, labels.minimal, labels.maximal)


def _is_within(part: Sequence[Row], whole: Sequence[Row], fits: _Fits) -> bool:
    """Whether some choice of the whole's columns gives rows that the part's rows fit."""
    wanted = _columns(part)

    def extend(chosen: list[_Column], left: Counter[_Column]) -> bool:
        if not fits(set(zip(*wanted[: len(chosen)], strict=True)), set(zip(*chosen, strict=True))):
            return False
        return len(chosen) == len(wanted) or any(extend([*chosen, each], left - Counter([each])) for each in left)

    offered = Counter(_columns(whole))
    # Looking at each column alone first spares the search when one has no match at all.
    return all(any(fits(set(column), set(each)) for each in offered) for column in wanted) and extend([], offered)


def _columns(rows: Sequence[Row]) -> list[_Column]:
    named: list[dict[Any, Any]] = [row if isinstance(row, dict) else dict(enumerate(row)) for row in rows]
    names = dict.fromkeys(name for row in named for name in row)
    return [tuple(_plain(row.get(name)) for row in named) for name in names]


def _plain(value: object) -> object:
    """One form for 61, 61.0 and "61", and for text in any case or padding."""
    text = "" if value is None else str(round(value, 6) if isinstance(value, float) else value).strip().casefold()
    return Decimal(text) if _NUMBER.fullmatch(text) else text


def weighted_error(verdicts: Counter[Verdict]) -> float | None:
    """Twice the percentage of false answers, plus the percentage unanswered."""
    return percent(sum(PENALTY[verdict] * count for verdict, count in verdicts.items()), verdicts.total())


class AnswerScores:
    def __init__(self, by: Sequence[str] = ()) -> None:
        self._all: Counter[Verdict] = Counter()
        self._groups: dict[str, dict[str, Counter[Verdict]]] = {key: defaultdict(Counter) for key in ("class", *by)}
        self._missing: Counter[str] = Counter()

    def add(self, call: LabelledCall) -> None:
        for record in call.session.turns[1:]:
            labels = call.of(record)
            if not record.comparable:
                self._missing[NOT_COMPARABLE] += 1
            elif verdict := verdict_of(record, labels):
                self._all[verdict] += 1
                for key, groups in self._groups.items():
                    groups[call.group(key, record)][verdict] += 1
            else:
                is_unanswerable = labels.answer_class == "X"
                self._missing["turns of class X" if is_unanswerable else "turns with no reference answer"] += 1

    def result(self) -> dict[str, Any]:
        by = {key: {name: _summary(groups[name]) for name in sorted(groups)} for key, groups in self._groups.items()}
        return {"scored": self._all.total(), ALL: _summary(self._all), "by": by, "missing": dict(self._missing)}


def _summary(verdicts: Counter[Verdict]) -> dict[str, float | None]:
    counts: dict[str, float] = {verdict: verdicts[verdict] for verdict in PENALTY}
    return {"utterances": verdicts.total(), **counts, "weighted_error": weighted_error(verdicts)}
