"""How people say the names of streets."""

import functools

from agent.understanding.words import Words, words_of
from domains.shared.places.street_words import COMPASS, STREET_TYPES, in_full

_POINTS, TYPES = set(COMPASS.values()), set(STREET_TYPES.values())
_ORDINALS = {"second": "2nd", "third": "3rd"}


def spelled_out(words: Words) -> Words:
    """ "N St Clair St" is "north saint clair street"."""
    if _starts_with_a_quarter(words):
        return (COMPASS.get(words[0], words[0]), *spelled_out(words[1:]))
    if len(words) > 2 and words[-1] in COMPASS:
        return (*spelled_out(words[:-1]), COMPASS[words[-1]])
    return tuple(_ORDINALS.get(w) or in_full(w, at == 0 and len(words) > 1) for at, w in enumerate(words))


@functools.lru_cache(maxsize=4096)
def forms_of_street(name: str) -> frozenset[Words]:
    """With and without its quarter of town and its type."""
    full = spelled_out(words_of(name))
    forms = {full}
    if _starts_with_a_quarter(full):
        forms.add(full[1:])
    if len(full) > 2 and full[-1] in _POINTS:
        forms.add(full[:-1])
    return frozenset(forms | {form[:-1] for form in forms if len(form) > 1 and form[-1] in TYPES})


def short_name(name: str) -> str:
    """As it is said in a corner: "Southwest Main Street" is "Main"."""
    words = name.split()
    if _starts_with_a_quarter(tuple(name.lower().split())):
        words = words[1:]
    is_plain = len(words) > 1 and in_full(words[-1].lower(), False) in ("street", "avenue")
    return " ".join(words[:-1] if is_plain and len(words[-2]) > 1 else words)


def _starts_with_a_quarter(words: Words) -> bool:
    """ "West Broadway" does, but not "West Street"."""
    is_point = len(words) > 1 and (words[0] in COMPASS or words[0] in _POINTS)
    return is_point and (len(words) > 2 or in_full(words[1], False) not in TYPES)
