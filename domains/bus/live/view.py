"""The live data as one turn sees it. All that the turn takes is logged, so that it can be replayed."""

import zlib
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, TypedDict

from db.feeds import Feed
from db.rehearsal import observed
from db.timetable import Runs
from db.transit import Network
from domains.bus.live.alerts import Concern, Notice, notices
from domains.bus.live.predictions import Prediction, predict
from domains.bus.live.settings import Kind
from domains.bus.live.snapshot import Snapshot
from domains.bus.live.sources import Report, Source, State
from domains.bus.live.vehicles import Whereabouts, locate
from domains.bus.runs import Run, unpack

MOST_NOTICES = 20


class Freshness(TypedDict):
    state: State
    age_s: int


class LiveView:
    """Each source is read once, so that a turn cannot straddle two snapshots."""

    def __init__(self, network: Network, sources: Mapping[int, Source], now: float) -> None:
        self._network, self._sources, self._now = network, sources, now
        self._reports: dict[tuple[int, Kind], Report] = {}
        self._seen: dict[str, Any] = {}
        self.has_seen_trouble = False
        """Some run that was looked at is cancelled, or skips a stop."""

    def has(self, kind: Kind, feed: Feed) -> bool:
        return feed.id in self._sources and kind in self._sources[feed.id].kinds

    def feeds(self, *kinds: Kind) -> list[Feed]:
        """Those that have any of these kinds of live data."""
        return [feed for feed in self._network.feeds.values() if any(self.has(kind, feed) for kind in kinds)]

    @property
    def is_invented(self) -> bool:
        return any(source.is_invented for source in self._sources.values())

    def freshness(self, kind: Kind, feed: Feed) -> Freshness:
        def look() -> Freshness:
            report = self._report(kind, feed)
            return Freshness(state=report.state, age_s=report.age_s)

        return self._observed(f"{kind} of {feed.name}", look) or Freshness(state="unavailable", age_s=0)

    def predictions(self, runs: Runs, day: date) -> dict[int, Prediction]:
        """By index, for the runs that have one. Only those are unpacked, since a search reads thousands."""
        return self._predictions(runs.source_id, lambda index: unpack(self._network, runs, index, day), day)

    def predictions_of(self, runs: Sequence[Run]) -> dict[int, Prediction]:
        """The same, for runs of one service day."""
        return self._predictions([run.trip_id for run in runs], runs.__getitem__, runs[0].day) if runs else {}

    def whereabouts(self, run: Run, prediction: Prediction) -> Whereabouts | None:
        def look() -> Whereabouts | None:
            if not (snapshot := self._fresh("vehicle_positions", run.feed)):
                return None
            delays, _ = prediction.delays(len(run.stops))
            return locate(snapshot.vehicles_for(run), run, snapshot.stamp or self._now, delays)

        found = self._observed(f"vehicle of {run.trip_id} {run.key}", look)
        return Whereabouts(*found) if found else None

    def notices(self, feed: Feed, concern: Concern, subject: str) -> list[Notice]:
        """However old. `subject` tells the concern from any other of this turn."""

        def look() -> list[Notice]:
            snapshot = self._report("alerts", feed).snapshot
            return notices(snapshot.alerts, concern)[:MOST_NOTICES] if snapshot else []

        return self._observed(f"alerts of {feed.name} for {subject}", look) or []

    def _predictions(self, trip_ids: Sequence[str], run_at: Callable[[int], Run], day: date) -> dict[int, Prediction]:
        def look() -> dict[str, dict[str, Prediction]]:
            found: dict[str, dict[str, Prediction]] = {}
            for feed in self.feeds("trip_updates"):
                if not (snapshot := self._fresh("trip_updates", feed)):
                    continue
                for run in (run_at(index) for index, trip_id in enumerate(trip_ids) if snapshot.may_update(trip_id)):
                    updates = snapshot.updates_for(run) if run.feed is feed else ()
                    if prediction := predict(updates, run, snapshot.stamp or self._now):
                        found.setdefault(run.trip_id, {})[run.key] = prediction
            return found

        batch = zlib.crc32("\n".join(sorted(trip_ids)).encode())
        by_trip = self._observed(f"predictions for {day} {batch:08x}", look) or {}
        entries = ((at, by_trip[trip].get(run_at(at).key)) for at, trip in enumerate(trip_ids) if trip in by_trip)
        predictions = {index: Prediction(*entry) for index, entry in entries if entry}
        self.has_seen_trouble |= any(each.fate == "cancelled" or each.skipped for each in predictions.values())
        return predictions

    def _observed(self, name: str, look: Callable[[], Any]) -> Any:
        if name not in self._seen:
            self._seen[name] = observed(f"bus {name}", look)
        return self._seen[name]

    def _fresh(self, kind: Kind, feed: Feed) -> Snapshot | None:
        report = self._report(kind, feed)
        return report.snapshot if report.state == "live" else None

    def _report(self, kind: Kind, feed: Feed) -> Report:
        if not self.has(kind, feed):
            return Report("unavailable")
        if not self._reports:
            # Fetches that start together share one wait.
            for source in self._sources.values():
                source.start()
        if (feed.id, kind) not in self._reports:
            self._reports[feed.id, kind] = self._sources[feed.id].report(kind, self._now)
        return self._reports[feed.id, kind]
