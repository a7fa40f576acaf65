"""The part of a domain that understanding needs. `agent.dialogue.domain` adds the rest."""

from collections.abc import Mapping
from pathlib import Path
from typing import Protocol

from agent.discourse.acts import Parse
from agent.speech.corpus import Classes
from agent.speech.hypothesis import Priming
from agent.understanding.context import Context
from agent.understanding.wordings import Wordings, read_folder
from agent.understanding.words import Words


class DomainParser(Protocol):
    name: str
    prompts: Path
    """A folder with one YAML file for each language, and one more for its keypad wordings."""
    is_in_menus: bool = True
    """Callers are told of it as one of the line's subjects."""

    @classmethod
    def examples(cls) -> Wordings:
        """The words of its questions."""
        return read_folder(cls.prompts.parent / "questions")

    def stand_in(self, words: Words) -> str | None:
        """If the words are exactly one of its local names, what the encoder reads in their place."""
        return None

    def spoken_names(self) -> Classes:
        """The names in its data, for the recognizer. A stand-in of its examples is listed too, with no weight."""
        return {}

    def parse(self, text: str, context: Context) -> Parse: ...

    def prime(self, context: Context) -> Priming: ...


DomainParsers = Mapping[str, DomainParser]
