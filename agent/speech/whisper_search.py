"""Whisper's beam search over one window that is sized to the speech, and its test for noise."""

import math
import re
from dataclasses import dataclass
from typing import Any

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from agent.errors import WaylineError
from agent.speech.acoustics import FRAME_SAMPLES, Samples, contrast_db, sounding_s, steadiness
from agent.speech.calibration import Scored, Search
from agent.speech.hypothesis import Expectation, Priming
from agent.speech.log_mel import RATE_HZ, log_mel
from agent.speech.models import WHISPERS, ensure_model
from agent.speech.nbest import without_loops, without_restart
from agent.speech.settings import SpeechSettings

# Whisper takes a prompt as the transcript so far, so these bias it and rule nothing out.
PROMPTS: dict[Expectation | None, str] = {
    None: "",
    "yes-no": "Yes. No. Yes. No.",
    "digits": "Zero, one, two, three, four, five, six, seven, eight, nine.",
}
LONGEST_PROMPT_TOKENS = 128
# Trained on 30 s windows, the model loops in one under 10 s, or when speech runs up to the edge.
SHORTEST_WINDOW_S, LONGEST_WINDOW_S, MARGIN_S = 10, 30, 2
QUIETEST_PEAK, PEAK, MOST_GAIN = 0.001, 0.7, 30
# More words than fit in the sound are a loop. A word alone is drawn out, which the allowance covers.
SHORTEST_WORD_S, DRAWL_S = 0.165, 0.1
MOST_TOKENS_PER_S = 8
# "No speech" over the probability of the average token that was heard. Above this, the test for noise is run.
DOUBTFUL_NO_SPEECH_RATIO = 0.1
# A word or two in many seconds of sound gets less credit.
SPARSE_S_PER_TOKEN, SPARSE_CREDIT = 3, 0.5
# Drumbeats stand out too, so the full credit is kept for one word and its full stop.
CURT_TOKENS, MOST_RATIO_OF_A_PHRASE = 2, 2.0
STEADIER_THAN_A_VOICE = 0.92
SUPPRESSED = r"[,!?]|\.\."
# The yes/no prompt is a run of answers, which the model may carry on. Once means the same, and pools the probability.
ECHOED_ANSWER = re.compile(r"\b(yes|no)(?:\W+\1\b)+(?=\W*$)", re.IGNORECASE)


@dataclass(frozen=True)
class Habits:
    """What differs between the English-only model and the multilingual ones."""

    start: tuple[str, ...]
    neutral_prompt: str
    """Used when the dialogue gives none. It must not end as callers begin: the model would skip those words."""
    contrasts_db: tuple[float, float]
    no_speech_ratios: tuple[float, float]
    """The most that speech has at those contrasts. A curt word can look like noise, but it stands out."""


ENGLISH_ONLY = Habits(("startoftranscript", "notimestamps"), "Go ahead, I'm listening.", (10, 40), (0.4, 4.0))
MULTILINGUAL = Habits(("startoftranscript", "en", "transcribe", "notimestamps"), "", (19, 21), (0.65, 4.0))


class WhisperSearch:
    def __init__(self, settings: SpeechSettings, workers: int = 1) -> None:
        folder = ensure_model(WHISPERS[settings.whisper_model])
        self._beam_size = settings.beam_size
        try:
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", inter_threads=workers, intra_threads=1
            )
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        except (RuntimeError, OSError, ValueError) as error:
            raise WaylineError(f"The model in {folder} is damaged. Delete that folder and run again.") from error
        self._habits = MULTILINGUAL if self._model.is_multilingual else ENGLISH_ONLY
        self._ids = self._tokenizer.get_vocab()
        self._start = [self._ids[f"<|{name}|>"] for name in self._habits.start]
        # Variants in punctuation would fill the beam with one wording. -1 stands for Whisper's own list.
        self._suppressed = [-1, *sorted(id_ for token, id_ in self._ids.items() if re.search(SUPPRESSED, token))]

    def search(self, samples: Samples, priming: Priming) -> Search | None:
        """The scored wordings of 16 kHz audio that fits in a window, or None if it holds no speech."""
        if len(samples) < 2 * FRAME_SAMPLES or (peak := np.abs(samples).max()) < QUIETEST_PEAK:
            return None
        speech_s = sounding_s(samples)
        window_s = max(SHORTEST_WINDOW_S, math.ceil(len(samples) / RATE_HZ) + MARGIN_S)
        features = log_mel(samples * min(MOST_GAIN, PEAK / peak), window_s)
        encoded = self._model.encode(ctranslate2.StorageView.from_array(features))
        most_tokens = min(8 + int(MOST_TOKENS_PER_S * speech_s), 224)
        # The total log-probability favours short wordings. That suits a short answer, but it cuts the
        # ends off free speech, which is ranked by its mean for a token instead.
        is_short_answer = priming.expect is not None
        result = self._generate(
            encoded,
            self._prompt(priming),
            most_tokens,
            beam_size=self._beam_size,
            num_hypotheses=self._beam_size,
            length_penalty=0 if is_short_answer else 1,
            suppress_tokens=self._suppressed,
        )
        most_words = max(1, int((speech_s - DRAWL_S) / SHORTEST_WORD_S))
        wordings = []
        for ids, score in zip(result.sequences_ids, result.scores, strict=True):
            text, tokens = self._tokenizer.decode(ids), max(1, len(ids))
            text = without_loops(without_restart(text) if tokens >= most_tokens else text, most_words)
            if priming.expect == "yes-no":
                text = ECHOED_ANSWER.sub(r"\1", text)
            wordings.append(Scored(text, score if is_short_answer else score * tokens, tokens))
        token_p = math.exp(wordings[0].log_p / wordings[0].tokens)
        is_doubtful = result.no_speech_prob > DOUBTFUL_NO_SPEECH_RATIO * token_p
        if is_doubtful and self._is_noise(encoded, samples, wordings[0].tokens):
            return None
        return Search(tuple(wordings), result.no_speech_prob, is_short_answer)

    def _prompt(self, priming: Priming) -> list[int]:
        examples = [text if text[-1] in ".?!" else f"{text}." for text in map(str.strip, priming.examples) if text]
        expected = self._encode(PROMPTS[priming.expect])
        context = self._encode(" ".join(examples))[: LONGEST_PROMPT_TOKENS - len(expected)] + expected
        context = context or self._encode(self._habits.neutral_prompt)
        return [self._ids["<|startofprev|>"], *context, *self._start] if context else self._start

    def _encode(self, text: str) -> list[int]:
        if not text:
            return []
        return list(self._tokenizer.encode(f" {text}", add_special_tokens=False, encode_special_tokens=True).ids)

    def _generate(self, encoded: ctranslate2.StorageView, prompt: list[int], most_tokens: int, **options: Any) -> Any:
        longest = max(2 * most_tokens, len(prompt) + most_tokens)  # the library spends at most half on output
        [result] = self._model.generate(
            encoded, [prompt], max_length=longest, return_scores=True, return_no_speech_prob=True, **options
        )
        return result

    def _is_noise(self, encoded: ctranslate2.StorageView, samples: Samples, tokens: int) -> bool:
        """A prompt makes Whisper hear its words in noise, so ask again without one.

        It is noise if "no speech" is likely, next to the average of the first few tokens that are heard.
        """
        if steadiness(samples) > STEADIER_THAN_A_VOICE:
            return True
        result = self._generate(encoded, self._start, 8, beam_size=1, length_penalty=0)
        token_p = math.exp(result.scores[0] / (len(result.sequences_ids[0]) + 1))
        ratio = float(np.interp(contrast_db(samples), self._habits.contrasts_db, self._habits.no_speech_ratios))
        if tokens > CURT_TOKENS:
            ratio = min(ratio, MOST_RATIO_OF_A_PHRASE)
        if sounding_s(samples) / tokens > SPARSE_S_PER_TOKEN:
            ratio *= SPARSE_CREDIT
        return bool(result.no_speech_prob > ratio * token_p)
