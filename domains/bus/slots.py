"""What a rider may tell the bus line."""

from agent.understanding.slots import Slot

ROUTE = Slot("route", reads="route", takes_several=True, carries_over=False, is_optional=True)
ORIGIN = Slot("origin", reads="place", cues=("from",), weak_cues=("at",), is_optional=True)
DESTINATION = Slot("destination", reads="place", cues=("to", "for", "arrive"), is_optional=True)
VIA = Slot("via", reads="place", cues=("via",), is_waypoint=True, carries_over=False, is_optional=True)
DATE = Slot("date", carries_over=False)
TIME = Slot("time", carries_over=False)
TIMING = Slot("timing", carries_over=False)

SLOTS = (ROUTE, ORIGIN, DESTINATION, VIA, DATE, TIME, TIMING)
ENDS = (ORIGIN.name, DESTINATION.name)
