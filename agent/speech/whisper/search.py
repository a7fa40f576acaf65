"""Whisper's beam search over one window that is sized to the speech, and its test for noise."""

import functools
import json
import math
import re
from dataclasses import dataclass, replace

import numpy as np
from tokenizers import Tokenizer

from agent.errors import WaylineError
from agent.speech.acoustics import (
    FRAME_SAMPLES,
    STEADIER_THAN_A_VOICE,
    Samples,
    above_background_s,
    contrast_db,
    sounding_s,
    span_s,
    steadiness,
    voicing,
)
from agent.speech.calibration import Scored, SearchResult
from agent.speech.corpus import NUMBER, spelled
from agent.speech.hypothesis import Priming
from agent.speech.language_back_end import LanguageCues, fitted_back_end
from agent.speech.language_model import language_model
from agent.speech.languages import ENGLISH, WHISPER_LANGUAGES, whisper_token
from agent.speech.models import WHISPERS, ensure_model
from agent.speech.nbest import said_once, without_loops, without_restart
from agent.speech.settings import SpeechSettings
from agent.speech.whisper.beam_search import BeamSearch
from agent.speech.whisper.fusion import ANSWER_BONUSES, ENGLISH_SURPRISALS, OTHER_SURPRISALS, Fusion, Position
from agent.speech.whisper.habits import ANY_LANGUAGE, SPEECH_HABITS, SpeechHabits
from agent.speech.whisper.model import Decoding, Floats, WhisperModel
from agent.speech.whisper.pieces import Pieces

LONGEST_PROMPT_TOKENS = 128
LONGEST_PIECE_S = 28
# Speech this short is one word. The faint edges of speech lie outside its span.
LONE_WORD_S, EDGES_S = 0.7, 0.1
QUIETEST_PEAK, PEAK, MOST_GAIN = 0.001, 0.7, 30
# More words than fit in the sound are a loop. A word alone is drawn out, which the allowance covers.
DRAWL_S = 0.1
# "No speech" over the probability of the average token that was heard. Above this, the test for noise is run.
DOUBTFUL_NO_SPEECH_RATIO = 0.3
# A curt word can look like noise. It gets more credit if it stands out alone, unlike drumbeats, and has a vowel.
CURT_S, CURT_CONTRAST_DB, CURT_VOICING = 0.6, 30, 0.5
VOWEL_CREDIT, CLATTER_CREDIT = 5.0, 0.5
SUPPRESSED = r"[,!?]|\.\."
# Whisper writes these marks of Spanish and Chinese as tokens of their own.
SUPPRESSED_ABROAD = "¿¡，、？！"


@dataclass(frozen=True)
class Habits:
    """What differs between the English-only model and the multilingual ones."""

    neutral_prompt: str
    """Used when the dialogue gives none. It must not end as callers begin: the model would skip those words."""
    contrasts_db: tuple[float, float]
    no_speech_ratios: tuple[float, float]
    """The most that "no speech" is over the first word, for speech at those contrasts."""


ENGLISH_ONLY = Habits("Go ahead, I'm listening.", (10, 40), (0.4, 1.0))
MULTILINGUAL = Habits("", (10, 15), (1.3, 8.0))


class WhisperSearch:
    def __init__(self, settings: SpeechSettings, workers: int = 1) -> None:
        folder = ensure_model(WHISPERS[settings.whisper_model])
        try:
            self._model = WhisperModel(folder)
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
            generation = json.loads((folder / "generation_config.json").read_bytes())
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise WaylineError(f"The model in {folder} is damaged. Delete that folder and run again.") from error
        self._name = settings.whisper_model
        self.is_multilingual: bool = generation["is_multilingual"]
        self._habits = MULTILINGUAL if self.is_multilingual else ENGLISH_ONLY
        ids = self._tokenizer.get_vocab()
        self._pieces = Pieces(ids, self.is_multilingual)
        self._special = {token: id_ for token, id_ in ids.items() if token.startswith("<|")}
        self._start = ids["<|startoftranscript|>"]
        self._previous, end = ids["<|startofprev|>"], ids["<|endoftext|>"]
        self._no_speech = ids["<|notimestamps|>"] - 1  # its name differs between the models
        # Variants in punctuation would fill the beam with one wording.
        unwanted = [id_ for token, id_ in ids.items() if id_ > end or re.search(SUPPRESSED, token)]
        if self.is_multilingual:
            marks = [self._tokenize(space + mark) for mark in SUPPRESSED_ABROAD for space in ("", " ")]
            unwanted += [tokens[0] for tokens in marks if len(tokens) == 1]
        never, never_first = np.unique(generation["suppress_tokens"] + unwanted), generation["begin_suppress_tokens"]
        self._beams = BeamSearch(settings.beam_size, end, never, np.array(never_first))
        # A second hearing comes right after the first, with the same audio.
        self._heard = functools.lru_cache(workers + 1)(lambda raw: self._model.encode(np.frombuffer(raw, np.float32)))

    def search(self, samples: Samples, priming: Priming) -> SearchResult | None:
        """The scored wordings of 16 kHz audio that fits in a window, or None if it holds no speech."""
        if not (decoding := self._decoding(samples)):
            return None
        language, fusion = self._language(priming), self.fusion(samples, priming)
        speech, speech_s = SPEECH_HABITS.get(language, ANY_LANGUAGE), sounding_s(samples)
        most_tokens = min(8 + int(speech.most_tokens_per_s * speech_s), 224)
        context = self._context(priming, speech)
        nodes = [*self._prompt(decoding, [], language), *self._prompt(decoding, context, language)]
        plain_start, plain_first, start, first = decoding.predict(nodes)
        tried = self._openings(speech.answers[priming.expect], speech.space) if fusion.answers else ()
        beams = self._beams.run(decoding, nodes[-1], first, most_tokens, fusion, tried)
        beams.sort(key=lambda beam: -beam.score)
        most_words = max(1, int((speech_s - DRAWL_S) / speech.shortest_word_s))
        if self.is_multilingual and speech.space and span_s(samples) < CURT_S:
            most_words = 1  # these models often write a lone word twice
        wordings = []
        for beam in beams[: self._beams.width]:
            text, tokens = speech.written(self._tokenizer.decode(list(beam.tokens))), len(beam.tokens)
            text = without_loops(without_restart(text) if tokens >= most_tokens else text, most_words)
            # Whisper may carry on the prompt's run of "yes" and "no". Once means the same, and pools the probability.
            text = said_once(text) if priming.expect == "yes-no" else min(text, said_once(text), key=fusion.misfit)
            wordings.append(Scored(text, beam.log_p, tokens, beam.position.bonus))
        no_speech_p, token_p = (
            math.exp(start[self._no_speech]),
            math.exp(max(each.log_p / each.tokens for each in wordings)),
        )
        if no_speech_p > DOUBTFUL_NO_SPEECH_RATIO * token_p and (
            self._is_noise(
                samples, math.exp(plain_start[self._no_speech]), math.exp(self._beams.opening(plain_first).max())
            )
            if language == ENGLISH
            # The first word of other languages is often a doubtful part of a word, even in clear speech.
            else fitted_back_end(self._name).is_noise(self._cues(samples, plain_start))
        ):
            return None
        return SearchResult(tuple(wordings), no_speech_p, bool(fusion.answers))

    def language_cues(self, samples: Samples) -> LanguageCues | None:
        """None for silence. A search of the same audio shares the encoding."""
        if not self.is_multilingual or not (decoding := self._decoding(samples)):
            return None
        [start] = decoding.predict([decoding.add([self._start])])
        return self._cues(samples, start)

    def fusion(self, samples: Samples, priming: Priming) -> Fusion:
        """A closed set of answers is favoured only in a sound too short to hold one and more."""
        language, corpus = self._language(priming), priming.corpus
        asked_for = NUMBER if priming.expect == "digits" else priming.asked_for
        start = language_model(corpus, language).start(asked_for, priming.choices) if corpus else None
        least_s, most_s = above_background_s(samples), min(sounding_s(samples), span_s(samples) + EDGES_S)
        fusion = Fusion(
            self._pieces,
            Position(start),
            least_s,
            max(least_s, most_s),
            surprisals=ENGLISH_SURPRISALS if language == ENGLISH else OTHER_SURPRISALS,
        )
        if not priming.expect or least_s >= LONE_WORD_S:
            return fusion
        answers = SPEECH_HABITS.get(language, ANY_LANGUAGE).answers.get(priming.expect, ())
        return replace(
            fusion, answers=[spelled(each).strip() for each in answers], for_an_answer=ANSWER_BONUSES[priming.expect]
        )

    def _language(self, priming: Priming) -> str:
        return priming.language if self.is_multilingual else ENGLISH

    def _openings(self, answers: tuple[str, ...], space: str) -> list[int]:
        return [self._tokenize(space + way)[0] for answer in answers for way in (answer, answer.capitalize())]

    def _cues(self, samples: Samples, start: Floats) -> LanguageCues:
        return LanguageCues.of(samples, start[self._start + 1 :][: len(WHISPER_LANGUAGES)], start[self._no_speech])

    def _decoding(self, samples: Samples) -> Decoding | None:
        if len(samples) < 2 * FRAME_SAMPLES or (peak := np.abs(samples).max()) < QUIETEST_PEAK:
            return None
        return self._model.decoding(self._heard((samples * min(MOST_GAIN, PEAK / peak)).astype(np.float32).tobytes()))

    def _context(self, priming: Priming, speech: SpeechHabits) -> list[int]:
        texts = filter(None, map(str.strip, priming.examples))
        examples = [text if text[-1] in ".?!。？！" else text + speech.full_stop for text in texts]
        expected = self._encode(speech.prompts.get(priming.expect, ""), speech)
        context = self._encode(" ".join(examples), speech)[: LONGEST_PROMPT_TOKENS - len(expected)] + expected
        return context or self._encode(speech.neutral_prompt or self._habits.neutral_prompt, speech)

    def _encode(self, text: str, speech: SpeechHabits) -> list[int]:
        return self._tokenize(speech.space + text) if text else []

    def _tokenize(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True).ids)

    def _prompt(self, decoding: Decoding, context: list[int], language: str) -> tuple[int, int]:
        """The nodes that predict "no speech" and the first word."""
        start = decoding.add([self._previous, *context, self._start] if context else [self._start])
        return start, decoding.add(self._task(language), start)

    def _task(self, language: str) -> list[int]:
        names = [whisper_token(language), "<|transcribe|>"] if self.is_multilingual else []
        return [self._special[name] for name in (*names, "<|notimestamps|>")]

    def _is_noise(self, samples: Samples, no_speech_p: float, word_p: float) -> bool:
        """With no prompt to suggest one, no first word stands out in noise, next to "no speech"."""
        contrast = contrast_db(samples)
        most = float(np.interp(contrast, self._habits.contrasts_db, self._habits.no_speech_ratios))
        if contrast > CURT_CONTRAST_DB and span_s(samples) < CURT_S:
            most *= VOWEL_CREDIT if voicing(samples) > CURT_VOICING else CLATTER_CREDIT
        return no_speech_p > most * word_p or steadiness(samples) > STEADIER_THAN_A_VOICE
