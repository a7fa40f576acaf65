"""Settling who has each name: the best claim, or else a place that stands for all with an equal one."""

import re
import string
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from agent.understanding.words import Words
from domains.shared.places.place import NEAR_M, Kind, Place, Rank, apart_m
from domains.shared.places.street_words import KINDS, Street, key_of

_INITIALS, _NEIGHBORS = 3, 8
_KEEPS_ITS_NAME: tuple[Kind, ...] = ("area", "landmark", "corner", "street", "address")


class Claim(NamedTuple):
    words: Words
    place: Place
    rank: Rank
    street: Street | None = None
    is_outranked: bool = False


def claims_of(place: Place) -> Iterator[Claim]:
    yield from (Claim(words, place, rank) for words, rank in place.forms.items())
    for (street,) in sorted(place.streets) if place.kind == "street" else ():
        for words in sorted(street.forms):
            yield Claim(words, place, Rank.NAME if street.type and words[-1] == street.type else Rank.SHORT, street)


def settled(places: Sequence[Place]) -> tuple[list[Claim], list[Place]]:
    """Every claim, and the new places that stand for namesakes."""
    by_spelling: dict[str, list[Claim]] = defaultdict(list)
    towns = (place for place in places if place.kind == "area" and KINDS.isdisjoint(key_of(place.name)[-1:]))
    in_areas = {(word,) for place in towns for words in place.forms for word in words}
    for claim in (claim for place in places for claim in claims_of(place)):
        # A town's name is no short name for all that is named after it.
        if not (claim.rank >= Rank.BARE and claim.words in in_areas):
            by_spelling["".join(claim.words)].append(claim)
    claims: list[Claim] = []
    groups: dict[tuple[Place, ...], Place] = {}
    for rivals in by_spelling.values():
        rivals.sort(key=lambda claim: (_standing(claim), claim.place.is_imported, -claim.place.importance))
        best = rivals[0]
        equals = [claim.place for claim in rivals if _standing(claim) == _standing(best) and _may_ask(claim, best)]
        winner = best.place
        if len(equals) > 1 and len(members := _apart(equals)) > 1:
            is_whole_name = all(key_of(member.name) == best.words for member in members)
            name = best.place.name if is_whole_name else " ".join(best.words)
            winner = groups.setdefault(
                members, group(name if best.rank == Rank.KIND or is_whole_name else _as_a_name(name), members)
            )
            claims.append(best._replace(place=winner))
        claims += [claim if claim.place is winner else claim._replace(is_outranked=True) for claim in rivals]
    corners = defaultdict(list)
    for place in places:
        if place.kind == "corner":
            corners[frozenset("".join(street.core) for street in min(place.streets))].append(place)
    for same in corners.values():
        if len(same) > 1:
            members = tuple(sorted(same, key=lambda place: -place.importance))
            groups[members] = group(members[0].name, members)
    return claims, [*groups.values()]


def _as_a_name(words: str) -> str:
    return words.upper() if words.isalpha() and len(words) <= _INITIALS else string.capwords(words)


def _standing(claim: Claim) -> Rank:
    return Rank.SHORT if claim.rank == Rank.BARE else claim.rank


def _may_ask(claim: Claim, best: Claim) -> bool:
    """A cross street tells long streets apart, and a street is no namesake of a station."""
    is_alike = (claim.place.kind == "street") == (best.place.kind == "street") and claim.rank <= best.rank
    is_crossed = best.place.is_long_street and best.place.has_corners
    return is_alike and not is_crossed and (best.place.is_minor or not claim.place.is_minor)


def _apart(places: Sequence[Place]) -> tuple[Place, ...]:
    """Twins get no question: the first stands for those near it."""
    kept, points = [places[0]], places[0].points
    for place in places[1:]:
        if apart_m(place.points, points).min() > (place.radius_m if place.kind == "area" else NEAR_M):
            kept.append(place)
            points = np.concatenate([points, place.points])
    return tuple(sorted(kept, key=lambda place: -place.importance))


def group(name: str, members: Sequence[Place]) -> Place:
    first, points = members[0], np.concatenate([member.points for member in members])
    stops = frozenset().union(*(member.stops for member in members))
    place = Place(name, first.kind, points, stops=stops, namesakes=members, importance=first.importance)
    place.is_imported, place.is_minor = all(m.is_imported for m in members), all(m.is_minor for m in members)
    return place


def tell_apart(places: Sequence[Place], containers: Sequence[Place], outranked: set[Place]) -> None:
    """Make names unique: "Post Office in Neston", or failing that "Post Office near Mill Lane"."""
    alike: dict[frozenset[str], list[Place]] = defaultdict(list)
    for place in places:
        alike[frozenset(re.sub(r"\W", "", part) for part in place.name.lower().split(" and "))].append(place)
    alone = [same[0] for same in alike.values() if len(same) == 1 and not same[0].namesakes]
    towns = _Nearest(
        [each for each in (*places, *containers) if each.kind == "area" and not each.namesakes and _is_a_district(each)]
    )
    marks = _Nearest([each for each in alone if each.kind in ("corner", "landmark", "street") and _is_a_mark(each)])
    taken, asked_about = {place.name for place in places}, {each for place in places for each in place.namesakes}
    for same in (same for same in alike.values() if len(same) > 1):
        _, *others = sorted(same, key=lambda p: (not p.namesakes, p in outranked, _KEEPS_ITS_NAME.index(p.kind)))
        for place in others:
            area = towns.to(place)
            place.container = area.spoken if area and area.holds(place.points).any() else ""
        counts = Counter(place.container for place in others if place in asked_about)
        for place in others:
            if place.container and counts[place.container] <= 1:
                label = f"{place.name} in {place.container}"
            else:
                label = f"{place.name} near {mark.spoken}" if (mark := marks.to(place)) else place.name
            place.said_as = label if place in asked_about else place.spoken
            place.name = next(name for n in count(1) if (name := label + f" {n}" * (n > 1)) not in taken)
            taken.add(place.name)


def _is_a_district(area: Place) -> bool:
    """Not a state or a headsign."""
    return area.is_imported or (bool(area.stops) and area.forms.get(key_of(area.name)) == Rank.AREA)


def _is_a_mark(place: Place) -> bool:
    return bool(place.forms or place.streets) and not (place.is_long_street or place.is_minor)


class _Nearest:
    def __init__(self, places: Sequence[Place]) -> None:
        self._places, self._names = places, [place.spoken for place in places]
        self._points = np.array([place.points[len(place.points) // 2] for place in places]).reshape(-1, 2)
        self._tree: Any = None

    def to(self, place: Place) -> Place | None:
        if not self._places:
            return None
        from scipy.spatial import KDTree  # Late, since it is slow to load and small networks have no namesakes.

        scale = (1, np.cos(np.radians(self._points[0, 0])))
        self._tree = self._tree or KDTree(self._points * scale)
        _, rows = self._tree.query(place.points[0] * scale, k=[*range(1, min(_NEIGHBORS, len(self._places)) + 1)])
        return next((self._places[row] for row in rows if place.name not in self._names[row]), None)
