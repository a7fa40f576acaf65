"""Whisper's beam search over one window that is sized to the speech, and its test for noise."""

import functools
import json
import math
import re
from dataclasses import dataclass

import numpy as np
from tokenizers import Tokenizer

from agent.errors import WaylineError
from agent.speech.acoustics import FRAME_SAMPLES, Samples, contrast_db, sounding_s, span_s, steadiness, voicing
from agent.speech.beam_search import BeamSearch
from agent.speech.calibration import Scored, Search
from agent.speech.hypothesis import Expectation, Priming
from agent.speech.models import WHISPERS, ensure_model
from agent.speech.nbest import without_loops, without_restart
from agent.speech.settings import SpeechSettings
from agent.speech.whisper_model import Decoding, WhisperModel

# Whisper takes a prompt as the transcript so far, so these bias it and rule nothing out.
PROMPTS: dict[Expectation | None, str] = {
    None: "",
    "yes-no": "Yes. No. Yes. No.",
    "digits": "Zero, one, two, three, four, five, six, seven, eight, nine.",
}
LONGEST_PROMPT_TOKENS = 128
LONGEST_PIECE_S = 28
QUIETEST_PEAK, PEAK, MOST_GAIN = 0.001, 0.7, 30
# More words than fit in the sound are a loop. A word alone is drawn out, which the allowance covers.
SHORTEST_WORD_S, DRAWL_S = 0.165, 0.1
MOST_TOKENS_PER_S = 8
# "No speech" over the probability of the average token that was heard. Above this, the test for noise is run.
DOUBTFUL_NO_SPEECH_RATIO = 0.3
# A curt word can look like noise. It gets more credit if it stands out alone, unlike drumbeats, and has a vowel.
CURT_S, CURT_CONTRAST_DB, CURT_VOICING = 0.6, 30, 0.5
VOWEL_CREDIT, CLATTER_CREDIT = 5.0, 0.5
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
    """The most that "no speech" is over the first word, for speech at those contrasts."""


ENGLISH_ONLY = Habits(("startoftranscript", "notimestamps"), "Go ahead, I'm listening.", (10, 40), (0.4, 1.0))
MULTILINGUAL = Habits(("startoftranscript", "en", "transcribe", "notimestamps"), "", (10, 15), (1.3, 8.0))


class WhisperSearch:
    def __init__(self, settings: SpeechSettings, workers: int = 1) -> None:
        folder = ensure_model(WHISPERS[settings.whisper_model])
        try:
            self._model = WhisperModel(folder)
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
            generation = json.loads((folder / "generation_config.json").read_bytes())
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise WaylineError(f"The model in {folder} is damaged. Delete that folder and run again.") from error
        self._habits = MULTILINGUAL if generation["is_multilingual"] else ENGLISH_ONLY
        ids = self._tokenizer.get_vocab()
        self._start = [ids[f"<|{name}|>"] for name in self._habits.start]
        self._previous, end = ids["<|startofprev|>"], ids["<|endoftext|>"]
        self._no_speech = ids["<|notimestamps|>"] - 1  # its name differs between the models
        # Variants in punctuation would fill the beam with one wording.
        unwanted = [id_ for token, id_ in ids.items() if id_ > end or re.search(SUPPRESSED, token)]
        never, never_first = np.unique(generation["suppress_tokens"] + unwanted), generation["begin_suppress_tokens"]
        self._beams = BeamSearch(settings.beam_size, end, never, np.array(never_first))
        # A second hearing comes right after the first, with the same audio.
        self._heard = functools.lru_cache(workers + 1)(lambda raw: self._model.encode(np.frombuffer(raw, np.float32)))

    def search(self, samples: Samples, priming: Priming) -> Search | None:
        """The scored wordings of 16 kHz audio that fits in a window, or None if it holds no speech."""
        if len(samples) < 2 * FRAME_SAMPLES or (peak := np.abs(samples).max()) < QUIETEST_PEAK:
            return None
        speech_s = sounding_s(samples)
        heard = self._heard((samples * min(MOST_GAIN, PEAK / peak)).astype(np.float32).tobytes())
        most_tokens = min(8 + int(MOST_TOKENS_PER_S * speech_s), 224)
        decoding = self._model.decoding(heard)
        nodes = [*self._prompt(decoding, []), *self._prompt(decoding, self._context(priming))]
        plain_start, plain_first, start, first = decoding.predict(nodes)
        beams = self._beams.run(decoding, nodes[-1], first, most_tokens)
        # The total log-probability favours short wordings. That suits a short answer or a lone word, but it
        # cuts the ends off free speech, which is ranked by its mean for a token instead.
        is_short_answer = priming.expect is not None or span_s(samples) < CURT_S
        beams.sort(key=lambda beam: -beam.log_p / (1 if is_short_answer else len(beam.tokens)))
        most_words = max(1, int((speech_s - DRAWL_S) / SHORTEST_WORD_S))
        wordings = []
        for beam in beams[: self._beams.width]:
            text, tokens = self._tokenizer.decode(list(beam.tokens)), len(beam.tokens)
            text = without_loops(without_restart(text) if tokens >= most_tokens else text, most_words)
            if priming.expect == "yes-no":
                text = ECHOED_ANSWER.sub(r"\1", text)
            wordings.append(Scored(text, beam.log_p, tokens))
        no_speech_p, token_p = math.exp(start[self._no_speech]), math.exp(wordings[0].log_p / wordings[0].tokens)
        if no_speech_p > DOUBTFUL_NO_SPEECH_RATIO * token_p and self._is_noise(
            samples, math.exp(plain_start[self._no_speech]), self._beams.best_opening_p(plain_first)
        ):
            return None
        return Search(tuple(wordings), no_speech_p, is_short_answer)

    def _context(self, priming: Priming) -> list[int]:
        examples = [text if text[-1] in ".?!" else f"{text}." for text in map(str.strip, priming.examples) if text]
        expected = self._encode(PROMPTS[priming.expect])
        context = self._encode(" ".join(examples))[: LONGEST_PROMPT_TOKENS - len(expected)] + expected
        return context or self._encode(self._habits.neutral_prompt)

    def _encode(self, text: str) -> list[int]:
        if not text:
            return []
        return list(self._tokenizer.encode(f" {text}", add_special_tokens=False, encode_special_tokens=True).ids)

    def _prompt(self, decoding: Decoding, context: list[int]) -> tuple[int, int]:
        """The nodes that predict "no speech" and the first word."""
        start = decoding.add([self._previous, *context, self._start[0]] if context else self._start[:1])
        return start, decoding.add(self._start[1:], start)

    def _is_noise(self, samples: Samples, no_speech_p: float, word_p: float) -> bool:
        """With no prompt to suggest one, no first word stands out in noise, next to "no speech"."""
        contrast = contrast_db(samples)
        most = float(np.interp(contrast, self._habits.contrasts_db, self._habits.no_speech_ratios))
        if contrast > CURT_CONTRAST_DB and span_s(samples) < CURT_S:
            most *= VOWEL_CREDIT if voicing(samples) > CURT_VOICING else CLATTER_CREDIT
        return no_speech_p > most * word_p or steadiness(samples) > STEADIER_THAN_A_VOICE
