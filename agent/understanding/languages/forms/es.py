"""Numbers, times and dates as they are said in Spanish."""

import re
from collections.abc import Iterable
from string import ascii_lowercase

from text_to_num import alpha2digit

from agent.understanding.chart import Piece
from agent.understanding.languages.forms.common import Form, matches, plain, split
from agent.understanding.when.dates import MONTHS, WEEKDAYS
from agent.understanding.words import Words

_MONTHS = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
_MONTH_NAMES = dict(zip(_MONTHS.split(), MONTHS, strict=True)) | {"setiembre": "september"}
_WEEKDAYS = ("lunes", "martes", "miercoles", "jueves", "viernes", "sabado", "domingo")
_WEEKDAY_NAMES = dict(zip(_WEEKDAYS, WEEKDAYS, strict=True))
_RESPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"&", " y "),
        (r"\$ ?(\d+)", r" \1 dolares "),
        (r"(?<=\d) ?([ap])\.? ?m\b\.?", r" \1m "),
        (r"\b(\d\d?)[.h](\d\d)\b", r"\1:\2"),
        (r"(?<=\d)[,.](?=\d{3}\b)", ""),
        (r"(?<=\d)[ºª°]", ""),
    ]
]
_SAME_SOUNDS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        ("(?<!c)h", ""), ("v", "b"), ("z|c(?=[ei])", "s"), ("qu|c(?!h)", "k"), ("ll|y", "i"), ("g(?=[ei])", "j"),
        ("m", "n"), (r"([a-z])\1", r"\1"),
    ]
]  # fmt: skip
# These stay words: "cuarto" is as often a quarter, and "segundo" a second.
_ORDINAL = re.compile(r"\b((?:primer|segund|tercer|cuart|quint|sext|septim|octav|noven|decim)(?:[oa]s?)?)\b")
_LETTER_NAMES = "a be ce de e efe ge hache i jota ka ele eme ene o pe cu erre ese te u uve w equis ye zeta"
_LETTERS = dict(zip(_LETTER_NAMES.split(), ascii_lowercase, strict=True)) | {"ere": "r", "ve": "v"}
_LETTERED = re.compile(r"\b(?<!:)(\d+[aeouy])\b")
# "A" and "de" are letters only where a preposition could not stand.
_ROUTE_LETTER = re.compile(
    r"\b(?<!:)(\d+) (be|ce|efe|ele|eme|ene|pe|erre|equis"
    r"|(?:a|de)(?= (?:de|del|desde|al?|hacia|hasta|para|en|va)\b|$))\b"
)
_MINUTES = {"cuarto": 15, "media": 30}

_HOUR = r"(?P<hour>2[0-4]|[01]?\d|una)"
_PART = (
    r"(?: en punto| horas)?"
    r"(?: (?:de la|por la|en la|del) (?P<part>manana|madrugada|tarde|noche|mediodia|dia)| (?P<half>[ap]m))?"
)
_PAST = r"(?::| 0 |(?: y| con)? )(?P<past>[0-5]?\d|cuarto|media)(?: minutos)?"
_TO = r"(?P<to>[0-2]?\d|cuarto)(?: minutos)?"
_WEEKDAY = rf"(?P<weekday>{'|'.join(_WEEKDAY_NAMES)})"
_DAY = r"(?:dia )?(?P<day>\d\d?|primero|uno)"
_THE = r"(?:el |del |al )?"


def tokens(text: str) -> Words:
    text = text.casefold()
    for pattern, replacement in _RESPELLINGS:
        text = pattern.sub(replacement, text)
    parts = _ORDINAL.split(plain(text))
    parts[::2] = [alpha2digit(part, "es", threshold=1.5) for part in parts[::2]]
    text = _ROUTE_LETTER.sub(lambda said: said[1] + _LETTERS[said[2]], " ".join(_split(plain(" ".join(parts)))))
    return tuple(text.split())


def _split(text: str) -> Words:
    """The letter of "61A" stays with its number, or it would be the word for "to"."""
    parts = _LETTERED.split(text)
    return tuple(token for at, part in enumerate(parts) for token in ([part] if at % 2 else split(part)))


def sound(token: str) -> str:
    for pattern, replacement in _SAME_SOUNDS:
        token = pattern.sub(replacement, token)
    return token


def pieces(tokens: Words) -> Iterable[Piece]:
    return matches(tokens, _FORMS)


def _clock(match: re.Match[str]) -> str | None:
    parts = {name: value for name, value in match.groupdict().items() if value}
    hour = 1 if parts["hour"] == "una" else int(parts["hour"])
    is_plural = parts.get("article") == "las"
    # "La 54" and "la 5" are routes, and "5 y 10" may be a corner.
    is_marked = parts.keys() & {"part", "half", "to"} or parts.get("past") in _MINUTES or ":" in match[0]
    if not (is_plural or is_marked or (parts.get("article") and parts["hour"] == "una") or parts.get("at")):
        return None
    if parts.get("at") and not (is_plural or is_marked or hour == 1):
        return None
    past, to = (_MINUTES.get(said) or int(said) for said in (parts.get("past", "0"), parts.get("to", "0")))
    half = parts.get("half") or _half(parts.get("part"), hour)
    if half and hour <= 12:
        hour = hour % 12 + 12 * (half == "pm")
    hour, minute = divmod((60 * hour + past - to) % 1440, 60)
    said = f"{hour % 12 or 12}:{minute:02} {'pm' if hour >= 12 else 'am'}" if half else f"{hour or 12}:{minute:02}"
    if not half and int(parts["hour"].replace("una", "1")) in (0, 24):
        said += " am"
    return f"at {said}" if "at" in parts else said


def _half(part: str | None, hour: int) -> str | None:
    if part == "noche":
        return "am" if hour == 12 or hour < 5 else "pm"
    if part in ("mediodia", "dia"):
        return "pm" if hour == 12 or hour < 6 else "am"
    return {"manana": "am", "madrugada": "am", "tarde": "pm"}.get(part or "")


def _day(said: str) -> int:
    return int(said) if said.isdigit() else 1


def _date(match: re.Match[str]) -> str:
    return f"{_MONTH_NAMES[match['month']]} {_day(match['day'])}th {match['year'] or ''}"


def _day_first(match: re.Match[str]) -> str:
    """Spanish writes 3/4 for the third of April. A month above 12 shows that the writer did not."""
    day, month = match["day"], match["month"]
    return "/".join(filter(None, (*((day, month) if int(month) > 12 else (month, day)), match["year"])))


def _weekday(match: re.Match[str]) -> str:
    day = _WEEKDAY_NAMES[match["weekday"]]
    return f"{day} next week" if match["week"] else f"next {day}" if match["before"] or match["after"] else day


def _length(match: re.Match[str]) -> str:
    unit = {"min": "minutes", "hor": "hours", "dia": "days", "sem": "weeks"}[match["unit"][:3]]
    count = {"un": "1", "una": "1", "media": "half an", "un cuarto de": "a quarter of an"}.get(match["n"], match["n"])
    unit = unit if count.isdigit() else unit[:-1]
    return f"{'in ' * bool(match['within'])}{count} {unit}{' and a half' * bool(match['half'])}"


def _spelling(match: re.Match[str]) -> str | None:
    said = re.sub("doble (?:u|ve|uve)|uve doble", "w", match[0].replace("i griega", "y")).replace("doble", "double")
    letters = [_LETTERS.get(word, word) for word in said.split()]
    return " ".join(letters) if all(each in (*ascii_lowercase, "double") for each in letters) else None


_AT = r"(?:(?P<at>a) )?"
_FORMS: list[Form] = [
    (re.compile(pattern), english)
    for pattern, english in [
        (rf"{_AT}(?:(?P<article>las?) )?{_HOUR}(?:{_PAST})?{_PART}", _clock),
        (rf"{_AT}(?:(?P<article>las?) )?{_HOUR} menos {_TO}{_PART}", _clock),
        (rf"(?:(?P<at>al?) )?(?:un |las )?{_TO} para (?P<article>las?) {_HOUR}{_PART}", _clock),
        (rf"{_THE}(?:{_WEEKDAY} )?{_DAY} de (?P<month>{'|'.join(_MONTH_NAMES)})(?: del? (?P<year>20\d\d))?", _date),
        (r"(?:el )?(?P<day>\d\d?)/(?P<month>\d\d?)(?:/(?P<year>\d+))?", _day_first),
        (r"(?:a )?las (2[5-9]|[3-5]\d) (?:en punto|horas)", lambda match: f"at {match[1]} oclock"),
        (r"(?:[a-z]{1,6} ){3,}[a-z]{1,6}", _spelling),
        (r"el dia (\d\d?|primero|uno)", lambda match: f"on the {_day(match[1])}th"),
        (rf"el {_DAY} de este mes", lambda match: f"the {_day(match['day'])}th of this month"),
        (rf"el {_DAY} del (?:proximo mes|mes que viene)", lambda match: f"the {_day(match['day'])}th of next month"),
        (
            rf"(?:el |este |los )?(?P<before>proximo )?{_WEEKDAY}s?(?P<after> que viene| proximo)?"
            r"(?P<week> de la (?:proxima semana|semana que viene))?",
            _weekday,
        ),
        (
            r"(?P<within>en |dentro de )?(?:unos |unas )?(?P<n>\d+|una?|media|un cuarto de) "
            r"(?P<unit>minutos?|horas?|dias?|semanas?)(?P<half> y media)?",
            _length,
        ),
    ]
]
