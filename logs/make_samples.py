"""Make the sample sessions again: scripted callers with flite's voices, at telephone bandwidth, on the sample data."""

import os
import shutil
import subprocess
import tempfile
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np

from agent.discourse.acts import of_type
from agent.evaluation.labels import Labeller, Labels, TurnLabels, write_labels
from agent.hub.script import SHIPPED
from agent.runtime.config import Config
from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from agent.speech.audio import Audio, read_audio
from agent.turnlog.reader import SAMPLES
from agent.turnlog.records import FILE_NAME, Header, TurnRecord
from agent.turnlog.writer import SessionWriter

FOLDER = Path(__file__).parent / SAMPLES
MONDAY = datetime(2026, 3, 2, 8)


@dataclass(frozen=True)
class Step:
    """Words, keys, or neither for silence."""

    say: str = ""
    keys: str = ""
    wants: dict[str, str] | None = field(default_factory=dict)
    """What this adds to the caller's goal. None leaves the turn's goal unlabelled."""
    answer_class: str | None = None
    minimal: list[list[str]] | None = None


TRIP = {"route": "61C", "origin": "downtown", "destination": "Homestead"}
# By name: the voice, the level of noise, and the caller's turns.
CALLS = {
    "bus-corrected": (
        "rms",
        0.0,
        [
            Step("next sixty one C from downtown to Homestead", wants=TRIP),
            Step("no, McKeesport", wants={"destination": "McKeesport"}),
            Step("goodbye"),
        ],
    ),
    "bus-in-noise": (
        "awb",
        0.03,
        [
            Step("I need a bus from Oakland", wants={"origin": "Oakland"}),
            Step("to Squirrel Hill", wants={"destination": "Squirrel Hill"}),
            Step("I am going to Squirrel Hill"),
        ],
    ),
    "bus-lost": (
        "slt",
        0.0,
        [
            Step("my dog ate my homework", answer_class="X"),
            Step(),
            Step("I want a bus to the North Pole", answer_class="X"),
        ],
    ),
    "flight-booked": (
        "rms",
        0.0,
        [
            Step("flights from Pittsburgh to Boston on Thursday morning", "", None, "A", [["B6104"], ["B6105"]]),
            Step("please book the second one", "", None, "D", [["B6105"]]),
            Step(keys="1", wants=None),
        ],
    ),
}


def spoken(text: str, voice: str, noise: float) -> Audio:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "speech.wav")
        subprocess.run(["flite", "-voice", voice, "-t", text, "-o", path], check=True)
        samples = read_audio(path).resampled(8000).samples()
    samples = samples + np.random.default_rng(0).normal(0, noise, len(samples))
    # Ten bits are about what a telephone carries, and make the files half the size.
    return Audio.from_samples(np.round(samples * 512) / 512, 8000)


def answer_to_a_check(record: TurnRecord, goal: dict[str, str]) -> Step | None:
    checks = [act for act in of_type(record.system_acts, "confirm") if act.slot in goal]
    return Step("yes" if all(goal[act.slot] == act.value for act in checks) else "no") if checks else None


def hold_call(system: System, name: str, now: datetime) -> None:
    voice, noise, script = CALLS[name]
    header = Header(session=name, started=now, script="batch", config=system.config.behaviour(), identity=name)
    log = SessionWriter(FOLDER, header.model_copy(update={"line": "synthetic"}))
    log.folder = log.folder.rename(FOLDER / name)
    conversation = Conversation(system, name, now, log=log)
    record, steps, goal, turns = conversation.greet(), list(script), {}, {}
    while not record.ended and (step := answer_to_a_check(record, goal) or (steps and steps.pop(0))):
        audio = spoken(step.say, voice, noise) if step.say else None
        conversation.fixed_time += timedelta(seconds=10)
        record = conversation.turn(audio=audio, keys=step.keys or None)
        goal = goal | (step.wants or {})
        turns[record.turn] = TurnLabels(
            transcript=step.say or None,
            goal=None if step.wants is None else goal,
            answer_class=step.answer_class,
            minimal=step.minimal,
        )
    conversation.close("goodbye" if record.ended else "hung up")
    labeller = Labeller(kind="simulation", name="a script, in synthetic voices")
    write_labels(Labels(labelled_by=labeller, task=goal or None, turns=turns), log.folder)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        # A new database holds the sample data, whatever has been imported into the usual one.
        os.environ["WAYLINE_HOME"] = home
        system = System(Config(), SHIPPED / "batch.toml", FOLDER, lambda: MONDAY)
        system.recognizer()
        shutil.rmtree(FOLDER, ignore_errors=True)
        for number, name in enumerate(CALLS):
            hold_call(system, name, MONDAY + timedelta(minutes=5 * number))
        system.close()
    size = sum(path.stat().st_size for path in FOLDER.rglob("*") if path.is_file())
    print(f"{len(list(FOLDER.rglob(FILE_NAME)))} calls, {size // 1000} KB, in {FOLDER}")


if __name__ == "__main__":
    main()
