"""The languages of one line, over the domains that it has."""

import threading
from collections.abc import Callable, Iterable
from pathlib import Path

from agent.speech.languages import ENGLISH
from agent.understanding.domain import DomainParser, DomainParsers
from agent.understanding.grammar import COMMON, Grammar
from agent.understanding.languages.gloss import Gloss
from agent.understanding.languages.language import language
from agent.understanding.languages.names import names_of, speaks
from agent.understanding.languages.requests import requested_language
from agent.understanding.when.dates import MONTHS, WEEKDAYS
from agent.understanding.words import Words, words_of

# As log-likelihood ratios, by judgment: one word is enough for an opening, and it takes three to turn a call.
_EVIDENCE_OF_A_WORD = 1.5
_A_LONG_NUMBER = 7
_FEWEST_OWN_WORDS = 2


class Interpreter:
    """Nothing is loaded for a language until it is needed."""

    def __init__(
        self, domains: DomainParsers, served: Iterable[str], vocabulary: Callable[[], frozenset[Words]]
    ) -> None:
        self.served = tuple(served)
        self._domains, self._vocabulary = domains, vocabulary
        self._glosses: dict[str, Gloss] = {}
        self._english: tuple[frozenset[str], frozenset[Words]] | None = None
        self._loading = threading.RLock()

    def english(self, text: str, code: str, domain: str = "") -> str:
        return text if code == ENGLISH else self._gloss(code).english(text, domain)

    def evidence(self, text: str) -> dict[str, float]:
        """Log-likelihoods from the words alone. Names and numbers are every language's."""
        shares = {code: self._own_share(text, code) for code in self.served}
        return {code: _EVIDENCE_OF_A_WORD * (own + 1) * (2 * own > telling) for code, (own, telling) in shares.items()}

    def vouches_for(self, text: str, code: str) -> bool:
        """Whether words that were recognized in that language are really its own, and no name or lone "no".

        A long number is written alike in every language, so there its sound is all that there is to go by.
        """
        own, _ = self._own_share(text, code)
        is_a_number = sum(map(str.isdigit, text)) >= _A_LONG_NUMBER and not any(map(str.isalpha, text))
        return own >= _FEWEST_OWN_WORDS or is_a_number

    def unglossed(self, text: str, code: str) -> float:
        return self._gloss(code).unknown_share(text)

    def warm_up(self) -> None:
        requested_language("")
        if self.served != (ENGLISH,):
            self.evidence("")

    def _own_share(self, text: str, code: str) -> tuple[int, int]:
        if code != ENGLISH:
            return self._gloss(code).own_share(text)
        ordinary, names = self._english_words()
        words = words_of(text)
        spans = (
            (start, end) for start in range(len(words)) for end in range(start + 1, min(start + 8, len(words)) + 1)
        )
        named = {at for start, end in spans if words[start:end] in names for at in range(start, end)}
        telling = [word for at, word in enumerate(words) if at not in named and not word[0].isdigit() and len(word) > 1]
        return sum(word in ordinary for word in telling), len(telling)

    def _english_words(self) -> tuple[frozenset[str], frozenset[Words]]:
        """The words of the grammars, and the names in the data."""
        with self._loading:
            if self._english is None:
                files = (file for domain in self._domains.values() for file in grammars_of(domain, ENGLISH))
                phrases = {tuple(phrase.split()) for phrase in Grammar(*files).vocabulary}
                words = frozenset(word for phrase in phrases for word in phrase) | {*MONTHS, *WEEKDAYS, "tomorrow"}
                self._english = words, self._vocabulary() - phrases
            return self._english

    def _gloss(self, code: str) -> Gloss:
        with self._loading:
            if code not in self._glosses:
                domains = {name: domain for name, domain in self._domains.items() if speaks(domain, code)}
                files = [(name, file) for name, domain in domains.items() for file in grammars_of(domain, code)]
                names = {name: names_of(domain, code).heard for name, domain in domains.items()}
                common = ("", COMMON.with_name(f"{code}.yaml"))
                self._glosses[code] = Gloss(language(code).forms, [common, *files], names, self._english_words()[1])
            return self._glosses[code]


def grammars_of(domain: DomainParser, code: str) -> list[Path]:
    return sorted(domain.prompts.parent.rglob(f"grammar/{code}.yaml"))
