"""What the shared parser needs to read who is meant, and what is wanted of them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from agent.discourse.acts import Act
from agent.understanding.chart import Cover, Piece
from agent.understanding.grammar import Grammar
from agent.understanding.parser import Parser
from agent.understanding.utterance import Reading, Utterance
from agent.understanding.words import words_of
from domains.directory.mentions import NEARLY_EXACT, Mentions, Named
from domains.directory.roster import HEAD
from domains.directory.slots import GROUPS, NAMES, SLOTS


def parser_over(mentions: Mentions, grammar: Grammar) -> Parser:
    return Parser(
        "directory",
        grammar,
        SLOTS,
        readers=[
            _no_follow_ups_from_elsewhere,
            partial(_no_misheard_goodbye, grammar),
            mentions.read,
            mentions.read_letters,
        ],
        revise=partial(_revise, mentions),
        semantics=[_standing, _no_call_on_a_guess],
        words_in=words_of,
    )


def _no_misheard_goodbye(grammar: Grammar, utterance: Utterance) -> list[Piece]:
    """A name that we lack may sound like "quit" or "bye"."""
    said = grammar.pieces(utterance.words)
    utterance.pieces = [piece for piece in utterance.pieces if piece.value != "goodbye" or piece in said]
    return []


def _no_follow_ups_from_elsewhere(utterance: Utterance) -> list[Piece]:
    """These two are about the people just named."""
    if not utterance.is_active:
        utterance.pieces = [piece for piece in utterance.pieces if piece.value not in ("more", "wrong")]
    return []


def _revise(mentions: Mentions, utterance: Utterance, cover: Cover) -> list[Piece]:
    """A name that is not exactly a listed one counts only as the clearest of its kind, or as one of "A or B"."""
    pieces = [_in_its_slot(piece, utterance) for piece in mentions.joined(utterance, cover.pieces)]
    named = [piece for piece in pieces if isinstance(piece.value, Named)]

    def is_talk(piece: Piece) -> bool:
        if piece not in named or not piece.value.error or "or" in utterance.words or utterance.labelled("not"):
            return False
        is_after_a_group = any(other.label in GROUPS and other.end <= piece.start for other in named)
        clearest = max((p for p in named if p.label == piece.label), key=lambda p: p.trust * (p.end - p.start))
        return piece is not clearest or (is_after_a_group and piece.label in NAMES and not piece.value.is_near)

    return [piece for piece in pieces if not is_talk(piece)]


def _in_its_slot(piece: Piece, utterance: Utterance) -> Piece:
    """In "the head of catering", and in answer to "which department?", a stranger is no person."""
    if piece.label not in NAMES:
        return piece
    before = utterance.words[piece.start - 1] if piece.start else ""
    is_where = before in ("in", "from") or (before == "of" and piece.start - 1 in utterance.after("head"))
    if is_where and piece.value.error > NEARLY_EXACT:
        return replace(piece, label="department", value=replace(piece.value, shares=()))
    asked = utterance.in_question.intersection(GROUPS)
    return replace(piece, label=asked.pop()) if asked and not piece.value.shares else piece


def _standing(reading: Reading) -> Iterator[Act]:
    yield from (Act("inform", "honorific", piece.value) for piece in reading.pieces if piece.label == "honorific")
    if "head" in reading.labels and "title" not in reading.roles.said:
        yield Act("inform", "title", HEAD)


def _no_call_on_a_guess(reading: Reading) -> list[Act]:
    """If only its meaning says that a sentence asks for a call, the number is given and the call is offered."""
    if not any(piece.label == "query" and piece.value == "connect" for piece in reading.pieces):
        call, number = Act("query", value="connect"), Act("query", value="phone")
        reading.acts = [number if act == call else act for act in reading.acts]
    return []
