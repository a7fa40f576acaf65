import pytest
from pydantic import TypeAdapter

from agent.discourse.state import DialogueState
from agent.errors import WaylineError
from agent.runtime.conversation import Conversation
from agent.turnlog.reader import read_session
from agent.turnlog.records import FILE_NAME


@pytest.fixture
def conversation(sample_system):
    conversation = Conversation(sample_system, "../a caller")
    conversation.greet()
    return conversation


def test_each_turn_is_on_disk_as_it_was_returned(sample_system, conversation):
    record = conversation.turn(text="next 61C from downtown to McKeesport")
    session = read_session(conversation.log.folder)
    assert session.folder.parent == sample_system.logs
    assert (session.header.session, session.end) == ("../a caller", None)
    assert session.turns[1].model_dump(mode="json") == record.model_dump(mode="json")
    assert all((record.nbest, record.parses, record.acts, record.belief, record.answer, record.timings_ms))
    assert record.queries[0]["sql"].startswith("SELECT")
    assert {"wayline", "config", "script", "data.bus"} <= record.versions.keys()


def test_a_turn_cut_short_by_a_crash_is_left_out(conversation):
    conversation.turn(text="help")
    path = conversation.log.folder / FILE_NAME
    path.write_bytes(path.read_bytes()[:-40])
    assert [turn.turn for turn in read_session(path.parent).turns] == [0]


def test_a_newer_format_is_refused(conversation):
    path = conversation.log.folder / FILE_NAME
    path.write_text(path.read_text().replace('"format":1', '"format":9'))
    with pytest.raises(WaylineError, match="format 9"):
        read_session(path.parent)


def test_the_state_survives_a_trip_through_json(conversation):
    conversation.turn(text="next 61C from downtown to McKeesport")
    adapter, state = TypeAdapter(DialogueState), conversation._stored["state"]
    assert adapter.validate_json(adapter.dump_json(state)) == state


def test_a_fault_apologizes_is_logged_and_changes_nothing(sample_system, conversation, monkeypatch):
    conversation.turn(text="bus from downtown")
    with monkeypatch.context() as patch:
        patch.setattr(sample_system.domains["bus"], "take_turn", lambda turn: 1 / 0)
        failed = conversation.turn(text="from Oakland")
    assert failed.error.startswith("ZeroDivisionError")
    assert "Sorry" in failed.reply
    assert conversation.turn(text="to Homestead").belief["origin"][0]["value"] == "downtown"
