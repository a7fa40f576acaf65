"""Turn-taking on real voices and street noise at 8 kHz, on virtual time: cut-offs, barge-in and false stops.

    python -m benchmarks.turn_taking SPEECH_FOLDER

Recognition takes no time here, which is the worst case for cutting a caller off.
"""

import csv
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from agent.calls.conversation_partner import CallPartner
from agent.calls.partner import Answer, Hearing, Utterance
from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from agent.speech.audio import Audio, read_audio
from agent.speech.listening.endpointer import Endpointer
from agent.speech.listening.frames import FRAME_S, speech_band_powers
from agent.turnlog.records import Interruption
from telephony.line import HangUp
from tests.rooms import GOODBYE, RATE_HZ, Agent, Room, call
from tests.systems import system_over
from tests.voices import chain, silence

CALLER_RMS = 0.05
FIFTEEN_DB_DOWN = 10 ** (-15 / 20)
PROMPT = ("there are three buses this morning,", "the first leaves at nine,", "and the last leaves at eleven.") * 2
START_S = 2.6


def clips(folder: Path) -> Iterator[tuple[str, Audio]]:
    with (folder / "manifest.tsv").open(encoding="utf-8") as manifest:
        for row in csv.DictReader(manifest, delimiter="\t"):
            yield row["transcript"] or row["file"], read_audio(folder / row["file"]).resampled(RATE_HZ)


def at_level(audio: Audio, rms: float) -> Audio:
    loud = np.quantile(speech_band_powers(audio), 0.8) ** 0.5
    return Audio.from_samples(audio.samples() * (rms / loud), RATE_HZ)


def pieces(audio: Audio, pause_s: float) -> int:
    return len(Endpointer(RATE_HZ, pause_s, 60).feed(chain(silence(1), audio, silence(2)).pcm))


class Mute(CallPartner):
    """The real dialogue, with its greeting left unsaid, that notes how much of the caller's sound made the turn."""

    taken: Audio | None = None

    def greet(self) -> Answer:
        return Answer(Utterance(()), super().greet().commit)

    def hear(self, audio: Audio, interruption: Interruption | None) -> Hearing:
        def take(gap_s: float | None) -> None:
            self.taken = audio

        return Hearing(super().hear(audio, interruption).completeness, lambda: Answer(Utterance((), True), take))


def is_cut_off(system: System, audio: Audio) -> bool:
    partner = Mute(Conversation(system, "benchmark"))
    call(Room((1, audio), (audio.duration_s + 4, HangUp("done"))), partner, longest_utterance_s=30)
    [whole] = Endpointer(RATE_HZ, 5, 60).feed(chain(silence(1), audio, silence(6)).pcm)
    return partner.taken is not None and partner.taken.duration_s < whole.duration_s - 0.3


def cut_offs(speech: Path) -> None:
    with tempfile.TemporaryDirectory() as logs:
        system = system_over(None, Path(logs), "talk")
        for corpus in ("harper-valley", "an4"):
            sounds = [audio for _, audio in clips(speech / corpus)]
            fixed = sum(pieces(audio, 0.5) > 1 for audio in sounds)
            ours = sum(is_cut_off(system, audio) for audio in sounds if pieces(audio, 0.3) > 1)
            print(f"{corpus}: of {len(sounds)} utterances, cut off {ours}; with a fixed 0.5 s pause, {fixed}")


def barge_in(speech: Path) -> None:
    words = [*clips(speech / "speech-commands"), *list(clips(speech / "harper-valley"))[:60]]
    street = at_level(read_audio(speech / "noise/moodist_busy-street.flac").resampled(RATE_HZ), CALLER_RMS / 5.6)
    for name, echo, noise in (("quiet line", 0.0, ()), ("echo and street", FIFTEEN_DB_DOWN, ((0, street),))):
        delays = []
        for _, audio in words:
            powers = speech_band_powers(audio)
            onset_s = np.flatnonzero(powers > powers.max() / 100)[0] * FRAME_S
            room = Room((START_S, at_level(audio, CALLER_RMS)), *noise, (6, HangUp("done")), echo=echo, seconds=20)
            call(room, Agent(GOODBYE, greeting=PROMPT))
            delays += [1000 * (cut - START_S - onset_s) for cut in room.cuts[:1]]
        median, p95 = np.quantile(delays, [0.5, 0.95])
        print(f"{name}: {len(delays)} of {len(words)} stop the prompt, median {median:.0f} ms, p95 {p95:.0f} ms")


def false_stops(speech: Path) -> None:
    stops = {}
    for name, noise in clips(speech / "noise"):
        room = Room((0, at_level(noise, CALLER_RMS / 5.6)), (10, HangUp("done")), echo=FIFTEEN_DB_DOWN, seconds=30)
        call(room, Agent(GOODBYE, greeting=PROMPT, judge=lambda audio: ("wordless", False)))
        stops[name] = len(room.cuts)
    print(f"noise alone pauses a 10 s prompt in {sum(map(bool, stops.values()))} of {len(stops)} recordings:")
    print("  ", {name: count for name, count in stops.items() if count})


if __name__ == "__main__":
    for measure in (barge_in, false_stops, cut_offs):
        measure(Path(sys.argv[1]))
