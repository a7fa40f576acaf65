"""Cuts a reply into phrases, so that the first is heard while the rest are being made."""

import re
from collections.abc import Iterable

from agent.speech.languages import HAN

SHORTEST_CHARS, LONGEST_CHARS = 12, 110
# The lengths above which each kind of break is used. The caller waits for the first phrase, so it may cost some
# intonation. A later one has only to be ready in time, and not to keep a worker long from other calls.
FIRST_LIMITS, LATER_LIMITS = (36, 48, LONGEST_CHARS), (50, 90, LONGEST_CHARS)

ABBREVIATION = re.compile(r"(?:^|\s)(?:St|Mt|Ft|Dr|Mr|Mrs|Ms|Jr|Sr|Sra|Av|Ave|Blvd|Rd|vs|[A-Z]|(?:[A-Z]\.)+[A-Z])\.$")
SENTENCE_END = re.compile(r"""[.?!]["”')]* """)
TEMPLATE_VALUE, TEMPLATE_STATEMENT = re.compile(r"{{.*?}}", re.DOTALL), re.compile(r"{%.*?%}", re.DOTALL)
FIXED_SENTENCE = re.compile(rf"[¿¡]?[A-ZÁÉÍÓÚÑ{HAN}][^{{}}]*[.?!。？！]")
CHINESE_SENTENCE_END = re.compile(r"(?<=[。？！])(?![。？！”」）]) ?|(?<=[。？！][”」）]) ?")
# A character is a syllable, so a few of them make a phrase.
CHINESE_CLAUSE = re.compile(r".{5,}?[，；：、](?=.{4})|.+")
BREAKS = [
    re.compile(r"(?<=[,;:]) "),
    re.compile(r" (?=(?:and (?:arrives|gets|then)|but|or|at|from|to|then|y llega|pero|desde|hasta|a las) )"),
    re.compile(" "),
]


def split_phrases(text: str) -> list[str]:
    """Sentences, with long ones cut at commas. Joined by spaces, the phrases are the text again.

    Chinese is cut after its own punctuation, where the text has no space.
    """
    phrases: list[str] = []
    for rest in _sentences(" ".join(text.split())):
        if re.search(f"[{HAN}]", rest):
            phrases += map(str.strip, CHINESE_CLAUSE.findall(rest))
            continue
        while cut := _cut(rest, LATER_LIMITS if phrases else FIRST_LIMITS):
            phrases.append(rest[:cut])
            rest = rest[cut + 1 :]
        phrases.append(rest)
    return phrases


def fixed_phrases(templates: Iterable[str]) -> list[str]:
    """The sentences of Jinja templates that are the same whatever the values. Short ones, which open replies, first."""
    texts = (" ".join(TEMPLATE_VALUE.sub(" {} ", TEMPLATE_STATEMENT.sub(" ", each)).split()) for each in templates)
    sentences = (each for text in texts for each in _sentences(text) if FIXED_SENTENCE.fullmatch(each))
    return sorted({phrase for each in sentences for phrase in split_phrases(each)}, key=lambda each: (len(each), each))


def _sentences(text: str) -> list[str]:
    sentences, start = [], 0
    for end in SENTENCE_END.finditer(text):
        sentence = text[start : end.end() - 1]
        if not text[end.end()].islower() and not ABBREVIATION.search(sentence):
            sentences.append(sentence)
            start = end.end()
    return [part for each in (*sentences, text[start:]) for part in CHINESE_SENTENCE_END.split(each) if part]


def _cut(sentence: str, limits: tuple[int, ...]) -> int | None:
    """The space at which to cut, of the best kind that there is; None if the sentence can stay whole."""
    for pattern, limit, reach in zip(BREAKS, limits, [*limits[1:], LONGEST_CHARS], strict=True):
        last = min(reach, len(sentence) - SHORTEST_CHARS)
        spaces = [space.start() for space in pattern.finditer(sentence) if SHORTEST_CHARS <= space.start() <= last]
        if spaces and len(sentence) > limit:
            return max((space for space in spaces if space <= limit), default=spaces[0])
    return None
