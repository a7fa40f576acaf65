"""One GTFS-Realtime message, indexed by trip."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from domains.bus.runs import Run

Proto = Any
"""A message of the official bindings, which have no types."""

# A trip's schedule relationships, by number, since the bindings are loaded late.
SCHEDULED, ADDED, UNSCHEDULED, CANCELED, REPLACEMENT, DUPLICATED, DELETED, NEW = 0, 1, 2, 3, 5, 6, 7, 8


class Snapshot:
    def __init__(self, message: Proto) -> None:
        self.stamp: int = message.header.timestamp
        """When it was made, or 0 if it does not say."""
        self.updates: dict[str, list[Proto]] = defaultdict(list)
        self.updates_by_route: dict[str, list[Proto]] = defaultdict(list)
        """Those with no trip_id."""
        self.detour_updates: dict[str, list[Proto]] = defaultdict(list)
        """Those of a trip as TripModifications have it."""
        self.additions: list[Proto] = []
        """The updates that are not about a run of the timetable."""
        self.revising: list[Proto] = []
        """The updates that may change the stops of one."""
        self.modifications: dict[str, list[Proto]] = defaultdict(list)
        self.vehicles: dict[str, list[Proto]] = defaultdict(list)
        """Under "" are those with no trip_id."""
        self.alerts: list[Proto] = []
        for entity in message.entity:
            if entity.is_deleted:
                continue
            if entity.HasField("trip_update"):
                self._add_update(entity.trip_update)
            if entity.HasField("vehicle"):
                trip = entity.vehicle.trip
                self.vehicles[trip.trip_id or trip.modified_trip.affected_trip_id].append(entity.vehicle)
            if entity.HasField("alert"):
                self.alerts.append(entity.alert)
            for selected in entity.trip_modifications.selected_trips if entity.HasField("trip_modifications") else ():
                for trip_id in selected.trip_ids:
                    self.modifications[trip_id].append(entity.trip_modifications)

    def _add_update(self, update: Proto) -> None:
        trip = update.trip
        if trip.schedule_relationship in (ADDED, DUPLICATED, NEW):
            self.additions.append(update)
            return
        if trip.modified_trip.affected_trip_id:
            self.detour_updates[trip.modified_trip.affected_trip_id].append(update)
        elif trip.trip_id:
            self.updates[trip.trip_id].append(update)
        else:
            self.updates_by_route[trip.route_id].append(update)
        assigns = (call.stop_time_properties.assigned_stop_id for call in update.stop_time_update)
        if trip.schedule_relationship == REPLACEMENT or any(assigns):
            self.revising.append(update)

    def may_update(self, trip_id: str, route_id: str) -> bool:
        return trip_id in self.updates or trip_id in self.detour_updates or route_id in self.updates_by_route

    def updates_for(self, run: Run) -> Sequence[Proto]:
        """Those of its trip, on any day."""
        return self.updates.get(run.trip_id, ())

    def vehicles_for(self, run: Run) -> Sequence[Proto]:
        return self.vehicles.get(run.trip_id, ())


def decode(body: bytes) -> Snapshot:
    from google.protobuf.message import DecodeError
    from google.transit.gtfs_realtime_pb2 import FeedHeader, FeedMessage

    try:
        message = FeedMessage.FromString(body)
    except DecodeError:
        raise ValueError("it is not a GTFS-Realtime protocol buffer") from None
    if not message.HasField("header"):
        raise ValueError("it is empty, or has no GTFS-Realtime header")
    if message.header.incrementality != FeedHeader.FULL_DATASET:
        raise ValueError("it is a differential feed, and only full ones can be read")
    return Snapshot(message)
