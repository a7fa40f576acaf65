"""Respells what espeak-ng, which reads for both voices, would otherwise say wrongly."""

import re

from agent.speech.languages import ENGLISH, MANDARIN, SPANISH

CLOCK_TIME = re.compile(r"\b(\d{1,2}):([0-5]\d)\b(?!:\d)(?=( ?[ap]\.?m\b)?)", re.IGNORECASE)
# espeak-ng takes a lone A for the article. One that follows these words is the letter.
LETTER_A = re.compile(r"(?:(?<=\d )|(?<=\b[Tt]he )|(?<=\b[Rr]oute )|(?<=\b[Bb]ay )|(?<=\b[Gg]ate ))A\b(?![.']\w)")
ANY_CLOCK_TIME = re.compile(r"(?<![\d:])(\d{1,2}):([0-5]\d)(?!:?\d)")
DOLLARS = re.compile(r"(?:US)?\$ ?(\d+(?:[.,]\d+)*)")
SPANISH_MERIDIEM = re.compile(r"(?<=\d)\s?([ap])\.?\s?m\b(?:\.(?!$| (?-i:[A-Z¿¡])))?", re.IGNORECASE)
# Hours are feminine.
SPANISH_HOURS = {1: "una", 21: "veintiuna"}
# Two of something is 两, but not in "the second".
CHINESE_TWO = re.compile(r"(?<![\d.第])2 ?(?=点|个|分钟|小时|班|趟|天|站|位|张)")


def spoken_text(text: str, language: str = ENGLISH) -> str:
    """The text with "8:05" as "8 oh 5" (not "eight zero five"), "12:00 PM" as "12 PM", and the letter A spelled."""
    if language == SPANISH:
        text = SPANISH_MERIDIEM.sub(lambda half: " a eme" if half[1] in "aA" else " pe eme", text)
        return DOLLARS.sub(r"\1 dólares", ANY_CLOCK_TIME.sub(_spanish_time, text)).replace(" 1 dólares", " un dólar")
    if language == MANDARIN:
        return CHINESE_TWO.sub("两", DOLLARS.sub(r"\1美元", ANY_CLOCK_TIME.sub(_chinese_time, text)))
    return LETTER_A.sub("eigh", CLOCK_TIME.sub(_clock_time, text)) if language == ENGLISH else text


def _spanish_time(time: re.Match[str]) -> str:
    hour, minute = SPANISH_HOURS.get(int(time[1]), str(int(time[1]))), int(time[2])
    return f"{hour} y {minute}" if minute else hour


def _chinese_time(time: re.Match[str]) -> str:
    hour, minute = int(time[1]), int(time[2])
    return f"{hour}点{'零' if minute < 10 else ''}{minute}分" if minute else f"{hour}点"


def _clock_time(time: re.Match[str]) -> str:
    hour, minute, meridiem = int(time[1]), int(time[2]), time[3]
    if minute:
        return f"{hour} oh {minute}" if minute < 10 else f"{hour} {minute}"
    if meridiem:
        return str(hour)
    return f"{hour} o'clock" if 1 <= hour <= 12 else f"{hour} hundred"
