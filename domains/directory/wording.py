"""Entries as the values of prompts, and as rows."""

import re
from typing import Any

from agent.dialogue.turn import Row
from db.directory import Entry
from domains.directory.phones import digit_groups, is_direct, written
from domains.directory.roster import honorific_of, letters, plain_words
from domains.directory.settings import DirectorySettings

_SHORTEST_WORD = 4


def person(entry: Entry) -> dict[str, Any]:
    """`rank` is the honorific of a doctor or a professor, which is part of how they are addressed."""
    details = {slot: getattr(entry, slot) for slot in ("department", "title", "site", "room")}
    rank = plain_words(entry.honorific)[0] if honorific_of(entry) == "doctor" else ""
    return {"name": entry.name, "rank": rank, "is_person": entry.is_person, **details}


def number(digits: str, settings: DirectorySettings) -> dict[str, Any] | None:
    shown = written(digits, settings.region) if digits else ""
    return {"is_foreign": shown.startswith("+"), "groups": digit_groups(shown)} if shown else None


def phones(entry: Entry, settings: DirectorySettings) -> dict[str, Any]:
    return {
        "phone": number(entry.phone, settings),
        "extension": entry.extension,
        "is_direct": is_direct(entry),
        "mobile": number(entry.mobile, settings),
    }


def address(entry: Entry, is_spelled: bool = False) -> list[dict[str, str]]:
    """Words, signs, and runs to spell. What could not be written down from its sound is spelled in any case."""
    local, _, host = entry.email.partition("@")
    own = [*plain_words(f"{entry.name} {entry.department} {' '.join(entry.nicknames)}"), letters(entry.family)]
    parts = []
    for is_local, text in ((True, local), (False, f"@{host}")):
        for run in re.findall(r"[^\W\d_]+|\d+|.", text):
            word = max(
                (word for word in own if len(word) >= _SHORTEST_WORD and run.endswith(word)), key=len, default=""
            )
            if not run.isalnum():
                parts.append({"sign": run})
            elif run.isalpha() and (run in own and not is_spelled if is_local else _is_sayable(run)):
                parts.append({"word": run})
            elif word and is_local and not is_spelled:
                parts += [{"letters": run.removesuffix(word)}, {"word": word}]
            else:
                parts.append({"letters": run})
    return parts


def _is_sayable(label: str) -> bool:
    return len(label) > 2 and bool(re.search("[aeiouy]", label)) and not re.search("[^aeiouy]{5}", label)


def row(key: str, entry: Entry, settings: DirectorySettings) -> Row:
    numbers = {field: written(getattr(entry, field), settings.region) for field in ("phone", "mobile")}
    details = {field: getattr(entry, field) for field in ("title", "department", "site", "room", "extension", "email")}
    return {"entry_id": key, "name": entry.name} | {field: each or None for field, each in (numbers | details).items()}
