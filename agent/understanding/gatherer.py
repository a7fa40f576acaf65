"""Pooling the routed parses of a whole N-best list into one domain and one set of acts."""

from collections import defaultdict
from collections.abc import Sequence

from agent.discourse.acts import Act, ActType, Parse
from agent.speech.hypothesis import Hypothesis
from agent.understanding.router import EMERGENCY
from agent.understanding.wordings import ENGINE
from agent.understanding.words import length_in_words

_NEGLIGIBLE = 0.002
_WORDS_IN_AN_ACT = 2
# Missing an emergency is taken to cost three times what a false alarm does.
_RAISES_THE_ALARM = 0.25
_ALARM = (Act("command", value=EMERGENCY),)
_SURE = 0.99


def gather(
    nbest: Sequence[Hypothesis], parses: Sequence[Parse], unheard_fit: float
) -> tuple[str | None, tuple[Act, ...]]:
    """The domain that the turn is for, if any, and each act with the probability that the caller meant it."""
    heard = {hypothesis.text: hypothesis.p for hypothesis in nbest}
    alarms = sum(heard[parse.text] * parse.p for parse in parses if parse.acts == _ALARM)
    if alarms and alarms >= _RAISES_THE_ALARM * sum(heard[text] for text in {parse.text for parse in parses}):
        return None, _ALARM
    # A hypothesis that nothing makes sense of is likely misheard, so it counts for less.
    sense: dict[str, float] = defaultdict(float)
    for parse in parses:
        sense[parse.text] += parse.p * max(parse.fit, unheard_fit)
    support: dict[str, float] = defaultdict(float)
    ours: dict[str, float] = defaultdict(float)
    for parse in parses:
        support[parse.domain] += heard[parse.text] * sense[parse.text] * parse.p
        ours[parse.text] += parse.p * (parse.domain != ENGINE)
    is_ours = sum(support.values()) >= 2 * support.get(ENGINE, 0.0)
    domain = max((name for name in support if name != ENGINE and is_ours), key=support.__getitem__, default=None)
    if domain is None:
        own = [parse for parse in parses if parse.domain == ENGINE and parse.acts != _ALARM]
        weighed = [(parse, heard[parse.text] * sense[parse.text] * parse.p, 1.0) for parse in own]
    else:
        chosen = [parse for parse in parses if parse.domain == domain]
        weighed = [(parse, heard[parse.text] * parse.fit, _meant_for_us(parse, ours[parse.text])) for parse in chosen]
    # A hypothesis that the domain did not parse counts as one that the recognizer left off its list.
    unheard = _unheard(nbest) + sum(heard[text] for text in sense.keys() - {parse.text for parse, *_ in weighed})
    return domain, _pooled(weighed, unheard * unheard_fit * max((parse.fit for parse, *_ in weighed), default=0))


def _meant_for_us(parse: Parse, p: float) -> float:
    """Words that were not understood lower the belief, as far as they make it likely that this was other talk."""
    return 1.0 if p >= _SURE or parse.level == "full" else p


def _pooled(weighed: Sequence[tuple[Parse, float, float]], unheard: float) -> tuple[Act, ...]:
    """`unheard` is the weight of the words that the recognizer left off its list."""
    total = sum(weight for _, weight, _ in weighed) + unheard
    pooled: dict[tuple[ActType, str, str], float] = defaultdict(float)
    for parse, weight, trust in weighed:
        for act in parse.acts:
            pooled[act.type, act.slot, act.value] += (
                act.p * (1.0 if act.type == "unknown" else trust) * weight / total if total else 0.0
            )
    ranked = sorted(pooled.items(), key=lambda item: -item[1])
    return tuple(Act(*meaning, p=round(p, 4)) for meaning, p in ranked if p >= _NEGLIGIBLE)


def _unheard(nbest: Sequence[Hypothesis]) -> float:
    """How much of the mass off the list counts against one act.

    A long sentence is seldom exactly right, but most of its near misses differ in words that the act does not rest on.
    """
    listed = min(1.0, sum(hypothesis.p for hypothesis in nbest))
    if not listed:
        return 1.0
    share = min(1.0, _WORDS_IN_AN_ACT / max(1, length_in_words(nbest[0].text)))
    return float(listed * (listed**-share - 1))
