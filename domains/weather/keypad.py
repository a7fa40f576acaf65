"""What keys mean on the weather line."""

from agent.dialogue.keypad import DAYS, Keypad, Meaning, as_keys, numbered
from agent.discourse.acts import Act, of_type
from agent.discourse.state import Topic
from domains.shared.cities import cities_named, keys_from
from domains.weather.surroundings import Surroundings

_GENERAL = Act("query", value="general")
_AFTER_A_REPORT = numbered(
    [
        (_GENERAL, Act("query", value="next_day")),
        (_GENERAL, Act("inform", "date", "week")),
        (Act("query", value="warnings"),),
        (_GENERAL, Act("query", value="elsewhere")),
    ]
)
_SHORTEST_SPELLING, _SHORTEST_BEGINNING = 3, 5
_MOST_OFFERED = 3
_RIVAL_SHARE = 0.1


def keypad(topic: Topic, surroundings: Surroundings) -> Keypad:
    if topic.question is None or of_type(topic.asked, "confirm", "choose", "offer"):
        return Keypad()
    match topic.question.message.key.removeprefix("weather."):
        case "opening" | "ask_place":
            here = {"1": (Act("query", value="here"),)}
            return Keypad(here, lambda digits: _spelled(digits, surroundings), asks_for_entry=True)
        case "ask_date":
            return DAYS
    return Keypad(_AFTER_A_REPORT)


def _spelled(digits: str, surroundings: Surroundings) -> Meaning:
    """The cities whose names are on these keys, or begin with them. Close rivals share evenly, to be offered."""
    if len(digits) < _SHORTEST_SPELLING:
        return ()
    letters = "".join(letter for letter in "abcdefghijklmnopqrstuvwxyz" if as_keys(letter) == digits[0])
    weights = {}
    for key in keys_from(letters):
        keyed = as_keys(key)
        if keyed == digits or (len(digits) >= _SHORTEST_BEGINNING and keyed.startswith(digits)):
            cities = cities_named(key)
            weights[cities[0].name] = max(map(surroundings.weight, cities)) * (1 if keyed == digits else 0.2)
    ranked = sorted(weights, key=weights.__getitem__, reverse=True)[:_MOST_OFFERED]
    names = [name for name in ranked if weights[name] >= _RIVAL_SHARE * weights[ranked[0]]]
    return tuple(Act("inform", "place", name, 1 / len(names)) for name in names) or (Act("unknown", "place"),)
