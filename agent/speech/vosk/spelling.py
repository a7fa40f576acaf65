"""Written phrases in the words of a Vosk model, which has no digits, capitals or punctuation but the apostrophe."""

import re
import unicodedata
from collections.abc import Callable
from itertools import islice, product

from num2words import num2words

UNKNOWN = "[unk]"
MOST_READINGS = 12
LONGEST_WHOLE_NUMBER, LONGEST_CODE = 4, 3
_TOKEN = re.compile(r"\d+(?:st|nd|rd|th)\b|\d+|[^\W\d_]+(?:'[^\W\d_]+)*")
_CONTRACTION = re.compile(r"(?<=n)t$|(?<=^i)m$|(?<=^o)(?=clock$)|(?<=.)(?:s|d|ll|re|ve)$")

Knows = Callable[[str], bool]


def readings(phrase: str, knows: Knows) -> list[str]:
    """The ways to say a phrase in known words: "61C" is "sixty one c" or "six one c". The rest becomes [unk]."""
    text = unicodedata.normalize("NFC", phrase).replace("’", "'").replace("&", " and ")
    choices = [_known_forms(token, knows) or [UNKNOWN] for token in _TOKEN.findall(text)]
    return [" ".join(words) for words in islice(product(*choices), MOST_READINGS) if words]


def _known_forms(token: str, knows: Knows) -> list[str]:
    def known(*forms: str) -> list[str]:
        return [form for form in dict.fromkeys(forms) if all(map(knows, form.split()))]

    word = token.lower()
    if word[0].isdigit():
        return known(*_number_forms(word))
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", word) if not unicodedata.combining(letter))
    bare = plain.replace("'", "")
    # "ill" and "i'll" are both wanted, as a vocabulary without apostrophes may mean either.
    forms = known(word, plain, bare, _CONTRACTION.sub(r"'\g<0>", bare, count=1))
    is_code = len(bare) <= LONGEST_CODE and (token.isupper() or not re.search("[aeiouy]", bare))
    return forms + known(" ".join(bare)) if is_code and len(bare) > 1 else forms


def _number_forms(number: str) -> list[str]:
    if not number.isdigit():
        return [_in_words(number[:-2], "ordinal")] if len(number) <= LONGEST_WHOLE_NUMBER + 2 else []
    one_by_one = " ".join(map(_in_words, number))
    forms = [one_by_one.replace("zero", "oh"), one_by_one]
    if len(number) > LONGEST_WHOLE_NUMBER or number[0] == "0":
        return forms
    if len(number) > 2:
        # Numbers that name things are said in pairs: "one eighty two", "twelve oh five", "fifteen hundred".
        head, tail = number[:-2], number[-2:]
        pair = "hundred" if tail == "00" else f"oh {_in_words(tail)}" if tail[0] == "0" else _in_words(tail)
        forms.insert(0, f"{_in_words(head)} {pair}")
    return [_in_words(number), *forms]


def _in_words(number: str, kind: str = "cardinal") -> str:
    return " ".join(word for word in re.findall("[a-z]+", num2words(int(number), to=kind)) if word != "and")
