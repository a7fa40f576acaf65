"""Choosing the question that tells the candidates apart."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping

from agent.dialogue.keypad import as_keys
from agent.understanding.sounds import sound_keys
from db.directory import Entry
from domains.directory.roster import Roster, letters, plain_words

# Our guess at how often a caller can answer, and is understood.
_ANSWERABLE = {"family": 0.9, "given": 0.85, "department": 0.7, "site": 0.55, "spelled": 0.5, "title": 0.45}
_BY_KEYS = {"given_keys": 0.85}
_LEAST_BITS = 0.15


def best_question(
    roster: Roster, candidates: Mapping[str, float], spent: Collection[str], by_keys: bool = False
) -> str | None:
    """The slot whose answer is worth the most bits, allowing that the caller may not know it."""
    slots = _BY_KEYS if by_keys else _ANSWERABLE
    worth = {slot: known * _bits(roster, candidates, slot) for slot, known in slots.items() if slot not in spent}
    best = max(worth, key=worth.__getitem__, default=None)
    return best if best and worth[best] >= _LEAST_BITS else None


def telling_details(entries: list[Entry], spent: Collection[str]) -> list[str] | None:
    """What to say beside their names, so that no two of these sound alike. None if nothing that is left will do."""
    said = [(sound,) for sound in _answers(entries, "name")]
    details: list[str] = []
    groups: list[tuple[str, ...]] = list(said)
    for slot in ("department", "site", "title"):
        with_it = [(*group, answer) for group, answer in zip(groups, _answers(entries, slot), strict=True)]
        if slot not in spent and len(set(with_it)) > len(set(groups)):
            details, groups = [*details, slot], with_it
    return details if len(set(groups)) == len(entries) else None


def _bits(roster: Roster, candidates: Mapping[str, float], slot: str) -> float:
    """Those with nothing listed stay in question whatever the answer, so they add nothing."""
    shares: dict[str, float] = defaultdict(float)
    total = sum(candidates.values())
    for answer, p in zip(_answers([roster.entries[key] for key in candidates], slot), candidates.values(), strict=True):
        shares[answer] += p / total
    unlisted = shares.pop("", 0.0)
    return -sum(share * math.log2(share + unlisted) for share in shares.values())


def _answers(entries: list[Entry], slot: str) -> list[str]:
    """Answers that sound the same are the same answer."""
    if slot == "spelled":
        return [letters(entry.family) for entry in entries]
    if slot == "given_keys":
        return [as_keys(letters(entry.given)) for entry in entries]
    # Vowels alone are too little to tell two names apart on the phone.
    keys = sound_keys(plain_words(getattr(entry, slot)) for entry in entries)
    if slot in ("name", "given", "family"):
        return ["".join(key[at : at + 3] for at in range(0, len(key), 3) if key[at] != "V") or key for key in keys]
    return keys
