"""Pooling the parses of a whole N-best list into one set of acts."""

import re
from collections import defaultdict
from collections.abc import Sequence

from agent.speech.hypothesis import Hypothesis
from agent.speech.languages import HAN
from agent.understanding.acts import Act, ActType, Parse, of_type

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
_PLAIN, _WORDS_IN_A_QUESTION = 0.8, 3


def choose_domain(
    nbest: Sequence[Hypothesis], parses: Sequence[Parse], active: str | None, is_answering: bool = False
) -> str | None:
    """The domain whose own acts best explain the list. Yes, no and commands stay with the active one."""
    p = {hypothesis.text: hypothesis.p for hypothesis in nbest}
    texts = {parse.text for parse in parses}
    stickiness = _STICKINESS_OF_A_QUESTION if is_answering else _STICKINESS
    asked_plainly = {parse.text: parse.fit for parse in parses if parse.domain != active and _is_plain_question(parse)}
    meant_elsewhere = {each.text for each in parses if each.domain != active and of_type(each.acts, "inform", "query")}
    support: dict[str, float] = defaultdict(float)
    for parse in parses:
        is_active = parse.domain == active
        if any(is_active or act.type not in _SAME_IN_EVERY_DOMAIN for act in parse.acts):
            sticks = is_active and parse.fit >= _PLAIN * asked_plainly.get(parse.text, 0)
            if _is_help_in_passing(parse) and parse.text in meant_elsewhere:
                continue
            support[parse.domain] += p[parse.text] * parse.fit * (stickiness if sticks else 1)
    if is_answering and max(support.values(), default=0.0) < _LEAST_FIT_TO_LEAVE * sum(p[t] for t in texts):
        return active
    return max(support, key=support.__getitem__) if support else active


def _is_help_in_passing(parse: Parse) -> bool:
    """All that the weather makes of "help me find a flight"."""
    return parse.fit < _PLAIN and parse.acts == (Act("command", value="help"),)


def _is_plain_question(parse: Parse) -> bool:
    """A whole question that is understood to the word is no misheard answer."""
    is_whole = parse.level == "full" and parse.fit >= _PLAIN and _length(parse.text) >= _WORDS_IN_A_QUESTION
    return is_whole and any(act.type == "query" for act in parse.acts)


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


def _length(text: str) -> int:
    """In words. Chinese has no spaces, and most of its words are two characters."""
    return len(re.findall(rf"[{HAN}]{{1,2}}|[^\s{HAN}，。？！、]+", text))


def _unheard(nbest: Sequence[Hypothesis]) -> float:
    """How much of the mass off the list counts against one act.

    A long sentence is seldom exactly right, but most of its near misses differ in words that the act does not rest on.
    """
    listed = min(1.0, sum(hypothesis.p for hypothesis in nbest))
    if not listed:
        return 1.0
    share = min(1.0, _WORDS_IN_AN_ACT / max(1, _length(nbest[0].text)))
    return float(listed * (listed**-share - 1))
