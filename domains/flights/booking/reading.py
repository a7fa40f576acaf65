"""Reading what an utterance says about booking. The rest of its words are read as any question is.

All of booking's acts are queries, so the belief holds nothing but one leg's constraints. Their slots are `booking` (a
wish), `leg`, `part`, `reference`, `day` (one said loosely), and `N.slot` or `back.slot` for the legs that follow.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from agent.discourse.acts import Act, of_type
from agent.discourse.state import Topic
from agent.understanding.chart import Piece, best_cover
from agent.understanding.context import Context
from agent.understanding.grammar import Grammar
from agent.understanding.parser import Parser
from agent.understanding.utterance import Reading, Utterance
from agent.understanding.when.dates import MONTHS, WEEKDAYS
from agent.understanding.words import Words
from domains.flights.booking import references
from domains.flights.slots import ENDS

GRAMMAR = Grammar(Path(__file__).parent / "grammar" / "en.yaml")
_WISHES = ("wish", "verb", "reaction", "under_way")
_SLOT_OF_LABEL = dict.fromkeys(_WISHES, "booking") | {"leg": "leg", "part": "part", "digits": "reference"}
_ERRANDS = ("look_up", "change", "cancel")
_NAMES_A_REFERENCE = {"booking", "reservation", "itinerary", "reference"}
_FIXES_A_DAY = {*MONTHS, "this", "next", "today", "tomorrow"}
_HEDGE = Act("query", "booking", "hedge")
_FAILS_ITS_CHECK = 0.1


def with_booking(questions: Parser) -> Parser:
    """Pieces labelled `booking` hold their acts."""
    return replace(
        questions,
        readers=[*questions.readers, partial(_read_booking, questions)],
        semantics=[*questions.semantics, _wishes, _day_of_a_booking, _keyed_choice, _doubt_digits],
    )


def _is_under_way(topic: Topic) -> bool:
    return any(map(topic.memory.get("booking", {}).get, ("draft", "is_about_held", "errand")))


def _read_booking(questions: Parser, utterance: Utterance) -> list[Piece]:
    """Its phrases take their words from all other readers. A hedge shares them."""
    phrases, legs = _with_later_legs(questions, utterance, _phrases(utterance))
    hedges = [Piece(each.start, each.end, "booking", (_HEDGE,), 0.0) for each in phrases if each.value == "hedge"]
    own = legs + [
        Piece(each.start, each.end, "booking", (Act("query", _SLOT_OF_LABEL[each.label], each.value),))
        for each in phrases
        if each.label in _SLOT_OF_LABEL and each.value != "hedge"
    ]
    taken = {at for piece in own for at in range(piece.start, piece.end)}
    utterance.pieces = [
        replace(each, label="aside") if (own or hedges) and _is_said_in_passing(each) else each
        for each in utterance.pieces
        if taken.isdisjoint(range(each.start, each.end))
    ]
    return own + hedges


def _is_said_in_passing(piece: Piece) -> bool:
    return piece.label in ("command", "alone") and piece.value != "start_over"


def _phrases(utterance: Utterance) -> list[Piece]:
    """Those of the grammar's phrases that can mean booking as things stand."""
    words, topic = utterance.words, utterance.topic
    found = GRAMMAR.pieces(words)
    if Act("request", "correction") in topic.asked:
        found = [replace(p, label="part") if p.label == "answer" and p.end == len(words) else p for p in found]
    found = [piece for piece in found if piece.label in (*_WISHES, "leg", "part", "onward", "asking", "other")]
    found = [p for p in found if p.label != "onward" or words[p.end : p.end + 1] in (("to",), ("from",))]
    found = list(best_cover(words, found).pieces)
    kinds = {piece.label for piece in found}
    if "asking" in kinds:
        found = [piece for piece in found if piece.value != "book"]
    wishes = {piece.value for piece in found if piece.label == "wish"}
    is_under_way, digits = _is_under_way(topic), _reference(utterance, found)
    allowed = {"wish", "onward"} if "book" in wishes else {"wish"}
    # Whether such words are still about flights, after another subject, is for the router to say.
    if topic.memory.get("answered") or is_under_way:
        allowed |= {"reaction", "onward"}
    if (
        is_under_way
        or wishes - {"book", "decline"}
        or digits
        or ({"verb", "leg"} <= kinds and not utterance.context.active)
    ):
        allowed |= {"verb", "under_way", "leg", "part"}
    if "onward" in allowed & kinds:
        allowed.add("leg")
    is_held = topic.memory.get("booking", {}).get("held")
    kept = [piece for piece in found if piece.label in allowed or (is_held and piece.value == "resume")]
    return [piece for piece in kept if piece.value != "drop" or "leg" in kinds] + ([digits] if digits else [])


def _reference(utterance: Utterance, found: Sequence[Piece]) -> Piece | None:
    """Digits are a reference when one was asked for or spoken of, or when they are all that was said."""
    words, digits = utterance.words, references.digits_in(utterance.words)
    if digits is None:
        return None
    length = len(digits.value)
    if Act("request", "reference") in utterance.asked and (length >= references.GROUP or words[digits.start].isdigit()):
        return digits
    is_named = not _NAMES_A_REFERENCE.isdisjoint(words[: digits.start][-2:])
    is_cued = (is_named or any(piece.value in _ERRANDS for piece in found)) and length >= references.LENGTH - 2
    return digits if is_cued or (digits.end - digits.start >= len(words) - 2 and length == references.LENGTH) else None


def _with_later_legs(questions: Parser, utterance: Utterance, phrases: list[Piece]) -> tuple[list[Piece], list[Piece]]:
    """The phrases about the leg at hand, and one piece for each leg that the caller goes on to."""
    words, context, legs = utterance.words, utterance.context, list[Piece]()
    cues = [each for each in phrases if each.label == "onward" or (each.label, each.value) == ("leg", "back")]
    by_itself = replace(questions, semantics=[*questions.semantics, _loose_day])
    for number, cue in reversed(list(enumerate(cues, 1))):
        blank = Context(context.now, Topic(), context.typed)
        heard = by_itself.parse(" ".join(("flights", *words[cue.end :])), blank).acts
        if cue.label == "onward":
            is_a_leg = "destination" in _slots(heard)
        else:
            in_context = replace(blank, topic=context.topic, active=context.active)
            before = questions.parse(" ".join(_without(words[: cue.start], phrases)), in_context).acts
            is_a_leg = bool(_slots(heard) and (_slots(before) or any(act.slot == "pick" for act in before)))
        if is_a_leg:
            name = number if cue.label == "onward" else "back"
            acts = [
                Act("query", f"{name}.{'unknown ' * (act.type == 'unknown')}{act.slot}", act.value, act.p)
                for act in heard
                if act.slot in {*_slots(heard), "day"}
            ]
            legs.append(Piece(cue.start, len(words), "booking", (*acts, *of_type(heard, "unexplained"))))
            words, phrases = words[: cue.start], [each for each in phrases if each.end <= cue.start]
    return phrases, legs


def _slots(acts: Sequence[Act]) -> set[str]:
    return {act.slot for act in of_type(acts, "inform", "unknown")} - {"subject"}


def _without(words: Words, pieces: Sequence[Piece]) -> Words:
    taken = {at for piece in pieces if piece.value != "hedge" for at in range(piece.start, piece.end)}
    return tuple(word for at, word in enumerate(words) if at not in taken)


def _wishes(reading: Reading) -> list[Act]:
    """A wish known only by meaning, or a yes among words that were not understood, is hedged: it stores nothing."""
    utterance, named = reading.utterance, reading.named
    acts = [act for piece in utterance.labelled("booking") for act in piece.value]
    meant = [act for act in of_type(reading.acts, "query") if not act.slot and act.value in ("book", *_ERRANDS)]
    reading.acts = [act for act in reading.acts if act not in meant]
    is_under_way = _is_under_way(utterance.topic)
    if set(ENDS) <= named and not is_under_way:
        # "My itinerary from Boston to Denver" is no booking to look up.
        acts = [act for act in acts if act.value != "look_up"]
    is_free = all(act.value == "flights" for act in reading.acts if act.slot == "subject") and named <= {"subject"}
    if (
        meant
        and is_free
        and not any(act.slot == "booking" for act in acts)
        and reading.labels.isdisjoint(("negate", "not"))
    ):
        return [*acts, replace(meant[0], slot="booking"), _HEDGE]
    agrees = "affirm" in reading.labels or any(act.slot == "booking" for act in acts)
    return acts + [_HEDGE] * (is_under_way and agrees and reading.cover.level != "full")


def _day_of_a_booking(reading: Reading) -> list[Act]:
    return _loose_day(reading) if "booking" in reading.labels or _is_under_way(reading.utterance.topic) else []


def _loose_day(reading: Reading) -> list[Act]:
    """ "Friday", "the third" and "the next day" count from the trip, which only the policy knows."""
    utterance = reading.utterance
    if "date" not in reading.named or "return_date" in reading.named:
        return []
    if "period" in reading.labels or utterance.topic.memory.get("period"):
        return []
    pieces = [piece for piece in reading.pieces if piece.label in ("date", "shift")]
    words = [word for piece in pieces if piece.label == "date" for word in utterance.said(piece)]
    days = [word for word in words if word in WEEKDAYS or re.fullmatch(r"\d\d?(st|nd|rd|th)", word)]
    if pieces and not words:
        return [Act("query", "day", pieces[0].value)]
    is_loose = len(days) == 1 and _FIXES_A_DAY.isdisjoint(words) and not any("/" in word for word in words)
    return [Act("query", "day", days[0])] if is_loose else []


def _keyed_choice(reading: Reading) -> Iterator[Act]:
    """A bare number that answers "which one?" is a place in the list, or a flight's number."""
    utterance = reading.utterance
    if len(utterance.words) == 1 and not utterance.in_question.isdisjoint(("flight", "leg")):
        read_out = utterance.topic.memory.get("read_out", ())
        places = {str(flight["number"]): str(at) for at, flight in enumerate(read_out, 1)}
        if place := (places | {"one": "1", "1": "1", "2": "2", "3": "3"}).get(utterance.words[0]):
            reading.cover = best_cover(utterance.words, [Piece(0, 1, "pick", place)])
            yield Act("query", "pick", place)


def _doubt_digits(reading: Reading) -> list[Act]:
    """Digits that fail their check are seldom a reference, unless the talk is of bookings."""
    is_wrong = any(act.slot == "reference" and not references.is_reference(act.value) for act in reading.acts)
    is_cued = any(act.slot == "booking" for act in reading.acts)
    if is_wrong and not is_cued and not (reading.utterance.is_active and reading.cover.level == "full"):
        reading.plausibility *= _FAILS_ITS_CHECK
    return []
