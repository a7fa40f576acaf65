"""Turn-taking on real voices and street noise at 8 kHz, on virtual time: cut-offs, barge-in and false stops.

    python -m benchmarks.turn_taking SPEECH_FOLDER

Recognition takes no time here, which is the worst case for cutting a caller off.
"""

import argparse
import csv
import itertools
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy import signal

from agent.calls.conversation_partner import CallPartner
from agent.calls.partner import Answer, Hearing, Utterance
from agent.runtime.conversation import Conversation
from agent.speech.audio import Audio, read_audio
from agent.speech.listening.endpointer import Endpointer
from agent.speech.listening.frames import FRAME_S, speech_band_powers
from agent.turnlog.records import Interruption
from telephony.line import HangUp
from tests.echoes import hybrid, loudspeaker, mobile
from tests.rooms import GOODBYE, RATE_HZ, Agent, Room, call
from tests.systems import system_over
from tests.voices import chain, silence

CALLER_RMS = 0.05
FIFTEEN_DB_DOWN = 10 ** (-15 / 20)
PROMPT = ("there are three buses this morning,", "the first leaves at nine,", "and the last leaves at eleven.") * 2
START_S, EARLY_START_S = 2.6, 0.2
ECHO_PATHS, ECHO_DELAYS_S = (hybrid, loudspeaker, mobile), (0.06, 0.153, 0.3, 0.45)


def clips(folder: Path) -> Iterator[tuple[str, Audio]]:
    with (folder / "manifest.tsv").open(encoding="utf-8") as manifest:
        for row in csv.DictReader(manifest, delimiter="\t"):
            yield row["transcript"] or row["file"], read_audio(folder / row["file"]).resampled(RATE_HZ)


def at_level(audio: Audio, rms: float) -> Audio:
    loud = np.quantile(speech_band_powers(audio), 0.8) ** 0.5
    return Audio.from_samples(audio.samples() * (rms / loud), RATE_HZ)


def pieces(audio: Audio, pause_s: float) -> int:
    return len(Endpointer(RATE_HZ, pause_s, 60).feed(chain(silence(1), audio, silence(2)).pcm))


class FirstTurn(CallPartner):
    """The real dialogue, with its greeting left unsaid, that notes how much of the caller's sound made the turn."""

    taken: Audio | None = None

    def __init__(self, conversation: Conversation) -> None:
        super().__init__(conversation)
        self.voice = Agent().voice

    def greet(self) -> Answer:
        return Answer(Utterance(()), super().greet().commit)

    def hear(self, audio: Audio, interruption: Interruption | None) -> Hearing:
        def take(gap_s: float | None) -> None:
            self.taken = audio

        if self.taken:
            return Hearing("complete", lambda: Answer(GOODBYE, lambda gap_s: None))
        return Hearing(super().hear(audio, interruption).completeness, lambda: Answer(Utterance(PROMPT), take))


def first_turn(partner: FirstTurn, audio: Audio) -> tuple[bool, bool]:
    """Whether it was cut off, and whether any reply began before its end."""
    room = Room((1, audio), (audio.duration_s + 3, HangUp("done")))
    call(room, partner, longest_utterance_s=30)
    [whole] = Endpointer(RATE_HZ, 5, 60).feed(chain(silence(1), audio, silence(6)).pcm)
    is_cut_off = partner.taken is not None and partner.taken.duration_s < whole.duration_s - 0.3
    return is_cut_off, is_cut_off or bool(room.cuts)


def cut_offs(speech: Path) -> None:
    with tempfile.TemporaryDirectory() as logs:
        system = system_over(None, Path(logs), "talk")
        for corpus in ("harper-valley", "an4"):
            sounds = [audio for _, audio in clips(speech / corpus)]
            fixed = sum(pieces(audio, 0.5) > 1 for audio in sounds)
            turns = [
                first_turn(FirstTurn(Conversation(system, "benchmark")), audio)
                for audio in sounds
                if pieces(audio, 0.14) > 1
            ]
            cut_off, overlapped = np.sum(turns, axis=0)
            print(
                f"{corpus}: of {len(sounds)} utterances, cut off {cut_off:.0f}, and a reply begun and withdrawn in "
                f"{overlapped - cut_off:.0f} more; a fixed 0.5 s pause cuts off {fixed}"
            )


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


def over_the_greeting(speech: Path) -> None:
    """The canceller's margins were chosen on Harper Valley, so this is on other speakers."""
    sentences = [audio for _, audio in clips(speech / "an4") if audio.duration_s > 1.5]
    for path in (None, *ECHO_PATHS):
        delays, whole = [], 0
        for audio, delay_s in zip(sentences, itertools.cycle(ECHO_DELAYS_S)):
            powers = speech_band_powers(audio)
            first, *_, last = np.flatnonzero(powers > powers.max() / 100)
            said = at_level(Audio(audio.pcm[320 * first : 320 * last], RATE_HZ), CALLER_RMS)
            echo = FIFTEEN_DB_DOWN if path else 0.0
            room = Room((EARLY_START_S, said), echo=echo, echo_delay_s=delay_s, echo_path=path, seconds=30)
            agent = Agent(GOODBYE, greeting=PROMPT, judge=lambda audio: ("unfinished", True))
            heard = call(room, agent, longest_utterance_s=20).turns[0]
            delays.append(room.cuts[0] - EARLY_START_S if room.cuts else np.inf)
            if isinstance(heard, Audio):
                likeness = signal.correlate(heard.samples(), said.samples())
                whole += likeness.argmax() + 1 >= len(said.samples()) and heard.duration_s >= said.duration_s
        print(
            f"from {EARLY_START_S} s into the greeting, echo {path and path.__name__}: of {len(delays)}, "
            f"{sum(0 < each <= 0.35 for each in delays)} stop it within 0.35 s "
            f"(median {1000 * np.median(delays):.0f} ms), and {whole} are heard whole"
        )


def echo_alone(speech: Path) -> None:
    cases = list(itertools.product(ECHO_PATHS, ECHO_DELAYS_S, (0.03, FIFTEEN_DB_DOWN, 1.0)))
    stops = 0
    for path, delay_s, gain in cases:
        room = Room((10, HangUp("done")), echo=gain, echo_delay_s=delay_s, echo_path=path, seconds=30)
        call(room, Agent(GOODBYE, greeting=PROMPT))
        stops += bool(room.cuts)
    print(f"echo alone pauses a 10 s prompt in {stops} of {len(cases)} calls")


def false_stops(speech: Path) -> None:
    for echo in (0.0, FIFTEEN_DB_DOWN):
        stops = {}
        for name, noise in clips(speech / "noise"):
            room = Room((0, at_level(noise, CALLER_RMS / 5.6)), (10, HangUp("done")), echo=echo, seconds=30)
            call(room, Agent(GOODBYE, greeting=PROMPT, judge=lambda audio: ("wordless", False)))
            stops[name] = room.cuts
        paused = {name: np.round(cuts, 1).tolist() for name, cuts in stops.items() if cuts}
        print(f"noise, with echo at {echo:.2f}, pauses a 10 s prompt in {len(paused)} of {len(stops)}: {paused}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="the folder of speech corpora")
    speech_folder = parser.parse_args().speech
    for measure in (barge_in, over_the_greeting, echo_alone, false_stops, cut_offs):
        measure(speech_folder)
