"""The acts that every domain reads in the same way: yes, no, commands, and picking from a list."""

from collections.abc import Sequence

from agent.discourse.acts import Act, of_type
from agent.understanding.chart import Cover, Piece

# These are also said in passing ("hi, I need ...", "I need help getting to ..."), where they ask for nothing.
_ONLY_BY_THEMSELVES = {"hello", "thanks", "help", "wait", "person", "repeat", "goodbye", "slower", "louder", "spell"}


def common_acts(cover: Cover, domain_acts: Sequence[Act], asked: Sequence[Act]) -> list[Act]:
    """The acts to add to those that the domain found."""
    acts = []
    if len(cover.pieces) == 1 and cover.level == "full" and cover.pieces[0].label == "protest":
        is_an_answer = of_type(asked, "confirm", "offer", "choose")
        return [Act("negate") if is_an_answer else Act("command", value=cover.pieces[0].value)]
    polar = [piece for piece in cover.pieces if piece.label in ("affirm", "negate")]
    # A stray "right" or "no" among words that were not understood answers nothing.
    polar = [
        piece for piece in polar if not piece.start or (cover.level != "spotted" and not _is_in_talk(piece, cover))
    ]
    if polar:
        acts.append(Act("negate" if any(piece.label == "negate" for piece in polar) else "affirm"))
    commands = [piece.value for piece in cover.pieces if piece.label == "command"]
    if len(cover.pieces) == 1 and cover.level == "full" and cover.pieces[0].label == "alone":
        commands = [cover.pieces[0].value]
    if domain_acts:
        commands = [command for command in commands if command not in _ONLY_BY_THEMSELVES]
    if commands and cover.level != "spotted":
        urgent = [command for command in commands if command not in ("hello", "thanks")]
        acts.append(Act("command", value=(urgent or commands)[-1]))
    if not of_type(domain_acts, "inform"):
        acts += _choice(cover, asked)
    return acts


def _is_in_talk(piece: Piece, cover: Cover) -> bool:
    """One word with a content word after it is an adjective: "the wrong bus"."""
    following = next((each for each in cover.pieces if each.start == piece.end), None)
    is_led = any(each.end == piece.start and each.label == "filler" for each in cover.pieces)
    is_followed = piece.end in cover.gaps or (following is not None and following.label == "query")
    return piece.end - piece.start == 1 and is_led and is_followed and bool(cover.gaps)


def _choice(cover: Cover, asked: Sequence[Act]) -> list[Act]:
    offered = of_type(asked, "choose")
    for piece in cover.pieces:
        # "That one" points at something only when the caller has cut in on the list.
        if piece.label == "ordinal" and (piece.value != "that" or of_type(asked, "confirm")):
            number = len(offered) if piece.value in ("last", "that") else int(piece.value)
            if 0 < number <= len(offered):
                return [Act("inform", offered[number - 1].slot, offered[number - 1].value)]
    return []
