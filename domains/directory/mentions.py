"""Finding the stretches of an utterance that name somebody, or a department, a title or a site."""

import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from agent.understanding.chart import Piece
from agent.understanding.words import Words
from domains.directory.names import Match, Matcher, initials_of, matcher_for
from domains.directory.roster import Roster, plain_words
from domains.directory.spelling import Speller

GROUP_SLOTS = ("department", "title", "site")
_LONGEST = 5
_MOST_ERROR, _MOST_ERROR_IN_A_GROUP = 0.45, 0.25
_TRUST_IN_A_STRANGER, _FOUND = 0.45, 0.3
# A name that is also an everyday word, such as Will, is a name only where one is due.
_BEFORE_A_NAME = {"call", "dial", "ring", "for", "to", "with", "of", "mr", "mrs", "ms", "miss", "dr", "doctor", "is"}


@dataclass(frozen=True)
class Setting:
    typed: bool
    asked: str
    """The slot that our last question was about."""
    expected: Mapping[str, set[str]]
    """By slot, the values of those who are still in question."""


class Mentions:
    def __init__(self, roster: Roster) -> None:
        self._roster, self._initials = roster, initials_of(roster)
        self._matchers: dict[str, Matcher] = {}
        self._lock = threading.Lock()
        self.speller = Speller(roster)

    def matcher(self, slot: str) -> Matcher:
        with self._lock:
            if slot not in self._matchers:
                self._matchers[slot] = matcher_for(self._roster, slot)
            return self._matchers[slot]

    def pieces(self, text: str, words: Words, phrases: Sequence[Piece], setting: Setting) -> list[Piece]:
        """Each has a slot as its label, and a `Match` as its value."""
        known = {at for piece in phrases for at in range(piece.start, piece.end)}
        spans = [(a, b) for a in range(len(words)) for b in range(a + 1, min(len(words), a + _LONGEST) + 1)]
        whole = {piece.label for piece in phrases if (piece.start, piece.end) == (0, len(words))}
        if whole - {"filler", "head", "more"}:
            return []
        groups = [piece for slot in GROUP_SLOTS for piece in self._groups(slot, words, spans, known, setting)]
        found = [*groups, *self._abbreviated(text, words, known, setting)]
        found += self._names(words, spans, known, phrases, setting)
        return [*found, *self._extensions(words)]

    def joined(self, words: Words, chosen: Sequence[Piece], setting: Setting) -> list[Piece]:
        """Two names side by side are one person's. If nobody has both, each is still a clue."""
        pieces = list(chosen)
        for first, second in pairwise(chosen):
            if first.end == second.start and {first.label, second.label} <= {"name", "given", "family"}:
                match = self._name("name", words[first.start : second.end], setting)
                pieces = [piece for piece in chosen if piece not in (first, second)]
                pieces.append(Piece(first.start, second.end, "name", match, min(first.trust, second.trust)))
                break
        for piece in [each for each in pieces if each.label == "name" and each.end - each.start > 1]:
            if sum(piece.value.values.values()) < _FOUND:
                parts = {"given": words[piece.start]} | ({"family": words[piece.end - 1]} if setting.typed else {})
                matches = ((slot, self._name(slot, (word,), setting)) for slot, word in parts.items())
                pieces += [replace(piece, label=slot, value=match) for slot, match in matches if not match.error]
        return pieces

    def _name(self, slot: str, said: Words, setting: Setting) -> Match:
        listed = self._roster.name_words
        # An apostrophe leaves no trace: "Ann's e-mail", "Smith's number".
        is_possessive = said[-1].endswith("s") and len(said[-1]) > 2
        ways = [said, (*said[:-1], said[-1][:-1])] if is_possessive else [said]
        is_real_name = len(said) > 1 and any(listed.issuperset(way) for way in ways)
        matches = self.matcher(slot).match(ways, setting.typed, setting.expected.get(slot, ()), is_real_name)
        match = min(matches, key=lambda each: each.error)
        if slot == "name" and len(said) > 1 and said[0] in listed and match.error > _MOST_ERROR_IN_A_GROUP / 2:
            return match._replace(values={name: p for name, p in match.values.items() if " " in name})
        return match

    def _extensions(self, words: Words) -> Iterator[Piece]:
        for at in (at for at, word in enumerate(words) if word in ("extension", "ext")):
            if said := re.match(r"\w+(?: number| is)?((?: \d+| one)+)", " ".join(words[at:])):
                digits = said[1].replace("one", "1").replace(" ", "")
                match = Match({digits: 1.0} if self._roster.holding("extension", digits) else {}, 0.0)
                yield Piece(at, at + len(said[0].split()), "extension", match)

    def _groups(
        self, slot: str, words: Words, spans: list[tuple[int, int]], known: set[int], setting: Setting
    ) -> Iterator[Piece]:
        spans = [(a, b) for a, b in spans if not known >= {a, b - 1} or words[a:b] in self._roster.phrases]
        spans = [(a, b) for a, b in spans if words[a:b] != ("it",)]
        matches = self.matcher(slot).match(
            [words[a:b] for a, b in spans], setting.typed, setting.expected.get(slot, ())
        )
        for (start, end), match in zip(spans, matches, strict=True):
            is_asked = setting.asked == slot
            if match.values and match.error <= (_MOST_ERROR if is_asked else _MOST_ERROR_IN_A_GROUP):
                # "The manager of payroll" is its head, whatever the title.
                is_any_head = slot == "title" and end - start == 1 and start in known and len(words) > 1
                yield Piece(start, end, slot, match, _trust(match) + 0.02 * is_asked - 0.15 * is_any_head)

    def _abbreviated(self, text: str, words: Words, known: set[int], setting: Setting) -> Iterator[Piece]:
        capitals = set(plain_words(" ".join(re.findall(r"\b[A-Z]{2,4}\b", text.replace(".", "")))))
        for start in range(len(words)):
            for end in range(start + 1, min(len(words), start + 4) + 1):
                said = "".join(words[start:end])
                is_meant = said in capitals or start not in known or end - start > 1 or setting.asked == "department"
                if is_meant and end - start in (1, len(said)) and (names := self._initials.get(said)):
                    yield Piece(start, end, "department", Match(dict.fromkeys(names, 1 / len(names)), 0.0))

    def _names(
        self, words: Words, spans: list[tuple[int, int]], known: set[int], phrases: Sequence[Piece], setting: Setting
    ) -> Iterator[Piece]:
        def may_be_a_name(start: int, end: int) -> bool:
            edges = [at for at in (start, end - 1) if at in known]
            if any(word[0].isdigit() for word in words[start:end]):
                return False
            if not known.issuperset(range(start, end)):
                return all(words[at] in self._roster.name_words or end - start == 2 for at in edges)
            is_due = words[start - 1] in _BEFORE_A_NAME and end == len(words) if start else end == len(words)
            return words[start:end] in self._roster.phrases or (is_due and words[start] in self._roster.name_words)

        for start, end in (span for span in spans if may_be_a_name(*span)):
            slot = _part(start, end, phrases, setting)
            match = self._name(slot, words[start:end], setting)
            is_free = known.isdisjoint(range(start, end))
            if match.error <= (_MOST_ERROR if is_free else _MOST_ERROR_IN_A_GROUP) and match.values:
                yield Piece(start, end, slot, match, max(_trust(match) - 0.01, is_free * _TRUST_IN_A_STRANGER))
            elif is_free and end - start <= 3:
                yield Piece(start, end, slot, Match({}, 1.0), _TRUST_IN_A_STRANGER)


def _part(start: int, end: int, phrases: Sequence[Piece], setting: Setting) -> str:
    """Whether the words are a first name, a last name, or either or both."""
    for piece in phrases:
        if piece.label == "part" and start - 1 <= piece.end <= start:
            return str(piece.value)
        if piece.label == "honorific" and piece.end == start == end - 1:
            return "family"
    return setting.asked if setting.asked in ("given", "family") and end - start == 1 else "name"


def _trust(match: Match) -> float:
    return 1 - 1.3 * match.error
