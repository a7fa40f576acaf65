import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.speech.listening.echo import Echo
from tests.voices import spoken

PROMPT = "there are three buses this morning, and the first leaves at nine"


def left_of(echo, heard, size):
    """The last second, once the path has been fitted to it."""
    for frame in heard[: len(heard) // size * size].reshape(-1, size):
        echo.cancel(frame)
    return np.concatenate([each.samples for each in echo.refit()])


@settings(derandomize=True, deadline=None, max_examples=15)
@given(st.sampled_from([8000, 16_000]), st.floats(0, 0.8), st.floats(0.02, 1), st.sampled_from([-1, 1]))
def test_an_echo_of_any_delay_and_gain_is_cancelled(rate_hz, delay_s, gain, sign):
    sent, echo = spoken(PROMPT, "slt", rate_hz), Echo(rate_hz)
    echo.send(0, sent)
    heard = sign * gain * np.pad(sent.samples(), (round(delay_s * rate_hz), 0))[: 2 * rate_hz]
    assert np.linalg.norm(left_of(echo, heard, rate_hz // 50)) < np.linalg.norm(heard[rate_hz:]) / 10


def test_a_greeting_sent_before_the_line_showed_its_rate_is_cancelled_too():
    sent, before, echo = spoken(PROMPT, "slt", 8000), Echo(8000), Echo(16_000)
    before.send(0, sent)
    echo.take_over(before)
    heard = np.pad(sent.resampled(16_000).samples(), (2000, 0))[:32_000] / 2
    assert np.linalg.norm(left_of(echo, heard, 320)) < np.linalg.norm(heard[16_000:]) / 10


@pytest.mark.parametrize("voice", ["rms", "awb"])
def test_a_caller_on_a_line_with_no_echo_is_left_as_they_were(voice):
    echo, heard = Echo(8000), spoken("when is the next bus to downtown", voice, 8000).samples()[:12_000]
    echo.send(0, spoken(PROMPT, "slt", 8000))
    assert np.array_equal(left_of(echo, heard, 160), heard[4000:])
