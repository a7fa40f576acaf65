"""The live data as one turn sees it. All that the turn takes is logged, so that it can be replayed."""

import zlib
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, TypedDict

from db.feeds import Feed
from db.rehearsal import observed
from db.timetable import Runs
from db.transit import Pattern
from domains.bus.live.alerts import Concern, Notice, notices
from domains.bus.live.extras import Extra, FeedIds
from domains.bus.live.operations import Operations
from domains.bus.live.predictions import Prediction
from domains.bus.live.settings import Kind
from domains.bus.live.snapshot import Snapshot
from domains.bus.live.sources import Report, Source, State
from domains.bus.live.vehicles import Whereabouts, locate
from domains.bus.routing.planner import Planner
from domains.bus.runs import Run, unpack

MOST_NOTICES = 20
CHANGING_RUNS: tuple[Kind, ...] = ("trip_updates", "trip_modifications", "alerts")


class Freshness(TypedDict):
    state: State
    age_s: int


class LiveView:
    """Each source is read once, so that a turn cannot straddle two snapshots."""

    def __init__(self, planner: Planner, sources: Mapping[int, Source], now: float) -> None:
        self._planner, self._network, self._sources, self._now = planner, planner.network, sources, now
        self._operations: dict[int, Operations] = {}
        self._extra_predictions: dict[int, Prediction] = {}
        """By the key of the run's own pattern, which is negative."""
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
        trips = [(self._network.patterns[key], trip) for key, trip in zip(runs.pattern_id, runs.source_id, strict=True)]
        return self._predictions(trips, lambda index: unpack(self._network, runs, index, day), day)

    def predictions_of(self, runs: Sequence[Run]) -> dict[int, Prediction]:
        """The same, for runs of one service day."""
        trips = [(run.pattern, run.trip_id) for run in runs]
        return self._predictions(trips, runs.__getitem__, runs[0].day) if runs else {}

    def prediction(self, run: Run) -> Prediction:
        """For a run of the timetable, or an extra one."""
        return self._extra_predictions.get(run.pattern.id) or self.predictions_of([run]).get(0, Prediction())

    def extras(self, stops: frozenset[int], day: date) -> list[tuple[Run, Prediction]]:
        """The runs that only the live data has, of those that call at any of the stops on a service day."""
        found = []
        for feed in self.feeds("trip_updates", "trip_modifications"):
            ids = FeedIds(self._network, feed)
            for entry in self._logged_extras(feed, stops, day):
                extra = Extra(*entry)
                if run := ids.run(extra, day, pattern_id=-1 - len(self._extra_predictions)):
                    prediction = self._extra_predictions[run.pattern.id] = Prediction(*extra.prediction)
                    self.has_seen_trouble |= _is_trouble(prediction)
                    found.append((run, prediction))
        return found

    def _logged_extras(self, feed: Feed, stops: frozenset[int], day: date) -> Sequence[Sequence[Any]]:
        own = sorted(stop.source_id for key in stops if (stop := self._network.stops[key]).feed == feed.id)
        name = f"extra runs of {feed.name} {feed.first_day} for {day} {_digest(own)}"
        return (own and self._observed(name, lambda: self._operations_of(feed).extras(day, stops))) or ()

    def whereabouts(self, run: Run, prediction: Prediction) -> Whereabouts | None:
        def look() -> Whereabouts | None:
            if not (snapshot := self._fresh("vehicle_positions", run.feed)):
                return None
            delays, _ = prediction.delays(len(run.stops))
            unnamed = (each for each in snapshot.vehicles.get("", ()) if each.trip.route_id == run.route.source_id)
            vehicles = [*snapshot.vehicles_for(run), *self._operations_of(run.feed).named_by_start(unnamed, run)]
            return locate(vehicles, run, snapshot.stamp or self._now, delays)

        found = self._observed(f"vehicle of {run.trip_id} {run.key}", look)
        return Whereabouts(*found) if found else None

    def notices(self, feed: Feed, concern: Concern, subject: str) -> list[Notice]:
        """However old. `subject` tells the concern from any other of this turn."""

        def look() -> list[Notice]:
            snapshot = self._report("alerts", feed).snapshot
            return notices(snapshot.alerts, concern)[:MOST_NOTICES] if snapshot else []

        return self._observed(f"alerts of {feed.name} for {subject}", look) or []

    def _predictions(
        self, trips: Sequence[tuple[Pattern, str]], run_at: Callable[[int], Run], day: date
    ) -> dict[int, Prediction]:
        def look() -> dict[str, dict[str, Prediction]]:
            found: dict[str, dict[str, Prediction]] = {}
            feeds = {feed.id: self._operations_of(feed) for feed in self.feeds(*CHANGING_RUNS)}
            for index, (pattern, trip_id) in enumerate(trips):
                operations = feeds.get(self._network.routes[pattern.route].feed)
                if operations and operations.may_concern(pattern, trip_id):
                    run = run_at(index)
                    if prediction := operations.prediction(run):
                        found.setdefault(trip_id, {})[run.key] = prediction
            return found

        trip_ids = [trip_id for _, trip_id in trips]
        by_trip = self._observed(f"predictions for {day} {_digest(trip_ids)}", look) or {}
        entries = ((at, by_trip[trip].get(run_at(at).key)) for at, trip in enumerate(trip_ids) if trip in by_trip)
        predictions = {index: Prediction(*entry) for index, entry in entries if entry}
        self.has_seen_trouble |= any(map(_is_trouble, predictions.values()))
        return predictions

    def _operations_of(self, feed: Feed) -> Operations:
        if feed.id not in self._operations:
            # A detour names its days, so it holds however old the feed is.
            detours = (self._report(kind, feed).snapshot for kind in ("trip_modifications", "trip_updates"))
            updates, alerts = self._fresh("trip_updates", feed), self._fresh("alerts", feed)
            self._operations[feed.id] = Operations(
                self._planner, feed, self._now, updates, filter(None, detours), alerts.alerts if alerts else ()
            )
        return self._operations[feed.id]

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


def _digest(ids: Sequence[str]) -> str:
    joined = "\n".join(sorted(ids))
    return f"{zlib.crc32(joined.encode()):08x}"


def _is_trouble(prediction: Prediction) -> bool:
    return prediction.fate == "cancelled" or bool(prediction.closed_to_boarding or prediction.no_drop_off)
