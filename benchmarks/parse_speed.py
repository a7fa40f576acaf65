"""How many five-hypothesis turns a second are parsed with every domain on, here and in another checkout.

.venv/bin/python benchmarks/parse_speed.py [--against CHECKOUT]

The turns are the typed ones of the scenarios, put through the simulator's noisy channel. Each is parsed and gathered
once, in the state that its scenario was in. The other checkout needs its own .venv and its own copy of this file,
and is given the same lists.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from datetime import datetime
from pathlib import Path
from random import Random

from agent.discourse.state import Topic
from agent.evaluation.scenarios import read_scenarios
from agent.evaluation.simulation.noisy_channel import NoisyChannel, spelled_out
from agent.hub.hub import Run
from agent.hub.script import SHIPPED
from agent.runtime.config import Config
from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from agent.speech.hypothesis import Hypothesis
from agent.understanding.context import Context

NOW = datetime(2026, 3, 2, 8)
WORD_ERROR = 0.15


def opened(logs: str) -> System:
    system = System(Config(), SHIPPED / "batch.toml", Path(logs), lambda: NOW)
    system.warm_parsers()
    return system


def make_calls(system: System) -> list:
    phrases = (phrase for each in system.domains.values() for phrase in each.prime(Context(NOW, Topic())).vocabulary)
    channel, chance = NoisyChannel(phrases), Random(0)
    files = sorted(Path(__file__).parents[1].glob("domains/*/scenarios/*.yaml"))
    return [
        [
            (step.say, [(each.text, each.p) for each in channel.hear(spelled_out(step.say), WORD_ERROR, chance)])
            for step in scenario.turns
            if step.say
        ]
        for file in files
        for scenario in read_scenarios(file)
    ]


def turns_a_second(system: System, calls: list) -> float:
    """The clean words move the call on, untimed, after the noisy list has been timed."""
    spent, count = 0.0, 0
    for call in calls:
        conversation = Conversation(system, "speed", NOW)
        conversation.greet()
        for said, nbest in call:
            if len(nbest) == 5:
                token = {"now": NOW, "nbest": [Hypothesis(*each) for each in nbest]}
                run, start = Run(token, dict(conversation._stored)), time.process_time()
                system.hub.latest.hub.run("understand", run)
                spent, count = spent + time.process_time() - start, count + 1
            conversation.turn(text=said)
    return count / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT")
    parser.add_argument("--calls", action="store_true", help="time the calls on standard input, and print the rate")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        system = opened(scratch)
        calls = json.load(sys.stdin) if arguments.calls else make_calls(system)
        rate = turns_a_second(system, calls)
    if arguments.calls:
        return print(rate)
    print(f"Here: {rate:.0f} turns a second")
    if arguments.against:
        command = [arguments.against / ".venv/bin/python", arguments.against / "benchmarks/parse_speed.py", "--calls"]
        with tempfile.TemporaryDirectory() as home:
            given = {"input": json.dumps(calls), "text": True, "env": os.environ | {"WAYLINE_HOME": home}}
            theirs = float(subprocess.check_output(command, **given))
        print(f"{arguments.against}: {theirs:.0f} turns a second. The ratio is {rate / theirs:.2f}.")
    return None


if __name__ == "__main__":
    main()
