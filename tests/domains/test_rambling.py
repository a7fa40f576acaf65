"""Refusals, corrections and small talk, in calls about flights, the weather and call backs."""

import pytest

from agent.discourse.state import Topic
from agent.understanding.context import Context
from tests.systems import MONDAY_MORNING, converse


def slots(system, domain, text):
    acts = system.domains[domain].parse(text, Context(MONDAY_MORNING, Topic(), True, domain)).acts
    return {act.slot if act.type == "inform" else f"{act.type} {act.slot}".strip(): act.value for act in acts}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("any carrier but Delta", {"airline": "!DL"}),
        ("I'd rather not fly Delta", {"airline": "!DL"}),
        ("neither United nor Delta", {"airline": "!UA|DL"}),
        ("any airline but in the morning", {"depart": "morning"}),
        ("I can't do mornings", {"depart": "pm"}),
        ("mornings don't work", {"depart": "pm"}),
        ("not in the afternoon or evening", {"depart": "before 12:00"}),
        ("not the morning, the evening", {"depart": "evening"}),
        ("not in the morning, after 8", {"depart": "after 20:00"}),
        ("not too early", {"depart": "since 10:00"}),
        ("is there nothing in the evening", {"depart": "evening"}),
        ("I can't leave before 3", {"depart": "since 15:00"}),
        ("the 8:10 is too early", {"depart": "after 08:10"}),
        ("flights any day but Friday", {"date": None, "unexplained": "not friday"}),
        ("I don't want any stopovers", {"stops": "0"}),
        ("without stop", {"stops": "0"}),
        ("I have a 3 o'clock class so I must land by noon", {"arrive": "by 12:00"}),
        ("flights for her 21st birthday on March 12", {"date": "2026-03-12"}),
        ("flights for the 25th reunion", {"date": None}),
        ("flights for the 25th please", {"date": "2026-03-25"}),
        ("it's my first time flying", {"rank": None}),
        ("I flew Delta last year, what flights are there Friday", {"airline": None, "rank": None}),
        ("she lives in Miami but I'm flying Boston to Denver", {"origin": "Boston"}),
        ("flights for 3 nights starting Friday", {"depart": None}),
        ("the party is on Saturday so I want to get there Friday", {"date": None, "arrive_date": "2026-03-06"}),
        ("my budget is about 250", {"price": "<=250", "arrive": None}),
        ("flights in two hours", {"date": "2026-03-02", "depart": "since 10:00"}),
        ("flights in the next three hours", {"depart": "between 08:00 11:00"}),
        ("flights on Founders Day", {"unknown date": ""}),
        ("flights to Boston for Hanukkah", {"unexplained": "hanukkah"}),
        ("flights to see my two grandkids", {"passengers": None}),
        ("flights, and I'm staying with my sister", {"passengers": None}),
    ],
)
def test_flights(sample_system, text, expected):
    heard = slots(sample_system, "flights", text)
    assert {slot: heard.get(slot) for slot in expected} == expected


@pytest.mark.parametrize(
    ("domain", "text", "expected"),
    [
        ("weather", "I have to go out, is it raining", {"place": None, "region": None}),
        ("weather", "is it warm enough to paint the shed", {"place": None}),
        ("weather", "weather for gardening", {"place": None, "unknown place": None}),
        ("weather", "what's the weather in paint", {"place": "Paint"}),
        ("weather", "my niece Charlotte has a game, will it rain", {"place": None}),
        ("weather", "it's snowing in Denver, what's the weather here", {"place": None}),
        ("weather", "from Boston to Denver, what's the weather there", {"place": "Denver"}),
        ("weather", "it rained yesterday, is it going to be dry tomorrow", {"date": "+1"}),
        ("weather", "what's the weather Thursday, today was awful", {"date": "W3"}),
        ("weather", "weather on Purim", {"unknown date": ""}),
        ("status", "is Delta number 102 late", {"number": "102"}),
        ("status", "she's on United 101, she's 82, is it on time", {"number": "101"}),
        ("status", "is United 101 on time, I'm at gate 12", {"number": "101"}),
        ("status", "was yesterday's United 101 late", {"date": "2026-03-01"}),
        ("callback", "call me on 412 555 0163, no, six four", {"phone": "4125550164"}),
        ("callback", "call me on 412 556, sorry, 555 0164", {"phone": "4125550164"}),
        ("callback", "call me on 412 555 0163, no, 10 minutes before", {"phone": "4125550163"}),
        ("callback", "call me, not on this number, on 412 555 0164", {"phone": "4125550164"}),
        ("callback", "call me not when it lands, when it leaves", {"event": "left"}),
        ("callback", "you don't have to call", {"query": "cancel"}),
    ],
)
def test_other_domains(sample_system, domain, text, expected):
    heard = slots(sample_system, domain, text)
    assert {slot: heard.get(slot) for slot in expected} == expected


@pytest.mark.parametrize(
    ("turns", "reply"),
    [
        (["book the first one", "don't book it, I need to talk with my wife"], "haven't held"),
        (["book the first one for me and my kids"], "How many people"),
        (["book the first one", "my wife is coming too"], "How many people"),
        (["book the first one for me and my kids", "four"], "For 4 people"),
        (["I don't want to book a flight"], "Okay. Anything else?"),
        (["not the first one, the second one"], "JetBlue 105"),
    ],
)
def test_booking(sample_system, turns, reply):
    assert reply in converse(sample_system, "flights from Pittsburgh to Boston tomorrow", *turns)[-1].reply
