"""What simulated riders ring about."""

from collections.abc import Hashable
from datetime import datetime, time, timedelta
from pathlib import Path
from random import Random

from agent.dialogue.turn import Row
from agent.discourse.acts import Act
from agent.evaluation.simulation.errands import Errand, moment_within
from agent.evaluation.simulation.wordings import names_of_day
from agent.turnlog.records import TurnRecord
from domains.bus.route_names import route_name
from domains.bus.slots import ENDS
from domains.bus.timetable import Timetable
from domains.shared.places.place import Place

# The shares of riders who name a route, a time, a day with it, and so on.
_ROUTE, _TIME, _DAY, _ARRIVING, _BY_AREA, _OFF_THE_ROUTE = 0.5, 0.5, 0.4, 0.3, 0.4, 0.15
_DAYS_AHEAD = 6
_EXCUSES = ("bus.no_service", "bus.no_more", "bus.too_early")


class BusErrands:
    wordings = Path(__file__).parent / "callers" / "en.yaml"

    def __init__(self, timetable: Timetable) -> None:
        self._timetable, self._places = timetable, timetable.places
        self._patterns = [each for each in timetable.patterns(None) if len(each.stops) > 1]

    def draw(self, chance: Random) -> Errand:
        pattern, other = chance.choices(self._patterns, [each.trip_count for each in self._patterns], k=2)
        on, off = (pattern.stops[at] for at in sorted(chance.sample(range(len(pattern.stops)), 2)))
        feed, goal = self._timetable.network.feeds[self._timetable.network.stops[on].feed], {}
        now = moment_within(chance, feed.first_day, feed.last_day)
        if chance.random() < _OFF_THE_ROUTE:
            off = chance.choice(other.stops)
        elif chance.random() < _ROUTE:
            goal["route"] = route_name(self._timetable.network.routes[pattern.route])
        origin, destination = self._place_at(on, chance), self._place_at(off, chance)
        if not origin or not destination or origin.stops & destination.stops:
            return Errand(now, {})
        goal |= {"origin": origin.name, "destination": destination.name}
        if chance.random() < _TIME:
            if is_another_day := chance.random() < _DAY:
                goal["date"] = str(now.date() + timedelta(chance.randint(1, _DAYS_AHEAD)))
            hour = chance.randint(7 if is_another_day else now.hour + 1, 22)
            goal["time"] = f"{hour:02}:{chance.choice([0, 0, 0, 30, 30, 15, 45, 10, 20, 40, 50]):02}"
            goal |= {"timing": "arrive"} if chance.random() < _ARRIVING else {}
        return Errand(now, goal)

    def _place_at(self, stop: int, chance: Random) -> Place | None:
        around = [place for place in self._places.all if stop in place.stops and place.kind in ("area", "landmark")]
        return chance.choice(around) if around and chance.random() < _BY_AREA else self._places.holding(stop)

    def names(self, errand: Errand, slot: str) -> list[str]:
        value = errand.goal[slot]
        if slot in ENDS:
            first, _, second = value.partition(" and ")
            is_corner = self._places[value].kind == "corner" and second
            return [self._places.spoken(value), *([f"{second} and {first}"] if is_corner else [])]
        if slot == "time":
            clock, cue = time.fromisoformat(value), "arriving by" if "timing" in errand.goal else "at"
            digits = f"{clock.hour % 12 or 12}{f':{clock:%M}' if clock.minute else ''}"
            part = "morning" if clock.hour < 12 else "afternoon" if clock.hour < 17 else "evening"
            return [f"{cue} {digits} {'AM' if clock.hour < 12 else 'PM'}", f"{cue} {digits} in the {part}"]
        return names_of_day(value, errand.now) if slot == "date" else [value]

    def is_same(self, slot: str, wanted: str, value: str) -> bool:
        return self._places[wanted].stops == self._places[value].stops if slot in ENDS else wanted == value

    def objections(self, errand: Errand, record: TurnRecord) -> list[Act] | None:
        """The ride names its route, stops, day and times. A rider cannot tell that a better one was passed over."""
        goal, told = errand.goal, {each.key: each.values for each in record.frame.messages} if record.frame else {}
        said = {act.slot: act.value for act in record.system_acts if act.type == "echo"}
        if "bus.ride" not in told:
            said = {slot: values[0]["value"] for slot, values in record.belief.items()}
        wrong = [s for s in ENDS if s not in said or not self.is_same(s, goal[s], said[s])]
        if "bus.ride" not in told:
            return [Act("inform", slot, goal[slot]) for slot in wrong] or None
        ride, which = told["bus.ride"]["ride"], told["bus.ride"]["which"]
        excuse = next((told[key] for key in _EXCUSES if key in told), {})
        if "route" in goal and goal["route"] not in (said.get("route"), ride["route"], excuse.get("route")):
            wrong.append("route")
        wrong += [] if excuse and which == "first" else _mistimed(errand, ride, which)
        wrong += ["time"] if "time" not in wrong and said.get("time") not in (None, goal.get("time")) else []
        acts = [Act("inform", slot, goal[slot]) if slot in goal else Act("deny", slot) for slot in wrong]
        return acts + ([Act("deny", "route")] if "route" in said and "route" not in goal else [])

    def gist(self, rows: list[Row]) -> Hashable:
        return tuple(rows[0].get(key) for key in ("trip_id", "from_stop_id", "to_stop_id", "departs", "second_trip_id"))


def _mistimed(errand: Errand, ride: Row, which: str) -> list[str]:
    goal, now = errand.goal, errand.now
    if "time" not in goal:
        return [] if which == "next" else ["time"]
    wanted = datetime.fromisoformat(f"{goal.get('date', now.date())}T{goal['time']}")
    moment = datetime.fromisoformat(ride["arrives" if "timing" in goal else "departs"])
    if abs(moment - wanted) > timedelta(hours=3) and moment.date() != wanted.date():
        return ["date", *([] if which in ("depart", "arrive") else ["time"])]
    wait = wanted - moment if "timing" in goal else moment - wanted
    return [] if which != "next" and timedelta() <= wait <= timedelta(minutes=90) else ["time"]
