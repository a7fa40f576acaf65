"""Looking up one name, or the two streets of a corner, by spelling and by sound."""

import functools
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from agent.understanding.gazetteer import Gazetteer, Scores
from agent.understanding.plain_english import is_rare
from agent.understanding.sounds import LETTERS_PER_SOUND, sound_keys
from agent.understanding.words import Words, spoken_length
from domains.shared.places.caching import cached
from domains.shared.places.namesakes import Claim
from domains.shared.places.place import Place, Rank
from domains.shared.places.street_words import COMPASS, FACILITIES, GENERIC, HEADS, Street, as_street, spelled_out

Numbers = NDArray[np.intp]

# Discounts, in natural-log odds. A reading that is discounted as far as UNSURE is confirmed before use.
UNSURE = -5.0
_OUTRANKED, _OTHER_TYPE, _OTHER_BEARING, _NOT_IN_THE_DATA = -9.0, -4.0, -3.0, -0.5
_NO_TYPE_TO_TELL = -2.5
_LONGEST_NAME, _LONGEST_STREET = 8, 5
# One street of a corner may be heard worse than the two together.
_ONE_SIDE = 1.35
_MOST_REMEMBERED = 512
_COMPASS_WORDS = set(COMPASS.values())


class Hits(NamedTuple):
    """Parallel arrays. A place may be there more than once."""

    numbers: Numbers
    distances: Scores
    """In sounds."""
    discounts: Scores
    """For reading the words as less than, or other than, the place's name."""

    def where(self, kept: NDArray[np.bool_] | Numbers) -> "Hits":
        return Hits(self.numbers[kept], self.distances[kept], self.discounts[kept]) if self is not NONE else self


NONE = Hits(np.zeros(0, np.intp), np.zeros(0), np.zeros(0))


def joined(hits: Iterable[Hits]) -> Hits:
    some = [each for each in hits if len(each.numbers)]
    return Hits(*map(np.concatenate, zip(*some, strict=True))) if len(some) > 1 else some[0] if some else NONE


def _telling(words: Words) -> Words:
    """Those that tell one name from another."""
    words = spelled_out(words)
    return tuple(word for word in words if word not in GENERIC and word not in _COMPASS_WORDS) or words[:1]


@functools.lru_cache(maxsize=4096)
def telling_length(words: Words) -> float:
    """In sounds. Letters that make no word are spelled out, which takes more sounds than they are worth."""
    telling = _telling(words)
    return max(1.0, min(len(sound_keys([telling])[0]) / LETTERS_PER_SOUND, 1.3 * spoken_length(telling)))


def generic_length(words: Words) -> int:
    """The sounds in the other words, which an unknown name would explain as well."""
    return spoken_length(spelled_out(words)) - spoken_length(_telling(words))


class Index:
    def __init__(self, claims: Sequence[Claim], numbers: Mapping[Place, int]) -> None:
        pairs = [
            (pair, number) for place, number in numbers.items() for pair in sorted(place.streets) if len(pair) == 2
        ]
        streets = sorted({street for pair, _ in pairs for street in pair})
        side = {street: at for at, street in enumerate(streets)}
        # A house number, or a landmark beside a street, is half of a corner and no street.
        unclaimed = side.keys() - {claim.street for claim in claims}
        rows = [(c.words, numbers[c.place], c.street, c.rank, c.is_outranked, c.place.kind) for c in claims]
        rows += [(words, -1, s, Rank.NAME, False, "street") for s in sorted(unclaimed) for words in sorted(s.forms)]
        # A highway's bare number is half of a corner too. Alone, it is a route or a time.
        rows += [((s.highway_number,), -1, s, Rank.NAME, False, "street") for s in streets if len(s.highway_number) > 1]
        forms, owners, own_streets, ranks, is_outranked, kinds = zip(*rows, strict=True) if rows else [()] * 6
        self.forms: Sequence[Words] = forms
        self._gazetteer = Gazetteer([[words] for words in forms])
        self._owner, self._is_outranked = np.array(owners, np.intp), np.array(is_outranked, bool)
        self._is_part = np.array(ranks) >= Rank.BARE
        self._is_stop = np.array([kind == "landmark" for kind in kinds], bool)
        self._is_street = np.array([street is not None for street in own_streets], bool)
        self._side = np.array([side.get(street, -1) for street in own_streets], np.intp)
        self._type = np.array([street.type if street else "" for street in own_streets], object)
        self._bearing = np.array([street.bearing if street else "" for street in own_streets], object)
        self._digits = np.array([_digits(words) for words in forms], object)
        both_ways = [(side[a], side[b], number) for (x, y), number in pairs for a, b in ((x, y), (y, x))]
        self._first, self._second, self._corner = np.array(both_ways, np.intp).reshape(-1, 3).T
        self._side_count = len(streets)
        self._whole_corners = Gazetteer([[(*streets[a].core, "and", *streets[b].core)] for a, b, _ in both_ways])
        self._rows = cached(self._find_rows, _MOST_REMEMBERED)
        self._sides = cached(self._find_sides, _MOST_REMEMBERED)

    def exactly(self, words: Words) -> list[int]:
        """The places that have these very words as a name of their own."""
        rows = self._gazetteer.exactly(spelled_out(words))
        return [
            int(self._owner[r]) for r in rows if self._owner[r] >= 0 and not (self._is_outranked[r] or self._is_part[r])
        ]

    def prepare(self, phrases: Iterable[Words]) -> None:
        """Measuring many at once is quicker."""
        self._gazetteer.matches([spelled_out(words) for words in phrases if len(words) <= _LONGEST_NAME])

    def names(self, words: Words, widest: float, is_typed: bool) -> Hits:
        """`widest` is the largest share of the sounds that may be wrong."""
        rows, is_bare = self._rows(words, widest, is_typed)
        if rows is NONE:
            return NONE
        # "Avenue" or "station" settles what a bare name would not.
        is_a_name = (is_bare & (rows.distances == 0) & ~self._is_part[rows.numbers]).any()
        discounts = rows.discounts + _OUTRANKED * np.where(is_bare, self._is_outranked[rows.numbers], is_a_name)
        discounts += UNSURE * self._is_part[rows.numbers] + (UNSURE - _OTHER_TYPE) * (rows.discounts <= _OTHER_TYPE)
        hits = Hits(self._owner[rows.numbers], rows.distances, discounts)
        return hits.where((hits.numbers >= 0) & (hits.distances <= widest * telling_length(words)))

    def may_be_a_street(self, words: Words, widest: float, is_typed: bool) -> bool:
        return len(words) <= _LONGEST_STREET and self._sides(words, widest, is_typed) is not None

    def corners(self, first: Words, second: Words, widest: float, is_typed: bool) -> Hits:
        if max(len(first), len(second)) > _LONGEST_STREET:
            return NONE
        one = self._sides(first, widest, is_typed)
        if not (other := one and self._sides(second, widest, is_typed)) or not one:
            return NONE
        (corners, distances, discounts), (_, other_distances, other_discounts) = one, other
        firsts, seconds = self._first[corners], self._second[corners]
        apart = distances[firsts] + other_distances[seconds]
        near = np.flatnonzero(apart <= widest * (telling_length(first) + telling_length(second) + 1))
        discount = np.maximum(_OTHER_TYPE, discounts[firsts[near]] + other_discounts[seconds[near]])
        return Hits(self._corner[corners[near]], apart[near], discount) if len(near) else NONE

    def corners_by_sound(self, words: Words, widest: float) -> Hits:
        """As one run of sounds, since a recognizer may garble a street, or blend it with the "and"."""
        if not len(self._corner) or not 1 < len(words) <= _LONGEST_NAME or "".join(words).isdigit():
            return NONE
        rows, distances, _ = self._whole_corners.matches([spelled_out(words)])[0]
        hits = Hits(self._corner[rows], distances, np.zeros(len(rows)))
        return hits.where(distances <= widest * telling_length(words))

    def _find_sides(self, words: Words, widest: float, is_typed: bool) -> tuple[Numbers, Scores, Scores] | None:
        """The corners whose first street this may be, and a distance and a discount for every street."""
        rows = self._rows(words, widest, is_typed)[0]
        if rows is NONE or not len((rows := rows.where(self._side[rows.numbers] >= 0)).numbers):
            return None
        rows = rows.where(np.argsort(rows.discounts / -UNSURE - rows.distances, kind="stable"))
        distances, discounts = np.full(self._side_count, np.inf), np.zeros(self._side_count)
        distances[self._side[rows.numbers]], discounts[self._side[rows.numbers]] = rows.distances, rows.discounts
        return np.flatnonzero(distances[self._first] < np.inf), distances, discounts

    def _find_rows(self, words: Words, widest: float, is_typed: bool) -> tuple[Hits, NDArray[np.bool_]]:
        """Hits on forms rather than places, and which of them took the words whole."""
        said = spelled_out(words)
        if not said or len(said) > _LONGEST_NAME:
            return NONE, np.zeros(0, bool)
        most = widest and widest * _ONE_SIDE * telling_length(words)
        whole, found = self._near(said, most, is_typed), []
        if (street := as_street(said)).core != said:
            found.append(self._as_street(street, most, is_typed))
        if (name := _without_facility(said)) != said:
            rows = self._near(name, most, is_typed)
            rows = rows.where(self._is_stop[rows.numbers])
            found.append(rows._replace(discounts=rows.discounts + _OTHER_BEARING))
        # "Ashgrove Park" may be by the Ashgrove Mall, if no other thing is likely to share the word.
        elif said[-1] in HEADS and any(map(is_rare, said[:-1])):
            rows = self._near(said[:-1], most / 2, is_typed)
            rows = rows.where(~self._is_street[rows.numbers] & (self._owner[rows.numbers] >= 0))
            found.append(rows._replace(discounts=rows.discounts + _OTHER_TYPE))
        hits = joined([whole, *found])
        return hits, np.arange(len(hits.numbers)) < len(whole.numbers)

    def _as_street(self, street: Street, most: float, is_typed: bool) -> Hits:
        if (rows := self._near(street.core, most, is_typed)) is NONE:
            return NONE
        rows = rows.where(self._is_street[rows.numbers])
        discounts = (
            rows.discounts + _NOT_IN_THE_DATA + _NO_TYPE_TO_TELL * self._is_outranked[rows.numbers] * (not street.type)
        )
        for said, ours, clash in (
            (street.type, self._type, _OTHER_TYPE),
            (street.bearing, self._bearing, _OTHER_BEARING),
        ):
            if said:
                discounts += np.where(ours[rows.numbers] == "", _NOT_IN_THE_DATA, clash * (ours[rows.numbers] != said))
        return rows._replace(discounts=discounts)

    def _near(self, words: Words, most: float, is_typed: bool) -> Hits:
        if not most or "".join(words).isdigit() or not self.forms:
            exact = self._gazetteer.exactly(words)
            return Hits(np.array(exact, np.intp), np.zeros(len(exact)), np.zeros(len(exact))) if exact else NONE
        rows, distances, _ = self._gazetteer.matches([words])[0]
        is_near = distances <= most
        # 19th Street is no slip for 18th.
        if is_typed and (digits := _digits(words)):
            is_near &= self._digits[rows] == digits
        return Hits(rows[is_near], distances[is_near], np.zeros(np.count_nonzero(is_near)))


def _digits(words: Words) -> str:
    return re.sub(r"\D", "", "".join(words))


def _without_facility(words: Words) -> Words:
    """Riders say "bus station" or "busway" for whatever the agency calls it."""
    words = (*words[:-2], "busway") if words[-2:] == ("bus", "way") else words
    if words[-1] in ("bus", "train", "center", "shopping") and (len(words) < 3 or words[-2] not in FACILITIES):
        return words
    while len(words) > 1 and words[-1] in FACILITIES:
        words = words[:-1]
    return words
