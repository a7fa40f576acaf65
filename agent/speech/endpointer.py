"""Finds where utterances start and end in a stream. It counts frames and reads no clock."""

from collections import deque
from collections.abc import Iterator

import numpy as np
import webrtcvad

from agent.speech.audio import Audio

FRAME_S = 0.02
PRE_ROLL_S = 0.4
KEPT_SILENCE_S = 0.3
# webrtcvad takes most loud noise for speech, so a frame must also stand out from the recent background.
BACKGROUND_S = 3.0
BACKGROUND_QUANTILE = 0.15
ABOVE_BACKGROUND_TO_START, ABOVE_BACKGROUND_TO_GO_ON = 10 ** (9 / 10), 10 ** (6 / 10)
# Chatter and traffic come and go, but sound this far below the caller's loudest does not hold the turn open.
BELOW_CALLER = 10 ** (-20 / 10)
QUIETEST_POWER = 10 ** (-62 / 10)
SPEECH_BAND_HZ = (250, 3400)
# Speech starts with 4 voiced frames among 6: a click is shorter than that, and a curt "no" is longer.
ONSET_FRAMES, VOICED_TO_START, VOICED_TO_GO_ON = 6, 4, 2
# For this long after our prompt, only sound louder than what came back during the prompt is the caller.
ECHO_TAIL_S = 0.3
ECHO_MEMORY_S = 1.5
ABOVE_ECHO = 2.0


def _frames(seconds: float) -> int:
    return round(seconds / FRAME_S)


class Endpointer:
    """One for each call. `rate_hz` is 8, 16, 32 or 48 kHz."""

    def __init__(self, rate_hz: int, end_silence_s: float, longest_s: float) -> None:
        self.rate_hz = rate_hz
        self._frame_bytes = 2 * round(rate_hz * FRAME_S)
        self._taper = np.hanning(self._frame_bytes // 2)
        self._end_frames, self._longest_frames = _frames(end_silence_s), _frames(longest_s)
        self._vad = webrtcvad.Vad(2)
        self._partial_frame = b""
        self._powers: deque[float] = deque(maxlen=_frames(BACKGROUND_S))
        self._echo_powers: deque[float] = deque(maxlen=_frames(ECHO_MEMORY_S))
        self._echo_frames_left = 0
        self._pre_roll: deque[bytes] = deque(maxlen=_frames(PRE_ROLL_S))
        self._voiced: deque[bool] = deque(maxlen=ONSET_FRAMES)
        self._utterance: list[bytes] = []
        self._loudest = 0.0
        self._silent_frames = 0

    @property
    def in_speech(self) -> bool:
        return bool(self._utterance)

    def feed(self, pcm: bytes) -> list[Audio]:
        """Take sound in pieces of any size, and return the utterances that ended in it."""
        return [utterance for frame in self._whole_frames(pcm) if (utterance := self._step(frame))]

    def overhear(self, pcm: bytes) -> None:
        """Take sound that may hold our own voice. It starts no utterance, but may be the pre-roll of one."""
        for frame in self._whole_frames(pcm):
            self._is_voiced(frame)
            self._echo_powers.append(self._powers[-1])
            self._echo_frames_left = _frames(ECHO_TAIL_S)
            self._pre_roll.append(frame)
            self._voiced.clear()

    def flush(self) -> Audio | None:
        """End the utterance under way, if there is one."""
        surplus = max(0, self._silent_frames - _frames(KEPT_SILENCE_S))
        frames = self._utterance[: len(self._utterance) - surplus]
        self._utterance, self._silent_frames = [], 0
        self._voiced.clear()
        return Audio(b"".join(frames), self.rate_hz) if frames else None

    def _whole_frames(self, pcm: bytes) -> Iterator[bytes]:
        pcm = self._partial_frame + pcm
        end = len(pcm) - len(pcm) % self._frame_bytes
        self._partial_frame = pcm[end:]
        return (pcm[at : at + self._frame_bytes] for at in range(0, end, self._frame_bytes))

    def _step(self, frame: bytes) -> Audio | None:
        voiced = self._is_voiced(frame)
        if self._echo_frames_left:
            self._echo_frames_left -= 1
            voiced = voiced and self._powers[-1] > ABOVE_ECHO * max(self._echo_powers)
        self._voiced.append(voiced)
        if not self.in_speech:
            self._pre_roll.append(frame)
            if sum(self._voiced) >= VOICED_TO_START:
                self._utterance = list(self._pre_roll)
                self._pre_roll.clear()
                self._loudest = max(list(self._powers)[-ONSET_FRAMES:])
            return None
        self._utterance.append(frame)
        self._loudest = max(self._loudest, self._powers[-1])
        goes_on = voiced and sum(self._voiced) >= VOICED_TO_GO_ON and self._powers[-1] > BELOW_CALLER * self._loudest
        self._silent_frames = 0 if goes_on else self._silent_frames + 1
        if self._silent_frames >= self._end_frames or len(self._utterance) >= self._longest_frames:
            return self.flush()
        return None

    def _is_voiced(self, frame: bytes) -> bool:
        power = self._speech_band_power(frame)
        self._powers.append(power)
        background = sorted(self._powers)[int(BACKGROUND_QUANTILE * len(self._powers))]
        # The detector adapts as it goes, so it must see every frame.
        is_speech: bool = self._vad.is_speech(frame, self.rate_hz)
        margin = ABOVE_BACKGROUND_TO_GO_ON if self.in_speech else ABOVE_BACKGROUND_TO_START
        return is_speech and power > max(QUIETEST_POWER, margin * background)

    def _speech_band_power(self, frame: bytes) -> float:
        """The mean square, of full scale, without the rumble and hiss that carry no words."""
        low, high = (round(hz * FRAME_S) for hz in SPEECH_BAND_HZ)
        spectrum = np.fft.rfft(Audio(frame, self.rate_hz).samples() * self._taper)[low:high]
        return float(2 * (np.abs(spectrum) ** 2).sum() / (len(self._taper) * (self._taper**2).sum()))
