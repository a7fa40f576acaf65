"""The CPU time that hearing and speaking take, on synthetic speech at phone bandwidth.

python -m benchmarks.speech_cost [--model base] [--beam 5] [--rounds 5]
"""

import argparse
import contextlib
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import get_args

from agent.speech.hypothesis import Priming
from agent.speech.recognizer import load_recognizer
from agent.speech.settings import SpeechSettings, WhisperModel
from agent.speech.voices.phrases import split_phrases
from agent.speech.voices.voice import load_voice
from benchmarks.speech_clips import flite_on_the_phone, line_over

TRAVEL = line_over(None)
UTTERANCES = {
    "yes": Priming("yes-no"),
    "right now": TRAVEL,
    "leaving from Squirrel Hill": TRAVEL,
    "when is the next bus from Homestead to Forbes and Murray": TRAVEL,
}
AGAIN = Priming(corpus=TRAVEL.corpus, examples=("Shadyside, Homestead, Squirrel Hill.",))
REPLY = "The next 61C leaves Forbes and Murray at 8:05 AM, and gets to McKeesport at 8:40 AM. Anything else?"


def cpu_ms(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def report_hearing(settings: SpeechSettings, rounds: int) -> None:
    recognizer = load_recognizer(settings)
    with tempfile.TemporaryDirectory() as scratch:
        sounds = {said: flite_on_the_phone(said, Path(scratch)) for said in UTTERANCES}
    times: dict[str, list[list[float]]] = {said: [] for said in UTTERANCES}
    for _ in range(rounds):  # in turn, so that no first hearing finds its encoding kept
        for said, priming in UTTERANCES.items():
            times[said].append([cpu_ms(partial(recognizer.recognize, sounds[said], p)) for p in (priming, AGAIN)])
    print("| Heard | Audio, s | CPU, ms | Second hearing, ms |\n|---|---|---|---|")
    for said, pairs in times.items():
        first, second = map(statistics.median, zip(*pairs, strict=True))
        print(f"| {said} | {sounds[said].duration_s:.1f} | {first:.0f} | {second:.0f} |")


def report_speaking(rounds: int) -> None:
    print("\n| Said | Audio, s | CPU, ms | From disk, ms |\n|---|---|---|---|")
    with (
        contextlib.closing(load_voice(SpeechSettings(phrase_cache_mb=0, phrase_disk_mb=0))) as fresh,
        contextlib.closing(load_voice(SpeechSettings(phrase_cache_mb=0))) as stored,
    ):
        for phrase in split_phrases(REPLY):
            duration_s = stored.speak(phrase).duration_s
            made, read = (
                statistics.median(cpu_ms(partial(voice.speak, phrase)) for _ in range(rounds))
                for voice in (fresh, stored)
            )
            print(f"| {phrase} | {duration_s:.1f} | {made:.0f} | {read:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", choices=get_args(WhisperModel), default=SpeechSettings().whisper_model)
    parser.add_argument("--beam", type=int, choices=range(1, 21), default=SpeechSettings().beam_size, metavar="1-20")
    parser.add_argument("--rounds", type=int, choices=range(1, 101), default=5, metavar="1-100")
    arguments = parser.parse_args()
    report_hearing(SpeechSettings(whisper_model=arguments.model, beam_size=arguments.beam), arguments.rounds)
    report_speaking(arguments.rounds)


if __name__ == "__main__":
    main()
