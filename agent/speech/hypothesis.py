"""What goes into a recognizer besides audio, and what comes out."""

from dataclasses import dataclass
from typing import Literal

from agent.speech.corpus import Corpus

Expectation = Literal["yes-no", "digits"]


@dataclass(frozen=True)
class Hypothesis:
    """One guess at the words. The `p` of a list sum to at most 1; the rest is "none of these"."""

    text: str
    p: float


@dataclass(frozen=True)
class Priming:
    """What the dialogue state says about the next utterance."""

    expect: Expectation | None = None
    examples: tuple[str, ...] = ()
    """A few sentences or names like the ones expected, for a recognizer that takes a prompt."""
    vocabulary: tuple[str, ...] = ()
    """Every word and name that could be understood, for a recognizer that takes a grammar."""
    language: str = "en"
    """The language to write down, by its code in `languages.py`. A recognizer of one language takes no notice."""
    corpus: Corpus | None = None
    """What callers to this line say, in that language."""
    asked_for: str = ""
    """The corpus's class that the question asks for one of, such as "<place>"."""
    choices: tuple[str, ...] = ()
    """The names that the question offered."""
