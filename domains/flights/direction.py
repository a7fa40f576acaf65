"""Telling the way out from the way back."""

from collections.abc import Sequence
from dataclasses import replace

from agent.dialogue.state import Topic
from agent.understanding.acts import Act
from agent.understanding.chart import Piece
from domains.flights.roles import ENDS


def settle_direction(pieces: Sequence[Piece], topic: Topic) -> tuple[list[Piece], bool]:
    """The pieces without a "return" that only introduces a route, and whether they start on the way back."""
    believed = {topic.belief.top(end)[0] for end in ENDS}
    places = [piece for piece in pieces if piece.label == "place"]
    is_same_trip = None not in believed and all(place.value.best in believed for place in places)
    kept = _with_implied_back(pieces, places)
    for back in [piece for piece in kept if piece.label == "back"]:
        named_before = {place.value.best for place in places if place.start < back.start}
        following = next((p for p in pieces if p.start > back.start and p.label in ("place", "date", "shift")), None)
        if len(named_before) < len(ENDS) and following and following.label == "place" and not is_same_trip:
            kept.remove(back)
        elif is_same_trip and not named_before:
            kept = [piece for piece in kept if piece.label != "place"]
        elif len(named_before) >= len(ENDS):
            kept = [piece for piece in kept if piece.label != "place" or piece.start < back.start]
    is_outbound = bool(places) or any(piece.label == "query" and piece.value == "out" for piece in pieces)
    is_asked = Act("request", "return_date") in topic.asked
    return kept, (is_asked or topic.memory.get("leg") == "back") and not is_outbound


def _with_implied_back(pieces: Sequence[Piece], places: Sequence[Piece]) -> list[Piece]:
    """ "From A to B, and from B to A" asks for the way back without the word."""
    names = [place.value.best for place in places]
    if len(names) != 4 or names[:2] != names[:1:-1] or any(piece.label == "back" for piece in pieces):
        return list(pieces)
    at = pieces.index(places[2])
    if pieces[at - 1].label not in ("from", "between"):
        return list(pieces)
    return [*pieces[:at], replace(places[2], label="back", value=""), *pieces[at + 1 :]]
