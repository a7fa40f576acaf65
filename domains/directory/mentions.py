"""Finding the stretches of an utterance that name somebody, or a department, a title or a site."""

import math
import re
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from agent.understanding.chart import Piece
from agent.understanding.plain_english import is_rare
from agent.understanding.slots import Mention
from agent.understanding.utterance import Utterance
from agent.understanding.words import Words, words_of
from domains.directory.names import Match, Matcher, initials_of, is_a_first_name, matcher_for
from domains.directory.roster import Roster, plain_words
from domains.directory.search import NOT_AS_LISTED
from domains.directory.slots import GROUPS, NAMES
from domains.directory.spelling import Speller, find_spelling

_LONGEST, _LONGEST_STRANGER, _MOST_WORDS = 5, 3, 40
# Shares of a name's sounds that are wrong.
NEARLY_EXACT, _NEAR, _MOST_ERROR = 0.06, 0.25, 0.45
_TRUST_IN_A_STRANGER, _FOUND = 0.45, 0.3
# Just under a filler's, so that "I am a" spells nothing.
_TRUST_IN_LETTERS = 0.79
# Surprisals: of a listed name, at most; and for each word of an unlisted one, with a known first name and without.
_LISTED, _NAME_LIKE, _STRANGE = 5, 7, 10
_CERTAIN = -math.inf


@dataclass(frozen=True, eq=False)
class Named(Mention):
    error: float = 0.0
    """The share of its sounds that differ from the nearest listed value's."""

    @property
    def is_near(self) -> bool:
        return self.error <= _NEAR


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

    def read(self, utterance: Utterance) -> list[Piece]:
        words, phrases = utterance.words[:_MOST_WORDS], utterance.pieces
        known = {at for piece in phrases for at in range(piece.start, piece.end)}
        spans = [(a, b) for a in range(len(words)) for b in range(a + 1, min(len(words), a + _LONGEST) + 1)]
        whole = (piece for piece in phrases if utterance.said(piece) == words)
        if any(piece.label not in ("filler", "for", "head") and piece.value != "more" for piece in whole):
            return []
        groups = [piece for slot in GROUPS for piece in self._groups(slot, utterance, spans, known)]
        names = _without_talk(list(self._names(utterance, spans, known)), utterance)
        return [*groups, *self._abbreviated(utterance, known), *names, *self._extensions(words)]

    def read_letters(self, utterance: Utterance) -> list[Piece]:
        is_asked = "spelled" in utterance.in_question
        if not (spelling := find_spelling(utterance.text, is_asked)):
            return []
        start, end = len(words_of(spelling.before)), len(utterance.words) - len(words_of(spelling.after))
        is_due = is_asked and not (spelling.before or spelling.after)
        utterance.pieces = [
            piece
            for piece in utterance.pieces
            if piece.end <= start or end <= piece.start or not (is_due or _is_inexact(piece))
        ]
        shares = self.speller.match(spelling.letters, utterance.context.typed)
        mention = Named((spelling.letters.upper(),), [*shares.items()], surprisal=_CERTAIN)
        return [Piece(start, end, "spelled", mention, 1 if is_due else _TRUST_IN_LETTERS)] * (start < end)

    def joined(self, utterance: Utterance, chosen: Sequence[Piece]) -> list[Piece]:
        """Two names side by side are one person's. If nobody has both, each is still a clue."""
        pieces, words = list(chosen), utterance.words
        for at, (first, second) in enumerate(pairwise(chosen)):
            if first.end == second.start and first.label in NAMES and second.label in NAMES:
                both = self._name("name", words[first.start : second.end], utterance)
                # "Ann Example urgently" is Ann Example, but "Ann Example Smith" may not be.
                for part in (first.value, second.value):
                    if " " in part.best and not part.error and both.error:
                        both = replace(both, shares=[(name, p * NOT_AS_LISTED) for name, p in part.shares])
                pieces[at : at + 2] = [Piece(first.start, second.end, "name", both, min(first.trust, second.trust))]
                break
        for piece in [each for each in pieces if each.label == "name" and each.end - each.start > 1]:
            if sum(share for _, share in piece.value.shares) < _FOUND:
                ends = {"given": words[piece.start], "family": words[piece.end - 1]}
                for slot in NAMES[1 : 2 + utterance.context.typed]:
                    if not (part := self._name(slot, (ends[slot],), utterance)).error:
                        pieces.insert(pieces.index(piece), replace(piece, label=slot, value=part))
        return pieces

    def _expected(self, slot: str, utterance: Utterance) -> set[str]:
        """The values of those who are still in question."""
        is_narrowing = utterance.asked and slot != "name" and "spelled" not in utterance.in_question
        keys = utterance.topic.memory.get("candidates", ()) if is_narrowing else ()
        return {getattr(self._roster.entries[key], slot) for key in keys}

    def _mention(self, slot: str, said: Words, match: Match, utterance: Utterance) -> Named:
        """Plain words are never read back as somebody's name."""
        is_name_like = said[0] in self._roster.name_words or is_a_first_name(said[0])
        if match.values and match.error <= (_NEAR if slot in GROUPS or not utterance.context.typed else 0):
            surprisal = min(_LISTED, math.log(len(self._roster.holders[slot])))
        else:
            surprisal = len(said) * (_NAME_LIKE if is_name_like else _STRANGE)
        quoted = said if (is_name_like and len(said) < _LONGEST_STRANGER) or all(map(is_rare, said)) else ()
        return Named(quoted, [*match.values.items()], surprisal=surprisal, error=match.error)

    def _name(self, slot: str, said: Words, utterance: Utterance) -> Named:
        listed, typed = self._roster.name_words, utterance.context.typed
        # An apostrophe leaves no trace: "Ann's e-mail", "Smith's number".
        is_possessive = said[-1].endswith("s") and len(said[-1]) > 2
        ways = [said, (*said[:-1], said[-1][:-1])] if is_possessive else [said]
        is_real_name = len(said) > 1 and any(listed.issuperset(way) for way in ways)
        matches = self.matcher(slot).match(ways, typed, self._expected(slot, utterance), is_real_name)
        match = min(matches, key=lambda each: each.error)
        if slot == "name" and len(said) > 1 and said[0] in listed and match.error > _NEAR / 2:
            match = match._replace(values={name: p for name, p in match.values.items() if " " in name})
        return self._mention(slot, said, match, utterance)

    def _extensions(self, words: Words) -> Iterator[Piece]:
        for at in (at for at, word in enumerate(words) if word in ("extension", "ext")):
            if said := re.match(r"\w+(?: number| is)?((?: \d+| one)+)", " ".join(words[at:])):
                digits = said[1].replace("one", "1").replace(" ", "")
                shares = [(digits, 1.0)] * bool(self._roster.holding("extension", digits))
                yield Piece(at, at + len(said[0].split()), "extension", Named((digits,), shares, surprisal=_CERTAIN))

    def _groups(
        self, slot: str, utterance: Utterance, spans: list[tuple[int, int]], known: set[int]
    ) -> Iterator[Piece]:
        words, is_asked = utterance.words, slot in utterance.in_question
        spans = [(a, b) for a, b in spans if not known >= {a, b - 1} or words[a:b] in self._roster.phrases]
        spans = [(a, b) for a, b in spans if words[a:b] != ("it",)]
        phrases, expected = [words[a:b] for a, b in spans], self._expected(slot, utterance)
        matches = self.matcher(slot).match(phrases, utterance.context.typed, expected)
        for (start, end), match in zip(spans, matches, strict=True):
            is_a_number = match.error and any(word.isdigit() for word in words[start:end])
            if match.values and not is_a_number and match.error <= (_MOST_ERROR if is_asked else _NEAR):
                # "The manager of payroll" is its head, whatever the title.
                is_any_head = slot == "title" and end - start == 1 and start in known and len(words) > 1
                trust = _trust(match.error) + 0.02 * is_asked - 0.15 * is_any_head
                yield Piece(start, end, slot, self._mention(slot, words[start:end], match, utterance), trust)

    def _abbreviated(self, utterance: Utterance, known: set[int]) -> Iterator[Piece]:
        words, is_asked = utterance.words, "department" in utterance.in_question
        capitals = set(plain_words(" ".join(re.findall(r"\b[A-Z]{2,4}\b", utterance.text.replace(".", "")))))
        for start in range(len(words)):
            for end in range(start + 1, min(len(words), start + 4) + 1):
                said = "".join(words[start:end])
                is_meant = said in capitals or start not in known or end - start > 1 or is_asked
                if is_meant and end - start in (1, len(said)) and (names := self._initials.get(said)):
                    shares = [(name, 1 / len(names)) for name in names]
                    yield Piece(start, end, "department", Named((said,), shares, surprisal=_CERTAIN))

    def _names(self, utterance: Utterance, spans: list[tuple[int, int]], known: set[int]) -> Iterator[Piece]:
        words, due = utterance.words, utterance.after("for", "honorific", "part")
        due |= {piece.end for piece in utterance.labelled("query") if piece.value not in ("who", "members", "more")}
        due |= {0} | {at + 1 for at, word in enumerate(words) if word == "is"}
        is_asked = utterance.in_question.intersection((*NAMES, *GROUPS, "spelled"))

        def may_be_a_name(start: int, end: int) -> bool:
            edges = [at for at in (start, end - 1) if at in known]
            if any(word[0].isdigit() for word in words[start:end]):
                return False
            if not known.issuperset(range(start, end)):
                return all(words[at] in self._roster.name_words or end - start == 2 for at in edges)
            # A name that is also a word of the grammar, such as Will, is a name only where one is due.
            is_due = end == len(words) and start in due
            return words[start:end] in self._roster.phrases or (is_due and words[start] in self._roster.name_words)

        for start, end in (span for span in spans if may_be_a_name(*span)):
            slot, said = _part(start, end, utterance), words[start:end]
            name, is_free = self._name(slot, said, utterance), known.isdisjoint(range(start, end))
            # Elsewhere, plain words are only plain words: "who handles payroll".
            is_plain = not name.words and name.error and (utterance.context.typed or not name.is_near)
            if is_plain and not (start in due or is_asked or words[start - 1] in ("in", "from")):
                continue
            if name.error <= (_MOST_ERROR if is_free else _NEAR) and name.shares:
                yield Piece(start, end, slot, name, max(_trust(name.error) - 0.01, is_free * _TRUST_IN_A_STRANGER))
            elif is_free and end - start <= _LONGEST_STRANGER:
                yield Piece(start, end, slot, self._mention(slot, said, Match({}, 1), utterance), _TRUST_IN_A_STRANGER)


def _is_inexact(piece: Piece) -> bool:
    return isinstance(piece.value, Named) and piece.value.error > 0


def _without_talk(names: list[Piece], utterance: Utterance) -> list[Piece]:
    """Apart from a listed name, stray words are only talk, unless they say where or put the name right."""
    listed = [piece for piece in names if not piece.value.error]
    if not listed or "or" in utterance.words or utterance.labelled("negate", "correction", "not"):
        return names
    return [
        piece
        for piece in names
        if piece.value.is_near
        or utterance.words[piece.start - 1] in ("in", "from")
        or any(piece.start <= other.end and other.start <= piece.end for other in listed)
    ]


def _part(start: int, end: int, utterance: Utterance) -> str:
    """Whether the words are a first name, a last name, or either or both."""
    for piece in utterance.labelled("part", "honorific"):
        if piece.label == "part" and start - 1 <= piece.end <= start:
            return str(piece.value)
        if piece.label == "honorific" and piece.end == start == end - 1:
            return "family"
    asked = utterance.in_question.intersection(NAMES)
    return asked.pop() if asked and end - start == 1 else "name"


def _trust(error: float) -> float:
    return 1 - 1.3 * error
