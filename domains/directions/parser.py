"""From words to acts, for directions and traffic."""

import functools
import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from agent.dialogue.domain import Context
from agent.understanding.acts import Act, Parse, of_type
from agent.understanding.chart import Cover, Piece, best_cover
from agent.understanding.common import common_acts
from agent.understanding.grammar import Grammar
from agent.understanding.when.dates import date_pieces
from agent.understanding.words import Words, words_of
from domains.bus.street_words import in_full
from domains.directions.atlas import Atlas
from domains.directions.roles import PLACES, Reading
from domains.directions.street_names import TYPES, spelled_out

_CUES = re.compile(
    r"\b(?:where|walk|foot|driv|car\b|direct|guide|navigate|way\b|near|close|around\b|next to|far\b|distance|miles"
    r"|kilomet|blocks|address|location|neighbo|part of town|what street|which street|what corner|traffic|congestion"
    r"|road|construction|work zone|closure|accident|crash|incident|blocked|open\b|clear\b|how .*(?:get|go)\b|take me)",
    re.IGNORECASE,
)
_NUMBERED_ROAD = re.compile(
    r"(?:i|eye|interstate|us|u s|highway|hwy|route|(?:state|county) (?:highway|route|road)"
    r"|(?!on|to|at|in|is)[a-z]{1,2})(?: highway| route)? \d{1,4}"
)
_LONGEST_UTTERANCE = 40
_WHILE_GUIDING = ("previous", "first", "current", "remaining", "lost")
_OPENING = ("where", "near", "nearest", "far", "route", "traffic", "closed", "way")
# Enough to have the turn only if no other domain wants it.
_LAST_RESORT = 0.02
# Over 1, since the buses read "where is the museum" as a destination, and keep a turn that fits them nearly as well.
_PLAINLY_OURS = 1.6
_WAYS = {"bridge", "tunnel", "road", "roads", "street", "streets", "highway", "lane", "lanes", "ramp"}
_OF_A_PLACE = {"where", "near", "nearest", "far"}


class DirectionsParser:
    def __init__(self, atlas: Callable[[], Atlas], has_streets: bool, has_places: bool, has_traffic: bool) -> None:
        self._atlas = atlas
        self._has_streets, self._has_places, self._has_traffic = has_streets, has_places, has_traffic

    @functools.cached_property
    def grammar(self) -> Grammar:
        return Grammar(Path(__file__).parent / "grammar" / "en.yaml")

    def parse(self, text: str, context: Context, today: date) -> Parse:
        nothing, is_active = Parse(text, "directions", "none", 0.0, ()), context.active == "directions"
        if not is_active and not _CUES.search(text):
            return nothing
        if not (self._has_streets or self._has_places):
            context = replace(context, topic=replace(context.topic, memory={"intent": "traffic"}))
        words = words_of(text)[:_LONGEST_UTTERANCE]
        pieces = self._phrases(words, context)
        if not is_active and not any(p.label in ("mode", "kind") or p.value in _OPENING for p in pieces):
            return nothing
        pieces += self._atlas().kind_pieces(words)
        ordinary = {at for piece in pieces for at in range(piece.start, piece.end)}
        if is_active and (picked := _picked(words, pieces, context)):
            return Parse(text, "directions", "full", 1.0, (picked,))
        pieces += self._atlas().names.pieces(words, ordinary, context.typed, _crossing(context))
        if is_active and not context.typed:
            pieces += self.grammar.misheard_command(words)
        if _is_of_traffic(pieces, context):
            pieces = [piece for piece in pieces if piece.label != "no_corner"]
            pieces += [*_roads(words, ordinary), *_days(words, today)]
        cover = best_cover(words, pieces)
        named = {at for p in cover.pieces if p.label in (*PLACES, "kind", "point") for at in range(p.start, p.end)}
        if any(piece.label == "elsewhere" and piece.start not in named for piece in pieces):
            return nothing
        reading = Reading(words, cover, context)
        acts = reading.acts()
        fit = self._fit(reading, acts, cover) if acts else cover.fit
        if _asks_for_hours(reading, cover):
            acts = [Act("query", value="hours")]
        if not is_active and not (acts and fit):
            return nothing
        return Parse(text, "directions", cover.level, fit, (*acts, *common_acts(cover, acts, context.topic.asked)))

    def _phrases(self, words: Words, context: Context) -> list[Piece]:
        """With no route in hand, "go back" and "I'm lost" are the commands that they are elsewhere."""
        is_guiding = bool(context.topic.memory.get("guide"))
        pieces = self.grammar.pieces(words)
        return [p for p in pieces if is_guiding or p.label != "query" or p.value not in _WHILE_GUIDING]

    def _fit(self, reading: Reading, acts: Sequence[Act], cover: Cover) -> float:
        """Other domains know many of the same places, so it is the question that must show the words to be ours."""
        asks, active = reading.questions, reading.context.active
        if "closed" in asks and "traffic" not in asks and _is_not_of_a_road(reading.words, cover):
            return _LAST_RESORT
        if active == "directions":
            return cover.fit if asks or not cover.skipped else cover.fit / 2
        has_place = any(piece.label in (*PLACES, "road") for piece in cover.pieces)
        is_of_traffic = "traffic" in asks or ("closed" in asks and has_place)
        has_map = self._has_streets or (self._has_places and not reading.mode and "route" not in asks)
        if not (self._has_traffic if is_of_traffic else has_map):
            return _LAST_RESORT if is_of_traffic or reading.mode else 0.0
        if is_of_traffic or reading.mode or reading.seeks or (asks & _OF_A_PLACE and (has_place or reading.kind)):
            unplaced = {word for act in of_type(acts, "unknown") for word in act.value.split() if reading.mode}
            return cover.fit if set(cover.skipped) - unplaced else _PLAINLY_OURS * math.pow(cover.fit, 0.25)
        if asks & {"near", "route"} and not cover.skipped:
            return math.pow(cover.fit, 0.25)
        if (
            asks & _OF_A_PLACE
            and active is None
            and not any(word == "stop" or word.isdigit() for word in reading.words)
        ):
            return cover.fit
        return _LAST_RESORT if asks & {*_OF_A_PLACE, "way", "route"} else 0.0


def _picked(words: Words, pieces: Sequence[Piece], context: Context) -> Act | None:
    """A choice made by the words that only one of the options has: "the southwest one"."""
    idle = {at for piece in pieces if piece.label == "filler" for at in range(piece.start, piece.end)}
    said = set(spelled_out(tuple(word for at, word in enumerate(words) if at not in idle)))
    if any(piece.label == "ordinal" for piece in pieces):
        return None
    fitting = [act for act in of_type(context.topic.asked, "choose") if said <= set(spelled_out(words_of(act.value)))]
    return Act("inform", fitting[0].slot, fitting[0].value) if said and len(fitting) == 1 else None


def _is_not_of_a_road(words: Words, cover: Cover) -> bool:
    """Stops are closed too, and "is the library open" asks for its hours."""
    labels = {piece.label for piece in cover.pieces}
    is_a_building = not labels.isdisjoint(("landmark", "kind")) and _WAYS.isdisjoint(words)
    return is_a_building or "bus" in words or ("open" in words and words[0] in ("when", "what"))


def _asks_for_hours(reading: Reading, cover: Cover) -> bool:
    if "closed" not in reading.questions or "traffic" in reading.questions or "bus" in reading.words:
        return False
    is_of_the_last_place = reading.context.topic.memory.get("intent") != "traffic" and "it" in reading.words
    return _is_not_of_a_road(reading.words, cover) or (is_of_the_last_place and "open" in reading.words)


def _is_of_traffic(pieces: Sequence[Piece], context: Context) -> bool:
    is_asked = any(piece.label == "query" and piece.value in ("traffic", "closed") for piece in pieces)
    return is_asked or (context.active == "directions" and context.topic.memory.get("intent") == "traffic")


def _crossing(context: Context) -> list[str]:
    """The streets that the caller may be on, when we have asked what crosses theirs."""
    question = context.topic.question
    is_asked = question and question.message.key == "directions.ask_cross"
    return list(context.topic.belief.slots.get("origin", ())) if is_asked else []


def _roads(words: Words, ordinary: set[int]) -> Iterator[Piece]:
    """The feeds know roads that the map does not, so these are known by their form."""
    for end in range(1, len(words) + 1):
        for start in range(max(0, end - 5), end):
            said, is_strange = " ".join(words[start:end]), ordinary.isdisjoint(range(start, end))
            if _NUMBERED_ROAD.fullmatch(said):
                yield Piece(start, end, "road", said, 0.97)
            elif said.isdigit() and (len(words) == 1 or {"on", "the", "about"} & set(words[start - 1 : start])):
                yield Piece(start, end, "road", said, 0.8)
            elif (
                is_strange and end - start > 1 and (in_full(words[end - 1], False) in TYPES or words[end - 1].isdigit())
            ):
                yield Piece(start, end, "road", said, 0.7)


def _days(words: Words, today: date) -> Iterator[Piece]:
    yield from (replace(piece, trust=0.95) for piece in date_pieces(words, today) if piece.label == "date")
    yield from (Piece(at, at + 1, "date", today) for at, word in enumerate(words) if word == "tonight")
