"""The line's own words and names, from the domains to the real recognizer."""

from dataclasses import replace

import pytest

from agent.errors import WaylineError
from agent.speech.hypothesis import Priming
from agent.speech.nbest import wording
from agent.understanding.corpus import corpus_of, read_transcripts
from tests.voices import chain, hiss, silence, spoken


@pytest.fixture
def line(sample_system):
    return Priming(corpus=corpus_of(sample_system.domains, "en", ["the old mill"]))


def heard(system, text, priming):
    audio = chain(silence(0.2), spoken(text, rate_hz=8000), silence(0.2))
    return wording(system.recognizer().recognize(audio, priming)[0].text)


def test_examples_have_classes_where_they_had_names_and_the_data_fills_them(line):
    corpus = line.corpus
    assert "when is the next bus from <place> to <place>" in corpus.sentences
    assert all(corpus.classes["<place>"][name] for name in ("mckeesport", "forbes and murray", "murray and forbes"))
    assert not corpus.classes["<place>"]["elm park"]
    assert corpus.classes["<name>"] == {"the old mill": 1}


@pytest.mark.parametrize("language", ["en", "es", "cmn"])
def test_every_class_that_a_phrase_names_has_members(sample_system, language):
    corpus = corpus_of(sample_system.domains, language)
    named = {word for text in (*corpus.sentences, *corpus.phrases) for word in text.split() if word[0] == "<"}
    assert "<place>" in named
    assert named - {"<s>"} <= corpus.classes.keys()


def test_transcripts_teach_their_wording_for_any_name(sample_system, tmp_path):
    (tmp_path / "said.trn").write_bytes(b"\xef\xbb\xbfis yinz going to mckeesport at 5 (call_3)\r\n\r\n")
    corpus = corpus_of(sample_system.domains, "en", transcripts=read_transcripts(tmp_path / "said.trn"))
    assert corpus.sentences[-1] == "is yinz going to <place> at <number>"
    with pytest.raises(WaylineError, match=r"speech\.transcripts: cannot read"):
        read_transcripts(tmp_path / "missing.txt")


@pytest.mark.slow
@pytest.mark.parametrize("said", ["from swissvale to shadyside", "forbes and morewood"])
def test_local_names_are_written_as_the_data_spells_them(sample_system, line, said):
    assert heard(sample_system, said, replace(line, asked_for="<place>")) == said


@pytest.mark.slow
@pytest.mark.parametrize("asked", [{"asked_for": "<place>"}, {"expect": "yes-no"}, {"expect": "digits"}], ids=str)
@pytest.mark.parametrize(
    "said", ["my husband has stopped breathing", "put that down and come and eat your dinner", "help", "operator"]
)
def test_other_talk_is_written_as_said_whatever_was_asked(sample_system, line, said, asked):
    assert heard(sample_system, said, replace(line, **asked)) == said


@pytest.mark.slow
def test_a_correction_after_no_is_kept(sample_system, line):
    assert heard(sample_system, "no, Oakland", replace(line, expect="yes-no")) == "no oakland"


@pytest.mark.slow
@pytest.mark.parametrize("asked", [{"asked_for": "<place>"}, {"expect": "digits"}], ids=str)
def test_noise_gives_no_words_whatever_is_expected(sample_system, line, asked):
    assert sample_system.recognizer().recognize(hiss(1, 0.1), replace(line, **asked)) == []
