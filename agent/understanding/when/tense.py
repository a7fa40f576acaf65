"""Whether a question is about the past, in which "Friday" is the one that has been."""

import re

from agent.understanding.when.dates import WEEKDAYS
from agent.understanding.words import Words, words_of

_DAY_GONE = re.compile(rf"\b(?:(?:last|past) (?:{'|'.join(WEEKDAYS)}|night|week|weekend|month|year)s?|ago)\b")
# "I was wondering", "what was that" and "did you say" are about the talk.
_PAST_VERB = re.compile(
    r"\b(?<!\bi )(?<!day )(?:(?:was|wasnt|did|didnt)\b(?! (?:that|you|i)\b)|(?:rained|snowed|fell)\b)"
)
_NOT_OVER = re.compile(r"\b(?:will|is|whats|going to|gonna|supposed to|forecast|tomorrow|tonight|next|coming|again)\b")
_RECALLS = re.compile(
    r"\b(?:flew|paid|used to|(?:was|were) (?:supposed|going|meant) to|(?<!the )last (?:time|night|week|month|year))\b"
)
_NEXT_CLAUSE = re.compile(
    r"(?<=[,;.?!] )|(?=\b(?:so|but|and|now|because|this time|what|how|(?:i|we) (?:need|want)|(?:i|we)'d)\b)",
    re.IGNORECASE,
)


def recalled(text: str) -> set[int]:
    """The positions of the words in clauses that tell of the past, where the sentence has others too."""
    clauses = [words for clause in _NEXT_CLAUSE.split(text) if (words := words_of(clause))]
    positions, start = set[int](), 0
    for words in clauses:
        said = " ".join(words)
        if _RECALLS.search(said) and not re.search(r"\b(?:same|again|like|as|need|want|ask)\b", said):
            positions.update(range(start, start + len(words)))
        start += len(words)
    return positions if len(positions) < start else set()


def is_past(words: Words) -> bool:
    """The last tense counts: "it was cold last week, what will Friday be like" looks ahead."""
    text = " ".join(words)
    gone, verb, ahead = (
        max((match.start() for match in pattern.finditer(text)), default=-1)
        for pattern in (_DAY_GONE, _PAST_VERB, _NOT_OVER)
    )
    return max(gone, verb) > ahead
