"""What in a reply a caller may want spelled."""

import re

from agent.understanding.plain_english import surprisal
from agent.understanding.words import words_of

_ADDRESS = re.compile(r"[\w.+@/-]*\w\.[A-Za-z]{2,}[\w/-]*")
_NAME = re.compile(r"(?<![.?!¿¡:] )(?<!^)(?<![A-Za-z'¿¡])[A-Z][a-zà-ÿ]+(?:[A-Z][a-z]+)?(?![a-z'])")
_MOST = 3


def worth_spelling(reply: str) -> list[str]:
    """Its web and e-mail addresses, or else its rarest names, in the order that they were said."""
    found = list(dict.fromkeys(_ADDRESS.findall(reply) or _NAME.findall(reply)))
    rarest = sorted(found, key=lambda each: -surprisal(words_of(each)))[:_MOST]
    return [each for each in found if each in rarest]
