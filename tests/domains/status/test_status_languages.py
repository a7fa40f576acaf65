"""The sentences are model-written."""

from datetime import datetime

import pytest

from agent.discourse.state import Message
from agent.runtime.conversation import Conversation

NOW = datetime(2026, 3, 2, 8)
MEANINGS = """
es | ¿el vuelo 197 de United viene con retraso? | Is United 197 on time?
es | quiero checar el estatus de un vuelo | Is it on time?
es | ¿a qué hora llega el vuelo de Delta 109? | When does Delta 109 arrive?
es | ¿cancelaron el American 182? | Is American 182 on time?
es | mi mamá viene en el United 301, ¿ya llegó? | Has United 301 landed?
es | ¿por cuál puerta sale el JetBlue 117? | Which gate does JetBlue 117 use?
es | ¿de qué terminal sale el United ciento seis? | Which terminal does United 106 use?
es | ¿ya despegó el avión a Denver de las siete de la mañana? | Has the flight to Denver around 7 AM left?
es | ¿cuánto retraso tiene el United 197? | Is United 197 on time?
es | ¿sigue saliendo a la misma hora el vuelo 109 de United? | Is United 109 on time?
es | necesito saber si mi vuelo de mañana a Chicago está cancelado | Is the flight to Chicago tomorrow on time?
es | información del vuelo UA 303 | United 303.
es | ¿el vuelo que viene de San Francisco ya aterrizó? | Has the flight from San Francisco landed?
es | ¿está atrasado el vuelo uno nueve siete de United? / ¿y eso por qué? | Why?
es | ¿se canceló el vuelo 182 de American por el clima? | Is American 182 on time?
es | ¿dónde abordo el United 105? | Which gate does United 105 use?
es | United 105 / ¿hay otro más tarde? | The next flight.
es | ¿a qué hora aterriza en Boston el United 109? | When does United 109 to Boston arrive?
es | ¿hay demoras en el vuelo a Chicago de esta tarde? | Is the flight to Chicago today in the afternoon on time?
es | voy a recoger a mi hijo, llega en el Delta 109, ¿viene a tiempo? | Is Delta 109 on time?
cmn | 联合航空197次航班晚点了吗 | Is United 197 on time?
cmn | 我想查一下航班动态 | Is it on time?
cmn | 达美109几点到 | When does Delta 109 arrive?
cmn | 美国航空182是不是取消了 | Is American 182 on time?
cmn | 我妈妈坐的美联航301到了没有 | Has United 301 landed?
cmn | 捷蓝117在几号登机口登机 | Which gate does JetBlue 117 use?
cmn | 美联航一零六在哪个航站楼 | Which terminal does United 106 use?
cmn | 早上七点波士顿到丹佛的飞机起飞了没 | Has the flight from Boston to Denver around 7 AM left?
cmn | UA197延误多久 | Is United 197 on time?
cmn | 美联航109还是按原来的时间起飞吗 | Is United 109 on time?
cmn | 我明天去芝加哥的航班有没有取消 | Is the flight to Chicago tomorrow on time?
cmn | 查询UA303航班 | United 303.
cmn | 旧金山飞匹兹堡的班机落地了吗 | Has the flight from San Francisco to Pittsburgh landed?
cmn | 美联航一九七误点了吗 / 是什么原因 | Why?
cmn | 美航182是因为天气取消的吗 | Is American 182 on time?
cmn | 美联航105在哪儿登机 | Which gate does United 105 use?
cmn | 美联航105 / 后面还有一班吗 | The next flight.
cmn | 美联航109什么时候到波士顿 | When does United 109 to Boston arrive?
cmn | 今天下午去芝加哥的航班有延误吗 | Is the flight to Chicago today in the afternoon on time?
cmn | 我要去接我儿子，他坐达美109，能准时到吗 | Is Delta 109 on time?
"""


def say(system, turns):
    call = Conversation(system, "languages", NOW)
    call.greet()
    return [call.turn(text=text) for text in turns.split(" / ")][-1]


@pytest.mark.parametrize(("code", "turns", "meaning"), [line.split(" | ") for line in MEANINGS.strip().splitlines()])
def test_a_question_is_understood(sample_system_in, code, turns, meaning):
    record = say(sample_system_in(code), turns)
    assert (record.domain, record.english["heard"]) == ("status", meaning)
    assert record.reply != record.english["reply"]


def test_a_flight_number_is_said_digit_by_digit_in_mandarin(sample_system_in):
    assert "美联航一零九航班" in say(sample_system_in("cmn"), "UA109准点吗").reply


@pytest.mark.parametrize(
    ("code", "reason", "reply"),
    [
        ("es", "Weather", "Es por el mal tiempo."),
        ("es", "a bird strike", "Solo tengo el motivo tal como lo dieron: a bird strike."),
        ("es", None, "No me han dado el motivo."),
        ("cmn", "maintenance", "是因为飞机维修。"),
        ("cmn", "a bird strike", "我只有原因的原文：a bird strike。"),
    ],
)
def test_a_reason_with_no_translation_is_quoted(sample_system_in, code, reason, reply):
    generator = sample_system_in(code).generator.in_language(code)
    assert generator.generate([Message("status.why", {"flight": {"reason": reason}})]) == reply


@pytest.mark.parametrize("code", ["es", "cmn"])
def test_every_question_can_be_said_back_and_is_understood_again(sample_system_in, code):
    system = sample_system_in(code)
    for question in ("gate", "terminal", "landed", "left", "status", "when", "where"):
        values = {"question": question, "goal": {"airline": "United", "number": "109"}, "other": None}
        messages = [Message("status.said", values | {"arriving": False})]
        words = system.generator.in_language(code).generate(messages)
        assert say(system, words).english["heard"] == system.generator.generate(messages), words
