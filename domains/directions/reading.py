"""What the shared parser needs to read a question about the map or the roads."""

import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from agent.discourse.acts import Act
from agent.understanding.chart import Cover, Piece
from agent.understanding.grammar import Grammar
from agent.understanding.leftovers import LEADS_TO_A_CONDITION, skipped_runs
from agent.understanding.parser import Parser
from agent.understanding.plain_english import has_content
from agent.understanding.queries import LIKELY, query_acts
from agent.understanding.roles import assign_roles, slot_in_question
from agent.understanding.slots import Mention
from agent.understanding.utterance import Reading, Utterance
from agent.understanding.when.dates import date_pieces
from domains.directions.atlas import Atlas
from domains.directions.discourse import intent_of
from domains.directions.mentions import read_choice, read_places, read_roads
from domains.directions.slots import SLOTS
from domains.shared.places.street_words import HEADINGS

_CUES = {slot.name: slot.cues[0] for slot in SLOTS if slot.cues}
_WHILE_GUIDING = ("previous", "first", "current", "remaining", "lost")
_OF_TRAFFIC = ("traffic", "closed")
_BEFORE_A_NAME = {"is", "are", "wheres", "of", "for", "find", "near", "around", "to"}
_WAYS = {"bridge", "tunnel", "road", "roads", "street", "streets", "highway", "lane", "lanes", "ramp"}
_OTHER_MODE = {"walk": "drive", "drive": "walk"}
_POINTER = "@"
# "Carnegie Hall" is not the Carnegie that we know.
_BESIDE_STRANGE_WORDS = 0.55


@functools.cache
def grammar() -> Grammar:
    return Grammar(Path(__file__).parent / "grammar" / "en.yaml")


def parser_over(atlas: Callable[[], Atlas], has_map: bool) -> Parser:
    return Parser(
        "directions",
        grammar(),
        SLOTS,
        readers=[
            _withdraw_pacing,
            functools.partial(read_places, atlas),
            functools.partial(_read_traffic, has_map),
            read_choice,
        ],
        revise=functools.partial(_with_cues, atlas, has_map),
        prior=_doubt_parts_of_names,
        semantics=[_pointers, _qualifiers, _unknown_kind, _hours],
    )


def _withdraw_pacing(utterance: Utterance) -> list[Piece]:
    """With no route in hand, "go back" and "I'm lost" are the commands that they are elsewhere."""
    if not utterance.topic.memory.get("guide"):
        idle = _WHILE_GUIDING if utterance.is_active else (*_WHILE_GUIDING, "next", "more")
        utterance.pieces = [each for each in utterance.pieces if each.label != "query" or each.value not in idle]
    return []


def _held_intent(utterance: Utterance, has_map: bool) -> str | None:
    return "traffic" if not has_map else utterance.topic.memory.get("intent") if utterance.is_active else None


def _read_traffic(has_map: bool, utterance: Utterance) -> Iterator[Piece]:
    """Roads and days, which only the reports have a use for."""
    words, today, meant = utterance.words, utterance.now.date(), utterance.context.meant(None)
    is_phrased = any(piece.value in _OF_TRAFFIC for piece in utterance.labelled("query"))
    is_meant = sum(meant.get(name, 0) for name in _OF_TRAFFIC) >= LIKELY
    if is_phrased or is_meant or _held_intent(utterance, has_map) == "traffic":
        utterance.pieces = [each for each in utterance.pieces if each.label != "place" or _is_one_place(each.value)]
        yield from read_roads(utterance)
        yield from (piece for piece in date_pieces(words, today) if piece.label == "date")
        yield from (Piece(at, at + 1, "date", today) for at, word in enumerate(words) if word == "tonight")


def _is_one_place(mention: Mention) -> bool:
    """Otherwise it may be a road and where on it: "Elm near Main", "Elm westbound", or two that do not meet."""
    return bool(mention.shares) and {"near", *HEADINGS.values()}.isdisjoint(mention.words)


def _with_cues(atlas: Callable[[], Atlas], has_map: bool, utterance: Utterance, cover: Cover) -> list[Piece]:
    """The question says what a place is for: "near the zoo" is where one stands, or where the roadworks are."""
    cover = replace(cover, pieces=tuple(_with_vague_starts(utterance, cover.pieces)))
    reading = Reading(utterance, cover, assign_roles(utterance, cover, SLOTS))
    asks, has_mode = {act.value for act in query_acts(reading, SLOTS)}, "mode" in reading.labels
    has_kind = bool(_kinds(cover.pieces))
    said = "near" if "lost" in asks else intent_of(asks, has_kind, has_mode) or ("route" if has_mode else None)
    intent, asked = said or _held_intent(utterance, has_map), None if said else slot_in_question(utterance, SLOTS)
    slot = asked or ("area" if intent == "traffic" else "origin" if has_kind or intent == "near" else "destination")
    pieces = _cued(utterance, cover, _CUES[slot], is_asked=bool(asked), is_new=bool(said))
    if intent == "traffic" and asked != "area" and "road" not in reading.labels:
        places = (at for at, piece in enumerate(pieces) if piece.label == "place")
        for at in places:
            if _lead(pieces[:at]) in ("near", "on") and atlas().is_street(pieces[at].value.best):
                return [*pieces[:at], replace(pieces[at], label="road"), *pieces[at + 1 :]]
    return pieces


def _with_vague_starts(utterance: Utterance, pieces: Sequence[Piece]) -> Iterator[Piece]:
    """ "From the library" does not look for one, and does not say which."""
    for at, piece in enumerate(pieces):
        is_vague = piece.label == "kind" and _lead(pieces[:at]) == "from" and pieces[at - 1].label != "query"
        yield replace(piece, label="place", value=Mention(utterance.said(piece), [])) if is_vague else piece


def _lead(before: Sequence[Piece]) -> str:
    """The cue that is in force after these pieces."""
    label = next((piece.label for piece in reversed(before) if piece.label not in ("filler", "query")), "")
    return label if label in (*_CUES.values(), "not") else ""


def _cued(utterance: Utterance, cover: Cover, usual: str, *, is_asked: bool, is_new: bool) -> list[Piece]:
    """The pieces, with a plain cue before each place. `usual` is the cue of the slot that the talk calls for."""
    listed = {spot["name"] for spot in utterance.topic.memory.get("listed", ()) if not (is_new or is_asked)}
    is_denial = any(piece.label == "not" for piece in cover.pieces)
    kept, given = [Piece(0, 0, usual)] if is_asked else [], set[str]()
    for piece, following in zip_longest(cover.pieces, cover.pieces[1:]):
        lead, cue, last = _lead(kept), "", kept[-1].label if kept else ""
        if piece.label in ("near", "on") and usual not in ("near", "on"):
            # "From near the zoo", "the cafe near the zoo", and "near the zoo" by itself.
            label = last if last in ("from", "to") else "near" if "to" in given else usual if is_asked else "from"
            piece = replace(piece, label=label)
        elif piece.label == "to" and usual == "from" and is_new:
            # "The nearest cafe to the zoo".
            piece = replace(piece, label="from")
        elif piece.label == "query" and is_new and utterance.said(piece)[-1] in _BEFORE_A_NAME:
            cue = usual
        elif piece.label == "point" or (piece.label == "ordinal" and not utterance.in_question):
            is_led = last in _CUES.values() or (last == "query" and lead)
            # "Is there" and "does it take" point at nothing.
            if piece.value != "there" or is_led or (usual == "to" and is_new and "to" not in given):
                if piece.value == "here":
                    cue = "near" if usual == "near" else "from"
                elif piece.label == "ordinal" and not (is_new or lead):
                    cue = "to"
                pointer = Mention(utterance.said(piece), [(_POINTER + piece.value, 1.0)], distance=1)
                piece = replace(piece, label="place", value=pointer)
        elif piece.label == "place" and not lead and following and following.label == "to" and usual != "from":
            cue = "from"
        if piece.label == "place":
            is_joined = given and utterance.words[piece.start - 1] in ("or", "in")
            if not (cue or lead or is_joined or is_denial):
                cue = "to" if piece.value.best in listed else usual
            given.add(cue or lead)
        kept += [Piece(piece.start, piece.end, cue), piece] if cue else [piece]
    return kept


def _doubt_parts_of_names(reading: Reading) -> None:
    words = reading.utterance.words
    strange = {at for at in reading.cover.gaps if has_content(words[at]) and words[at] not in LEADS_TO_A_CONDITION}
    for piece in reading.pieces:
        if piece.end in strange or (piece.end - piece.start == 1 and piece.start - 1 in strange):
            for slot, (first, *_) in reading.roles.said.items():
                if first is piece.value and not first.best.startswith(_POINTER):
                    reading.shares[slot] = [(name, p * _BESIDE_STRANGE_WORDS) for name, p in first.shares]


def _pointers(reading: Reading) -> list[Act]:
    """What "there" or "the second one" stands for is the discourse's to say."""
    reading.acts = [
        Act("query", act.slot, act.value[1:]) if act.value.startswith(_POINTER) else act for act in reading.acts
    ]
    return []


def _kinds(pieces: tuple[Piece, ...]) -> list[Piece]:
    """In "Kendall station", the kind is part of the name."""
    names_end = {piece.end for piece in pieces if piece.label == "place"}
    return [piece for piece in pieces if piece.label == "kind" and piece.start not in names_end]


def _qualifiers(reading: Reading) -> list[Act]:
    """The last way of travelling, kind of place, side and day. Someone who cannot walk is taken to drive."""
    values, is_denied, kinds = dict[str, str](), False, _kinds(reading.cover.pieces)
    for piece in reading.pieces:
        if piece.label == "date":
            values["day"] = piece.value.isoformat()
        elif (piece.label in ("mode", "side") or piece in kinds) and not is_denied:
            values[piece.label] = piece.value
        elif piece.label == "mode" and reading.utterance.is_active:
            values.setdefault("mode", _OTHER_MODE[piece.value])
        is_denied = piece.label in ("not", "unable") or (is_denied and piece.label in ("filler", "to"))
    return [Act("query", name, value) for name, value in values.items()]


def _unknown_kind(reading: Reading) -> Iterator[Act]:
    """The landmarks that are listed for "the nearest laundromat" must not pass for laundromats."""
    if reading.asks("nearest") and "kind" not in reading.labels and "destination" not in reading.named:
        for run in list(skipped_runs(reading))[-1:]:
            yield Act("unexplained", value=" ".join(reading.utterance.words[run.start : run.stop]))


def _hours(reading: Reading) -> list[Act]:
    """ "Is the library open" asks for its hours, and not about the road."""
    words, memory = reading.utterance.words, reading.utterance.topic.memory
    is_the_last_place = memory.get("intent") not in (None, "traffic") and "it" in words
    is_a_building = is_the_last_place or "kind" in reading.labels or "area" in reading.named
    is_of_traffic = reading.asks("traffic") or any(piece.value == "traffic" for piece in reading.pieces)
    if reading.asks("closed") and not is_of_traffic and is_a_building and _WAYS.isdisjoint(words):
        reading.acts = [Act("query", value="hours")]
    elif reading.asks("hours") and "road" in reading.named:
        reading.acts = [replace(act, value="closed") if act.value == "hours" else act for act in reading.acts]
    return []
