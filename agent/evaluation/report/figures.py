"""The figures of a report, gathered in one pass over the calls."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date

from agent.evaluation.calibration import Forecast
from agent.evaluation.labels import Labels, TurnLabels, satisfaction
from agent.evaluation.needs import unknown_names
from agent.evaluation.scores.alignment import errors_in
from agent.evaluation.scores.answers import verdict_of
from agent.evaluation.scores.calls import CallMeasures, CallTotals
from agent.evaluation.scores.labelled import LabelledCall
from agent.evaluation.scores.spread import Spread
from agent.evaluation.scores.tracking import judge_joint, judge_slot
from agent.evaluation.scores.words import WordErrors, spoken_words, utterance_of, was_heard
from agent.evaluation.sessions.listing import Summary, labels_or_warning
from agent.turnlog.reader import Session
from agent.turnlog.records import SIMULATED, TurnRecord

MOST_WORST = 10
MISHEARD, WRONG_GOAL, WRONG_ANSWER, NO_ANSWER = "misheard", "wrong goal", "wrong answer", "no answer"
# In repairs: each of those counts 1.
_BAD_ENDINGS = {"we gave up": 5, "fault": 5}
_UNANSWERED, _WRONGLY_ANSWERED = 3, 4


@dataclass(order=True, frozen=True)
class TroubledCall:
    trouble: float
    number: int
    call: Summary = field(compare=False)
    labels: Labels | None = field(compare=False)


@dataclass
class Figures:
    totals: CallTotals = field(default_factory=CallTotals)
    days: set[date] = field(default_factory=set)
    labellers: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Calls, by the kind and name of whoever labelled them."""
    simulated: int = 0
    replayed: int = 0
    taken_over: int = 0
    satisfaction: Spread = field(default_factory=Spread)
    words: WordErrors = field(default_factory=WordErrors)
    errors: Counter[str] = field(default_factory=Counter)
    checked: Counter[str] = field(default_factory=Counter)
    """For each kind of error, the turns whose labels could have shown it."""
    hearing: Counter[Forecast] = field(default_factory=Counter)
    belief: Counter[Forecast] = field(default_factory=Counter)
    unknown_names: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By name and slot."""
    not_understood: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By what was heard and, if that is known to be otherwise, what was said."""
    missing: Counter[str] = field(default_factory=Counter)
    worst: list[TroubledCall] = field(default_factory=list)
    """A heap, with the least troubled on top."""

    def add(self, session: Session, labels: Labels | None) -> None:
        measures, call = self.totals.add(session), LabelledCall(session, labels)
        self.days.add(session.header.started.date())
        self.replayed += session.header.replayed_from is not None
        self.taken_over += any(record.wizard for record in session.turns)
        if labels:
            self.labellers[labels.labelled_by.kind, labels.labelled_by.name] += 1
        self.simulated += session.header.line == SIMULATED or bool(labels and labels.labelled_by.kind == "simulation")
        if (rating := satisfaction(session, labels)) is not None:
            self.satisfaction.add(rating)
        self.missing["calls with no labels"] += labels is None
        self.missing["logs that were cut off"] += session.end is None
        errors: Counter[str] = Counter()
        names = list(unknown_names([record for record in session.turns if record.comparable]))
        self.unknown_names.update((name.said, name.slot) for name in names)
        for record in session.turns[1:]:
            self.missing["turns whose audio is gone"] += bool(record.input.audio and not session.audio_of(record))
            self.missing["replayed turns that are not comparable"] += not record.comparable
            if record.comparable:
                if all(name.turn != record.turn for name in names):
                    self._note_words(record, call.of(record), measures)
                findings = self._check(call, record)
                self.checked.update(findings.keys())
                errors.update(kind for kind, is_error in findings.items() if is_error)
        self.errors += errors
        if trouble := _trouble(measures, errors):
            keep = heapq.heappush if len(self.worst) < MOST_WORST else heapq.heappushpop
            keep(self.worst, TroubledCall(trouble, self.totals.calls, Summary(session, measures), labels))

    def _note_words(self, record: TurnRecord, labels: TurnLabels, measures: CallMeasures) -> None:
        if measures.repairs.get(record.turn or 0) in ("not understood", "asked again"):
            said = labels.transcript or ""
            is_other = spoken_words(said) != spoken_words(record.heard)
            self.not_understood[record.heard.casefold().strip(" .?!") or record.heard, said if is_other else ""] += 1

    def _check(self, call: LabelledCall, record: TurnRecord) -> dict[str, bool]:
        """For each kind of error that the turn's labels can show, whether they do."""
        labels, findings = call.of(record), {}
        if utterance := utterance_of(call, record):
            self.words.add(utterance.steps)
            findings[MISHEARD] = errors_in(utterance.steps) > 0
            if record.nbest:
                self.hearing[round(record.nbest[0].p, 3), not findings[MISHEARD]] += 1
        else:
            self.missing["spoken turns with no transcript"] += was_heard(record)
        if labels.goal is not None:
            findings[WRONG_GOAL] = not judge_joint(record, labels.goal).top[1]
            for slot in record.belief.keys() | labels.goal.keys():
                p, is_right = judge_slot(record, slot, labels.goal).top
                self.belief[round(p, 3), is_right] += 1
        if verdict := verdict_of(record, labels):
            findings |= {WRONG_ANSWER: verdict == "false", NO_ANSWER: verdict == "no_answer"}
        return findings


def _trouble(measures: CallMeasures, errors: Counter[str]) -> float:
    """A caller who never spoke had no trouble that could be studied."""
    if measures.reached == "called" and "fault" not in (measures.ending, *measures.repairs.values()):
        return 0
    unmended = _BAD_ENDINGS.get(measures.ending, 0) + _UNANSWERED * (not measures.completed)
    return len(measures.repairs) + unmended + _WRONGLY_ANSWERED * errors[WRONG_ANSWER] + errors[WRONG_GOAL] / 2


def gather_figures(sessions: Iterable[Session], warn: Callable[[str], None] = lambda message: None) -> Figures:
    """Simulated calls count only where there are no others."""
    real, simulated = Figures(), Figures()
    for session in sessions:
        (simulated if session.header.line == SIMULATED else real).add(session, labels_or_warning(session, warn))
    real.missing["simulated calls, which are left out"] = simulated.totals.calls
    return real if real.totals.calls else simulated
