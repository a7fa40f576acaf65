"""Plain English competes with names: "can't" is not Kent Street, and "my son is 5" has no route in it."""

import math
from collections.abc import Iterable, Sequence

from agent.understanding.chart import Piece
from agent.understanding.plain_english import has_content, surprisal
from agent.understanding.slots import Mention, Slot
from agent.understanding.utterance import Utterance

# Natural-log odds. A name is at home after its cue, and out of place beside words that nothing explains.
_CUED, _AMONG_UNEXPLAINED = 3.0, -6.0
# A recognizer swaps words that sound alike all the time. A typing slip seldom lands on a common word.
_PER_WRONG_SOUND, _A_SLIP = 2.0, 7.0
_NEARLY_EXACT = 0.85
_CERTAIN = 0.95


def name_probabilities(utterance: Utterance, slots: Sequence[Slot]) -> dict[Mention, float]:
    """The mentions that are likelier names than ordinary words, with that probability."""
    labels, words = {slot.reads for slot in slots}, utterance.words
    if not (names := utterance.labelled(*labels)):
        return {}
    sure = (each for each in utterance.pieces if each.label not in labels or each.trust >= _NEARLY_EXACT)
    telling = {at for each in sure if each.label != "filler" for at in range(each.start, each.end)}
    idle = {at for each in utterance.labelled("filler") for at in range(each.start, each.end)} - telling
    unexplained = {at for at, word in enumerate(words) if at not in telling and at not in idle and has_content(word)}
    cued = {label: _cued(utterance, [slot for slot in slots if slot.reads == label]) for label in labels}

    def meets_unexplained(positions: Iterable[int]) -> bool:
        return next((at in unexplained for at in positions if at in unexplained or at in telling), False)

    def log_odds(piece: Piece) -> float:
        mention: Mention = piece.value
        slips = _A_SLIP * math.ceil(mention.distance) if utterance.context.typed else 0.0
        odds = surprisal(utterance.said(piece)) - mention.surprisal - (slips or _PER_WRONG_SOUND * mention.distance)
        followers = (label for slot in slots if slot.reads == piece.label for label in slot.followed_by)
        if piece.start in cued[piece.label] or piece.end in utterance.before(*followers):
            return odds + _CUED
        is_among_unexplained = meets_unexplained(reversed(range(piece.start))) or meets_unexplained(
            range(piece.end, len(words))
        )
        return odds + _AMONG_UNEXPLAINED * is_among_unexplained

    likely = {piece.value: 1 / (1 + math.exp(-odds)) for piece in names if (odds := log_odds(piece)) > 0}
    return {mention: p if p < _CERTAIN else 1.0 for mention, p in likely.items()}


def _cued(utterance: Utterance, slots: Sequence[Slot]) -> set[int]:
    """Where a name for one of these slots is called for."""
    starts = utterance.after(*(cue for slot in slots for cue in (*slot.cues, *slot.weak_cues, *slot.far_cues)))
    # The second of "A and B" is as much a name as the first.
    named = {each.end for each in utterance.labelled(*(slot.reads for slot in slots)) if each.start in starts}
    starts |= {at + 1 for at in named if utterance.words[at : at + 1] in (("and",), ("or",))}
    if any(slot.name in utterance.in_question for slot in slots):
        starts |= {0} | {each.end for each in utterance.labelled("negate", "correction") if not each.start}
    return starts | {at + 1 for at in starts if utterance.words[at : at + 1] == ("the",)}
