"""Putting stand-ins for local names, so that the encoder reads the question and not the names."""

from collections.abc import Callable, Mapping
from itertools import cycle, groupby, islice

from agent.understanding.plain_english import has_content, is_rare
from agent.understanding.words import Words

PLACE, STREET, PERSON = "elm park", "elm street", "john smith"
"""The stand-ins, as the examples write them."""
WELL_KNOWN = "well known"
"""In place of a stand-in, for a name that the encoder knows. It is left, even if a stop has that name too."""
_LONGEST_NAME, _LONGEST_UTTERANCE = 7, 80
_SHORTEST_CODE, _A_CODE = 7, "4125550147"


def masked(words: Words, stand_ins: Mapping[str, Callable[[Words], str | None]]) -> tuple[Words, set[str]]:
    """The words with the longest names replaced, and the domains that know those. A lone common word is left."""
    kept: list[str] = []
    domains: set[str] = set()
    words, start = _with_codes_alike(words[:_LONGEST_UTTERANCE]), 0
    while start < len(words):
        for end in range(min(len(words), start + _LONGEST_NAME), start, -1):
            said = words[start:end]
            found = {name: stand_in for name, find in stand_ins.items() if (stand_in := find(said))}
            domains |= found.keys()
            if WELL_KNOWN in found.values():
                kept += said
                break
            if found and (is_rare(said[0]) or sum(map(has_content, said)) > 1):
                mask = next(iter(found.values())).split()
                # A last word that stands for itself says what is meant: "library" in "Main Library".
                keeping = {name for name, find in stand_ins.items() if find(said[-1:]) == said[-1]}
                kept += mask + [said[-1]] * bool(keeping and mask[-1] != said[-1])
                domains |= keeping
                break
        else:
            kept.append(words[start])
        start = end
    return tuple(kept), domains


def _with_codes_alike(words: Words) -> Words:
    """The digits of a reference or a phone number must not sway the encoder, so all become the same ones."""
    alike: list[str] = []
    for is_digits, group in groupby(words, lambda word: word.isdigit() or word in ("one", "oh")):
        run, digits = list(group), cycle(_A_CODE)
        lengths = [len(word) if word.isdigit() else 1 for word in run]
        is_a_code = is_digits and sum(lengths) >= _SHORTEST_CODE
        alike += ["".join(islice(digits, length)) for length in lengths] if is_a_code else run
    return tuple(alike)
