"""Pooling the parses of a whole N-best list into one set of acts."""

from collections import defaultdict
from collections.abc import Sequence

from agent.speech.hypothesis import Hypothesis
from agent.understanding.acts import Act, ActType, Parse

_NEGLIGIBLE = 0.002
_SAME_IN_EVERY_DOMAIN = ("affirm", "negate", "command")
# Another domain must fit this many times better to take the turn from the active one.
_STICKINESS = 1.5
# A misheard answer to one domain's question often sounds like a name in another.
_STICKINESS_OF_A_QUESTION = 3.0
# Words that fit no domain even this well are a failed answer, not a change of subject.
_LEAST_FIT_TO_LEAVE = 0.3
# A few known words among many others may be talk on the side. This is low enough to be confirmed first.
SPOKEN_TO_US = 0.6
_WORDS_IN_AN_ACT = 2


def choose_domain(
    nbest: Sequence[Hypothesis], parses: Sequence[Parse], active: str | None, is_answering: bool = False
) -> str | None:
    """The domain whose own acts best explain the list. Yes, no and commands stay with the active one."""
    p = {hypothesis.text: hypothesis.p for hypothesis in nbest}
    texts = {parse.text for parse in parses}
    stickiness = _STICKINESS_OF_A_QUESTION if is_answering else _STICKINESS
    support: dict[str, float] = defaultdict(float)
    for parse in parses:
        is_active = parse.domain == active
        if any(is_active or act.type not in _SAME_IN_EVERY_DOMAIN for act in parse.acts):
            support[parse.domain] += p[parse.text] * parse.fit * (stickiness if is_active else 1)
    if is_answering and max(support.values(), default=0.0) < _LEAST_FIT_TO_LEAVE * sum(p[t] for t in texts):
        return active
    return max(support, key=support.__getitem__) if support else active


def gather(
    nbest: Sequence[Hypothesis], parses: Sequence[Parse], unheard_fit: float, typed: bool = False
) -> tuple[Act, ...]:
    """Each act with the probability that the caller meant it, given one domain's parses.

    A hypothesis counts by how likely the recognizer finds it and how well it fits. The mass that the
    recognizer left for "none of these" stands for words that fit `unheard_fit` times as well as the best.
    """
    p = {hypothesis.text: hypothesis.p for hypothesis in nbest}
    weights = [p[parse.text] * parse.fit for parse in parses]
    best_fit = max((parse.fit for parse in parses), default=0.0)
    total = sum(weights) + _unheard(nbest) * unheard_fit * best_fit
    pooled: dict[tuple[ActType, str, str], float] = defaultdict(float)
    for parse, weight in zip(parses, weights, strict=True):
        if parse.level == "spotted" and not typed:
            weight *= SPOKEN_TO_US
        for act in parse.acts:
            pooled[act.type, act.slot, act.value] += act.p * weight / total if total else 0.0
    ranked = sorted(pooled.items(), key=lambda item: -item[1])
    return tuple(Act(*meaning, p=round(p, 4)) for meaning, p in ranked if p >= _NEGLIGIBLE)


def _unheard(nbest: Sequence[Hypothesis]) -> float:
    """How much of the mass off the list counts against one act.

    A long sentence is seldom exactly right, but most of its near misses differ in words that the act does not rest on.
    """
    listed = min(1.0, sum(hypothesis.p for hypothesis in nbest))
    if not listed:
        return 1.0
    share = min(1.0, _WORDS_IN_AN_ACT / max(1, len(nbest[0].text.split())))
    return float(listed * (listed**-share - 1))
