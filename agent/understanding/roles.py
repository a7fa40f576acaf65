"""Which slot each name fills: by the cue before it, or else by what was asked and what is missing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from agent.understanding.chart import Cover, Piece
from agent.understanding.slots import Mention, Slot
from agent.understanding.utterance import Roles, Utterance
from agent.understanding.words import Words

_TRANSPARENT = ("filler", "query")
_VALUES = ("date", "clock", "part", "hour", "delay", "cabin", "trip", "passengers")
_ALIKE = 0.01
_CLOSE = 2


def without_reparanda(words: Words, cover: Cover, slots: Sequence[Slot]) -> Cover:
    """Drop what a self-correction replaces, and its "no sorry": "tomorrow, no sorry, Wednesday" is "Wednesday"."""
    edits = {p.start for p in cover.pieces if p.label in ("negate", "correction") or words[p.start] == "sorry"} - {0}
    if not edits:
        return cover
    cued = {cue: slot.name for slot in slots for cue in (*slot.cues, *slot.far_cues)}
    kept: list[Piece] = []
    for number, piece in enumerate(cover.pieces):
        is_value = piece.label in _VALUES or isinstance(piece.value, Mention)
        at = next((at for at in reversed(range(len(kept))) if kept[at].label == piece.label), None)
        if at is not None and (earlier := _route_restarted(kept, at, cover.pieces[number:], edits)):
            kept = [each for each in kept if each not in earlier and (each.start not in edits or each in kept[:at])]
        elif is_value and at is not None and _is_repair(kept[:at], kept[at + 1 :], edits, cued):
            kept[at:] = [each for each in kept[at + 1 :] if each.start not in edits]
        kept.append(piece)
    return replace(cover, pieces=tuple(kept))


def _route_restarted(kept: Sequence[Piece], at: int, rest: Sequence[Piece], edits: set[int]) -> Sequence[Piece]:
    """The first route of "A to B, no, C to D", which the second replaces whole."""
    route, earlier = [rest[0].label, "to", rest[0].label], kept[max(0, at - 2) : at + 1]
    is_twice = [piece.label for piece in earlier] == route == [piece.label for piece in rest[:3]]
    is_edited = any(piece.start in edits for piece in kept[at + 1 :])
    return earlier if is_twice and is_edited and isinstance(rest[0].value, Mention) else ()


def _is_repair(before: Sequence[Piece], between: Sequence[Piece], edits: set[int], cued: dict[str, str]) -> bool:
    """With a cue for another slot, as in "from the zoo, sorry, to the mall", the second name replaces nothing."""
    labels = [piece.label for piece in between]
    if "not" in labels or not (marks := [at for at, piece in enumerate(between) if piece.start in edits]):
        return False
    lead = next((piece.label for piece in reversed(before) if piece.label not in _TRANSPARENT), "")
    return lead != "not" and all(cued[label] == cued.get(lead) for label in labels[marks[0] :] if label in cued)


def assign_roles(utterance: Utterance, cover: Cover, slots: Sequence[Slot]) -> Roles:
    roles = Roles()
    for label in dict.fromkeys(slot.reads for slot in slots if slot.reads):
        _assign(
            roles, list(_names(label, utterance.words, cover, slots)), [s for s in slots if s.reads == label], utterance
        )
    return roles


@dataclass(frozen=True)
class _Name:
    mention: Mention
    cue: str
    is_denied: bool
    link: Words
    """The words since the last name of its kind."""


def _names(label: str, words: Words, cover: Cover, slots: Sequence[Slot]) -> Iterator[_Name]:
    far_cues = {cue for slot in slots if slot.reads == label for cue in slot.far_cues}
    cues = {cue for slot in slots for cue in (*slot.cues, *slot.far_cues)}
    weak_cues = {cue for slot in slots for cue in slot.weak_cues}
    cue, is_denied, end = "", False, None
    for piece in cover.pieces:
        # "I'm not driving, so Oakland": the "not" was for other words.
        is_denied &= piece.start - 1 not in cover.gaps
        if piece.label == label:
            yield _Name(piece.value, cue, is_denied, words[end : piece.start] if end else ())
            cue, is_denied, end = "", False, piece.end
        elif piece.label not in _TRANSPARENT:
            is_denied = piece.label == "not" or (is_denied and piece.label in cues)
            is_kept = (cue in cues and piece.label in weak_cues) or (cue in far_cues and piece.label not in cues)
            cue = cue if is_kept else piece.label


def _assign(roles: Roles, names: Sequence[_Name], rivals: Sequence[Slot], utterance: Utterance) -> None:
    ends = [slot for slot in rivals if not slot.is_waypoint]
    bare: list[list[Mention]] = []
    group: list[Mention] | None = None
    last, was_denied = None, False
    for at, name in enumerate(names):
        mention, slot = name.mention, _cued_slot(name.cue, rivals, roles, utterance)
        later = [(_cued_slot(each.cue, rivals, roles, utterance), each) for each in names[at + 1 :]]
        # In "arriving Friday, Boston to Denver", the verb is not Boston's.
        if slot and name.cue in slot.far_cues and later and later[0][0] is slot and later[0][1].link == ("to",):
            slot = None
        elif not slot and "then" in name.link and last is ends[-1]:
            slot = last
        is_listed = slot in (None, last) and _is_listed(name, later, last, ends)
        if was_denied := name.is_denied or (was_denied and bool(is_listed)):
            last = last if is_listed else slot
            roles.denied += _denied(mention, last, rivals, utterance)
        elif _merges(mention, slot, roles, bare, ends):
            pass
        elif is_listed and group:
            group.append(mention)
        elif slot:
            last, group = slot, _fill(roles, slot, name, rivals)
        # "Forbes and Murray in Squirrel Hill" is one place.
        elif name.link[-1:] != ("in",) or len(name.link) > _CLOSE:
            last = None
            bare.append(group := [mention])
    if len(bare) > len(ends) and (waypoint := next((slot for slot in rivals if slot.is_waypoint), None)):
        roles.said.setdefault(waypoint.name, []).extend(bare.pop(1))
    if bare:
        _place_bare_names(roles, bare, ends, utterance)
    # "To Elm Park, I mean from Elm Park" is not by way of it.
    at_ends = {mention.best for end in ends for mention in roles.said.get(end.name, ())} - {""}
    for slot in rivals:
        if slot.is_waypoint and at_ends.issuperset(mention.best for mention in roles.said.get(slot.name, ())):
            roles.said.pop(slot.name, None)


def _is_listed(
    name: _Name, later: Sequence[tuple[Slot | None, _Name]], last: Slot | None, ends: Sequence[Slot]
) -> bool:
    """True if it is an alternative to the name before it: "A or B", "A, B or C", "to A and B"."""
    if "or" in name.link or not (last and last.takes_several):
        return "or" in name.link
    if not name.link:
        return bool(later) and later[0][1].link == ("or",)
    # "From A and B" lists two origins only if a destination follows.
    goes_on = any(slot is ends[-1] and each.mention.best != name.mention.best for slot, each in later)
    return name.link == ("and",) and (last is not ends[0] or goes_on)


def _merges(mention: Mention, slot: Slot | None, roles: Roles, bare: list[list[Mention]], ends: Sequence[Slot]) -> bool:
    """True if the name only repeats an earlier one. Of "Washington, at Dulles", the narrower is kept."""
    is_whole = all(end.name in roles.said for end in ends)
    groups = [*roles.said.items(), *(("", group) for group in bare)]
    for name, group in groups if mention.best else ():
        for at, other in enumerate(group):
            is_same_role = slot is None or slot.name == name
            if is_same_role and other.best in mention.inside:
                group[at] = mention
                return True
            if (is_same_role and mention.best in other.inside) or (
                name and other.best == mention.best and (is_same_role or (is_whole and slot in ends))
            ):
                return True
    return False


def _fill(roles: Roles, slot: Slot, name: _Name, rivals: Sequence[Slot]) -> list[Mention]:
    """A second name after the same cue replaces the first, unless it is added on or the trip can have a waypoint."""
    mention, earlier = name.mention, roles.said.get(slot.name, [])
    waypoint = next((each for each in rivals if each.is_waypoint), None)
    ends = [each for each in rivals if each is not waypoint]
    first, last = ends[0], ends[-1]
    if slot is waypoint or (slot.takes_several and "then" not in name.link and {"and", "or"} & {*name.link}):
        roles.said[slot.name] = [*earlier, mention]
        return roles.said[slot.name]
    if earlier and slot is last and _takes_back(name):
        roles.unplaced += _others(earlier, mention)
    elif earlier and waypoint and slot is last:
        # "From A to B to C". With no origin, a "from" was misheard.
        roles.said.setdefault(waypoint.name if first.name in roles.said else first.name, []).extend(earlier)
    elif earlier and last.name not in roles.said and slot.name in roles.weakly_cued:
        # "I work at the zoo, and need a bus there from Oakland"
        roles.said[last.name] = earlier
    elif earlier and waypoint and last.name not in roles.said and len(name.link) <= _CLOSE:
        slot = last
    else:
        roles.unplaced += _others(earlier, mention)
    roles.said[slot.name] = [mention]
    if name.cue in slot.weak_cues:
        roles.weakly_cued.add(slot.name)
    return roles.said[slot.name]


def _takes_back(name: _Name) -> bool:
    return not {"mean", "meant", "sorry", "actually"}.isdisjoint(name.link)


def _cued_slot(cue: str, rivals: Sequence[Slot], roles: Roles, utterance: Utterance) -> Slot | None:
    if len(rivals) == 1:
        return rivals[0]
    is_open = not any(slot.name in roles.said for slot in rivals) and not slot_in_question(utterance, rivals)
    cued = (slot for slot in rivals if cue in (*slot.cues, *slot.far_cues) or (is_open and cue in slot.weak_cues))
    return next(cued, None)


def slot_in_question(utterance: Utterance, rivals: Sequence[Slot]) -> str | None:
    """The one of these that the open question is about, if it is about just one."""
    names = utterance.in_question & {slot.name for slot in rivals}
    return names.pop() if len(names) == 1 else None


def _denied(mention: Mention, cued: Slot | None, rivals: Sequence[Slot], utterance: Utterance) -> list[tuple[str, str]]:
    """What is believed and sounds like it. Where only one slot is possible, the value need not be believed."""
    rivals = [cued] if cued and cued.is_waypoint else rivals
    alike = {value for value, share in mention.shares if share >= _ALIKE}
    believed = [(slot.name, utterance.topic.belief.top(slot.name)[0] or "") for slot in rivals]
    denied = [(slot, value) for slot, value in believed if value in alike]
    return denied or ([(rivals[0].name, mention.best)] if len(rivals) == 1 and mention.best else [])


def _others(mentions: Sequence[Mention], kept: Mention) -> list[Mention]:
    return [mention for mention in mentions if mention.best != kept.best]


def _place_bare_names(roles: Roles, groups: list[list[Mention]], rivals: Sequence[Slot], utterance: Utterance) -> None:
    """Two go in the slots' order. One goes to the slot that was denied, asked for, missing, or last named."""
    names, topic = [slot.name for slot in rivals], utterance.topic
    placed = {mention.best for name in names for mention in roles.said.get(name, ())} - {""}
    groups = list({group[0].words: group for group in groups if group[0].best not in placed}.values())
    first = next((slot for slot, _ in roles.denied if slot in names), None)
    if first is None and len(groups) == 1:
        missing = [name for name in names if topic.belief.top(name)[0] is None]
        last_named = topic.memory.get("last_named", names[-1])
        first = slot_in_question(utterance, rivals) or (missing[0] if missing else last_named)
    free = [name for name in sorted(names, key=lambda name: name != first) if name not in roles.said]
    clearest = sorted(groups, key=lambda group: (group[0].distance, -len(group[0].words)))[: len(free)]
    roles.said |= zip(free, (group for group in groups if group in clearest), strict=False)
    roles.unplaced += [group[0] for group in groups if group not in clearest]
    roles.guessed += len(clearest)
