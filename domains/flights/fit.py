"""How far a parse can be trusted, and whether the words were meant for this domain at all."""

from collections.abc import Sequence
from itertools import pairwise

from agent.dialogue.domain import Context
from agent.dialogue.state import Topic
from agent.understanding.acts import Act, of_type
from agent.understanding.chart import Cover, Piece
from agent.understanding.words import Words, spoken_length

_OF_AIR_TRAVEL = {"fly", "airline", "cabin", "flight_number", "aircraft", "code", "stops", "meal"}
_WORDS_OF_THE_AIR = {
    "flight",
    "flights",
    "fly",
    "flying",
    "plane",
    "planes",
    "airplane",
    "airline",
    "airlines",
    "airfare",
}
_SUBJECTS_OF_ANY_TRAVEL = {"fares", "tickets", "times", "duration", "airports", "cities", "distance", "stops", "days"}
# How well words fit that name nothing of air travel, when flights are not and are the topic, and words for others.
_FIT_OF_A_GUESS, _FIT_OF_A_FOLLOW_UP, _FIT_OF_ANOTHERS = 0.55, 0.9, 0.1
_LONG_GAP = 10
_LEADS_TO_A_CONSTRAINT = {"from", "via", "between", "relation", "less"}


def is_for_us(cover: Cover, acts: Sequence[Act], topic: Topic) -> bool:
    """A stray "it" or "later" means nothing until flights have come up, nor among words that were not understood."""
    names_something = any(act.slot not in ("", "subject") for act in of_type(acts, "inform"))
    has_subject = any(act.slot == "subject" for act in acts)
    if cover.level == "spotted" and not names_something and not has_subject:
        return bool(of_type(acts, "unknown"))
    return names_something or has_subject or topic.question is not None or Act("query", value="status") in acts


def is_untouched(words: Words, context: Context) -> bool:
    """The talk is of something else, and neither it nor these words have brought up air travel."""
    is_elsewhere = context.active not in (None, "flights") and context.topic.question is None
    return is_elsewhere and _WORDS_OF_THE_AIR.isdisjoint(words)


def is_anothers_follow_up(words: Words, pieces: Sequence[Piece], context: Context) -> bool:
    """ "What time is it" and "an economy ticket", said to another domain, are no change of subject."""
    telling = [piece for piece in pieces if piece.label != "cabin"]
    names_a_place = any(piece.label == "place" for piece in pieces)
    return is_untouched(words, context) and aptness(words, telling, context) < 1 and not names_a_place


def aptness(words: Words, pieces: Sequence[Piece], context: Context) -> float:
    if any(piece.label == "elsewhere" or (piece.label == "query" and piece.value == "status") for piece in pieces):
        return _FIT_OF_ANOTHERS
    subjects = {piece.value for piece in pieces if piece.label in ("noun", "ask")}
    labels = [piece.label for piece in pieces]
    if _WORDS_OF_THE_AIR.intersection(words):
        return 1.0
    if _OF_AIR_TRAVEL.intersection(labels) or subjects - _SUBJECTS_OF_ANY_TRAVEL or "transport" in labels:
        return 1.0
    return _FIT_OF_A_FOLLOW_UP if context.active == "flights" or labels.count("place") > 1 else _FIT_OF_A_GUESS


def has_a_gap(words: Words, cover: Cover) -> bool:
    """Enough was not understood, in the right place, that a constraint has likely been lost."""
    covered = {at for piece in cover.pieces for at in range(piece.start, piece.end)}
    cues = {piece.end for piece in cover.pieces if piece.label in _LEADS_TO_A_CONSTRAINT}
    cues |= {at + 1 for at, word in enumerate(words) if word == "on"}
    cues |= {b.end for a, b in pairwise(cover.pieces) if (a.label, b.label) == ("place", "to")}
    if not any(piece.label in ("from", "between") for piece in cover.pieces):
        # "... to Denver", with the origin lost
        cues |= {a.start - 1 for a, b in pairwise(cover.pieces) if (a.label, b.label) == ("to", "place") and a.start}
    return spoken_length(cover.skipped) >= _LONG_GAP or not covered.issuperset(cues)
