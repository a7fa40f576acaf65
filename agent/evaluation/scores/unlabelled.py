"""The label-free measures as one of `wayline score`'s results."""

from collections import Counter
from typing import Any

from agent.evaluation.scores.calls import GAP, WHOLE_TURN, CallTotals
from agent.evaluation.scores.labelled import PARTLY_REPLAYED, LabelledCall


class CallScores:
    def __init__(self) -> None:
        self._totals = CallTotals()
        self._missing: Counter[str] = Counter()

    def add(self, call: LabelledCall) -> None:
        if call.is_whole:
            self._totals.add(call.session)
        else:
            self._missing[PARTLY_REPLAYED] += 1

    def result(self) -> dict[str, Any]:
        totals = self._totals
        stages = sorted(totals.delay_ms, key=lambda stage: stage in (WHOLE_TURN, GAP))
        return {
            "scored": totals.calls,
            "completion": totals.completion,
            "funnel": totals.funnel,
            "endings": dict(totals.endings.most_common()),
            "hang_ups": dict(totals.hang_ups.most_common()),
            "turns": totals.turns.summary(),
            "turns_to_answer": totals.turns_to_answer.summary(),
            "repair_rate": totals.repair_rate,
            "repairs": dict(totals.repairs.most_common()),
            "confirmations": totals.confirmations,
            "barge_ins": totals.barge_ins,
            "delay_ms": {stage: totals.delay_ms[stage].summary() for stage in stages},
            "missing": dict(self._missing),
        }
