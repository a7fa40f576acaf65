"""Real speech at phone bandwidth, and what Whisper makes of its language."""

import csv
import hashlib
import random
import shelve
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from agent.speech.audio import Audio, read_audio
from agent.speech.language_back_end import LanguageCues
from agent.speech.settings import SpeechSettings, WhisperModel
from agent.speech.whisper.log_mel import RATE_HZ
from agent.speech.whisper.search import WhisperSearch

# The Spanish corpus lists these as Spanish, but they are English: base.en, which cannot translate, writes them down.
MISLABELLED = "translatotron/cond_source"
TONES = (
    " : ".join(f"synth 0.3 pluck {note}" for note in ("C3", "E3", "A3", "F4", "D4", "G3")),
    " : ".join(f"synth 0.15 sine {note}" for note in ("A5", "C6", "E5", "D6") * 3),
    "synth 0.1 pinknoise fade 0 0.1 0.08 pad 0 0.3 repeat 5",
    "synth 0.2 whitenoise fade l 0 0.2 0.19 pad 0.3 0.3",
    "synth 0.4 brownnoise fade l 0 0.4 0.39 pad 0.5 0.2",
    "synth 0.2 sine 697 synth 0.2 sine mix 1209 pad 0.2 0.2",
    "synth 2 sine 600-1400",
    "synth 2 whitenoise",
)


@dataclass(frozen=True)
class Clip:
    path: Path
    language: str
    said: str

    def cut(self, length_s: float, start_s: float = 0) -> Audio:
        """A stretch, counted from the first sound."""
        return self._on_the_phone("gain", "-n", "-6", "silence", "1", "0.05", "3%", "trim", start_s, length_s)

    def as_a_turn(self) -> Audio:
        return self._on_the_phone("gain", "-n", "-6", "pad", 0.2, 0.2)

    def _on_the_phone(self, *effects: str | float) -> Audio:
        return on_the_phone(self.path, *effects)


def on_the_phone(source: Path | str, *effects: str | float) -> Audio:
    with tempfile.TemporaryDirectory() as scratch:
        coded = Path(scratch, "phone.wav")
        command = ["sox", "-V0", "-R", source, "-r", "8000", "-e", "mu-law", coded, *effects]
        subprocess.run(list(map(str, command)), check=True)
        return read_audio(coded)


def in_the_street(sounds: Iterable[Audio], speech: Path, ratios_db: tuple[int, ...]) -> Iterator[Audio]:
    """With a little of the noise alone at each end, as an utterance in a call has."""
    choice, noises = random.Random(0), [on_the_phone(clip.path).samples() for clip in clips_of(speech, "noise")]
    for sound in sounds:
        clean = np.pad(sound.samples(), 2400)
        noise = np.resize(choice.choice(noises), len(clean))
        gain = sound.samples().std() / noise.std() / 10 ** (choice.choice(ratios_db) / 20)
        yield Audio.from_samples((clean + gain * noise) / 2, sound.rate_hz)


def clips_of(speech: Path, *corpora: str) -> Iterator[Clip]:
    for folder in (speech / corpus for corpus in corpora):
        with (folder / "manifest.tsv").open() as manifest:
            for row in csv.DictReader(manifest, delimiter="\t", quoting=csv.QUOTE_NONE):
                if MISLABELLED not in row["origin"]:
                    yield Clip(folder / row["file"], row["language"].split("-")[0], row["transcript"])


class Listener:
    """Keeps the cues of each sound in a folder, since encoding is nearly all of the cost."""

    def __init__(self, model: WhisperModel, folder: Path) -> None:
        self._whisper = WhisperSearch(SpeechSettings(whisper_model=model))
        folder.mkdir(parents=True, exist_ok=True)
        self._path = str(folder / f"language-cues-{model}")

    def cues(self, sounds: Iterable[Audio]) -> list[LanguageCues | None]:
        found = []
        with shelve.open(self._path) as kept:
            for sound in sounds:
                if (key := hashlib.sha256(sound.pcm).hexdigest()) not in kept:
                    kept[key] = self._whisper.language_cues(sound.resampled(RATE_HZ).samples())
                found.append(kept[key])
        return found
