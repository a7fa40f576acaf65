"""Finds where utterances start and end in a stream. It counts frames and reads no clock."""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile, pairwise
from typing import Literal

import numpy as np
import webrtcvad

from agent.speech.audio import FULL_SCALE, Audio
from agent.speech.listening.echo import Echo
from agent.speech.listening.frames import FRAME_S, PITCHED, Samples, band_powers, frames_in, periodicity

PRE_ROLL_S = 0.5
KEPT_SILENCE_S = 0.3
# webrtcvad takes most loud noise for speech, so a frame must also stand out from the recent background.
BACKGROUND_S = 3.0
BACKGROUND_QUANTILE = 0.15
ABOVE_BACKGROUND_TO_START, ABOVE_BACKGROUND_TO_GO_ON = 10 ** (9 / 10), 10 ** (6 / 10)
# Chatter and traffic come and go, but sound this far below the caller's loudest does not hold the turn open.
BELOW_CALLER = 10 ** (-20 / 10)
# Sound this far below it is not even the "s" or "t" at the end of a word. Such a sound may come this long into a pause.
FAINTEST, LONGEST_WORD_END_S = 10 ** (-33 / 10), 0.16
QUIETEST_POWER = 10 ** (-62 / 10)
# Speech starts with 4 voiced frames among 6: a click is shorter than that, and a curt "no" is longer.
ONSET_FRAMES, VOICED_TO_START, VOICED_TO_GO_ON = 6, 4, 2
# To stop our prompt it must also have a pitch, be more than a murmur, and stand out further.
PITCHED_TO_CUT_IN = 2
QUIETEST_POWER_TO_CUT_IN, LOUDER_TO_CUT_IN = 10 ** (-48 / 10), 10 ** (3 / 10)
# A word may begin this long before it stands out from our echo.
UNDER_ECHO_S = 0.2
# While there is sound that may be our echo, its path is fitted this often.
REFIT_EVERY_S = 0.4

_SAMPLE_STEP = np.float32(1 / FULL_SCALE)

Welcome = Literal["any", "insistent", "none"]


@dataclass(slots=True)
class _Frame:
    samples: Samples
    power: float
    is_speech: bool
    background: float
    """A power above this stands out."""
    residue: float
    """A power below this may be what is left of an echo that was cancelled."""
    uncancelled: float = 0.0
    """The same, for one that cannot be."""

    @property
    def holds_echo(self) -> bool:
        return self.background < self.power <= max(self.residue, self.uncancelled)

    @property
    def is_voiced(self) -> bool:
        return self.is_speech and self.power > max(self.background, self.residue, self.uncancelled)


class Endpointer:
    """One for each call. `rate_hz` is 8, 16, 32 or 48 kHz."""

    def __init__(self, rate_hz: int, end_silence_s: float, longest_s: float) -> None:
        self.rate_hz = rate_hz
        self.echo = Echo(rate_hz)
        self.welcome: Welcome = "any"
        """What speech may start an utterance. Other sound may still be the pre-roll of one."""
        self.speech_frames = 0
        """Grows whenever the caller is heard."""
        self.sounding_frames = 0
        """Grows then too, and with the faint sounds that may end a word."""
        self._frame_bytes = 2 * round(rate_hz * FRAME_S)
        self._end_frames, self._longest_frames = frames_in(end_silence_s), frames_in(longest_s)
        self._vad = webrtcvad.Vad(2)
        self._partial_frame = b""
        self._frames_since_fit = 0
        self._powers: deque[float] = deque(maxlen=frames_in(BACKGROUND_S))
        self._pre_roll: deque[_Frame] = deque(maxlen=frames_in(PRE_ROLL_S))
        self._latest: deque[_Frame] = deque(maxlen=ONSET_FRAMES)
        self._utterance: list[Samples] = []
        self._loudest = 0.0
        self._silent_frames = self._still_frames = 0
        self._may_be_echo = False
        """The utterance cut in on us, and has not outlasted our echo."""

    @property
    def in_speech(self) -> bool:
        return bool(self._utterance)

    @property
    def pause_s(self) -> float:
        """How long the utterance under way has been silent."""
        return self._silent_frames * FRAME_S

    @property
    def still_s(self) -> float:
        """How long it has been without even a faint sound."""
        return self._still_frames * FRAME_S

    def feed(self, pcm: bytes) -> list[Audio]:
        """Take sound in pieces of any size, and return the utterances that ended in it."""
        return [utterance for frame in self._whole_frames(pcm) if (utterance := self._step(self._measured(frame)))]

    def so_far(self) -> Audio:
        surplus = max(0, self._silent_frames - frames_in(KEPT_SILENCE_S))
        return Audio.from_samples(np.ravel(self._utterance[: len(self._utterance) - surplus]), self.rate_hz)

    def flush(self) -> Audio | None:
        """End the utterance under way, if there is one."""
        if not self.in_speech:
            return None
        audio = self.so_far()
        self.echo.gains.is_wary |= self._may_be_echo
        self._utterance, self._silent_frames, self._still_frames = [], 0, 0
        self._latest.clear()
        return audio

    def prepend(self, earlier: Audio) -> None:
        """The utterance under way turns out to go on from one that was ended."""
        self._utterance[:0] = earlier.resampled(self.rate_hz).samples().reshape(-1, self._frame_bytes // 2)

    def _whole_frames(self, pcm: bytes) -> Iterator[bytes]:
        pcm = self._partial_frame + pcm
        end = len(pcm) - len(pcm) % self._frame_bytes
        self._partial_frame = pcm[end:]
        return (pcm[at : at + self._frame_bytes] for at in range(0, end, self._frame_bytes))

    def _step(self, frame: _Frame) -> Audio | None:
        self._latest.append(frame)
        if not self.in_speech:
            self._pre_roll.append(frame)
            if frame.power > frame.background:
                self._consider_starting()
            return None
        self._utterance.append(frame.samples)
        self._loudest = max(self._loudest, frame.power)
        goes_on = frame.is_voiced and self._voiced() >= VOICED_TO_GO_ON and frame.power > BELOW_CALLER * self._loudest
        self._silent_frames = 0 if goes_on else self._silent_frames + 1
        self.speech_frames += goes_on
        is_faint = frame.power > max(frame.background, FAINTEST * self._loudest)
        sounds = goes_on or (is_faint and self._silent_frames <= frames_in(LONGEST_WORD_END_S))
        self._still_frames = 0 if sounds else self._still_frames + 1
        self.sounding_frames += sounds
        self._may_be_echo &= self.echo.is_possible or not goes_on
        if self._silent_frames >= self._end_frames or len(self._utterance) >= self._longest_frames:
            return self.flush()
        return None

    def _consider_starting(self) -> None:
        is_onset = self._is_onset()
        if self.echo.is_possible and (is_onset or self._frames_since_fit >= frames_in(REFIT_EVERY_S)):
            self._cancel_afresh()
            is_onset = self._is_onset()
        if is_onset:
            self._start()

    def _voiced(self) -> int:
        return sum(each.is_voiced for each in self._latest)

    def _is_onset(self) -> bool:
        if self.welcome == "none" or self._voiced() < VOICED_TO_START:
            return False
        if self.welcome == "any":
            return True
        pitched = sum(
            periodicity(np.concatenate([before.samples, frame.samples]), self.rate_hz) > PITCHED
            for before, frame in pairwise(list(self._pre_roll)[-ONSET_FRAMES - 1 :])
            if frame.is_voiced and frame.power > max(QUIETEST_POWER_TO_CUT_IN, LOUDER_TO_CUT_IN * frame.background)
        )
        return pitched >= PITCHED_TO_CUT_IN

    def _cancel_afresh(self) -> None:
        self._frames_since_fit = 0
        for frame, (samples, residue) in zip(reversed(self._pre_roll), reversed(self.echo.refit()), strict=False):
            frame.samples, frame.power, frame.residue = samples, float(band_powers(samples)), residue

    def _start(self) -> None:
        """The recognizer would write down our own words, so the pre-roll leaves out their echo."""
        own = len(list(dropwhile(lambda each: not each.is_voiced, self._pre_roll))) + frames_in(UNDER_ECHO_S)
        frames = list(self._pre_roll)
        echoes = [at + 1 for at, each in enumerate(frames[:-own]) if each.holds_echo]
        self._utterance = [each.samples for each in frames[max(echoes, default=0) :]]
        self._pre_roll.clear()
        self._may_be_echo = self.welcome == "insistent"
        self._loudest = max(each.power for each in self._latest)
        self.speech_frames += VOICED_TO_START
        self.sounding_frames += VOICED_TO_START

    def _measured(self, pcm: bytes) -> _Frame:
        samples, residue = self.echo.cancel(np.frombuffer(pcm, "<i2") * _SAMPLE_STEP)
        power = float(samples @ samples) / len(samples)
        # Most frames of most calls are silent, and need no closer look.
        power = float(band_powers(samples)) if power > QUIETEST_POWER / ABOVE_BACKGROUND_TO_START else power
        self._powers.append(power)
        background = sorted(self._powers)[int(BACKGROUND_QUANTILE * len(self._powers))] if power else 0.0
        margin = ABOVE_BACKGROUND_TO_GO_ON if self.in_speech else ABOVE_BACKGROUND_TO_START
        # The detector adapts as it goes, so it must see every frame.
        is_speech = self._vad.is_speech(pcm, self.rate_hz)
        frame = _Frame(samples, power, is_speech, max(QUIETEST_POWER, margin * background), residue)
        self._frames_since_fit += 1
        if self.echo.is_possible:
            self.echo.observe(math.inf if self.in_speech else max(0.0, power - background))
            if power > frame.background:
                frame.uncancelled = self.echo.gains.bound()
        return frame
