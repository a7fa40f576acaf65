"""Which place some words name. A phrase is one place with qualifiers, and a bare name is its most important reading."""

import functools
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple

import numpy as np

from agent.understanding.gazetteer import Scores
from agent.understanding.words import Words, words_of
from domains.shared.places import derived
from domains.shared.places.addresses import AddressBook
from domains.shared.places.caching import cached
from domains.shared.places.channel import TYPED, Channel
from domains.shared.places.index import NONE, UNSURE, Hits, Index, generic_length, joined, telling_length
from domains.shared.places.namesakes import settled, tell_apart
from domains.shared.places.place import Place, Points, apart_m
from domains.shared.places.street_words import GENERIC, HEADS, TYPE_WORDS, key_of, spelled_out

# In natural-log odds. Callers name an area far more often than any one corner, and seldom a whole street.
_PRIOR = {"area": 2.0, "landmark": 1.0, "corner": 0.0, "address": 0.0, "street": -3.0}
_MINOR, _PER_DOUBLING = -3.0, 0.2
_NO_AND, _WORKED_OUT, _NOT_AN_ANSWER = -2.0, -4.0, -12.0
_NEARLY_EXACT = 0.8
# The share of a name's sounds that may be wrong where it qualifies another, or has no stop.
CLEAR = 0.2
_AND = {"and", "at", "near", "by", "before", "after", "opposite", "n"}
_LINKS: list[Words] = [(word,) for word in (*sorted(_AND), "in", "on", "outside", "behind", "inside")]
_LINKS += [("in", "front", "of"), ("next", "to"), ("across", "from"), ("down", "by"), ("over", "by"), ()]
_A_SHORT_WORD, _SOUNDS_IN_AND = 4, 1.5
_LONGEST_NUMBER, _LONGEST_ROUTE = 6, 3
_DIGITS = {"one": "1", "oh": "0"}
_NO_SUBURB = {(word,) for word in HEADS - {"beach", "park", "heights", "village", "bridge"}}
_MOST_READINGS, _BY_M = 6, 1500
_SMALLEST_FIRST = ("address", "corner", "landmark", "street", "area")
_MOST_REMEMBERED = 1024


class Match(NamedTuple):
    place: Place
    p: float
    """What these lack of 1 is a place that we do not know."""
    how: str
    reasons: Mapping[str, float]
    """The terms of its score, in natural-log odds."""
    is_sure: bool
    """If not, it is confirmed before use."""


@dataclass(frozen=True)
class Found:
    """Each place once, the best first."""

    hits: Hits = NONE
    scores: Scores = field(default_factory=lambda: np.zeros(0))
    """Natural-log odds, against the words being a name that we do not know."""
    length: float = 1.0
    """The sounds in the words that tell names apart."""
    stand_ins: Mapping[int, Place] = field(default_factory=dict)
    """A place that no list holds goes under the number of one near it."""
    qualified: frozenset[int] = frozenset()

    def __bool__(self) -> bool:
        return bool(len(self.scores))

    def is_sure(self, at: int, place: Place, words: Words, channel: Channel) -> bool:
        """False if the words are far off, fit only a part of the name, or are a side street's without "Street"."""
        is_bare = place.kind == "street" and not place.is_long_street and TYPE_WORDS.isdisjoint(spelled_out(words))
        is_clear = self.hits.distances[at] <= channel.sure * self.length
        return bool(is_clear and self.hits.discounts[at] > UNSURE and not is_bare)

    @property
    def is_exact(self) -> bool:
        return bool(not self.hits.distances[0] and self.hits.discounts[0] > _WORKED_OUT and not self.stand_ins)

    @property
    def wrong(self) -> float:
        """The share of the sounds that are wrong in the nearest."""
        return float(self.hits.distances.min()) / self.length


_NOTHING = Found()


class Geocoder:
    """`containers` only say where another place is, as a state does."""

    def __init__(
        self, places: Iterable[Place], containers: Sequence[Place] = (), addresses: AddressBook | None = None
    ) -> None:
        self.addresses = addresses or AddressBook()
        self.all = list(places)
        claims, groups = settled(self.all)
        self.all += groups
        outranked = {claim.place for claim in claims} - {claim.place for claim in claims if not claim.is_outranked}
        tell_apart(self.all, containers, outranked)
        self.names = [place.name for place in self.all]
        self.numbers = {name: number for number, name in enumerate(self.names)}
        self.index = Index(claims, {place: number for number, place in enumerate(self.all)})
        self._containers: dict[str, list[Place]] = defaultdict(list)
        for container in containers:
            self._containers["".join(key_of(container.name))].append(container)
        self._group_of = np.full(len(self.all), -1)
        for group in (group for group in groups if group.kind == "corner"):
            self._group_of[[self.numbers[member.name] for member in group.namesakes]] = self.numbers[group.name]
        busy = np.log2([1 + place.importance for place in self.all])
        self._prior = np.array([_MINOR if place.is_minor else _PRIOR[place.kind] for place in self.all])
        self._prior += _PER_DOUBLING * np.clip(busy - np.median(busy) if len(busy) else busy, -5, 5)
        self._found = cached(self._look_up, _MOST_REMEMBERED)
        self._readings = cached(self._find_readings, _MOST_REMEMBERED)
        self.get = cached(self._get, _MOST_REMEMBERED)

    def __getitem__(self, name: str) -> Place:
        if (place := self.get(name)) is None:
            raise KeyError(name)
        return place

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and self.get(name) is not None

    def find(self, phrase: str | Words, channel: Channel = TYPED, count: int = 5) -> list[Match]:
        """The places that a whole phrase may name, the likeliest first."""
        words = words_of(phrase) if isinstance(phrase, str) else phrase
        found = self.look_up(words, channel)
        total = np.logaddexp.reduce([math.log(max(1, len(self.all))), *found.scores])
        terms, matches = self._terms(found.hits, found.length, channel), []
        for at, number in enumerate(found.hits.numbers[:count].tolist()):
            place = found.stand_ins.get(number, self.all[number])
            how = "worked out" if number in found.stand_ins else "qualified" if number in found.qualified else "by name"
            reasons = {name: round(float(values[at]), 2) for name, values in terms.items()}
            is_sure = found.is_sure(at, place, words, channel)
            matches.append(Match(place, math.exp(found.scores[at] - total), how, reasons, is_sure))
        return matches

    def look_up(self, words: Words, channel: Channel, *, exactly: bool = False, about: Sequence[Place] = ()) -> Found:
        """`find`, as arrays. `about` are the places that the words answer a question on: a street, or namesakes."""
        widest = 0.0 if exactly else channel.widest
        found = self._found(words, channel, widest)
        if not about:
            return found
        stand_ins, answers = dict(found.stand_ins), []
        if about[0].is_long_street:
            street = key_of((about[0].street or about[0]).name)
            whole = self._found((*street, "and", *words), channel, widest)
            is_clear = whole.hits.distances <= widest * telling_length(words)
            is_on_it = np.array(
                [self.all[n].kind != "street" or n in whole.stand_ins for n in whole.hits.numbers], bool
            )
            answers, stand_ins = [whole.hits.where(is_clear & is_on_it)], stand_ins | dict(whole.stand_ins)
            # A landmark by the street is an answer as it stands, and a suburb narrows the street.
            if not about[0].has_corners and not any(
                by.kind != "area" and by.holds(about[0].points).any()
                for by, _, _ in self._readings(words, channel, widest)
            ):
                part = self._found((*street, "in", *words), channel, widest)
                is_clear = part.hits.distances <= widest * telling_length(words)
                answers.append(part.hits.where(is_clear & np.isin(part.hits.numbers, [*part.qualified])))
                stand_ins |= part.stand_ins
        else:
            known = [place for each in about for place in each.namesakes or [each]]
            # An address file may name a town that no other data has.
            meant = [
                (each, 0.0, 0.0) for each in known if each.located and key_of(each.container) == spelled_out(words)
            ]
            nearest = ((_nearest(known, by), apart) for by, apart, _ in self._readings(words, channel, widest)[:1])
            answers = [self._as_hits(meant or [(place, apart, 0.0) for place, apart in nearest if place], stand_ins)]
        if not len((hits := joined(answers)).numbers):
            return found
        is_other = np.array([self.all[n].kind != "corner" for n in found.hits.numbers], bool)
        discount = _NOT_AN_ANSWER if channel is TYPED else _WORKED_OUT
        others = found.hits._replace(discounts=found.hits.discounts + discount * is_other)
        return self._scored(joined([hits, others]), words, channel, stand_ins)

    def _look_up(self, words: Words, channel: Channel, widest: float) -> Found:
        hits = joined([self.index.names(words, widest, channel is TYPED), self._corners(words, channel, widest)])
        if len(words) < 2 or (hits is not NONE and ((hits.distances == 0) & (hits.discounts > UNSURE)).any()):
            return self._scored(hits, words, channel, {})
        stand_ins: dict[int, Place] = {}
        more = joined(
            [*self._qualified(words, channel, widest, stand_ins), self._address(words, channel, widest, stand_ins)]
        )
        found = self._scored(joined([hits, more]), words, channel, stand_ins)
        return found if more is NONE else replace(found, qualified=frozenset(more.numbers.tolist()))

    def _terms(self, hits: Hits, length: float, channel: Channel) -> dict[str, Scores]:
        return {
            "sounds said": np.full(len(hits.numbers), channel.place + channel.per_sound * length),
            "sounds wrong": -channel.per_wrong_sound * hits.distances,
            "exact": channel.exact_place * np.maximum(1 - hits.distances / _NEARLY_EXACT, 0),
            "reading": hits.discounts,
            "importance": self._prior[hits.numbers],
        }

    def _scored(self, hits: Hits, words: Words, channel: Channel, stand_ins: Mapping[int, Place]) -> Found:
        if not len(hits.numbers):
            return _NOTHING
        # "Hospital" says a little, though it is in many names.
        length = telling_length(words) + bool(generic_length(words))
        scores = np.sum([*self._terms(hits, length, channel).values()], axis=0)
        order = np.argsort(-scores, kind="stable")
        order = order[np.sort(np.unique(hits.numbers[order], return_index=True)[1])]
        return Found(hits.where(order), scores[order], length, stand_ins)

    def _corners(self, words: Words, channel: Channel, widest: float) -> Hits:
        is_typed = channel is TYPED
        found = [self.index.corners_by_sound(words, widest)] if widest and not is_typed else []
        for at in range(1, len(words)):
            if not self.index.may_be_a_street(words[:at], widest, is_typed):
                continue
            hits = self.index.corners(words[:at], words[at:], widest, is_typed)
            found.append(hits._replace(discounts=hits.discounts + _NO_AND) if hits is not NONE else NONE)
            link = words[at]
            if at + 1 < len(words) and (
                link in (*_AND, "in", "on") or (widest and not is_typed and len(link) <= _A_SHORT_WORD)
            ):
                hits = self.index.corners(words[:at], words[at + 1 :], widest, is_typed)
                if link in ("in", "on"):
                    hits = hits._replace(discounts=hits.discounts + _NO_AND)
                elif link not in _AND:
                    hits = hits._replace(distances=hits.distances + _SOUNDS_IN_AND, discounts=hits.discounts + _NO_AND)
                found.append(hits)
        return self._with_namesakes_joined(joined(found))

    def _with_namesakes_joined(self, hits: Hits) -> Hits:
        """Corners of one name that the words fit equally are one answer, and the caller is asked which."""
        if hits is NONE or not ((groups := self._group_of[hits.numbers]) >= 0).any():
            return hits
        numbers, fit = hits.numbers.copy(), hits.discounts + UNSURE * hits.distances
        for group in np.unique(groups[groups >= 0]):
            is_best = (groups == group) & (fit > fit[groups == group].max() + _NO_AND)
            if len(set(hits.numbers[is_best].tolist())) > 1:
                numbers[is_best] = group
        return hits._replace(numbers=numbers)

    def _find_readings(self, words: Words, channel: Channel, widest: float) -> list[tuple[Place, float, float]]:
        """What a part of a phrase clearly names, each with its distance and discount."""
        found = self._found(words, channel, widest)
        readings = [(place, 0.0, 0.0) for place in self._containers.get("".join(spelled_out(words)), ())]
        if found and found.wrong <= CLEAR:
            is_clear = found.hits.distances <= min(CLEAR * found.length, found.hits.distances.min() + _NEARLY_EXACT / 2)
            for number, distance, discount in list(zip(*found.hits.where(is_clear), strict=True))[:_MOST_READINGS]:
                place = found.stand_ins.get(number, self.all[number])
                # "The pier" is not Pier Avenue.
                if place.kind == "street" and len(words) == 1 and words[0] in HEADS:
                    continue
                readings += [(each, distance, discount) for each in place.namesakes or [place]]
        return readings

    def _qualified(self, words: Words, channel: Channel, widest: float, stand_ins: dict[int, Place]) -> Iterator[Hits]:
        """Two names side by side are one place if the one is in or by the other."""
        for at in range(1, len(words)):
            for link in _LINKS:
                end = at + len(link)
                if words[at:end] != link or end >= len(words):
                    continue
                # "The station in Neston" is Neston Station.
                if link in (("in",), ("at",)) and GENERIC.issuperset(spelled_out(words[:at])):
                    yield self.index.names((*words[end:], *spelled_out(words[:at])), widest, channel is TYPED)
                # At most one of the two may be misheard.
                halves = words[:at], words[end:]
                if any(self._readings(half, channel, 0.0) for half in halves):
                    firsts, seconds = (self._readings(half, channel, widest) for half in halves)
                    may_be_a_suburb = link in ((), ("in",)) and spelled_out(halves[1])[-1:] not in _NO_SUBURB
                    if may_be_a_suburb and (found := _in_a_suburb(firsts, seconds)):
                        yield self._as_hits(found, stand_ins)
                    elif link != ("and",):
                        yield self._related(firsts, seconds, stand_ins)
                    if link and link[0] in _AND:
                        yield self._crossings(firsts, seconds, stand_ins)

    def _related(self, firsts: "_Readings", seconds: "_Readings", stand_ins: dict[int, Place]) -> Hits:
        found = []
        for pair in product(seconds, firsts):
            (inner, apart, discount), (outer, other_apart, _) = sorted(pair, key=lambda each: _size(each[0]))
            if place := _within(inner, outer):
                # Being by the other name bears out a reading that would be doubted alone.
                found.append((place, apart + other_apart, max(_WORKED_OUT, discount / 2)))
        return self._as_hits(found, stand_ins)

    def _crossings(self, firsts: "_Readings", seconds: "_Readings", stand_ins: dict[int, Place]) -> Hits:
        pairs = ((a, b) for a in firsts if a[0].kind == "street" for b in seconds if b[0].kind == "street")
        corners = ((derived.crossing(a[0], b[0]), a[1] + b[1]) for a, b in pairs)
        found = next(([(corner, distance, _WORKED_OUT)] for corner, distance in corners if corner), [])
        return self._as_hits(found, stand_ins)

    def _address(self, words: Words, channel: Channel, widest: float, stand_ins: dict[int, Place]) -> Hits:
        digits = [_DIGITS.get(word, word) for word in words]
        count = 0 if words[0] == "oh" else next((at for at, word in enumerate(digits) if not word.isdigit()), 0)
        number, rest = "".join(digits[:count]), words[count:]
        if count and (houses := self._houses(number, rest, min(widest, CLEAR) * telling_length(rest or words))):
            return self._as_hits(houses, stand_ins)
        if not count or not (
            len(number) > _LONGEST_ROUTE or (len(rest) > 1 and not TYPE_WORDS.isdisjoint(spelled_out(rest)))
        ):
            return NONE
        streets = (each for each in self._readings(rest, channel, widest) if each[0].kind == "street")
        found = [(derived.address(number, place.street or place), apart, _NO_AND) for place, apart, _ in streets]
        return self._as_hits(found[:1], stand_ins)

    def _houses(self, number: str, street: Words, most: float) -> "_Readings":
        """Where the address data puts it. Each stands in for the listed place that is nearest."""
        near = dict(self.addresses.streets(street, most)) if self.all and len(number) <= _LONGEST_NUMBER else {}
        found = self.addresses.locate(int(number), list(near)) if near else []
        for _, house in found:
            house.street = self.all[self._spots[0][apart_m(house.points, self._spots[1]).argmin()]]
            is_shared = sum(other.name == house.name for _, other in found) > 1
            towns = [other.container for _, other in found]
            if is_shared and house.container and towns.count(house.container) == 1:
                house.said_as = f"{house.name} in {house.container}"
            elif is_shared:
                house.said_as = f"{house.name} near {house.street.spoken}"
        for _, house in found:
            house.name = house.spoken
        return [(house, near[street], _NO_AND * (len(number) <= _LONGEST_ROUTE)) for street, house in found]

    @functools.cached_property
    def _spots(self) -> tuple[list[int], Points]:
        """The numbers of the places that are one spot, and where they are."""
        small = [n for n, place in enumerate(self.all) if place.kind != "area" and not place.is_long_street]
        numbers = [n for n in small if not self.all[n].namesakes] or [0]
        return numbers, np.array([self.all[number].points[0] for number in numbers])

    def _as_hits(self, found: "_Readings", stand_ins: dict[int, Place]) -> Hits:
        rows = []
        for place, distance, discount in found:
            if (number := self.number_near(place)) is not None:
                if self.all[number] is not place:
                    stand_ins.setdefault(number, place)
                rows.append((number, distance, discount))
        return Hits(*map(np.array, zip(*rows, strict=True))) if rows else NONE

    def is_a_container(self, words: Words) -> bool:
        return "".join(spelled_out(words)) in self._containers

    def number_near(self, place: Place) -> int | None:
        """Its own number, or for a place that is worked out, its street's. A container has none."""
        number = self.numbers.get((place.street or place).name)
        return number if number is not None and (place.street or self.all[number] is place) else None

    def _get(self, name: str) -> Place | None:
        if name in self.numbers:
            return self.all[self.numbers[name]]
        number, _, rest = name.partition(" ")
        for street_name in (rest, *re.split(" in | near ", rest)[:1]) if number.isdecimal() else ():
            if same := [house for house, _, _ in self._houses(number, words_of(street_name), 0) if house.name == name]:
                return same[0]
        if number.isdigit() and (street := self.get(rest)) and street.kind == "street":
            return derived.address(number, street)
        words = name.split(" ")
        for at in (at for at, word in enumerate(words) if word in ("in", "near", "and")):
            street, rest = self.get(" ".join(words[:at])), " ".join(words[at + 1 :])
            containers = (each for each in self._containers.get("".join(key_of(rest)), ()) if each.name == rest)
            for other in (self.get(rest), *containers) if street and street.kind == "street" else ():
                work_out = derived.crossing if words[at] == "and" else derived.stretch
                if street and other and (place := work_out(street, other)) and place.name == name:
                    return place
        return None


_Readings = Sequence[tuple[Place, float, float]]


def _nearest(namesakes: Sequence[Place], by: Place) -> Place | None:
    metres = [apart_m(place.points, by.points).min() for place in namesakes]
    return namesakes[int(np.argmin(metres))] if min(metres) <= min(_BY_M + by.radius_m, 3 * _BY_M) else None


def _in_a_suburb(firsts: _Readings, seconds: _Readings) -> _Readings:
    """A street or a corner, and then the name of a stop that is not on it: "Reef Road, Coral Beach"."""
    if any(by.kind != "landmark" or by.is_imported for by, _, _ in seconds):
        return []
    found = []
    for (place, apart, discount), (by, other_apart, _) in product(firsts, seconds):
        if place.stops & by.stops:
            return []
        if place.kind in ("street", "corner") and derived.suburb(by).holds(place.points).any():
            part = derived.stretch(place, by) if place.kind == "street" and not place.street else place
            found.append((part or place, apart + other_apart, max(_WORKED_OUT, discount / 2)))
    return found


def _size(place: Place) -> tuple[int, float]:
    return _SMALLEST_FIRST.index(place.kind), place.radius_m


def _within(inner: Place, outer: Place) -> Place | None:
    """What the two name together, if anything."""
    if inner is outer:
        return inner
    if inner.kind == "street" and outer.kind == "area":
        return derived.stretch(inner, outer) if not inner.street else inner if outer.holds(inner.points).any() else None
    # Two streets are a corner, and two towns side by side are two places.
    if inner.kind == outer.kind and (
        inner.kind in ("street", "corner") or (inner.kind == "area" and outer.radius_m < 3 * inner.radius_m)
    ):
        return None
    return inner if outer.holds(inner.points).any() else None
