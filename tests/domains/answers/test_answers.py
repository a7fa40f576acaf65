"""An agency's own answers, desks and messages, through whole conversations."""

from contextlib import nullcontext
from datetime import date, datetime, timedelta

import numpy as np
import pytest

from agent.runtime import forgetting
from agent.runtime.announcing import announce
from agent.runtime.conversation import Conversation
from agent.runtime.settings.desks import DeskSettings, Staffed
from agent.speech.audio import Audio
from agent.speech.voices.clearer import louder, slower
from agent.turnlog.records import Interruption
from db.answers import Answer, ConflictError, InvalidError, load_answers, save_answer
from db.errors import DataError
from db.importers.answers import import_answers
from db.messages import load_messages
from tests.systems import MONDAY_MORNING, converse, copy_of_the_sample, system_over, wayline

DESKS = {
    "hours": "Mon-Fri 7:00-19:00",
    "desks": {"Customer Care": {"number": "(412) 555-0142", "hours": "Mon-Fri 8:00-17:00", "topics": ["complaint"]}},
}
SATURDAY = datetime(2026, 3, 7, 10)
STORM = Answer("Are buses running in the storm?", {"en": "{{ 7 * 7 }} <b>Yes</b>."}, ("is service off for the snow",))


@pytest.fixture
def system(tmp_path):
    system = system_over(copy_of_the_sample(tmp_path), tmp_path / "logs", domains={"answers": DESKS})
    yield system
    system.close()


def ring(system, *texts, now=MONDAY_MORNING, **line):
    call = Conversation(system, "call", now, **{"line": "sip", "can_transfer": True, "can_put_through": True} | line)
    records = [call.greet(), *(call.turn(text=text) for text in texts)]
    assert not any(record.error for record in records)
    return records


def load(system, file, text):
    file.write_text(text)
    return import_answers(system.engine, file, DeskSettings(**DESKS).desk_of)


def test_an_answer_is_live_from_the_next_turn_and_stays_text(system):
    call = Conversation(system, "call", MONDAY_MORNING)
    call.greet()
    assert "Yes" not in call.turn(text="will the buses run in this storm").reply
    save_answer(system.engine, STORM)
    assert "{{ 7 * 7 }} <b>Yes</b>." in call.turn(text="will the buses run in this storm").reply
    assert call.turn(text="next 61C from downtown to Homestead").answer[0]["route"] == "61C"


@pytest.mark.parametrize(("day", "is_given"), [(2, False), (3, True), (4, True), (5, False)])
def test_an_answer_holds_from_its_first_day_to_its_last(system, day, is_given):
    save_answer(system.engine, Answer(STORM.question, {"en": "Snow routes."}, (), date(2026, 3, 3), date(2026, 3, 4)))
    assert ("Snow routes" in converse(system, STORM.question, now=datetime(2026, 3, day, 23))[-1].reply) == is_given


def test_two_answers_that_are_as_likely_are_asked_about(system):
    for kind in ("bike", "luggage"):
        save_answer(system.engine, Answer(f"Can I rent a {kind} locker?", {"en": f"For {kind}."}, ("lockers please",)))
    _, asked, answered = converse(system, "lockers please", "the second one")
    assert [act.type for act in asked.system_acts] == ["choose", "choose"]
    assert answered.answer[0]["question"] == asked.system_acts[1].value


def test_no_answer_takes_an_emergency_or_the_name_of_a_place(system):
    save_answer(system.engine, Answer("What if someone is hurt on the bus?", {"en": "Fill in a form."}))
    save_answer(system.engine, Answer("Can I park in Squirrel Hill?", {"en": "On the street."}))
    assert "9 1 1" in converse(system, "someone is hurt on the bus and he isn't breathing")[-1].reply
    assert converse(system, "next 61C to Homestead", "Squirrel Hill")[-1].answer[0]["route"] == "61C"


def test_an_answer_is_in_the_callers_language(tmp_path):
    system = system_over(copy_of_the_sample(tmp_path), tmp_path / "logs", languages={"served": ["es", "en"]})
    assert "se guardan 30 días" in converse(system, "olvidé mi mochila en el autobús")[-1].reply
    system.close()


@pytest.mark.parametrize("earlier", [[], ["next 61C to Homestead"]])
def test_a_caller_may_cut_in_on_an_answer(system, earlier):
    call = Conversation(system, "call", MONDAY_MORNING)
    call.greet()
    for text in (*earlier, "are you hiring"):
        call.turn(text=text)
    cut = Interruption(heard_text="Here's a sample", heard_s=1)
    assert call.turn(text="next 61C from downtown to Homestead", interruption=cut).answer[0]["route"] == "61C"


def test_a_topic_goes_to_its_desk(system):
    *_, offer, last = ring(system, "I want to complain about a driver", "yes")
    assert "Customer Care" in offer.reply and not offer.ended
    assert (last.frame.transfers, last.frame.transfer_to) == (True, "4125550142")


@pytest.mark.parametrize(("said", "opens"), [("I want to complain about a driver", "8 AM"), ("operator", "7 AM")])
def test_out_of_hours_nobody_is_put_through(system, said, opens):
    last = ring(system, said, now=SATURDAY)[-1]
    assert f"until {opens} on Monday" in " ".join(last.reply.split()) and "leave a message" in last.reply
    assert not last.frame.transfers


def test_a_message_is_kept_at_once_and_forgotten_with_its_caller(system):
    said = ("operator", "yes", "the 61C from downtown never came", "card 4111 1111 1111 1111 was charged")
    records = ring(system, *said, now=SATURDAY, caller="+14125550100")
    assert "the 61C from downtown never came" in records[-2].reply
    (message,) = load_messages(system.engine)
    assert message.words == "the 61C from downtown never came card [digits] was charged"
    assert (message.number, list(message.parts)) == ("+14125550100", ["3", "4"])
    assert not any("5550100" in file.read_text() for file in system.logs.rglob("*.jsonl"))
    for number, count in (("+14125550101", 0), ("+14125550100", 1)):
        assert forgetting.forget(lambda: nullcontext(system.engine), system.logs, [], number, "US").messages == count
    assert not load_messages(system.engine)


def test_an_emergency_in_a_message_is_told_where_to_ring_and_is_kept_too(system):
    last = ring(system, "operator", "yes", "a man has collapsed and isn't breathing", now=SATURDAY)[-1]
    assert last.reply.startswith("In an emergency, hang up") and len(load_messages(system.engine)) == 1


def test_a_caller_on_the_keypad_can_leave_a_number(system):
    call = Conversation(system, "call", SATURDAY, line="sip", can_transfer=True)
    call.greet()
    assert "Press 1 for yes" in call.turn(keys="0").reply
    for keys in ("1", "4125550100#"):
        call.turn(keys=keys)
    assert [each.words for each in load_messages(system.engine)] == ["4125550100"]


def test_messages_expire(system):
    ring(system, "operator", "yes", "please ring me about my pass", now=SATURDAY)
    for days, count in ((29, 0), (31, 1)):
        now = (SATURDAY + timedelta(days)).astimezone()
        assert forgetting.expire(lambda: nullcontext(system.engine), system.logs, 30, now).messages == count


def test_a_caller_is_not_told_to_ring_the_number_that_they_rang(system):
    phone = system.domains["bus"].prompt_values["phone"] = "412-555-0111"
    system.generator._constants["bus"] = system.domains["bus"].prompt_values
    said = "I want to say thank you to a driver"
    assert phone in converse(system, said)[-1].reply
    assert phone not in ring(system, said, can_transfer=False)[-1].reply


def test_the_name_and_a_bulletin_until_it_ends(system):
    announce(system.engine, "name", {"en": "Valley Transit"}, None, MONDAY_MORNING)
    announce(system.engine, "bulletin", {"en": "Snow routes today."}, datetime(2026, 3, 2, 9), MONDAY_MORNING)
    assert converse(system)[0].reply.startswith("Welcome to Valley Transit. Snow routes today.")
    assert "Snow" not in converse(system, now=datetime(2026, 3, 2, 9))[0].reply
    for until in (None, datetime(2026, 3, 1)):
        with pytest.raises(InvalidError, match="end time"):
            announce(system.engine, "bulletin", {"en": "Snow."}, until, MONDAY_MORNING)


def test_an_import_replaces_its_earlier_copy_but_not_the_consoles_work(system, tmp_path):
    load(system, tmp_path / "faq.csv", "question,answer\nOne?,1\nTwo?,2\nThree?,3\n")
    one = load_answers(system.engine)[0]
    save_answer(system.engine, Answer("One?", {"en": "Edited"}, id=one.id))
    with pytest.raises(ConflictError):
        save_answer(system.engine, Answer("One?", {"en": "Too late"}, id=one.id))
    report = load(system, tmp_path / "faq.csv", "Question;Answer;Transfer to\nOne?;1;\nTwo?;Second;412-555-0142\n")
    assert report[1:] == ["Removed: Three?", "Kept as it was saved in the console: One?"]
    stored = [(each.texts["en"], each.desk) for each in load_answers(system.engine)]
    assert stored == [("Edited", ""), ("Second", "Customer Care")]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Two?,,,", "answer is missing"),
        ("one,Another,,", "line 2 has the same question"),
        ("Two?,2,1-900-555-0100,", "not a desk"),
        ("Two?,2,,3/4/2027", "year-month-day"),
    ],
)
def test_a_bad_row_refuses_the_file(system, tmp_path, row, cause):
    before = load_answers(system.engine)
    with pytest.raises(DataError, match=f"line 3: .*{cause}"):
        load(system, tmp_path / "faq.csv", f"question,answer,transfer_to,last_day\nOne?,1,,\n{row}\n")
    assert load_answers(system.engine) == before


def test_answers_alone_make_a_line(tmp_path):
    (tmp_path / "faq.csv").write_text("question,answer\nWhen is the pool open?,From nine.\n")
    db = f"sqlite:///{tmp_path}/own.db"
    assert wayline("import", "answers", tmp_path / "faq.csv", "--db", db).stdout == "Loaded 1 answer.\n"
    system = system_over(db, tmp_path / "logs")
    assert "From nine." in converse(system, "what time does the pool open")[-1].reply
    system.close()


def test_opening_hours():
    desk = Staffed(hours="Fri-Mon 9:00-12:00, Fri-Mon 13:00-24:00", closed=[date(2026, 3, 6)])
    assert desk.next_open(datetime(2026, 3, 2, 12)) == datetime(2026, 3, 2, 13)
    assert desk.next_open(datetime(2026, 3, 2, 23, 59)) == datetime(2026, 3, 2, 23, 59)
    assert desk.next_open(datetime(2026, 3, 3)) == datetime(2026, 3, 7, 9)
    for hours in ("Mon-Fri 9:00-5:00", "weekdays"):
        with pytest.raises(ValueError, match="24-hour"):
            Staffed(hours=hours)


def test_slower_keeps_the_pitch_and_louder_is_louder():
    tone = Audio.from_samples(0.2 * np.sin(2 * np.pi * 220 * np.arange(16_000, dtype=np.float32) / 16_000), 16_000)
    slow = slower(tone, 1)
    assert slow.duration_s == pytest.approx(1.2)
    assert np.abs(np.fft.rfft(slow.samples())).argmax() / slow.duration_s == pytest.approx(220, abs=2)
    assert louder(tone, 1).samples().std() > 1.5 * tone.samples().std()
