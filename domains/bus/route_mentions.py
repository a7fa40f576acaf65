"""Finding the stretches of an utterance that may name a route."""

import math
import re
from collections.abc import Iterator

import numpy as np

from agent.discourse.acts import Act
from agent.understanding.chart import Piece
from agent.understanding.utterance import Utterance
from agent.understanding.words import Words
from domains.bus.live_cues import with_route_one
from domains.bus.route_names import VEHICLES, RouteNames
from domains.shared.places.channel import TYPED, channel_of
from domains.shared.places.mentions import TRUST_LOST, ordinary_positions, weighed

_LONGEST = 4
_LONGEST_MISHEARD = 2
_SOUNDS_THE_SAME = 0.2
_BEFORE_ROUTE = {"the", "next", "route", "number", "bus", "line", "last", "1st", "previous"}
_AFTER_ROUTE = {"bus", "buses", "line", "route"}
_BEFORE_SUBJECT = {"is", "was", "isnt"}
_BEFORE_PRONOUN = {"the", "next", "last", "1st", "previous", "that", "this", "which", "another", "earlier", "later"}
_ROUTE_SHAPED = re.compile(r"[a-z]? ?\d{1,3}(?: [b-hj-z])?|\d{1,3} a")


def read_routes(routes: RouteNames, utterance: Utterance) -> Iterator[Piece]:
    channel, cues, asked = channel_of(utterance), utterance.labelled("cue"), Act("request", "route") in utterance.asked
    known = [piece for piece in utterance.pieces if piece.label != "cue"]
    words = with_route_one(utterance.words, cues) if "1" in routes.ids else utterance.words
    ordinary = ordinary_positions(known)
    cue_starts = {piece.start for piece in known if piece.label in ("from", "to", "at")}
    cue_ends = {piece.end for piece in known if piece.label in ("from", "to")}
    live_starts = {cue.start for cue in cues if cue.value == "live"}
    for start in range(len(words)):
        before = words[start - 1] if start else ""
        if words[start] in VEHICLES.values() and start - (before == "the") in cue_ends:
            continue  # "To the ferry" names a place.
        for end in range(start + 1, min(len(words), start + _LONGEST) + 1):
            said, after = words[start:end], words[end] if end < len(words) else ""
            is_cued = before in _BEFORE_ROUTE or (after in _AFTER_ROUTE and said != ("a",))
            is_cued |= asked and not start and end == len(words)
            is_cued |= before in _BEFORE_SUBJECT and said[0].isdigit() and end in live_starts  # "Is 123 on time"
            may_be_misheard = channel is not TYPED and len(said) <= _LONGEST_MISHEARD
            is_pronoun, exact, trust = False, routes.exactly(said), None
            if exact and after.isalpha() and len(after) == 1 and routes.gazetteer.exactly((*said, after)):
                continue  # The "a" of "61 A" is no article.
            # "The Harbor ferry" is its terminal only after a word that leads to a place.
            is_led_to = not cue_ends.isdisjoint((start, start - 1)) or "at" in words[max(0, start - 2) : start]
            is_a_vehicle = said[-1] in VEHICLES.values() and not is_led_to
            if (is_a_vehicle or (not exact and after in _AFTER_ROUTE)) and said in routes.long_names:
                exact, trust = [routes.long_names[said]], 1.01
            elif said == ("one",) and before in _BEFORE_PRONOUN and after not in _AFTER_ROUTE:
                is_pronoun, trust = True, 0.95 * (end in cue_starts and not utterance.topic.memory.get("offered"))
                trust *= bool(exact)
            elif exact:
                trust = _trust_in_name(said, is_cued or (before == "a" and end in cue_starts), len(words))
            elif is_cued and _ROUTE_SHAPED.fullmatch(" ".join(said)):
                trust = 0.85
            elif not (may_be_misheard and (is_cued or (before == "a" and start not in ordinary))):
                continue
            distances, lengths = routes.gazetteer.distances([said])
            if trust is None and ordinary.issuperset(range(start, end)):
                # "The next to from ..."
                is_slot = after in _AFTER_ROUTE or end in cue_starts or before == "route"
                trust = 0.92 if is_slot and distances.min() <= _SOUNDS_THE_SAME and said != ("a",) else 0
            elif trust is None:
                trust = 0.9 - TRUST_LOST * float(distances.min() / lengths[0])
            if trust > 0:
                distances[0, exact] = 0
                bonus = channel.route + channel.exact_route * np.isin(np.arange(len(routes.names)), exact)
                odds = channel.odds(distances[0], lengths[0], bonus)
                if is_pronoun:
                    # In "the next one from ...", "one" is route 1 only if route 1 makes the trip.
                    odds = np.where(odds == odds.max(), len(odds) / 2, 0.0)
                # After "the" or before "bus", the words are a route's whether or not we have it.
                distance, surprisal = (0.0, 0.0) if is_cued else (float(distances.min()), math.log(len(routes.names)))
                yield Piece(start, end, "route", weighed(said, odds, routes.names, distance, surprisal), trust)


def _trust_in_name(said: Words, is_cued: bool, utterance_length: int) -> float:
    """A number and a letter are a route anywhere. Either alone needs a reason to be one."""
    text = "".join(said)
    if is_cued or text in VEHICLES.values() or (not text.isdigit() and not text.isalpha()):
        return 1.01 if text in VEHICLES.values() else 0.99
    if text.isdigit() or len(text) > 3:
        return 0.75
    return 0.85 if utterance_length == 1 else 0.0
