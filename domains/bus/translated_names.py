"""What stops, areas and routes are called in another language: by the feed's translations, or else by rule."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from agent.understanding.languages.names import Names
from db.transit import Network, Translation
from domains.bus.places import Places
from domains.bus.route_names import route_name
from domains.shared.places.stop_names import read_stop_name

_WORDS = Path(__file__).with_name("place_words.yaml")
_ARTICLE = re.compile(r"^(?:el|la|los|las) ")
# Where a feed has both, prompts are in simplified characters. Cantonese readings are no use to a Mandarin voice.
_SECOND_BEST = {"hant", "tw", "hk", "mo", "yue"}


def names_in(language: str, network: Network, places: Places, translations: Sequence[Translation]) -> Names:
    words = yaml.load(_WORDS.read_text(encoding="utf-8"), yaml.CBaseLoader).get(language, {})
    own = [each for each in translations if each.language.partition("-")[0] in words.get("tags", [language])]
    # Text that is meant for speech comes before text that is meant for signs.
    own.sort(key=lambda each: (not _SECOND_BEST.isdisjoint(each.language.split("-")), not each.is_for_speech))
    said: dict[str, str] = {}
    heard: dict[str, str] = {}
    for ours, theirs, parsed in _pairs(own, network, places):
        said.setdefault(ours, theirs)
        if parsed:
            heard.setdefault(_ARTICLE.sub("", theirs), parsed)
    if words:
        corners = {name.name for name in places.stop_names.values() if len(name.streets) == 2}
        plain = {*places.numbers, *(name.name for name in places.stop_names.values())}
        said = {name: _by_rule(name, name in corners, words) for name in plain} | said
        for name in places.stop_names.values():
            kind, _, number = name.bay.partition(" ")
            if kind in words["bays"]:
                said.setdefault(name.spoken, f"{said[name.name]}, {words['bays'][kind].format(number)}")
    return Names(heard, lambda text: said.get(text, text))


def _pairs(translations: Sequence[Translation], network: Network, places: Places) -> Iterator[tuple[str, str, str]]:
    """Each name as our messages hold it, its translation, and what the parser should read for that, if anything."""
    stops = {stop.name: stop for stop in network.stops.values()}
    routes = {name: route for route in network.routes.values() for name in (route.long_name, route.short_name)}
    by_lower_case = {name.lower().removeprefix("the "): name for name in places.numbers}
    for each in translations:
        if each.table == "stops" and (stop := stops.get(each.original)):
            name = places.stop_names[stop.id]
            yield places.spoken_stop(stop.id), each.text, name.name
            if not name.bay:
                yield name.name, each.text, name.name
        elif each.table == "routes" and (route := routes.get(each.original)):
            ours = route_name(route)
            # A route that goes by its number keeps it, and its long name is as likely a place's.
            if each.original == route.short_name or ours != route.short_name:
                yield ours, each.text, "" if each.text == ours else f"route {ours}"
        elif each.table == "agency":
            yield each.original, each.text, ""
        elif place := by_lower_case.get(read_stop_name(each.original).name.lower().removeprefix("the ")):
            yield place, each.text, place


def _by_rule(name: str, is_corner: bool, words: Mapping[str, Any]) -> str:
    if is_corner and len(streets := re.split(" and | at ", name)) == 2:
        return str(words["corner"].format(*streets))
    name = name.removeprefix("the ")
    for ending, wording in words["endings"].items():
        if name.endswith(f" {ending}"):
            return str(wording.format(name.removesuffix(f" {ending}")))
    return str(words["names"].get(name.lower(), name))
