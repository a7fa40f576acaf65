"""Calls from a real softphone, for what the scripted one cannot do."""

import numpy as np
import pytest
import soundfile

from telephony.line import HangUp, Key
from tests.linphone import linphone
from tests.sip_calls import exchange, in_loop, listen, next_event, pitch, tone


@pytest.mark.parametrize("encryption", ["none", "srtp"])
@in_loop
async def test_opus_and_keys_from_linphone(tmp_path, encryption):
    soundfile.write(tmp_path / "said.wav", np.frombuffer(tone(5000, 20, 16_000).pcm, np.int16), 16_000)
    async with exchange(srtp=encryption == "srtp") as ours, linphone(tmp_path, ours.port, encryption) as command:
        line = await ours.ringing.get()
        await line.answer()
        line.play(tone(6000, 1.5, 16_000))
        heard = await listen(line, 1)
        await line.played()
        command("7")
        assert await next_event(line) == Key("7")
        command("terminate")
        assert await next_event(line) == HangUp("caller hung up")
    samples, rate_hz = soundfile.read(tmp_path / "heard.wav", dtype="int16", always_2d=True)
    assert (heard.rate_hz, pitch(heard.pcm, 16_000)) == (16_000, 5000)
    assert pitch(samples[:, 0].tobytes(), rate_hz) == 6000
