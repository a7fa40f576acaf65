"""The search against brute force, on small random networks."""

import random
from itertools import pairwise, product

import numpy as np
import pytest

from db.timetable import service_day_start
from domains.bus.routing import raptor
from domains.bus.routing.arrays import NEVER, pareto
from domains.bus.routing.changes import MINIMUM_CHANGE_S
from domains.bus.routing.preferences import Preferences
from domains.bus.routing.walks import WALK_TO_CHANGE_M, WALK_TO_STOP_M
from tests.feeds import MONDAY, Town, feed, stops_at

METERS = {"A": 0, "B": 2000, "C": 2200, "D": 4000, "E": 4100, "F": 4350, "G": 7000, "H": 9000, "I": 9450, "J": 12000}
NODES = {stop: number for number, stop in enumerate(METERS, 1)}
START, END = 8 * 3600, 10 * 3600
MOST_RIDES = 5


def random_trips(rng):
    """Lists of (stop, seconds, rule). Runs overtake each other, and a route may call at a stop twice."""
    trips = {}
    for route in range(8):
        path = [(stop, rng.choice([""] * 6 + ["no-pickup", "no-drop-off"])) for stop in rng.sample(list(METERS), 3)]
        path += path[:1] * (rng.random() < 0.2)
        for run in range(3):
            leaves = rng.randrange(480, 570)
            minutes = sorted(rng.sample(range(leaves, leaves + 20), len(path)))
            trips[f"{route}/{run}"] = [(stop, 60 * at, rule) for (stop, rule), at in zip(path, minutes, strict=True)]
    return trips


def apart(stop, other):
    return abs(METERS[stop] - METERS[other])


def minutes(seconds):
    return -(-seconds // 60)


def every_journey(trips, origin, destination, via=None):
    """As (sets out, arrives, rides, minutes on foot)."""

    def onward(stop, now, leaves, rides, walked, has_passed):
        for calls in trips.values():
            for on, (start, departs, rule) in enumerate(calls):
                walk = apart(stop, start)
                farthest, margin = (WALK_TO_CHANGE_M, MINIMUM_CHANGE_S) if rides else (WALK_TO_STOP_M, 0)
                if rule == "no-pickup" or walk > farthest or now + walk + margin > departs:
                    continue
                left, so_far = leaves or departs - walk, walked + minutes(walk)
                for off, (end, arrives, rule) in list(enumerate(calls))[on + 1 :]:
                    if rule != "no-drop-off":
                        passed = has_passed or via in [call[0] for call in calls[on : off + 1]]
                        if passed and (last := apart(end, destination)) <= WALK_TO_STOP_M:
                            yield left, arrives + last, rides + 1, so_far + minutes(last)
                        if rides + 1 < MOST_RIDES:
                            yield from onward(end, arrives, left, rides + 1, so_far, passed)

    return {each for each in onward(origin, START, None, 0, 0, via is None) if each[1] <= END}


def best_of(journeys):
    def beats(one, other):
        return one != other and one[0] >= other[0] and all(a <= b for a, b in zip(one[1:], other[1:], strict=True))

    return sorted(each for each in journeys if not any(beats(other, each) for other in journeys))


def problem_of(trips, origin, destination):
    rows = [
        (vehicle, NODES[stop] * (rule != "no-pickup"), NODES[stop] * (rule != "no-drop-off"), at, at)
        for vehicle, calls in enumerate(trips.values())
        for stop, at, rule in calls
    ]
    changes = [
        (NODES[a], NODES[b], apart(a, b) + MINIMUM_CHANGE_S, apart(a, b))
        for a, b in product(METERS, repeat=2)
        if apart(a, b) <= WALK_TO_CHANGE_M
    ]
    walks = (
        np.array([NEVER, *(apart(end, stop) if apart(end, stop) <= WALK_TO_STOP_M else NEVER for stop in METERS)])
        for end in (origin, destination)
    )
    visits = raptor.Visits(*np.array(rows).T, np.arange(len(rows)))
    return raptor.Problem(visits, raptor.Changes(*np.array(changes).T), *walks)


def far_pairs(rng, count):
    return rng.sample([pair for pair in product(METERS, repeat=2) if apart(*pair) > 1500], count)


@pytest.mark.parametrize("seed", range(12))
def test_the_search_keeps_the_same_journeys_as_brute_force_in_both_directions(seed):
    rng = random.Random(seed)
    trips = random_trips(rng)
    for (origin, destination), via in zip(far_pairs(rng, 6), [None] * 4 + rng.sample(list(METERS), 2), strict=True):
        problem = problem_of(trips, origin, destination)
        if via:
            problem = problem.through(np.array([call[0] == via for calls in trips.values() for call in calls]))
        forwards = raptor.search(problem, START, END, MOST_RIDES)
        backwards = [path.mirrored() for path in raptor.search(problem.mirrored(), -END, -START, MOST_RIDES)]
        expected = best_of(every_journey(trips, origin, destination, via))
        for paths in (forwards, backwards):
            found = [(each.leaves, each.arrives, len(each.rides), sum(map(minutes, each.walks_s))) for each in paths]
            assert sorted(found) == expected, (origin, destination, via)


@pytest.mark.parametrize("seed", range(6))
def test_an_imported_feed_gives_the_fastest_journey_and_every_leg_is_in_the_timetable(tmp_path, seed):
    rng = random.Random(seed)
    trips = random_trips(rng)
    written = {
        trip: ",".join(f"{stop} {at // 3600}:{at // 60 % 60:02} {rule}" for stop, at, rule in calls)
        for trip, calls in trips.items()
    }
    town = Town(tmp_path).load(feed(written, stops=stops_at(**METERS)))
    day, names = service_day_start(MONDAY, "America/New_York"), {min(town.stops(name)): name for name in METERS}
    for origin, destination in far_pairs(rng, 8):
        possible = every_journey(trips, origin, destination)
        question = (town.stops(origin), town.stops(destination), day + START, day + END)
        soonest = town.planner.journeys(*question, preferences=Preferences("fastest"))
        latest = town.planner.journeys(*question, preferences=Preferences("fastest"), backwards=True)
        assert [each.gets_there - day for each in soonest[:1]] == sorted(each[1] for each in possible)[:1]
        assert [each.sets_out - day for each in latest[:1]] == sorted(each[0] for each in possible)[-1:]
        for journey in (*soonest, *latest, *town.planner.journeys(*question)):
            for leg in journey.legs:
                rules = {(stop, day + at): rule for stop, at, rule in trips[leg.trip_id]}
                assert rules[names[leg.from_stop], leg.departs.timestamp()] != "no-pickup"
                assert rules[names[leg.to_stop], leg.arrives.timestamp()] != "no-drop-off"
            for one, other in pairwise(journey.legs):
                assert other.walk_before_s == apart(names[one.to_stop], names[other.from_stop])
                assert (other.departs - one.arrives).total_seconds() >= other.walk_before_s + MINIMUM_CHANGE_S


def test_a_pareto_set_is_taken_within_each_group():
    columns = np.random.default_rng(0).integers(-3, 4, (4, 300))
    rows = list(map(tuple, columns.T.tolist()))
    unbeaten = {a for a in rows if not any(b != a and b[0] == a[0] and all(np.less_equal(b, a)) for b in rows)}
    assert sorted(pareto(*columns)) == sorted(map(rows.index, unbeaten))
