from collections import Counter

import pytest

from domains.shared.city_names import city_names


def test_the_name_to_say_comes_first():
    assert city_names("cmn")["San Francisco"][:2] == ("旧金山", "三藩市")
    assert city_names("es")["London"] == ("Londres",)


def test_a_language_with_no_names_has_none():
    assert city_names("en") == city_names("fr") == {}


@pytest.mark.parametrize("language", ["es", "cmn"])
def test_no_name_stands_for_two_cities(language):
    uses = Counter(name for names in city_names(language).values() for name in names)
    assert [name for name, count in uses.items() if count > 1] == []
