"""Which slot each name fills: by the cue before it, or else by what was asked and what is missing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from agent.understanding.chart import Cover, Piece
from agent.understanding.slots import Mention, Slot
from agent.understanding.utterance import Roles, Utterance
from agent.understanding.words import Words

_TRANSPARENT = ("filler", "query")
_VALUES = ("date", "clock", "part", "hour", "delay")
_ALIKE = 0.01


def without_reparanda(words: Words, cover: Cover, slots: Sequence[Slot]) -> Cover:
    """Drop what a self-correction replaces, and its "no sorry": "tomorrow, no sorry, Wednesday" is "Wednesday"."""
    edits = {p.start for p in cover.pieces if p.label in ("negate", "correction") or words[p.start] == "sorry"} - {0}
    if not edits:
        return cover
    cued = {cue: slot.name for slot in slots for cue in slot.cues}
    kept: list[Piece] = []
    for piece in cover.pieces:
        is_value = piece.label in _VALUES or isinstance(piece.value, Mention)
        at = next((at for at in reversed(range(len(kept))) if kept[at].label == piece.label), None)
        if is_value and at is not None and _is_repair(kept[:at], kept[at + 1 :], edits, cued):
            kept[at:] = [each for each in kept[at + 1 :] if each.start not in edits]
        kept.append(piece)
    return replace(cover, pieces=tuple(kept))


def _is_repair(before: Sequence[Piece], between: Sequence[Piece], edits: set[int], cued: dict[str, str]) -> bool:
    """With a cue for another slot, as in "from the zoo, sorry, to the mall", the second name replaces nothing."""
    labels = [piece.label for piece in between]
    if "not" in labels or not (marks := [at for at, piece in enumerate(between) if piece.start in edits]):
        return False
    lead = next((piece.label for piece in reversed(before) if piece.label not in _TRANSPARENT), "")
    return lead != "not" and all(cued[label] == cued.get(lead) for label in labels[marks[0] :] if label in cued)


def assign_roles(utterance: Utterance, cover: Cover, slots: Sequence[Slot]) -> Roles:
    roles, cue, words = Roles(), "", utterance.words
    cues = {cue for slot in slots for cue in slot.cues}
    weak_cues = {cue for slot in slots for cue in slot.weak_cues}
    bare: dict[str, list[list[Mention]]] = defaultdict(list)
    latest: dict[str, tuple[Piece, list[Mention]]] = {}
    for piece in cover.pieces:
        if rivals := [slot for slot in slots if slot.reads == piece.label]:
            last, group = latest.get(piece.label, (None, []))
            slot = _cued_slot(cue, rivals, roles, utterance)
            if cue == "not":
                roles.denied += _denied(piece.value, rivals, utterance)
            elif last and "or" in words[last.end : piece.start] and (not slot or roles.said.get(slot.name) is group):
                group.append(piece.value)
            elif slot:
                roles.unplaced += _others(roles.said.get(slot.name, ()), piece.value)
                roles.said[slot.name] = group = [piece.value]
            # "Forbes and Murray in Squirrel Hill" is one place.
            elif not (last and words[piece.start - 1] == "in"):
                bare[piece.label].append(group := [piece.value])
            latest[piece.label] = piece, group
        is_kept = piece.label in _TRANSPARENT or (cue == "not" and piece.label in cues)
        cue = cue if is_kept or (cue in cues and piece.label in weak_cues) else piece.label
    for label, groups in bare.items():
        _place_bare_names(roles, groups, [slot for slot in slots if slot.reads == label], utterance)
    return roles


def _cued_slot(cue: str, rivals: Sequence[Slot], roles: Roles, utterance: Utterance) -> Slot | None:
    if len(rivals) == 1:
        return rivals[0]
    is_open = not any(slot.name in roles.said for slot in rivals) and not slot_in_question(utterance, rivals)
    return next((slot for slot in rivals if cue in slot.cues or (is_open and cue in slot.weak_cues)), None)


def slot_in_question(utterance: Utterance, rivals: Sequence[Slot]) -> str | None:
    """The one of these that the open question is about, if it is about just one."""
    names = utterance.in_question & {slot.name for slot in rivals}
    return names.pop() if len(names) == 1 else None


def _denied(mention: Mention, rivals: Sequence[Slot], utterance: Utterance) -> list[tuple[str, str]]:
    """What is believed and sounds like it. Where only one slot is possible, the value need not be believed."""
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
