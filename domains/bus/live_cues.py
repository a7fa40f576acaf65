"""Telling when everyday words such as "late" are a question about how the buses are running."""

from collections.abc import Sequence
from dataclasses import replace

from agent.dialogue.domain import Context
from agent.understanding.chart import Piece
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
_NAMED_PLAINLY, _ROUTE_SHAPED = 0.99, 0.85
_SHORT_QUESTION = 5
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


def is_for_anyone(words: Words, context: Context) -> bool:
    """ "Any delays?", to open a call: it is ours only if no other domain wants it."""
    is_open_question = "any" in words and len(words) <= _SHORT_QUESTION and _OF_BUSES.isdisjoint(words)
    return context.active is None and is_open_question


def _is_numbered(route: Piece) -> bool:
    return any(word.isdigit() for word in route.value.words)


def live_queries(words: Words, cues: Sequence[Piece], routes: Sequence[Piece], context: Context) -> list[Piece]:
    """The cues that are meant as questions, and meant for the bus line."""
    named = [piece for piece in routes if piece.label == "route" and piece.trust >= _NAMED_PLAINLY]
    has_route = any(piece.trust >= _ROUTE_SHAPED for piece in routes if _is_numbered(piece))
    is_explicit = bool(named) or has_route or not _OF_BUSES.isdisjoint(words)
    is_ours = is_explicit or context.active == "bus" or is_for_anyone(words, context)
    queries = []
    for cue in cues:
        before, after = words[: cue.start], words[cue.end : cue.end + 1]
        if cue.value in ("more", "details"):
            is_meant = context.active == "bus" and bool(context.topic.memory.get("notices_told"))
        elif cue.value == "where":
            # "Where is the 54", and nothing about where it goes.
            is_meant = any(
                p.start - cue.end <= 2 and {*words[p.end :]} <= {"bus", "now", "right", "please"} for p in named
            )
        elif cue.value == "live":
            is_question = (
                not _ASKING.isdisjoint(before) or words[cue.start] in _ASKING or len(before) == 0 == len(after)
            )
            is_meant = is_ours and is_question and _OF_THE_CALLER.isdisjoint(before[-3:])
        elif cue.value == "trouble":
            # Streets have problems and closures too.
            is_meant = is_ours and (is_explicit or "stop" in words or (not after and len(before) <= _ARE_THERE))
        else:
            is_meant = is_ours
        if is_meant and _MEANS_OTHERWISE.get(cue.value, set()).isdisjoint(after):
            queries.append(replace(cue, label="query", value=_QUERIES.get(cue.value, cue.value)))
    return queries
