"""Each feed's live service, and whether what it last said is new enough to use."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, Protocol

from agent.runtime.outside import WAIT_S, Outside, Reading, Trouble
from db.feeds import Feed, by_series
from domains.bus.live.sample import SampleSnapshot
from domains.bus.live.settings import KINDS, Addresses, BusSettings, Kind
from domains.bus.live.snapshot import Snapshot, decode

State = Literal["live", "stale", "ahead", "unavailable"]
_DATED_STALE_AFTER_S = 3600


@dataclass(frozen=True)
class Report:
    state: State
    snapshot: Snapshot | None = None
    age_s: int = 0
    trouble: Trouble | None = None


class Source(Protocol):
    kinds: Collection[Kind]
    is_invented: bool = False

    def start(self) -> None:
        """Begin whatever fetches are due, without waiting."""

    def report(self, kind: Kind, now: float) -> Report: ...


class Service(Source):
    def __init__(self, addresses: Addresses, settings: BusSettings) -> None:
        self.kinds, self._addresses, self._settings = addresses.kinds, addresses, settings
        self._outside = Outside(addresses.headers, is_polled=True)

    def start(self) -> None:
        for kind in self.kinds:
            self._read(kind, 0)

    def report(self, kind: Kind, now: float) -> Report:
        reading = self._read(kind, 0)
        # What a running service keeps fresh is not worth a wait for something newer still.
        if reading.trouble == "slow" and (reading.value is None or reading.age_s > 2 * self._settings.refresh_s):
            reading = self._read(kind, WAIT_S)
        snapshot = reading.value
        if snapshot is None:
            return Report("unavailable", trouble=reading.trouble)
        # These carry their own dates, and a feed of them may go unchanged for days.
        is_dated = kind in ("alerts", "trip_modifications")
        limit_s = _DATED_STALE_AFTER_S if is_dated else self._settings.stale_after_s
        age_s = now - snapshot.stamp if snapshot.stamp and not is_dated else reading.age_s
        state: State = "stale" if age_s > limit_s else "ahead" if age_s < -limit_s else "live"
        return Report(state, snapshot, max(0, round(age_s)), reading.trouble)

    def _read(self, kind: Kind, wait_s: float) -> Reading[Snapshot]:
        address = getattr(self._addresses, kind)
        return self._outside.read(address, decode, fresh_s=self._settings.refresh_s, wait_s=wait_s)


class Invented(Source):
    kinds = KINDS
    is_invented = True

    def start(self) -> None:
        pass

    def report(self, kind: Kind, now: float) -> Report:
        return Report("live", SampleSnapshot(now))


def sources_for(feeds: Collection[Feed], settings: BusSettings) -> dict[int, Source]:
    """By the key of each of a feed's versions. A feed with no live data has none."""
    sources: dict[int, Source] = {}
    series = by_series(feeds)
    for versions in series:
        named = (settings.feeds[feed.name] for feed in reversed(versions) if feed.name in settings.feeds)
        addresses = next(named, settings if len(series) == 1 else Addresses())
        if addresses.kinds or versions[0].is_sample:
            source = Service(addresses, settings) if addresses.kinds else Invented()
            sources |= {feed.id: source for feed in versions}
    return sources
