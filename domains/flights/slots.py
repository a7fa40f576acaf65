"""What a traveller may tell the flight line."""

from agent.understanding.slots import Slot

ORIGIN = Slot(
    "origin",
    reads="place",
    cues=("from", "between"),
    weak_cues=("in",),
    followed_by=("to", "and"),
    far_cues=("leave",),
    takes_several=True,
)
DESTINATION = Slot("destination", reads="place", cues=("to",), far_cues=("arrive",), takes_several=True)
VIA = Slot("via", reads="place", cues=("via",), is_waypoint=True, takes_several=True)
PLACE = Slot("place", reads="site", cues=("in",), takes_several=True)
"""What a question about airports or ground transport is about."""
AIRLINE = Slot(
    "airline", reads="airline", weak_cues=("on", "fly"), followed_by=("noun", "flight_number"), takes_several=True
)

ENDS = (ORIGIN.name, DESTINATION.name)
DATES = ("date", "arrive_date", "return_date")
SLOTS = (ORIGIN, DESTINATION, VIA, PLACE, AIRLINE, *map(Slot, (*DATES, "code")))
"""Those that can be given a value that we lack. The other constraints are in meaning.py."""
