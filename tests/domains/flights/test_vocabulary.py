from itertools import permutations

from domains.shared.air.vocabulary import Name, Names

DELTA = Name("airline", "DL", "Delta", 10)
SPELLINGS = {("delta", "air", "lines"), ("delta", "airlines")}


def test_forms_with_the_same_letters_are_all_kept_in_any_order():
    for forms in permutations(SPELLINGS):
        names = Names()
        names.add(DELTA, forms)
        assert names.forms == {DELTA: SPELLINGS}
        assert names.exactly(("delta", "airlines")) == [DELTA]


def test_letters_that_another_name_has_claimed_stay_its_own():
    names = Names()
    names.add(DELTA, [("delta", "airlines")])
    names.add(Name("airline", "XX", "Delta Air", 1), SPELLINGS, shared=False)
    assert names.forms == {DELTA: {("delta", "airlines")}}
    assert names.exactly(("delta", "air", "lines")) == [DELTA]
