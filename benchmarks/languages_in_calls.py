"""English, Spanish and Mandarin as a call meets them: detection, its cost, and errors in the words.

python -m benchmarks.languages_in_calls SPEECH_FOLDER [detection] [calls] [cost] [words] [english]

Detection is measured on corpora that the back end was not fitted to.
"""

import argparse
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from agent.hub.script import SHIPPED
from agent.runtime.config import Config
from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from agent.speech.audio import Audio
from agent.speech.hypothesis import Priming
from agent.speech.language_back_end import fitted_back_end, likelihood_ratios
from agent.speech.nbest import NUMERALS, wording
from agent.speech.recognizer import Recognizer, load_recognizer
from agent.speech.settings import SpeechSettings
from agent.understanding.languages.settings import LanguageSettings
from benchmarks.language_clips import Listener, clips_of, in_the_street
from benchmarks.speech_clips import all_clips

SERVED = ("en", "es", "cmn")
ENGLISH_CORPORA = ("harper-valley", "an4", "speech-commands")
MARGINS = (0, 1, 2, 3, 4)


def report_detection(speech: Path, listener: Listener) -> None:
    def heard(sounds: Iterable[Audio]) -> list[dict[str, float]]:
        return [fitted_back_end("base").log_likelihoods([cues]) if cues else {} for cues in listener.cues(sounds)]

    def show(name: str, turns: list[dict[str, float]], language: str) -> None:
        speech_only = list(filter(None, turns))
        leads = np.array([max(t[code] for code in SERVED if code != language) - t[language] for t in speech_only])
        unserved = np.array([-likelihood_ratios(turn, [language], 1)[language] for turn in speech_only])
        print(f"{name}: {len(turns)} turns, {len(turns) - len(leads)} taken for noise, {(leads < 0).sum()} right")
        print(f"  its own lead: median {-np.median(leads):.1f}; above 3 in {(leads < -3).sum()}")
        for what, values in ("another of the three", leads), ("the mean of all other languages", unserved):
            counts = ", ".join(f"{margin}: {(values > margin).sum()}" for margin in MARGINS)
            print(f"  {what} leads by more than {counts}; at most {values.max():.1f}")

    for language, corpora in ("es", ["spanish"]), ("cmn", ["mandarin"]), ("en", ENGLISH_CORPORA[:2]):
        clips = list(clips_of(speech, *corpora))
        sounds = [sound for clip in clips if (sound := clip.cut(3)).duration_s > 2.5 or language != "en"]
        show(f"{language}, 3 s", heard(sounds), language)
        if language != "en":
            show(f"{language}, 1 s", heard(clip.cut(1) for clip in clips), language)
            show(f"{language}, 3 s at 10 to 20 dB", heard(in_the_street(sounds, speech, (10, 20))), language)
    turns = [clip.as_a_turn() for clip in clips_of(speech, *ENGLISH_CORPORA)]
    show("en, whole turns", heard(turns), "en")
    show("en, whole turns at 10 to 20 dB", heard(in_the_street(turns[::2], speech, (10, 20))), "en")


def report_calls(speech: Path) -> None:
    """Each clip opens a call of its own, which is when a switch takes least."""
    with tempfile.TemporaryDirectory() as logs:
        config = Config(languages=LanguageSettings(served=SERVED))
        system = System(config, SHIPPED / "batch.toml", Path(logs), lambda: datetime(2026, 3, 2, 8))

        def show(name: str, sounds: Iterable[Audio]) -> None:
            outcomes = Counter[str]()
            for sound in sounds:
                conversation = Conversation(system, name, can_transfer=True)
                conversation.greet()
                frame = conversation.turn(audio=sound).frame
                assert frame
                is_turned_away = any(message.key == "meta.other_language" for message in frame.messages)
                outcomes["turned away" if is_turned_away else frame.language] += 1
            print(f"{name}, {outcomes.total()} calls: {dict(outcomes)}", flush=True)

        for language, corpus in ("es", "spanish"), ("cmn", "mandarin"):
            clips = list(clips_of(speech, corpus))
            show(f"{language}, 3 s", (clip.cut(3) for clip in clips))
            show(f"{language}, whole turns", (clip.as_a_turn() for clip in clips))
        show("en, whole turns", (clip.as_a_turn() for clip in clips_of(speech, *ENGLISH_CORPORA)))


def report_cost(speech: Path) -> None:
    """Two recognizers, so that neither has the other's encoding."""
    plain, detecting = (load_recognizer(SpeechSettings(), languages=SERVED) for _ in range(2))
    times = []
    for clip in list(clips_of(speech, "harper-valley"))[::3]:
        audio, started = clip.as_a_turn(), time.process_time()
        plain.recognize(audio, Priming())
        between = time.process_time()
        detecting.identify(audio)
        detecting.recognize(audio, Priming())
        after = time.process_time()
        detecting.identify(audio)
        times.append((between - started, after - between, time.process_time() - after))
    without, both, alone = zip(*times, strict=True)
    print(
        f"CPU a turn: median {statistics.median(without) * 1000:.0f} ms; times {sum(both) / sum(without):.2f} to detect"
    )
    print(f"Detection, once encoded: median {statistics.median(alone) * 1000:.0f} ms, most {max(alone) * 1000:.0f} ms")


def report_words(speech: Path) -> None:
    recognizer = load_recognizer(SpeechSettings(), languages=SERVED)
    for language, corpus, unit in ("es", "spanish", "word"), ("cmn", "mandarin", "character"):
        clips = [clip for clip in clips_of(speech, corpus, "fleurs-lre") if clip.language == language]
        pairs = [_pair(recognizer, clip.as_a_turn(), Priming(language=language), clip.said) for clip in clips]
        print(f"{language}, {len(clips)} clips: {unit} error {_error(pairs)}; {sum(not b for _, b in pairs)} unheard")


def report_english(speech: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        clips = list(all_clips(speech, Path(scratch)))[::2]
    for model in ("base.en", "base"):
        recognizer, groups = load_recognizer(SpeechSettings(whisper_model=model)), defaultdict(list)
        for clip in clips:
            groups[clip.group.split(",")[0]].append(_pair(recognizer, clip.audio, clip.priming, clip.said))
        for group, pairs in groups.items():
            print(f"{model}, {group}, {len(pairs)} clips: word error {_error(pairs)}", flush=True)


def _pair(recognizer: Recognizer, audio: Audio, priming: Priming, said: str) -> tuple[str, ...]:
    nbest = recognizer.recognize(audio, priming)
    texts = said, nbest[0].text if nbest else ""
    return tuple(" ".join(NUMERALS.get(word, word) for word in wording(text).split()) for text in texts)


def _error(pairs: list[tuple[str, ...]]) -> str:
    errors = sum(Levenshtein.distance(said.split(), heard.split()) for said, heard in pairs)
    words = sum(len(said.split()) for said, _ in pairs)
    return f"{errors / words:.1%} of {words}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path)
    parser.add_argument("parts", nargs="*", default=["detection", "calls", "cost", "words", "english"])
    parser.add_argument("--cache", type=Path, help="a folder that keeps the model's output between runs")
    arguments = parser.parse_intermixed_args()
    with tempfile.TemporaryDirectory() as scratch:
        reports = {
            "detection": lambda speech: report_detection(speech, Listener("base", arguments.cache or Path(scratch))),
            "calls": report_calls,
            "cost": report_cost,
            "words": report_words,
            "english": report_english,
        }
        for part in arguments.parts:
            reports[part](arguments.speech)


if __name__ == "__main__":
    main()
