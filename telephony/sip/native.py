"""What baresip's Python binding leaves out: a call's source address, a public address, and keys sent by number.

They are reached through baresip's public C functions, which the pinned binding's library exports.
"""

import asyncio
import ctypes
import re
from collections.abc import Callable
from ctypes import c_bool, c_char_p, c_int, c_size_t, c_uint16, c_void_p
from importlib import import_module
from typing import Any

from baresip import Event

_library = ctypes.CDLL(import_module("baresip._native").__file__)
_Handler = ctypes.CFUNCTYPE(None, c_int, c_void_p, c_void_p)
_Tracer = ctypes.CFUNCTYPE(None, c_bool, c_int, c_void_p, c_void_p, c_void_p, c_size_t, c_void_p)
# Larger than libre's `struct sa`, whose layout we leave to libre.
_Address = ctypes.c_uint64 * 32


class _Text(ctypes.Structure):
    """libre's `struct pl`."""

    _fields_ = [("start", c_char_p), ("length", c_size_t)]


def _function(name: str, result: Any, *arguments: Any) -> Any:
    return ctypes.CFUNCTYPE(result, *arguments)((name, _library))


_register = _function("bevent_register", c_int, _Handler, c_void_p)
_unregister = _function("bevent_unregister", None, _Handler)
_call_of = _function("bevent_get_call", c_void_p, c_void_p)
_agent_of = _function("bevent_get_ua", c_void_p, c_void_p)
_source_of = _function("call_msg_src", c_int, c_void_p, c_void_p)
_audio_of = _function("call_audio", c_void_p, c_void_p)
_stream_of = _function("audio_strm", c_void_p, c_void_p)
_media_of = _function("stream_sdpmedia", c_void_p, c_void_p)
_media_address = _function("sdp_media_laddr", c_void_p, c_void_p)
_set_media_address = _function("sdp_media_set_laddr", None, c_void_p, c_void_p)
_set_contact = _function("ua_pub_gruu_set", None, c_void_p, c_void_p)
_host_of = _function("sa_ntop", c_int, c_void_p, c_char_p, c_int)
_port_of = _function("sa_port", c_uint16, c_void_p)
_set_address = _function("sa_set_str", c_int, c_void_p, c_char_p, c_uint16)
_sip = _function("uag_sip", c_void_p)
_set_tracer = _function("sip_set_trace_handler", None, c_void_p, _Tracer)

# Some phones give a key's RFC 4733 number in an INFO. baresip reads one character, so # would arrive as 1.
_KEY_BY_NUMBER = re.compile(rb"^Signal=(1[0-5])\b", re.MULTILINE | re.IGNORECASE)
_KEYS = b"0123456789*#ABCD"


def _respell_key(is_sent: bool, _transport: int, _from: int, _to: int, packet: int, size: int, _: int | None) -> None:
    """Called with each message before the stack acts on it. The key takes the place of its number."""
    message = ctypes.string_at(packet, size)
    if not is_sent and message.startswith(b"INFO ") and (found := _KEY_BY_NUMBER.search(message)):
        ctypes.memmove(packet + found.start(1), bytes([_KEYS[int(found[1])]]) + b" ", 2)


_tracer = _Tracer(_respell_key)


def read_keys_by_number() -> None:
    """Once the stack has started."""
    _set_tracer(_sip(), _tracer)


class AddressHook:
    """Runs on the SIP thread, after the binding's own handler and before anything is sent in reply."""

    def __init__(self, public_host: str | None, on_source: Callable[[str], None]) -> None:
        """`on_source` runs on the event loop, right after the binding has reported the call that it is about."""
        self.contact: str | None = None
        """The Contact address for the next user agent to be created."""
        self._public_host, self._on_source = public_host, on_source
        self._loop = asyncio.get_running_loop()
        self._handler = _Handler(self._handle)
        _register(self._handler, None)

    def remove(self) -> None:
        """Only once the SIP thread has stopped."""
        _unregister(self._handler)

    def _handle(self, kind: int, event: int, _: int | None) -> None:
        if kind == Event.CREATE and self.contact:
            contact = self.contact.encode()
            _set_contact(_agent_of(event), ctypes.byref(_Text(contact, len(contact))))
        elif kind == Event.CALL_INCOMING:
            call, address, host = _call_of(event), _Address(), ctypes.create_string_buffer(64)
            _source_of(call, address)
            _host_of(address, host, len(host))
            self._advertise(call)
            self._loop.call_soon_threadsafe(self._on_source, host.value.decode())
        elif kind in (Event.CALL_OUTGOING, Event.CALL_LOCAL_SDP):
            self._advertise(_call_of(event))

    def _advertise(self, call: int) -> None:
        if self._public_host and (audio := _audio_of(call)):
            media, address = _media_of(_stream_of(audio)), _Address()
            _set_address(address, self._public_host.encode(), _port_of(_media_address(media)))
            _set_media_address(media, address)
