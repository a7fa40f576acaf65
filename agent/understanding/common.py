"""The acts that every domain reads in the same way: yes, no, commands, and picking from a list."""

from collections.abc import Sequence

from agent.understanding.acts import Act, of_type
from agent.understanding.chart import Cover

# These are also said in passing ("hi, I need ...", "I need help getting to ..."), where they ask for nothing.
_ONLY_BY_THEMSELVES = {"hello", "thanks", "help", "wait", "person", "repeat", "goodbye"}


def common_acts(cover: Cover, domain_acts: Sequence[Act], asked: Sequence[Act]) -> list[Act]:
    """The acts to add to those that the domain found."""
    acts = []
    if len(cover.pieces) == 1 and cover.level == "full" and cover.pieces[0].label == "protest":
        is_an_answer = of_type(asked, "confirm", "offer", "choose")
        return [Act("negate") if is_an_answer else Act("command", value=cover.pieces[0].value)]
    polar = [piece for piece in cover.pieces if piece.label in ("affirm", "negate")]
    # A stray "right" or "no" among words that were not understood answers nothing.
    if polar and (cover.level != "spotted" or polar[0].start == 0):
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


def _choice(cover: Cover, asked: Sequence[Act]) -> list[Act]:
    offered = of_type(asked, "choose")
    for piece in cover.pieces:
        # "That one" points at something only when the caller has cut in on the list.
        if piece.label == "ordinal" and (piece.value != "that" or of_type(asked, "confirm")):
            number = len(offered) if piece.value in ("last", "that") else int(piece.value)
            if 0 < number <= len(offered):
                return [Act("inform", offered[number - 1].slot, offered[number - 1].value)]
    return []
