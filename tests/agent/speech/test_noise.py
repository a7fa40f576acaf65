"""What is not speech gives an empty list, even when a prompt suggests words, and speech in noise is still heard."""

import subprocess

import numpy as np
import pytest

from agent.speech.audio import Audio, read_audio
from agent.speech.hypothesis import Priming
from agent.speech.nbest import wording
from tests.voices import spoken

PRIMINGS = [
    Priming(),
    Priming("yes-no"),
    Priming("digits"),
    Priming(examples=("Downtown, Oakland, Homestead.", "When is the next 61C bus to the airport?")),
]
# Each is a chain of sox effects; a colon starts the next note.
SYNTHESIZED = {
    "guitar": " : ".join(f"synth 0.4 pluck {note}" for note in ("E3", "G3", "B3", "E4", "D4", "B3", "A3", "G3")),
    "organ": " : ".join(f"synth 0.8 square {a} synth 0.8 saw mix {b}" for a, b in [("C3", "G4"), ("F3", "A4")] * 2),
    "ringtone": " : ".join(f"synth 0.12 triangle {note}" for note in ("E6", "D6", "F5", "G5", "C6", "B5") * 3),
    "drums": "synth 0.12 brownnoise fade 0 0.12 0.1 pad 0 0.2 repeat 8",
    "busy signal": "synth 0.5 sine 480 synth 0.5 sine mix 620 pad 0 0.5 repeat 2",
    "key tone": "synth 0.25 sine 770 synth 0.25 sine mix 1336",
    "slam": "synth 0.3 pinknoise fade l 0 0.3 0.29 pad 0.4 0.4",
    "hum": "synth 2 saw 60",
    "wind": "synth 3 pinknoise tremolo 0.7 90 lowpass 900",
}
STREETS = ["moodist_road", "moodist_crowd", "moodist_airplane", "blanket_city", "blanket_train", "tau2-bench_car_horn"]
CHANGES = {"reversed": "reverse", "muffled": "lowpass 700", "thin": "highpass 1200", "fast": "speed 1.4"}


def phone_sound(folder, sources, effects):
    subprocess.run(
        ["sox", "-V0", "-R", *sources, "-r", "8000", "-b", "16", folder / "a.wav", *effects.split()], check=True
    )
    return read_audio(folder / "a.wav")


@pytest.mark.parametrize(("number", "name"), list(enumerate(SYNTHESIZED)))
def test_music_and_tones_give_an_empty_list(whisper, tmp_path, number, name):
    sound = phone_sound(tmp_path, ["-n"], SYNTHESIZED[name])
    assert sound.samples().std() > 0.01
    assert whisper.recognize(sound, PRIMINGS[number % len(PRIMINGS)]) == []


@pytest.mark.parametrize(("number", "change"), list(enumerate(CHANGES)))
@pytest.mark.parametrize("pair", range(0, len(STREETS), 2))
def test_street_noise_that_is_mixed_and_changed_gives_an_empty_list(
    whisper, recordings, tmp_path, pair, number, change
):
    sources = ["-m", *(recordings / f"noise/{name}.flac" for name in STREETS[pair : pair + 2])]
    sound = phone_sound(tmp_path, sources, f"trim {2 + 2 * number} 2.5 {CHANGES[change]}")
    assert whisper.recognize(sound, PRIMINGS[(pair + number) % len(PRIMINGS)]) == []


@pytest.mark.parametrize(("word", "background"), [("yes", "guitar"), ("no", "wind"), ("yes", "hum")])
def test_one_word_over_music_or_noise_is_heard(whisper, tmp_path, word, background):
    speech = spoken(word, rate_hz=8000).samples()
    behind = np.resize(phone_sound(tmp_path, ["-n"], SYNTHESIZED[background]).samples(), len(speech))
    audio = Audio.from_samples(speech + behind * speech.std() / behind.std() / 3, 8000)
    assert wording(whisper.recognize(audio, Priming("yes-no"))[0].text) == word


@pytest.mark.parametrize("priming", PRIMINGS[1:], ids=["yes-no", "digits", "places"])
def test_talk_off_the_subject_is_written_down_and_not_turned_into_the_prompt(whisper, priming):
    nbest = whisper.recognize(spoken("put that down and come and eat your dinner", "slt", 8000), priming)
    assert "your dinner" in wording(nbest[0].text)
    assert not {"yes", "no", "downtown", "oakland", "airport"} & set(wording(" ".join(h.text for h in nbest)).split())
