"""One bus's way along its trip on one day, by the timetable."""

from dataclasses import dataclass
from datetime import date

from db.feeds import Feed
from db.schema import bus
from db.timetable import Runs, service_day_start
from db.transit import Network, Pattern, Route, Stop


@dataclass(frozen=True)
class Run:
    """The lists go by position in the pattern. Times are Unix seconds."""

    feed: Feed
    route: Route
    pattern: Pattern
    trip_id: str
    day: date
    day_start: int
    stops: list[Stop]
    sequences: list[int]
    arrivals: list[int]
    departures: list[int]
    headway_s: int | None
    is_repeated: bool
    """Other runs of that day have its trip_id."""

    @property
    def is_extra(self) -> bool:
        """Only the live data has it, so its pattern is not stored."""
        return self.pattern.id < 0

    @property
    def key(self) -> str:
        """Tells it from the other runs of its trip_id, and outlives an import."""
        return f"{self.feed.name} {self.departures[0]}"


def unpack(network: Network, runs: Runs, index: int, day: date) -> Run:
    pattern = network.patterns[runs.pattern_id[index]]
    route = network.routes[pattern.route]
    feed = network.feeds[route.feed]
    start = service_day_start(day, feed.zone)
    return Run(
        feed=feed,
        route=route,
        pattern=pattern,
        trip_id=runs.source_id[index],
        day=day,
        day_start=start,
        stops=[network.stops[stop] for stop in pattern.stops],
        sequences=_numbers(runs.stop_sequences[index]),
        arrivals=_numbers(runs.arrivals[index], start),
        departures=_numbers(runs.departures[index], start),
        headway_s=runs.headway_s[index],
        is_repeated=runs.source_id.count(runs.source_id[index]) > 1,
    )


def pack(run: Run) -> Runs:
    """As if it were stored."""
    arrivals, departures = ([moment - run.day_start for moment in times] for times in (run.arrivals, run.departures))
    return Runs(
        pattern_id=(run.pattern.id,),
        source_id=(run.trip_id,),
        headsign=(run.pattern.headsign,),
        headway_s=(run.headway_s,),
        arrivals=(bus.pack(arrivals),),
        departures=(bus.pack(departures),),
        estimated=(bytes(len(run.stops)),),
        stop_headsigns=(None,),
        stop_sequences=(b"",),
        block_id=(None,),
        wheelchair=(None,),
        bikes=(None,),
    )


def _numbers(packed: bytes, start: int = 0) -> list[int]:
    return [start + number for number in bus.unpack(packed)]
