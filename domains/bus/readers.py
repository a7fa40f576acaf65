"""The parser's readers of times, of questions, and of places that are not known."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from agent.dialogue.state import Topic
from agent.understanding.acts import Act, of_type
from agent.understanding.chart import Cover, Piece
from agent.understanding.when.clock_times import time_pieces
from agent.understanding.words import Words
from domains.bus.roles import ENDS, ROLE_OF_CUE

_LEADS_TO_TIME = {"at", "by", "after", "leave_by", "arrive", "from", "date", "not", "negate", "correction"}
_LAST_HOUR = 24


def unknown_places(words: Words, cover: Cover, acts: Sequence[Act]) -> list[Act]:
    """Words that stand where a place should, and match none."""
    covered = {at for piece in cover.pieces for at in range(piece.start, piece.end)}
    unknown = {}
    for cue in (piece for piece in cover.pieces if piece.label in ("from", "to")):
        slot = ROLE_OF_CUE[cue.label]
        end = start = cue.end + (words[cue.end : cue.end + 1] == ("the",))
        while end < len(words) and end not in covered:
            end += 1
        if end > start and not any(act.slot == slot for act in acts):
            unknown[slot] = Act("unknown", slot, " ".join(words[start:end]))
    return list(unknown.values())


def likely_times(words: Words, known: Sequence[Piece], topic: Topic) -> list[Piece]:
    """A bare number is a time only after a word that calls for one, or when a time is being put right."""
    has_time = topic.belief.top("time")[0] not in (None, "now")
    cues = _LEADS_TO_TIME if has_time else _LEADS_TO_TIME - {"not", "negate", "correction"}
    cued = {piece.end for piece in known if piece.label in cues}
    cued |= {at + 1 for at, word in enumerate(words) if has_time and word == "about"}
    before_part = {piece.start for piece in known if piece.label in ("part", "date")}
    is_asked = any(act.slot == "time" for act in of_type(topic.asked, "request", "confirm", "choose"))
    times = [
        Piece(at, at + 2, "bad_time", f"{word} {after}")
        for at, (word, after) in enumerate(pairwise(words))
        if after == "oclock" and word.isdigit() and int(word) > _LAST_HOUR
    ]
    for piece in time_pieces(words):
        is_pair = piece.end - piece.start > 1 and words[piece.start].isdigit()
        if piece.label == "delay" or piece.value.marked or piece.start in cued or is_asked:
            times.append(replace(piece, trust=0.98))
        elif piece.end in before_part or is_pair:
            times.append(replace(piece, trust=0.74))
    return times


def queries(words: Words, cover: Cover, acts: Sequence[Act]) -> list[Act]:
    asked = [piece.value for piece in cover.pieces if piece.label == "query"]
    asked += ["ride" for piece in cover.pieces if words[piece.start : piece.end] == ("bus", "for")]
    asked += ["unsure" for piece in cover.pieces if piece.label == "unsure"]
    named = {act.slot for act in of_type(acts, "inform")}
    if words[:1] in (("does",), ("do",), ("will",)) and "route" in named and len(named & set(ENDS)) == 1:
        asked.append("serves")
    if words[:1] == ("where",) and named == {"route"} and "next" not in asked:
        asked.append("route")
    if cover.level == "spotted" and not named:
        asked = [name for name in asked if name not in ("next", "unsure")]
    return [Act("query", value=name) for name in dict.fromkeys(asked)]
