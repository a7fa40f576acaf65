"""Someone on a phone line, with no sound between them and the conversation."""

from agent.runtime.conversation import Conversation
from agent.speech.audio import Audio
from agent.speech.hypothesis import Hypothesis
from agent.turnlog.records import FILE_NAME

ANN, BOB = "+14122680101", "+12122680101"
BOOKING = "book JetBlue 105 from Pittsburgh to Boston on Thursday"


def phone(system, *texts, caller=ANN, call_id="a call", line="sip"):
    conversation = Conversation(system, call_id, line=line, caller=caller, can_call_back=True, can_transfer=True)
    conversation.greet()
    for text in texts:
        conversation.turn(text=text)
    return conversation


def speak(conversation, *texts):
    """A turn with audio, in which the recognizer heard these."""
    nbest = [Hypothesis(text, 0.9 / len(texts)) for text in texts]
    draft = conversation.draft(nbest=nbest)
    return conversation.commit(type(draft)(draft.record, draft.run, Audio(bytes(range(256)) * 40, 8000)))


def logged(conversation):
    return (conversation.log.folder / FILE_NAME).read_text()
