"""What a caller may name when asking the way."""

from agent.understanding.slots import Slot

ORIGIN = Slot("origin", reads="place", cues=("from",))
DESTINATION = Slot("destination", reads="place", cues=("to",), weak_cues=("query",))
ROAD = Slot("road", reads="road", cues=("on",))
AREA = Slot("area", reads="place", cues=("near", "on"))
# These are said in plain words and never confirmed, so they come as queries and stay out of the belief.
MODE, KIND, SIDE = Slot("mode"), Slot("kind"), Slot("side")

SLOTS = (ORIGIN, DESTINATION, ROAD, AREA, MODE, KIND, SIDE)
ENDS = (ORIGIN.name, DESTINATION.name)
