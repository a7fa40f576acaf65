"""Which arc may follow which. The search runs over these turns, since a ban depends on where one came from."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from db.streets.edges import Array, Edges
from db.streets.rows import Restriction

Arcs = tuple[int, ...]


class Turns:
    """A state is an arc. Further states stand for an arc reached part of the way through a ban of several arcs."""

    def __init__(self, edges: Edges, is_open: Array, barriers: Sequence[int], bans: set[Arcs]) -> None:
        count = len(is_open)
        before, after = edges.following(np.flatnonzero(is_open))
        is_barred = np.isin(edges.node_ids, barriers)[edges.head[before]]
        is_banned = np.isin(before * count + after, [ban[0] * count + ban[1] for ban in bans if len(ban) == 2])
        is_back = after == before ^ 1
        allowed = is_open[after] & ~is_banned & (is_back | ~is_barred)
        # Turning round is for dead ends.
        goes_on = np.bincount(before[allowed & ~is_back], minlength=count) > 0
        allowed &= ~(is_back & goes_on[before])
        self.arc_of = np.arange(count)
        self.before, self.after = before[allowed], after[allowed]
        """The states on either side of each turn, sorted by `before`."""
        self._add_long_bans({ban for ban in bans if len(ban) > 2})

    def _add_long_bans(self, bans: set[Arcs]) -> None:
        beginnings = sorted({ban[:size] for ban in bans for size in range(2, len(ban))})
        states = {arcs: len(self.arc_of) + number for number, arcs in enumerate(beginnings)}
        added = []
        for arcs, state in states.items():
            for arc in self.after[self._from(arcs[-1])].tolist():
                endings = [(*arcs[start:], arc) for start in range(len(arcs))]
                if bans.isdisjoint(endings):
                    added.append((state, next((states[ending] for ending in endings if ending in states), arc)))
        for arcs, state in states.items():
            if len(arcs) == 2:
                onward = self.after[self._from(arcs[0])]
                onward[onward == arcs[1]] = state
        self.arc_of = np.append(self.arc_of, np.array([arcs[-1] for arcs in beginnings], int))
        before, after = np.array(added, int).reshape(-1, 2).T
        self.before, self.after = np.append(self.before, before), np.append(self.after, after)

    def _from(self, state: int) -> slice:
        return slice(*np.searchsorted(self.before, [state, state + 1]))


def banned_sequences(edges: Edges, restrictions: Sequence[Restriction], is_open: Array) -> set[Arcs]:
    """A restriction whose ways do not meet on this map bans nothing."""
    arcs_of: dict[int, list[int]] = defaultdict(list)
    for edge in np.flatnonzero(np.isin(edges["way"], [way for rule in restrictions for way in rule.ways])).tolist():
        arcs_of[int(edges["way"][edge])] += [arc for arc in (2 * edge, 2 * edge + 1) if is_open[arc]]
    bans: set[Arcs] = set()
    required: set[Arcs] = set()
    for rule in restrictions:
        starts = [arc for arc in arcs_of[rule.ways[0]] if rule.via_node in (None, int(edges.node_ids[edges.head[arc]]))]
        found = {arcs for arc in starts for arcs in _followed(edges, (arc,), rule.ways[1:], arcs_of)}
        if rule.ways[0] == rule.ways[-1] and not rule.is_only:
            found = {arcs for arcs in found if len(arcs) > 2 or arcs[1] == arcs[0] ^ 1}
        (required if rule.is_only else bans).update(found)
    steps = {arcs[:size] for arcs in required for size in range(2, len(arcs) + 1)}
    others = {(*step[:-1], arc) for step in steps for arc in edges.leaving(edges.head[step[-2]])}
    return bans | (others - steps)


def _followed(edges: Edges, arcs: Arcs, ways: list[int], arcs_of: dict[int, list[int]]) -> Iterator[Arcs]:
    """Each continuation of `arcs` along `ways`, as far as the first arc of the last."""
    for arc in arcs_of[ways[0]]:
        if edges.tail[arc] != edges.head[arcs[-1]]:
            continue
        if len(ways) == 1:
            yield (*arcs, arc)
        elif arc not in arcs and arc ^ 1 not in arcs:
            yield from _followed(edges, (*arcs, arc), ways[1:], arcs_of)
            yield from _followed(edges, (*arcs, arc), ways, arcs_of)
