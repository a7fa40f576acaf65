"""Where a rider can change buses, and how long that takes."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from db.transit import Network, TransferRule
from domains.bus.planner_walks import WALK_TO_CHANGE_M, WalkMap

MINIMUM_CHANGE_S = 120
"""Allowed on top of the walk, unless the feed states a time."""

Bus = tuple[int | None, str | None]
"""A route and a trip_id."""
_ANY_BUS: Bus = (None, None)


class Change(NamedTuple):
    """A way from one stop to another, or to the same."""

    from_stop: int
    to_stop: int
    walk_s: int
    needed_s: int | None
    """None when the change is not possible."""
    exceptions: Sequence[TransferRule] = ()
    """Rules for particular routes or trips, the most specific first."""

    def needed_between(self, arriving: Bus, leaving: Bus) -> int | None:
        """The time needed to change from one given bus to another."""
        for rule in self.exceptions:
            if _covers(rule, arriving, leaving):
                return _needed_s(rule, self.walk_s)
        return self.needed_s


class Changes(dict[int, list[Change]]):
    """The changes from each stop: to those nearby, in its station, or named by transfers.txt. Found at first use."""

    def __init__(self, network: Network, walks: WalkMap) -> None:
        self._stops, self._walks = network.stops, walks
        self._rules: dict[int, dict[int, list[TransferRule]]] = defaultdict(lambda: defaultdict(list))
        for rule in sorted(network.transfers, key=lambda rule: _specificity(rule, network), reverse=True):
            for start, end in product(walks.with_platforms([rule.from_stop]), walks.with_platforms([rule.to_stop])):
                self._rules[start][end].append(rule)

    def __missing__(self, start: int) -> list[Change]:
        walks, station = self._walks, self._stops[start].parent
        near = walks.around([start], WALK_TO_CHANGE_M)
        if station is not None:
            near |= {end: walks.walk_s(start, end) for end in walks.with_platforms([station])}
        ruled = self._rules.get(start, {})
        changes = [Change(start, end, s, s + MINIMUM_CHANGE_S) for end, s in near.items() if end not in ruled]
        for end, applying in ruled.items():
            walk_s = walks.walk_s(start, end)
            general = [rule for rule in applying if _covers(rule, _ANY_BUS, _ANY_BUS)]
            usual_s = walk_s + MINIMUM_CHANGE_S if end in near else None
            needed_s = _needed_s(general[0], walk_s) if general else usual_s
            exceptions = applying[: len(applying) - len(general)]
            if needed_s is not None or exceptions:
                changes.append(Change(start, end, walk_s, needed_s, exceptions))
        return self.setdefault(start, changes)


def _specificity(rule: TransferRule, network: Network) -> tuple[int, int, int]:
    """GTFS ranks rules by the trips that they name, then the routes. A platform's rule beats its station's."""
    return (
        (rule.from_trip is not None) + (rule.to_trip is not None),
        (rule.from_route is not None) + (rule.to_route is not None),
        -(network.stops[rule.from_stop].is_station + network.stops[rule.to_stop].is_station),
    )


def _covers(rule: TransferRule, arriving: Bus, leaving: Bus) -> bool:
    return (
        rule.from_trip in (None, arriving[1])
        and rule.to_trip in (None, leaving[1])
        and rule.from_route in (None, arriving[0])
        and rule.to_route in (None, leaving[0])
    )


def _needed_s(rule: TransferRule, walk_s: int) -> int | None:
    if not rule.allowed:
        return None
    return walk_s + MINIMUM_CHANGE_S if rule.minimum_s is None else rule.minimum_s
