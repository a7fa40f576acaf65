"""A class-based trigram model of what callers say, with Kneser-Ney smoothing, that can score part of a word.

It backs off to the language's word frequencies, so any words at all are possible. What it gives is the log-ratio of its
probability to that background's, since a recognizer knows the language at large already.
"""

import functools
import math
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from typing import Protocol

from agent.speech.corpus import NUMBER, START, Classes, Corpus, spelled
from agent.speech.languages import ENGLISH, whisper_token

DISCOUNT = 0.85
# The background's share of any word's probability, and of what is left to single words.
OFF_TOPIC, UNSEEN_WORD = 0.03, 0.15
# The share of single words that are names, and of answers that open with what was asked for.
ANY_NAME, AS_ASKED = 0.05, 0.75
# In the language at large: a number, and a word that is in no list, by its letters.
NUMBER_P, UNLISTED_P, LETTER_P, RAREST_P = 0.02, 0.02, 1 / 12, 1e-8
BORROWED = 0.3
NEGLIGIBLE = 1e-3
MOST_MODELS = 6
"""One for each of three languages, and again while old and new data are both in use."""

History = tuple[str, ...]


class Table(Protocol):
    def mass(self, prefix: str) -> float:
        """The probability of all that begins so. A whole word ends in a space."""


class Trie:
    """Texts in order, with running sums of their weights, so that a prefix's share takes two bisections."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self._texts, total = sorted(weights), sum(weights.values()) or 1
        self._sums = [0.0, *accumulate(weights[text] / total for text in self._texts)]

    def mass(self, prefix: str) -> float:
        first = bisect_left(self._texts, prefix)
        return self._sums[bisect_left(self._texts, prefix + "\U0010ffff", first)] - self._sums[first]


class Digits:
    """After each digit, the number is as likely to end as to go on."""

    def mass(self, prefix: str) -> float:
        digits, space, rest = prefix.partition(" ")
        return 0.05 ** len(digits) * (1 if space else 2) if digits.isdigit() and rest in ("", "\n") else 0.0


class Background:
    """The language at large, word by word. A recognizer is quick to write English amid any other."""

    def __init__(self, language: str) -> None:
        self._parts = [(1.0, _frequencies(language)), *[(BORROWED, _frequencies(ENGLISH))] * (language != ENGLISH)]

    def mass(self, prefix: str) -> float:
        if prefix[0].isdigit():
            return max(NUMBER_P * DIGITS.mass(prefix), RAREST_P)
        listed = sum(share * words.mass(prefix) for share, words in self._parts)
        return listed + max(UNLISTED_P * LETTER_P ** len(prefix.encode()), RAREST_P)


DIGITS = Digits()


@functools.cache
def _frequencies(language: str) -> Trie:
    from wordfreq import available_languages, get_frequency_dict

    code, weights = whisper_token(language).strip("<|>"), defaultdict[str, float](float)
    for entry, frequency in (get_frequency_dict(code, "small") if code in available_languages() else {}).items():
        for word in spelled(entry).split():
            weights[f"{word} "] += 0 if word.isdigit() else frequency
    return Trie(weights)


class LanguageModel:
    """Any number of threads may use it at once."""

    def __init__(self, corpus: Corpus, language: str) -> None:
        self.background = Background(language)
        # A name ends in a newline, which tells it from the start of a longer one.
        self.classes: dict[str, list[Table]] = {
            name: [Trie({f"{member} \n": weight for member, weight in members.items()})]
            for name, members in corpus.classes.items()
        }
        self.classes.setdefault(NUMBER, []).append(DIGITS)
        self._counts = _counts(corpus.sentences, corpus.phrases)
        self.promise = functools.lru_cache(50_000)(self._promise)
        self._name_words = Trie(_words_in(corpus.classes))
        self._after: dict[History, tuple[Trie, dict[str, float], float]] = {}

    def start(self, asked_for: str = "", choices: Iterable[str] = ()) -> "State":
        """Before the first word, perhaps after a question that asks for one of a class, or offers these."""
        offered = {f"{spelled(choice).strip()} \n": 1.0 for choice in choices}
        tables = [*self.classes.get(asked_for, ()), *([Trie(offered)] if offered else [])]
        opened: dict[InName, float] = {((START, asked_for), table, ""): AS_ASKED / len(tables) for table in tables}
        return State(self, {(START,): 1 - sum(opened.values())}, opened)

    def following(self, history: History) -> Iterator[tuple[float, Table, Mapping[str, float]]]:
        """The mixture of what may follow: each part's weight, its words, and its classes' probabilities."""
        left = 1 - OFF_TOPIC
        for start in range(len(history)):
            if history[start:] in self._counts:
                words, classes, backoff = self._distribution(history[start:])
                yield left * (1 - backoff), words, classes
                left *= backoff
        yield left * (1 - UNSEEN_WORD - ANY_NAME), *self._distribution(())[:2]
        yield OFF_TOPIC + left * UNSEEN_WORD, self.background, {}
        yield left * ANY_NAME, _NO_WORDS, dict.fromkeys(self.classes, 1 / len(self.classes))

    def _promise(self, prefix: str) -> float:
        """A hopeful guess at the log-ratio of a word that begins so, whatever came before it."""
        if not prefix:
            return 0.0
        known = max(self._distribution(())[0].mass(prefix), self._name_words.mass(prefix))
        return math.log(known / self.background.mass(prefix) + OFF_TOPIC)

    def _distribution(self, history: History) -> tuple[Trie, dict[str, float], float]:
        if history not in self._after:
            counts = self._counts.get(history, {})
            kept = {word: count - DISCOUNT for word, count in counts.items()}
            total = sum(kept.values())
            classes = {word: kept[word] / total for word in self.classes if word in kept}
            backoff = 1 - total / max(1, sum(counts.values()))
            self._after[history] = Trie({f"{word} ": each for word, each in kept.items()}), classes, backoff
        return self._after[history]


_NO_WORDS = Trie({})
InName = tuple[History, Table, str]
"""The history once the name is over, its class's names, and its words so far."""


class State:
    """After some whole words: every way to read them, as words and as names, with its share of the probability."""

    def __init__(self, model: LanguageModel, histories: Mapping[History, float], names: Mapping[InName, float]) -> None:
        self.model = model
        self._words: list[tuple[History, Table, float]] = []
        self._names = defaultdict(float, names)
        for history, p in histories.items():
            for weight, words, classes in model.following(history):
                self._words.append((history[-1:], words, p * weight))
                for name, share in classes.items():
                    for table in (tables := model.classes[name]):
                        self._names[(history[-1], name), table, ""] += p * weight * share / len(tables)
        self._terms = defaultdict[tuple[Table, str], float](float)
        for _, table, weight in self._words:
            self._terms[table, ""] += weight
        for (_, table, said), weight in self._names.items():
            self._terms[table, said] += weight
        self._odds: dict[str, tuple[float, float]] = {}
        self._next: dict[str, State] = {}

    def odds(self, prefix: str) -> tuple[float, float]:
        """That the next word begins so: the log-ratio to the language at large, and the surprisal in that."""
        if prefix not in self._odds:
            usual = self.model.background.mass(prefix)
            self._odds[prefix] = math.log(self._mass(prefix) / usual), -math.log(usual)
        return self._odds[prefix]

    def after(self, word: str) -> "State":
        if word not in self._next:
            whole, histories, names = f"{word} ", defaultdict[History, float](float), dict[InName, float]()
            total = self._mass(whole)
            for last, table, weight in self._words:
                histories[*last, word] += weight * table.mass(whole) / total
            for (history, table, said), weight in self._names.items():
                if begun := weight * table.mass(said + whole) / total:
                    histories[history] += (ended := weight * table.mass(f"{said}{whole}\n") / total)
                    if begun - ended > NEGLIGIBLE:
                        names[history, table, said + whole] = weight / total
            # A name that breaks off must leave some reading.
            likely = {history: p for history, p in histories.items() if p > NEGLIGIBLE or history[-1] == word}
            self._next[word] = State(self.model, likely, names)
        return self._next[word]

    def _mass(self, prefix: str) -> float:
        return sum(weight * table.mass(said + prefix) for (table, said), weight in self._terms.items())


def _words_in(classes: Classes) -> dict[str, float]:
    weights = defaultdict[str, float](float)
    for members in classes.values():
        total = sum(members.values())
        for member, weight in members.items():
            for word in member.split():
                weights[f"{word} "] += weight / total
    return weights


def _counts(sentences: tuple[str, ...], phrases: tuple[str, ...]) -> dict[History, dict[str, int]]:
    """What follows each history. A shorter history counts the different words before it, not the times it was said."""
    seen = Counter[History]()
    for sentence in sentences:
        words = [START, *sentence.split()]
        seen.update(zip(["", *words], words, words[1:], strict=False))
    # Templates multiply out, so how often a run of words is in the phrases means nothing.
    for words in map(str.split, phrases):
        for run in zip(["", "", *words], ["", *words], words, strict=False):
            seen[run] = seen[run] or 1
    del seen["", "", START]
    counts: dict[History, dict[str, int]] = defaultdict(dict)
    for (first, second, word), count in seen.items():
        if first:
            counts[first, second][word] = count
        pairs = counts[second,]
        if word not in pairs:
            counts[()][word] = counts[()].get(word, 0) + 1
        pairs[word] = pairs.get(word, 0) + (count if second == START else 1)
    return dict(counts)


language_model = functools.lru_cache(MOST_MODELS)(LanguageModel)
