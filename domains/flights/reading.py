"""What the shared parser needs to read a traveller's words: the readers, and what their pieces mean together."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path

from agent.discourse.acts import Act, of_type
from agent.understanding.chart import Piece
from agent.understanding.grammar import Grammar
from agent.understanding.leftovers import skipped_runs
from agent.understanding.parser import Parser
from agent.understanding.plain_english import is_rare
from agent.understanding.queries import clauses
from agent.understanding.utterance import Reading, Utterance
from agent.understanding.words import spoken_length, words_of
from domains.flights.catalog import Catalog
from domains.flights.constraints import constraint_acts
from domains.flights.meaning import ANY
from domains.flights.quantities import code_pieces, quantity_pieces
from domains.flights.refusals import refusal_acts
from domains.flights.repair import Repairer
from domains.flights.revising import is_on_the_way_back, revised
from domains.flights.slots import DATES, DESTINATION, ENDS, ORIGIN, PLACE, SLOTS
from domains.flights.subjects import OF_ONE_FLIGHT, ON_THE_GROUND, SUBJECTS, subject_of
from domains.flights.when import when_acts, with_times
from domains.shared.air.mentions import SPOKEN, TYPED, name_pieces
from domains.shared.air.vocabulary import Vocabulary

_LONGEST_UNKNOWN_NAME = 3
_LONG_GAP = 10
_LEADS_TO_A_CONSTRAINT = ("from", "via", "between", "relation", "less")
_POINTERS = {(word, "one", *rest) for word in ("that", "this") for rest in ((), ("please",))}
_POINTS_BACK = ("it", "those", "same", "more", "later", "earlier")
_OF_A_REPAIR = 0.8


def parser_over(vocabulary: Vocabulary, catalog: Catalog) -> Parser:
    return Parser(
        "flights",
        Grammar(Path(__file__).parent / "grammar" / "en.yaml"),
        SLOTS,
        readers=[_read_picks, partial(_read_values, vocabulary, catalog)],
        semantics=[
            _subject, _second_subject, _places, _constraints, _when, _from_now, _next_departure, refusal_acts,
            _strange_names, _pointers, _garbled,
        ],
        prior=_doubt_repairs,
        words_in=words_of,
        restore=Repairer(catalog.codes).repaired,
        revise=revised,
    )  # fmt: skip


def _read_picks(utterance: Utterance) -> list[Piece]:
    """ "The first one" picks a flight only once some were read out, and "the first flight" is the earliest."""
    words, topic = utterance.words, utterance.topic
    picks = utterance.labelled("pick")
    utterance.pieces = [piece for piece in utterance.pieces if piece not in picks]
    if words in _POINTERS and topic.question and not topic.question.is_heard:
        # Over a list, it takes the last flight that was heard.
        utterance.pieces = [Piece(0, len(words), "affirm")]
    if of_type(topic.asked, "choose") or not topic.memory.get("answered"):
        return []
    return [replace(each, trust=0.92) for each in picks if words[each.end - 1] != "1st" or each.end == len(words)]


def _read_values(vocabulary: Vocabulary, catalog: Catalog, utterance: Utterance) -> list[Piece]:
    words, asked_for = utterance.words, {act.slot for act in of_type(utterance.topic.asked, "request")}
    pieces = with_times(words, utterance.pieces, utterance.now.date(), vocabulary.home_zone, asked_for)
    channel = TYPED if utterance.context.typed else SPOKEN
    for name in name_pieces(words, tuple(pieces), vocabulary, channel, not utterance.in_question.isdisjoint(ENDS)):
        is_a_place = name.label == "place" and name.value.best
        inside = vocabulary.places.holding(name.value.best) if is_a_place else frozenset()
        pieces.append(replace(name, value=replace(name.value, inside=inside)))
    utterance.pieces = pieces
    # "On" calls for an airline, and stays a filler in the cover.
    cues = [Piece(at, at + 1, "on", trust=0) for at, word in enumerate(words) if word in ("on", "with")]
    return [*cues, *quantity_pieces(words, pieces, asked_for), *code_pieces(words, pieces, catalog)]


def _doubt_repairs(reading: Reading) -> None:
    if words_of(reading.utterance.text)[: len(reading.utterance.words)] != reading.utterance.words:
        reading.plausibility = _OF_A_REPAIR


def _subject(reading: Reading) -> list[Act]:
    """By the grammar. Meaning decides where that finds none, or only a word for flying and no route."""
    subject = subject_of(reading.utterance.words, reading.pieces)
    meant = [act for act in of_type(reading.acts, "query") if act.value in SUBJECTS]
    reading.acts = [act for act in reading.acts if act not in meant]
    # "Which is the cheapest" narrows the last question, and leaves no word to guess another from.
    meant = [] if "rank" in reading.labels and not reading.cover.skipped else meant
    if meant and meant[0].value == "flights":
        subject = subject or (None if reading.utterance.is_active or reading.named else "flights")
    elif meant and subject in (None, "flights") and reading.named.isdisjoint(ENDS):
        subject = meant[0].value
    # "How many stops" is about a flight only if one has come up, or is named.
    if subject in OF_ONE_FLIGHT and not reading.utterance.topic.question:
        is_named = reading.labels & {"place", "airline", "flight_number", "fly", "noun", "code", "cabin", "meal"}
        subject = subject if is_named else None
    return [Act("inform", "subject", subject)] if subject else []


def _second_subject(reading: Reading) -> list[Act]:
    """ "How long is it, and how much is it?" """
    words, first = reading.utterance.words, _subject_in(reading)
    asked = (
        subject_of(words, [piece for piece in reading.pieces if piece.start in clause and piece.label == "ask"])
        for clause in list(clauses(words))[1:]
    )
    return [Act("query", "also", subject) for subject in asked if first and subject and subject != first][:1]


def _subject_in(reading: Reading) -> str | None:
    return next((act.value for act in reading.acts if act.slot == "subject"), None)


def _places(reading: Reading) -> Iterator[Act]:
    """The ends that no name fills: "to anywhere", or a strange word in answer to "where to?"."""
    utterance, said = reading.utterance, reading.roles.said
    if _subject_in(reading) in ON_THE_GROUND:
        return
    for cue, piece in pairwise(reading.pieces):
        for end in (ORIGIN, DESTINATION):
            if piece.label == "anywhere" and cue.label in (*end.cues, *end.far_cues) and end.name not in said:
                yield Act("inform", end.name, ANY)
    asked = utterance.in_question & {*ENDS, PLACE.name}
    if len(asked) == 1 and not reading.pieces and 0 < len(utterance.words) <= _LONGEST_UNKNOWN_NAME:
        yield Act("unknown", asked.pop(), " ".join(utterance.words) if any(map(is_rare, utterance.words)) else "")


def _constraints(reading: Reading) -> list[Act]:
    return constraint_acts(reading, _subject_in(reading))


def _when(reading: Reading) -> list[Act]:
    if _subject_in(reading) in ON_THE_GROUND:
        return []
    utterance = reading.utterance
    returning = is_on_the_way_back(reading.pieces, utterance.topic)
    return when_acts(utterance.words, reading.pieces, utterance.now.date(), utterance.topic, returning)


def _from_now(reading: Reading) -> list[Act]:
    """ "In two hours" is the earliest to leave, or the latest to arrive. "In the next two hours" starts now."""
    piece = next((piece for piece in reading.pieces if piece.label in ("delay", "within")), None)
    if piece is None or _subject_in(reading) in ON_THE_GROUND:
        return []
    now = reading.utterance.now
    then = now + piece.value
    days = {act.value for act in reading.acts if act.slot in DATES}
    if reading.named & {"depart", "arrive"} or days - {f"{then:%Y-%m-%d}"}:
        return [Act("unexplained", value=" ".join(reading.utterance.said(piece)))]
    verbs = [each.label for each in reading.pieces if each.label in ("leave", "arrive") and each.start < piece.start]
    if verbs[-1:] == ["arrive"]:
        slots = {"arrive_date": f"{then:%Y-%m-%d}", "arrive": f"by {then:%H:%M}"}
    elif piece.label == "within":
        window = f"between {now:%H:%M} {then:%H:%M}" if then.date() == now.date() else f"since {now:%H:%M}"
        slots = {"date": f"{now:%Y-%m-%d}", "depart": window}
    else:
        slots = {"date": f"{then:%Y-%m-%d}", "depart": f"since {then:%H:%M}"}
    return [Act("inform", slot, value) for slot, value in slots.items()]


def _strange_names(reading: Reading) -> Iterator[Act]:
    """A rare word after "on" or "for" may be a holiday or an airline that we lack."""
    words = reading.utterance.words
    if reading.utterance.context.typed and reading.named and not of_type(reading.acts, "unknown"):
        leads = ("on",) if reading.named & {*DATES} else ("on", "for", "over", "during")
        for run in skipped_runs(reading):
            said = words[run.start : run.stop]
            if run.start and words[run.start - 1] in leads and is_rare(said[-1]) and not said[-1].endswith("ing"):
                yield Act("unexplained", value=" ".join(said))


def _next_departure(reading: Reading) -> list[Act]:
    """ "The next flight to Chicago", with no day or time, is the earliest from now."""
    now, named = reading.utterance.now, reading.named
    is_next = ("next", "flight") in pairwise(reading.utterance.words) and "destination" in named
    if not is_next or named & {"date", "depart", "arrive"}:
        return []
    reading.acts = [act for act in reading.acts if act.type != "query"]
    slots = {"rank": "earliest", "date": f"{now:%Y-%m-%d}", "depart": f"after {now:%H:%M}"}
    return [Act("inform", slot, value) for slot, value in slots.items()]


def _pointers(reading: Reading) -> list[Act]:
    """Talk about what was last said. It means nothing until flights have come up."""
    utterance, pieces = reading.utterance, reading.pieces
    names = ["it" for pair in pairwise(utterance.words) if pair in (("the", "flight"), ("the", "ticket"))]
    names += [piece.label for piece in pieces if piece.label in ("back", "count")]
    names += ["unsure" for piece in pieces if piece.label == "anywhere"]
    names += ["capacity" for piece in pieces if piece.label == "ask" and piece.value == "capacity"]
    reading.acts += [Act("query", value=name) for name in names]
    idle = set() if utterance.topic.asked else {"unsure"}
    if not utterance.topic.question:
        idle |= {*_POINTS_BACK, *(() if reading.named else ("back", "out", "all", "count"))}
    # What is asked about "it" may lie in the words that were not understood.
    if not reading.named and ("command" in reading.labels or reading.cover.level != "full"):
        idle.add("it")
    reading.acts = [act for act in reading.acts if act.type != "query" or act.value not in idle]
    return [Act("query", "pick", piece.value) for piece in pieces if piece.label == "pick"][:1]


def _garbled(reading: Reading) -> list[Act]:
    """Enough of a spoken request was not understood, in the right place, that a constraint has likely been lost."""
    words, pieces = reading.utterance.words, reading.pieces
    if reading.utterance.context.typed or not reading.named:
        return []
    cues = {piece.end for piece in pieces if piece.label in _LEADS_TO_A_CONSTRAINT}
    cues |= {at + 1 for at, word in enumerate(words) if word == "on"}
    cues |= {b.end for a, b in pairwise(pieces) if (a.label, b.label) == ("place", "to")}
    if reading.labels.isdisjoint(ORIGIN.cues):
        # "... to Denver", with the origin lost
        cues |= {a.start - 1 for a, b in pairwise(pieces) if (a.label, b.label) == ("to", "place") and a.start}
    has_a_gap = spoken_length(reading.cover.skipped) >= _LONG_GAP or not cues.isdisjoint(
        (*reading.cover.gaps, len(words))
    )
    return [Act("query", value="garbled")] * has_a_gap
