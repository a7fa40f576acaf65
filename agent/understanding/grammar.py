"""Phrase grammars: YAML files of labels and templates, matched with spaCy.

A template has (alternatives|like this) and [optional parts]. Names of things never belong in one.
"""

import functools
import re
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

import yaml

from agent.understanding.chart import Piece
from agent.understanding.gazetteer import Gazetteer
from agent.understanding.words import Words, words_of

COMMON = Path(__file__).parent / "grammars" / "en.yaml"
_INNERMOST_GROUP = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
# Words that carry no meaning give way to any that do.
_TRUST = {"filler": 0.8}
_LONGEST_MISHEARD = 6
_MOST_WRONG = 0.2
_compiling = threading.Lock()


def expand(template: str) -> list[str]:
    """Every sentence that a template stands for."""
    return list(dict.fromkeys(_expansions(template)))


def _expansions(template: str) -> Iterator[str]:
    group = _INNERMOST_GROUP.search(template)
    if group is None:
        if re.search(r"[()\[\]|]", template):
            raise ValueError(f"unbalanced brackets in {template!r}")
        yield " ".join(template.split())
        return
    choices = group[1].split("|") if group[1] is not None else [*group[2].split("|"), ""]
    for choice in choices:
        yield from _expansions(template[: group.start()] + choice + template[group.end() :])


class Grammar:
    """The common phrases and a domain's own. A label written `kind.value` gives pieces of that kind and value."""

    def __init__(self, *files: Path) -> None:
        self.phrases: dict[str, set[str]] = {}
        self._files = (COMMON, *files)
        for file in self._files:
            for label, sentences in _read(file).items():
                self.phrases.setdefault(label, set()).update(sentences)
        self._rank = {label: rank for rank, label in enumerate(self.phrases)}

    def misheard_command(self, words: Words) -> list[Piece]:
        """The command that the whole of a short utterance sounds like: "Starr Tover"."""
        if not 0 < len(words) <= _LONGEST_MISHEARD:
            return []
        labels, gazetteer = self._commands_by_sound
        distances, lengths = gazetteer.distances([words])
        wrong = float(distances.min() / lengths[0])
        kind, _, value = labels[distances.argmin()].partition(".")
        return [Piece(0, len(words), kind, value, 0.85 - wrong)] if wrong <= _MOST_WRONG else []

    @functools.cached_property
    def _commands_by_sound(self) -> tuple[list[str], Gazetteer]:
        labels = [label for label in self.phrases if label.startswith("command.")]
        return labels, Gazetteer([map(words_of, self.phrases[label]) for label in labels])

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


@functools.cache
def _matcher(file: Path) -> Callable[[Words], list[tuple[str, int, int]]]:
    """Made at first use: loading spaCy and the phrases takes longer than all the rest of start-up."""
    from spacy.matcher import PhraseMatcher
    from spacy.tokens import Doc
    from spacy.vocab import Vocab

    vocab = Vocab()
    matcher = PhraseMatcher(vocab)
    for label, sentences in _read(file).items():
        matcher.add(label, [Doc(vocab, words=list(words_of(sentence))) for sentence in sentences])

    @functools.lru_cache(maxsize=64)
    def matches(words: Words) -> list[tuple[str, int, int]]:
        # A vocabulary of its own, or the shared one would grow with every word that any caller ever said.
        return [(vocab.strings[key], start, end) for key, start, end in matcher(Doc(Vocab(), words=list(words)))]

    return matches


@functools.cache
def _read(file: Path) -> dict[str, set[str]]:
    # BaseLoader keeps "yes" and "no" as words.
    labels = yaml.load(file.read_text(encoding="utf-8-sig"), yaml.CBaseLoader)
    return {label: {s for template in templates for s in expand(template) if s} for label, templates in labels.items()}
