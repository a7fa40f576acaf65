"""Reading places and stop codes in a rider's words."""

import math
from collections.abc import Iterator

import numpy as np

from agent.dialogue.keypad import readings_of_time
from agent.discourse.acts import of_type
from agent.understanding.chart import Piece
from agent.understanding.plain_english import has_content
from agent.understanding.roles import slot_in_question
from agent.understanding.utterance import Utterance
from agent.understanding.words import Words
from domains.bus.places import Places
from domains.bus.slots import DESTINATION, ORIGIN
from domains.shared.places.channel import TYPED
from domains.shared.places.mentions import read_places, weighed
from domains.shared.places.place import Place


def read_stops(places: Places, utterance: Utterance) -> Iterator[Piece]:
    known = [piece for piece in utterance.pieces if piece.label not in ("route", "cue")]
    slot = slot_in_question(utterance, (ORIGIN, DESTINATION))
    cued = utterance.after("from", "to", "at", "arrive", "not") | ({0} if slot else set())
    yield from read_places(places, utterance, known, cued, _in_question(places, utterance, slot) if slot else ())
    yield from _stop_codes(utterance.words, places, bool(slot))


def _in_question(places: Places, utterance: Utterance, slot: str) -> list[Place]:
    """The street whose cross street was asked for, or the namesakes that the rider is choosing among."""
    offered = [place for act in of_type(utterance.asked, "choose") if (place := places.get(act.value))]
    if offered:
        return [place for place in offered if " in " in place.name or " near " in place.name]
    place = places.get(utterance.topic.belief.top(slot)[0] or "")
    is_open = place and (place.is_long_street or place.namesakes) and of_type(utterance.asked, "request")
    return [place] if place and is_open else []


def _stop_codes(words: Words, places: Places, asked: bool) -> Iterator[Piece]:
    for start in range(len(words)):
        is_a_stop = "stop" in words[max(0, start - 2) : start]
        is_cued = is_a_stop or words[start - 1 : start] in (("from",), ("to",))
        for end in range(start + 1, len(words) + 1):
            code = "".join({"oh": "0", "one": "1"}.get(word, word) for word in words[start:end])
            if not code.isdigit():
                break
            is_whole_reply = asked and end - start == len(words)
            number = places.with_code(code) if is_a_stop or is_whole_reply else places.by_code.get(code)
            # After "at", digits are a time if they can be.
            is_at_it = words[start - 1 : start] == ("at",) and len(code) > 3 and not readings_of_time(code)
            # A short number among other words is more often a route's.
            is_alone = len(code) > 3 or not any(map(has_content, (*words[:start], *words[end:])))
            if number is not None and (
                is_cued or is_at_it or (len(code) > 3 and end - start == len(words)) or (asked and is_alone)
            ):
                odds = np.zeros(len(places.all))
                odds[number] = math.exp(TYPED.exact_place)
                mention = weighed(words[start:end], odds, places.names, 0.0, 0.0)
                yield Piece(start, end, "place", mention, 0.97 if len(code) > 2 or is_a_stop else 0.7)
