import os
from pathlib import Path

import pytest

from agent.speech.recognizer import load_recognizer
from agent.speech.settings import SpeechSettings


@pytest.fixture(scope="session")
def whisper():
    return load_recognizer(SpeechSettings(), workers=2)


@pytest.fixture(scope="session")
def recordings():
    """Real voices and street noise, which are not part of the project."""
    folder = Path(os.environ.get("WAYLINE_TEST_DATA", ""), "speech")
    if not folder.is_dir():
        pytest.skip("set WAYLINE_TEST_DATA to a folder that holds speech/")
    return folder
