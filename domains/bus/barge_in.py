"""What the bus line may remember of a reply that was cut off."""

from dataclasses import replace
from datetime import datetime, timedelta

from agent.dialogue.heard import Heard
from agent.discourse.state import Topic
from domains.bus.frame import Memory
from domains.bus.slots import SLOTS
from domains.bus.timetable import Timetable


def cut_short(topic: Topic, before: Topic, heard: Heard, timetable: Timetable) -> Topic:
    """A ride counts as given once its time has been said. "Next" goes on from the last that was."""
    memory, earlier = Memory.model_validate(topic.memory), Memory.model_validate(before.memory)
    memory.has_had_hint = earlier.has_had_hint
    for told in heard.of("bus.ride", "bus.departures"):
        if told.message.key == "bus.departures" and told.items:
            rides = told.message.values["rides"][told.items - 1 :]
            last, *unheard = (datetime.fromisoformat(ride["departs"]) for ride in rides)
            # One that leaves at the same moment as the last one heard must not be stepped over.
            last -= timedelta(seconds=last in unheard)
            memory.offered, memory.cursor = rides[0], timetable.local(last, topic.belief.top("origin")[0])
        elif not (told.items or told.is_whole):
            is_same_trip = all(topic.belief.top(slot.name)[0] == before.belief.top(slot.name)[0] for slot in SLOTS)
            memory.cursor = earlier.cursor if is_same_trip and memory.intent == earlier.intent else None
            memory.offered = earlier.offered if memory.cursor else memory.offered
    for told in heard.of("bus.notice", "bus.headline"):
        if not told.count and (key := told.message.values["notice"]["key"]) not in earlier.notices_told:
            memory.notices_told = [each for each in memory.notices_told if each != key]
    if any(not told.is_whole for told in heard.of("bus.sample_live")):
        memory.uses_sample_live = False
    return replace(topic, memory=memory.model_dump(mode="json"))
