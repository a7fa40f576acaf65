"""What a call leaves behind."""

import logging
import random
import re
from pathlib import Path
from types import SimpleNamespace
from typing import Annotated

import pytest
import yaml
from pydantic import BaseModel

import domains
from agent.discourse.acts import Act
from agent.errors import WaylineError
from agent.evaluation.replay.call import replay_call, write_replayed
from agent.evaluation.replay.runner import Plan, replay_folder
from agent.evaluation.scores.comparison import compare_logs
from agent.runtime.config import Config, load_config
from agent.runtime.conversation import Conversation
from agent.service.caretaker import keep_database_private
from agent.speech.audio import Audio, read_audio
from agent.speech.hypothesis import Hypothesis
from agent.speech.voices.phrase_store import PhraseStore
from agent.turnlog import logged_settings
from agent.turnlog.callers import key_path
from agent.turnlog.index import FILE_NAME as INDEX
from agent.turnlog.index import CallIndex
from agent.turnlog.logged_settings import Logged
from agent.turnlog.masking import MASK, Masker, NumberlessFormatter, masked
from agent.turnlog.reader import LogReader, read_session
from agent.turnlog.records import Interruption, TurnRecord
from agent.web.console.indexing import sweep
from db.engine import default_database_path, open_database
from tests.callers import ANN, BOB, BOOKING, logged, phone, speak
from tests.disks import full_disk
from tests.systems import MONDAY_MORNING, system_over

NOTICE = "This call is recorded."
WORDS = {
    "en": "oh one two three four five six seven eight nine",
    "es": "cero uno dos tres cuatro cinco seis siete ocho nueve",
    "cmn": "零 幺 二 三 四 五 六 七 八 九",
}


@pytest.mark.parametrize(
    ("line", "privacy", "told"),
    [
        *((line, {}, [NOTICE]) for line in ("sip", "audiosocket", "twilio", "talk")),
        *((line, {}, ["This conversation is recorded."]) for line in ("web", "api")),
        ("sip", {"keep_audio": False}, ["We keep a transcript of what you say."]),
        ("sip", {"notice": False}, []),
        (None, {}, []),
    ],
)
def test_every_line_says_once_what_it_keeps(system_with, line, privacy, told):
    greeting, turn = read_session(phone(system_with(**privacy), "help", line=line).log.folder).turns
    assert re.findall(r"\w[\w ]*(?:recorded|transcript)[\w ]*\.", f"{greeting.reply} {turn.reply}") == told


def test_the_notice_follows_a_barge_in_once_and_a_change_of_language_and_replays(system_with):
    system = system_with()
    call, cut = phone(system), Interruption(heard_s=0.5, heard_text="This")
    assert call.turn(text="bus from downtown", interruption=cut).reply.startswith(NOTICE)
    assert NOTICE not in call.turn(text="to Homestead", interruption=cut).reply
    assert "Esta llamada se graba." in call.turn(text="español").reply
    assert replay_call(system, read_session(call.log.folder)).differences == []
    heard_out = Interruption(heard_s=3, heard_text=f"Welcome to Wayline. {NOTICE} How")
    assert NOTICE not in phone(system).turn(text="help", interruption=heard_out).reply


@pytest.mark.parametrize("is_kept", [True, False])
def test_audio_can_be_left_out(system_with, is_kept):
    call = phone(system_with(keep_audio=is_kept))
    assert bool(speak(call, "help").input.audio) == is_kept
    assert [len(read_audio(path).pcm) for path in call.log.folder.glob("*.flac")] == [10240] * is_kept


def test_a_number_is_logged_only_as_a_keyed_hash(system_with):
    def hashed(number, **privacy):
        call = phone(system_with(**privacy), caller=number, call_id=f"7-{number}@pbx")
        assert "2680101" not in logged(call) and "horse" not in logged(call)
        return read_session(call.log.folder).header.caller

    assert hashed(ANN) == hashed("4122680101") == hashed("14122680101") != hashed(BOB)
    assert hashed(ANN, key="correct horse battery") == hashed(ANN, key="correct horse battery") != hashed(ANN)
    assert hashed("+442079460000", country="gb") == hashed("02079460000", country="GB")


def test_a_replay_that_stops_at_a_masked_turn_is_not_compared_as_a_whole_call(system_with, tmp_path):
    system = system_with()
    session = read_session(phone(system, "help", "my number is 412 555 0142", "help").log.folder)
    write_replayed(system, session, replay_call(system, session, to_the_end=True), "nbest", tmp_path / "new" / "call")
    result = compare_logs(session.folder, tmp_path / "new", LogReader())
    assert result["paired"] == 1
    assert "turns_per_call" not in result["measures"]


def test_long_numbers_are_masked_however_they_are_said():
    chance = random.Random(1)
    for _ in range(300):
        names = chance.choice(list(WORDS.values())).split()
        digits = [chance.randrange(10) for _ in range(chance.randint(9, 19))]
        said = [chance.choice([str(digit), names[digit]]) for digit in digits]
        assert masked(f"it is {chance.choice([' ', ', ', '-', '. ']).join(said)} thanks", 9) == f"it is {MASK} thanks"
    for text in (
        "412) 268-0101",
        "four twelve, two sixty eight, oh one oh one",
        "四一二二六八零幺零幺",
        "４１２２６８０１０１",
    ):
        assert masked(text, 9) == MASK


@pytest.mark.parametrize(
    "text", ["flight 1234 at 10:30", "from 10:30 to 11:45", "2026-03-02T08:00:00-05:00", "2 2 8 6, 8 8 4 8", "someone"]
)
def test_what_travellers_usually_say_is_not_masked(text):
    assert masked(text, 9) == text


def test_a_dictated_number_is_nowhere_in_the_log_nor_is_its_audio(own_system, tmp_path):
    rules = {"callback": {"allow": ["US"], "other_numbers": True}}
    system = system_over(own_system.config.db, tmp_path, domains=rules)
    call = phone(system, "next 61C from downtown to Homestead tomorrow at 9 am", caller=None)
    assert "What number" in call.turn(text="call me ten minutes before it leaves").reply
    assert "7 3 9, 8 6 4 5" in speak(call, "412-739-8645", "four one two seven three nine 864").reply
    call.turn(text="yes", interruption=Interruption(heard_s=2, heard_text="Shall I call 4 1 2, 7 3 9, 8"))
    call.turn(keys="4127398645")
    replayed = replay_call(system, read_session(call.log.folder))
    assert (replayed.differences, replayed.lacking) == ([], [3, 4, 5])
    system.close()
    texts = " ".join(re.findall(r'"(?:[^"\\]|\\.)*"', "".join(logged(call).splitlines()[4:])))
    assert not re.search(r"7.?3.?9.?.?8|8645|seven three", texts)
    assert not list(call.log.folder.glob("*.flac"))
    assert [turn.masked for turn in read_session(call.log.folder).turns[:4]] == [False, False, False, True]


def kept_of(call):
    """The text of a call's turns, without clocks, versions and measures."""
    left_out = {"now", "versions", "timings_ms", "session", "language_scores"}
    turns = " ".join(turn.model_dump_json(exclude=left_out) for turn in read_session(call.log.folder).turns)
    return re.sub(r"\d\.\d+", "", turns)


@pytest.mark.parametrize(
    ("turns", "groups"),
    [
        (
            ["my card number is four one one one", "five two six eight", "seven three nine four", "two two five six"],
            "four one|five two|seven three|two five|4.?1.?1.?1|5.?2.?6.?8|7.?3.?9.?4|2.?2.?5.?6",
        ),
        (["area code 412 number 555 0177"], "412|555|0177"),
        (["it starts 412, and after that comes 739, and it ends in 8645"], "412|739|8645"),
        (["el código de área es 412 y el número es 739 8645"], "412|739|8645"),
        (["区号四一二然后号码是七三九八六四五"], "四一二|七三九"),
        (["is flight 4111 on time", "what about flight 4111", "5268", "no", "then 7394", "repeat"], "5268|7394"),
        (["bus from downtown", "412", "help", "739", "8645", "the code on the back is 987"], "412|739|8645|987"),
    ],
)
def test_a_number_in_groups_leaves_neither_words_nor_audio(system_with, turns, groups):
    call = phone(system_with(), caller=None)
    for said in turns:
        speak(call, said)
    call.close("caller hung up")
    session = read_session(call.log.folder)
    assert not re.search(groups, kept_of(call))
    assert [turn.turn for turn in session.turns] == list(range(len(turns) + 1)) and session.end
    heard = [turn for turn, said in zip(session.turns[1:], turns, strict=True) if re.search(groups, said)]
    assert all(turn.masked and not turn.input.audio for turn in heard)
    assert {path.name for path in call.log.folder.glob("*.flac")} == {t.input.audio for t in session.turns} - {None}


def test_a_number_is_masked_wherever_it_is_cut_and_however_it_is_given(system_with):
    chance, system = random.Random(2), system_with()
    for _ in range(25):
        groups = [
            str(chance.randrange(10**size // 10, 10**size)) for size in chance.choice([(3, 3, 4), (5, 6), (4,) * 4])
        ]
        call, names = phone(system, "is flight 105 on time", "start over", caller=None), WORDS["en"].split()
        for group in groups:
            words = " ".join(names[int(digit)] for digit in group)
            call.turn(text=chance.choice(["", "and then ", "um "]) + chance.choice([group, words, "-".join(group)]))
        turns = read_session(call.log.folder).turns
        assert all(MASK in turn.input.text for turn in turns[3:]), groups
        assert turns[1].input.text == "is flight 105 on time"


def test_groups_leave_the_log_and_the_consoles_index_even_while_the_disk_is_full(system_with):
    system = system_with()
    call = phone(system, "739", caller=None)
    call.turn(keys="8645")
    sweep(index := CallIndex(system.logs))
    assert b"8645" in (system.logs / INDEX).read_bytes()
    with full_disk():
        call.turn(text="2256")
        assert '"8645"' not in logged(call)
    system.backlog.write_out()
    sweep(index)
    assert [turn.masked for turn in read_session(call.log.folder).turns] == [False, True, True, True]
    assert b"8645" not in (system.logs / INDEX).read_bytes()


def test_no_scripted_call_is_masked_unless_it_holds_a_long_number(sample_system):
    masked_calls = []
    for path in sorted(Path(domains.__path__[0]).glob("*/scenarios/*.yaml")):
        for scenario in yaml.safe_load_all(path.read_text()):
            call = phone(sample_system, caller=None)
            call.fixed_time = MONDAY_MORNING
            given = [{"text": turn.get("say"), "keys": turn.get("keys")} for turn in scenario["turns"]]
            for turn in given:
                call.turn(**{kind: str(value) for kind, value in turn.items() if value})
            has_number = any(masked(str(value), 7) != str(value) for turn in given for value in turn.values())
            if not has_number and any(turn.masked for turn in read_session(call.log.folder).turns):
                masked_calls.append(scenario["name"])
    assert masked_calls == []


def test_a_booking_replays_and_an_operators_own_input_is_logged_as_given(system_with):
    system = system_with()
    call = phone(system, BOOKING, "yes")
    assert replay_call(system, read_session(call.log.folder)).differences == []
    assert "4127398645" in logged(phone(system, "4127398645", line=None))
    assert "4127398645" in logged(phone(system_with(mask_digits=0), "4127398645"))


def test_the_services_own_log_holds_no_number():
    said = "refused sip:+14122680101@192.168.100.200:5060 in 20260302-080000-ab"
    line = NumberlessFormatter().format(logging.makeLogRecord({"msg": "%s", "args": (said,)}))
    assert line == said.replace("14122680101", MASK)


def test_only_the_owner_may_read_what_is_kept(system_with, tmp_path):
    speak(phone(system_with()), "help")
    PhraseStore(tmp_path / "phrases", "a voice", 10**6).put("hello", Audio(b"12", 8000))
    engine = open_database(f"sqlite:///{tmp_path}/new.db", create=True)
    paths = [*tmp_path.rglob("*"), key_path(), default_database_path()]
    assert {".flac", ".jsonl", ".pcm", ".db-wal"} <= {path.suffix for path in paths}
    assert [path for path in paths if path.stat().st_mode & 0o077] == []
    engine.dispose()


@pytest.mark.parametrize("line", ["keep_days = 0", "keep_days = true", 'key = "short"', 'country = "USA"'])
def test_a_slip_in_the_settings_is_named(tmp_path, line):
    (tmp_path / "c.toml").write_text(f"[privacy]\n{line}")
    with pytest.raises(WaylineError, match=f"privacy.{line.split()[0]}"):
        load_config(tmp_path / "c.toml")


def test_a_log_that_is_deleted_in_mid_call_stays_deleted(system_with):
    call = Conversation(system_with(), "a call", line="sip")
    next(call.log.folder.iterdir()).unlink()
    assert call.greet().reply and not list(call.log.folder.iterdir())


def test_the_service_closes_a_database_that_anyone_may_read(system_with):
    system = system_with()
    (path := Path(system.engine.url.database)).chmod(0o664)
    keep_database_private(system)
    assert path.stat().st_mode & 0o777 == 0o660


def test_no_secret_or_personal_setting_is_logged_and_the_call_still_replays(own_system, tmp_path):
    address = "http://me:SECRET@127.0.0.1:9/SECRET?key=SECRET"
    feed = {"alerts": str(tmp_path / "SECRET.pb"), "headers": {"Key": "SECRET"}}
    tables = {
        "callback": {"allow": ["US", "+442079460958"], "deny": [BOB]},
        "weather": {"contact": "SECRET@example.org", "nws_url": address, "home": "Boston", "units": "celsius"},
        "bus": feed | {"feeds": {"other": {"trip_updates": address}}, "refresh_s": 5},
        "directions": {"traffic": [str(tmp_path / "SECRET.json")], "timezone": "America/New_York"},
    }
    system = system_over(own_system.config.db, tmp_path, domains=tables, calls={"transfer_to": "sip:SECRET@pbx"})
    call = phone(system, "next 61C from downtown to Homestead", "what's the weather here", "any roadworks")
    system.close()
    assert not re.search("SECRET|2680101|79460958", logged(call))
    config = read_session(call.log.folder).header.config
    assert config["domains"]["bus"]["feeds"] == {"other": {"trip_updates": "http://127.0.0.1:9"}}
    assert Config.model_validate(config).behaviour() == config
    outcome = replay_folder(Plan(tmp_path, db=own_system.config.db), call.log.folder)
    assert (outcome.verdict, outcome.drift) == ("same", ())


def test_a_new_domains_text_settings_are_not_logged_unless_it_asks(monkeypatch):
    class Settings(BaseModel):
        api_key: str
        branch: Annotated[str, Logged()]
        most: int

    monkeypatch.setattr(logged_settings, "load", lambda name: SimpleNamespace(Settings=Settings))
    config = Config(domains={"library": {"api_key": "SECRET", "branch": "Central", "most": 3}})
    assert config.behaviour()["domains"] == {"library": {"branch": "Central", "most": 3}}


def test_a_route_guessed_by_sound_does_not_account_for_a_callers_digits():
    masker = Masker(7)
    masker.for_the_log(TurnRecord(nbest=[Hypothesis("412 739 8645", 1.0)]))
    code = TurnRecord(nbest=[Hypothesis("the code on the back is 987", 1.0)], acts=[Act("inform", "route", "P1", 0.3)])
    (logged,), may_keep_audio = masker.for_the_log(code)
    assert "987" not in logged.nbest[0].text and not may_keep_audio
