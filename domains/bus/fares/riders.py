"""Matching the riders that a caller names to a feed's categories, by the words of their names."""

from functools import cache
from pathlib import Path

from agent.understanding.grammar import Grammar
from agent.understanding.words import words_of
from db.tariffs import Tariff

ADULT, REDUCED = "adult", "reduced"


def categories_of(tariff: Tariff, rider: str) -> list[str]:
    """Asked for a discount that none is named for, it is all but the regular ones."""
    riders = {key: _riders_in(f"{category.name} {key}") for key, category in tariff.categories.items()}
    # "Older adults" are not the adults of the regular fare.
    found = [key for key, own in riders.items() if (own == {ADULT} if rider == ADULT else rider in own)]
    if found or rider != REDUCED:
        return found
    return [key for key in tariff.categories if key not in regular_categories(tariff)]


def regular_categories(tariff: Tariff) -> list[str]:
    defaults = [key for key, category in tariff.categories.items() if category.is_default]
    return defaults or categories_of(tariff, ADULT)


@cache
def _riders_in(name: str) -> set[str]:
    pieces = Grammar(Path(__file__).parents[1] / "grammar" / "en.yaml").pieces(words_of(name.replace("_", " ")))
    return {piece.value for piece in pieces if piece.label == "rider"}
