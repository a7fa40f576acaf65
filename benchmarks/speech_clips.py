"""Clips for measuring a recognizer at phone bandwidth, in two halves that share no speaker."""

import csv
import random
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from agent.speech.audio import Audio, read_audio, write_audio
from agent.speech.hypothesis import Priming

FITTED_VOICES, HELD_OUT_VOICES = ("rms", "kal16"), ("slt", "awb")
SYNTHETIC_CLIPS = 160
PLACES = """downtown, the airport, Oakland, Homestead, Squirrel Hill, McKeesport, Duquesne, Bloomfield, Shadyside,
Wilkinsburg, Forbes and Murray, Fifth and Bellefield, Penn and Negley, Carson and Tenth, Braddock and Waverly,
Liberty and Gross, Beechwood and Hazelwood, Boston, Denver, Milwaukee, Tucson, Spokane, Raleigh, Des Moines"""
SENTENCES = (
    "{origin}",
    "going to {destination}",
    "no, from {origin}",
    "how do I get to {destination}",
    "when is the next {route} from {origin} to {destination}",
    "I need to go from {origin} to {destination} tomorrow morning",
    "I am leaving from {origin} and I want the {route} to {destination} right now",
)
TRAVEL = Priming(
    examples=(
        "Downtown, Oakland, Homestead, Squirrel Hill, Shadyside, Boston, Denver.",
        "When is the next 61C bus from Forbes and Murray to Downtown?",
    )
)


@dataclass(frozen=True)
class Clip:
    group: str
    held_out: bool
    said: str
    audio: Audio
    priming: Priming


def all_clips(speech: Path, scratch: Path) -> Iterator[Clip]:
    """`speech` holds a folder for each corpus, with a manifest.tsv, and noise/."""
    yield from _recorded(speech / "harper-valley", "real sentences", [Priming()], scratch)
    yield from _recorded(speech / "an4", "real commands and spelling", [Priming()], scratch, every=2)
    yield from _recorded(speech / "fsdd", "real digits", [Priming("digits"), Priming("digits"), Priming()], scratch)
    yield from _recorded(speech / "speech-commands", "real yes and no", [Priming("yes-no"), Priming()], scratch)
    yield from _synthetic(sorted((speech / "noise").glob("*.flac")), scratch)


def flite_on_the_phone(said: str, scratch: Path) -> Audio:
    subprocess.run(["flite", "-voice", FITTED_VOICES[0], "-t", said, "-o", scratch / "clean.wav"], check=True)
    return _on_the_phone(scratch / "clean.wav", scratch)


def _recorded(folder: Path, name: str, primings: list[Priming], scratch: Path, every: int = 1) -> Iterator[Clip]:
    with (folder / "manifest.tsv").open() as manifest:
        rows = list(csv.DictReader(manifest, delimiter="\t", quoting=csv.QUOTE_NONE))
    held_out = sorted({row["speaker"] for row in rows})[1::2]
    choice = random.Random(0)
    for row in rows[::every]:
        priming, audio = choice.choice(primings), _on_the_phone(folder / row["file"], scratch)
        yield Clip(_group(name, priming), row["speaker"] in held_out, row["transcript"], audio, priming)


def _synthetic(noises: list[Path], scratch: Path) -> Iterator[Clip]:
    choice, path = random.Random(0), scratch / "synthetic.wav"
    places = [place.strip() for place in PLACES.split(",")]
    for number in range(SYNTHETIC_CLIPS):
        voice = (FITTED_VOICES + HELD_OUT_VOICES)[number % 4]
        origin, destination = choice.sample(places, 2)
        route = choice.choice(["54", "28X", "71B", "61C", "93", "16"])
        said = choice.choice(SENTENCES).format(origin=origin, destination=destination, route=route)
        subprocess.run(["flite", "-voice", voice, "-t", said, "-o", path], check=True)
        clean = read_audio(path).samples()
        noise = np.resize(read_audio(choice.choice(noises)).samples(), len(clean))
        gain = clean.std() / noise.std() / 10 ** (choice.choice([10, 20, 30]) / 20)
        write_audio(Audio.from_samples((clean + gain * noise) / 2, 16_000), path)
        priming = choice.choice([TRAVEL, TRAVEL, Priming()])
        yield Clip(
            _group("synthetic travel", priming), voice in HELD_OUT_VOICES, said, _on_the_phone(path, scratch), priming
        )


def _group(name: str, priming: Priming) -> str:
    return name if priming == Priming() else f"{name}, primed"


def _on_the_phone(path: Path, scratch: Path) -> Audio:
    coded = scratch / "phone.wav"
    subprocess.run(["sox", "-V0", "-R", path, "-r", "8000", "-e", "mu-law", coded, "pad", "0.2", "0.2"], check=True)
    return read_audio(coded)
