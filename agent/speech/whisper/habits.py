"""What Whisper's search needs to know of each language."""

import functools
import string
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from agent.speech.hypothesis import Expectation
from agent.speech.languages import ENGLISH, MANDARIN, SPANISH
from agent.speech.nbest import DIGIT_WORDS, SPANISH_DIGITS


@dataclass(frozen=True)
class SpeechHabits:
    prompts: Mapping[Expectation | None, str] = field(default_factory=dict)
    """Whisper takes a prompt as the transcript so far, so these bias it and rule nothing out."""
    answers: Mapping[Expectation | None, tuple[str, ...]] = field(default_factory=dict)
    """The closed sets, in each of their spellings."""
    neutral_prompt: str = ""
    shortest_word_s: float = 0.1
    """More words than fit in the sound are a loop. A Chinese character counts as a word."""
    most_tokens_per_s: int = 20
    space: str = " "
    full_stop: str = "."
    written: Callable[[str], str] = str


def simplified(text: str) -> str:
    """Whisper drifts into traditional characters, and a beam may end in the middle of one."""
    return _to_simplified()(text.replace("\N{REPLACEMENT CHARACTER}", ""))


@functools.cache
def _to_simplified() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert


ANY_LANGUAGE = SpeechHabits()
SPEECH_HABITS = {
    ENGLISH: SpeechHabits(
        {"yes-no": "Yes. No. Yes. No.", "digits": "Zero, one, two, three, four, five, six, seven, eight, nine."},
        {"yes-no": ("yes", "no", "yeah", "yep", "nope"), "digits": (*DIGIT_WORDS, *string.digits)},
        shortest_word_s=0.165,
        most_tokens_per_s=8,
    ),
    SPANISH: SpeechHabits(
        {"yes-no": "Sí. No. Sí. No.", "digits": "Cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve."},
        {"yes-no": ("sí", "si", "no"), "digits": (*SPANISH_DIGITS, *string.digits)},
        shortest_word_s=0.15,
        most_tokens_per_s=10,
    ),
    MANDARIN: SpeechHabits(
        {"yes-no": "是的。不是。对。不对。", "digits": "零，一，二，三，四，五，六，七，八，九。"},
        {"yes-no": ("是", "对", "好", "不"), "digits": (*"零一二三四五六七八九", *string.digits)},
        neutral_prompt="请讲，我们在听。",  # in simplified characters, which the model then keeps to
        shortest_word_s=0.11,
        most_tokens_per_s=14,
        space="",
        full_stop="。",
        written=simplified,
    ),
}
