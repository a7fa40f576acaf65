"""Names spelled aloud: reading the letters, and finding the names that they may be."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from domains.directory.names import likelihoods
from domains.directory.roster import Roster, letters, plain_words

_ALPHABET = """alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november oscar
papa quebec romeo sierra tango uniform victor whiskey whisky xray yankee zulu"""
_CODE_WORDS = {word: word[0] for word in _ALPHABET.split()}
_SOUNDS = """a:ay,eh,hey,8 b:be,bee c:see,sea,cee d:dee e:ee f:ef,eff g:gee h:aitch,haitch,age i:eye,aye j:jay
k:kay l:el,ell m:em n:en,and,in o:oh,0 p:pee,pea q:cue,queue r:are,ar,our s:es,ess
t:tea,tee u:you v:vee x:ex y:why z:zee,zed"""
_LETTER_NAMES = {name: each[0] for each in _SOUNDS.split() for name in each[2:].split(",")}
_UNSPELLED = {"its", "thats", "is", "spelled", "spelt", "uh", "um", "then", "hyphen", "dash", "space", "apostrophe"}
# Letters that a phone line makes alike.
_ALIKE = str.maketrans("bcdegptvznxsjkhyqr", "eeeeeeeeemffaaaiui")
_MISHEARD, _WRONG, _DROPPED, _UNFINISHED = 0.45, 1.2, 0.9, 0.35
_SHORTLIST, _FEWEST, _MOST = 40, 3, 40


class Spelling(NamedTuple):
    letters: str
    """A capital is one that came with a word, and so is sure."""
    before: str
    after: str


def find_spelling(text: str, is_asked_for: bool) -> Spelling | None:
    """The longest run of letters. When they were asked for, letters that sound like words count too."""
    tokens = re.findall(r"[^\W_]+(?:['’][^\W_]+)*", re.sub(r"(?i)\bx-ray", "xray", text))
    words, runs, at = [letters(token) for token in tokens], [(0, 0, "")], 0
    while at < len(words):
        start, spelled = at, ""
        while step := _next_letters(words[at:], tokens[at] if at < len(words) else "", is_asked_for, bool(spelled)):
            at, spelled = at + step[0], spelled + step[1]
        runs.append((start, at, spelled))
        at += at == start
    start, end, spelled = max(runs, key=lambda run: len(run[2]))
    is_code = is_asked_for and spelled.isupper()
    if not (2 if is_asked_for else _FEWEST) - is_code <= len(spelled) <= _MOST:
        return None
    return Spelling(spelled, " ".join(tokens[:start]), " ".join(tokens[end:]))


def _next_letters(words: list[str], written: str, is_asked_for: bool, has_begun: bool) -> tuple[int, str] | None:
    """How many words are used, and what they spell."""
    if not words:
        return None
    word = words[0]
    letter = word if len(word) == 1 and word.isalpha() else _LETTER_NAMES.get(word)
    for link in (["as", "in"], ["as", "and"], ["like", "in"], ["for"], ["like"], ["as"]):
        after = words[1 + len(link) : 2 + len(link)]
        is_linked = letter and words[1 : 1 + len(link)] == link and after and len(after[0]) > 1
        # The word is surer than the letter, but "I like Ann" spells nothing.
        if is_linked and (is_asked_for or link[0] == "as" or after[0][0] == letter):
            return len(link) + 2, after[0][0].upper()
    if word == "double" and words[1:2] == ["you"]:
        return 2, "w"
    if word == "double" and (step := _next_letters(words[1:], "", True, True)):
        return step[0] + 1, step[1] * 2
    if letter and (letter == word or is_asked_for):
        return 1, letter
    if is_asked_for and word in _CODE_WORDS:
        return 1, _CODE_WORDS[word].upper()
    if is_asked_for and written.isupper() and word.isalpha():
        return 1, word
    return (1, "") if has_begun and word in _UNSPELLED else None


class Speller:
    def __init__(self, roster: Roster) -> None:
        ways = {(name, letters(name)) for name in roster.holders["name"]}
        ways |= {(e.name, letters(e.family) + letters(e.given)) for e in roster.entries.values() if e.is_person}
        ways |= {(name, word) for name in roster.holders["family"] for word in plain_words(name) if len(word) > 3}
        self._ways = sorted(ways)
        self._blurred = [way.translate(_ALIKE) for _, way in self._ways]
        self._single = {*roster.holders["given"], *roster.holders["family"]}

    def match(self, spelled: str, typed: bool) -> dict[str, float]:
        """A name's first few letters will do."""
        costs: dict[str, float] = {}
        for name, way in map(self._ways.__getitem__, self._shortlist(spelled.lower())):
            cost = _cost(spelled.upper() if typed else spelled, way, may_stop=name in self._single)
            costs[name] = min(cost, costs.get(name, cost))
        if typed and (exact := [name for name, cost in costs.items() if not cost]):
            return dict.fromkeys(exact, 1 / len(exact))
        return likelihoods(costs, min(2.2, 0.6 + 0.17 * len(spelled)))

    def _shortlist(self, spelled: str) -> Iterable[int]:
        starts = [way[: len(spelled)] for _, way in self._ways]
        ranks = [
            cdist([said], ways, scorer=Levenshtein.distance)[0]
            for said, ways in ((spelled, starts), (spelled.translate(_ALIKE), self._blurred))
        ]
        return {int(at) for apart in ranks for at in np.argsort(apart, kind="stable")[:_SHORTLIST]}


def _cost(spelled: str, name: str, may_stop: bool) -> float:
    """An edit distance in which a letter is cheap to mistake for one like it."""
    row, blurred = [_DROPPED * at for at in range(len(name) + 1)], name.translate(_ALIKE)
    for said in spelled:
        above, row, letter = row, [row[0] + _DROPPED], said.lower()
        alike = None if said.isupper() else letter.translate(_ALIKE)
        for at, own in enumerate(name):
            swap = 0 if own == letter else _MISHEARD if blurred[at] == alike else _WRONG
            row.append(min(above[at] + swap, above[at + 1] + _DROPPED, row[at] + _DROPPED))
    return min(row[-1], min(row) + _UNFINISHED) if may_stop else row[-1]
