"""A real softphone that speaks from files and listens into one. The Debian package is `linphone-cli`."""

import asyncio
import os
import shutil
from contextlib import asynccontextmanager

import pytest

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


@asynccontextmanager
async def linphone(folder, port, encryption="none"):
    """Calls that port, playing said.wav and recording heard.wav. Yields a function that types a command."""
    program = shutil.which("linphonec") or pytest.skip("no linphonec")
    (folder / ".local/share/linphone").mkdir(parents=True)
    (folder / "rc").write_text(CONFIG.format(port=free_port(), encryption=encryption))
    environment = {"HOME": str(folder), "PATH": os.environ["PATH"]}
    phone = await asyncio.create_subprocess_exec(
        program, "-c", "rc", cwd=folder, env=environment, stdin=asyncio.subprocess.PIPE
    )

    def command(text):
        phone.stdin.write(f"{text}\n".encode())

    try:
        command(f"soundcard use files\nplay said.wav\nrecord heard.wav\ncall sip:bus@127.0.0.1:{port}")
        yield command
        command("quit")
        await phone.wait()
    finally:
        if phone.returncode is None:
            phone.kill()
            await phone.wait()
