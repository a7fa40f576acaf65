"""What keys mean in the directory."""

from agent.dialogue.keypad import Keypad, Meaning, numbered
from agent.discourse.acts import Act, of_type
from agent.discourse.state import Topic

_AFTER_AN_ANSWER = ("phone", "email", "room", "spell", "open", "connect")
_FEWEST_LETTERS = 2


def keypad(topic: Topic) -> Keypad:
    if topic.question is None or of_type(topic.asked, "confirm", "choose", "offer"):
        return Keypad()
    match topic.question.message.key.removeprefix("directory."):
        case "anything_else":
            return Keypad(numbered((Act("query", value=name),) for name in _AFTER_AN_ANSWER), _last_name)
        case "ask_given" | "ask_given_keys":
            return Keypad({"#": (Act("query", value="unsure"),)}, _first_name, asks_for_entry=True)
    return Keypad({}, _last_name, asks_for_entry=True)


def _last_name(digits: str) -> Meaning:
    return (Act("inform", "keys", digits),) if len(digits) >= _FEWEST_LETTERS else ()


def _first_name(digits: str) -> Meaning:
    return (Act("inform", "given_keys", digits),)
