"""Words that narrow a question without filling a slot: who pays, which days of the week, which way, which stop."""

from collections.abc import Iterator
from itertools import pairwise

from agent.discourse.acts import Act
from agent.understanding.chart import Piece
from agent.understanding.queries import LIKELY
from agent.understanding.utterance import Reading, Utterance

QUALIFIERS = ("rider", "days", "direction", "code")
_ASKS_WHEN = {("", "when"), ("", "whens"), ("what", "time"), ("how", "soon"), ("know", "when"), ("me", "when")}
_ABOUT_FARES = ("fare", "transfer_fare")


def read_riders(utterance: Utterance) -> list[Piece]:
    """Away from fares, "seniors" and "students" are as likely part of a name."""
    if utterance.labelled("rider") and not _is_about_fares(utterance):
        utterance.pieces = [piece for piece in utterance.pieces if piece.label != "rider"]
    return []


def _is_about_fares(utterance: Utterance) -> bool:
    lately = {(utterance.topic.memory.get("subject") or {}).get("question"), *utterance.topic.pending}
    if not lately.union(piece.value for piece in utterance.labelled("query")).isdisjoint(_ABOUT_FARES):
        return True
    return utterance.context.meant(None).get("fare", 0) >= LIKELY


def qualifier_acts(reading: Reading) -> Iterator[Act]:
    """The cover may have taken the same words for a date or a party's size, but not for a name."""
    words = reading.utterance.words
    named = {
        at for piece in reading.pieces if piece.label in ("place", "route") for at in range(piece.start, piece.end)
    }
    for piece in reading.utterance.labelled(*QUALIFIERS):
        if named.isdisjoint(range(piece.start, piece.end)):
            yield Act("query", piece.label, piece.value)
    origin = reading.roles.said.get("origin")
    if origin and (code := "".join({"oh": "0", "one": "1"}.get(word, word) for word in origin[0].words)).isdigit():
        yield Act("query", "code", code)
    if (origin or reading.asks("next")) and not _ASKS_WHEN.isdisjoint(pairwise(("", *words))):
        yield Act("query", "when", "said")
