"""Strategies that damage good input, since input that is nearly right gets furthest into a parser."""

import copy
import json

from hypothesis import strategies as st

ODD_VALUES = st.sampled_from([None, True, 0, -1, 1.5, 10**30, float("nan"), "", "x", "\0", [], {}, [[]], {"a": 1}])


def phrases(words, most=10, between=" "):
    return st.lists(words, max_size=most).map(between.join)


@st.composite
def damaged(draw, texts, scraps):
    """One of `texts`, with a few stretches overwritten, cut out, repeated or put in."""
    text = draw(texts)
    # A generator of its own, as hypothesis favours the first few places.
    chance = draw(st.randoms(use_true_random=True))
    for scrap in draw(st.lists(scraps, max_size=4)):
        at, size = chance.randrange(len(text) + 1), chance.choice([1, 2, 5, 40])
        text = chance.choice(
            [
                text[:at] + scrap + text[at + len(scrap) :],
                text[:at] + scrap + text[at:],
                text[:at] + text[at + size :],
                text[: at + size] + text[at:],
            ]
        )
    return text


@st.composite
def with_odd_values(draw, documents):
    """A list of JSON-like values, in which a few at any depth are replaced or left out."""
    document = copy.deepcopy(draw(documents))
    chance = draw(st.randoms(use_true_random=True))
    for odd in draw(st.lists(ODD_VALUES, min_size=1, max_size=3)):
        holder, key = None, None
        inner = document
        while isinstance(inner, list | dict) and inner and (holder is None or chance.random() < 0.75):
            holder, key = inner, chance.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
            inner = holder[key]
        if holder is not None and chance.random() < 0.2:
            del holder[key]
        elif holder is not None:
            holder[key] = copy.deepcopy(odd)
    return document


def json_lines(records):
    return "".join(f"{json.dumps(record)}\n" for record in records).encode()
