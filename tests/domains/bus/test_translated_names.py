"""A feed's translations.txt, from the import to the ear."""

import pytest

from agent.discourse.state import Message
from db.feeds import remove_feed
from db.transit import load_translations
from domains.bus.live.spoken_text import translations
from tests.feeds import Town, feed
from tests.systems import converse, system_over

HEADER = "table_name,field_name,language,translation,record_id,record_sub_id,field_value\n"
STOPS = """stop_id,stop_name,tts_stop_name,stop_lat,stop_lon
A,City Hall,,40.00,-80
B,Elm St at Oak Ave,,40.02,-80
C,Harbor Station Bay 3,,40.04,-80
D,Old Mkt,Old Market,40.06,-80
"""
ROWS = """stops,stop_name,es-MX,la Alcaldía,,,City Hall
stops,stop_name,es-MX,el Ayuntamiento,A,,
stops,stop_name,zh-Hant,市政廳,A,,
stops,stop_name,zh-Hans,市政厅,,,City Hall
stops,stop_name,es,Mdo. Viejo,D,,
stops,tts_stop_name,es,el Mercado Viejo,,,Old Market
stops,stop_url,es,https://example.org/es,A,,
routes,route_long_name,ES,Azul,1,,
routes,route_long_name,zh,蓝线,,,Blue
trips,trip_headsign,es,la Zona Alta,1/a,,
agency,agency_name,es,Transportes de Prueba,,,Test Transit
"""


def town_feed(rows=ROWS, header=HEADER):
    routes = "route_id,route_long_name,route_type\n1,Blue,3\n"
    return feed({"1/a": "A 8:10, B 8:20, C 8:30, D 8:40"}, stops=STOPS, routes=routes, translations=header + rows)


@pytest.fixture
def town(tmp_path):
    town = Town(tmp_path)
    yield town
    town.engine.dispose()


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    folder = tmp_path_factory.mktemp("town")
    url = f"sqlite:///{folder / 'town.db'}"
    Town(folder, url).load(town_feed()).engine.dispose()
    system = system_over(url, folder / "logs", languages={"served": "en,es,cmn"})
    yield system
    system.close()


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ("quiero ir del ayuntamiento al mercado viejo", ["el Azul", "del Ayuntamiento", "al Mercado Viejo"]),
        ("quiero ir de Elm con Oak a la estación Harbor", ["de Elm y Oak", "a la estación Harbor, andén 3"]),
        ("quiero ir del ayuntamiento a la zona alta", ["llega a la Zona Alta"]),
        ("¿cuánto cuesta el autobús?", ["Transportes de Prueba"]),
        ("从市政厅到Elm和Oak路口的蓝线", ["蓝线", "从市政厅", "Elm 和 Oak 路口"]),
        ("从市政廳到Harbor站的公交车", ["从市政厅", "3号站台"]),
        ("bus from City Hall to Old Market", ["Blue line", "City Hall", "Old Market"]),
    ],
)
def test_names_are_heard_and_said_in_the_callers_language(system, asked, said):
    reply = converse(system, asked)[-1].reply
    assert all(words in reply for words in said), reply


def test_bad_rows_are_named_and_the_rest_kept(town):
    bad = "stops,stop_name,es,Nada,Z,,\nstops,stop_name,Spanish,Nada,A,,\nstops,stop_name,es,Nada,,,\n"
    bad += "stops.,stop_name,es,Nada,A,,\n"
    summary = town.load(town_feed(ROWS + bad)).summary
    causes = " ".join(group.describe() for group in summary.skipped)
    assert summary.translations == 9
    assert all(cause in causes for cause in ("record_id", "not a tag", "both blank", "table_name"))


def test_the_file_of_older_feeds_does_not_keep_the_timetable_out(town):
    summary = town.load(town_feed("City Hall,es,Ayuntamiento\n", "trans_id,lang,translation\n")).summary
    assert (summary.trips, summary.translations) == (1, 0)


def test_translations_go_with_their_feed(town):
    town.load(town_feed()).load(town_feed())
    assert len(load_translations(town.engine)) == 9
    remove_feed(town.engine, "test-transit")
    assert load_translations(town.engine) == []


def test_an_alert_is_in_the_callers_language_or_says_that_it_is_not(sample_system_in):
    system = sample_system_in("cmn")
    assert "正在施工" in converse(system, "54路有没有绕行？")[-1].reply
    words = system.generator.in_language("es").generate
    notice = {"headline": {"": "Stop closed.", "en": "Stop closed."}}
    assert words([Message("bus.headline", {"notice": notice})]) == "Solo lo tengo en otro idioma: Stop closed."


def test_a_long_chinese_alert_is_cut_at_a_sentence():
    from google.transit.gtfs_realtime_pb2 import TranslatedString

    written = TranslatedString(translation=[{"text": "车站已关闭。请到下一个路口的车站乘车。", "language": "zh_CN"}])
    assert translations(written, TranslatedString(), 12)["zh"] == "车站已关闭。"
