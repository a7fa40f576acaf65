"""Reading what an utterance says about booking, and leaving the rest of its words to the flight parser.

All of its own acts are queries, so the belief holds nothing but one leg's constraints. Their slots are `booking` (a
wish), `leg`, `part`, `reference`, `day` (one said loosely), and `N.slot` or `back.slot` for the legs that follow.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from agent.dialogue.domain import Context
from agent.dialogue.state import Topic
from agent.understanding.acts import Act, Parse, of_type
from agent.understanding.chart import Piece, best_cover
from agent.understanding.grammar import Grammar
from agent.understanding.when.dates import MONTHS, WEEKDAYS
from agent.understanding.words import Words, words_of
from domains.flights.booking import references
from domains.flights.fit import is_untouched
from domains.flights.parser import FlightParser
from domains.flights.roles import ENDS

_LONGEST_UTTERANCE = 80
_WISHES = ("wish", "verb", "reaction", "under_way")
_FIXES_A_DAY = {*MONTHS, "this", "next", "today", "tomorrow"}
# Words of booking leave no doubt that the rest is about flights, however little it says of them.
_GAIN_IN_FIT = 2.0
_GAIN_AFTER_STATUS = 1.4
_FIT_OF_A_FAILED_CHECK = 0.1


class BookingParser:
    def __init__(self, flights: FlightParser) -> None:
        self.grammar = Grammar(Path(__file__).parent / "grammar" / "en.yaml")
        self._flights = flights

    def parse(self, text: str, context: Context, now: datetime) -> Parse:
        if context.active == "status" and context.topic.memory:
            # A flight's status is asked in passing: the talk is still of the trip, and of no third domain.
            parse = self.parse(text, replace(context, active="flights"), now)
            return replace(parse, fit=min(1.0, parse.fit * _GAIN_AFTER_STATUS))
        words, booking = words_of(text)[:_LONGEST_UTTERANCE], context.topic.memory.get("booking", {})
        is_active = context.active == "flights"
        is_under_way = bool(booking.get("draft") or booking.get("is_about_held") or booking.get("errand"))
        pieces = self._pieces(words, context, is_under_way)
        wishes = {piece.value for piece in pieces if piece.label in _WISHES}
        if not pieces and not (is_under_way and is_active):
            return self._flights.parse(text, context, now)
        if not is_under_way and all(piece.label == "wish" for piece in pieces):
            # A whole question is read as any other is, and "my itinerary" in one is no booking to look up.
            whole = self._flights.parse(text, context, now)
            if set(ENDS) <= _slots(whole.acts) and wishes <= {"book", "look_up"}:
                return replace(whole, acts=(*whole.acts, *[Act("query", "booking", "book")] * ("book" in wishes)))
        head, pieces, later_legs = self._split(words, pieces, context, now)
        own = [*_own_acts(pieces), *later_legs, *_keyed_choice(words, context.topic)]
        if not own and not is_under_way:
            return self._flights.parse(text, context, now)
        rest = _without(head, pieces)
        parse = self._flights.parse(" ".join(rest) if pieces or later_legs else text, context, now)
        acts = [*own, *parse.acts, *self._loose_day(rest, parse.acts)]
        is_bare = wishes == {"book"} and _slots(parse.acts).isdisjoint((*ENDS, "airline"))
        if is_bare and context.active != "status" and is_untouched(words, context):
            # "Book it" is about whatever was being discussed.
            return parse
        if own:
            acts = [act for act in acts if act.type != "command" or act.value == "start_over"]
        if parse.level != "full" and of_type(acts, "affirm"):
            acts.append(Act("query", "booking", "hedge"))
        fit = parse.fit if not own else min(1.0, parse.fit * _GAIN_IN_FIT) if rest else 1.0
        if any(p.label == "digits" and not references.is_reference(p.value) for p in pieces):
            fit *= _FIT_OF_A_FAILED_CHECK
        level = parse.level if not own else "full" if parse.level == "full" or not rest else "robust"
        return Parse(text, "flights", level, fit, tuple(dict.fromkeys(acts)))

    def _pieces(self, words: Words, context: Context, is_under_way: bool) -> list[Piece]:
        """Those of the grammar's phrases that can mean booking as things stand."""
        labels = (*_WISHES, "leg", "part", "onward", "asking", "other")
        found = self.grammar.pieces(words)
        if Act("request", "correction") in context.topic.asked:
            found = [replace(p, label="part") if p.label == "answer" and p.end == len(words) else p for p in found]
        found = [piece for piece in found if piece.label in labels]
        found = [p for p in found if p.label != "onward" or words[p.end : p.end + 1] in (("to",), ("from",))]
        found = list(best_cover(words, found).pieces)
        kinds = {piece.label for piece in found}
        if "asking" in kinds:
            found = [piece for piece in found if piece.value != "book"]
        is_active, memory = context.active == "flights", context.topic.memory
        digits = self._reference(words, found, context)
        allowed = {"wish"}
        if is_active and (memory.get("answered") or is_under_way):
            allowed |= {"reaction", "onward"}
        if any(piece.label == "wish" and piece.value == "book" for piece in found):
            allowed.add("onward")
        is_errand = any(piece.label == "wish" and piece.value != "book" for piece in found)
        is_errand |= {"verb", "leg"} <= kinds and context.active is None
        if (is_under_way and is_active) or is_errand or digits:
            allowed |= {"verb", "under_way", "leg", "part"}
        has_a_booking = is_under_way or memory.get("booking", {}).get("held")
        if "onward" in allowed & kinds:
            allowed.add("leg")
        kept = [piece for piece in found if piece.label in allowed or (has_a_booking and piece.value == "resume")]
        if "leg" not in kinds:
            kept = [piece for piece in kept if piece.value != "drop"]
        return kept + ([digits] if digits else [])

    @staticmethod
    def _reference(words: Words, found: Sequence[Piece], context: Context) -> Piece | None:
        """Digits are a reference when one was asked for or spoken of, or when they are all that was said."""
        digits = references.digits_in(words)
        if digits is None:
            return None
        is_asked = context.active == "flights" and Act("request", "reference") in context.topic.asked
        is_cued = any(piece.value in ("look_up", "change", "cancel") for piece in found)
        is_alone = digits.end - digits.start >= len(words) - 2
        if is_asked and (len(digits.value) >= references.GROUP or words[digits.start].isdigit()):
            return digits
        is_long = len(digits.value) >= references.LENGTH - 2
        is_whole = len(digits.value) == references.LENGTH
        return digits if (is_cued and is_long) or (is_alone and is_whole) else None

    def _split(
        self, words: Words, pieces: list[Piece], context: Context, now: datetime
    ) -> tuple[Words, list[Piece], list[Act]]:
        """The words and pieces about the leg at hand, and the acts for each leg that they go on to."""
        acts: list[Act] = []
        cues = [piece for piece in pieces if piece.label == "onward" or (piece.label, piece.value) == ("leg", "back")]
        blank = replace(context, topic=Topic())
        for number, cue in reversed(list(enumerate(cues, 1))):
            tail = words[cue.end :]
            heard = self._flights.parse(" ".join(("flights", *tail)), blank, now).acts
            if cue.label == "onward":
                is_a_leg = "destination" in _slots(heard)
            else:
                before = self._flights.parse(" ".join(_without(words[: cue.start], pieces)), context, now).acts
                is_a_leg = bool(_slots(heard) and (_slots(before) or any(act.slot == "pick" for act in before)))
            if not is_a_leg:
                pieces = [piece for piece in pieces if piece is not cue or cue.label != "onward"]
                continue
            name = number if cue.label == "onward" else "back"
            for act in (*of_type(heard, "inform", "unknown"), *self._loose_day(tail, heard)):
                if act.slot != "subject":
                    slot = f"unknown {act.slot}" if act.type == "unknown" else act.slot
                    acts.append(Act("query", f"{name}.{slot}", act.value, act.p))
            words, pieces = words[: cue.start], [piece for piece in pieces if piece.end <= cue.start]
        return words, pieces, acts

    def _loose_day(self, words: Words, acts: Sequence[Act]) -> list[Act]:
        """ "Friday", "the third" and "the next day" count from the trip, which only the turn manager knows."""
        if "date" not in _slots(acts) or "return_date" in _slots(acts):
            return []
        shifts = [piece for piece in self._flights.grammar.pieces(words) if piece.label == "shift"]
        days = [word for word in words if word in WEEKDAYS or re.fullmatch(r"\d\d?(st|nd|rd|th)", word)]
        if shifts and not days and "tomorrow" not in words:
            return [Act("query", "day", shifts[0].value)]
        is_loose = len(days) == 1 and _FIXES_A_DAY.isdisjoint(words) and not any("/" in word for word in words)
        return [Act("query", "day", days[0])] if is_loose else []


def _slots(acts: Sequence[Act]) -> set[str]:
    return {act.slot for act in of_type(acts, "inform", "unknown")} - {"subject"}


def _without(words: Words, pieces: Sequence[Piece]) -> Words:
    taken = {at for piece in pieces if piece.value != "hedge" for at in range(piece.start, piece.end)}
    return tuple(word for at, word in enumerate(words) if at not in taken)


def _own_acts(pieces: Sequence[Piece]) -> list[Act]:
    slots = dict.fromkeys(_WISHES, "booking") | {"leg": "leg", "part": "part", "digits": "reference"}
    return [Act("query", slots[piece.label], piece.value) for piece in pieces if piece.label in slots]


def _keyed_choice(words: Words, topic: Topic) -> list[Act]:
    """A bare number that answers "which one?" is a place in the list, or a flight's number."""
    if len(words) != 1 or not any(act.slot in ("flight", "leg") for act in of_type(topic.asked, "request")):
        return []
    places = {str(flight["number"]): str(at) for at, flight in enumerate(topic.memory.get("read_out", ()), 1)}
    place = (places | {"one": "1", "1": "1", "2": "2", "3": "3"}).get(words[0])
    return [Act("query", "pick", place)] if place else []
