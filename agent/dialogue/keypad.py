"""What the keys mean, given the question at hand."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from agent.discourse.acts import Act, of_type
from agent.discourse.state import OpenQuestion

Meaning = str | tuple[Act, ...]
"""Acts, or words for the domain to read as if they were typed."""

POUND = "#"
_YES, _NO = (Act("affirm"),), (Act("negate"),)
_START_OVER = (Act("command", value="start_over"),)
_ANYWHERE = {"*": (Act("command", value="repeat"),), "**": _START_OVER, "0": (Act("command", value="person"),)}
_LETTERS = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "22233344455566677778889999")


@dataclass(frozen=True)
class Keypad:
    menu: Mapping[str, Meaning] = field(default_factory=dict)
    entry: Callable[[str], Meaning] = lambda digits: ()
    """Reads a run of digits that is not on the menu."""
    asks_for_entry: bool = False
    """The question, as put to a caller on the keypad, asks for such a run."""
    asks_for_digits: bool = False
    """So does its spoken form."""

    def meaning(self, keys: str) -> Meaning:
        pressed = keys.strip(POUND) or POUND
        if "*" in pressed and pressed not in _ANYWHERE:
            pressed = "*"  # The way to drop an entry that has gone wrong.
        if pressed in (known := {**_ANYWHERE, **self.menu}):
            return known[pressed]
        return self.entry(pressed) if pressed.isdigit() else ()


def numbered(meanings: Iterable[Meaning]) -> dict[str, Meaning]:
    return {str(key): meaning for key, meaning in enumerate(meanings, 1)}


def as_keys(letters: str) -> str:
    """The keys that carry these letters."""
    return letters.upper().translate(_LETTERS)


def _month_and_day(digits: str) -> Meaning:
    return f"{digits[:-2]}/{digits[-2:]}" if len(digits) in (3, 4) else ()


DAYS = Keypad(numbered(["today", "tomorrow"]), _month_and_day, asks_for_entry=True)


def readings_of_time(digits: str) -> list[str]:
    """The times of day that "530", "5" or "1730" may be. A leading zero means the morning."""
    hour, minute = (int(digits), 0) if len(digits) <= 2 else (int(digits[:-2]), int(digits[-2:]))
    if hour > 23 or minute > 59 or len(digits) > 4:
        return []
    hours = [hour] if digits[0] == "0" or hour > 12 else [hour % 12, hour % 12 + 12]
    return [f"{each:02}:{minute:02}" for each in hours]


def with_answers(keypad: Keypad, question: OpenQuestion | None) -> Keypad:
    """A domain's keypad, with what every domain shares: yes and no, a choice, and 9 to start over."""
    asked = question.acts if question else ()
    if choices := of_type(asked, "choose"):
        answers = numbered([*((Act("inform", act.slot, act.value),) for act in choices), _NO])
    elif of_type(asked, "confirm", "offer"):
        answers = numbered([_YES, _NO])
    elif keypad.asks_for_entry:
        return keypad
    else:
        answers = {}
    return replace(keypad, menu={"9": _START_OVER, **answers, **keypad.menu}, asks_for_entry=False)


def numbered_domains(names: Iterable[str]) -> dict[str, str]:
    return {str(key): name for key, name in enumerate(names, 1)}


def domain_menu(names: Iterable[str]) -> dict[str, Meaning]:
    return {key: (Act("command", name, "open"),) for key, name in numbered_domains(names).items()}
