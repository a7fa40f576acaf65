"""The JSON messages of Twilio's Media Streams."""

import base64
import json
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from telephony.g711 import from_mu_law, to_mu_law
from telephony.line import Event, HangUp, Key, Sound

RATE_HZ = 8000
MU_LAW = "audio/x-mulaw"


class MalformedMessage(ValueError):
    """The peer sent something that is not Media Streams."""


@dataclass(frozen=True)
class Mark:
    """Twilio has played, or cleared, all that we sent before the mark of this name."""

    name: str


class _Part(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)


class Format(_Part):
    encoding: str
    sample_rate: int
    channels: int = 1


class Start(_Part):
    stream_sid: str
    call_sid: str
    media_format: Format
    custom_parameters: dict[str, str] = {}


class _Media(_Part):
    payload: str
    track: str = "inbound"


class _Dtmf(_Part):
    digit: Annotated[str, Field(pattern=r"^[0-9*#A-D]$")]


class _Envelope(_Part):
    event: str
    start: Start | None = None
    media: _Media | None = None
    dtmf: _Dtmf | None = None
    mark: Mark | None = None


def decode(text: str | bytes) -> Event | Start | Mark | None:
    """None is a message that we have no use for, such as `connected`, or one that Twilio adds later."""
    try:
        message = _Envelope.model_validate_json(text)
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"][:2]))
        raise MalformedMessage(f"{where} is missing or wrong" if where else "it is not a JSON object") from None
    match message:
        case _Envelope(event="media", media=_Media() as media):
            return _sound(media.payload) if media.track.startswith("inbound") else None
        case _Envelope(event="dtmf", dtmf=_Dtmf(digit=key)):
            return Key(key)
        case _Envelope(event="start", start=Start() as part) | _Envelope(event="mark", mark=Mark() as part):
            return part
        case _Envelope(event="stop"):
            return HangUp("caller hung up")
        case _Envelope(event="media" | "dtmf" | "start" | "mark"):
            raise MalformedMessage(f"{message.event} is missing or wrong")
    return None


def media(stream: str, pcm: bytes) -> str:
    payload = base64.b64encode(to_mu_law(pcm)).decode()
    return json.dumps({"event": "media", "streamSid": stream, "media": {"payload": payload}})


def mark(stream: str, name: str) -> str:
    return json.dumps({"event": "mark", "streamSid": stream, "mark": {"name": name}})


def clear(stream: str) -> str:
    return json.dumps({"event": "clear", "streamSid": stream})


def _sound(payload: str) -> Sound:
    try:
        return Sound(from_mu_law(base64.b64decode(payload, validate=True)), RATE_HZ)
    except ValueError:
        raise MalformedMessage("media.payload is not base64") from None
