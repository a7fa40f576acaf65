"""How journeys compare: by when the rider sets out, and by a cost, which is the arrival time plus penalties."""

import numpy as np

from domains.bus.planner_rides import Numbers, Rides

WALK_PENALTY = 1
"""Each second on foot counts as this many seconds of lateness, besides the time that it takes."""
CHANGE_PENALTY_S = 300
FREE_CHANGE_WALK_S = 60
"""The part of a walk between buses that the penalty for changing already covers."""
NO_JOURNEY = np.iinfo(np.int64).max


def ride_cost(rides: Rides) -> Numbers:
    """The cost of rides that end a journey."""
    walks_s = rides.walk_before_s + rides.walk_after_s
    cost: Numbers = rides.arrives + rides.walk_after_s + walks_s * WALK_PENALTY
    return cost


def change_cost(walk_s: Numbers) -> Numbers:
    """What changes with these walks add to it."""
    cost: Numbers = CHANGE_PENALTY_S + np.maximum(0, walk_s - FREE_CHANGE_WALK_S) * WALK_PENALTY
    return cost


def undominated(leaves: Numbers, cost: Numbers) -> Numbers:
    """Indexes of the options that no other beats by leaving no earlier at no more cost. The first of equals wins."""
    order = np.lexsort((cost, -leaves))
    ordered = cost[order]
    keep = np.ones(len(order), bool)
    keep[1:] = ordered[1:] < np.minimum.accumulate(ordered)[:-1]
    return order[keep][::-1]


def cost_to_beat(times: Numbers, leaves: Numbers, cost: Numbers) -> Numbers:
    """For each time, the least cost of the options that leave no earlier."""
    best = undominated(leaves, cost)
    return np.append(cost[best], NO_JOURNEY)[np.searchsorted(leaves[best], times)]
