import random
from datetime import date, timedelta

import pytest

from agent.discourse.state import Message
from agent.understanding.when.clock_times import time_pieces
from agent.understanding.when.dates import date_pieces
from agent.understanding.words import words_of

LANGUAGES = ("es", "cmn")
AT = {"es": "a {}", "cmn": "{}"}


@pytest.fixture
def system(sample_system_in):
    return sample_system_in("es")


def english(system, text, code):
    return system._interpreter.english(text, code)


def longest(pieces):
    return max(pieces, key=lambda piece: piece.end - piece.start).value


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_clock_time_is_read_back_as_itself(system, code):
    generator = system.generator.in_language(code)
    for minutes in range(24 * 60):
        hour, minute = divmod(minutes, 60)
        said = generator.generate([Message("meta.clock", {"hour": hour, "minute": minute})])
        clock = longest(time_pieces(words_of(english(system, AT[code].format(said), code))))
        assert clock.in_half("am") == clock.in_half("pm") == minutes, said


@pytest.mark.parametrize("code", LANGUAGES)
def test_days_are_read_back_as_themselves(system, code):
    generator, chance = system.generator.in_language(code), random.Random(0)
    for _ in range(400):
        today = date(2026, 1, 1) + timedelta(chance.randrange(3 * 365))
        days = chance.randrange(chance.choice((8, 300)))
        day = today + timedelta(days)
        said = generator.generate([Message("meta.day", {"date": day.isoformat(), "days": days})])
        assert longest(date_pieces(words_of(english(system, said, code)), today)) == day, (today, said)


@pytest.mark.parametrize(
    ("code", "said", "meant"),
    [
        ("es", "a las cinco y media de la tarde", "at 5:30 pm"),
        ("es", "a las ocho menos cuarto", "at 7:45"),
        ("es", "al cuarto para las nueve de la noche", "at 8:45 pm"),
        ("es", "a la una", "at 1:00"),
        ("es", "a las 12 de la noche", "at 12:00 am"),
        ("es", "en media hora", "in half an hour"),
        ("es", "el 3/4", "4/3"),
        ("es", "61A", "61a"),
        ("es", "sesenta y uno a de Oakland", "61a from oakland"),
        ("es", "sesenta y uno a Oakland", "61 to oakland"),
        ("es", "veintiocho equis", "28x"),
        ("es", "efe, o, erre, be, e, ese", "f o r b e s"),
        ("cmn", "下午两点一刻", "at 2:15 pm"),
        ("cmn", "差五分八点", "at 7:55"),
        ("cmn", "星期三八点", "wednesday at 8:00"),
        ("cmn", "九点以前到达", "arrive by 9:00"),
        ("cmn", "半个小时以后", "in half an hour"),
        ("cmn", "六十一C路", "route 61 c"),
        ("cmn", "幺零八路", "route 108"),
    ],
)
def test_spoken_forms(system, code, said, meant):
    assert english(system, said, code) == meant
