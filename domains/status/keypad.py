"""What keys mean on the status line."""

from agent.dialogue.keypad import DAYS, Keypad, Meaning, numbered, readings_of_time
from agent.discourse.acts import Act, of_type
from agent.discourse.state import Topic

_AFTER_A_REPORT = numbered((Act("query", value=name),) for name in ("gate", "later", "earlier", "another"))
_MOST_DIGITS = 4


def keypad(topic: Topic) -> Keypad:
    if topic.question is None:
        return Keypad()
    match topic.question.message.key.removeprefix("status."):
        case "ask_number" | "ask_number_again":
            return Keypad({}, _number, asks_for_entry=True, asks_for_digits=True)
        case "ask_time":
            return Keypad({}, _time, asks_for_entry=True)
        case "ask_date":
            return DAYS
        case "anything_else":
            return Keypad(_AFTER_A_REPORT, _number)
    return Keypad({}, _number, asks_for_entry=not of_type(topic.asked, "confirm", "choose"))


def _number(digits: str) -> Meaning:
    return (Act("inform", "number", str(int(digits))),) if len(digits) <= _MOST_DIGITS and int(digits) else ()


def _time(digits: str) -> Meaning:
    times = readings_of_time(digits)
    if len(times) == 2:
        return f"at {int(times[0][:2]) or 12}{times[0][2:]}"
    return f"at {times[0]}" if times else ()
