"""Reading a cover's pieces in the light of one another: which way the trip goes, and which places are not on it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from agent.discourse.acts import Act
from agent.discourse.state import Topic
from agent.understanding.chart import Cover, Piece
from agent.understanding.utterance import Utterance
from domains.flights.refusals import with_refusals
from domains.flights.slots import ENDS
from domains.flights.small_talk import without_small_talk
from domains.flights.subjects import ABOUT_PLACES, ON_THE_GROUND, checks_as_questions, subject_of

_CUES = ("from", "between", "leave", "to", "arrive", "via")


def revised(utterance: Utterance, cover: Cover) -> list[Piece]:
    words, topic = utterance.words, utterance.topic
    pieces = with_refusals(words, without_small_talk(utterance, cover.pieces))
    pieces = _with_direction_settled(checks_as_questions(words, pieces), topic)
    subject, labels = subject_of(words, pieces), [piece.label for piece in pieces]
    is_a_route = not {"fly", "flight_number"}.isdisjoint(labels) or any(
        first.value == "flights" or (first.label in ("from", "to") and second.label == "place")
        for first, second in pairwise([*pieces, *pieces[:1]])
    )
    if subject in ON_THE_GROUND or ((subject or topic.belief.top("subject")[0]) in ABOUT_PLACES and not is_a_route):
        return _off_the_route(pieces)
    for at in reversed([at for at, label in enumerate(labels) if label == "place"]):
        if cue := _implied_cue(utterance, pieces[:at], subject == "airlines" and _is_the_only_place(labels)):
            pieces.insert(at, Piece(pieces[at].start, pieces[at].start, cue))
    # Nothing is said of a place in "flights in July", or in "we need to think".
    infinitives = {each.end for each in utterance.labelled("filler") if each.end - each.start > 1}
    infinitives -= utterance.before("place", "anywhere")
    return [
        replace(p, label="filler") if p.label == "in" or (utterance.said(p) == ("to",) and p.end in infinitives) else p
        for p in pieces
    ]


def _is_the_only_place(labels: Sequence[str]) -> bool:
    return labels.count("place") == 1 and set(_CUES).isdisjoint(labels)


def _implied_cue(utterance: Utterance, before: Sequence[Piece], is_served: bool) -> str:
    """For "avoiding Chicago", "which airlines serve Denver", and the "to Friday Denver" of a gloss."""
    labels = [piece.label for piece in before[-3:]]
    if before and utterance.said(before[-1]) in (("avoid",), ("avoiding",)):
        return "via"
    return "to" if is_served or (labels[-2:] == ["to", "date"] and labels[0] != "date") else ""


def _off_the_route(pieces: Sequence[Piece]) -> list[Piece]:
    """ "From the Denver airport to Boulder" is about both places, and changes no trip."""
    places = [piece for piece in pieces if piece.label == "place"]
    kept = [
        replace(p, label="in") if p.label in ("from", "to", "between") else p for p in pieces if p not in places[1:]
    ]
    if places:
        first, others = places[0].value, [place.value.best for place in places[1:] if place.value.best]
        shares = [("|".join(dict.fromkeys([value, *others])), p) for value, p in first.shares]
        kept[kept.index(places[0])] = replace(places[0], label="site", value=replace(first, shares=shares))
    return kept


def is_on_the_way_back(pieces: Sequence[Piece], topic: Topic) -> bool:
    """Whether the words start on the way back."""
    is_outbound = any(piece.label == "place" or (piece.label, piece.value) == ("query", "out") for piece in pieces)
    return (Act("request", "return_date") in topic.asked or topic.memory.get("leg") == "back") and not is_outbound


def _with_direction_settled(pieces: Sequence[Piece], topic: Topic) -> list[Piece]:
    """The pieces without a "return" that only introduces a route, or the places that only repeat it."""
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
    return kept


def _with_implied_back(pieces: Sequence[Piece], places: Sequence[Piece]) -> list[Piece]:
    """ "From A to B, and from B to A" asks for the way back without the word."""
    names = [place.value.best for place in places]
    if len(names) != 4 or names[:2] != names[:1:-1] or any(piece.label == "back" for piece in pieces):
        return list(pieces)
    at = pieces.index(places[2])
    if pieces[at - 1].label not in ("from", "between"):
        return list(pieces)
    return [*pieces[:at], replace(places[2], label="back", value=""), *pieces[at + 1 :]]
