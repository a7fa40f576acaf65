"""Flight numbers as people say them: "one oh nine", "eleven fifty two", "two double seven"."""

import re
from collections.abc import Iterator

from agent.understanding.chart import Piece
from agent.understanding.slots import Mention
from agent.understanding.utterance import Utterance
from agent.understanding.words import Words

_DIGITS = {"one": "1", "oh": "0", "o": "0"}
# What a recognizer writes for a digit. These count only between two that are certain.
_MISHEARD_DIGITS = {"to": "2", "too": "2", "for": "4", "won": "1", "ate": "8"}
_REPEATS = {"double": 2, "triple": 3}
_NUMBERS_A_PLACE = re.compile(r"\b(?:(?:at|in|by|near|on) (?:gate|terminal|door|level)|seat|row|carousel)(?: [a-f])?$")
_MOST_WORDS = 4
_UNCUED = 0.85
# By itself a number is a flight's. Among words that were not understood, it needs its cue.
_SURPRISAL = 3


def read_numbers(utterance: Utterance, wants_time: bool) -> Iterator[Piece]:
    words, cued = utterance.words, utterance.after("airline", "flight")
    for start, end, number in numbers_in(words):
        if _NUMBERS_A_PLACE.search(" ".join(words[:start])):
            yield Piece(start, end, "aside")
            continue
        is_clock = ":" in words[start]
        # "The United one" and "the United 7:30 flight" give no number.
        is_pronoun = words[start:end] == ("one",) and "the" in words[max(0, start - 3) : start]
        is_cued = start in cued and not is_pronoun and not (is_clock and end in utterance.before("flight"))
        # "The 303 from United"
        is_an_airlines = words[end : end + 1] == ("from",) and end + 1 in utterance.before("airline")
        is_cued |= is_an_airlines and len(number) > 2 and not is_clock and start not in utterance.after("at")
        if is_cued or not (wants_time or is_clock or number == "1"):
            mention = Mention(words[start:end], ((number, 1),), surprisal=_SURPRISAL)
            yield Piece(start, end, "number", mention, 1 if is_cued else _UNCUED)


def numbers_in(words: Words) -> Iterator[tuple[int, int, str]]:
    """Where each starts and ends, and its digits with no leading zero."""
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + _MOST_WORDS) + 1):
            digits = _digits(words[start:end])
            if re.fullmatch(r"[0-9]{1,4}", digits) and int(digits):
                yield start, end, str(int(digits))


def _digits(words: Words) -> str:
    if words[0] in ("oh", "o") or words[-1] in _REPEATS:
        return ""
    digits, times = "", 1
    for at, word in enumerate(words):
        if word in _REPEATS:
            times = _REPEATS[word]
            continue
        known = _DIGITS | _MISHEARD_DIGITS if 0 < at < len(words) - 1 else _DIGITS
        # "Eleven fifty two" is often written down as 11:52.
        digits += known.get(word, word.replace(":", "")) * times
        times = 1
    return digits
