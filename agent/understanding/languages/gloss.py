"""Putting another language's phrases into the English ones that the parsers know, and leaving names as they are.

A grammar for such a language has English phrases as its labels. A `*` in a label and its templates stands for a
name or a time, which lets the words around it change sides. The word before a `^` in a label goes to the front of
the sentence, and a template that ends in `$` counts only at the end of one.
"""

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import yaml
from anyascii import anyascii

from agent.speech.languages import HAN
from agent.understanding.chart import Piece, best_cover
from agent.understanding.grammar import expand
from agent.understanding.languages.forms.pinyin import in_latin_letters
from agent.understanding.languages.language import SpokenForms
from agent.understanding.words import Words

NOTHING = "_"
"""The label of words that mean nothing to a parser."""
_FRONT, _END = "^", "$"
_LONGEST_UTTERANCE, _LONGEST_PHRASE, _LONGEST_GAP = 120, 16, 10
_FEWEST_SOUNDS = 5
_SYLLABLE = re.compile(f"[{HAN}]")
_FRONTED = re.compile(rf"(\w+) \{_FRONT}")
# A name of several words wins over the same words as phrases ("La Brea"). A lone word is a phrase first.
_TRUST = {"name": 0.97, "form": 0.95, "phrase": 0.9, "word": 0.85, "sound": 0.7}
_OWN_PHRASE = 0.005
# Another domain's phrase gives way to words that mean something in this one.
_TRUST_IN_ANOTHERS = 0.8

Senses = Mapping[str, str]
"""The English, by the domain that gives it. The common grammar's is under ""."""


@dataclass(frozen=True)
class _Frame:
    before: Words
    after: Words
    english: str
    domain: str


class Gloss:
    """One language, over all the domains. Where two give the same words different senses, each gets its own."""

    def __init__(
        self,
        forms: SpokenForms,
        grammars: Iterable[tuple[str, Path]],
        names: Mapping[str, Mapping[str, str]],
        english_names: frozenset[Words],
    ) -> None:
        self._forms, self._english_names = forms, english_names
        self._phrases: dict[Words, dict[str, str]] = defaultdict(dict)
        self._names: dict[Words, dict[str, str]] = defaultdict(dict)
        self._frames: dict[Words, list[_Frame]] = defaultdict(list)
        for domain, file in grammars:
            for english, tokens in _read(file, forms):  # type: ignore[arg-type, unused-ignore]
                if "*" in tokens:
                    before, after = tokens[: tokens.index("*")], tokens[tokens.index("*") + 1 :]
                    self._frames[before[:1]].append(_Frame(before, after, english, domain))
                else:
                    self._phrases[tokens][domain] = english
        for domain, heard in names.items():
            for name, ours in heard.items():
                self._names[forms.tokens(name)][domain] = ours
        self._writes_han = any(_is_syllable(tokens[0]) for tokens in self._phrases)
        self._sound = functools.lru_cache(8192)(forms.sound)
        self._by_sound = {
            self._key(tokens): senses for known in (self._names, self._phrases) for tokens, senses in known.items()
        }
        self._found = functools.lru_cache(64)(self._find)

    def english(self, text: str, domain: str = "") -> str:
        tokens, found = self._found(text)
        claimed = {at for piece in found if piece.value.get(domain) for at in range(piece.start, piece.end)}
        pieces = [_for_domain(piece, domain, claimed) for piece in found]
        english = _joined(tokens, [*self._framed(tokens, pieces, domain), *pieces])
        return " ".join(" ".join([*_FRONTED.findall(english), _FRONTED.sub("", english)]).split())

    def own_share(self, text: str) -> tuple[int, int]:
        """How many of the words are this language's, and how many are neither names nor numbers."""
        tokens, found = self._found(text)
        cover = best_cover(tokens, [piece for piece in found if piece.label != "sound"])
        spans = {at: piece.label for piece in cover.pieces for at in range(piece.start, piece.end)}
        if self._writes_han:
            spans |= {at: "phrase" for at, token in enumerate(tokens) if _is_syllable(token)}
        labels = [spans.get(at) for at, token in enumerate(tokens) if not _is_every_languages(token)]
        telling = [label for label in labels if label not in ("name", "word")]
        return sum(label is not None for label in telling), len(telling)

    def unknown_share(self, text: str) -> float:
        """How many of the words it cannot put into English."""
        tokens, found = self._found(text)
        return sum(not _is_every_languages(token) for token in best_cover(tokens, found).skipped) / max(1, len(tokens))

    def _find(self, text: str) -> tuple[Words, tuple[Piece, ...]]:
        tokens = tuple(token for token in self._forms.tokens(text) if token != "*")[:_LONGEST_UTTERANCE]
        pieces = [replace(piece, value={"": piece.value}) for piece in self._forms.pieces(tokens)]
        for start in range(len(tokens)):
            for end in range(start + 1, min(len(tokens), start + _LONGEST_PHRASE) + 1):
                pieces += [Piece(start, end, *reading) for reading in self._readings(tokens[start:end])]
            if last := self._phrases.get((*tokens[start:], _END)):
                pieces.insert(0, Piece(start, len(tokens), "phrase", last))
        return tokens, tuple(replace(piece, trust=_TRUST[piece.label]) for piece in pieces)

    def _readings(self, said: Words) -> Iterator[tuple[str, Senses]]:
        kind = "name" if len(said) > 1 else "word"
        if said in self._names:
            yield kind, self._names[said]
        # Not a route such as 61A, whose letter may be a word of this language.
        elif said in self._english_names and not all(map(_is_every_languages, said)):
            yield kind, {"": " ".join(said)}
        if said in self._phrases:
            yield "phrase", self._phrases[said]
        elif len(key := self._key(said)) >= _FEWEST_SOUNDS and key in self._by_sound:
            yield "sound", self._by_sound[key]

    def _key(self, tokens: Words) -> str:
        return "".join(map(self._sound, tokens))

    def _framed(self, tokens: Words, pieces: list[Piece], domain: str) -> Iterator[Piece]:
        """What a `*` stands for is a name or a time, and never one with the other."""
        if not self._frames:
            return
        chosen = best_cover(tokens, pieces).pieces
        walls = {at for p in chosen if self._is_a_wall(p) for at in range(p.start, p.end)}
        forms = {at for p in chosen if p.label == "form" for at in range(p.start, p.end)}
        joints = {at for p in chosen if p.value == "and" for at in range(p.start, p.end)}
        inside = {at for p in chosen if p.label in ("name", "form") for at in range(p.start + 1, p.end)}
        for start, token in enumerate(tokens):
            for frame in (*self._frames.get((token,), ()), *self._frames.get((), ())):
                gap = start + len(frame.before)
                if tokens[start:gap] != frame.before or gap in inside or gap in joints:
                    continue
                for end in range(gap + 1, min(len(tokens), gap + _LONGEST_GAP) + 1):
                    # A second street with its own "avenue" has its own frame.
                    is_again = bool(frame.before) and tokens[end - 1 : end - 1 + len(frame.before)] == frame.before
                    if end - 1 in walls or is_again or (end - 1 in forms) != (gap in forms):
                        break
                    if (
                        tokens[end : end + len(frame.after)] == frame.after
                        and end not in inside
                        and end - 1 not in joints
                    ):
                        within = [
                            replace(p, start=p.start - gap, end=p.end - gap)
                            for p in chosen
                            if gap <= p.start < p.end <= end
                        ]
                        english = frame.english.replace("*", _joined(tokens[gap:end], within))
                        trust = _TRUST["name"] + _OWN_PHRASE * (frame.domain == domain)
                        yield Piece(start, end + len(frame.after), "frame", english, trust)

    def _is_a_wall(self, piece: Piece) -> bool:
        """Any phrase but the "and" of a corner, and words such as "downtown" that are names in English."""
        is_in_a_name = piece.value == "and" or tuple(piece.value.split()) in self._english_names
        return piece.label == "phrase" and not is_in_a_name


def _for_domain(piece: Piece, domain: str, claimed: set[int]) -> Piece:
    senses: Senses = piece.value
    english = senses.get(domain, senses.get("", next(iter(senses.values()))))
    is_anothers = domain and piece.label == "phrase" and senses.keys().isdisjoint((domain, ""))
    if is_anothers and not claimed.isdisjoint(range(piece.start, piece.end)):
        return replace(piece, value=english, trust=_TRUST_IN_ANOTHERS)
    return replace(piece, value=english, trust=piece.trust + _OWN_PHRASE * (domain in senses))


def _joined(tokens: Words, pieces: Iterable[Piece]) -> str:
    """Characters that are left over run together in Latin letters, to be matched to names by sound."""
    starts = {piece.start: piece for piece in best_cover(tokens, pieces).pieces}
    parts, at = [], 0
    while at < len(tokens):
        end = at + 1
        if piece := starts.get(at):
            parts.append(piece.value)
            end = piece.end
        elif _is_syllable(tokens[at]):
            while end < len(tokens) and end not in starts and _is_syllable(tokens[end]):
                end += 1
            parts.append(in_latin_letters([anyascii(token).lower() for token in tokens[at:end]]))
        else:
            parts.append(anyascii(tokens[at]))
        at = end
    return " ".join(" ".join(parts).split())


def _is_every_languages(token: str) -> bool:
    return token[0].isdigit() or (len(token) == 1 and token.isascii())


def _is_syllable(token: str) -> bool:
    return bool(_SYLLABLE.fullmatch(token))


@functools.cache
def _read(file: Path, forms: SpokenForms) -> list[tuple[str, Words]]:
    labels = yaml.load(file.read_text(encoding="utf-8-sig"), yaml.CBaseLoader) or {}
    return [
        ("" if label == NOTHING else label, tokens + (_END,) * sentence.endswith(_END))
        for label, templates in labels.items()
        for template in templates
        for sentence in expand(template)
        if (tokens := forms.tokens(sentence))
    ]
