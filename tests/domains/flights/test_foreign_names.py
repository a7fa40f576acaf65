import pytest

from agent.understanding.words import words_of
from db.transactions import reading
from domains.shared.air.foreign_names import names_in
from domains.shared.air.vocabulary import load_vocabulary


def vocabulary_of(system):
    with reading(system.engine) as connection:
        return load_vocabulary(connection)


@pytest.mark.parametrize(
    ("language", "ours", "theirs"),
    [
        ("es", "New York", "Nueva York"),
        ("es", "Philadelphia airport", "el aeropuerto de Filadelfia"),
        ("es", "Delta 655 and 1541", "Delta 655 y 1541"),
        ("cmn", "San Francisco", "旧金山"),
        ("cmn", "Chicago O'Hare", "芝加哥 奥黑尔机场"),
        ("cmn", "Logan International, Boston", "洛根机场, 波士顿"),
        ("cmn", "United 197 and Delta 655", "美联航 197和达美航空 655"),
        *(("cmn", text, text) for text in ("", "197", "UA197", "Boeing 737", "2026-03-02", "origin", "1 and 2")),
    ],
)
def test_names_are_said_and_other_values_are_left(sample_system, language, ours, theirs):
    assert names_in(vocabulary_of(sample_system), language).said(ours) == theirs


@pytest.mark.parametrize("language", ["es", "cmn"])
@pytest.mark.parametrize("system", ["sample_system", "atis_system"])
def test_every_name_that_is_heard_is_one_of_the_databases(request, system, language):
    vocabulary = vocabulary_of(request.getfixturevalue(system))
    heard = {words_of(name) for name in names_in(vocabulary, language).heard.values()}
    assert len(heard) > 30
    assert not [name for name in heard if not (vocabulary.places.exactly(name) or vocabulary.airlines.exactly(name))]
