"""Respells what espeak-ng, which reads for both voices, would otherwise say wrongly."""

import re

CLOCK_TIME = re.compile(r"\b(\d{1,2}):([0-5]\d)\b(?!:\d)(?=( ?[ap]\.?m\b)?)", re.IGNORECASE)
# espeak-ng takes a lone A for the article. One that follows these words is the letter.
LETTER_A = re.compile(r"(?:(?<=\d )|(?<=\b[Tt]he )|(?<=\b[Rr]oute )|(?<=\b[Bb]ay )|(?<=\b[Gg]ate ))A\b(?![.']\w)")


def spoken_text(text: str) -> str:
    """The text with "8:05" as "8 oh 5" (not "eight zero five"), "12:00 PM" as "12 PM", and the letter A spelled."""
    return LETTER_A.sub("eigh", CLOCK_TIME.sub(_clock_time, text))


def _clock_time(time: re.Match[str]) -> str:
    hour, minute, meridiem = int(time[1]), int(time[2]), time[3]
    if minute:
        return f"{hour} oh {minute}" if minute < 10 else f"{hour} {minute}"
    if meridiem:
        return str(hour)
    return f"{hour} o'clock" if 1 <= hour <= 12 else f"{hour} hundred"
