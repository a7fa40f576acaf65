"""Phrase grammars: YAML files of labels and templates, matched with spaCy.

A template has (alternatives|like this) and [optional parts]. Names of things never belong in one.
`include` lists shared grammars, from the folder of the common one.
"""

import functools
import re
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from agent.errors import WaylineError
from agent.understanding.chart import Piece
from agent.understanding.gazetteer import Gazetteer
from agent.understanding.words import Words, words_of

COMMON = Path(__file__).parent / "grammars" / "en.yaml"
LONGEST_TEMPLATE = 5000
MOST_COMBINATIONS = 100_000
_INNERMOST_GROUP = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
# Words that carry no meaning give way to any that do.
_TRUST = {"filler": 0.8}
_LONGEST_MISHEARD = 6
_MOST_WRONG = 0.2
_Commands = frozenset[tuple[str, frozenset[str]]]
_compiling = threading.Lock()


def expand(template: str) -> list[str]:
    """Every sentence that a template stands for."""
    _check(template)
    sentences = [template]
    # No choice holds a bracket, so all run out of groups together.
    while _INNERMOST_GROUP.search(sentences[0]):
        sentences = list(dict.fromkeys(opened for each in sentences for opened in _with_a_group_opened(each)))
    return list(dict.fromkeys(" ".join(sentence.split()) for sentence in sentences))


def _check(template: str) -> None:
    if len(template) > LONGEST_TEMPLATE:
        raise WaylineError(f"The template {template[:60]!r}... is longer than {LONGEST_TEMPLATE:,} characters.")
    rest, ways = template, 1
    while group := _INNERMOST_GROUP.search(rest):
        rest, ways = rest[: group.start()] + rest[group.end() :], ways * len(_choices(group))
    if re.search(r"[()\[\]|]", rest):
        raise ValueError(f"unbalanced brackets in {template!r}")
    if ways > MOST_COMBINATIONS:
        raise WaylineError(
            f"The choices in the template {template[:200]!r} combine in more than {MOST_COMBINATIONS:,} ways. "
            "Give each phrase a template of its own: the parser joins phrases itself."
        )


def _choices(group: re.Match[str]) -> list[str]:
    return group[1].split("|") if group[1] is not None else [*group[2].split("|"), ""]


def _with_a_group_opened(template: str) -> list[str]:
    group = _INNERMOST_GROUP.search(template)
    assert group
    return [template[: group.start()] + choice + template[group.end() :] for choice in _choices(group)]


class Grammar:
    """The common phrases and a domain's own. A label written `kind.value` gives pieces of that kind and value."""

    def __init__(self, *files: Path) -> None:
        self.phrases: dict[str, set[str]] = {}
        included = [COMMON.with_stem(name) for file in files for name in _load(file).get("include", ())]
        self._files = (COMMON, *included, *files)
        for file in self._files:
            for label, sentences in _read(file).items():
                self.phrases.setdefault(label, set()).update(sentences)
        self._rank = {label: rank for rank, label in enumerate(self.phrases)}

    @functools.cached_property
    def vocabulary(self) -> tuple[str, ...]:
        """Every phrase once, in order."""
        return tuple(sorted(set().union(*self.phrases.values())))

    def misheard_command(self, words: Words) -> list[Piece]:
        """The command that the whole of a short utterance sounds like: "Starr Tover"."""
        # A number is long to say and short to write, so it would be near any short word.
        may_be_one = 0 < len(words) <= _LONGEST_MISHEARD and not any(word[0].isdigit() for word in words)
        return _misheard_command(self._commands, words) if may_be_one else []

    @functools.cached_property
    def _commands(self) -> _Commands:
        return frozenset(
            (label, frozenset(said)) for label, said in self.phrases.items() if label.startswith("command.")
        )

    def pieces(self, words: Words) -> list[Piece]:
        """Every match. Where two labels match the same words, the one defined later comes first and wins."""
        with _compiling:
            matchers = [_matcher(file) for file in self._files]
        labelled = {match for matcher in matchers for match in matcher(words)}
        pieces = []
        for label, start, end in sorted(labelled, key=lambda match: (-self._rank[match[0]], match[1:])):
            kind, _, value = label.partition(".")
            pieces.append(Piece(start, end, kind, value, _TRUST.get(kind, 0.9)))
        return pieces


@functools.lru_cache(maxsize=64)
def _misheard_command(commands: _Commands, words: Words) -> list[Piece]:
    """Most domains have the same commands, so they share the answer."""
    labels, gazetteer = _by_sound(commands)
    ((numbers, distances, length),) = gazetteer.matches([words])
    wrong = float(distances.min() / length)
    kind, _, value = labels[numbers[distances.argmin()]].partition(".")
    return [Piece(0, len(words), kind, value, 0.85 - wrong)] if wrong <= _MOST_WRONG else []


@functools.cache
def _by_sound(commands: _Commands) -> tuple[list[str], Gazetteer]:
    phrases = dict(sorted(commands))
    return list(phrases), Gazetteer([map(words_of, said) for said in phrases.values()])


@functools.cache
def _matcher(file: Path) -> Callable[[Words], list[tuple[str, int, int]]]:
    """Made at first use: loading spaCy and the phrases takes longer than all the rest of start-up."""
    from spacy.matcher import PhraseMatcher
    from spacy.tokens import Doc
    from spacy.vocab import Vocab

    vocab = Vocab()
    matcher = PhraseMatcher(vocab)
    for label, sentences in _read(file).items():
        # It takes the words' numbers as well as whole documents, which are slow to make.
        numbers: Any = [[vocab.strings.add(word) for word in words_of(sentence)] for sentence in sentences]
        matcher.add(label, numbers)

    @functools.lru_cache(maxsize=64)
    def matches(words: Words) -> list[tuple[str, int, int]]:
        # A vocabulary of its own, or the shared one would grow with every word that any caller ever said.
        return [(vocab.strings[key], start, end) for key, start, end in matcher(Doc(Vocab(), words=list(words)))]

    return matches


@functools.cache
def _read(file: Path) -> dict[str, set[str]]:
    labels = {label: templates for label, templates in _load(file).items() if label != "include"}
    return {label: {s for template in templates for s in expand(template) if s} for label, templates in labels.items()}


@functools.cache
def _load(file: Path) -> dict[str, list[str]]:
    # BaseLoader keeps "yes" and "no" as words.
    labels: dict[str, list[str]] = yaml.load(file.read_text(encoding="utf-8-sig"), yaml.CBaseLoader)
    return labels
