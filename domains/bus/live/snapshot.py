"""One GTFS-Realtime message, indexed by trip."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from domains.bus.runs import Run

Proto = Any
"""A message of the official bindings, which have no types."""


class Snapshot:
    def __init__(self, message: Proto) -> None:
        self.stamp: int = message.header.timestamp
        """When it was made, or 0 if it does not say."""
        self.updates: dict[str, list[Proto]] = defaultdict(list)
        self.vehicles: dict[str, list[Proto]] = defaultdict(list)
        self.alerts: list[Proto] = []
        for entity in message.entity:
            if entity.is_deleted:
                continue
            if entity.HasField("trip_update"):
                self.updates[entity.trip_update.trip.trip_id].append(entity.trip_update)
            if entity.HasField("vehicle"):
                self.vehicles[entity.vehicle.trip.trip_id].append(entity.vehicle)
            if entity.HasField("alert"):
                self.alerts.append(entity.alert)

    def may_update(self, trip_id: str) -> bool:
        return trip_id in self.updates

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
