"""What an import did, for the operator."""

from dataclasses import dataclass
from datetime import date

from db.feeds import WARN_DAYS_AHEAD, Feed, Period
from db.importers.gtfs.agency import FeedInfo
from db.importers.skips import Skipped


@dataclass(frozen=True)
class ImportSummary:
    """Counts are of what was stored: a frequency-based trip counts once for each run."""

    name: str
    agency: str
    info: FeedInfo
    first_day: date
    last_day: date
    routes: int
    stops: int
    trips: int
    stop_times: int
    areas: int
    skipped: tuple[Skipped, ...]
    translations: int
    fares: int
    on_demand_trips: int
    replaced: tuple[Feed, ...]
    others: tuple[Period, ...]
    """The days that earlier versions of the feed still serve."""
    notes: tuple[str, ...]

    def describe(self, today: date) -> str:
        version = f", version {self.info.version}" if self.info.version else ""
        counts = {"route": self.routes, "stop": self.stops, "trip": self.trips, "stop time": self.stop_times}
        extras = {
            "named area": self.areas,
            "translated name": self.translations,
            "fare": self.fares,
            "on-demand trip": self.on_demand_trips,
        }
        counts |= {noun: count for noun, count in extras.items() if count}
        lines = [
            f'Imported {self.agency}{version} as "{self.name}".',
            ", ".join(_counted(count, noun) for noun, count in counts.items()) + ".",
            f"Service runs from {self.first_day} to {self.last_day}.",
            *self._warnings(today),
            *(f'The earlier version of "{feed.name}" serves {first} to {last}.' for first, last, feed in self.others),
            *(f"Replaced {_described(feed)}." for feed in self.replaced),
            *self.notes,
        ]
        if self.skipped:
            lines.append(f"Skipped {_counted(sum(group.count for group in self.skipped), 'row')}:")
            lines += [f"  {group.describe()}" for group in self.skipped]
        return "\n".join(lines)

    def _warnings(self, today: date) -> list[str]:
        days_left = (self.last_day - today).days
        if days_left < 0:
            return [f"This feed expired {_counted(-days_left, 'day')} ago. Import the agency's current feed."]
        warnings = []
        if today < self.first_day and not any(first <= today <= last for first, last, _ in self.others):
            warnings.append(f"This feed has not started yet: it has no trips before {self.first_day}.")
        elif days_left < WARN_DAYS_AHEAD and all(period.last_day < self.last_day for period in self.others):
            warnings.append(f"This feed has {_counted(days_left + 1, 'day')} of service left.")
        if self.info.reliable_until and self.info.reliable_until < self.last_day:
            warnings.append(f"Its publisher vouches for it only until {self.info.reliable_until}.")
        return warnings


def _described(feed: Feed) -> str:
    return "the sample" if feed.is_sample else f"the earlier copy ({feed.agency}, {feed.first_day} to {feed.last_day})"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
