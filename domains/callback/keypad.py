"""What keys mean when asking for a call back."""

from agent.dialogue.keypad import Keypad, Meaning, numbered
from agent.discourse.acts import Act
from agent.discourse.state import Topic

_MENU = numbered((Act("query", value=name),) for name in ("call", "list", "cancel"))
_MOST_LEAD_DIGITS = 4


def keypad(topic: Topic) -> Keypad:
    match topic.question.message.key.removeprefix("callback.") if topic.question else None:
        case "ask_lead":
            return Keypad({}, _lead, asks_for_entry=True)
        case "ask_phone":
            return Keypad({}, lambda digits: (Act("inform", "phone", digits),), True, asks_for_digits=True)
        case "opening" | "anything_else" | "after_list":
            return Keypad(_MENU)
    return Keypad()


def _lead(digits: str) -> Meaning:
    return (Act("inform", "lead", digits),) if len(digits) <= _MOST_LEAD_DIGITS else ()
