"""From the words of one hypothesis to the weather domain's dialogue acts."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from agent.dialogue.domain import Context
from agent.understanding.acts import Act, Parse, of_type
from agent.understanding.chart import Cover, Piece, best_cover
from agent.understanding.common import common_acts
from agent.understanding.grammar import Grammar
from agent.understanding.when.reader import when_pieces
from agent.understanding.words import Words, words_of
from domains.weather.mentions import PlaceReader
from domains.weather.surroundings import Surroundings
from domains.weather.when import when_acts

_LONGEST_UTTERANCE = 60
_BY_NAME = {"general", "forecast"}
_ASKING = ("query", "follow_up", "units")
_TELLING = {"query", "there", "existential", "arrival", "other", "days", "today", "units"}


class WeatherParser:
    def __init__(self, surroundings: Surroundings) -> None:
        self._surroundings, self._places = surroundings, PlaceReader(surroundings)

    @cached_property
    def grammar(self) -> Grammar:
        return Grammar(Path(__file__).parent / "grammar" / "en.yaml")

    def parse(self, text: str, context: Context) -> Parse:
        words, is_active = words_of(text)[:_LONGEST_UTTERANCE], context.active == "weather"
        if not (is_active or self._has_cue(words)):
            return Parse(text, "weather", "none", 0.0, ())
        asked, today = context.topic.asked if is_active else (), context.now.date()
        known = self._known(words, asked)
        known += when_pieces(words, known, today, self._surroundings.zone)
        cover = best_cover(words, [*known, *self._places.pieces(words, known, context)])
        is_answer = bool(of_type(asked, "request", "confirm", "choose"))
        acts = [*_place_acts(cover), *when_acts(words, cover, today), *_queries(cover)]
        if not _is_about_weather(cover, acts, context.active, is_answer):
            acts = []
        fit = cover.fit
        if acts and any(piece.label == "query" for piece in cover.pieces):
            # Asking after the weather says more of the subject than the words around it, which all domains share.
            fit = 1.0 if cover.level == "full" else fit**0.25
        if is_active or acts:
            acts += common_acts(cover, acts, asked)
        if of_type(acts, "command") and not of_type(acts, "inform") and fit == cover.fit:
            acts = of_type(acts, "command", "affirm", "negate")
        return Parse(text, "weather", cover.level, round(fit, 6), tuple(acts))

    def _has_cue(self, words: Words) -> bool:
        """Every domain is shown every sentence, so this must be quick."""
        text = f" {' '.join(words)} "
        return any(cue in text for cue in self._cues)

    @cached_property
    def _cues(self) -> list[str]:
        questions = (phrases for label, phrases in self.grammar.phrases.items() if label.startswith("query."))
        return [f" {phrase} " for phrases in questions for phrase in phrases]

    def _known(self, words: Words, asked: Sequence[Act]) -> list[Piece]:
        pieces = self.grammar.pieces(words)
        asks_from = min((piece.start for piece in pieces if piece.label == "query"), default=len(words))
        return [
            replace(piece, trust=1.0) if piece.label in _TELLING else piece
            for piece in pieces
            if (piece.label != "ordinal" or of_type(asked, "choose"))
            and (piece.label != "existential" or piece.start < asks_from or words[piece.end - 1] != "there")
            and (piece.label != "alone" or piece.end - piece.start == len(words))
        ]


def _place_acts(cover: Cover) -> list[Act]:
    """Of two places, the first is answered for and the second is offered next, unless it is a correction."""
    named: dict[str, Piece] = {}
    acts, last = [], ""
    for piece in cover.pieces:
        if piece.label in ("place", "region") and last == "not":
            acts += [replace(act, type="deny") for act in of_type(piece.value, "inform")[-1:]]
        elif piece.label == "place" and "place" in named and last == "place" and _is_sure(named["place"]):
            acts += [Act("query", "also", piece.value[0].value)] if _is_sure(piece) else []
        elif piece.label in ("place", "region") and (piece.label not in named or _is_sure(piece)):
            named[piece.label] = piece
        last = last if piece.label in ("filler", "at", "toward", "date") else piece.label
    labels = {piece.label for piece in cover.pieces}
    pointed = "there" if labels & {"there", "arrival"} else "here" if labels & {"here", "airport"} else None
    if pointed and not named:
        acts.append(Act("query", value=pointed))
    return [*dict.fromkeys(act for piece in named.values() for act in piece.value), *acts]


def _is_sure(piece: Piece) -> bool:
    return piece.trust > 0.9


def _queries(cover: Cover) -> list[Act]:
    names = [name for piece in cover.pieces if piece.label in _ASKING for name in piece.value.split("+")]
    if names or any(piece.label == "arrival" for piece in cover.pieces):
        names += [piece.label for piece in cover.pieces if piece.label in ("ahead", "onset", "arrival")]
    return [Act("query", value=name) for name in dict.fromkeys(names)]


def _is_about_weather(cover: Cover, acts: Sequence[Act], active: str | None, is_answer: bool) -> bool:
    questions = {piece.value.partition("+")[0] for piece in cover.pieces if piece.label == "query"}
    if questions & _BY_NAME:
        return True
    if any(piece.label == "other" for piece in cover.pieces):
        return bool(questions & {"umbrella", "coat", "temperature"})
    if active != "weather":
        # Alone, "snow" or "high" is more likely a misheard answer to another domain's question.
        is_bare = len(cover.pieces) == 1 and cover.pieces[0].end - cover.pieces[0].start == 1 and active is not None
        return bool(questions) and not is_bare and (cover.level != "spotted" or "umbrella" in questions)
    if questions or is_answer:
        return bool(questions) or cover.level != "spotted"
    # "Oakland to downtown" and "to Boston" are journeys.
    places = [piece for piece in cover.pieces if piece.label in ("place", "here", "airport")]
    is_journey = any(piece.label == "toward" for piece in cover.pieces) and (
        len(places) > 1 or cover.pieces[0].label == "toward"
    )
    return cover.level == "full" and not is_journey
