"""The sentences are model-written."""

import re
from datetime import datetime

import pytest

from agent.dialogue.paraphrase import paraphrase
from agent.discourse.acts import Act
from agent.discourse.state import Message
from agent.runtime.conversation import Conversation
from domains.shared.cities import cities_named, key_of
from domains.shared.city_names import city_names

NOW = datetime(2026, 3, 2, 8)
MEANINGS = """
es | oiga, ¿cómo amaneció el clima en Chicago? | What's the weather in Chicago?
es | ¿va a llover el sábado en Nueva York? | Will it rain in New York on Saturday?
es | ¿a cuántos grados estamos? | What's the temperature?
es | quería saber si mañana va a nevar | Will it snow tomorrow?
es | ¿hay alguna alerta de tormenta para Miami? | Are there any weather warnings in Miami?
es | ¿me llevo la chamarra esta noche? | Do I need a coat tonight?
es | ¿qué temperatura hay ahorita en Los Ángeles? | What's the temperature in Los Angeles right now?
es | pronóstico de la semana para El Paso | What's the weather in El Paso this week?
es | ¿cuál será la máxima pasado mañana en la Ciudad de México? | What's the high in Mexico City on Wednesday?
es | ¿hará calor el finde en San Juan, Puerto Rico? | What's the temperature in San Juan, Puerto Rico this weekend?
es | ¿qué probabilidad hay de que llueva esta tarde? | Will it rain this afternoon?
es | ¿va a estar nublado mañana por la mañana? | Will it be sunny tomorrow in the morning?
es | dígame el clima de Guadalajara, México | What's the weather in Guadalajara, Mexico?
es | ¿hace falta sombrilla hoy? | Do I need an umbrella today?
es | ¿cómo está el tiempo en Santiago de Chile? | What's the weather in Santiago, Chile?
es | ¿se esperan lluvias en Filadelfia a las tres de la tarde? | Will it rain in Philadelphia at 3 PM?
es | ¿a cuánto va a bajar la temperatura en la noche? | What's the temperature in the evening?
es | ¿va a caer nieve en Búfalo la semana que viene? | Will it snow in Buffalo next week?
es | quiero saber el tiempo en el aeropuerto de Denver | What's the weather in Denver airport?
es | ¿cómo viene el tiempo para mañana en Londres, en centígrados? | What's the weather in London tomorrow in Celsius?
cmn | 今天芝加哥天气好吗 | What's the weather in Chicago today?
cmn | 纽约这周六会不会下雨 | Will it rain in New York on Saturday?
cmn | 外面现在几度 | What's the temperature here right now?
cmn | 我想知道明天下不下雪 | Will it snow tomorrow?
cmn | 迈阿密有没有飓风警报 | Are there any weather warnings in Miami?
cmn | 今晚出门要穿外套吗 | Do I need a coat tonight?
cmn | 洛杉矶现在气温多少 | What's the temperature in Los Angeles right now?
cmn | 帮我查一下西雅图未来一周的天气预报 | What's the weather in Seattle this week?
cmn | 后天北京最高多少度 | What's the high in Beijing on Wednesday?
cmn | 周末台北热不热 | What's the temperature in Taipei this weekend?
cmn | 今天下午降雨概率是多少 | Will it rain this afternoon?
cmn | 明天早上是晴天还是阴天 | Will it be sunny tomorrow in the morning?
cmn | 缅因州波特兰的天气 | What's the weather in Portland, Maine?
cmn | 今天用不用带雨伞 | Do I need an umbrella today?
cmn | 未来三天的天气 | What's the weather this week?
cmn | 这一周会下雨吗 | Will it rain this week?
cmn | 伊利明天冷吗 | What's the temperature in Erie tomorrow?
cmn | 星期四下午三点费城有雨吗 | Will it rain in Philadelphia on Thursday at 3 PM?
cmn | 夜里最低温度会到多少 | What's the low at night?
cmn | 下个礼拜水牛城会下大雪吗 | Will it snow in Buffalo next week?
cmn | 丹佛机场那边天气怎样 | What's the weather in Denver airport?
cmn | 伦敦明天多少摄氏度 | What's the temperature in London tomorrow in Celsius?
"""


def say(system, text):
    call = Conversation(system, "languages", NOW)
    call.greet()
    return call.turn(text=text)


@pytest.mark.parametrize(("code", "text", "meaning"), [line.split(" | ") for line in MEANINGS.strip().splitlines()])
def test_a_question_is_understood_and_so_is_its_paraphrase(sample_system_in, code, text, meaning):
    system = sample_system_in(code)
    record = say(system, text)
    assert (record.domain, record.english["heard"]) == ("weather", meaning)
    assert code == "es" or not re.search("[A-Za-z]", record.reply)
    messages = paraphrase(system.domains["weather"], record.acts, NOW)
    assert say(system, system.generator.in_language(code).generate(messages)).answer == record.answer


@pytest.mark.parametrize(
    ("kind", "spanish", "mandarin"),
    [
        ("Tornado Warning", "Hay un aviso de tornado en vigor.", "请注意，有龙卷风警报，正在生效。"),
        ("Flash Flood Watch", "una vigilancia de inundaciones repentinas", "突发洪水预警"),
        ("Evacuation Immediate", "una alerta de evacuación", "撤离警示"),
        ("Meteor Warning", "un aviso oficial, de un tipo que no sé decir en español", "一条官方警报，具体类型"),
        ("Test", "una alerta oficial", "一条官方警示"),
    ],
)
def test_a_warning_is_named_or_is_said_to_have_no_name(sample_system_in, kind, spanish, mandarin):
    values = {"place": None, "warnings": [{"name": kind, "starts": None, "ends": None}], "more": 0}
    generator = sample_system_in("es").generator
    assert spanish in generator.in_language("es").generate([Message("weather.warnings", values)])
    assert mandarin in generator.in_language("cmn").generate([Message("weather.warnings", values)])


@pytest.mark.parametrize("code", ["es", "cmn"])
@pytest.mark.parametrize(
    "message",
    [
        *(Message("weather.old", {"minutes": minutes}) for minutes in (40, 130, 3000)),
        *(Message("weather.credit", {"source": source}) for source in ("nws", "met")),
        *(
            Message(f"weather.{key}", {"place": {"name": "Köln", "region": "Germany"}, "trouble": trouble})
            for key in ("no_forecast", "warnings_unknown", "no_warning_service", "not_covered")
            for trouble in ("slow", "unreachable")
        ),
    ],
)
def test_what_only_a_real_service_leads_to_is_said_in_the_language(sample_system_in, code, message):
    ((language, words),) = sample_system_in(code).generator.in_language(code).parts([message])
    assert language == code
    assert not re.search("Köln|Germany", words)


def test_a_correction_is_said_back(sample_system_in):
    system = sample_system_in("es")
    acts = [Act("deny", "place", "London"), Act("inform", "place", "Paris")]
    messages = paraphrase(system.domains["weather"], acts, NOW)
    said = [system.generator.in_language(code).generate(messages) for code in ("en", "es", "cmn")]
    assert said == ["Not London. And in Paris?", "Londres no. ¿Y en París?", "不是伦敦。巴黎呢？"]


@pytest.mark.parametrize("code", ["es", "cmn"])
def test_every_city_with_a_foreign_name_has_weather(code):
    assert [name for name in city_names(code) if not cities_named(key_of(name))] == []


@pytest.mark.parametrize(("code", "text"), [("es", "¿llovió el domingo?"), ("cmn", "上周五最高多少度")])
def test_the_past_is_not_answered_with_a_forecast(sample_system_in, code, text):
    assert "past weather" in say(sample_system_in(code), text).english["reply"]
