"""Calls from a real softphone, for what the scripted one cannot do. The Debian package is `linphone-cli`."""

import asyncio
import os
import shutil

import numpy as np
import pytest
import soundfile

from telephony.line import HangUp, Key
from tests.sip_calls import exchange, in_loop, listen, next_event, pitch, tone
from tests.sip_phone import free_port

CONFIG = """
[sip]
sip_port={port}
sip_tcp_port=0
bind_address=127.0.0.1
use_ipv6=0
use_rfc2833=1
use_info=0
contact=sip:rider@127.0.0.1
guess_hostname=0
media_encryption={encryption}
[rtp]
audio_rtp_port=-1
bind_address=127.0.0.1
[sound]
echocancellation=0
"""


@pytest.mark.skipif(not shutil.which("linphonec"), reason="no linphonec")
@pytest.mark.parametrize("srtp", [False, True])
@in_loop
async def test_opus_and_keys_from_linphone(tmp_path, srtp):
    (tmp_path / ".local/share/linphone").mkdir(parents=True)
    (tmp_path / "rc").write_text(CONFIG.format(port=free_port(), encryption="srtp" if srtp else "none"))
    soundfile.write(tmp_path / "said.wav", np.frombuffer(tone(5000, 20, 16_000).pcm, np.int16), 16_000)
    async with exchange(srtp=srtp) as ours:
        phone = await asyncio.create_subprocess_exec(
            *("linphonec", "-c", "rc"),
            cwd=tmp_path,
            env={"HOME": str(tmp_path), "PATH": os.environ["PATH"]},
            stdin=asyncio.subprocess.PIPE,
        )
        try:
            commands = f"soundcard use files\nplay said.wav\nrecord heard.wav\ncall sip:bus@127.0.0.1:{ours.port}\n"
            phone.stdin.write(commands.encode())
            line = await ours.ringing.get()
            await line.answer()
            line.play(tone(6000, 1.5, 16_000))
            heard = await listen(line, 1)
            await line.played()
            phone.stdin.write(b"7\n")
            assert await next_event(line) == Key("7")
            phone.stdin.write(b"terminate\nquit\n")
            assert await next_event(line) == HangUp("caller hung up")
            await phone.wait()
        finally:
            if phone.returncode is None:
                phone.kill()
    samples, rate_hz = soundfile.read(tmp_path / "heard.wav", dtype="int16", always_2d=True)
    assert (heard.rate_hz, pitch(heard.pcm, 16_000)) == (16_000, 5000)
    assert pitch(samples[:, 0].tobytes(), rate_hz) == 6000
