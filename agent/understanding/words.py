"""One spelling for what was said, whether it was typed, recognized or read from a database."""

import functools
import re
import sys
import unicodedata

from text_to_num import alpha2digit

from agent.speech.languages import HAN

Words = tuple[str, ...]

_RESPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"[’`]", "'"),
        (r"[&+]", " and "),
        (r"@", " at "),
        (r"\$ ?(\d+(?:,\d{3})*)(?:\.\d\d)?(?: dollars)?", r" \1 dollars "),
        (r"\b(\d{4})-(\d\d)-(\d\d)\b", r"\2/\3/\1"),
        (r"(?<![a-z'])([ap])\.? ?m\b\.?", r" \1m "),
        (r"\bo'? ?clock\b", " oclock "),
        (r"\b(\d\d?)\.(\d\d)\b", r"\1:\2"),
        (r"(?<=\d)[,.](?=\d{3}\b)", ""),
        (r"\b(?:[a-z]\.){2,}(?:[a-z]\b)?", lambda initials: initials[0].replace(".", "") + " "),
        (r"'", ""),
        (r"-", " "),
    ]
]
_MAY_NEED_RESPELLING = re.compile(r"[^a-z ]|\b[ap] ?m\b|clock")
_WORD = re.compile(r"\d+:\d\d|\d+/\d+(?:/\d+)?|\d+(?:st|nd|rd|th)\b|\d+|[^\W\d_]+")
_ALONE = {"first": "1st", "zero": "0"}


def with_plain_digits(text: str) -> str:
    """Any script's digits as 0 to 9. Some pass `isdigit` and yet make `int` fail."""
    return text if text.isascii() else "".join(str(unicodedata.digit(c, c)) for c in text)


@functools.lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    """Lower case, no punctuation or accents, numbers as digits: "Sixty-one C" and "61C" are both ("61", "c").

    A lone "one" stays a word, since it is as often a pronoun as a number.
    """
    text = unicodedata.normalize("NFKD", text).casefold()
    # Most of a city's names are plain letters, and there are too many to try every pattern on.
    if _MAY_NEED_RESPELLING.search(text):
        text = with_plain_digits("".join(c for c in text if not unicodedata.combining(c)))
        for pattern, replacement in _RESPELLINGS:
            text = pattern.sub(replacement, text)  # type: ignore[call-overload, unused-ignore]
    text = alpha2digit(text, "en", threshold=1.5)
    return tuple(sys.intern(_ALONE.get(word, word)) for word in _WORD.findall(text))


@functools.lru_cache(maxsize=4096)
def spoken_length(words: Words) -> int:
    """About how many sounds the words take to say."""
    return sum(4 * min(len(word), 3) if word[0].isdigit() else max(2, round(0.85 * len(word))) for word in words)


def joined_spelling(words: Words) -> Words:
    """Letters said one by one become the word that they spell: "f o r b e s", "m u double r a y"."""
    text = re.sub(r"\bdouble ([a-z])\b", r"\1 \1", " ".join(words))
    return tuple(re.sub(r"\b[a-z](?: [a-z]){3,}\b", lambda letters: letters[0].replace(" ", ""), text).split())


def length_in_words(text: str) -> int:
    """Chinese has no spaces, and most of its words are two characters."""
    return len(re.findall(rf"[{HAN}]{{1,2}}|[^\s{HAN}，。？！、]+", text))
