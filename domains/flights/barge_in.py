"""What the flight line may remember of a reply that was cut off."""

from dataclasses import replace

from agent.dialogue.heard import Heard
from agent.discourse.acts import Act, of_type
from agent.discourse.state import Topic
from domains.flights.memory import Memory

_READ_BACK = ("flights.leg", "flights.price", "flights.no_price")


def cut_short(topic: Topic, before: Topic, heard: Heard) -> Topic:
    memory, earlier = Memory.model_validate(topic.memory), Memory.model_validate(before.memory)
    if (draft := memory.booking.draft) and not all(each.is_whole for each in heard.of(*_READ_BACK)):
        # A read-back leaves out the legs that were heard in the last one.
        draft.read_back = []
    listed, question = heard.of("flights.flight"), topic.question
    # One flight that the caller had picked is described, not listed.
    is_a_list = listed and len(listed) == len(memory.read_out) and (len(listed) > 1 or memory.focus != earlier.focus)
    if is_a_list and question and not question.is_heard:
        count = sum(each.is_whole for each in listed)
        _keep_the_first(count, memory, earlier)
        if count and not heard.by_keys:
            # A yes over a list is a yes to the flight that was just named.
            offer = Act("offer", value="flight" if draft else "heard")
            question = replace(question, acts=(*of_type(question.acts, "request"), offer))
    return replace(topic, memory=memory.model_dump(mode="json"), question=question)


def _keep_the_first(count: int, memory: Memory, earlier: Memory) -> None:
    memory.heard = max(0, memory.heard - (len(memory.read_out) - count))
    if count:
        memory.read_out = memory.read_out[:count]
        memory.focus = memory.read_out[-1]
    elif memory.heard and memory.heard == earlier.heard:
        memory.read_out, memory.focus = earlier.read_out, earlier.focus
    else:
        memory.read_out, memory.focus = [], None
