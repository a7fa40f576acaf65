"""A stretch of sound."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Audio:
    """Mono, 16-bit little-endian PCM."""

    pcm: bytes
    rate_hz: int

    @property
    def duration_s(self) -> float:
        return len(self.pcm) / 2 / self.rate_hz
