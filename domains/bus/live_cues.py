"""Telling when everyday words such as "late" are a question about how the buses are running."""

from collections.abc import Sequence
from dataclasses import replace

from agent.understanding.chart import Piece
from agent.understanding.utterance import Utterance
from agent.understanding.words import Words
from domains.bus.route_names import VEHICLES

_OF_BUSES = {"bus", "buses", "busses", *VEHICLES.values()}
_ASKING = {"is", "are", "was", "has", "will", "how", "any", "why", "whys", "whether", "if", "isnt"}
_OF_THE_CALLER = {"i", "im", "we", "ill", "too"}
# "How late does it run", "the late bus", "where is the bus stop".
_MEANS_OTHERWISE = {
    "live": {
        "does",
        "do",
        "can",
        "bus",
        "buses",
        "one",
        "night",
        "morning",
        "afternoon",
        "evening",
        "in",
        "enough",
        "as",
    },
    "whereabouts": {
        "stop",
        "stops",
        "station",
        "terminal",
        "leaving",
        "departing",
        "going",
        "headed",
        "heading",
        "from",
    },
}
_NAMED_PLAINLY = 0.99
_ARE_THERE = 2
_QUERIES = {"where": "whereabouts", "trouble": "alerts"}
_AFTER_THE_PRONOUN = {"after", "before", "that", "i", "you"}


def with_route_one(words: Words, cues: Sequence[Piece]) -> Words:
    """In "any detours on the one", that is a route."""
    if not any(cue.value in ("live", "alerts", "trouble", "where") for cue in cues):
        return words
    around = zip(("", *words), words, (*words[1:], ""), strict=False)
    return tuple(
        "1" if (before, word) == ("the", "one") and after not in _AFTER_THE_PRONOUN else word
        for before, word, after in around
    )


def read_live_questions(utterance: Utterance) -> list[Piece]:
    """The grammar's cues that are meant as questions. The other cues explain nothing."""
    words, cues, context = utterance.words, utterance.labelled("cue"), utterance.context
    utterance.pieces = [piece for piece in utterance.pieces if piece.label != "cue"]
    named = [piece for piece in utterance.labelled("route") if piece.trust >= _NAMED_PLAINLY]
    is_explicit = bool(named) or not _OF_BUSES.isdisjoint(words)
    queries = []
    for cue in cues:
        before, after = words[: cue.start], words[cue.end : cue.end + 1]
        if cue.value in ("more", "details"):
            is_meant = context.active == "bus" and any(map(context.topic.memory.get, ("notices_told", "steps_told")))
        elif cue.value == "where":
            # "Where is the 54", and nothing about where it goes.
            is_meant = any(
                p.start - cue.end <= 2 and {*words[p.end :]} <= {"bus", "now", "right", "please"} for p in named
            )
        elif cue.value == "live":
            is_question = (
                not _ASKING.isdisjoint(before) or words[cue.start] in _ASKING or len(before) == 0 == len(after)
            )
            is_meant = is_question and _OF_THE_CALLER.isdisjoint(before[-3:])
        elif cue.value == "trouble":
            # Streets have problems and closures too.
            is_meant = is_explicit or "stop" in words or (not after and len(before) <= _ARE_THERE)
        else:
            is_meant = True
        if is_meant and _MEANS_OTHERWISE.get(cue.value, set()).isdisjoint(after):
            queries.append(replace(cue, label="query", value=_QUERIES.get(cue.value, cue.value)))
    return queries
