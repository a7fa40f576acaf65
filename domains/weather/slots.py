"""Where and when a caller wants the weather for."""

from agent.understanding.slots import Slot

PLACE = Slot(
    "place", reads="place", cues=("at",), weak_cues=("toward", "query"), followed_by=("query", "date", "days", "today")
)
REGION = Slot("region", reads="region", weak_cues=("at", "toward"), followed_by=("query",))

SLOTS = (PLACE, REGION, Slot("date"), Slot("time"))
