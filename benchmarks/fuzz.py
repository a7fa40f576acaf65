"""Fuzzes Wayline's own parsers, and whole typed calls. Each kind of failure is printed once, with its input.

python -m benchmarks.fuzz --minutes 60 [--only turns,ssim] [--seed 1]
"""

import argparse
import itertools
import os
import random
import re
import signal
import sys
import tempfile
import time
import traceback
import warnings
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import hypothesis

from tests.fuzz.targets import TARGETS, system_in

_LONGEST_CASE_CPU_S = 20
_MOST_SHOWN = 1500


class Stuck(BaseException):
    """No Exception, so that the code under test does not catch it."""


class Tally:
    def __init__(self) -> None:
        self.cases: Counter[str] = Counter()
        self.cpu_s: dict[str, float] = dict.fromkeys(TARGETS, 0.0)
        self.failures: Counter[tuple[str, str]] = Counter()

    def run_round(self, name: str, strategy: Any, check: Callable[[Any], None], seed: int) -> None:
        @hypothesis.seed(seed)
        @hypothesis.settings(
            max_examples=TARGETS[name][1],
            deadline=None,
            database=None,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(strategy)
        def attempt(given: Any) -> None:
            self.cases[name] += 1
            signal.setitimer(signal.ITIMER_VIRTUAL, _LONGEST_CASE_CPU_S)
            try:
                check(given)
            except (Exception, Stuck) as error:
                self._note(name, error, given)
            finally:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)

        started = time.process_time()
        attempt()
        self.cpu_s[name] += time.process_time() - started

    def _note(self, name: str, error: BaseException, given: Any) -> None:
        last = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__][-1]
        opening = re.split(r"[0-9\n]", str(error))[0][:50]
        kind = f"{type(error).__name__} at {last.filename}:{last.lineno} {opening}"
        self.failures[name, kind] += 1
        if self.failures[name, kind] == 1:
            print(f"FAILED {name}: {kind}\n  input: {ascii(given)[:_MOST_SHOWN]}")
            print("".join(traceback.format_exception(error, limit=-3))[-_MOST_SHOWN:], flush=True)


def _give_up(*_: object) -> None:
    raise Stuck


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--only", default=",".join(TARGETS))
    parser.add_argument("--seed", type=int, default=random.randrange(10**9))
    options = parser.parse_args()
    warnings.simplefilter("ignore", SyntaxWarning)
    signal.signal(signal.SIGVTALRM, _give_up)
    tally, started = Tally(), time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WAYLINE_HOME"] = folder
        system = system_in(Path(folder))
        system.warm_parsers()
        targets = {name: TARGETS[name][0](system, Path(folder)) for name in options.only.split(",")}
        for seed, name in enumerate(itertools.cycle(targets), options.seed):
            if time.monotonic() - started > 60 * options.minutes:
                break
            tally.run_round(name, *targets[name], seed)
        system.close()
    print(f"seed {options.seed}: {time.monotonic() - started:.0f} s by the clock, {time.process_time():.0f} s of CPU")
    for name in targets:
        failed = sum(count for (target, _), count in tally.failures.items() if target == name)
        print(f"{name:12} {tally.cases[name]:9,} cases {tally.cpu_s[name]:6.0f} s of CPU {failed:6,} failed")
    sys.exit(bool(tally.failures))


if __name__ == "__main__":
    main()
