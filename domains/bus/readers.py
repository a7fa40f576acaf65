"""The parser's readers of questions, and of places that are not known."""

from collections.abc import Sequence

from agent.understanding.acts import Act, of_type
from agent.understanding.chart import Cover
from agent.understanding.words import Words
from domains.bus.roles import ENDS, ROLE_OF_CUE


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
