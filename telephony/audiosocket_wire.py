"""AudioSocket's wire format: a type byte, a big-endian 16-bit length, and the payload."""

import struct
from uuid import UUID

from telephony.line import Event, HangUp, Key, Sound

HEADER = struct.Struct(">BH")
HANG_UP, CALL_ID, KEY, ERROR = 0x00, 0x01, 0x03, 0xFF
RATE_HZ_BY_KIND = {0x10: 8000, 0x12: 16_000}
KIND_BY_RATE_HZ = {rate_hz: kind for kind, rate_hz in RATE_HZ_BY_KIND.items()}
KEYS = b"0123456789*#ABCD"


class MalformedFrame(ValueError):
    """The peer sent something that is not AudioSocket, or a part of it that we do not speak."""


def check_header(kind: int, size: int) -> None:
    """Refuse a frame by its header, so that a stray client is not waited on for a payload that it will not send."""
    if kind in RATE_HZ_BY_KIND:
        if size % 2:
            raise MalformedFrame(f"{size} bytes of audio are not whole 16-bit samples")
    elif 0x10 <= kind <= 0x18:
        raise MalformedFrame(f"audio of type {kind:#04x}: only linear PCM at 8 or 16 kHz is supported")
    elif kind not in (HANG_UP, CALL_ID, KEY, ERROR):
        raise MalformedFrame(f"unknown type {kind:#04x}")
    elif size != {CALL_ID: 16, KEY: 1}.get(kind, size):
        raise MalformedFrame(f"type {kind:#04x} with a length of {size}")


def decode(kind: int, payload: bytes) -> Event | UUID:
    check_header(kind, len(payload))
    if kind == CALL_ID:
        return UUID(bytes=payload)
    if kind == HANG_UP:
        return HangUp("caller hung up")
    if kind == ERROR:
        return HangUp(f"peer reported error: {payload[:8].hex() or 'no code'}")
    if kind == KEY:
        if payload.upper() not in KEYS:
            raise MalformedFrame(f"{payload!r} is not a key")
        return Key(payload.upper().decode())
    return Sound(payload, RATE_HZ_BY_KIND[kind])


def encode(message: Event | UUID) -> bytes:
    match message:
        case Sound(pcm, rate_hz):
            kind, payload = KIND_BY_RATE_HZ[rate_hz], pcm
        case Key(key):
            kind, payload = KEY, key.encode()
        case HangUp():
            kind, payload = HANG_UP, b""
        case UUID():
            kind, payload = CALL_ID, message.bytes
    return HEADER.pack(kind, len(payload)) + payload
