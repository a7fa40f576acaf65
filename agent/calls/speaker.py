"""Our side of turn-taking: plays one reply, and knows how much of it has been heard."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import accumulate

from agent.calls.listener import Listener
from agent.calls.partner import Utterance
from agent.dialogue.heard import said_words
from agent.speech.audio import Audio
from agent.speech.listening.frames import FRAME_S, frames_in, speech_band_powers
from agent.turnlog.records import Interruption
from telephony.line import Line, Sound

# After a false alarm, go back to the start of the phrase or, if that is far, to a gap between words.
SHORTEST_REWIND_S, LONGEST_REWIND_S = 0.6, 1.6
# A phrase should be begun this long before it is heard.
LEAD_S = 0.6
_LETTERS_TO_A_DIGIT = 4

Voicing = Callable[[str, float], Awaitable[Audio]]
"""Takes a phrase and the time by which it is needed, and gives it at the line's rate."""


class Speaker:
    def __init__(self, reply: Utterance, line: Line, listener: Listener, voice: Voicing) -> None:
        self.reply = reply
        self._line, self._listener, self._voice = line, listener, voice
        self._now = asyncio.get_running_loop().time
        self._sounds: list[Audio] = []
        self._reached_s = self._heard_s = self._silent_at = 0.0

    async def prepare(self, due: float) -> None:
        """Make the first phrase."""
        if self.reply.phrases:
            await self._sound(0, due)

    def begin(self) -> None:
        """Play what is ready, from where we left off."""
        self._line.stop_playing()
        self._listener.expect_no_more_echo()
        starts = accumulate((sound.duration_s for sound in self._sounds), initial=0.0)
        from_s = self._reached_s
        for sound, start_s in zip(self._sounds, starts, strict=False):
            if from_s < start_s + sound.duration_s:
                self._queue(_after(sound, from_s - start_s))

    async def finish(self) -> None:
        """`play` only queues, so each phrase is made while the ones before it are heard."""
        for number in range(len(self._sounds), len(self.reply.phrases)):
            self._queue(await self._sound(number, max(self._now(), self._silent_at - LEAD_S)))
        await self._line.played()

    def ends_within(self, seconds: float) -> bool:
        return len(self._sounds) == len(self.reply.phrases) and self._silent_at - self._now() <= seconds

    def stop(self) -> None:
        unheard_s = self._line.stop_playing()
        self._listener.expect_no_more_echo()
        self._silent_at = 0.0
        self._reached_s = max(0.0, self._reached_s - unheard_s)
        self._heard_s = max(self._heard_s, self._reached_s)

    def interruption(self) -> Interruption:
        return Interruption(heard_s=round(self._heard_s, 2), heard_text=self._text_within(self._heard_s))

    def played_text(self, in_s: float = 0.0) -> str:
        """What will have been played that soon. It goes by the clock, since a line that has dropped cannot say."""
        unheard_s = max(0.0, self._silent_at - self._now())
        return self._text_within(max(self._heard_s, self._reached_s - unheard_s + in_s))

    def _text_within(self, seconds: float) -> str:
        words, left_s = [], seconds
        for phrase, sound in zip(self.reply.phrases, self._sounds, strict=False):
            words += _first_words(phrase, left_s / (_without_pause(sound).duration_s or 1.0))
            left_s -= sound.duration_s
        return " ".join(words)

    def rewind(self) -> None:
        start_s = 0.0
        for sound in self._sounds:
            into_s = self._reached_s - start_s
            if into_s < _without_pause(sound).duration_s:
                self._reached_s = start_s + (_gap_before(sound, into_s) if into_s > LONGEST_REWIND_S else 0.0)
                return
            start_s += sound.duration_s
        self._reached_s = start_s

    async def _sound(self, number: int, due: float) -> Audio:
        if number == len(self._sounds):
            sound = await self._voice(self.reply.phrases[number], due)
            # The closing pause is already the caller's time.
            hands_over = number + 1 == len(self.reply.phrases) and not self.reply.ends_call
            self._sounds.append(_without_pause(sound) if hands_over else sound)
        return self._sounds[number]

    def _queue(self, sound: Audio) -> None:
        starts_at = max(self._now(), self._silent_at)
        self._line.play(Sound(sound.pcm, sound.rate_hz))
        self._listener.expect_echo(sound, starts_at)
        self._silent_at = starts_at + sound.duration_s
        self._reached_s += sound.duration_s


def in_whole_frames(audio: Audio) -> Audio:
    """Lines pad each sound to a whole frame. If we have done so already, their count of time is ours."""
    return Audio(audio.pcm + bytes(-len(audio.pcm) % (2 * round(audio.rate_hz * FRAME_S))), audio.rate_hz)


def _after(sound: Audio, seconds: float) -> Audio:
    return Audio(sound.pcm[2 * round(sound.rate_hz * FRAME_S) * frames_in(max(0.0, seconds)) :], sound.rate_hz)


def _without_pause(sound: Audio) -> Audio:
    return in_whole_frames(Audio(sound.pcm.rstrip(b"\0"), sound.rate_hz))


def _gap_before(sound: Audio, seconds: float) -> float:
    earliest, latest = frames_in(seconds - LONGEST_REWIND_S), frames_in(seconds - SHORTEST_REWIND_S)
    return (earliest + int(speech_band_powers(sound)[earliest:latest].argmin())) * FRAME_S


def _first_words(phrase: str, share: float) -> list[str]:
    """The words in that share of the phrase's time, going by their length."""
    words = said_words(phrase)
    ends = list(accumulate(sum(_LETTERS_TO_A_DIGIT if c.isdigit() else c.isalpha() for c in word) for word in words))
    return [word for word, end in zip(words, ends, strict=True) if share > 0 and end <= share * ends[-1]]
