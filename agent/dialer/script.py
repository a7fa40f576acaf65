"""What a scripted caller does: one step on each line of a text file."""

import re
from dataclasses import dataclass
from pathlib import Path

from agent.errors import WaylineError, explain
from agent.speech.audio import Audio, read_audio

LONGEST_WAIT_S = 600


@dataclass(frozen=True)
class Say:
    """With no audio, the synthetic voice reads the text."""

    text: str
    audio: Audio | None = None


@dataclass(frozen=True)
class Press:
    keys: str


@dataclass(frozen=True)
class Wait:
    """Take the next step after this long, whether or not the line is speaking."""

    seconds: float


Step = Say | Press | Wait


def read_script(path: Path) -> list[Step]:
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, ValueError) as error:
        raise WaylineError(f"{path}: {explain(error)}") from error
    steps = []
    for number, line in enumerate(map(str.strip, lines), 1):
        try:
            if line and not line.startswith("#"):
                steps.append(_step(line, path.parent))
        except (ValueError, WaylineError) as error:
            raise WaylineError(f"{path}, line {number}: {error}") from error
    return steps


def keys_in(text: str) -> str:
    keys = "".join(text.upper().split())
    if not re.fullmatch(r"[0-9*#A-D]+", keys):
        raise ValueError("keys are 0 to 9, *, # and A to D")
    return keys


def _step(line: str, folder: Path) -> Step:
    name, colon, value = (part.strip() for part in line.partition(":"))
    value = value.strip("\"'")
    match name.lower() if colon else None:
        case "keys" | "key":
            return Press(keys_in(value))
        case "audio":
            return Say(f"({value})", read_audio(folder / Path(value).expanduser()))
        case "wait":
            if not re.fullmatch(r"\d*\.?\d+", value) or float(value) > LONGEST_WAIT_S:
                raise ValueError(f"give the seconds to wait, such as 1.5, up to {LONGEST_WAIT_S}")
            return Wait(float(value))
    if "\0" in line:
        raise ValueError("it is not UTF-8 text; save it as UTF-8")
    if not any(map(str.isalnum, line)):
        raise ValueError("there is nothing to say")
    return Say(" ".join(line.split()))
