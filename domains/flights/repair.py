"""Restoring key phrases that were misheard or mistyped: "the chief of flights", "early after room"."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

import yaml

from agent.understanding.chart import Piece, best_cover
from agent.understanding.gazetteer import Gazetteer
from agent.understanding.grammar import expand
from agent.understanding.utterance import Utterance
from agent.understanding.words import Words, words_of
from domains.shared.air.mentions import SPOKEN, TYPED, Channel

_LONGEST = 3
_FEWEST_SOUNDS = 3
_TRUST_LOST = 1.0
_ASKING_A_CODE = re.compile(
    r"(?P<before>.*\b(?:code|restrictions?|abbreviation|(?:plane|aircraft) is (?:an?|in))) "
    r"(?!(?:mean|stand|for|on|of|are|is|and|from|codes?|appl)\w*\b)(?P<code>\w+(?: \w+){0,2}?)"
    r"(?P<after>(?: means?| stands? for)?)"
)


class Repairer:
    def __init__(self, codes: Iterable[str]) -> None:
        self._code_keys = sorted(code for code in codes if len(code) > 1)

    @cached_property
    def _codes(self) -> Gazetteer:
        """A code may be spelled out, or said as a word."""
        spelled = (tuple(re.findall(r"\d+|\D", code)) for code in self._code_keys)
        return Gazetteer([[each, words_of("".join(each))] for each in spelled])

    def _with_code_restored(self, words: Words, channel: Channel) -> Words:
        """In "what is restriction at 57", what stands where the code should is the code that sounds most like it."""
        asked = _ASKING_A_CODE.fullmatch(" ".join(words))
        if not asked or not self._code_keys or self._codes.exactly(said := tuple(asked["code"].split())):
            return words
        distances, lengths = self._codes.distances([said])
        if distances.min() > channel.repairable * lengths[0]:
            return words
        return (*asked["before"].split(), *words_of(self._code_keys[distances.argmin()]), *asked["after"].split())

    @cached_property
    def _phrases(self) -> tuple[list[Words], Gazetteer]:
        text = (Path(__file__).parent / "grammar" / "key_phrases.yaml").read_text(encoding="utf-8")
        phrases = [words_of(phrase) for template in yaml.load(text, yaml.BaseLoader) for phrase in expand(template)]
        return phrases, Gazetteer([[phrase] for phrase in phrases])

    def repaired(self, utterance: Utterance) -> Words:
        """The words with key phrases put back, where one explains a stretch better than anything else does."""
        words, pieces, channel = utterance.words, utterance.pieces, TYPED if utterance.context.typed else SPOKEN
        if (restored := self._with_code_restored(words, channel)) != words:
            return restored
        stray = _stray_prepositions(words, pieces)
        pieces = [piece for piece in pieces if piece.start not in stray or piece.label not in ("to", "filler")]
        explained = {
            at for p in pieces if p.trust >= 0.8 and p.label not in ("place", "airline") for at in range(p.start, p.end)
        }
        named = {
            at for p in pieces if p.trust >= 0.98 and p.label in ("place", "airline") for at in range(p.start, p.end)
        }
        spans = [
            (start, end)
            for start in range(len(words))
            for end in range(start + 1, min(len(words), start + _LONGEST) + 1)
            if not explained.issuperset(range(start, end)) and named.isdisjoint(range(start, end))
            if "".join(words[start:end]).isalpha()
        ]
        if not spans:
            return words
        phrases, gazetteer = self._phrases
        distances, lengths = gazetteer.distances([words[start:end] for start, end in spans])
        repairs = [
            Piece(start, end, "repair", phrases[row.argmin()], float(0.95 - _TRUST_LOST * row.min() / length))
            for (start, end), row, length in zip(spans, distances, lengths, strict=True)
            if length >= _FEWEST_SOUNDS and row.min() <= channel.repairable * length
        ]
        for piece in reversed(best_cover(words, [*pieces, *repairs]).pieces):
            if piece.label == "repair":
                words = (*words[: piece.start], *piece.value, *words[piece.end :])
        return words


def _stray_prepositions(words: Words, pieces: Sequence[Piece]) -> set[int]:
    """A "to" that leads to no place, as in "on to see", is likely the start of another word."""
    places = [piece for piece in pieces if piece.label == "place"]
    starts = {place.start for place in places}
    after = {place.end for place in places} | {at + 1 for at, word in enumerate(words) if word in ("on", "next")}
    return {at for at in after if words[at : at + 1] == ("to",) and starts.isdisjoint((at + 1, at + 2))}
