"""From a recognizer's scored wordings to a list of probabilities."""

import math
import re
from collections.abc import Iterable, Sequence

from agent.speech.hypothesis import Hypothesis
from agent.speech.languages import HAN

LEAST_P = 0.001
LONGEST_LOOP_WORDS = 12
DIGIT_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
NUMERALS = {word: str(digit) for digit, word in enumerate(DIGIT_WORDS)}
SPANISH_DIGITS = ("cero", "uno", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve")
SAME_WORDS = NUMERALS | {
    word: str(digit) for words in (SPANISH_DIGITS, "零一二三四五六七八九") for digit, word in enumerate(words)
}
UNSTRESSED = str.maketrans("áéíóú", "aeiou")
# Chinese has no spaces, so each character counts as a word.
WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+")
WRITTEN_WORD = re.compile(rf" ?(?:[{HAN}][^\w ]*|[^ {HAN}]+)")


def wording(text: str) -> str:
    """What is left of a text without its case and punctuation. "5:30" and "530" stay different."""
    return " ".join(WORD.findall(re.sub(r"['’]|(?<=\b[ap])\.(?=m\b)", "", text.casefold())))


def merged(hypotheses: Iterable[Hypothesis]) -> list[Hypothesis]:
    """Add up those with one wording ("8" is "eight"), under the likeliest spelling, best first. Drop wordless ones."""
    by_wording: dict[str, Hypothesis] = {}
    for hypothesis in sorted(hypotheses, key=lambda hypothesis: -hypothesis.p):
        words = wording(hypothesis.text).translate(UNSTRESSED).split()
        if key := " ".join(SAME_WORDS.get(word, word) for word in words):
            first = by_wording.get(key, Hypothesis(hypothesis.text.strip(), 0.0))
            by_wording[key] = Hypothesis(first.text, first.p + hypothesis.p)
    return sorted(by_wording.values(), key=lambda hypothesis: -hypothesis.p)


def shared_out(log_scores: Sequence[tuple[str, float]], mass: float, longest: int) -> list[Hypothesis]:
    """Share `mass` among texts in proportion to exp(score). The rest, and a wordless text's share, is "none"."""
    if not log_scores:
        return []
    best = max(score for _, score in log_scores)
    total = sum(math.exp(score - best) for _, score in log_scores)
    return shortened(
        merged(Hypothesis(text, mass * math.exp(score - best) / total) for text, score in log_scores), longest
    )


def shortened(hypotheses: Sequence[Hypothesis], longest: int) -> list[Hypothesis]:
    """The head of a list, with `p` rounded down so that the sum cannot pass 1."""
    return [Hypothesis(h.text, math.floor(h.p * 1e4) / 1e4) for h in hypotheses[:longest] if h.p >= LEAST_P]


def joined(lists: Iterable[Sequence[Hypothesis]], longest: int) -> list[Hypothesis]:
    """The list for consecutive pieces of one utterance. Pieces with no speech are passed over."""
    whole = [Hypothesis("", 1.0)]
    for piece in filter(None, lists):
        whole = merged(Hypothesis(f"{a.text} {b.text}", a.p * b.p) for a in whole for b in piece)[:longest]
    # Not `shortened`: the best wording of several minutes is improbable, and still wanted.
    return merged(whole)


def without_loops(text: str, most_words: int) -> str:
    """Drop repetitions while the text has more words than could have been said. Those that fit are real."""
    words = _written_words(text)
    while len(words) > most_words and (loop := _last_repetition([wording(word) for word in words])):
        del words[loop]
    return "".join(words)


def without_restart(text: str) -> str:
    """Drop the end of a text that starts over from its first words, as one that ran out of tokens may."""
    words = _written_words(text)
    keys = [wording(word) for word in words]
    for at in range(2, len(keys) - 2):
        again = keys[at:-1]  # the last word may be cut in two
        if again == keys[: len(again)]:
            return "".join(words[:at])
    return text


def said_once(text: str) -> str:
    """The first time of a text that is the same words over and over. Digits are left, as twice may be meant."""
    words = _written_words(text)
    keys = [wording(word).translate(UNSTRESSED) for word in words]
    if all(key.replace(" ", "").isdigit() or key in (*SAME_WORDS, "oh") for key in keys):
        return text
    size = next(size for size in range(1, len(keys) + 1) if keys == keys[:size] * (len(keys) // size))
    # A Chinese word may be one character twice, as "thanks" is.
    return text if size == len(keys) or re.fullmatch(rf"[{HAN}]{{2}}\W*", text.strip()) else "".join(words[:size])


def _written_words(text: str) -> list[str]:
    """Each with the space before it, if it has one."""
    return WRITTEN_WORD.findall(" ".join(text.split()))


def _last_repetition(words: list[str]) -> slice | None:
    for end in range(len(words), 1, -1):
        for size in range(1, min(end // 2, LONGEST_LOOP_WORDS) + 1):
            if words[end - size : end] == words[end - 2 * size : end - size]:
                return slice(end - size, end)
    return None
