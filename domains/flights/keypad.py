"""What keys mean on the flight line. A place is its airport's three letters, on the keys that carry them."""

from dataclasses import dataclass
from functools import partial

from agent.dialogue.keypad import DAYS, POUND, Keypad, Meaning, as_keys, numbered
from agent.discourse.acts import Act, of_type
from agent.discourse.state import Topic
from domains.flights.booking import references
from domains.shared.air.vocabulary import Vocabulary

_PLACES = ("origin", "destination", "place")
_MOST_AIRPORTS = 3
_PICKS: list[Meaning] = [(Act("query", "pick", position),) for position in "123"]
_AFTER_AN_ANSWER = numbered([*_PICKS, "more", "the way back", "how much is it", "book it"])
_CORRECTIONS = numbered(["change the day", "another flight", "change the number of people", "forget it"])


@dataclass(frozen=True)
class FlightKeys:
    vocabulary: Vocabulary

    def keypad(self, topic: Topic) -> Keypad:
        if topic.question is None or of_type(topic.asked, "confirm", "choose", "offer"):
            return Keypad(entry=_reference)
        message = topic.question.message
        slot = next((act.slot for act in of_type(topic.asked, "request")), "")
        match message.key.removeprefix("flights."):
            case "opening" | "another_trip":
                return Keypad({POUND: "look up my booking"}, partial(self._airport, "origin"), asks_for_entry=True)
            case _ if slot in _PLACES:
                return Keypad({}, partial(self._airport, slot), asks_for_entry=True)
            case _ if slot in ("date", "return_date"):
                return DAYS
            case "ask_reference" | "ask_last_digits":
                return Keypad({POUND: "I don't have it"}, str, asks_for_entry=True, asks_for_digits=True)
            case "ask_passengers":
                return Keypad({}, "{} people".format, asks_for_entry=True)
            case "ask_depart":
                return Keypad(numbered([*message.values["parts"], "I don't mind"]))
            case "ask_airline":
                return Keypad(numbered([*message.values["names"], "I don't mind"]))
            case "ask_flight":
                return Keypad(numbered([*_PICKS, "more"]), str)
            case "ask_leg":
                return Keypad(numbered(_PICKS))
            case "ask_correction":
                return Keypad(_CORRECTIONS)
            case "follow_up":
                return Keypad(_AFTER_AN_ANSWER, _reference)
        return Keypad(entry=_reference)

    def _airport(self, slot: str, digits: str) -> Meaning:
        """Of airports that share their keys, the busiest are offered."""
        airports = self.vocabulary.places.busiest("airport")
        codes = [each.value for each in airports if as_keys(each.value) == digits][:_MOST_AIRPORTS]
        return tuple(Act("inform", slot, code, round(1 / len(codes) - 1e-4, 4)) for code in codes) or _reference(digits)


def _reference(digits: str) -> Meaning:
    return digits if len(digits) == references.LENGTH else ()
