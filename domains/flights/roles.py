"""Which end of the trip each place is: by the words before it, or else by what was asked and what is missing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from agent.dialogue.state import Topic
from agent.understanding.acts import of_type
from agent.understanding.chart import Piece
from agent.understanding.slots import Mention
from domains.flights.vocabulary import Names

ENDS = ("origin", "destination")
ROLE_OF_CUE = {
    "from": "origin",
    "leave": "origin",
    "between": "origin",
    "to": "destination",
    "arrive": "destination",
    "via": "via",
}
_WEAK_CUES = ("leave", "arrive", "between")


@dataclass
class Roles:
    """Several places in one role are alternatives."""

    said: dict[str, list[Mention]] = field(default_factory=dict)
    refused: list[tuple[str, Mention]] = field(default_factory=list)


def end_in_question(topic: Topic) -> str | None:
    slots = {act.slot for act in of_type(topic.asked, "request", "confirm", "choose") if act.slot in ENDS}
    return slots.pop() if len(slots) == 1 else None


def assign_roles(pieces: Sequence[Piece], topic: Topic, places: Names) -> Roles:
    roles, bare = Roles(), list[list[Mention]]()
    cue, last_role, since_place = "", "", set[str]()
    has_cue_for = {ROLE_OF_CUE.get(a.label) for a, b in pairwise(pieces) if b.label == "place"}
    for at, piece in enumerate(pieces):
        if piece.label != "place":
            since_place.add(piece.label)
            if piece.label not in ("not", "filler", "fly", *ROLE_OF_CUE):
                since_place.discard("not")
            if piece.label in ROLE_OF_CUE:
                cue = piece.label
            elif piece.label in ("clock", "noun", "fly") and cue in ("to", "between"):
                cue = ""
            continue
        mention, role = piece.value, ROLE_OF_CUE.get(cue, "")
        before_to = [each.label for each in pieces[at + 1 : at + 3]] == ["to", "place"]
        if "then" in since_place and last_role == "destination" and not role:
            role = "destination"
        if cue in _WEAK_CUES and before_to and "origin" not in roles.said:
            role = "origin"
        # "From A and B" lists two origins only if a destination follows.
        is_listed = since_place == {"and"} and (last_role != "origin" or "destination" in has_cue_for)
        if "not" in since_place:
            roles.refused.append((role, mention))
        elif _is_repeat(mention, role, roles, bare, places):
            pass
        elif last_role and since_place & {"negate", "correction"} and role in ("", last_role):
            roles.said[last_role] = [mention]
        elif not role and last_role and ("or" in since_place or is_listed):
            roles.said[last_role].append(mention)
        elif role:
            _fill(roles, role, mention, is_alternative=bool(since_place & {"or", "and"}))
            last_role = role
        elif since_place == {"or"} and bare:
            bare[-1].append(mention)
        else:
            bare.append([mention])
        cue, since_place = "", set()
    _place_the_rest(roles, bare, topic)
    return roles


def _is_repeat(mention: Mention, role: str, roles: Roles, bare: list[list[Mention]], places: Names) -> bool:
    """ "... arriving in Denver by noon" adds nothing. "Dulles in Washington" keeps the narrower name."""
    if not mention.best:
        return False
    airports = places.by_value[mention.best].airports
    earlier = [(slot, group) for slot, group in roles.said.items()] + [("", group) for group in bare if not role]
    for slot, group in earlier:
        for at, other in enumerate(group):
            theirs = places.by_value[other.best].airports if other.best else frozenset()
            if other.best == mention.best and (role in ("", slot) or set(ENDS) <= roles.said.keys()):
                return True
            is_its_state = places.by_value[mention.best].kind == "state" and theirs and theirs <= airports
            if is_its_state and role in ("", slot):
                return True
            is_airport = "airport" in (
                places.by_value[mention.best].kind,
                other.best and places.by_value[other.best].kind,
            )
            if is_airport and role in ("", slot) and theirs and (airports <= theirs or theirs <= airports):
                group[at] = mention if airports < theirs else other
                return True
    return False


def _fill(roles: Roles, role: str, mention: Mention, is_alternative: bool) -> None:
    if role not in roles.said:
        roles.said[role] = [mention]
    elif is_alternative or role == "via":
        roles.said[role].append(mention)
    elif role == "destination" and "origin" in roles.said:
        # "From A to B to C"
        roles.said.setdefault("via", []).extend(roles.said[role])
        roles.said[role] = [mention]
    else:
        # Both ends with one cue: a "to" or a "from" was misheard.
        roles.said.setdefault("origin", roles.said[role])
        roles.said["destination"] = [mention]


def _place_the_rest(roles: Roles, bare: list[list[Mention]], topic: Topic) -> None:
    first = end_in_question(topic)
    for _, mention in roles.refused:
        first = next((end for end in ENDS if topic.belief.top(end)[0] == mention.best), first)
    if len(bare) > 1:
        first = "origin"
    elif first is None:
        missing = [end for end in ENDS if topic.belief.top(end)[0] is None]
        first = missing[0] if missing else topic.memory.get("last_named", "destination")
    open_ends = [end for end in sorted(ENDS, key=lambda end: end != first) if end not in roles.said]
    if len(bare) == len(open_ends) + 1 == 3:
        roles.said.setdefault("via", bare.pop(1))
    roles.said |= dict(zip(open_ends, bare, strict=False))
