"""The readers of names: places and kinds of place from the map, and roads by their form."""

import re
from collections.abc import Callable, Iterator

from agent.discourse.acts import of_type
from agent.understanding.chart import Piece
from agent.understanding.slots import Mention
from agent.understanding.utterance import Utterance
from agent.understanding.words import words_of
from domains.directions.atlas import Atlas
from domains.directions.street_names import TYPES, spelled_out
from domains.directions.traffic.roads import written
from domains.shared.places.street_words import in_full

_NUMBERED_ROAD = re.compile(
    r"(?:i|eye|interstate|us|u s|highway|hwy|route|(?:state|county) (?:highway|route|road)"
    r"|(?!on|to|at|in|is)[a-z]{1,2})(?: highway| route)? \d{1,4}"
)
_LONGEST_ROAD = 5
# A road that is only guessed from its form gives way to a street of the map.
_GUESSED = 0.75


def read_places(load: Callable[[], Atlas], utterance: Utterance) -> list[Piece]:
    """A city's map is slow to load, so it is left alone until something is asked of it."""
    if not (utterance.is_active or utterance.context.is_likely or utterance.labelled("query", "mode", "kind")):
        return []
    words, question = utterance.words, utterance.topic.question
    kinds = load().kind_pieces(words)
    is_crossing = question and question.message.key == "directions.ask_cross"
    crossing = list(utterance.topic.belief.slots.get("origin", ())) if is_crossing else []
    ordinary = _covered([*utterance.pieces, *kinds])
    return kinds + load().names.pieces(words, ordinary, utterance.context.typed, crossing)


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
            is_named = end - start > 1 and (in_full(last, False) in TYPES or last.isdigit())
            is_sure = _NUMBERED_ROAD.fullmatch(said)
            if is_sure or is_number or (is_named and ordinary.isdisjoint(range(start, end))):
                mention = Mention(words[start:end], [(written(said), 1.0)], surprisal=0)
                yield Piece(start, end, "road", mention, 1.0 if is_sure else _GUESSED)


def _covered(pieces: list[Piece]) -> set[int]:
    return {at for piece in pieces for at in range(piece.start, piece.end)}
