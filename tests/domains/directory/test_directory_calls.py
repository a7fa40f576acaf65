from pathlib import Path

import pytest

import db.sample
from agent.dialogue.screen import screen_of
from agent.errors import WaylineError
from agent.runtime.conversation import Conversation
from agent.speech.hypothesis import Hypothesis
from db.directory import Entry
from db.importers.directory import import_directory
from domains.directory.phones import Dialling, dialling
from domains.directory.roster import Roster
from domains.directory.settings import DirectorySettings
from domains.directory.spelling import find_spelling
from domains.directory.splitting import best_question
from tests.databases import new_engine
from tests.sip_calls import in_loop
from tests.sip_phone import Phone, until
from tests.sip_service import serving
from tests.systems import MONDAY_MORNING, converse, system_over

STAFF = """Name,Department,Phone,Mobile,Email
Ann Example,Payroll,412-555-0142,412-555-0177,ann@example.org
Will Sample,Payroll,412-555-0100 x77,,
Maria Mockup,Safety,x4143,,
John Placeholder,Safety,412-555-0144,,
John Placeholder,Legal,412-555-0145,,
{{ 7 * 7 }} Template,Legal,412-555-0146,,
"""


@pytest.fixture(scope="module")
def staff(tmp_path_factory):
    folder = tmp_path_factory.mktemp("staff")
    (folder / "staff.csv").write_text(STAFF)
    engine = new_engine(url := f"sqlite:///{folder}/staff.db")
    import_directory(engine, folder / "staff.csv")
    engine.dispose()
    return url


@pytest.fixture(scope="module")
def office(staff, tmp_path_factory):
    system = system_over(staff, tmp_path_factory.mktemp("logs"))
    yield system
    system.close()


def phone_in(system, *turns):
    """The last record. A dict is an N-best list."""
    conversation = Conversation(system, "test", MONDAY_MORNING, can_put_through=True)
    record = conversation.greet()
    for said in turns:
        assert not record.ended
        given = {"text": said} if isinstance(said, str) else {"nbest": [Hypothesis(*each) for each in said.items()]}
        record = conversation.turn(**given)
        assert not record.error
    return record


DOUBTFUL = {"Call Ann Example.": 0.45, "Call Will Sample.": 0.1}


@pytest.mark.parametrize(
    ("turns", "number", "words"),
    [
        (["call Ann Example"], "+14125550142", "through to Ann Example"),
        (["number for Ann Example", "yes"], "+14125550142", "through to Ann Example"),
        (["number for Ann Example", "no"], None, "Anything else"),
        (["email for Ann Example", "put me through to her"], "+14125550142", "Please hold"),
        (["call Will"], "+14125550100", "extension 7 7"),
        (["call Maria Mockup"], None, "extension 4 1 4 3"),
        (["call Maria Mockup", "and Ann Example"], None, "Shall I put you through"),
        (["call John Placeholder"], None, "Do you mean"),
        (["call John Placeholder", "legal"], "+14125550145", "Please hold"),
        (["call John Placeholder", "I don't know", "no", "yes"], "+14125550145", "Please hold"),
        ([DOUBTFUL], None, "Shall I put you through to Ann Example"),
        ([DOUBTFUL, "yes"], "+14125550142", "Please hold"),
        ([DOUBTFUL, "no"], None, "Will Sample"),
        (["may I have a word with Ann Example"], None, "Shall I put you through"),
        (["call Annie Example"], None, "Shall I put you through to Ann Example"),
        (["call Ann Placeholder"], None, "can't find Ann Placeholder"),
        (["call payroll about my umbrella"], None, "Do you mean"),
        (["call 412 555 0199"], None, "Who"),
        (["call extension 9999"], None, "Nobody has extension 9 9 9 9"),
        (["Ann Example's mobile"], None, "can't give out mobile"),
        (["number for Template"], None, "{{"),
    ],
)
def test_only_a_listed_person_who_is_surely_meant_is_rung(office, turns, number, words):
    record = phone_in(office, *turns)
    assert record.frame.transfer_to == number
    assert words in record.reply
    assert "0177" not in record.model_dump_json()


@pytest.mark.parametrize(
    ("entry", "settings", "way"),
    [
        (Entry(phone="4125550142", extension="4142"), {}, Dialling("+14125550142")),
        (Entry(phone="4125550142", extension="4142"), {"dial_extensions": True}, Dialling("4142")),
        (Entry(phone="02079460000"), {"region": "gb"}, Dialling("+442079460000")),
        (Entry(phone="+442079460000"), {"region": "GB", "dial_format": "national"}, Dialling("02079460000")),
        (Entry(phone="+442079460000"), {"dial_format": "national"}, Dialling("011442079460000")),
        (Entry(phone="5550142"), {}, None),
        (Entry(phone="9002345678"), {}, None),
        (Entry(extension="911"), {}, None),
    ],
)
def test_numbers_are_dialled_in_a_form_that_the_line_takes(entry, settings, way):
    assert dialling(entry, DirectorySettings(**settings)) == way


def test_settings(staff, tmp_path):
    system = system_over(staff, tmp_path, domains={"directory": {"mobiles": True}})
    assert phone_in(system, "call Ann Example on her mobile").frame.transfer_to == "+14125550177"
    system.close()
    with pytest.raises(WaylineError, match="two-letter code"):
        system_over(staff, tmp_path, domains={"directory": {"region": "UK"}})


@in_loop
async def test_a_caller_is_put_through_over_sip(staff, tmp_path):
    with serving(
        tmp_path, f'db = "{staff}"\n[calls]\nno_input_timeout_s = 3\n[domains.callback]\nenabled = false'
    ) as service:
        async with Phone(service.port) as phone:
            await phone.invite()
            await until(lambda: any(packet.loud for packet in phone.packets))
            for key in "3926#":
                await phone.press(key)
            await until(lambda: service.session().turns[-1].answer)
            # A yes counts only once the offer has been heard, as it has when it is put again.
            await until(lambda: service.session().turns[-1].input.silence, every_s=0.1)
            await phone.press("1")
            assert "sip:+14125550142@127.0.0.1" in (await phone.got("REFER"))["Refer-To"]
            await phone.report_transfer("200 OK")
            await until(lambda: "A call ended: transferred" in service.messages())


@pytest.mark.parametrize(
    ("said", "letters"),
    [
        ("S-M-I-T-H", "smith"),
        ("S.M.I.T.H.", "smith"),
        ("SMI TH", "smith"),
        ("it's H, A, double L", "hall"),
        ("D as in boy, A, K for king, E, are", "BaKer"),
        ("Sierra Mike India", "SMI"),
        ("double you, you", "wu"),
    ],
)
def test_letters_are_read_as_they_are_said(said, letters):
    assert find_spelling(said, is_asked_for=True).letters == letters


def test_the_question_splits_best_among_those_that_can_be_answered():
    firsts, sites = ["Jon", "John", "Jon", "John"], ["North", "South", "East", "West"]
    entries = [
        Entry(given=g, family="Smith", department="Legal", site=s, title=s) for g, s in zip(firsts, sites, strict=True)
    ]
    roster = Roster(entries)
    candidates = dict.fromkeys(roster.entries, 0.25)
    asked = [best_question(roster, candidates, spent) for spent in ([], ["site"], ["site", "title"])]
    assert asked == ["site", "title", None]


@pytest.mark.parametrize(
    "text",
    [
        "call me if that flight is delayed",
        "my phone number is 412 555 0142",
        "what's the flight number",
        "where is the 61C",
        "do I have to transfer at Forbes and Murray",
        "connect in Denver",
        "which has more leg room",
        "who flies to Boston",
        "can I talk to a person",
        "I need a bus to the ticket office",
        "Homestead",
        "ok, what time it reach",
    ],
)
def test_other_talk_is_left_alone(sample_system, text):
    assert converse(sample_system, "next 61C from downtown to Homestead", text)[-1].domain != "directory"


def test_the_sample_is_fictional_and_everyone_in_it_can_be_found(sample_system):
    entries = sample_system.domains["directory"].roster.entries
    assert len(entries) == len(Path(db.sample.__file__).with_name("directory.csv").read_text().splitlines()) - 1
    for key, entry in entries.items():
        assert entry.phone.startswith("+141255501")
        assert not entry.email or entry.email.endswith("@example.org")
        where = f" in {entry.department} at {entry.site}" if entry.is_person else ""
        assert converse(sample_system, f"phone number for {entry.name}{where}")[-1].answer[0]["entry_id"] == key


def test_a_card_can_be_pointed_at(sample_system):
    conversation = Conversation(sample_system, "test", MONDAY_MORNING)
    conversation.greet()
    rows = conversation.turn(text="who works in lost property").answer
    card = screen_of(sample_system.domains["directory"]).display(rows).cards[2]
    assert "(412) 555-0116 ext. 4116" in card.lines
    conversation.pointing = (card.selection,)
    assert "wendy dot whatsit" in conversation.turn(text=card.selection.suggestions[1]).reply


@pytest.mark.parametrize("name", ["Dan Example", "Jan Example", "Ann Exampler", "Bill Sample", "Mario Mockup", "Dan"])
@pytest.mark.parametrize("before", [(), ("email for Ann Example",), ("who works in payroll",)])
def test_a_name_that_is_only_near_gets_no_details(office, before, name):
    for wish in ("phone number for {}", "{}'s email", "room for {}", "number for {} in payroll"):
        for said in (wish.format(name), {wish.format(name): 0.99}):
            record = phone_in(office, *before, said)
            assert not record.answer and not record.frame.transfer_to, (said, record.reply)
