"""Numbers, times and dates as they are said in Mandarin."""

import re
from collections.abc import Iterable

import cn2an
from anyascii import anyascii

from agent.understanding.chart import Piece
from agent.understanding.languages.forms.common import Form, matches, plain, split
from agent.understanding.when.dates import MONTHS, WEEKDAYS
from agent.understanding.words import Words

_DIGITS = str.maketrans("零〇一幺二两兩三四五六七八九", "00112223456789")
# A weekday's number stands alone, or 星期三八点 would hold 38.
_NUMERAL = re.compile(
    r"(?<=[期周拜])[一二三四五六]|[零〇一幺二两兩三四五六七八九十][零〇一幺二两兩三四五六七八九十百千]*"
)
_HALVES = {
    "凌晨": "am", "清晨": "am", "早上": "am", "早晨": "am", "上午": "am", "早": "am",
    "中午": "noon", "下午": "pm", "傍晚": "pm", "晚上": "night", "夜里": "night", "半夜": "night", "晚": "night",
}  # fmt: skip
_DAYS_IN_PARTS = {"今": "today", "明": "tomorrow"}
_UNITS = {"分 钟": "minutes", "小 时": "hours", "钟 头": "hours", "天": "days", "星 期": "weeks", "周": "weeks"}
_RELATIONS = {"前": "before", "后": "after", "左 右": "around", "": "at"}


def tokens(text: str) -> Words:
    text = re.sub(r"\$ ?(\d+)", r" \1美元", plain(text))
    return split(_NUMERAL.sub(lambda numeral: f" {_number(numeral[0])} ", text))


def _number(numeral: str) -> str:
    if (digits := numeral.translate(_DIGITS)).isdigit():
        return digits
    try:
        return str(int(cn2an.cn2an(numeral, "normal")))
    except (ValueError, KeyError):  # Such as 十百, which is no number.
        return numeral


def sound(token: str) -> str:
    """Pinyin with no tone, and with the sounds that southern speakers merge."""
    return re.sub(r"(?<=[zcs])h|(?<=[ie]n)g", "", anyascii(token).lower())


def pieces(tokens: Words) -> Iterable[Piece]:
    return matches(tokens, _FORMS)


def _clock(match: re.Match[str]) -> str | None:
    parts = {name: value for name, value in match.groupdict().items() if value}
    hour = int(parts["hour"])
    minute = 30 if "half" in parts else 15 * int(parts.get("quarters", 0)) + int(parts.get("minute", 0))
    minute += int(parts.get("written", 0)) - int(parts.get("short", 0)) - 15 * ("quarter_short" in parts)
    half = _HALVES.get(parts.get("part", "").replace(" ", ""))
    if hour > 24 or minute > 59 or match[0] in ("早 1 点", "晚 1 点"):  # "A little earlier", "a little later"
        return None
    is_pm = {"pm": True, "noon": hour == 12 or hour < 4, "night": 5 <= hour < 12}.get(half or "", False)
    is_definite = bool(half) or hour > 12 or hour == 0
    hour, minute = divmod((60 * (hour % 12 + 12 * is_pm if half and hour <= 12 else hour) + minute) % 1440, 60)
    said = f"{hour % 12 or 12}:{minute:02}" + (" pm" if hour >= 12 else " am") * is_definite
    relation = _RELATIONS[parts.get("relation", "")]
    # 八点到, with nothing named after it, is when to arrive.
    cue = f"arrive {'by' if relation == 'before' else relation}" if "arrive" in parts else relation
    return f"{_DAYS_IN_PARTS.get(parts.get('day', ''), '')} {cue} {said}"


def _span(match: re.Match[str]) -> str | None:
    ends = [_CLOCK.fullmatch(match[end]) for end in (1, 2)]
    said = [end and _clock(end) for end in ends]
    return "between {} and {}".format(*(each.split("at ")[-1] for each in said if each)) if all(said) else None


def _date(match: re.Match[str]) -> str:
    month, year = int(match["month"]), match["year"] or ""
    return f"{MONTHS[month - 1]} {match['day']}th {year}" if 1 <= month <= 12 else f"{month}/{match['day']}"


def _weekday(match: re.Match[str]) -> str:
    day = WEEKDAYS[int(match["day"]) - 1 if match["day"].isdigit() else 6]
    return {"下": f"{day} next week", "上": f"past {day}"}.get(match["which"], day)


def _length(match: re.Match[str]) -> str | None:
    if len(match["count"]) > 1 and _UNITS[match["unit"]] == "weeks":  # A flight's number, and then a weekday.
        return None
    count = "half an" if match["count"] == "半" else match["count"]
    is_ahead = bool(match["after"] or match["before"])
    unit = _UNITS[match["unit"]] if count.isdigit() else _UNITS[match["unit"]][:-1]
    return f"{'in ' * is_ahead}{count} {unit}{' and a half' * bool(match['half'])}"


_PART = "|".join(" ".join(part) for part in _HALVES)
_CLOCK = re.compile(
    rf"(?:在 )?(?:大 [约概] )?(?:(?:(?P<day>[今明]) )?(?P<part>{_PART}) )?"
    r"(?:差 (?:(?P<short>\d\d?) 分|(?P<quarter_short>1 刻)) )?(?P<hour>\d\d?)"
    r"(?::(?P<written>\d\d)| [点點](?: [钟整多]| (?P<half>半)| (?P<quarters>[13]) 刻| (?P<minute>\d\d?)(?: 分)?)?)"
    r"(?: (?:[以之] )?(?P<relation>前|后|左 右))?(?: (?:[要得能] )?(?P<arrive>到 达|抵 达|赶 到))?"
)
_FORMS: list[Form] = [
    (_CLOCK, _clock),
    *(
        (re.compile(pattern), english)
        for pattern, english in [
            (r"(.*[点\d].*) [到和至] (.*?[点\d].*?)(?: 之 间)?", _span),
            (r"(?:(?P<year>20\d\d) 年 )?(?P<month>\d\d?) 月 (?P<day>\d\d?) [号日]", _date),
            (r"((?:[a-z] )?\d+(?: [a-z])?) (?:路|号 线)(?: 车)?", lambda match: f"route {match[1]}"),
            (r"2 个 ([a-z])", lambda match: f"double {match[1]}"),
            (r"(2[5-9]|[3-5]\d) 点(?: 钟)?", lambda match: f"at {match[1]} oclock"),
            (r"(?:这 个|本) 月 (\d\d?) [号日]", lambda match: f"the {match[1]}th of this month"),
            (r"下 (?:个 )?月 (\d\d?) [号日]", lambda match: f"the {match[1]}th of next month"),
            (r"(?:(?P<which>[这本下]|(?<![早晚] )上) (?:个 )?)?(?:星 期|周|礼 拜) (?P<day>[1-7日天])", _weekday),
            (
                rf"(?P<before>再 过 |过 )?(?P<count>\d+|半) (?:个 )?(?P<half>半 )?(?P<unit>{'|'.join(_UNITS)})"
                r"(?P<after> (?:[以之] )?后)?",
                _length,
            ),
        ]
    ),
]
