"""How long a way takes, and how much a traveller would rather not use it. Costs are in seconds."""

import numpy as np

from db.streets.edges import Array, Edges
from db.streets.route import Mode

WALKING_M_PER_S = 1.3
# Signals, stop signs and traffic keep a car in town well below the limit.
_SHARE_OF_LIMIT_IN_TOWN = 0.7
_SHARE_OF_LIMIT_ON_MOTORWAYS = 0.9
# Every change of street is one more instruction to hear and remember.
_NEW_STREET_S = {"walk": 12.0, "drive": 8.0}
_ONLY_IF_THERE_IS_NO_OTHER_WAY = 10_000.0
_TURNING_ROUND_S = {"walk": 0.0, "drive": 60.0}


def durations_s(edges: Edges, mode: Mode) -> Array:
    if mode == "walk":
        return np.asarray(edges.length_m / WALKING_M_PER_S * np.where(edges.is_kind("steps"), 2, 1))
    share = np.where(edges.is_kind("motorway", "motorway_link"), _SHARE_OF_LIMIT_ON_MOTORWAYS, _SHARE_OF_LIMIT_IN_TOWN)
    return np.asarray(edges.length_m / (edges["speed_kmh"] / 3.6 * share))


def reluctance(edges: Edges, mode: Mode) -> Array:
    """What each edge's duration is multiplied by."""
    if mode == "walk":
        # A street's own line gives plainer directions than its sidewalks, which zigzag at every crossing.
        return np.where((edges.name == "") | edges.is_kind("sidewalk"), 1.25, 1.0)
    return np.where(edges.is_kind("service", "track"), 2.0, 1.0)


def turn_costs_s(edges: Edges, mode: Mode, before: Array, after: Array) -> Array:
    is_new_street = edges.name[before // 2] != edges.name[after // 2]
    return np.asarray(is_new_street * _NEW_STREET_S[mode] + (after == before ^ 1) * _TURNING_ROUND_S[mode])


def through_traffic_costs(edges: Edges, mode: Mode, before: Array, after: Array) -> Array:
    """A street for local traffic only is entered by those who are bound for it, and is never a short cut."""
    is_local = edges["is_local_only"] & (mode == "drive")
    return np.asarray((is_local[after // 2] & ~is_local[before // 2]) * _ONLY_IF_THERE_IS_NO_OTHER_WAY)
