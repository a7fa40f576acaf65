"""What a flight import did, for the operator."""

from dataclasses import dataclass
from datetime import date

from db.importers.skips import Skipped


@dataclass(frozen=True)
class FlightSummary:
    """`counts` are of what was stored, by singular noun."""

    name: str
    counts: dict[str, int]
    first_day: date | None
    last_day: date | None
    has_schedule: bool
    notes: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    replaced: tuple[str, ...]

    def describe(self, today: date) -> str:
        lines = [
            f'Imported "{self.name}": {", ".join(_counted(count, noun) for noun, count in self.counts.items())}.',
            self._coverage(today),
            *self.notes,
            *(f"Replaced {dataset}." for dataset in self.replaced),
        ]
        if self.skipped:
            lines.append(f"Skipped {_counted(sum(group.count for group in self.skipped), 'row')}:")
            lines += [f"  {group.describe()}" for group in self.skipped]
        return "\n".join(lines)

    def _coverage(self, today: date) -> str:
        if self.first_day is None:
            return "It has no dates: its flights run every week."
        if self.last_day is None:
            return f"It covers {self.first_day} onward."
        expired = " It has no flights after that." if self.has_schedule and self.last_day < today else ""
        return f"It covers {self.first_day} to {self.last_day}.{expired}"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
