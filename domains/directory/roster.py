"""The directory in memory: who answers to each name, department, title and site."""

import functools
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from agent.dialogue.keypad import as_keys
from db.directory import Entry

HEAD = "*"
"""The title of whoever leads a department."""
NAME_SLOTS = ("name", "given", "family", "spelled", "keys", "given_keys", "extension", "person")
CLUE_SLOTS = (*NAME_SLOTS, "department", "title", "site", "honorific")
_RANKS = ("chief executive|ceo|president|general manager", "head", "director", "chief", "manager", "supervisor|lead")
_SECOND = re.compile(r"\b(?:deputy|assistant|associate|vice|secretary|pa)\b", re.IGNORECASE)
_HONORIFICS = {"dr": "doctor", "doctor": "doctor", "prof": "doctor", "professor": "doctor", "mr": "mr"}
_HONORIFICS |= dict.fromkeys(("mrs", "ms", "miss"), "ms")
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i", "'": "", "’": ""})


def plain_words(text: str) -> tuple[str, ...]:
    """Much quicker than `words_of`, and the same for nearly every name."""
    text = text.casefold().translate(_UNACCENTED)
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return tuple(re.findall(r"[^\W_]+", text))


@functools.lru_cache(maxsize=20_000)
def letters(text: str) -> str:
    return "".join(plain_words(text))


def honorific_of(entry: Entry) -> str:
    return next(filter(None, map(_HONORIFICS.get, plain_words(entry.honorific))), "")


class Roster:
    """An entry's key is its name, with a number after it from the second namesake on."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries: dict[str, Entry] = {}
        seen = Counter[str]()
        for entry in _spelled_alike(entries):
            seen[entry.name] += 1
            self.entries[entry.name + (f" #{seen[entry.name]}" if seen[entry.name] > 1 else "")] = entry
        self.holders: dict[str, dict[str, list[str]]] = {slot: defaultdict(list) for slot in CLUE_SLOTS}
        """By slot and value, the keys of the entries that have it."""
        for key, entry in self.entries.items():
            for slot, value in dict.fromkeys(_values(entry)):
                if value:
                    self.holders[slot][value].append(key)
        # It is the last name that we ask to have spelled.
        self.holders["spelled"] = self.holders["name"] | self.holders["family"]
        self.holders["title"][HEAD] = [key for name in self.holders["department"] for key in self._heads(name)]

    def holding(self, slot: str, value: str) -> Sequence[str]:
        if slot == "person":
            return [value] if value in self.entries else []
        if slot in ("keys", "given_keys"):
            by_name = [key for key, keys in self._keyed[slot].items() if any(k.startswith(value) for k in keys)]
            return by_name or (self.holding("extension", value) if slot == "keys" else [])
        return self.holders[slot].get(value, [])

    def people_in(self, department: str) -> list[str]:
        """Its head first."""
        heads = self._heads(department)
        others = (key for key in self.holding("department", department) if key not in heads)
        return [*heads, *(key for key in others if self.entries[key].is_person)]

    @functools.cached_property
    def phrases(self) -> frozenset[tuple[str, ...]]:
        """Whole names, departments and titles as written, for telling cheaply that a sentence holds one."""
        names = (entry.name for entry in self.entries.values() if entry.given and entry.family)
        aliases = (name for entry in self.entries.values() if not entry.is_person for name in entry.nicknames)
        return frozenset(map(plain_words, (*names, *aliases, *self.holders["department"], *self.holders["title"])))

    @functools.cached_property
    def name_words(self) -> frozenset[str]:
        names = (*self.holders["given"], *self.holders["family"])
        return frozenset(word for name in names for word in plain_words(name))

    @functools.cached_property
    def _keyed(self) -> Mapping[str, Mapping[str, tuple[str, ...]]]:
        """The last name runs on into the first, as on other dial-by-name systems."""
        whole = {key: letters(e.family) + letters(e.given) or letters(e.department) for key, e in self.entries.items()}
        given = {key: map(letters, (entry.given, *entry.nicknames)) for key, entry in self.entries.items()}
        return {
            "keys": {key: (as_keys(name),) for key, name in whole.items()},
            "given_keys": {key: tuple(map(as_keys, names)) for key, names in given.items()},
        }

    def _heads(self, department: str) -> list[str]:
        ranks = {key: _rank(self.entries[key].title) for key in self.holding("department", department)}
        highest = min(ranks.values(), default=len(_RANKS))
        return [key for key, rank in ranks.items() if rank == highest < len(_RANKS)]


@functools.lru_cache(maxsize=2000)
def _rank(title: str) -> int:
    ranks = (at for at, words in enumerate(_RANKS) if re.search(rf"\b(?:{words})\b", title, re.IGNORECASE))
    return len(_RANKS) if _SECOND.search(title) else next(ranks, len(_RANKS))


def _spelled_alike(entries: Sequence[Entry]) -> Iterator[Entry]:
    """ "Payroll" and "payroll" are one department."""
    first: dict[tuple[str, str], str] = {}
    for entry in entries:
        department, title, site = (
            first.setdefault((field, letters(value)), value)
            for field, value in (("department", entry.department), ("title", entry.title), ("site", entry.site))
        )
        yield entry._replace(department=department, title=title, site=site)


def _values(entry: Entry) -> Iterator[tuple[str, str]]:
    yield from (("department", entry.department), ("site", entry.site), ("extension", entry.extension))
    if entry.is_person:
        yield from (("name", name) for name in (entry.name, entry.given, entry.family, *entry.nicknames))
        yield from (("given", name) for name in (entry.given, *entry.nicknames))
        yield from (("family", entry.family), ("honorific", honorific_of(entry)), ("title", entry.title))
        # A network engineer is also "the engineer".
        if " " in entry.title and " of " not in entry.title and len(trade := entry.title.split()[-1]) > 3:
            yield "title", trade.capitalize()
