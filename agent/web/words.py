"""The page's own words in each language. The page reads the same files, which are keyed by the English."""

import functools
import json
from pathlib import Path

_FOLDER = Path(__file__).parent / "static" / "words"


def translated(english: str, language: str) -> str:
    return _words(language).get(english, english)


@functools.cache
def _words(language: str) -> dict[str, str]:
    path = _FOLDER / f"{language}.json"
    return dict(json.loads(path.read_bytes())) if path.is_file() else {}
