"""What keys mean in a table domain: a menu of a few names, or the first letters of one among many."""

from functools import partial

from agent.dialogue.keypad import DAYS, POUND, Keypad, Meaning, as_keys, numbered
from agent.discourse.acts import Act
from agent.discourse.state import Topic
from agent.kit.examples import SUBJECT
from agent.kit.names import Names

_UNSURE = (Act("query", value="unsure"),)
_MOST_SPELLED_ALIKE = 6


def keypad(topic: Topic, names: Names) -> Keypad:
    if topic.question is None:
        return Keypad()
    key, values = topic.question.message.key.partition(".")[2], topic.question.message.values
    if key == "opening":
        return Keypad({"1": (Act("query", value=SUBJECT),)})
    if key == "anything_else":
        changes = [(Act("query", column, "another"),) for column in values["columns"]]
        return Keypad(numbered([*changes, *((Act("query", value=name),) for name in values["questions"])]))
    if "column" not in values:
        return Keypad()
    column, way_out = values["column"], [_UNSURE] if values["is_narrowing"] else []
    skip: dict[str, Meaning] = {POUND: _UNSURE} if way_out else {}
    if values["is_day"]:
        return Keypad({**DAYS.menu, **skip}, DAYS.entry, asks_for_entry=True)
    if values["count"] <= len(values["options"]):
        return Keypad(numbered([*((Act("inform", column, name),) for name in values["options"]), *way_out]))
    return Keypad(skip, partial(_spelled, names, column), asks_for_entry=True, asks_for_digits=values["is_number"])


def _spelled(names: Names, column: str, digits: str) -> Meaning:
    spellings = {
        value: {as_keys("".join(form)) for form in forms} for (of, value), forms in names.forms.items() if of == column
    }
    found = [value for value, ways in spellings.items() if any(way.startswith(digits) for way in ways)]
    whole = [value for value in found if digits in spellings[value]]
    found = whole if whole and (len(found) > _MOST_SPELLED_ALIKE or whole[0].isdigit()) else found
    found = [value for value in found if value in whole or not value.isdigit()]
    if len(found) > _MOST_SPELLED_ALIKE and not whole:
        return (Act("query", column, "more_letters"),)
    return tuple(Act("inform", column, value, round(1 / len(found), 4)) for value in found) or (
        Act("unknown", column, digits),
    )
