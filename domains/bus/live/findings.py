"""What `wayline doctor` says of the live data."""

import time
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta

from agent.dialogue.domain import Finding
from db.feeds import Feed
from domains.bus.live.operations import Operations
from domains.bus.live.settings import BusSettings, Kind
from domains.bus.live.snapshot import Snapshot
from domains.bus.live.sources import Report, Source
from domains.bus.timetable import Timetable

_PATIENCE_S = 10
_LEAST_MATCHED = 0.8
_TROUBLES = {
    "slow": ("does not answer in time", "Check the address and the network."),
    "unreachable": ("cannot be reached", "Check the address and the network."),
    "not_found": ("is not at that address", "Check the address."),
    "refused": ("refuses us", "Check the key, in the address or in `headers`."),
    "rate_limited": ("limits how often we may ask", "Raise `refresh_s` in [domains.bus]."),
    "broken": (
        "gives no usable GTFS-Realtime",
        "Give the address of a full feed in protocol buffers, not JSON or text.",
    ),
}


def live_findings(
    timetable: Timetable, sources: Mapping[int, Source], settings: BusSettings, now: datetime
) -> Iterator[Finding]:
    feeds = timetable.network.feeds
    names = sorted({feed.name for feed in feeds.values()})
    remedy = f"Put the addresses under [domains.bus.feeds.NAME], where NAME is one of: {', '.join(names)}."
    for name in sorted(settings.feeds.keys() - set(names)):
        yield Finding("Live buses", f"set up for {name}, which is not an imported feed", remedy)
    if settings.kinds and len({feed.series for feed in feeds.values()}) > 1:
        yield Finding("Live buses", "the addresses do not say which feed they are for", remedy)
    today = timetable.on(now.date()).feeds()
    services = {key: source for key, source in sources.items() if not source.is_invented and key in today}
    for source in services.values():
        source.start()
    deadline = time.monotonic() + _PATIENCE_S
    for key, source in services.items():
        for kind in source.kinds:
            while (report := source.report(kind, now.timestamp())).trouble == "slow" and time.monotonic() < deadline:
                time.sleep(0.1)
            yield _finding(timetable, feeds[key], kind, report, now)


def _finding(timetable: Timetable, feed: Feed, kind: Kind, report: Report, now: datetime) -> Finding:
    subject, snapshot = f"Live {kind.replace('_', ' ')} of {feed.name}", report.snapshot
    if report.trouble or snapshot is None:
        detail, remedy = _TROUBLES[report.trouble or "broken"]
        return Finding(subject, f"the source {detail}", remedy)
    if report.state == "ahead":
        return Finding(subject, "stamped with a time in the future, so not used", "Check this machine's clock.")
    if report.state == "stale":
        age = timedelta(seconds=report.age_s)
        return Finding(subject, f"{age} old, so not used", "Check that the feed is updated, and this machine's clock.")
    if kind == "alerts":
        return Finding(subject, f"{len(snapshot.alerts)} in the feed")
    if kind == "trip_modifications":
        return Finding(subject, f"{len(snapshot.modifications)} trips are modified")
    if kind == "vehicle_positions":
        return Finding(subject, f"{sum(map(len, snapshot.vehicles.values()))} vehicles, {report.age_s} s old")
    by_trip = snapshot.detour_updates | snapshot.updates
    total = sum(map(len, (*by_trip.values(), *snapshot.updates_by_route.values())))
    matched = _matched(timetable, feed, snapshot, now)
    remedy = "" if matched >= _LEAST_MATCHED * total else "Import the timetable that the live feed is based on."
    return Finding(subject, f"{matched} of {total} are for trips of the timetable, {report.age_s} s old", remedy)


def _matched(timetable: Timetable, feed: Feed, snapshot: Snapshot, now: datetime) -> int:
    patterns = [each for each in timetable.patterns(None) if timetable.network.routes[each.route].feed == feed.id]
    days = (now.date() + timedelta(offset) for offset in (-1, 0, 1))
    runs = (run for day in days for run in timetable.planner.runs(patterns, day))
    operations = Operations(timetable.planner, feed, now.timestamp(), snapshot)
    return sum(bool(operations.prediction(run)) for run in runs)
