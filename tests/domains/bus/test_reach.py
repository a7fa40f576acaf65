"""The shortcuts that keep a large network quick give what the long way gives."""

import random

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.understanding.gazetteer import Gazetteer
from domains.bus.pattern_sums import Calls, odds_after, odds_before

PLACES = 8
RUNS = st.lists(st.lists(st.integers(0, PLACES - 1), unique=True), min_size=1, max_size=5)
ODDS = st.lists(st.sampled_from([0.0, 0.0, 0.25, 3.0, 1e30]), min_size=PLACES, max_size=PLACES).map(np.array)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(RUNS, ODDS, ODDS)
def test_sums_stay_within_a_pattern_and_keep_small_odds_beside_huge_ones(runs, origin, destination):
    calls = Calls(runs, PLACES)
    on, off = calls.at(origin), calls.at(destination)
    sides = [(run[:at], run[at + 1 :]) for run in runs for at, place in enumerate(run) if origin[place]]
    assert (on.calls_before.tolist(), on.calls_after.tolist()) == tuple([len(s[end]) for s in sides] for end in (0, 1))
    assert np.allclose(odds_before(on, off), [destination[before].sum() for before, _ in sides])
    assert np.allclose(odds_after(on, off), [destination[after].sum() for _, after in sides])


def test_a_mistyped_name_is_found_among_more_than_can_be_measured():
    rng, syllables = random.Random(0), ["bar", "ken", "mo", "lis", "ton", "vil", "dur", "sha", "pe"]
    names = sorted({"".join(rng.choices(syllables, k=4)) for _ in range(1000)})
    gazetteer, wanted = Gazetteer([[(name,)] for name in names]), [0, 400, len(names) - 1]
    near, distances, _ = gazetteer.nearby([(names[number] + "s",) for number in wanted])
    assert len(near) < len(names)
    assert near[distances.argmin(axis=1)].tolist() == wanted
