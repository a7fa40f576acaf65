"""Regular expressions over words, with positions counted in words."""

import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class WordMatch:
    _match: re.Match[str]

    def __getitem__(self, group: str | int) -> str:
        """Empty if the group took no part, or the pattern has none of that name."""
        return self._match[group] or "" if group == 0 or group in self._match.re.groupindex else ""

    def span(self, group: str | int = 0) -> tuple[int, int]:
        start = len(self._match.string[: self._match.start(group)].split())
        return start, start + len(self[group].split())


def matches(pattern: str, words: Sequence[str]) -> Iterator[WordMatch]:
    """The matches that begin and end at the edges of words, from left to right."""
    return map(WordMatch, _compiled(pattern).finditer(" ".join(words)))


@functools.cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")
