"""Finding the place in a sentence, among names so many that most short words are one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from agent.dialogue.domain import Context
from agent.understanding.acts import Act, of_type
from agent.understanding.chart import Piece
from agent.understanding.gazetteer import Gazetteer
from agent.understanding.words import Words, words_of
from domains.weather.cities import Place, cities_named, key_of, keys_from, region_named
from domains.weather.surroundings import WELL_KNOWN, Surroundings

_LONGEST_NAME, _LONGEST_REGION = 5, 3
_OUTWEIGHS_ITS_REGION = 500_000
_SHORTEST_BY_SOUND, _SHORTEST_BY_SPELLING = 4, 6
_MOST_SOUNDS_WRONG = 0.2
_LEAST_WEIGHT_GUESSED = 2000
_OVERSHADOWS = 100
_MORE_THAN_A_WORD = 25_000
# A guess is likely enough to be confirmed, and no more.
_GUESS_P = 0.6
_EXACT, _GUESSED, _UNKNOWN = 0.95, 0.75, 0.3


@dataclass(frozen=True)
class _Run:
    """Words `start` to `end` of a sentence, which the grammar does not know."""

    words: Words
    start: int
    end: int
    is_likely: bool
    """A name would be no surprise here."""
    must_be_a_place: bool
    opens_a_question: bool
    """It comes before the day or the verb, as in Chinese: "Erie tomorrow will rain"."""


class PlaceReader:
    """Gives pieces labelled `place` and `region`, whose values are their acts."""

    def __init__(self, surroundings: Surroundings) -> None:
        self._surroundings = surroundings

    def pieces(self, words: Words, known: Sequence[Piece], context: Context) -> list[Piece]:
        """Words that the `known` pieces explain are a name only along with some that they do not."""
        is_active = context.active == "weather"
        offered = {act.value for act in of_type(context.topic.asked, "choose") if is_active and act.slot == "region"}
        airport_ends = {piece.start: piece.end for piece in known if piece.label == "airport"}
        pieces: list[Piece] = []
        for run in _runs(words, known, is_active):
            end = airport_ends.get(run.end)
            if end and (code := self._surroundings.airport_code(words[run.start : end])):
                pieces.append(Piece(run.start, end, "place", [Act("inform", "place", code)]))
            elif found := [*self._regions(run, offered), *self._cities(run, context.typed)]:
                pieces += found
            elif run.is_likely:
                pieces += self._inexact(run)
        return pieces

    def _regions(self, run: _Run, offered: set[str]) -> Iterator[Piece]:
        """By itself "New York" is the city, unless the state was one of our choices."""
        is_correction = run.words[run.start - 1 : run.start] == ("not",)
        for start, end in _spans(run):
            key = key_of(run.words[start:end])
            region = region_named(key, or_coded=bool(offered))
            is_a_city = any(city.people >= _OUTWEIGHS_ITS_REGION for city in cities_named(key))
            is_whole = start <= run.start and end >= run.end
            if region and (is_whole or is_correction) and (region in offered or not is_a_city):
                yield Piece(start, end, "region", [Act("inform", "region", region)])

    def _cities(self, run: _Run, typed: bool) -> Iterator[Piece]:
        """A small town must account for the whole run: "Valley Ford" is not Valley."""
        for start, end in _spans(run):
            key = key_of(run.words[start:end])
            cities, local = cities_named(key), self._surroundings.local_name(key)
            if not (cities or local):
                continue
            best = max(cities, key=self._surroundings.weight, default=None)
            act = Act("inform", "place", best.name if best and not local else local or "")
            is_known = bool(cities) and cities[0].people >= WELL_KNOWN
            if (region := _region_after(run, end, cities)) and (start <= run.start or is_known):
                yield Piece(start, region.end, "place", [act, *region.value])
            if (before := region_named(key_of(run.words[run.start : start]))) and end >= run.end:
                # Chinese goes from the larger to the smaller: "California Oakland".
                yield Piece(run.start, end, "place", [act, Act("inform", "region", before)])
            is_subject = run.opens_a_question and bool(cities) and cities[0].people >= _MORE_THAN_A_WORD
            is_whole = start <= run.start and end >= run.end
            if is_known or (is_whole and (run.is_likely or is_subject or end - start > 1)):
                acts = self._with_its_double(act, best, typed) if best and not (is_known or local) else [act]
                yield Piece(start, end, "place", acts, _EXACT if end - start == 1 else 1.0)

    def _with_its_double(self, act: Act, town: Place, typed: bool) -> list[Act]:
        """ "Pittsburg" is a town in Kansas, but more often a spelling of Pittsburgh."""
        known, weight = self._surroundings.well_known, self._surroundings.weight
        for key, _, _ in extract(key_of(town.name), list(known), scorer=OSA.distance, score_cutoff=1):
            if known[key].name != town.name and weight(known[key]) > _OVERSHADOWS * weight(town):
                is_home = self._surroundings.home and self._surroundings.home.name == known[key].name
                double = replace(act, value=known[key].name)
                return [double] if is_home else [act] if typed else [replace(double, p=0.5), replace(act, p=0.5)]
        return [act]

    def _inexact(self, run: _Run) -> list[Piece]:
        said, piece = run.words[run.start : run.end], Piece(run.start, run.end, "place")
        if not all(word.isalpha() for word in said):
            is_postcode = run.must_be_a_place and len(said) == 1 and said[0].isdigit() and len(said[0]) == 5
            return [replace(piece, value=[Act("unknown", "place")], trust=_UNKNOWN)] if is_postcode else []
        if code := self._surroundings.airport_code(said):
            return [replace(piece, value=[Act("inform", "place", code)])]
        if name := self._guess(said):
            return [replace(piece, value=[Act("inform", "place", name, _GUESS_P)], trust=_GUESSED)]
        unknown = replace(piece, value=[Act("unknown", "place", " ".join(said))], trust=_UNKNOWN)
        return [unknown] if run.must_be_a_place else []

    def _guess(self, said: Words) -> str | None:
        """A well-known city that sounds much the same, or else any whose spelling is one slip away."""
        key, weight = key_of(said), self._surroundings.weight
        if len(key) < _SHORTEST_BY_SOUND or len(said) > _LONGEST_NAME:
            return None
        names, gazetteer = self._by_sound
        (distances,), (length,) = gazetteer.distances([said])
        if distances.min() <= _MOST_SOUNDS_WRONG * length:
            return names[int(distances.argmin())]
        keys = keys_from(key[0]) if len(key) >= _SHORTEST_BY_SPELLING else []
        slips = (
            city
            for near, _, _ in extract(key, keys, scorer=OSA.distance, score_cutoff=1)
            for city in cities_named(near)
        )
        best = max(slips, key=weight, default=None)
        return best.name if best and weight(best) >= _LEAST_WEIGHT_GUESSED else None

    @cached_property
    def _by_sound(self) -> tuple[list[str], Gazetteer]:
        names = [city.name for city in self._surroundings.well_known.values()]
        return names, Gazetteer([[words_of(name)] for name in names])


def _runs(words: Words, known: Sequence[Piece], is_active: bool) -> Iterator[_Run]:
    covered = {at for piece in known for at in range(piece.start, piece.end)}
    cued = {piece.end for piece in known if piece.label == "at"}
    cued |= {at + 1 for at in cued if words[at : at + 1] == ("downtown",)}
    hinted = {piece.end for piece in known if piece.label in ("toward", "query")}
    hinted |= {at + 1 for at in cued if words[at : at + 1] == ("the",)}
    before_query = {piece.start for piece in known if piece.label == "query"}
    before_when = {piece.start for piece in known if piece.label in ("date", "days", "today", "time", "part", "ahead")}
    for start in range(len(words)):
        if start not in covered and (start == 0 or start - 1 in covered):
            end = next((at for at in range(start, len(words)) if at in covered), len(words))
            must_be = start in cued or (is_active and end - start == len(words))
            is_likely = must_be or is_active or start in hinted or end in before_query
            yield _Run(words, start, end, is_likely, must_be, end in before_when and end < max(before_query, default=0))


def _spans(run: _Run) -> Iterator[tuple[int, int]]:
    """Those that overlap the run. A name may begin or end with everyday words: "Hot Springs", "Salt Lake City"."""
    for start in range(max(0, run.start - 2), run.end):
        for end in range(max(run.start, start) + 1, min(len(run.words), start + _LONGEST_NAME) + 1):
            yield start, end


def _region_after(run: _Run, end: int, cities: Sequence[Place]) -> Piece | None:
    """ "Paris, Texas", "Paris in Texas", "Fresno CA". The "in" of "Columbus in the morning" is not Indiana."""
    words = run.words
    start = end + (words[end : end + 1] == ("in",) and end + 1 < len(words))
    for stop in range(min(len(words), start + _LONGEST_REGION), start, -1):
        key = key_of(words[start:stop])
        coded = region_named(key, or_coded=stop <= run.end or stop == len(words)) or ""
        if region := region_named(key) or (any(city.is_in(coded) for city in cities) and coded):
            return Piece(start, stop, "region", [Act("inform", "region", region)])
    return None
