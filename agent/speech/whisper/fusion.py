"""Shallow fusion: what is added to Whisper's log-probability for a wording, token by token."""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from agent.speech.corpus import spelled
from agent.speech.language_model import State
from agent.speech.languages import HAN
from agent.speech.whisper.model import Floats
from agent.speech.whisper.pieces import Numbers, Pieces

# Whisper knows how common words follow each other, so the language model's say grows with a word's surprisal, from none
# at the first of these to all at the second. It knows other languages less well than English.
ENGLISH_SURPRISALS, OTHER_SURPRISALS = (5.0, 11.0), (2.0, 7.0)
# A word is rarer than its beginning.
REST_OF_A_WORD = 3.0
# Speech is measured in letters. A digit or a Chinese character takes as long as several, and a last word is drawn out.
LETTERS_PER_S, SYLLABLE_LETTERS, DRAWL_LETTERS = 17.5, 3.5, 3
# With no language model to pay for words, a quick talker needs more room.
QUICK_LETTERS_PER_S = 21.0
# A word gains at most this much more than Whisper charged for it. Whisper already expects "Monica" after "Santa",
# and would be paid to write it anywhere.
MOST_PROFIT = 1.0
MOST_WITHIN_WORDS = 100
_SYLLABLE = re.compile(rf"[\d{HAN}]")


class Weights(NamedTuple):
    language_model: float
    for_a_copy: float
    """For a word that follows itself, or follows the same two words as it did before. A street may be named twice."""
    too_short: float
    too_long: float
    """Each is for the squared log of the ratio of the wording's length to the speech's."""


# Fitted by maximum likelihood of the best wording in wide N-best lists: see docs/speech.md.
FITTED = Weights(language_model=0.75, for_a_copy=-1.1, too_short=-2.0, too_long=-7.5)
ANSWER_BONUSES = {"yes-no": 3.5, "digits": 6.5}
"""For one of a closed set of answers, over "something else". Whisper knows "yes" as a sentence, and not "eight"."""


class Position(NamedTuple):
    """How far a wording has got."""

    state: State | None
    """The language model's. It has yet to take in `last`, since most wordings go no further."""
    last: str = ""
    words: str = ""
    """The whole words, each with a space after it."""
    partial: str = ""
    unfinished: bytes = b""
    """A token may end in the middle of a character."""
    last_piece: str = ""
    letters: float = DRAWL_LETTERS
    cost: float = 0.0
    """Whisper's surprisal at the partial word."""
    settled: float = 0.0
    """The whole words' part of the bonus."""
    bonus: float = 0.0
    hope: float = 0.0
    """The last word's bonus. A wording that has begun a name is likely to gain as much again."""

    @property
    def wording(self) -> object:
        """Alike for those that differ in case or punctuation. "McKee's" and "McKees" go on differently."""
        return self.words, self.partial, self.unfinished, self.last_piece


@dataclass(frozen=True)
class Fusion:
    """For one search."""

    pieces: Pieces
    start: Position
    least_s: float
    most_s: float
    """How long the speech lasts, which noise makes unsure."""
    answers: Collection[str] = ()
    for_an_answer: float = 0.0
    weights: Weights = FITTED
    surprisals: tuple[float, float] = ENGLISH_SURPRISALS

    def after(self, position: Position, token: int, log_p: float) -> Position:
        return self.after_text(position, *self.pieces.piece(position.unfinished, token), -log_p)

    def promises(self, positions: Sequence[Position], rows: Numbers, tokens: Numbers) -> Floats:
        """A quick guess at what each token would gain after the position in its row. The likeliest come first."""
        if not self.start.state:
            return np.zeros(len(tokens), np.float32)
        model = self.start.state.model
        promises = self.pieces.opening_promises(model, tokens)
        for at in np.flatnonzero(~self.pieces.opens_a_word[tokens])[:MOST_WITHIN_WORDS].tolist():
            position = positions[rows[at]]
            text = (position.partial + self.pieces.piece(position.unfinished, int(tokens[at]))[0]).rstrip()
            promises[at] = model.promise(text[text.rfind(" ") + 1 :])
        return promises

    def at_end(self, position: Position) -> Position:
        closed = self.after_text(position, " ", charged=0.0)
        shortfall = max(0.0, math.log(LETTERS_PER_S * self.least_s / closed.letters))
        return closed._replace(bonus=closed.bonus + self.weights.too_short * shortfall**2)

    def misfit(self, text: str) -> float:
        """How far a whole text is from the length of the speech, either way."""
        return abs(math.log((DRAWL_LETTERS + _letters(spelled(text))) / (LETTERS_PER_S * self.least_s)))

    def after_text(self, position: Position, text: str, unfinished: bytes = b"", charged: float = math.inf) -> Position:
        state, last, words, partial, _, _, letters, cost, settled, _, hope = position
        if partial and text[:1].strip() and partial[-1].isdigit() != text[0].isdigit():
            text = f" {text}"
        letters += _letters(text)
        cost = charged if not partial else cost if text[:1] == " " else cost + charged
        *whole, partial = (partial + text).split(" ")
        for word in filter(None, whole):
            state = state.after(last) if state and last else state
            hope, cost = self._bonus(state, words, f"{word} ", cost), charged
            settled, words, last = settled + hope, f"{words}{word} ", word
        if partial and state and last:
            state, last = state.after(last), ""
        excess = max(0.0, math.log(letters / ((LETTERS_PER_S if state else QUICK_LETTERS_PER_S) * self.most_s)))
        hope = self._bonus(state, words, partial, cost) if partial else hope
        bonus = settled + self.weights.too_long * excess**2 + hope * bool(partial)
        return Position(state, last, words, partial, unfinished, text, letters, cost, settled, bonus, hope)

    def _bonus(self, state: State | None, words: str, prefix: str, cost: float) -> float:
        """For a word that begins so. If it turns out to be another, the bonus is taken back."""
        if not words and any(f"{answer} ".startswith(prefix) for answer in self.answers):
            return self.for_an_answer
        said = words.split()
        run = f" {' '.join(said[-2:])} {prefix}"
        if said and not prefix[0].isdigit() and (prefix == f"{said[-1]} " or run in f" {words}"):
            return self.weights.for_a_copy
        if not state or words.startswith(prefix):
            return 0.0
        (log_ratio, surprisal), (common, rare) = state.odds(prefix), self.surprisals
        surprisal += REST_OF_A_WORD * (prefix[-1] != " ")
        say = self.weights.language_model * min(1.0, max(0.0, (surprisal - common) / (rare - common)))
        return min(say * log_ratio, cost + MOST_PROFIT)


def _letters(text: str) -> float:
    return len(text) - text.count(" ") + (SYLLABLE_LETTERS - 1) * len(_SYLLABLE.findall(text))
