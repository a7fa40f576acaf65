"""Whether a question is about the past, in which "Friday" is the one that has been."""

import re

from agent.understanding.when.dates import WEEKDAYS
from agent.understanding.words import Words

_DAY_GONE = re.compile(rf"\b(?:(?:last|past) (?:{'|'.join(WEEKDAYS)}|night|week|weekend|month|year)s?|ago)\b")
# "I was wondering", "what was that" and "did you say" are about the talk.
_PAST_VERB = re.compile(
    r"\b(?<!\bi )(?<!day )(?:(?:was|wasnt|did|didnt)\b(?! (?:that|you|i)\b)|(?:rained|snowed|fell)\b)"
)
_NOT_OVER = re.compile(r"\b(?:will|is|whats|going to|gonna|supposed to|forecast|tomorrow|tonight|next|coming|again)\b")


def is_past(words: Words) -> bool:
    """The last tense counts: "it was cold last week, what will Friday be like" looks ahead."""
    text = " ".join(words)
    gone, verb, ahead = (
        max((match.start() for match in pattern.finditer(text)), default=-1)
        for pattern in (_DAY_GONE, _PAST_VERB, _NOT_OVER)
    )
    return max(gone, verb) > ahead
