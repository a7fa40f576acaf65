"""What the shared parser needs to read a rider's words: the bus line's readers, and what its pieces mean together."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from agent.discourse.acts import Act
from agent.understanding.chart import Piece
from agent.understanding.grammar import Grammar
from agent.understanding.parser import Parser
from agent.understanding.queries import LIKELY
from agent.understanding.stories import recalled
from agent.understanding.utterance import Reading, Utterance
from agent.understanding.words import Words, words_of
from domains.bus.live_cues import read_live_questions
from domains.bus.place_mentions import read_stops
from domains.bus.prior import TimetablePrior
from domains.bus.qualifiers import qualifier_acts, read_riders
from domains.bus.reach import Reach
from domains.bus.route_mentions import read_routes
from domains.bus.route_names import VEHICLES
from domains.bus.slots import ENDS, SLOTS
from domains.bus.timetable import Timetable
from domains.bus.when import when_acts, with_times
from domains.shared.places.channel import SPOKEN

_POINTERS = {("that", "one"), ("this", "one"), ("last", "one")}
_SHORT_POINTER = 3
_BARE_CUES = dict.fromkeys([("im",), ("i", "am"), ("we", "are")], "from")
_BARE_CUES |= dict.fromkeys([("going",), ("go",), ("headed",), ("heading",)], "to")
# Just over a filler's trust.
_A_BARE_CUE = 0.81
_WHEN = ("date", "clock", "part", "timing")
_BEFORE_A_ROUTE = {"the", "route", "number", "bus"}


def parser_over(timetable: Timetable) -> Parser:
    places, routes = timetable.places, timetable.routes
    return Parser(
        "bus",
        Grammar(Path(__file__).parent / "grammar" / "en.yaml"),
        SLOTS,
        readers=[
            read_riders,
            _read_when,
            partial(read_routes, routes),
            _routes_to_avoid,
            partial(_read_agencies, {words_of(name): name for name in timetable.agencies}),
            _first_and_last,
            _back_at_a_time,
            _times_gone_by,
            read_live_questions,
            partial(read_stops, places),
            _vehicles_are_not_terminals,
            _cues_without_a_preposition,
        ],
        semantics=[_when, _about_an_agency, _no_unknown_one, _about_a_route, _pointer_over_a_list, qualifier_acts],
        prior=TimetablePrior(places, routes, Reach(timetable.network, places, routes)),
        spoken_readings=SPOKEN.readings,
    )


def _read_when(utterance: Utterance) -> list[Piece]:
    utterance.pieces = with_times(utterance.words, utterance.pieces, utterance.topic, utterance.now)
    return []


def _routes_to_avoid(utterance: Utterance) -> list[Piece]:
    """Before anything but a route, "avoid" is left unexplained, so that the rider is told."""
    cues, routes = utterance.labelled("avoid"), utterance.before("route")
    for _ in _BEFORE_A_ROUTE:
        routes |= {at - 1 for at in routes if utterance.words[at - 1] in _BEFORE_A_ROUTE}
    utterance.pieces = [piece for piece in utterance.pieces if piece.label != "avoid"]
    return [replace(cue, label="not") for cue in cues if cue.end in routes]


def _read_agencies(agencies: Mapping[Words, str], utterance: Utterance) -> list[Piece]:
    """An agency's name, after words that ask for a phone number."""
    cues, words = utterance.labelled("phone"), utterance.words
    utterance.pieces = [piece for piece in utterance.pieces if piece.label != "phone"]
    return [
        Piece(cue.start, cue.end + len(said), "agency", name)
        for cue in cues
        for said, name in agencies.items()
        if words[cue.end : cue.end + len(said)] == said
    ]


def _about_an_agency(reading: Reading) -> Iterator[Act]:
    for piece in reading.pieces:
        if piece.label == "agency":
            yield from (Act("query", value="contact"), Act("query", "agency", piece.value))


def _first_and_last(utterance: Utterance) -> list[Piece]:
    """By itself the word is the day's first or last ride only as an adjective: not in "let me get a pen first"."""
    words, heads = utterance.words, utterance.before("route", "from", "to", "date", "today", "part", "query")
    utterance.pieces = [
        piece
        for piece in utterance.pieces
        if piece.label != "timing"
        or len(utterance.said(piece)) > 1
        or piece.end in heads
        or (piece.end == len(words) and (len(words) <= _SHORT_POINTER or words[piece.start - 1] == "the"))
        or words[piece.start : piece.end] in (("earliest",), ("latest",))
        or words[piece.end : piece.end + 1] in (("number",), ("route",), ("train",), ("trip",), ("ride",))
    ]
    return []


def _back_at_a_time(utterance: Utterance) -> Iterator[Piece]:
    """ "Out at nine, back at five" """
    times = utterance.before("clock", "hour")
    leads = {piece.start for piece in utterance.labelled("at", "by", "after") if piece.end in times}
    for at, word in enumerate(utterance.words):
        if word in ("back", "home") and at + 1 in leads and any(start < at for start in times):
            yield Piece(at, at + 1, "query", "back")


def _times_gone_by(utterance: Utterance) -> list[Piece]:
    """ "I missed the 7:55" and "last Tuesday I waited an hour" do not say when to ride."""
    story = recalled(utterance)
    utterance.pieces = [
        replace(piece, label="aside", value="") if piece.start in story and piece.label in _WHEN else piece
        for piece in utterance.pieces
    ]
    return []


def _when(reading: Reading) -> list[Act]:
    return when_acts(reading.pieces, reading.utterance.now, reading.utterance.topic.belief)


def _no_unknown_one(reading: Reading) -> list[Act]:
    """A "one" that is not route 1 is a pronoun."""
    reading.acts = [act for act in reading.acts if (act.type, act.value) != ("unknown", "one")]
    return []


def _about_a_route(reading: Reading) -> Iterator[Act]:
    """These two questions have no words of their own: "does the 54 go to the zoo", "where does the 54 go"."""
    first, named = reading.utterance.words[:1], reading.named
    if first in (("does",), ("do",), ("will",)) and "route" in named and len(named & set(ENDS)) == 1:
        yield Act("query", value="serves")
    if first == ("where",) and named == {"route"} and not reading.asks("next"):
        yield Act("query", value="route")
    if question := _about_its_service(reading):
        yield Act("query", value=question)


def _about_its_service(reading: Reading) -> str | None:
    """The grammar passes over every word of "is the 54 running on Sunday" but the route and the day."""
    utterance, named = reading.utterance, reading.named
    is_phrased = any(act.type == "query" and act.value != "ride" for act in reading.acts) or "timing" in reading.labels
    has_a_day = "date" in named or bool(utterance.labelled("days"))
    if is_phrased or not named.isdisjoint(ENDS) or len(utterance.words) <= _SHORT_POINTER:
        return None
    meant = utterance.context.meant(None) if has_a_day or "route" in named else {}
    questions = ("earliest", "latest", *["runs"] * has_a_day)
    return next((question for question in questions if meant.get(question, 0) >= LIKELY), None)


def _vehicles_are_not_terminals(utterance: Utterance) -> list[Piece]:
    """Unless a place is asked for or led to, "the Harbor ferry" is the boat."""
    words, leads = utterance.words, utterance.after("from", "to", "at", "arrive")
    vehicles = [
        piece
        for piece in utterance.labelled("route")
        if words[piece.end - 1] in VEHICLES.values() and leads.isdisjoint(range(piece.start - 2, piece.start + 1))
    ]
    if utterance.in_question.isdisjoint(ENDS):
        taken = {at for piece in vehicles for at in range(piece.start - (words[piece.start - 1] == "the"), piece.end)}
        utterance.pieces = [
            piece
            for piece in utterance.pieces
            if piece.label != "place" or not taken.issuperset(range(piece.start, piece.end))
        ]
    return []


def _cues_without_a_preposition(utterance: Utterance) -> Iterator[Piece]:
    """ "I'm downtown, going home": only right before a place do these words lead to it."""
    for end in utterance.before("place"):
        for said, label in _BARE_CUES.items():
            if utterance.words[max(0, end - len(said)) : end] == said:
                yield Piece(end - len(said), end, label, "", _A_BARE_CUE)


def _pointer_over_a_list(reading: Reading) -> list[Act]:
    """Said over a list of departures, "the last one" is not the last of the day."""
    words, topic = reading.utterance.words, reading.utterance.topic
    is_a_list = topic.memory.get("intent") == "departures" or not topic.belief.top("destination")[0]
    is_cut = topic.question and not topic.question.is_heard and is_a_list
    if is_cut and topic.memory.get("cursor") and words[-2:] in _POINTERS and len(words) <= _SHORT_POINTER:
        reading.acts = [Act("query", value="boarding")]
    return []
