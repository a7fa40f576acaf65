"""Each tracker's processor time for a turn, joint list included."""

import statistics
import time

from agent.dialogue.tracking.dialogues import Dialogue, Exchange, step
from agent.dialogue.tracking.simulation import simulate
from agent.dialogue.tracking.tracker import OWN_SOURCE, Tracker, TrackerSettings, load_tracker
from agent.discourse.acts import Act
from agent.discourse.belief import Belief


def crowded_call(slots: int = 10, values: int = 5, turns: int = 100) -> Dialogue:
    """Every slot is said back, and heard anew with several rivals, in every turn."""
    asked = tuple(Act("echo", f"slot{slot}", "0") for slot in range(slots))
    lists = (
        tuple(Act("inform", act.slot, str((turn + n) % 12), 0.8 / values) for act in asked for n in range(values))
        for turn in range(turns)
    )
    return Dialogue("crowded", OWN_SOURCE, tuple(Exchange(asked, heard) for heard in lists))


def turn_times_ms(tracker: Tracker, dialogues: list[Dialogue]) -> list[float]:
    times = []
    for dialogue in dialogues:
        belief = Belief()
        for exchange in dialogue.exchanges:
            started = time.thread_time()
            belief = step(tracker, belief, exchange)
            belief.joint()
            times.append((time.thread_time() - started) * 1000)
    return times


def main() -> None:
    loads = {"simulated calls": [call.dialogue for call in simulate(200, seed=1)], "10 slots at once": [crowded_call()]}
    for load, dialogues in loads.items():
        times = {
            kind: turn_times_ms(load_tracker(TrackerSettings(kind=kind)), dialogues)
            for kind in ("baseline", "rules", "learned")
        }
        for kind, each in times.items():
            median, worst = statistics.median(each), statistics.quantiles(each, n=100)[-1]
            ratio = median / statistics.median(times["rules"])
            print(f"{load:17} {kind:9} median {median:.2f} ms, 99th percentile {worst:.2f} ms, {ratio:.1f} x rules")


if __name__ == "__main__":
    main()
