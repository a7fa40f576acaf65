"""Finds where utterances start and end in a stream. It counts frames and reads no clock."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile
from typing import Literal

import webrtcvad

from agent.speech.audio import Audio
from agent.speech.listening.echo import Echo
from agent.speech.listening.frames import FRAME_S, frames_in, periodicity, speech_band_powers

PRE_ROLL_S = 0.5
KEPT_SILENCE_S = 0.3
# webrtcvad takes most loud noise for speech, so a frame must also stand out from the recent background.
BACKGROUND_S = 3.0
BACKGROUND_QUANTILE = 0.15
ABOVE_BACKGROUND_TO_START, ABOVE_BACKGROUND_TO_GO_ON = 10 ** (9 / 10), 10 ** (6 / 10)
# Chatter and traffic come and go, but sound this far below the caller's loudest does not hold the turn open.
BELOW_CALLER = 10 ** (-20 / 10)
QUIETEST_POWER = 10 ** (-62 / 10)
# Speech starts with 4 voiced frames among 6: a click is shorter than that, and a curt "no" is longer.
ONSET_FRAMES, VOICED_TO_START, VOICED_TO_GO_ON = 6, 4, 2
# To stop our prompt it must also have a pitch, and be more than a murmur.
PITCHED_TO_CUT_IN, PITCHED = 2, 0.6
QUIETEST_POWER_TO_CUT_IN = 10 ** (-48 / 10)
# A word may begin this long before it stands out from our echo.
UNDER_ECHO_S = 0.1

Welcome = Literal["any", "insistent", "none"]


@dataclass(frozen=True)
class _Frame:
    pcm: bytes
    power: float
    is_voiced: bool
    is_pitched: bool
    holds_echo: bool


class Endpointer:
    """One for each call. `rate_hz` is 8, 16, 32 or 48 kHz."""

    def __init__(self, rate_hz: int, end_silence_s: float, longest_s: float, echo: Echo | None = None) -> None:
        self.rate_hz = rate_hz
        self.welcome: Welcome = "any"
        """What speech may start an utterance. Other sound may still be the pre-roll of one."""
        self.speech_frames = 0
        """Grows whenever the caller is heard."""
        self._frame_bytes = 2 * round(rate_hz * FRAME_S)
        self._end_frames, self._longest_frames = frames_in(end_silence_s), frames_in(longest_s)
        self._vad = webrtcvad.Vad(2)
        self._echo = echo or Echo()
        self._partial_frame = self._last_frame = b""
        self._powers: deque[float] = deque(maxlen=frames_in(BACKGROUND_S))
        self._pre_roll: deque[_Frame] = deque(maxlen=frames_in(PRE_ROLL_S))
        self._latest: deque[_Frame] = deque(maxlen=ONSET_FRAMES)
        self._utterance: list[bytes] = []
        self._loudest = 0.0
        self._silent_frames = 0

    @property
    def in_speech(self) -> bool:
        return bool(self._utterance)

    @property
    def pause_s(self) -> float:
        """How long the utterance under way has been silent."""
        return self._silent_frames * FRAME_S

    def feed(self, pcm: bytes) -> list[Audio]:
        """Take sound in pieces of any size, and return the utterances that ended in it."""
        return [utterance for frame in self._whole_frames(pcm) if (utterance := self._step(self._measured(frame)))]

    def so_far(self) -> Audio:
        surplus = max(0, self._silent_frames - frames_in(KEPT_SILENCE_S))
        return Audio(b"".join(self._utterance[: len(self._utterance) - surplus]), self.rate_hz)

    def flush(self) -> Audio | None:
        """End the utterance under way, if there is one."""
        if not self.in_speech:
            return None
        audio = self.so_far()
        self._utterance, self._silent_frames = [], 0
        self._latest.clear()
        return audio

    def _whole_frames(self, pcm: bytes) -> Iterator[bytes]:
        pcm = self._partial_frame + pcm
        end = len(pcm) - len(pcm) % self._frame_bytes
        self._partial_frame = pcm[end:]
        return (pcm[at : at + self._frame_bytes] for at in range(0, end, self._frame_bytes))

    def _step(self, frame: _Frame) -> Audio | None:
        self._latest.append(frame)
        voiced = sum(each.is_voiced for each in self._latest)
        if not self.in_speech:
            self._pre_roll.append(frame)
            if voiced >= VOICED_TO_START and self._is_welcome():
                self._start()
            return None
        self._utterance.append(frame.pcm)
        self._loudest = max(self._loudest, frame.power)
        goes_on = frame.is_voiced and voiced >= VOICED_TO_GO_ON and frame.power > BELOW_CALLER * self._loudest
        self._silent_frames = 0 if goes_on else self._silent_frames + 1
        self.speech_frames += goes_on
        if self._silent_frames >= self._end_frames or len(self._utterance) >= self._longest_frames:
            return self.flush()
        return None

    def _is_welcome(self) -> bool:
        if self.welcome == "insistent":
            return sum(each.is_pitched for each in self._latest) >= PITCHED_TO_CUT_IN
        return self.welcome == "any"

    def _start(self) -> None:
        """The recognizer would write down our own words, so the pre-roll leaves out their echo."""
        own = len(list(dropwhile(lambda each: not each.is_voiced, self._pre_roll))) + frames_in(UNDER_ECHO_S)
        frames = list(self._pre_roll)
        echoes = [at + 1 for at, each in enumerate(frames[:-own]) if each.holds_echo]
        self._utterance = [each.pcm for each in frames[max(echoes, default=0) :]]
        self._pre_roll.clear()
        self._loudest = max(each.power for each in self._latest)
        self.speech_frames += VOICED_TO_START

    def _measured(self, pcm: bytes) -> _Frame:
        power = float(speech_band_powers(Audio(pcm, self.rate_hz))[0])
        self._powers.append(power)
        background = sorted(self._powers)[int(BACKGROUND_QUANTILE * len(self._powers))]
        # The detector adapts as it goes, so it must see every frame.
        is_speech = self._vad.is_speech(pcm, self.rate_hz)
        margin = ABOVE_BACKGROUND_TO_GO_ON if self.in_speech else ABOVE_BACKGROUND_TO_START
        stands_out = power > max(QUIETEST_POWER, margin * background)
        is_above_echo = power > self._echo.bound(max(0.0, power - background))
        is_voiced = is_speech and stands_out and is_above_echo
        is_pitched = (
            is_voiced
            and self.welcome == "insistent"
            and power > QUIETEST_POWER_TO_CUT_IN
            and periodicity(Audio(self._last_frame + pcm, self.rate_hz)) > PITCHED
        )
        self._last_frame = pcm
        return _Frame(pcm, power, is_voiced, is_pitched, holds_echo=stands_out and not is_above_echo)
