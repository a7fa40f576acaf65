"""What keys mean when asking the way. Places are spelled with the letters on the keys."""

from collections.abc import Callable

from agent.dialogue.keypad import Keypad, Meaning, numbered
from agent.discourse.acts import Act, of_type
from agent.discourse.state import Topic
from domains.directions.atlas import Atlas

_MOST_CHOICES = 3
_FEWEST_LETTERS = 3


def _asking(*questions: str, **given: str) -> tuple[Act, ...]:
    return (*(Act("query", "", each) for each in questions), *(Act("query", *pair) for pair in given.items()))


_SERVICES = {
    "walk": _asking("route", "anew", mode="walk"),
    "drive": _asking("route", "anew", mode="drive"),
    "where": _asking("where", "anew"),
    "near": _asking("near", "anew"),
    "traffic": _asking("traffic"),
}
_STEPS = numbered(map(_asking, ("next", "previous", "all", "remaining", "lost")))


def services(has_streets: bool, has_places: bool, has_traffic: bool) -> list[str]:
    is_on = {"walk": has_streets, "drive": has_streets, "where": has_places, "near": has_places, "traffic": has_traffic}
    return [name for name in _SERVICES if is_on[name]]


def keypad(topic: Topic, offered: list[str], atlas: Callable[[], Atlas]) -> Keypad:
    if topic.question is None:
        return Keypad()
    if Act("request", "road") in topic.asked:
        return Keypad({}, lambda digits: (Act("inform", "road", digits),), asks_for_entry=True)
    if requests := of_type(topic.asked, "request"):
        return Keypad({}, lambda digits: _spelled(atlas(), requests[0].slot, digits), asks_for_entry=True)
    match topic.question.message.key.removeprefix("directions."):
        case "next_step":
            return Keypad(_STEPS)
        case "arrived":
            return Keypad(numbered([_asking("reverse"), _asking("previous"), _asking("all"), _asking("menu")]))
        case "more_traffic":
            return Keypad({"3": _asking("which_road")})
        case "which_one":
            picks = [_asking(destination=str(n)) for n, _ in enumerate(topic.question.message.values["names"], 1)]
            return Keypad(numbered([*picks, _asking("more")]))
        case "opening" | "anything_else":
            return Keypad(numbered(_SERVICES[name] for name in offered))
    return Keypad()


def _spelled(atlas: Atlas, slot: str, digits: str) -> Meaning:
    names = atlas.keyed(digits) if len(digits) >= _FEWEST_LETTERS else []
    if len(names) > _MOST_CHOICES:
        return (Act("query", slot, "spell_more"),)
    return tuple(Act("inform", slot, name, 1 / len(names)) for name in names) or (Act("unknown", slot, ""),)
