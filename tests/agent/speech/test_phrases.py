import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.speech.voices.phrases import LONGEST_CHARS, fixed_phrases, split_phrases
from agent.speech.voices.spoken_text import spoken_text


@pytest.mark.parametrize(
    "phrases",
    [
        [],
        ["Okay.", "Where to?"],
        ["Okay.", "It leaves at 5:30 p.m. from St. Clair and Mt. Royal."],
        ["It leaves at 5:30 p.m.", "Anything else?"],
        ["Take the 61C.", "It stops at John F. Kennedy School."],
        ["The next 61C leaves Forbes and Murray", "at 8:05 AM, and gets to McKeesport at 8:40 AM."],
        ["Okay.", "It leaves Forbes and Murray at 8:05 AM,", "and gets to McKeesport at 8:40 AM."],
        ["The next 61C leaves Forbes Avenue and Murray Avenue", "at 8:05 AM and gets to McKeesport Center at 8:40 AM."],
    ],
)
def test_a_reply_is_cut_where_a_speaker_would_pause(phrases):
    assert split_phrases(" ".join(phrases)) == phrases


def test_the_fixed_phrases_of_templates_hold_no_value():
    templates = ["Where on {{ street }}? Name a corner.", "{% if late %} Sorry. {% endif %} To {{ a.b }}.", "h:mm a"]
    assert fixed_phrases(templates) == ["Sorry.", "Name a corner."]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["bus", "McKeesport", "at", "Okay.", "here,", "p.m.", "?", "\n", "St."]), max_size=90))
def test_no_word_is_lost_and_no_phrase_is_long(words):
    phrases = split_phrases(" ".join(words))
    assert " ".join(phrases) == " ".join(" ".join(words).split())
    assert all(0 < len(phrase) <= LONGEST_CHARS for phrase in phrases)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("8:05 AM", "8 oh 5 AM"),
        ("12:00 PM", "12 PM"),
        ("9:00 or 17:00 or 9:45", "9 o'clock or 17 hundred or 9 45"),
        ("A bus on the A line, or the 71 A.", "A bus on the eigh line, or the 71 eigh."),
        ("at 8 A.M. or 9 A M", "at 8 A.M. or 9 eigh M"),
    ],
)
def test_times_and_letters_are_respelled(written, said):
    assert spoken_text(written) == said
