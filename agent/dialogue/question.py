"""A question that callers may ask, as a domain declares it."""

import importlib
import pkgutil
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, TypeVar

from agent.understanding.slots import Slot

Frame = TypeVar("Frame")


@dataclass(frozen=True)
class Question(Generic[Frame]):
    """Its examples and prompts stand under its name, in a YAML file beside the declaration."""

    name: str
    _: KW_ONLY
    needs: Sequence[Slot] = ()
    """These are asked for first, and the question waits meanwhile."""
    answer: Callable[[Frame], object] | None = None
    """With none, the question only steers the domain's main one, as "the one after that" does."""
    aside: str = ""
    """In place of an answer: the prompt that is said in passing, before the rest of the turn."""


def questions_in(package: str) -> list[Question[Any]]:
    """Every question that the package's modules declare."""
    paths = importlib.import_module(package).__path__
    modules = (importlib.import_module(f"{package}.{each.name}") for each in pkgutil.iter_modules(paths))
    found = (each for module in modules for each in vars(module).values() if isinstance(each, Question))
    return list({question.name: question for question in found}.values())
