"""Telling cheaply whether a sentence could be for the directory, while the talk is of something else."""

import re
from enum import IntEnum

from domains.directory.roster import Roster, plain_words


class Cue(IntEnum):
    NONE = 0
    WEAK = 1
    """Other domains use these words too, so the sentence must name somebody who is listed."""
    STRONG = 2


_ABOUT_THE_CALLER = re.compile(
    r"\b(?:(?:call|ring|phone|e ?mail|text) (?:me|us|back|my)|callback"
    r"|my (?:\w+ )?(?:phone|number|e ?mail|cell|mobile))\b"
)
_STRONG = re.compile(
    r"\b(?:directory|phone ?book|(?:tele)?phone|e ?mail|extension|(?:put|patch) (?:me|us) through|whose"
    r"|(?:speak|talk) (?:to|with)|^(?:please )?(?:call|dial|ring))\b"
)
_ASKS_FOR_SOMEBODY = re.compile(r"\b(?:call|dial|ring|whos?|contact|mobile|cell|hold of|mr|mrs|ms|doctor|professor)\b")
_SHARED = re.compile(r"\b(?:number|room|office|connect|transfer|reach|wheres?|looking for|spell|dr)\b")
_LONGEST_PHRASE = 4


def cue_in(text: str, roster: Roster) -> Cue:
    words = plain_words(text)
    said = " ".join(words)
    if _ABOUT_THE_CALLER.search(said):
        return Cue.NONE
    if _STRONG.search(said):
        return Cue.STRONG
    if _ASKS_FOR_SOMEBODY.search(said):
        return Cue.WEAK
    phrases, is_shared = roster.phrases, bool(_SHARED.search(said))
    if is_shared and any(word in roster.name_words or word[:-1] in roster.name_words for word in words):
        return Cue.WEAK
    # Alone, one word such as "maintenance" is too little to go on.
    lengths = range(1 if is_shared else 2, _LONGEST_PHRASE + 1)
    is_named = any(words[at : at + length] in phrases for length in lengths for at in range(len(words) - length + 1))
    return Cue.WEAK if is_named else Cue.NONE
