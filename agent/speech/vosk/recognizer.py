"""Vosk, on a model that the user names."""

import json
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from agent.errors import WaylineError
from agent.speech.audio import Audio
from agent.speech.corpus import Corpus
from agent.speech.hypothesis import Hypothesis, Priming
from agent.speech.languages import ENGLISH
from agent.speech.models import is_vosk_model
from agent.speech.settings import SpeechSettings
from agent.speech.vosk.spelling import UNKNOWN, readings
from agent.speech.vosk.stream import RATE_HZ, VoskStream
from agent.speech.whisper.habits import SPEECH_HABITS

REMEDY = "Unpack a model from https://alphacephei.com/vosk/models and give its folder with --vosk-model PATH."


class VoskRecognizer:
    """One shared model, and a new decoder for each utterance: `SetGrammar` on a used one leaks or aborts."""

    def __init__(self, settings: SpeechSettings) -> None:
        folder = settings.vosk_model
        if folder is None:
            raise WaylineError(f"The Vosk recognizer needs a model. {REMEDY}")
        if not is_vosk_model(folder):
            raise WaylineError(f"{folder} is not a Vosk model: it has no am/final.mdl. {REMEDY}")
        import vosk

        vosk.SetLogLevel(-1)
        try:
            self._model = vosk.Model(model_path=str(folder))
        except Exception as error:  # Vosk raises nothing more exact
            raise WaylineError(f"Vosk cannot load the model in {folder}. {REMEDY}") from error
        self._new_decoder = vosk.KaldiRecognizer
        self._longest = settings.beam_size
        # Vosk would warn at every utterance that a model with a fixed graph takes no grammar.
        self._takes_grammar = not any((folder / name).is_file() for name in ("graph/HCLG.fst", "HCLG.fst"))
        # A timetable has thousands of names, and they are the same at every turn.
        self._spelled_vocabulary = lru_cache(maxsize=4)(self._spelled)
        self._spelled_corpus = lru_cache(maxsize=2)(self._of_corpus)
        self.version = f"vosk {folder.resolve().name}"

    def recognize(self, audio: Audio, priming: Priming) -> list[Hypothesis]:
        stream = self.stream(priming, audio.rate_hz)
        stream.accept(audio)
        return stream.finish()

    def identify(self, audio: Audio) -> dict[str, float]:
        return {}

    def stream(self, priming: Priming, rate_hz: int) -> VoskStream:
        """Begin an utterance whose audio is still to come."""
        grammar = [self._grammar(priming)] if priming.vocabulary and self._takes_grammar else []
        return VoskStream(self._new_decoder(self._model, RATE_HZ, *grammar), rate_hz, self._longest)

    def unhearable(self, names: Iterable[str]) -> list[str]:
        """The names that hold a word which the model lacks, once each and in the order given."""
        return [name for name in dict.fromkeys(names) if UNKNOWN in " ".join(readings(name, self._knows))]

    def _grammar(self, priming: Priming) -> str:
        """The phrases, and [unk] so that other talk is not forced into them."""
        of_this_turn = self._spelled(
            (*priming.examples, *priming.choices, *SPEECH_HABITS[ENGLISH].answers.get(priming.expect, ()))
        )
        phrases = (
            self._spelled_vocabulary(priming.vocabulary)
            | self._spelled_corpus(priming.corpus)
            | of_this_turn
            | {UNKNOWN}
        )
        return json.dumps(sorted(phrases), ensure_ascii=False)

    def _of_corpus(self, corpus: Corpus | None) -> frozenset[str]:
        """Vosk counts pairs of words in its phrases, and has no classes, so a sentence is cut at its names."""
        if corpus is None:
            return frozenset()
        parts = (part for text in (*corpus.sentences, *corpus.phrases) for part in re.split("<.*?>", text))
        names = (name for members in corpus.classes.values() for name, weight in members.items() if weight)
        return frozenset(phrase for phrase in self._spelled((*parts, *names)) if UNKNOWN not in phrase)

    def _spelled(self, phrases: tuple[str, ...]) -> frozenset[str]:
        return frozenset(reading for phrase in phrases for reading in readings(phrase, self._knows))

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)


def unhearable_names(model_path: Path, names: Iterable[str]) -> list[str]:
    """The names that the Vosk model in this folder cannot hear."""
    return VoskRecognizer(SpeechSettings(recognizer="vosk", vosk_model=model_path)).unhearable(names)
