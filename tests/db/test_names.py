"""Operators' aliases and pronunciations."""

from concurrent.futures import ThreadPoolExecutor

from db.names import add_name, load_names, remove_name


def test_operators_who_add_the_same_words_at_once_make_one_entry(engine):
    with ThreadPoolExecutor(3) as pool:
        added = pool.map(lambda said: add_name(engine, "alias", said, "Oakland", "one"), ["Café", "CAFÉ", "café"])
    assert sorted(added) == [False, False, True]
    assert add_name(engine, "pronunciation", "doo cane", "Duquesne", "two")
    first, second = load_names(engine)
    remove_name(engine, first.id)
    assert (load_names(engine), second.name) == ([second], "Duquesne")
