"""This machine's sound devices: which there are, what they accept, and what is wrong with them."""

from dataclasses import dataclass
from typing import Any, Literal

from telephony.line import LineError

Direction = Literal["input", "output"]

NOUNS = {"input": "microphone", "output": "speaker"}
REMEDY = "Plug one in or choose a default in the system's sound settings, and check that no other program holds it."


@dataclass(frozen=True)
class Format:
    rate_hz: int
    channels: int


def portaudio() -> Any:
    """The sounddevice module. It is imported late, because it fails where PortAudio is absent."""
    try:
        import sounddevice
    except Exception as error:  # OSError with no library, and its own PortAudioError when that cannot start
        raise LineError(
            f"Sound is not available: {error}. Install PortAudio (on Debian or Ubuntu: apt install libportaudio2), "
            "and check that the sound server is running."
        ) from error
    return sounddevice


def choose_format(direction: Direction, wanted_hz: int) -> Format:
    """Mono at the wanted rate if the default device takes that; otherwise its own rate, and stereo if need be."""
    sounddevice = portaudio()
    try:
        device = sounddevice.query_devices(kind=direction)
    except (sounddevice.PortAudioError, ValueError) as error:
        raise LineError(f"No {NOUNS[direction]} was found. {REMEDY}") from error
    check = sounddevice.check_input_settings if direction == "input" else sounddevice.check_output_settings
    refusal = None
    for rate_hz in (wanted_hz, int(device["default_samplerate"])):
        for channels in (1, 2):
            try:
                check(samplerate=rate_hz, channels=channels, dtype="int16")
            except sounddevice.PortAudioError as error:
                refusal = error
            else:
                return Format(rate_hz, channels)
    raise LineError(f'The {NOUNS[direction]} "{device["name"]}" cannot be used: {refusal}. {REMEDY}')


def sound_problem() -> str | None:
    """Why one cannot talk on this machine, and how to mend it; None if one can."""
    try:
        choose_format("input", 16_000)
        choose_format("output", 16_000)
    except LineError as error:
        return str(error)
    return None


def describe_devices() -> list[str]:
    """A line for each device; none if PortAudio is absent."""
    try:
        sounddevice = portaudio()
    except LineError:
        return []
    defaults = dict(zip(NOUNS.values(), sounddevice.default.device, strict=True))
    return [
        f"{device['name']}: {device['max_input_channels']} in, {device['max_output_channels']} out, "
        f"{device['default_samplerate']:.0f} Hz"
        + "".join(f", default {noun}" for noun, index in defaults.items() if index == device["index"])
        for device in sounddevice.query_devices()
    ]
