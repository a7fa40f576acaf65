"""From words to acts: who is meant, and what is wanted of them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from agent.dialogue.domain import Context
from agent.understanding.acts import Act, Level, Parse, of_type
from agent.understanding.chart import Cover, Piece, best_cover
from agent.understanding.common import common_acts
from agent.understanding.grammar import Grammar
from agent.understanding.words import Words, words_of
from domains.directory.cues import Cue
from domains.directory.mentions import GROUP_SLOTS, Mentions, Setting
from domains.directory.names import Match
from domains.directory.roster import HEAD, Roster
from domains.directory.spelling import find_spelling

_NAMES = ("name", "given", "family")
_QUERIES = ("open", "wrong", "more", "unsure", "will_spell", "pronoun")
_MOST_WORDS = 40
_CLEAR = 0.12
# The active domain's fit is multiplied by 1.5, or by 3 after a spoken question. These leave a guess just short of a
# sentence that another domain reads well.
_GUESS, _GUESS_AT_AN_ANSWER = 0.55, 0.29
_SHARED_WORDS, _LEAST_FIT = 0.9, 0.05


class DirectoryParser:
    def __init__(self, roster: Roster, grammar: Grammar) -> None:
        self._roster, self._grammar, self.mentions = roster, grammar, Mentions(roster)

    def parse(self, text: str, context: Context, cue: Cue) -> Parse:
        is_active = context.active == "directory"
        asked = context.topic.asked if is_active else ()
        slot = next((act.slot for act in of_type(asked, "request")), "")
        setting = Setting(context.typed, slot, self._expected(context) if asked and slot != "spelled" else {})
        spelling = find_spelling(text, slot == "spelled")
        words, cover = self._cover(text, setting)
        spelled: list[Act] = []
        is_due = slot == "spelled" and spelling is not None and not spelling.rest
        if spelling and (is_due or cover.level != "full" or not all(map(_is_sure_without_letters, cover.pieces))):
            found = self.mentions.speller.match(spelling.letters, context.typed)
            spelled = list(_informs("spelled", found, spelling.letters.upper()))
            words, cover = self._cover(spelling.rest, setting)
        named = [piece for piece in cover.pieces if isinstance(piece.value, Match)]
        acts = [*_clues(words, cover, self.mentions.joined(words, named, setting), slot), *spelled, *_queries(cover)]
        if not is_active and not _is_for_us(cue, words, cover, named, acts, bool(spelled)):
            return Parse(text, "directory", "none", 0.0, ())
        acts += common_acts(cover, acts, asked)
        level: Level = "full" if spelled and not words else cover.level
        fit = cover.fit
        is_clear = all(piece.value.error <= _CLEAR for piece in named) and sum(p.label == "name" for p in named) < 2
        has_request = any(piece.label == "want" and piece.value not in ("room", "who") for piece in cover.pieces)
        if not is_active:
            fit *= 1 if cue is Cue.STRONG else _SHARED_WORDS
        elif named and not (level == "full" and (is_clear or has_request)):
            is_answering = not context.typed and any(act.type != "echo" for act in asked)
            fit *= _GUESS_AT_AN_ANSWER if is_answering else _GUESS
        return Parse(text, "directory", level, fit, tuple(acts))

    def _cover(self, text: str, setting: Setting) -> tuple[Words, Cover]:
        words = words_of(text)[:_MOST_WORDS]
        phrases = self._grammar.pieces(words)
        pieces = [*self.mentions.pieces(text, words, phrases, setting), *phrases]
        # A name that we lack may sound like "quit" or "bye".
        misheard = [piece for piece in self._grammar.misheard_command(words) if piece.value != "goodbye"]
        return words, best_cover(words, [*pieces, *misheard])

    def _expected(self, context: Context) -> dict[str, set[str]]:
        entries = [self._roster.entries[key] for key in context.topic.memory.get("candidates", ())]
        return {slot: {getattr(entry, slot) for entry in entries} for slot in ("given", "family", *GROUP_SLOTS)}


def _is_sure_without_letters(piece: Piece) -> bool:
    """ "I am a ..." and "H R" are no spelled names."""
    return piece.label == "department" and not piece.value.error if isinstance(piece.value, Match) else True


def _clues(words: Words, cover: Cover, named: Sequence[Piece], asked: str) -> Iterator[Act]:
    telling = [piece for piece in cover.pieces if piece.label not in ("filler", "ordinal", "pronoun")]
    follows = {piece.start: before.label for before, piece in pairwise(telling)}
    slots = set()
    for piece in sorted(named, key=lambda piece: -piece.trust * (piece.end - piece.start)):
        if follows.get(piece.start) == "not":
            yield from (Act("deny", piece.label, value, p) for value, p in piece.value.values.items())
            continue
        slot, said = piece.label, " ".join(words[piece.start : piece.end])
        if slot in _NAMES and piece.value.error > 2 * _CLEAR and _follows_a_group(piece, named):
            continue
        values, before = piece.value.values, words[piece.start - 1] if piece.start else ""
        is_where = before in ("in", "from") or (before == "of" and follows.get(piece.start) == "head")
        if slot in _NAMES and piece.value.error > _CLEAR / 2 and is_where:
            slot, values = "department", {}
        elif slot in _NAMES and not values and asked in GROUP_SLOTS:
            slot = asked
        elif slot in _NAMES and not values and any(_is_another_name(other, piece) for other in named):
            continue  # Beside a name that we know, stray words are only talk.
        if slot not in slots:
            slots.add(slot)
            yield from _informs(slot, values, re.sub(r"\D", "", said) or said.title())
    for piece in cover.pieces:
        if piece.label == "honorific":
            yield Act("inform", "honorific", piece.value)
        elif piece.label == "head" and "title" not in slots:
            slots.add("title")
            yield Act("inform", "title", HEAD)


def _is_another_name(other: Piece, piece: Piece) -> bool:
    return other.label in _NAMES and bool(other.value.values) and other.start != piece.start


def _follows_a_group(piece: Piece, named: Sequence[Piece]) -> bool:
    """As the umbrella does in "lost property, about my umbrella"."""
    return any(other.label in GROUP_SLOTS and other.end <= piece.start for other in named)


def _informs(slot: str, values: dict[str, float], said: str) -> Iterator[Act]:
    yield from (Act("inform", slot, value, p) for value, p in values.items())
    if (unlisted := 1 - sum(values.values())) > 0.3:
        yield Act("unknown", slot, said, unlisted)


def _queries(cover: Cover) -> Iterator[Act]:
    wanted = [piece.value if piece.label == "want" else piece.label for piece in cover.pieces if _is_query(piece)]
    if cover.level == "spotted" or wanted == ["pronoun"]:
        wanted = [each for each in wanted if each not in (*_QUERIES, "room", "who")]
    return (Act("query", value=each) for each in dict.fromkeys(wanted))


def _is_query(piece: Piece) -> bool:
    return piece.label == "want" or piece.label in _QUERIES


def _is_for_us(
    cue: Cue, words: Words, cover: Cover, named: Sequence[Piece], acts: Sequence[Act], is_spelled: bool
) -> bool:
    wanted = {act.value for act in of_type(acts, "query")} - {"pronoun", "unsure", "more", "wrong"}
    if (
        cover.fit < _LEAST_FIT
        or cover.level not in ("full", "robust")
        or any(p.label == "command" and p.value == "person" for p in cover.pieces)
    ):
        return False
    if cue is Cue.STRONG:
        return bool(wanted) and (cover.level == "full" or any(piece.value.values for piece in named))
    is_titled = any(piece.label in ("honorific", "head") for piece in cover.pieces)
    is_plain = is_titled or bool(wanted - {"room"}) or (bool(wanted) and not {"room", "office"}.isdisjoint(words))
    listed = [
        piece
        for piece in named
        if piece.value.error <= _CLEAR * (2 if is_plain and piece.end - piece.start > 1 else 1)
        and piece.label != "site"
        and (is_plain or piece.end - piece.start > 1)
    ]
    return bool(listed or is_spelled) and all(piece.value.error <= 2 * _CLEAR for piece in named)
