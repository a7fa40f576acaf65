"""Which slot each name in an utterance fills: by the word before it, or by what was asked and what is missing."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from agent.dialogue.state import Topic
from agent.understanding.acts import of_type
from agent.understanding.chart import Cover, Piece
from agent.understanding.words import Words
from domains.bus.mentions import Mention

ENDS = ("origin", "destination")
ROLE_OF_CUE = {"from": "origin", "to": "destination", "for": "destination", "arrive": "destination"}


@dataclass
class Roles:
    said: dict[str, Mention] = field(default_factory=dict)
    denied: list[tuple[str, str]] = field(default_factory=list)
    """The slots and believed values that a "not ..." is aimed at."""
    guessed: int = 0
    """How many places had no word before them to say which end they are."""


def assign_roles(words: Words, cover: Cover, topic: Topic, number: Callable[[str, str], int]) -> Roles:
    """`number` gives the place of a slot's value in a mention's odds."""
    roles, cue, last_role = Roles(), "", ""
    bare: list[Mention] = []
    for piece in cover.pieces:
        if piece.label in ("place", "route") and cue == "not":
            roles.denied += _denied(piece, topic, number)
        elif piece.label == "route":
            roles.said["route"] = piece.value
        elif piece.label == "route_or_pronoun" and not topic.memory.get("offered"):
            roles.said["route"] = _faint(piece.value)
        elif piece.label == "place":
            if role := ROLE_OF_CUE.get(cue) or (last_role if cue in ("negate", "correction") else ""):
                roles.said[last_role := role] = piece.value
            elif cue == "at" and not last_role and not place_in_question(topic):
                roles.said[last_role := "origin"] = piece.value
            elif words[piece.start - 1 : piece.start] != ("in",) or not (last_role or bare):
                bare.append(piece.value)
        is_kept = piece.label in ("filler", "query") or (cue == "not" and piece.label in ROLE_OF_CUE)
        cue = cue if is_kept or (cue in ROLE_OF_CUE and piece.label == "at") else piece.label
    _place_bare_names(roles, list({mention.words: mention for mention in bare}.values()), topic)
    return roles


def _place_bare_names(roles: Roles, bare: list[Mention], topic: Topic) -> None:
    first = next((slot for slot, _ in roles.denied if slot in ENDS), None)
    if first is None and len(bare) == 1:
        missing = [role for role in ENDS if topic.belief.top(role)[0] is None]
        first = place_in_question(topic) or (missing[0] if missing else topic.memory.get("last_named", "destination"))
    open_roles = [role for role in sorted(ENDS, key=lambda role: role != first) if role not in roles.said]
    clearest = sorted(bare, key=lambda mention: -mention.odds.max())[: len(open_roles)]
    roles.said |= zip(open_roles, (mention for mention in bare if mention in clearest), strict=False)
    roles.guessed = len(clearest)


def _denied(piece: Piece, topic: Topic, number: Callable[[str, str], int]) -> list[tuple[str, str]]:
    odds = piece.value.odds
    believed = {slot: topic.belief.top(slot)[0] for slot in (ENDS if piece.label == "place" else ("route",))}
    return [(slot, value) for slot, value in believed.items() if value and odds[number(slot, value)] > odds.max() / 100]


def _faint(mention: Mention) -> Mention:
    """In "the next one from ...", "one" is route 1 only if route 1 makes the trip."""
    return Mention(mention.words, np.where(mention.odds == mention.odds.max(), 0.5 * len(mention.odds), 0.0))


def place_in_question(topic: Topic) -> str | None:
    slots = {act.slot for act in of_type(topic.asked, "request", "confirm", "choose") if act.slot in ENDS}
    return slots.pop() if len(slots) == 1 else None
