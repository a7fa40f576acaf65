"""A stretch of sound, and its way to and from files."""

from __future__ import annotations

import io
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from agent.errors import WaylineError
from agent.files import user_path, write_output

# numpy and the codecs are imported where they are used, so that a typed chat never loads them.
if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

LONGEST_FILE_S = 300
MOST_FILE_SAMPLES = LONGEST_FILE_S * 192_000 * 2
FULL_SCALE = 32768


@dataclass(frozen=True)
class Audio:
    """Mono, 16-bit little-endian PCM."""

    pcm: bytes
    rate_hz: int

    @property
    def duration_s(self) -> float:
        return len(self.pcm) / 2 / self.rate_hz

    @classmethod
    def from_samples(cls, samples: NDArray[np.float32], rate_hz: int) -> Audio:
        """Audio from samples between -1 and 1; any beyond that are clipped."""
        import numpy as np

        scaled = np.rint(np.nan_to_num(samples).clip(-1, 1) * FULL_SCALE).clip(max=FULL_SCALE - 1)
        return cls(scaled.astype("<i2").tobytes(), rate_hz)

    def samples(self) -> NDArray[np.float32]:
        """The samples, between -1 and 1."""
        import numpy as np

        return np.frombuffer(self.pcm, "<i2").astype(np.float32) / np.float32(FULL_SCALE)

    def resampled(self, rate_hz: int) -> Audio:
        import soxr

        if rate_hz == self.rate_hz:
            return self
        return Audio.from_samples(soxr.resample(self.samples(), self.rate_hz, rate_hz), rate_hz)


def read_audio(path: Path | str) -> Audio:
    """Read any format that libsndfile knows, at its own rate, with its channels mixed to one."""
    import soundfile

    try:
        with user_path(path).open("rb") as stream, soundfile.SoundFile(stream) as file:
            duration_s = file.frames / file.samplerate
            if duration_s > LONGEST_FILE_S:
                raise WaylineError(f"{path} lasts {duration_s:.0f} s and the limit is {LONGEST_FILE_S} s: split it.")
            if file.frames * file.channels > MOST_FILE_SAMPLES:
                raise WaylineError(
                    f"{path} holds more than the limit of {MOST_FILE_SAMPLES:,} samples: save it as mono, at 16 kHz."
                )
            return Audio.from_samples(file.read(dtype="float32", always_2d=True).mean(axis=1), file.samplerate)
    except OSError as error:
        raise WaylineError(f"Cannot read {path}: {error.strerror}.") from error
    except (soundfile.LibsndfileError, TypeError, ValueError) as error:
        raise WaylineError(f"{path} is damaged or is not audio. WAV, FLAC, Ogg and MP3 can be read.") from error


def write_audio(audio: Audio, path: Path | str) -> None:
    """Write a .flac or .wav file, as the suffix says."""
    import numpy as np
    import soundfile

    suffix = Path(path).suffix.lower()
    if suffix not in (".flac", ".wav"):
        raise WaylineError(f"Cannot write {path}: the name must end in .flac or .wav.")
    coded = io.BytesIO()
    soundfile.write(coded, np.frombuffer(audio.pcm, "<i2"), audio.rate_hz, subtype="PCM_16", format=suffix[1:])
    write_output(Path(path), coded.getvalue())
