"""How we set baresip up, for calls in and out. A process can run one stack at a time."""

import os
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress

from baresip import Account, BaresipError, Config, Runtime

from telephony.line import LineError
from telephony.sip.settings import SipSettings, Transport

CODECS = ("opus/16000/1", "g722/16000/1", "pcmu", "pcma")
# Short, so that the refresh also keeps a router's mapping open.
REGISTER_EVERY_S = 60
# The binding has 256 audio slots.
MOST_CALLS = 250
AUDIO_NICENESS = -15
COMMON = {
    "audio_jitter_buffer_ms": "60-200",
    "call_hold_other_calls": "no",
    "dns_getaddrinfo": "yes",
    "opus_samplerate": "16000",
    "opus_stereo": "no",
    "opus_sprop_stereo": "no",
    "opus_inbandfec": "yes",
    "sip_cuser_random": "no",
    "sip_verify_server": "yes",
}


async def start_stack(host: str | None, most_calls: int, options: Mapping[str, object]) -> Runtime:
    """Start on that local address, or on all but loopback."""
    text = "".join(f"{key} {value}\n" for key, value in {**COMMON, **options}.items() if value is not None)
    runtime = Runtime()
    try:
        await runtime.start(
            Config(net_interface=host, max_concurrent_calls=min(most_calls, MOST_CALLS), extra_config_text=text)
        )
    except BaresipError as error:
        raise LineError(str(error).removeprefix("SIP thread failed to start: ")) from error
    _favour_audio()
    return runtime


def _favour_audio() -> None:
    """A frame that misses its turn on a crowded processor delays the rest of the call. Audio threads inherit this."""
    if sys.platform == "linux":
        sip_thread = next(each for each in threading.enumerate() if each.name == "baresip-re")
        assert sip_thread.native_id
        with suppress(PermissionError):  # it takes root, or systemd's LimitNICE
            os.setpriority(os.PRIO_PROCESS, sip_thread.native_id, AUDIO_NICENESS)


def account(settings: SipSettings, domain: str, transport: Transport, registers: bool = False) -> Account:
    """An identity that takes audio calls to any number."""
    return Account(
        user=settings.user,
        domain=domain,
        auth_user=settings.auth_user,
        password=settings.password.get_secret_value(),
        reg_interval=REGISTER_EVERY_S if registers else 0,
        transport=transport,
        audio_codecs=CODECS,
        # With video left on, the stack follows each answer with a re-INVITE to turn it off.
        extra_params=("catchall=yes", "video_codecs=none", *(["mediaenc=srtp-mand"] if settings.srtp else [])),
    )


def bracketed(host: str) -> str:
    """As a host is written in a SIP address."""
    return f"[{host}]" if ":" in host else host
