"""The readers of names: places and kinds of place from the map, and roads by their form."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

from agent.discourse.acts import of_type
from agent.understanding.chart import Piece
from agent.understanding.slots import Mention
from agent.understanding.utterance import Utterance
from agent.understanding.words import Words, words_of
from domains.directions.atlas import Atlas, short_name
from domains.directions.traffic.roads import written
from domains.shared.places import mentions
from domains.shared.places.place import Place
from domains.shared.places.street_words import TYPE_WORDS, in_full, spelled_out

_NUMBERED_ROAD = re.compile(
    r"(?:i|eye|interstate|us|u s|highway|hwy|route|(?:state|county) (?:highway|route|road)"
    r"|(?!on|to|at|in|is)[a-z]{1,2})(?: highway| route)? \d{1,4}"
)
_LONGEST_ROAD = 5
# A road that is only guessed from its form gives way to a street of the map.
_GUESSED = 0.75
_DOUBTED, _NO_CORNER = 0.6, 0.88


def read_places(load: Callable[[], Atlas], utterance: Utterance) -> list[Piece]:
    """A city's map is slow to load, so it is left alone until something is asked of it."""
    if not (utterance.is_active or utterance.context.is_likely or utterance.labelled("query", "mode", "kind")):
        return []
    atlas = load()
    kinds = atlas.kind_pieces(utterance.words)
    known = [*utterance.pieces, *kinds]
    # "The library" is a kind of place to look for, wherever the map has some.
    of_a_kind = _covered([each for each in known if each.label == "kind" and atlas.has_any(each.value)])
    of_a_kind |= {at for at, word in enumerate(utterance.words) if word == "the"}
    cued = utterance.after("from", "to", "near", "on", "query", "not") | ({0} if utterance.in_question else set())
    pieces = list(mentions.read_places(atlas.geocoder, utterance, known, cued, _crossed(atlas, utterance)))
    # "Elm near Main" is one corner to a walker, but a road and a place to someone asking about roadworks.
    if any("near" in piece.value.words[1:-1] for piece in pieces):
        apart = replace(utterance, words=tuple("from" if word == "near" else word for word in utterance.words))
        spans = {(piece.start, piece.end) for piece in pieces}
        halves = mentions.read_places(atlas.geocoder, apart, known, cued)
        pieces += [piece for piece in halves if (piece.start, piece.end) not in spans]
    found = [
        replace(piece, value=_in_values(atlas, piece.value))
        for piece in pieces
        if not of_a_kind.issuperset(range(piece.start, piece.end))
    ]
    return [*kinds, *found, *_streets_that_never_meet(atlas, utterance.words, found)]


def _streets_that_never_meet(atlas: Atlas, words: Words, found: list[Piece]) -> Iterator[Piece]:
    """They are a corner that is not on the map, and not the first street."""
    streets = [piece for piece in found if not piece.value.distance and atlas.is_street(piece.value.best)]
    named = {(piece.start, piece.end) for piece in found if piece.value.shares}
    for first, second in product(streets, streets):
        is_joined = second.start == first.end + 1 and words[first.end] in ("and", "at")
        if is_joined and (first.start, second.end) not in named:
            yield Piece(first.start, second.end, "place", Mention(words[first.start : second.end], []), _NO_CORNER)


def _crossed(atlas: Atlas, utterance: Utterance) -> list[Place]:
    """The street whose cross street was asked for. If it has several halves, any of them."""
    question, origins = utterance.topic.question, utterance.topic.belief.ranked("origin")
    if not (question and question.message.key == "directions.ask_cross" and origins):
        return []
    name = short_name(origins[0][0]) if len(origins) > 1 else origins[0][0]
    return [replace(street, name=name, is_long_street=True) for street in atlas.named(origins[0][0])[:1]]


def _in_values(atlas: Atlas, mention: mentions.WeighedMention) -> Mention:
    shares: dict[str, float] = defaultdict(float)
    for name, share in mention.shares:
        values = atlas.values(place, mention.words) if (place := atlas.geocoder.get(name)) else []
        for value in values:
            shares[value] += share / len(values)
    scale = 1.0 if mention.is_sure else min(1.0, _DOUBTED / max(shares.values(), default=1.0))
    ranked = sorted(((value, share * scale) for value, share in shares.items()), key=lambda each: -each[1])
    return Mention(mention.words, ranked, mention.distance, mention.surprisal)


def read_choice(utterance: Utterance) -> Iterator[Piece]:
    """A choice made by the words that only one of the options has: "the southwest one"."""
    words, idle = utterance.words, _covered(utterance.labelled("filler"))
    said = set(spelled_out(tuple(word for at, word in enumerate(words) if at not in idle)))
    fitting = [act for act in of_type(utterance.asked, "choose") if said <= set(spelled_out(words_of(act.value)))]
    if said and len(fitting) == 1 and not utterance.labelled("ordinal"):
        label = "road" if fitting[0].slot == "road" else "place"
        yield Piece(0, len(words), label, Mention(words, [(fitting[0].value, 1.0)], surprisal=0))


def read_roads(utterance: Utterance) -> Iterator[Piece]:
    """The feeds know roads that the map does not."""
    words = utterance.words
    ordinary = _covered([piece for piece in utterance.pieces if piece.label != "place"])
    for end in range(1, len(words) + 1):
        for start in range(max(0, end - _LONGEST_ROAD), end):
            said, last = " ".join(words[start:end]), words[end - 1]
            is_number = said.isdigit() and (len(words) == 1 or {"on", "the", "about"} & set(words[start - 1 : start]))
            is_named = end - start > 1 and (in_full(last, False) in TYPE_WORDS or last.isdigit())
            is_sure = _NUMBERED_ROAD.fullmatch(said)
            if is_sure or is_number or (is_named and ordinary.isdisjoint(range(start, end))):
                mention = Mention(words[start:end], [(written(said), 1.0)], surprisal=0)
                yield Piece(start, end, "road", mention, 1.0 if is_sure else _GUESSED)


def _covered(pieces: list[Piece]) -> set[int]:
    return {at for piece in pieces for at in range(piece.start, piece.end)}
