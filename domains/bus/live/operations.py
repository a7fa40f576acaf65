"""What one feed's messages, taken together, say will run."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from functools import cached_property
from zoneinfo import ZoneInfo

from db.feeds import Feed
from db.timetable import service_day_start
from db.transit import Network, Pattern
from domains.bus.live import revisions
from domains.bus.live.closures import Closure, closing_selectors, closures_of, with_closures
from domains.bus.live.extras import Extra, FeedIds
from domains.bus.live.matching import direction_of, seconds_of, start_shift_s, starts_then
from domains.bus.live.predictions import Prediction, along, carried_over, is_lost, predict
from domains.bus.live.revisions import Visit
from domains.bus.live.snapshot import ADDED, DUPLICATED, NEW, REPLACEMENT, Proto, Snapshot
from domains.bus.routing.planner import Planner
from domains.bus.runs import Run


class Operations:
    """Lives for one turn. `snapshot` is the trip updates, and `detours` hold TripModifications."""

    def __init__(
        self,
        planner: Planner,
        feed: Feed,
        now: float,
        snapshot: Snapshot | None,
        detours: Iterable[Snapshot] = (),
        alerts: Iterable[Proto] = (),
    ) -> None:
        self._planner, self._feed, self._snapshot = planner, feed, snapshot
        self._network: Network = planner.network
        self._stamp = (snapshot and snapshot.stamp) or now
        self._detours = [each.modifications for each in detours if each.modifications]
        self._selectors = closing_selectors(alerts)
        self._ids = FeedIds(self._network, feed)
        self._closures: dict[int, list[Closure]] = {}
        self._route_runs: dict[tuple[str, date], list[Run]] = {}

    def may_concern(self, pattern: Pattern, trip_id: str) -> bool:
        """Cheaper than unpacking the run."""
        if self._snapshot and self._snapshot.may_update(trip_id, self._network.routes[pattern.route].source_id):
            return True
        return any(trip_id in each for each in self._detours) or bool(self._closures_of(pattern))

    def prediction(self, run: Run) -> Prediction | None:
        """For a run of the timetable."""
        prediction, extra = self._own(run)
        if extra:
            revised = self._ids.run(extra, run.day)
            if extra.prediction.is_called_off or revised is None:
                return extra.prediction if extra.prediction.is_called_off else Prediction("deleted")
            prediction = carried_over(extra.prediction, revised, run, is_replaced=True)
        return with_closures(prediction, run, self._closures_of(run.pattern))

    def extras(self, day: date, stops: frozenset[int]) -> list[Extra]:
        """The runs of that service day, other than the timetable's, that call at any of the stops."""
        found = []
        for extra in (*self._added(day), *self._revised(day)):
            if (run := self._ids.run(extra, day)) and not stops.isdisjoint(run.pattern.stops):
                closures = closures_of(run.pattern, self._network, self._selectors)
                found.append(extra._replace(prediction=with_closures(extra.prediction, run, closures) or Prediction()))
        return found

    def named_by_start(self, messages: Iterable[Proto], run: Run) -> list[Proto]:
        """Of the messages that name its route but no trip_id, those that fit this run and no other."""

        def fits(message: Proto, run: Run) -> bool:
            direction = direction_of(message.trip)
            if direction is not None and run.pattern.direction is not None and direction != run.pattern.direction:
                return False
            return starts_then(message.trip.start_time, run)

        found = []
        for message in (each for each in messages if fits(each, run)):
            rivals = [each for each in self._runs_of_route(run.route.source_id, run.day) if fits(message, each)]
            stop_ids = [call.stop_id for call in getattr(message, "stop_time_update", ()) if call.stop_id]
            rivals = [each for each in rivals if len(rivals) == 1 or _calls_in_order(each, stop_ids)]
            if [each.trip_id for each in rivals] == [run.trip_id]:
                found.append(message)
        return found

    def _own(self, run: Run) -> tuple[Prediction | None, Extra | None]:
        """Its prediction as timetabled, and the run that takes its place, if any."""
        snapshot, stamp = self._snapshot, self._stamp
        updates = [*snapshot.updates_for(run)] if snapshot else []
        updates += self.named_by_start(snapshot.updates_by_route.get(run.route.source_id, ()), run) if snapshot else []
        of_detour = snapshot.detour_updates.get(run.trip_id, []) if snapshot else []
        # The stop numbers of a detour's update are its own, so without the detour only ids can be used.
        by_id = [each for each in of_detour if all(call.stop_id for call in each.stop_time_update)]
        prediction = predict([*updates, *by_id], run, stamp)
        if prediction and prediction.is_called_off:
            return prediction, None
        own = [update for update in updates if start_shift_s(update.trip, run, stamp) is not None]
        if update := next((each for each in own if each.trip.schedule_relationship == REPLACEMENT), None):
            visits = revisions.stated(update, None if is_lost(update, stamp) else run)
            return prediction, self._predicted(_like(run, visits, update), update, run.day)
        if (changes := self._modifications(run)) is not None:
            extra = _like(run, revisions.modified(changes, run))
            if update := next((each for each in of_detour if start_shift_s(each.trip, run, stamp) is not None), None):
                return prediction, self._predicted(extra, update, run.day)
        elif moved := next(filter(None, (revisions.reassigned(each, run, stamp) for each in own)), None):
            # A platform that the timetable lacks is no reason to think that the bus will not stop.
            pairs = zip(moved, revisions.visits_of(run), strict=True)
            extra = _like(run, [new if new.stop_id in self._ids.stops else old for new, old in pairs])
            return prediction, extra._replace(prediction=prediction or Prediction())
        else:
            return prediction, None
        if prediction and (revised := self._ids.run(extra, run.day)):
            extra = extra._replace(prediction=carried_over(prediction, run, revised))
        return prediction, extra

    def _predicted(self, extra: Extra, update: Proto, day: date) -> Extra:
        run = self._ids.run(extra, day)
        return extra._replace(prediction=along(update, run, self._stamp)) if run else extra

    def _modifications(self, run: Run) -> Sequence[Proto] | None:
        for detour in (detour for by_trip in self._detours for detour in by_trip.get(run.trip_id, ())):
            is_its_start = not detour.start_times or any(starts_then(start, run) for start in detour.start_times)
            if f"{run.day:%Y%m%d}" in detour.service_dates and is_its_start:
                return list(detour.modifications)
        return None

    def _revised(self, day: date) -> Iterator[Extra]:
        """Those that take the place of a run of the timetable."""
        revising = self._snapshot.revising if self._snapshot else []
        trip_ids = {update.trip.trip_id for update in revising}.union(*self._detours) - {""}
        runs = self._planner.runs(self._patterns, day, *sorted(trip_ids)) if trip_ids else []
        for route_id in sorted({update.trip.route_id for update in revising if not update.trip.trip_id}):
            runs += [run for run in self._runs_of_route(route_id, day) if run.trip_id not in trip_ids]
        return (extra for _, extra in map(self._own, runs) if extra)

    def _added(self, day: date) -> Iterator[Extra]:
        """ADDED is the old name of both NEW and DUPLICATED. A feed that is moving on sends a trip under both."""
        updates = self._snapshot.additions if self._snapshot else []
        modern = [update for update in updates if update.trip.schedule_relationship != ADDED]
        restated = {trip_id for update in modern for trip_id in (update.trip.trip_id, update.trip_properties.trip_id)}
        updates = modern + [each for each in updates if each.trip.trip_id not in restated - {""} and each not in modern]
        updates = [update for update in updates if self._service_day(update) == f"{day:%Y%m%d}"]
        if not updates or not self._network.in_force([pattern.id for pattern in self._patterns[:1]], day):
            return
        trip_ids = sorted({update.trip.trip_id for update in updates})
        originals = {run.trip_id: run for run in self._planner.runs(self._patterns, day, *trip_ids, on_any_day=True)}
        running = {(run.trip_id, run.departures[0]) for run in self._planner.runs(self._patterns, day, *trip_ids)}
        for update in updates:
            original = None if update.trip.schedule_relationship == NEW else originals.get(update.trip.trip_id)
            extra = self._copy(update, original, day) if original else self._new(update, day)
            if extra and extra.visits and (extra.trip_id, extra.visits[0].departs) not in running:
                yield extra

    def _copy(self, update: Proto, original: Run, day: date) -> Extra | None:
        is_duplicated = update.trip.schedule_relationship == DUPLICATED
        start_s = seconds_of((update.trip_properties if is_duplicated else update.trip).start_time)
        if start_s is None:
            return None
        shift_s = service_day_start(day, self._feed.zone) + start_s - original.departures[0]
        extra = _like(original, revisions.visits_of(original, shift_s), update)
        return self._predicted(extra._replace(trip_id=update.trip_properties.trip_id or extra.trip_id), update, day)

    def _new(self, update: Proto, day: date) -> Extra:
        trip, visits = update.trip, revisions.stated(update)
        trip_id = trip.trip_id or f"{trip.route_id} {trip.start_time}"
        extra = Extra(trip_id, trip.route_id, direction_of(trip), update.trip_properties.trip_headsign, visits)
        extra = self._predicted(extra, update, day)
        events = (event for call in update.stop_time_update for event in (call.arrival, call.departure))
        has_schedule = any(event.scheduled_time or event.HasField("delay") for event in events)
        return extra._replace(prediction=extra.prediction._replace(has_schedule=has_schedule))

    def _service_day(self, update: Proto) -> str:
        """As YYYYMMDD. With none given, it is the day of the feed."""
        is_duplicated = update.trip.schedule_relationship == DUPLICATED
        given = (update.trip_properties if is_duplicated else update.trip).start_date
        return given or f"{datetime.fromtimestamp(self._stamp, ZoneInfo(self._feed.zone)):%Y%m%d}"

    @cached_property
    def _patterns(self) -> list[Pattern]:
        routes = self._network.routes
        return [pattern for pattern in self._network.patterns.values() if routes[pattern.route].feed == self._feed.id]

    def _runs_of_route(self, route_id: str, day: date) -> list[Run]:
        if (route_id, day) not in self._route_runs:
            patterns = [each for each in self._patterns if self._network.routes[each.route].source_id == route_id]
            self._route_runs[route_id, day] = self._planner.runs(patterns, day)
        return self._route_runs[route_id, day]

    def _closures_of(self, pattern: Pattern) -> list[Closure]:
        if self._selectors and pattern.id not in self._closures:
            self._closures[pattern.id] = closures_of(pattern, self._network, self._selectors)
        return self._closures.get(pattern.id, [])


def _like(run: Run, visits: Sequence[Visit], update: Proto = None) -> Extra:
    headsign = (update and update.trip_properties.trip_headsign) or run.pattern.headsign
    return Extra(run.trip_id, run.route.source_id, run.pattern.direction, headsign, visits)


def _calls_in_order(run: Run, stop_ids: Sequence[str]) -> bool:
    remaining = (stop.source_id for stop in run.stops)
    return all(stop_id in remaining for stop_id in stop_ids)
