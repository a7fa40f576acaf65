"""The server through which an operator's decision enters a turn."""

from dataclasses import replace

from agent.dialogue.meta import owed
from agent.discourse.acts import of_type
from agent.discourse.state import DialogueState, Message, ReplyFrame
from agent.hub.operations import Token, operation
from agent.speech.hypothesis import Hypothesis
from agent.turnlog.records import Wizard


class WizardServer:
    @operation("corrected", "nbest", "typed", "keys", "silence")
    def correct(self, wizard: Wizard) -> Token:
        if wizard.transcript is None:
            return {}
        nbest = [Hypothesis(wizard.transcript, 1.0)]
        return {"corrected": True, "nbest": nbest, "typed": True, "keys": None, "silence": False}

    @operation("state", "frame")
    def dictate(self, wizard: Wizard, state: DialogueState) -> Token:
        if wizard.reply is None:
            return {}
        state, frame = _dictated(state, wizard.reply, wizard.ending)
        return {"state": state, "frame": frame}


def _dictated(state: DialogueState, words: str, ending: str | None) -> tuple[DialogueState, ReplyFrame]:
    """The belief stays as it was. A yes to the operator's words must not answer a question that Wayline had put."""
    if not words and not ending:
        return state, ReplyFrame((), repeatable=False)
    messages = [*owed(state), *([Message("meta.dictated", {"words": words})] if words else [])]
    if ending:
        messages.append(Message("meta.transferring" if ending == "transfer" else "meta.goodbye"))
    discourse, topic = state.discourse, state.discourse.topic()
    if discourse.domain and (question := topic.question):
        is_closed = of_type(question.acts, "confirm", "choose", "offer")
        still_open = None if is_closed else replace(question, acts=tuple(of_type(question.acts, "request")))
        discourse = discourse.with_topic(discourse.domain, replace(topic, question=still_open))
    frame = ReplyFrame(tuple(messages), ends_call=bool(ending), transfers=ending == "transfer")
    return replace(state, discourse=discourse, delivery=None, failures=0), frame
