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
LONGEST_PROMPT_TOKENS = 128
# Trained on 30 s windows, the model loops in one under 10 s, or when speech runs up to the edge.
SHORTEST_WINDOW_S, LONGEST_WINDOW_S, MARGIN_S = 10, 30, 2
FRAME_SAMPLES = RATE_HZ // 50
QUIETEST_PEAK, PEAK, MOST_GAIN = 0.001, 0.7, 30
# More words than fit in the sound are a loop. A word alone is drawn out, which the allowance covers.
SHORTEST_WORD_S, DRAWL_S = 0.165, 0.1
MOST_TOKENS_PER_S = 8
DOUBTFUL_NO_SPEECH_P = 0.1
# A curt word can look like noise to Whisper, so sound that stands 20 dB out of its background gets more credit.
STANDS_OUT = 100
NO_SPEECH_RATIO, NO_SPEECH_RATIO_STANDING_OUT = 0.65, 4.0
# Turns a mean log-probability into a score, as if every wording had this many tokens.
TOKENS_OF_EVIDENCE = 5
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
        pieces = _pieces(audio.resampled(RATE_HZ).samples())
        return joined((self._recognize_piece(piece, priming) for piece in pieces), self._beam_size)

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

    def _recognize_piece(self, samples: Samples, priming: Priming) -> list[Hypothesis]:
        if len(samples) < 2 * FRAME_SAMPLES or (peak := np.abs(samples).max()) < QUIETEST_PEAK:
            return []
        speech_s = _sounding_s(samples)
        window_s = max(SHORTEST_WINDOW_S, math.ceil(len(samples) / RATE_HZ) + MARGIN_S)
        features = log_mel(samples * min(MOST_GAIN, PEAK / peak), window_s)
        encoded = self._model.encode(ctranslate2.StorageView.from_array(features))
        prompt = self._prompt(priming)
        most_tokens = min(8 + int(MOST_TOKENS_PER_S * speech_s), 224)
        # The total log-probability favours short wordings. That suits a short answer, but it cuts the
        # ends off free speech, which is ranked by its mean for a token instead.
        length_penalty, weight = (0, 1) if priming.expect else (1, TOKENS_OF_EVIDENCE)
        [result] = self._model.generate(
            encoded,
            [prompt],
            beam_size=self._beam_size,
            num_hypotheses=self._beam_size,
            length_penalty=length_penalty,
            max_length=max(2 * most_tokens, len(prompt) + most_tokens),  # the library spends at most half on output
            suppress_tokens=self._suppressed,
            return_scores=True,
            return_no_speech_prob=True,
        )
        if result.no_speech_prob > DOUBTFUL_NO_SPEECH_P and self._is_noise(encoded, samples):
            return []
        most_words = max(1, int((speech_s - DRAWL_S) / SHORTEST_WORD_S))
        scored = [
            (without_loops(self._tokenizer.decode(ids), most_words), weight * score)
            for ids, score in zip(result.sequences_ids, result.scores, strict=True)
        ]
        return shared_out(scored, MOST_MASS * (1 - result.no_speech_prob), self._beam_size)

    def _is_noise(self, encoded: ctranslate2.StorageView, samples: Samples) -> bool:
        """A prompt makes Whisper hear its words in noise, so ask again without one.

        It is noise if "no speech" is likely, next to the average of the first few tokens that are heard.
        """
        [result] = self._model.generate(
            encoded,
            [self._prompt(Priming())],
            beam_size=1,
            length_penalty=0,
            max_length=16,
            return_scores=True,
            return_no_speech_prob=True,
        )
        token_p = math.exp(result.scores[0] / (len(result.sequences_ids[0]) + 1))
        ratio = NO_SPEECH_RATIO_STANDING_OUT if _contrast(samples) > STANDS_OUT else NO_SPEECH_RATIO
        return bool(result.no_speech_prob > ratio * token_p)


def _frame_powers(samples: Samples) -> Samples:
    frames = samples[: len(samples) // FRAME_SAMPLES * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    return np.asarray(frames.var(axis=1))


def _sounding_s(samples: Samples) -> float:
    """How long the audio is within 30 dB of its loudest."""
    powers = _frame_powers(samples)
    return int((powers > powers.max() / 1000).sum()) * FRAME_SAMPLES / RATE_HZ


def _contrast(samples: Samples) -> float:
    """The power of the loud frames over that of the quiet ones."""
    quiet, loud = np.quantile(_frame_powers(samples), [0.25, 0.95])
    return float(loud / (quiet + 1e-12))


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
