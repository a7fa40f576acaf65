from agent.runtime.conversation import Conversation
from agent.speech.hypothesis import Hypothesis
from tests.voices import spoken


def hear(system, monkeypatch, first_list):
    """The real recognizer, but with the first hearing's list given, so that it is known to be doubtful or not."""
    recognize, primings = system.recognizer().recognize, []

    def first_as_given(audio, priming):
        primings.append(priming)
        return first_list if len(primings) == 1 else recognize(audio, priming)

    monkeypatch.setattr(system.recognizer(), "recognize", first_as_given)
    conversation = Conversation(system, "test")
    conversation.greet()
    return conversation.turn(audio=spoken("bus from Oakland to Homestead")), primings


def test_a_doubtful_name_is_heard_again_with_its_candidates(sample_system, monkeypatch):
    rivals = [Hypothesis("bus from Oakland to Kennywood", 0.5), Hypothesis("bus from Oakland to Homestead", 0.4)]
    record, primings = hear(sample_system, monkeypatch, rivals)
    assert "Homestead" in primings[1].examples[0]
    assert record.belief["destination"][0]["value"] == "Homestead"
    assert sum(hypothesis.p for hypothesis in record.nbest) <= 1


def test_a_clear_turn_is_heard_once(sample_system, monkeypatch):
    _, primings = hear(sample_system, monkeypatch, [Hypothesis("bus from Oakland to Homestead", 0.9)])
    assert len(primings) == 1


def test_while_other_callers_wait_a_doubtful_name_is_asked_about_and_not_heard_again(sample_system, monkeypatch):
    monkeypatch.setattr(sample_system, "is_behind", lambda: True)
    rivals = [Hypothesis("bus from Oakland to Kennywood", 0.5), Hypothesis("bus from Oakland to Homestead", 0.4)]
    record, primings = hear(sample_system, monkeypatch, rivals)
    assert len(primings) == 1
    assert record.answer is None
    assert "Kennywood" in record.reply
