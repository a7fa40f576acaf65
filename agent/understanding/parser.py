"""The one parser: spans from readers, then covers, roles and acts. A domain gives its grammar, slots and readers."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from agent.discourse.acts import Act, Parse, of_type
from agent.understanding.chart import Cover, Piece, best_covers
from agent.understanding.common import common_acts
from agent.understanding.context import Context
from agent.understanding.grammar import Grammar
from agent.understanding.leftovers import leftover_acts
from agent.understanding.name_or_words import name_probabilities
from agent.understanding.plain_english import has_content
from agent.understanding.queries import query_acts
from agent.understanding.roles import assign_roles, without_reparanda
from agent.understanding.slots import Mention, Slot, mention_acts
from agent.understanding.stories import without_stories
from agent.understanding.utterance import Reading, Utterance
from agent.understanding.words import Words, joined_spelling, words_of

Reader = Callable[[Utterance], Iterable[Piece]]
"""Finds spans. It sees the grammar's pieces, and those of the readers before it, and may withdraw any."""
Semantics = Callable[[Reading], Iterable[Act]]
"""Adds the acts that are more than a name in a slot. It may also change `reading.acts`."""

_LONGEST_UTTERANCE = 80
_NEGLIGIBLE = 0.01
_IDLE = ("filler", "aside", "affirm", "negate", "command")
# An ordinal that answers a choice outbids a date, a time or a name of the same words.
_ANSWERS_A_CHOICE = 1.0


def _plain_words(text: str) -> Words:
    return joined_spelling(words_of(text))


@dataclass(frozen=True)
class Parser:
    domain: str
    grammar: Grammar
    slots: Sequence[Slot] = ()
    readers: Sequence[Reader] = ()
    semantics: Sequence[Semantics] = ()
    prior: Callable[[Reading], None] = lambda reading: None
    """Sets a reading's evidence, plausibility and shares from the domain's data."""
    spoken_readings: int = 1
    """How many covers of a spoken hypothesis the prior weighs."""
    words_in: Callable[[str], Words] = _plain_words
    restore: Callable[[Utterance], Words] = lambda utterance: utterance.words
    """Puts back words that were misheard, once the readers have been through. If it does, they read again."""
    revise: Callable[[Utterance, Cover], Sequence[Piece]] = lambda utterance, cover: cover.pieces
    """Relabels or drops a cover's pieces in the light of one another, before names get their roles."""

    def parse(self, text: str, context: Context) -> Parse:
        utterance = Utterance(text, self.words_in(text)[:_LONGEST_UTTERANCE], context, context.active == self.domain)
        self._read(utterance)
        if (restored := self.restore(utterance)) != utterance.words:
            utterance.words = restored
            self._read(utterance)
        names = name_probabilities(utterance, self.slots)
        readings = sorted(self._readings(utterance, names), key=lambda reading: -reading.evidence)
        best = readings[0]
        weights = [math.exp(reading.evidence - best.evidence) for reading in readings]
        pooled: dict[Act, float] = defaultdict(float)
        for reading, weight in zip(readings, weights, strict=True):
            if (share := weight / sum(weights)) >= _NEGLIGIBLE:
                for act in self._acts(reading, names):
                    pooled[replace(act, p=1.0)] += share * act.p
        acts = tuple(replace(act, p=round(min(p, 1.0), 4)) for act, p in pooled.items() if p >= _NEGLIGIBLE)
        phrases = (each for each in best.pieces if isinstance(each.value, str) and each.label not in _IDLE)
        keywords = frozenset(filter(has_content, (word for each in phrases for word in utterance.said(each))))
        fit, skipped = round(best.cover.fit * best.plausibility, 6), frozenset(best.cover.skipped)
        return Parse(text, self.domain, best.cover.level, fit, acts, keywords=keywords, skipped=skipped)

    def _read(self, utterance: Utterance) -> None:
        utterance.pieces = self._phrases(utterance)
        for reader in self.readers:
            found = list(reader(utterance))
            utterance.pieces += found

    def _phrases(self, utterance: Utterance) -> list[Piece]:
        """The grammar's pieces, but for those that can mean nothing as the talk stands."""
        words, has_listed = utterance.words, utterance.is_active and utterance.topic.memory.get("listed")
        is_choice = bool(of_type(utterance.asked, "choose") or has_listed)
        pieces = [
            replace(piece, trust=_ANSWERS_A_CHOICE) if piece.label == "ordinal" else piece
            for piece in self.grammar.pieces(words)
            if (piece.label != "ordinal" or is_choice)
            and (piece.label not in ("alone", "protest") or utterance.said(piece) == words)
        ]
        return pieces + (self.grammar.misheard_command(words) if not utterance.context.typed else [])

    def _readings(self, utterance: Utterance, names: dict[Mention, float]) -> Iterator[Reading]:
        """`names` holds those that are likelier names than plain words."""
        labels = {slot.reads for slot in self.slots}
        pieces = [each for each in utterance.pieces if each.label not in labels or each.value in names]
        count, seen = 1 if utterance.context.typed else self.spoken_readings, set()
        for whole in best_covers(utterance.words, pieces, count, labels):
            cover = without_stories(utterance, without_reparanda(utterance.words, whole, self.slots), self.slots)
            cover = replace(cover, pieces=tuple(self.revise(utterance, cover)))
            roles = assign_roles(utterance, cover, self.slots)
            if (key := (*((slot, *said) for slot, said in roles.said.items()), *roles.denied)) not in seen:
                seen.add(key)
                reading = Reading(utterance, cover, roles)
                self.prior(reading)
                yield reading

    def _acts(self, reading: Reading, names: dict[Mention, float]) -> list[Act]:
        reading.acts += [Act("deny", slot, value) for slot, value in reading.roles.denied]
        for slot in self.slots:
            if mentions := reading.roles.said.get(slot.name):
                weighed = [
                    replace(mentions[0], shares=reading.shares.get(slot.name, mentions[0].shares)),
                    *mentions[1:],
                ]
                reading.acts += mention_acts(slot, weighed, names.get(mentions[0], 1.0))
        reading.acts += query_acts(reading, self.slots)
        for semantics in self.semantics:
            added = list(semantics(reading))
            reading.acts += added
        reading.acts += leftover_acts(reading, self.slots)
        own = [act for act in reading.acts if act.type != "unexplained"]
        common = common_acts(reading.cover, own, reading.utterance.asked)
        if of_type(common, "command") and not of_type(own, "inform"):
            return of_type(common, "command", "affirm", "negate")
        return list(dict.fromkeys([*(reading.acts if own else ()), *common]))
