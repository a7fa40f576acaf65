"""The closing question that asks a caller to rate the call from 1 to 5."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from agent.dialogue.keypad import Keypad
from agent.discourse.acts import Act
from agent.discourse.state import DialogueState, Message, OpenQuestion, ReplyFrame
from agent.speech.hypothesis import Hypothesis
from agent.understanding.words import words_of

KEYPAD = Keypad({key: (Act("inform", "rating", key),) for key in "12345"})
_QUESTION = OpenQuestion(Message("meta.ask_rating"), (Act("request", "rating"),))
_GOODBYE = Message("meta.goodbye")
_SCALE = re.compile(r"\b(?:out of|of) 5\b|\b(?:from )?(?:one|1) to 5\b|\b(?:that|this) one\b")
_BY_THEMSELVES = {"won": "1", "to": "2", "too": "2", "tree": "3", "free": "3", "for": "4", "fore": "4"}
_SURE_ENOUGH = 0.6


def is_asked(state: DialogueState) -> bool:
    return _QUESTION.acts == state.discourse.topic().asked


def ask_before_goodbye(state: DialogueState, frame: ReplyFrame) -> tuple[DialogueState, ReplyFrame]:
    """Put the question in place of a goodbye, unless nothing was discussed or nobody is there."""
    domain, has_talked = state.discourse.domain, state.history or state.done
    is_alone = Message("meta.giving_up_on_silence") in frame.messages
    if frame.messages[-1:] != (_GOODBYE,) or not (domain and has_talked) or is_asked(state) or is_alone:
        return state, frame
    discourse = state.discourse.with_topic(domain, replace(state.discourse.topic(), question=_QUESTION))
    state = replace(state, discourse=discourse, failures=0, delivery=None)
    return state, ReplyFrame((*frame.messages[:-1], _QUESTION.message))


def rating_in(nbest: Sequence[Hypothesis]) -> int | None:
    support: dict[str, float] = defaultdict(float)
    for hypothesis in nbest:
        said = _SCALE.sub("", " ".join(words_of(hypothesis.text)))
        words = _BY_THEMSELVES.get(said, said).split()
        numbers = {word.replace("one", "1") for word in words if word.isdigit() or word == "one"}
        if len(numbers) == 1 and numbers <= KEYPAD.menu.keys():
            support[numbers.pop()] += hypothesis.p
    best = max(support, key=support.__getitem__, default=None)
    return int(best) if best and support[best] >= _SURE_ENOUGH * sum(each.p for each in nbest) else None


def reply(state: DialogueState, rating: int | None, is_declined: bool) -> tuple[DialogueState, ReplyFrame]:
    """It is asked twice at most."""
    if rating is None and not is_declined and not state.failures:
        return replace(state, failures=1), ReplyFrame((replace(_QUESTION.message, level=1),))
    return state, ReplyFrame((*([Message("meta.thanks_for_rating")] if rating else []), _GOODBYE), ends_call=True)
