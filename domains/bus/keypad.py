"""What keys mean on the bus line."""

import re
from dataclasses import dataclass
from functools import partial

from agent.dialogue.keypad import DAYS, POUND, Keypad, Meaning, numbered, readings_of_time
from agent.discourse.acts import Act, of_type
from agent.discourse.state import Topic
from domains.bus.slots import ENDS
from domains.bus.timetable import Timetable, in_number_order

_AFTER_A_RIDE = numbered(
    [
        *((Act("query", value=step),) for step in ("later", "earlier", "back")),
        *((Act("query", "ask", slot),) for slot in ("time", "date", "route", "destination")),
    ]
)
_LIVE = {"8": (Act("query", value="whereabouts"), Act("query", value="alerts"))}
_MORE = {POUND: (Act("query", "ask", "about_it"),)}
_ABOUT_IT = numbered(
    (Act("query", value=question),) for question in ("fare", "access", "bikes", "frequency", "runs", "stops")
)
_WHERE_TO = numbered(
    [
        (Act("query", "intent", "departures"),),
        (Act("query", "browse", "destination"),),
        (Act("query", value="any_route"), Act("query", "browse", "destination")),
    ]
)
# From this try on, the spoken question invites the number on the sign.
_INVITES_A_CODE = 3


def routes_numbered(timetable: Timetable, digits: str) -> list[str]:
    """The routes that have this number, whatever their letters. The name for all of them together comes last."""
    names = [name for name in timetable.routes.names if re.sub(r"\D", "", name).lstrip("0") == digits.lstrip("0") != ""]
    return sorted(names, key=lambda name: (name in timetable.routes.families, in_number_order(name)))


@dataclass(frozen=True)
class BusKeys:
    timetable: Timetable
    has_live: bool = False

    def keypad(self, topic: Topic) -> Keypad:
        if topic.question is None:
            return Keypad(entry=self._unasked)
        ends = {act.slot for act in of_type(topic.asked, "request", "confirm", "choose") if act.slot in ENDS}
        message, end = topic.question.message, ends.pop() if len(ends) == 1 else "origin"
        match message.key.removeprefix("bus."):
            case (
                "opening" | "ask_origin" | "ask_destination" | "where_next" | "ask_cross_street" | "ask_where_on_street"
            ):
                lookup = Act("query", "ask", "where_to") if end == "destination" else Act("query", "browse", end)
                wants_code = message.key == "bus.ask_origin" and message.level == _INVITES_A_CODE
                return Keypad(
                    {POUND: (lookup,)}, partial(self._stop, end), asks_for_entry=True, asks_for_digits=wants_code
                )
            case "ask_route":
                instead = (
                    Act("query", "stretch", ":") if message.values["is_browsing"] else Act("query", "", "any_route")
                )
                return Keypad({POUND: (instead,)}, self._route, asks_for_entry=True, asks_for_digits=True)
            case "ask_time":
                return Keypad({}, _time, asks_for_entry=True, asks_for_digits=True)
            case "ask_date":
                return DAYS
            case "which_time":
                times = ((each["clock"], each["timing"]) for each in message.values["options"])
                return Keypad(numbered((Act("inform", "time", at), Act("inform", "timing", how)) for at, how in times))
            case "where_to":
                return Keypad(_WHERE_TO)
            case "ask_about_it":
                return Keypad(_ABOUT_IT)
            case "pick_stretch":
                return Keypad(
                    numbered((Act("query", "stretch", each["span"]),) for each in message.values["stretches"])
                )
        is_closed = of_type(topic.asked, "confirm", "choose", "offer")
        menu = _AFTER_A_RIDE | _MORE | (_LIVE if self.has_live else {})
        return Keypad({} if is_closed else menu, partial(self._unasked, end=end))

    def _stop(self, end: str, digits: str) -> Meaning:
        return self._unasked(digits, end) or (Act("unknown", end, digits),)

    def _unasked(self, digits: str, end: str = "origin") -> Meaning:
        """A stop's code, or failing that a route's number."""
        places = self.timetable.places
        if (number := places.with_code(digits)) is not None:
            return (Act("inform", end, places.names[number]), *[Act("query", "code", digits)] * (end == "origin"))
        if not routes_numbered(self.timetable, digits):
            return ()
        return (*self._route(digits), *([] if places.by_code else [Act("query", "browse", end)]))

    def _route(self, digits: str) -> tuple[Act, ...]:
        names = routes_numbered(self.timetable, digits)
        return (Act("inform", "route", names[0]) if len(names) == 1 else Act("query", "route_number", digits),)


def _time(digits: str) -> Meaning:
    return (Act("query", "clock", digits),) if readings_of_time(digits) else ()
