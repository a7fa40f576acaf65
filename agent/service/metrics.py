"""What Prometheus is told about calls."""

import re
from functools import partial

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, disable_created_metrics

from agent.alarms import PARTS, Alarms
from agent.turnlog.records import TurnRecord

_STAGE_BUCKETS_S = (0.001, 0.005, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2, 5)
_GAP_BUCKETS_S = (0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3, 5, 10)
_CALL_BUCKETS_S = (5, 15, 30, 60, 120, 300, 600, 1800)
# A cause may quote a peer, who must not be able to make series without end.
_MOST_ENDINGS = 40


class Metrics:
    def __init__(self) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self.registry = ours = CollectorRegistry()
        ProcessCollector(registry=ours)
        self.under_way = Gauge("wayline_calls_under_way", "Conversations being held.", ["line"], registry=ours)
        self.gaps = Histogram(
            "wayline_reply_gap_seconds", "From a caller's turn to our reply.", buckets=_GAP_BUCKETS_S, registry=ours
        )
        self.lengths = Histogram(
            "wayline_call_seconds", "Conversations' lengths.", buckets=_CALL_BUCKETS_S, registry=ours
        )
        self._calls = Counter("wayline_calls", "Calls that have ended.", ["line", "ending"], registry=ours)
        self._turns = Counter("wayline_turns", "Callers' turns.", ["domain"], registry=ours)
        self._stages = Histogram(
            "wayline_stage_seconds", "Time in each hub rule.", ["stage"], buckets=_STAGE_BUCKETS_S, registry=ours
        )
        faults = Counter("wayline_faults", "Turns that failed, and calls that ended on a fault.", ["of"], registry=ours)
        self._turn_faults, self._call_faults = faults.labels("turn"), faults.labels("call")
        self._endings: set[str] = set()

    def show(self, alarms: Alarms) -> None:
        gauge = Gauge("wayline_alarm", "1 while that part of the service is failing.", ["of"], registry=self.registry)
        for part in PARTS:
            gauge.labels(part).set_function(partial(lambda part: part in alarms.raised, part))

    def count_call(self, line: str, cause: str) -> None:
        ending = re.split(r"[:(,]| for \d|\d", cause)[0].strip()[:40]
        if len(self._endings) < _MOST_ENDINGS:
            self._endings.add(ending)
        self._calls.labels(line, ending if ending in self._endings else "other").inc()
        if ending.startswith("fault"):
            self._call_faults.inc()

    def count_turn(self, record: TurnRecord) -> None:
        if record.turn:
            self._turns.labels(record.domain or "none").inc()
        if record.error:
            self._turn_faults.inc()
        for stage, ms in record.timings_ms.items():
            self._stages.labels(stage).observe(ms / 1000)
