"""Whisper base on CTranslate2, with a window sized to the speech."""

import math
import re
from collections.abc import Iterator

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from agent.errors import WaylineError
from agent.speech.audio import Audio
from agent.speech.hypothesis import Expectation, Hypothesis, Priming
from agent.speech.log_mel import RATE_HZ, log_mel
from agent.speech.models import WHISPER, ensure_model
from agent.speech.nbest import joined, shared_out, without_loops
from agent.speech.settings import SpeechSettings

Samples = NDArray[np.float32]

# Whisper takes a prompt as the transcript so far, so these bias it and rule nothing out.
PROMPTS: dict[Expectation | None, str] = {
    None: "",
    "yes-no": "Yes. No. Yes. No.",
    "digits": "Zero, one, two, three, four, five, six, seven, eight, nine.",
}
LONGEST_PROMPT_TOKENS = 96
# Trained on 30 s windows, the model loops in one under 10 s, or when speech runs up to the edge.
SHORTEST_WINDOW_S, LONGEST_WINDOW_S, MARGIN_S = 10, 30, 2
FRAME_SAMPLES = RATE_HZ // 50
QUIETEST_PEAK = 0.001
MOST_WORDS_PER_S = 5
MOST_TOKENS_PER_S = 8
# Audio is noise when "no speech" is this likely, measured against the average token of the best wording.
NO_SPEECH_RATIO = 0.6
MOST_MASS = 0.98
SUPPRESSED = r"[,!?]|\.\."


class WhisperRecognizer:
    """The default recognizer."""

    def __init__(self, settings: SpeechSettings, workers: int = 1) -> None:
        folder = ensure_model(WHISPER)
        self.version = f"{WHISPER.version} beam {settings.beam_size}"
        self._beam_size = settings.beam_size
        try:
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", inter_threads=workers, intra_threads=1
            )
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        except (RuntimeError, OSError, ValueError) as error:
            raise WaylineError(f"The model in {folder} is damaged. Delete that folder and run again.") from error
        self._ids = self._tokenizer.get_vocab()
        # Variants in punctuation would fill the beam with one wording. -1 stands for Whisper's own list.
        self._suppressed = [-1, *sorted(id_ for token, id_ in self._ids.items() if re.search(SUPPRESSED, token))]

    def recognize(self, audio: Audio, priming: Priming) -> list[Hypothesis]:
        prompt = self._prompt(priming)
        pieces = _pieces(audio.resampled(RATE_HZ).samples())
        return joined((self._recognize_piece(piece, prompt) for piece in pieces), self._beam_size)

    def _prompt(self, priming: Priming) -> list[int]:
        examples = [text if text[-1] in ".?!" else f"{text}." for text in map(str.strip, priming.examples) if text]
        start = [self._ids[f"<|{name}|>"] for name in ("startoftranscript", "en", "transcribe", "notimestamps")]
        expected = self._encode(PROMPTS[priming.expect])
        context = self._encode(" ".join(examples))[: LONGEST_PROMPT_TOKENS - len(expected)] + expected
        return [self._ids["<|startofprev|>"], *context, *start] if context else start

    def _encode(self, text: str) -> list[int]:
        if not text:
            return []
        return list(self._tokenizer.encode(f" {text}", add_special_tokens=False, encode_special_tokens=True).ids)

    def _recognize_piece(self, samples: Samples, prompt: list[int]) -> list[Hypothesis]:
        if len(samples) < 2 * FRAME_SAMPLES or (peak := np.abs(samples).max()) < QUIETEST_PEAK:
            return []
        speech_s = _sounding_s(samples)
        window_s = max(SHORTEST_WINDOW_S, math.ceil(len(samples) / RATE_HZ) + MARGIN_S)
        most_tokens = min(8 + int(MOST_TOKENS_PER_S * speech_s), 224)
        [result] = self._model.generate(
            ctranslate2.StorageView.from_array(log_mel(samples * min(30, 0.7 / peak), window_s)),
            [prompt],
            beam_size=self._beam_size,
            num_hypotheses=self._beam_size,
            length_penalty=0,  # makes a score the total log-probability
            max_length=max(2 * most_tokens, len(prompt) + most_tokens),  # the library spends at most half on output
            suppress_tokens=self._suppressed,
            return_scores=True,
            return_no_speech_prob=True,
        )
        token_p = math.exp(result.scores[0] / (len(result.sequences_ids[0]) + 1))
        if result.no_speech_prob > NO_SPEECH_RATIO * token_p:
            return []
        most_words = max(1, int(MOST_WORDS_PER_S * speech_s))
        texts = [without_loops(self._tokenizer.decode(ids), most_words) for ids in result.sequences_ids]
        mass = MOST_MASS * (1 - result.no_speech_prob)
        return shared_out(list(zip(texts, result.scores, strict=True)), mass, self._beam_size)


def _frame_powers(samples: Samples) -> Samples:
    frames = samples[: len(samples) // FRAME_SAMPLES * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    return np.asarray(frames.var(axis=1))


def _sounding_s(samples: Samples) -> float:
    """How long the audio is within 30 dB of its loudest."""
    powers = _frame_powers(samples)
    return int((powers > powers.max() / 1000).sum()) * FRAME_SAMPLES / RATE_HZ


def _pieces(samples: Samples) -> Iterator[Samples]:
    """Cut what is too long for one window at its quietest moment in the window's last third."""
    longest = (LONGEST_WINDOW_S - MARGIN_S) * RATE_HZ
    earliest = longest * 2 // 3
    while len(samples) > longest:
        powers = np.convolve(_frame_powers(samples[earliest:longest]), np.ones(10), "valid")
        cut = earliest + (int(powers.argmin()) + 5) * FRAME_SAMPLES
        yield samples[:cut]
        samples = samples[cut:]
    yield samples
