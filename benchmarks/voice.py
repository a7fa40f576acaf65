"""The converted voice beside the published one: CPU time, and how well a recognizer hears each over a phone line.

.venv/bin/python -m benchmarks.voice [--sentences 60]
"""

import argparse
import random
import time

import numpy as np
from rapidfuzz.distance import Levenshtein

from agent.evaluation.scores.words import spoken_words
from agent.speech.audio import Audio
from agent.speech.hypothesis import Priming
from agent.speech.recognizer import load_recognizer
from agent.speech.settings import SpeechSettings
from agent.speech.voices.piper import PiperVoice
from benchmarks.speech_clips import PLACES
from tests.voices import published_piper

REPLIES = (
    "The next bus leaves {} in {minutes} minutes.",
    "From {} to {}. Is that right?",
    "Get off at {}, and walk to {}.",
    "I can't find a way from {} to {}, even with changes.",
)
LINE_HZ, NOISE_OF_SPEECH = 8000, 10 ** (-15 / 20)


def sentences(count: int) -> list[str]:
    chance, places = random.Random(0), [place.strip() for place in PLACES.split(",")]
    return [
        chance.choice(REPLIES).format(*chance.sample(places, 2), minutes=chance.randint(2, 59)) for _ in range(count)
    ]


def in_noise(sound: Audio) -> Audio:
    samples = np.pad(sound.resampled(LINE_HZ).samples(), LINE_HZ // 5)
    noise = np.random.default_rng(0).normal(0, NOISE_OF_SPEECH * samples.std(), len(samples))
    return Audio.from_samples(samples + noise, LINE_HZ)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sentences", type=int, default=60)
    texts, settings = (
        sentences(parser.parse_args().sentences),
        SpeechSettings(piper_voices={"as is": published_piper()}),
    )
    recognizer = load_recognizer(settings)
    print("| Graph | Audio, s | CPU ms for each second | Word error at 15 dB |\n|---|---|---|---|")
    for name, voice in {"Published": PiperVoice(settings, "as is"), "Converted": PiperVoice(settings)}.items():
        began_s = time.process_time()
        sounds = [voice.speak(text) for text in texts]
        cpu_s, audio_s = time.process_time() - began_s, sum(sound.duration_s for sound in sounds)
        heard = ("".join(best.text for best in recognizer.recognize(in_noise(each), Priming())[:1]) for each in sounds)
        pairs = [(spoken_words(said), spoken_words(words)) for said, words in zip(texts, heard, strict=True)]
        wrong = sum(Levenshtein.distance(*pair) for pair in pairs) / sum(len(said) for said, _ in pairs)
        print(f"| {name} | {audio_s:.0f} | {1000 * cpu_s / audio_s:.0f} | {wrong:.1%} |", flush=True)


if __name__ == "__main__":
    main()
