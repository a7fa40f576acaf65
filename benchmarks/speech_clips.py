"""Clips for measuring a recognizer at phone bandwidth, in two halves that share no speaker."""

import csv
import json
import random
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from agent.dialogue.domain import open_domains
from agent.speech.audio import Audio, read_audio, write_audio
from agent.speech.hypothesis import Priming
from agent.understanding.corpus import corpus_of
from db.engine import open_database

FITTED_VOICES, HELD_OUT_VOICES = ("rms", "kal16"), ("slt", "awb")
CURT_AND_FAINT = "trim 0.03 tempo 1.35 sinc 300-3400 gain -n -30"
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


@dataclass(frozen=True)
class Clip:
    group: str
    held_out: bool
    said: str
    audio: Audio
    priming: Priming


def line_over(db: str | None) -> Priming:
    """What a call to a line with this database opens with."""
    return Priming(corpus=corpus_of(open_domains(open_database(db)), "en"))


def all_clips(speech: Path, scratch: Path, db: str | None = None) -> Iterator[Clip]:
    """`speech` holds a folder for each corpus, with a manifest.tsv, and noise/."""
    line = line_over(db)
    digits, yes_no = replace(line, expect="digits"), replace(line, expect="yes-no")
    yield from _recorded(speech / "harper-valley", "real sentences", [line], scratch)
    yield from _recorded(speech / "an4", "real commands and spelling", [line], scratch, every=2)
    yield from _recorded(speech / "fsdd", "real digits", [digits, digits, Priming()], scratch)
    yield from _recorded(speech / "speech-commands", "real yes and no", [yes_no, Priming()], scratch)
    yield from _recorded(speech / "fsdd", "real digits, curt and faint", [digits], scratch, effects=CURT_AND_FAINT)
    yield from _recorded(speech / "speech-commands", "real words in place of a digit", [digits], scratch, every=3)
    yield from _synthetic(sorted((speech / "noise").glob("*.flac")), line, scratch)


def callers(cases: Path, db: str | None) -> Iterator[Clip]:
    """Answers to "where?", from JSON lines with `audio` and `said`. No speaker is named, so the halves are by order."""
    rows, priming = [json.loads(line) for line in cases.read_text().splitlines()], line_over(db)
    for number, row in enumerate(rows):
        audio = read_audio(cases.parent / row["audio"])
        yield Clip("real callers", 2 * number >= len(rows), row["said"], audio, replace(priming, asked_for="<place>"))


def flite_on_the_phone(said: str, scratch: Path) -> Audio:
    subprocess.run(["flite", "-voice", FITTED_VOICES[0], "-t", said, "-o", scratch / "clean.wav"], check=True)
    return _on_the_phone(scratch / "clean.wav", scratch)


def _recorded(
    folder: Path, name: str, primings: list[Priming], scratch: Path, every: int = 1, effects: str = ""
) -> Iterator[Clip]:
    with (folder / "manifest.tsv").open() as manifest:
        rows = list(csv.DictReader(manifest, delimiter="\t", quoting=csv.QUOTE_NONE))
    held_out = sorted({row["speaker"] for row in rows})[1::2]
    choice = random.Random(0)
    for row in rows[::every]:
        priming, audio = choice.choice(primings), _on_the_phone(folder / row["file"], scratch, effects)
        yield Clip(_group(name, priming), row["speaker"] in held_out, row["transcript"], audio, priming)


def _synthetic(noises: list[Path], line: Priming, scratch: Path) -> Iterator[Clip]:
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
        priming = choice.choice([line, line, Priming()])
        yield Clip(
            _group("synthetic travel", priming), voice in HELD_OUT_VOICES, said, _on_the_phone(path, scratch), priming
        )


def _group(name: str, priming: Priming) -> str:
    return name if priming == Priming() else f"{name}, primed"


def _on_the_phone(path: Path, scratch: Path, effects: str = "") -> Audio:
    coded = scratch / "phone.wav"
    subprocess.run(
        ["sox", "-V0", "-R", path, "-r", "8000", "-e", "mu-law", coded, *effects.split(), "pad", "0.2", "0.2"],
        check=True,
    )
    return read_audio(coded)
