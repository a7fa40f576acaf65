"""For the operator: the names that callers will find hard, and why a phrase names what it does."""

import re
from collections.abc import Iterator

from agent.dialogue.domain import PlaceName
from agent.understanding.plain_english import is_english
from agent.understanding.words import words_of
from domains.shared.places.channel import SPOKEN, TYPED
from domains.shared.places.geocoder import Geocoder, Match
from domains.shared.places.place import Place, apart_m
from domains.shared.places.streets import CORNER

_NO_VOWEL = re.compile(r"\b[B-DF-HJ-NP-TV-XZb-df-hj-np-tv-xz][b-df-hj-np-tv-xz]+\b")
_NEGLIGIBLE = 0.005


def review(geocoder: Geocoder) -> Iterator[PlaceName]:
    """The busiest first. Shops are left out, since few callers name them."""
    members = {member for place in geocoder.all for member in place.namesakes}
    for place in sorted(geocoder.all, key=lambda place: -place.importance):
        if not (place.is_minor or place in members):
            namesakes = tuple(map(_said, place.namesakes))
            yield PlaceName(_said(place), namesakes, "" if namesakes else _why_unsayable(geocoder, place))


def _said(place: Place) -> str:
    return place.spoken.replace(CORNER, " and ")


def _why_unsayable(geocoder: Geocoder, place: Place) -> str:
    name = _said(place)
    if short := [word for word in _NO_VOWEL.findall(name) if not is_english(word.lower())]:
        return f'"{short[0]}" is no word'
    if not (found := geocoder.look_up(words_of(name), TYPED, exactly=True)):
        return "" if place.stops and name != place.name else "its name finds nothing"
    number = int(found.hits.numbers[0])
    meant = found.stand_ins.get(number, geocoder.all[number])
    if meant.holds(place.points[:1]).any() or place.holds(meant.points).any():
        return ""
    km = apart_m(place.points[:1], meant.points).min() / 1000
    return f"its name finds the {meant.kind} {_said(meant)}, {km:.1f} km away"


def explain(geocoder: Geocoder, phrase: str, is_spoken: bool) -> list[str]:
    matches = geocoder.find(phrase, SPOKEN if is_spoken else TYPED)
    lines = [line for match in matches if match.p >= _NEGLIGIBLE for line in _describe(match)]
    unknown = 1 - sum(match.p for match in matches)
    return [*lines, *([f"{unknown:4.0%}  no place that is known"] if unknown >= _NEGLIGIBLE else [])]


def _describe(match: Match) -> Iterator[str]:
    place, indent = match.place, " " * 6
    stops = f", {len(place.stops)} stop{'s' * (len(place.stops) > 1)}" if place.stops else ""
    lat, lon = place.position
    yield f"{match.p:4.0%}  {_said(place)} ({place.kind} at {lat:.5f}, {lon:.5f}{stops})"
    terms = ", ".join(f"{name} {value:+.1f}" for name, value in match.reasons.items() if value)
    yield f"{indent}{place.located or match.how}: {terms}"
    if place.namesakes:
        yield f"{indent}It may be any of: {'; '.join(map(_said, place.namesakes))}."
    elif place.is_long_street:
        yield f"{indent}It takes {'a cross street' if place.has_corners else 'a place nearby'} to know where."
    elif not match.is_sure:
        yield f"{indent}The words fit only in part, so the caller is asked to confirm."
