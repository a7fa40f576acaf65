"""From the words of one hypothesis to the status domain's dialogue acts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import pairwise
from pathlib import Path

from agent.dialogue.domain import Context
from agent.understanding.acts import Act, Parse, of_type
from agent.understanding.chart import Cover, Piece, best_cover
from agent.understanding.common import common_acts
from agent.understanding.grammar import Grammar
from agent.understanding.slots import Mention
from agent.understanding.when.reader import when_pieces
from agent.understanding.words import Words, words_of
from domains.flights.mentions import CARRIER_WORDS, SPOKEN, TYPED, name_pieces
from domains.flights.vocabulary import Vocabulary
from domains.status.numbers import number_pieces
from domains.status.when import when_acts

ENDS = ("origin", "destination")
_ROLE_OF_CUE = {
    **dict.fromkeys(("from", "leave", "left"), "origin"),
    **dict.fromkeys(("to", "arrive", "landed"), "destination"),
}
_STATUS_QUESTIONS = {"status", "left", "landed", "gate", "terminal"}
_NEVER_OF_BUSES = {"gate", "landed"}
_ANY_FLIGHT = {("next", "flight"), ("earliest", "flight")}
_LONGEST_UTTERANCE = 60
# The grammar's pieces are trusted 0.9. These say more about what is wanted than the same words do in a search.
_TELLING = {"query", "flight", "when", "where", "arrive", "leave"}
_UNCUED_NUMBER = 0.85
_NEGLIGIBLE = 0.01


class StatusParser:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.grammar = Grammar(Path(__file__).parent / "grammar" / "en.yaml")
        self._vocabulary = vocabulary

    def parse(self, text: str, context: Context) -> Parse:
        words, today = words_of(text)[:_LONGEST_UTTERANCE], context.now.date()
        asked = context.topic.asked if context.active == "status" else ()
        wanted = _slot_in_question(asked)
        cover = best_cover(words, self._pieces(words, context.now, asked, context.typed))
        acts = [
            *_flight_acts(cover, self._role_of_bare_place(cover, context, wanted)),
            *when_acts(words, cover.pieces, today),
            *_queries(cover),
        ]
        acts += _unknown_places(words, cover, acts)
        if _seeks_a_departure(words, acts) or not _is_about_status(cover, acts, context.active, is_answer=bool(wanted)):
            acts = []
        acts += common_acts(cover, acts, asked)
        if of_type(acts, "command") and not of_type(acts, "inform"):
            acts = of_type(acts, "command", "affirm", "negate")
        return Parse(text, "status", cover.level, round(cover.fit, 6), tuple(acts))

    def _role_of_bare_place(self, cover: Cover, context: Context, wanted: str | None) -> str:
        """The end that was asked for, or that the name makes more exact ("O'Hare", after "from Chicago")."""
        if wanted in ENDS:
            return wanted
        named = [piece.value.best for piece in cover.pieces if piece.label == "place" and piece.value.best]
        origin = context.topic.belief.top("origin")[0]
        is_origin = wanted and origin and self._vocabulary.airports([origin]) & self._vocabulary.airports(named)
        return "origin" if is_origin else "destination"

    def _pieces(self, words: Words, now: datetime, asked: Sequence[Act], typed: bool) -> list[Piece]:
        wanted = _slot_in_question(asked)
        pieces = [
            replace(piece, trust=1.0) if piece.label in (*_TELLING, "ordinal") else piece
            for piece in self.grammar.pieces(words)
            if (piece.label != "ordinal" or of_type(asked, "choose"))
            and (piece.label != "alone" or piece.end - piece.start == len(words))
        ]
        wants_time = wanted in ("time", "leg")
        times = when_pieces(words, pieces, now.date(), str(now.tzinfo), is_asked=wants_time)
        pieces += [piece for piece in times if piece.label != "clock"]
        pieces += name_pieces(words, pieces, self._vocabulary, TYPED if typed else SPOKEN, wanted in ENDS)
        numbers = list(number_pieces(words))
        pieces += list(_other_airlines(words, pieces, numbers))
        clocks = [piece for piece in times if piece.label == "clock"]
        return [*pieces, *_likely_numbers(words, pieces, numbers, wants_time), *clocks]


def _slot_in_question(asked: Sequence[Act]) -> str | None:
    return next((act.slot for act in of_type(asked, "request", "confirm", "choose")), None)


def _other_airlines(words: Words, known: Sequence[Piece], numbers: Sequence[Piece]) -> Iterator[Piece]:
    """Before a number, "Air Canada" or "Frontier Airlines" says that it is a flight's, though we lack the airline."""
    # Airlines are named for places, and "US" is also a filler.
    others = [piece for piece in known if piece.label != "place" and words[piece.start : piece.end] != ("us",)]
    explained = {at for piece in others for at in range(piece.start, piece.end)}
    for end in sorted({piece.start for piece in numbers if piece.start >= 2}):
        first, second = end - 2, end - 1
        name = second if words[first] == "air" else first if words[second] in CARRIER_WORDS else None
        if name is not None and name not in explained:
            yield Piece(first, end, "flight")


def _likely_numbers(
    words: Words, known: Sequence[Piece], numbers: Sequence[Piece], wants_time: bool
) -> Iterator[Piece]:
    cued = {piece.end for piece in known if piece.label in ("airline", "flight")}
    before_flight = {piece.start for piece in known if piece.label == "flight"}
    for piece in numbers:
        is_clock = ":" in words[piece.start]
        # "The United one" and "the United 7:30 flight" give no number.
        is_pronoun = (
            words[piece.start : piece.end] == ("one",) and "the" in words[max(0, piece.start - 3) : piece.start]
        )
        if piece.start in cued and not is_pronoun and not (is_clock and piece.end in before_flight):
            yield piece
        elif not (wants_time or is_clock or piece.value == "1"):
            yield replace(piece, trust=_UNCUED_NUMBER)


def _flight_acts(cover: Cover, bare_role: str) -> list[Act]:
    """A place takes its role from the word before it, or else from what was asked and what is left."""
    named: dict[str, Mention] = {}
    bare, acts, cue = [], [], ""
    for piece in cover.pieces:
        if cue == "not" and piece.label in ("number", "airline"):
            acts.append(Act("deny", piece.label, piece.value if piece.label == "number" else piece.value.best))
        elif piece.label == "number":
            named["number"] = Mention((), ((piece.value, 1.0),))
        elif piece.label == "airline":
            named["airline"] = piece.value
        elif piece.label == "place" and cue in _ROLE_OF_CUE:
            named[_ROLE_OF_CUE[cue]] = piece.value
        elif piece.label == "place" and cue != "not":
            bare.append(piece.value)
        is_kept = piece.label in ("filler", "at")
        cue = cue if is_kept else piece.value if piece.label == "query" else piece.label
    roles = ENDS if len(bare) > 1 or bare_role == "origin" else ENDS[::-1]
    named |= dict(zip((role for role in roles if role not in named), bare, strict=False))
    for slot, mention in named.items():
        acts += [Act("inform", slot, value, round(p, 4)) for value, p in mention.shares]
        if (unknown := 1 - sum(p for _, p in mention.shares)) >= _NEGLIGIBLE:
            acts.append(Act("unknown", slot, " ".join(mention.words), round(unknown, 4)))
    return acts


def _queries(cover: Cover) -> list[Act]:
    """Besides the questions, `arrival` and `departure` say which end of the flight is meant."""
    as_query = {"arrive": "arrival", "leave": "departure", "when": "when", "where": "where", "unsure": "unsure"}
    names = [piece.value if piece.label == "query" else as_query.get(piece.label) for piece in cover.pieces]
    return [Act("query", value=name) for name in dict.fromkeys(names) if name]


def _unknown_places(words: Words, cover: Cover, acts: Sequence[Act]) -> list[Act]:
    """Words that stand where a place should, and match none."""
    covered = {at for piece in cover.pieces for at in range(piece.start, piece.end)}
    unknown = {}
    for piece in cover.pieces:
        end = next((at for at in range(piece.end, len(words)) if at in covered), len(words))
        slot = _ROLE_OF_CUE[piece.label] if piece.label in ("from", "to") else None
        if slot and end > piece.end and not any(act.slot == slot for act in acts):
            unknown[slot] = Act("unknown", slot, " ".join(words[piece.end : end]))
    return list(unknown.values())


def _is_about_status(cover: Cover, acts: Sequence[Act], active: str | None, *, is_answer: bool) -> bool:
    """Places and times alone could as well be a search for a flight or a bus."""
    labels = {piece.label for piece in cover.pieces}
    questions = {act.value for act in of_type(acts, "query")}
    is_whole = cover.level == "full"
    if questions & _STATUS_QUESTIONS or ("late" in questions and _asks_if_late(cover)):
        names_a_flight = labels & {"flight", "airline"} or (questions & _NEVER_OF_BUSES and cover.level != "spotted")
        # With no word for a flight, "is it late" is about what was last discussed, and "is the 54 late" about a bus.
        could_be = "number" not in labels and ("place" in labels or active in (None, "flights"))
        return bool(names_a_flight or (is_whole and (active == "status" or could_be)))
    if "search" in labels or ("late" in questions and not is_answer):
        return False
    if active == "status":
        return is_whole or (is_answer and cover.level == "robust")
    # In a search, a number picks one of the flights found.
    is_numbered = "number" in labels and bool(labels & {"flight", "airline"})
    return is_numbered and is_whole and active != "flights"


def _seeks_a_departure(words: Words, acts: Sequence[Act]) -> bool:
    """ "When's the next flight from here to Chicago" is a search, even straight after a flight's status."""
    questions, named = {act.value for act in of_type(acts, "query")}, {act.slot for act in of_type(acts, "inform")}
    is_any_flight = "destination" in named and "number" not in named and not _ANY_FLIGHT.isdisjoint(pairwise(words))
    return is_any_flight and questions.isdisjoint((*_STATUS_QUESTIONS, "late"))


def _asks_if_late(cover: Cover) -> bool:
    """In "the late flight to Denver" and "flights that leave early", nothing is asked about status."""
    labels = [piece.value if piece.label == "query" else piece.label for piece in cover.pieces]
    after = labels[labels.index("late") + 1 :]
    return "search" not in labels and after[:1] not in (["flight"], ["part"], ["airline"]) and cover.level == "full"
