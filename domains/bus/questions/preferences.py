"""What a rider may prefer. Each holds for the rest of the call. A place to go by way of is a slot, `via`."""

from collections.abc import Mapping
from dataclasses import dataclass

from agent.dialogue.question import Question
from domains.bus.frame import BusFrame, Wishes


@dataclass(frozen=True, kw_only=True)
class Preference(Question[BusFrame]):
    sets: Mapping[str, object]
    """Fields of `Wishes`."""
    noted: str = ""
    """The prompt that says so, where the ride itself would not show it."""


FASTER = Preference("faster", sets={"aim": "fastest"})
SHORTEST_RIDE = Preference("shortest_ride", sets={"aim": "shortest_ride"})
NO_CHANGES = Preference("no_changes", sets={"aim": "fewest_changes"})
WALKING = Preference("walking", sets={"aim": "least_walking"}, noted="noted_walking")
SLOW_WALKER = Preference("slow_walker", sets={"walks_slowly": True}, noted="noted_slow_walker")
WITH_WHEELCHAIR = Preference("with_wheelchair", sets={"wheelchair": True}, noted="noted_wheelchair")
WITH_BIKE = Preference("with_bike", sets={"bike": True}, noted="noted_bike")
NO_PREFERENCES = Preference("no_preferences", sets=Wishes().model_dump(), noted="noted_no_preferences")

PREFERENCES = [each for each in list(globals().values()) if isinstance(each, Preference)]
