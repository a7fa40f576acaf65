"""Vosk, on a model that the user names."""

import json
import re
from collections.abc import Iterable

from agent.errors import WaylineError
from agent.speech.audio import Audio
from agent.speech.hypothesis import Hypothesis, Priming
from agent.speech.models import is_vosk_model
from agent.speech.nbest import joined, shared_out
from agent.speech.settings import SpeechSettings

RATE_HZ = 16_000
CHUNK_BYTES = 8000
UNKNOWN = "[unk]"
# Vosk's scores only compare the alternatives with each other, so the share for "none" is a constant.
MASS = 0.9
EXPECTED_WORDS = {
    None: "",
    "yes-no": "yes yeah yep right correct no nope wrong",
    "digits": "zero oh one two three four five six seven eight nine",
}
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
        self.version = f"vosk {folder.resolve().name}"

    def recognize(self, audio: Audio, priming: Priming) -> list[Hypothesis]:
        grammar = [grammar_json(priming)] if priming.vocabulary else []
        decoder = self._new_decoder(self._model, RATE_HZ, *grammar)
        decoder.SetMaxAlternatives(self._longest)
        pcm = audio.resampled(RATE_HZ).pcm
        # Vosk finds pauses by itself, and the words before each must be collected there or are lost.
        results = [
            decoder.Result()
            for at in range(0, len(pcm), CHUNK_BYTES)
            if decoder.AcceptWaveform(pcm[at : at + CHUNK_BYTES])
        ]
        return nbest_from_results([*results, decoder.FinalResult()], self._longest)


def grammar_json(priming: Priming) -> str:
    """The run-time grammar: the vocabulary in Vosk's spelling, and [unk] so that other talk is not forced into it."""
    phrases = [*priming.vocabulary, *priming.examples, *EXPECTED_WORDS[priming.expect].split()]
    spelled = {" ".join(re.findall(r"[\w']+", phrase.lower())) for phrase in phrases}
    return json.dumps([*sorted(spelled - {""}), UNKNOWN], ensure_ascii=False)


def nbest_from_results(results: Iterable[str], longest: int) -> list[Hypothesis]:
    """One list from Vosk's JSON results for the stretches of an utterance."""
    return joined((_nbest(result, longest) for result in results), longest)


def _nbest(result: str, longest: int) -> list[Hypothesis]:
    # `confidence` is an unnormalized log score. A wordless alternative's share goes to "none".
    scored = [
        (" ".join(alternative["text"].replace(UNKNOWN, " ").split()), alternative["confidence"])
        for alternative in json.loads(result).get("alternatives", [])
    ]
    if not scored or not max(scored, key=lambda pair: pair[1])[0]:
        return []
    return shared_out(scored, MASS, longest)
