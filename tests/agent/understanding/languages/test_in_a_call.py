"""Following the caller's language, typed and by real voices."""

import csv
from itertools import islice

import pytest

from agent.discourse.state import Message
from agent.errors import WaylineError
from agent.evaluation.replay.call import replay_call
from agent.runtime.config import load_config
from agent.runtime.conversation import Conversation
from agent.speech.audio import read_audio
from agent.speech.hypothesis import Hypothesis
from agent.speech.voices.phrases import split_phrases
from agent.turnlog.reader import read_session
from tests.systems import MONDAY_MORNING, converse, system_over, wayline

TRIP = "next 61C from downtown to McKeesport"


@pytest.fixture
def system(sample_system_in):
    return sample_system_in("en")


def call(system, **options):
    conversation = Conversation(system, "test", MONDAY_MORNING, **options)
    conversation.greet()
    return conversation


@pytest.mark.parametrize(
    ("words", "code", "said"),
    [
        ("¿Cuándo pasa el próximo 61C del centro a McKeesport?", "es", "las 8 y 5 de la mañana"),
        ("从市中心到McKeesport的下一班61C几点来？", "cmn", "早上8点05分"),
    ],
)
def test_a_rider_who_opens_in_a_language_gets_the_same_bus_in_it(system, words, code, said):
    english, other = converse(system, TRIP)[-1], converse(system, words)[-1]
    assert (other.frame.language, other.answer) == (code, english.answer)
    assert said in other.reply
    assert other.english["reply"] == english.reply and "McKeesport" in other.english["heard"]
    assert english.english is None


@pytest.mark.parametrize("request_", ["español", "Espanol, por favor.", "do you speak Spanish?", "西班牙语"])
def test_asking_for_a_language_switches_at_once_and_keeps_the_belief(system, request_):
    _, before, after = converse(system, "I need the 61C to McKeesport", request_)
    assert (after.frame.language, after.belief, after.system_acts) == ("es", before.belief, before.system_acts)
    assert after.frame.messages[1:] == before.frame.messages


def test_a_key_steps_through_the_languages(system):
    conversation = call(system)
    replies = [conversation.turn(keys="8") for _ in range(3)]
    assert [each.frame.language for each in replies] == ["es", "cmn", "en"]
    assert "按8" in replies[0].reply


@pytest.mark.parametrize("words", ["no", "sí", "61A", "De La Vina", "Avenida del Sol", "Spanish Village"])
def test_a_short_answer_or_a_foreign_name_does_not_flip_the_language(system, words):
    assert converse(system, "I need a bus to McKeesport", words)[-1].frame.language == "en"


def test_a_caller_who_is_not_understood_is_offered_each_language_in_its_own_voice(system):
    conversation = call(system)
    phrases = split_phrases(conversation.turn(nbest=[]).reply)
    languages = {phrase: conversation.language_of(phrase) for phrase in phrases}
    assert list(dict.fromkeys(languages.values())) == ["en", "es", "cmn"]
    assert languages[next(phrase for phrase in phrases if "español" in phrase)] == "es"
    assert languages[phrases[-1]] == "en"


@pytest.mark.parametrize("can_transfer", [True, False])
def test_a_language_that_is_not_served_gets_the_fallback(system, can_transfer):
    french = {"en": -25.0, "es": -20.0, "cmn": -30.0, "other": 0.0}
    for given in ({"text": "français"}, {"nbest": [Hypothesis("zhu voodray", 0.5)], "language_scores": french}):
        record = call(system, can_transfer=can_transfer).turn(**given)
        assert "I only speak English, Spanish, and Mandarin" in record.reply
        assert record.frame.transfers == can_transfer


def test_an_accent_is_not_turned_away_when_the_words_are_understood(system):
    accent = {"en": -25.0, "es": -30.0, "cmn": -30.0, "other": 0.0}
    assert call(system, can_transfer=True).turn(nbest=[Hypothesis(TRIP, 0.9)], language_scores=accent).answer


def test_a_domain_that_speaks_only_english_waits(system):
    *_, spanish, english = converse(system, "directions", "español", "English")
    assert spanish.domain is None and spanish.frame.language == "es"
    assert english.frame.language == "en"


def test_a_missing_translation_is_said_in_english(tmp_path):
    system = system_over(None, tmp_path, languages={"served": "es,en"})
    del system.generator.in_language("es").prompts["meta.thanked"]
    assert converse(system, "gracias")[-1].reply == "You're welcome. ¿En qué le puedo ayudar?"
    assert system.generator.in_language("es").parts([Message("meta.thanked")]) == [("en", "You're welcome.")]
    system.close()


def test_an_unknown_code_lists_the_known():
    with pytest.raises(WaylineError, match=r"'zh' is not a language.*cmn, en, es"):
        load_config(None, **{"languages.served": "en,zh"})


def test_paraphrase_says_a_sentence_back_in_each_language():
    lines = wayline("paraphrase", "el próximo 61C del centro a McKeesport").stdout.splitlines()
    said = dict(line.split(": ", 1) for line in lines)
    assert "downtown" in said["en"] and "centro" in said["es"] and "市中心" in said["cmn"]


@pytest.mark.parametrize(("folder", "code"), [("spanish", "es"), ("mandarin", "cmn"), ("harper-valley", "en")])
def test_a_real_voice_sets_the_language_and_the_call_replays(system, real_data, folder, code):
    folder = real_data / "speech" / folder
    with (folder / "manifest.tsv").open(encoding="utf-8") as manifest:
        # Some clips that are filed as Spanish are the English side of a translation.
        rows = (row for row in csv.DictReader(manifest, delimiter="\t") if "cond_source" not in row["origin"])
        clips = (read_audio(folder / row["file"]) for row in rows)
        sounds = list(islice((clip.resampled(8000) for clip in clips if 3 <= clip.duration_s <= 12), 4))
    languages = []
    for sound in sounds:
        conversation = call(system)
        languages.append(conversation.turn(audio=sound).frame.language)
        conversation.close("done")
        assert not replay_call(system, read_session(conversation.log.folder)).differences
    # One of these Spanish clips is taken for noise, and its call stays in English.
    assert languages.count(code) >= (3 if code == "es" else 4)


def test_the_languages_can_be_listed_in_a_variable(monkeypatch):
    monkeypatch.setenv("WAYLINE_LANGUAGES__SERVED", "es, en")
    assert load_config(None).languages.served == ("es", "en")


def test_characters_that_make_no_number_are_passed_over(system):
    assert converse(system, "请问三十十一两十三路")[-1].frame.language == "cmn"
