"""What is fuzzed: briefly and seeded by the tests, and for as long as you like by benchmarks/fuzz.py."""

from tests.fuzz import formats, speech
from tests.systems import system_over

# Each with the number of cases in a round.
TARGETS = {
    "conditions": (formats.conditions, 300),
    "scripts": (formats.scripts, 60),
    "templates": (formats.templates, 100),
    "english": (speech.english, 200),
    "spanish": (speech.spanish, 200),
    "mandarin": (speech.mandarin, 200),
    "turns": (speech.turns, 80),
    "ssim": (formats.ssim, 60),
    "audiosocket": (formats.audiosocket, 200),
    "logs": (formats.logs, 100),
}


def system_in(folder):
    """It has the sample data and every language. Its database is its own, as fuzzed calls make bookings."""
    return system_over(None, folder / "logs", languages={"served": ["en", "es", "cmn"]})
