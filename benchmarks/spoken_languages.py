"""The bus scenarios, spoken by synthetic voices at phone bandwidth to a line that opens in English.

python -m benchmarks.spoken_languages [es] [cmn] [en] [--part 0/2] [--most 20] [--show] [--kokoro VOICES]

Only scenarios made of plain words and keys are used: the others script the recognizer's mistakes or a barge-in.
A scenario is right if every turn means what it should, and the call ends up in the caller's language.
"""

import argparse
import random
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import domains.bus
from agent.evaluation.scenarios import Scenario, _faults, read_scenarios
from agent.evaluation.translated import read_phrases, translated
from agent.hub.script import SHIPPED
from agent.runtime.config import Config
from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from agent.speech.audio import Audio, write_audio
from benchmarks.kokoro_callers import KokoroCallers
from benchmarks.language_clips import on_the_phone

SERVED = ("en", "es", "cmn")
Speak = Callable[[str, str], Audio]
_BUS = Path(domains.bus.__file__).parent


@dataclass(frozen=True)
class Call:
    is_right: bool
    is_in_language: bool
    turns_right: int
    turns: int


def plain_scenarios() -> Iterator[Scenario]:
    """Those that open with speech, and that say no nonsense on purpose."""
    for path in sorted(_BUS.glob("scenarios/*.yaml")):
        for scenario in read_scenarios(path):
            turns = scenario.turns
            is_plain = all(step.nbest is None and step.heard is None and (step.say or step.keys) for step in turns)
            if is_plain and turns[0].say and not any("zzz" in (step.say or "") for step in turns):
                yield scenario


def spoken(speak: Speak, text: str, code: str, scratch: Path) -> Audio:
    write_audio(speak(text, code), scratch / "said.wav")
    return on_the_phone(scratch / "said.wav", "pad", 0.3, 0.3)


def call(system: System, speak: Speak, scenario: Scenario, code: str, scratch: Path, *, show: bool) -> Call:
    """The caller keeps to the script, and so cannot answer a question that it does not foresee."""
    transfers = scenario.can_transfer
    conversation = Conversation(system, scenario.name, scenario.now, can_transfer=transfers, can_put_through=transfers)
    conversation.greet()
    right = 0
    for step in scenario.turns:
        record = conversation.turn(audio=spoken(speak, step.say, code, scratch) if step.say else None, keys=step.keys)
        faults = list(_faults(step, record))
        if show:
            heard = record.nbest[0].text if record.nbest else ""
            print(f"  {step.say or step.keys} -> [{conversation.language}] {heard}", flush=True)
            if faults:
                print(f"    {record.reply}\n    {faults[0][:150]}")
        if faults:
            break
        right += 1
    is_in_language = conversation.language == code
    return Call(right == len(scenario.turns) and is_in_language, is_in_language, right, len(scenario.turns))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=["es", "cmn"])
    parser.add_argument("--part", default="0/1", help="K/N takes every Nth scenario, from the Kth")
    parser.add_argument("--most", type=int)
    parser.add_argument("--show", action="store_true", help="print what the recognizer wrote")
    parser.add_argument("--kokoro", type=Path, help="the folder of Kokoro's voices; without it, eSpeak NG calls")
    arguments = parser.parse_args()
    scenarios = list(plain_scenarios())
    random.Random(0).shuffle(scenarios)
    first, step = map(int, arguments.part.split("/"))
    scenarios = scenarios[first::step][: arguments.most]
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        system = System(
            Config.model_validate({"languages": {"served": SERVED}}), SHIPPED / "batch.toml", scratch, datetime.now
        )
        speak = KokoroCallers(arguments.kokoro).speak if arguments.kokoro else system.voice().speak
        for code in arguments.languages:
            phrases = read_phrases(_BUS, code)
            held = [translated(each, phrases) if phrases else each for each in scenarios]
            calls = [call(system, speak, each, code, scratch, show=arguments.show) for each in held]
            print(
                f"{code}: {sum(each.is_right for each in calls)} of {len(calls)} scenarios right; "
                f"{sum(each.is_in_language for each in calls)} calls in the right language; "
                f"{sum(each.turns_right for each in calls)} of {sum(each.turns for each in calls)} turns right "
                "before the first mistake",
                flush=True,
            )
        system.close()


if __name__ == "__main__":
    main()
