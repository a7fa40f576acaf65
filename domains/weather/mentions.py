"""Finding the place in a sentence, among names so many that most short words are one."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from agent.discourse.acts import of_type
from agent.understanding.chart import Piece
from agent.understanding.gazetteer import Gazetteer
from agent.understanding.plain_english import has_content, is_rare
from agent.understanding.slots import Mention
from agent.understanding.utterance import Utterance
from agent.understanding.words import Words, words_of
from domains.shared.cities import Place, cities_named, key_of, keys_from, region_named
from domains.weather.slots import PLACE
from domains.weather.surroundings import WELL_KNOWN, Surroundings

_LONGEST_NAME, _LONGEST_REGION = 5, 3
_OUTWEIGHS_ITS_REGION = 500_000
_SHORTEST_BY_SOUND, _SHORTEST_BY_SPELLING = 4, 6
_MOST_SOUNDS_WRONG = 0.2
_LEAST_WEIGHT_GUESSED = 2000
_OVERSHADOWS = 100
_BRIEF = 3
# What follows is a verb or a person: "I'm reading", "my daughter Charlotte".
_NAMES_NO_PLACE = re.compile(
    r"\b(?:i|im|i am|name is|(?:my|our) (?:(?:grand)?(?:son|daughter)|wife|husband|sister|brother|friend|niece))$"
)
# A city with this weight would be named in every question.
_ALL_WEIGHT = 30_000_000
# The surprisal of a region, an airport or a neighborhood at home.
_FAMILIAR = 4
# A guess is likely enough to be confirmed, and no more.
_GUESS_P = 0.6
_GUESSED, _UNKNOWN = 0.75, 0.3


@dataclass(frozen=True, eq=False)
class Town(Mention):
    region: str = ""
    """The state or country that was said with it."""


@dataclass(frozen=True)
class _Run:
    """Words `start` to `end` of a sentence, which the grammar does not know."""

    words: Words
    start: int
    end: int


class PlaceReader:
    """Gives pieces labelled `place` and `region`."""

    def __init__(self, surroundings: Surroundings) -> None:
        self._surroundings = surroundings

    def __call__(self, utterance: Utterance) -> Iterator[Piece]:
        """Words that the grammar explains are a name only along with some that it does not."""
        if not (utterance.is_active or utterance.context.is_likely or utterance.labelled("query")):
            return  # The table of cities is large, and most sentences have no use for it.
        offered = {act.value for act in of_type(utterance.asked, "choose") if act.slot == "region"}
        airport_ends = {piece.start: piece.end for piece in utterance.labelled("airport")}
        cued, followed = utterance.after(*PLACE.cues, *PLACE.weak_cues), utterance.before("query")
        for run in _runs(utterance):
            end = airport_ends.get(run.end)
            if end and (code := self._surroundings.airport_code(run.words[run.start : end])):
                yield _piece(run, run.start, end, [(code, 1)])
            elif found := [
                piece
                for piece in (*self._regions(run, offered), *self._cities(run, utterance.context.typed))
                if not self._is_plain_english(piece, utterance)
            ]:
                yield from found
            elif _is_a_purpose(run, utterance):
                yield Piece(run.start, run.end, "filler")
            elif utterance.is_active or run.start in cued or run.end in followed:
                is_the_answer = "place" in utterance.in_question and run.end - run.start == len(run.words)
                yield from self._inexact(run, is_the_answer)

    def _is_plain_english(self, piece: Piece, utterance: Utterance) -> bool:
        """ "To go" is not Togo. In a sentence, a small town that is a common word needs a sign that it is a name."""
        name: Mention = piece.value
        if len(name.words) > len(words_of(name.best)) == 1 and not any(map(has_content, name.words)):
            return True
        if _NAMES_NO_PLACE.search(" ".join(utterance.words[: piece.start])):
            return True
        if not isinstance(name, Town) or name.region or any(map(is_rare, name.words)):
            return False
        is_small = name.surprisal > math.log(_ALL_WEIGHT / WELL_KNOWN)
        is_cued = piece.start in utterance.after(*PLACE.cues) and utterance.words[piece.start - 1] != "for"
        is_in_a_sentence = len(utterance.words) > _BRIEF and "place" not in utterance.in_question
        return is_small and is_in_a_sentence and not is_cued and not _is_capitalized(name.words, utterance)

    def _regions(self, run: _Run, offered: set[str]) -> Iterator[Piece]:
        """By itself "New York" is the city, unless the state was one of our choices."""
        is_correction = run.words[run.start - 1 : run.start] == ("not",)
        for start, end in _spans(run):
            key = key_of(run.words[start:end])
            region = region_named(key, or_coded=bool(offered))
            is_a_city = any(city.people >= _OUTWEIGHS_ITS_REGION for city in cities_named(key))
            is_whole = start <= run.start and end >= run.end
            if region and (is_whole or is_correction) and (region in offered or not is_a_city):
                yield Piece(start, end, "region", Mention(run.words[start:end], [(region, 1)], surprisal=_FAMILIAR))

    def _cities(self, run: _Run, typed: bool) -> Iterator[Piece]:
        """A small town must account for the whole run: "Valley Ford" is not Valley."""
        for start, end in _spans(run):
            key = key_of(run.words[start:end])
            cities, local = cities_named(key), self._surroundings.local_name(key)
            best = max(cities, key=self._surroundings.weight, default=None)
            if not (name := local or (best and best.name)):
                continue
            is_known = bool(cities) and cities[0].people >= WELL_KNOWN
            if (after := _region_after(run, end, cities)) and (start <= run.start or is_known):
                yield _piece(run, start, after[0], [(name, 1)], region=after[1])
            if (before := region_named(key_of(run.words[run.start : start]))) and end >= run.end:
                # Chinese goes from the larger to the smaller: "California Oakland".
                yield _piece(run, run.start, end, [(name, 1)], region=before)
            if is_known or (start <= run.start and end >= run.end):
                town = None if local else best
                shares = self._with_its_double(town, typed) if town and not is_known else [(name, 1)]
                yield _piece(run, start, end, shares, self._surprisal(town) if town else _FAMILIAR)

    def _surprisal(self, city: Place) -> float:
        return math.log(_ALL_WEIGHT / (1 + self._surroundings.weight(city)))

    def _with_its_double(self, town: Place, typed: bool) -> Sequence[tuple[str, float]]:
        """ "Pittsburg" is a town in Kansas, but more often a spelling of Pittsburgh."""
        known, weight, home = self._surroundings.well_known, self._surroundings.weight, self._surroundings.home
        names = [town.name]
        for key, _, _ in extract(key_of(town.name), list(known), scorer=OSA.distance, score_cutoff=1):
            if (double := known[key].name) != town.name and weight(known[key]) > _OVERSHADOWS * weight(town):
                names = [double] if home and home.name == double else names if typed else [double, town.name]
                break
        return [(name, 1 / len(names)) for name in names]

    def _inexact(self, run: _Run, is_the_answer: bool) -> Iterator[Piece]:
        said = run.words[run.start : run.end]
        is_words = all(word.isalpha() for word in said)
        if code := self._surroundings.airport_code(said):
            yield _piece(run, run.start, run.end, [(code, 1)])
        elif is_words and (city := self._guess(said)):
            guess = Town(said, [(city.name, _GUESS_P)], 1, self._surprisal(city))
            yield Piece(run.start, run.end, "place", guess, _GUESSED)
        elif is_the_answer and all(word.isdigit() or is_rare(word) for word in said):
            yield Piece(run.start, run.end, "place", Town(said, (), surprisal=_FAMILIAR), _UNKNOWN)

    def _guess(self, said: Words) -> Place | None:
        """A well-known city that sounds much the same, or else any whose spelling is one slip away."""
        key, weight = key_of(said), self._surroundings.weight
        if len(key) < _SHORTEST_BY_SOUND or len(said) > _LONGEST_NAME:
            return None
        cities, gazetteer = self._by_sound
        (distances,), (length,) = gazetteer.distances([said])
        if distances.min() <= _MOST_SOUNDS_WRONG * length:
            return cities[int(distances.argmin())]
        keys = keys_from(key[0]) if len(key) >= _SHORTEST_BY_SPELLING else []
        slips = extract(key, keys, scorer=OSA.distance, score_cutoff=1)
        best = max((city for near, _, _ in slips for city in cities_named(near)), key=weight, default=None)
        return best if best and weight(best) >= _LEAST_WEIGHT_GUESSED else None

    @cached_property
    def _by_sound(self) -> tuple[list[Place], Gazetteer]:
        cities = list(self._surroundings.well_known.values())
        return cities, Gazetteer([[words_of(city.name)] for city in cities])


def _is_capitalized(words: Words, utterance: Utterance) -> bool:
    return any(re.search(rf"[\w,] {word.capitalize()}\b", utterance.text) for word in words if word.isalpha())


def _is_a_purpose(run: _Run, utterance: Utterance) -> bool:
    """ "For gardening" and "for the parade" say why the caller asks, and name no place."""
    said, before = run.words[run.start : run.end], " ".join(run.words[: run.start])
    lead = re.search(r"\bfor(?P<determiner> (?:a|an|the|my|our|some))?$", before)
    is_plain = all(word.isalpha() and (word.endswith("ing") or not is_rare(word)) for word in said)
    return bool(lead and (is_plain or lead["determiner"])) and not _is_capitalized(said, utterance)


def _piece(
    run: _Run, start: int, end: int, shares: Sequence[tuple[str, float]], surprisal: float = _FAMILIAR, region: str = ""
) -> Piece:
    return Piece(start, end, "place", Town(run.words[start:end], shares, surprisal=surprisal, region=region))


def _runs(utterance: Utterance) -> Iterator[_Run]:
    words, covered = utterance.words, {at for piece in utterance.pieces for at in range(piece.start, piece.end)}
    for start in range(len(words)):
        if start not in covered and (start == 0 or start - 1 in covered):
            yield _Run(words, start, next((at for at in range(start, len(words)) if at in covered), len(words)))


def _spans(run: _Run) -> Iterator[tuple[int, int]]:
    """Those that overlap the run. A name may begin or end with everyday words: "Hot Springs", "Salt Lake City"."""
    for start in range(max(0, run.start - 2), run.end):
        for end in range(max(run.start, start) + 1, min(len(run.words), start + _LONGEST_NAME) + 1):
            yield start, end


def _region_after(run: _Run, end: int, cities: Sequence[Place]) -> tuple[int, str] | None:
    """ "Paris, Texas", "Paris in Texas", "Fresno CA". The "in" of "Columbus in the morning" is not Indiana."""
    words = run.words
    start = end + (words[end : end + 1] == ("in",) and end + 1 < len(words))
    for stop in range(min(len(words), start + _LONGEST_REGION), start, -1):
        key = key_of(words[start:stop])
        coded = region_named(key, or_coded=stop <= run.end or stop == len(words)) or ""
        if region := region_named(key) or (any(city.is_in(coded) for city in cities) and coded):
            return stop, region
    return None
