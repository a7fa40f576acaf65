"""Who speaks when: barge-in, false alarms, and how long a pause ends the caller's turn."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from agent.calls.jobs import Jobs
from agent.calls.listener import Keys, Listener, Silence, Speech
from agent.calls.partner import Answer, Hearing, Partner, Utterance
from agent.calls.speaker import Speaker, in_whole_frames
from agent.runtime.settings.calls import CallSettings
from agent.speech.audio import Audio
from agent.turnlog.records import Interruption
from telephony.line import Entry, Line

# People answer as soon as they can tell how a question will end.
AS_GOOD_AS_SAID_S = 0.5
# Beyond this many in one reply, the street is too noisy to let it stop us.
MOST_FALSE_ALARMS = 3
# A shorter sound with no words in it is a bang or a cough. It may have been a curt word, so the wait is cut short.
LONGEST_BANG_S, PATIENCE_AFTER_BANG_S = 0.5, 3.0
# A reply may begin after this share of the pause that ends a turn, less if the tune sounds finished. Pauses within
# real callers' turns grow e times rarer with each 0.12 s, so that is what a unit of log odds is worth.
EARLY_SHARE, PAUSE_S_PER_FINALITY = 0.5, 0.12
PAUSE_AFTER_YES_S, SHORTEST_EARLY_PAUSE_S = 0.16, 0.26
# Speech takes this much longer to be noticed over our voice than in a pause.
NOTICING_S = 0.12


class Turns:
    def __init__(
        self,
        line: Line,
        partner: Partner,
        settings: CallSettings,
        jobs: Jobs,
        listener: Listener,
        on_gap: Callable[[float], None],
        on_played: Callable[[str], None],
    ) -> None:
        self._line, self._partner, self._settings = line, partner, settings
        self._jobs, self._listener, self._on_gap, self._on_played = jobs, listener, on_gap, on_played
        self._now = asyncio.get_running_loop().time
        self._false_alarms = 0
        self._may_begin_early = settings.barge_in
        self._saying: asyncio.Task[None] | None = None
        """The rest of a reply that began early."""

    async def take_all(self) -> Utterance:
        """Converse up to the end of our last words, and return them."""
        speaker = await self._reply(await self._jobs.run(self._partner.greet))
        while not speaker.reply.ends_call:
            speaker = await self._next_reply(speaker)
        await speaker.finish()
        return speaker.reply

    async def say_last(self, words: Utterance) -> None:
        self._listener.take_floor(is_interruptible=False)
        await self._speaker(words).finish()

    async def _next_reply(self, speaker: Speaker) -> Speaker:
        while True:
            try:
                interruption = await self._speak(speaker)
            finally:
                self._on_played(speaker.played_text(AS_GOOD_AS_SAID_S * speaker.ends_within(AS_GOOD_AS_SAID_S)))
            if following := await self._listen(speaker.reply, interruption):
                return following
            self._false_alarms += 1
            speaker.rewind()
            self._begin(speaker)

    async def _speak(self, speaker: Speaker) -> Interruption | None:
        """Until the reply has been said, or something stops it."""
        saying, self._saying = self._saying or speaker.finish(), None
        if await _comes_first(saying, self._listener.cut_in()) or speaker.ends_within(AS_GOOD_AS_SAID_S):
            self._listener.give_floor(self._settings.unhurried_timeout_s if speaker.reply.is_unhurried else None)
            return None
        speaker.stop()
        self._listener.give_floor(for_s=0)
        return speaker.interruption()

    async def _listen(self, asked: Utterance, interruption: Interruption | None) -> Speaker | None:
        """The reply to the caller's turn, already playing. None if what interrupted us was no turn."""
        if interruption and self._listener.is_on_hold:
            await self._listener.off_hold()
            if not self._listener.entries:
                return None
        while True:
            match await self._listener.next_turn(asked.one_key or asked.expect == "yes-no", self._jobs.is_idle):
                case Keys(keys):
                    return await self._reply_at_once(lambda: self._partner.hear_keys(keys, interruption))
                case Entry(given):
                    return await self._reply_at_once(lambda: self._partner.hear_entry(given, interruption))
                case Silence() if self._listener.is_patient and not interruption:
                    self._listener.give_floor()
                case Silence():
                    return None if interruption else await self._reply_at_once(self._partner.hear_silence)
                case Speech() as speech:
                    if speaker := await self._consider(speech, asked, interruption):
                        return speaker

    async def _consider(self, speech: Speech, asked: Utterance, interruption: Interruption | None) -> Speaker | None:
        """Work on the speech while its pause goes on. None if it turns out not to be a whole turn."""
        listener = self._listener
        recognizing = self._jobs.run(lambda: self._partner.hear(speech.audio, interruption), speech.ended_at)
        if not await _comes_first(recognizing, listener.moved_on()):
            return None
        hearing = recognizing.result()
        pause_s = self._pause_for(hearing, asked, interruption)
        is_bang = hearing.completeness == "wordless" and speech.sounding_s < LONGEST_BANG_S
        if is_bang or (interruption and not hearing.takes_floor):
            if await listener.pause_lasts(pause_s):
                listener.drop_speech()
                listener.shorten_floor(PATIENCE_AFTER_BANG_S)
                self._false_alarms += MOST_FALSE_ALARMS * speech.is_capped
            return None
        is_unfinished = hearing.completeness in ("unfinished", "wordless")
        # Only the answer to a yes-or-no question can change anything outside the call, so that is never drafted early.
        if asked.expect == "yes-no" and not await listener.pause_lasts(pause_s):
            return None
        if is_unfinished and not self._jobs.is_idle() and not await listener.pause_lasts(pause_s):
            return None
        answer = await self._jobs.run_whole(lambda: _kept_if_binding(hearing.answer()), speech.ended_at)
        speaker = self._speaker(answer.reply)
        await speaker.prepare(speech.ended_at)
        if answer.has_acted:
            return await self._reply(answer, speaker, speech)
        if not (self._may_begin_early and answer.reply.phrases) or answer.reply.ends_call or speech.is_capped:
            return await self._reply(answer, speaker, speech) if await listener.pause_lasts(pause_s) else None
        if not await listener.pause_lasts(pause_s if is_unfinished else _early_pause(pause_s, speech)):
            return None
        if hearing.completeness == "answer":  # it costs the caller nothing to leave room for an afterthought
            pause_s = max(pause_s, self._settings.end_of_turn_silence_s)
        if listener.has_paused(pause_s):
            return await self._reply(answer, speaker, speech)
        return await self._reply_early(answer, speaker, speech, pause_s)

    def _pause_for(self, hearing: Hearing, asked: Utterance, interruption: Interruption | None) -> float:
        settings = self._settings
        if hearing.completeness == "yes":
            return PAUSE_AFTER_YES_S
        if hearing.completeness == "answer" and asked.expect != "digits":
            return settings.answered_silence_s
        # "Uh-huh" looks unfinished, but our prompt is waiting.
        if hearing.completeness == "unfinished" and (hearing.takes_floor or not interruption):
            return settings.unfinished_silence_s
        return settings.end_of_turn_silence_s

    async def _reply_at_once(self, answering: Callable[[], Answer]) -> Speaker:
        return await self._reply(await self._jobs.run_whole(lambda: _kept_if_binding(answering())))

    async def _reply(self, answer: Answer, speaker: Speaker | None = None, speech: Speech | None = None) -> Speaker:
        """Start the reply, and log the turn while its first phrase plays."""
        speaker = speaker or self._speaker(answer.reply)
        await speaker.prepare(self._now())
        # Someone who talked for the whole of the longest turn may never stop.
        self._false_alarms = MOST_FALSE_ALARMS if speech and speech.is_capped else 0
        self._begin(speaker)
        gap_s = self._now() - speech.ended_at if speech else None
        if gap_s is not None:
            self._on_gap(gap_s)
        if not answer.has_acted:
            await self._jobs.run_whole(lambda: answer.commit(gap_s))
        return speaker

    async def _reply_early(self, answer: Answer, speaker: Speaker, speech: Speech, pause_s: float) -> Speaker | None:
        """Start the reply before the turn is surely over. If the caller goes on, it is withdrawn, as if never made."""
        self._false_alarms = 0
        self._begin(speaker)
        gap_s = self._now() - speech.ended_at
        saying = asyncio.create_task(speaker.finish())
        try:
            if await self._listener.goes_on_by(speech.ended_at + pause_s + NOTICING_S):
                speaker.stop()
                self._listener.give_floor()
                self._may_begin_early = False  # this caller pauses, and is given time from now on
                return None
            self._on_gap(gap_s)
            await self._jobs.run_whole(lambda: answer.commit(gap_s))
            self._saying = saying
            return speaker
        finally:
            if self._saying is not saying:
                saying.cancel()

    def _begin(self, speaker: Speaker) -> None:
        may_stop = self._settings.barge_in and not speaker.reply.ends_call and self._false_alarms < MOST_FALSE_ALARMS
        self._listener.take_floor(is_interruptible=may_stop)
        speaker.begin()

    def _speaker(self, reply: Utterance) -> Speaker:
        def voice(phrase: str, due: float) -> Awaitable[Audio]:
            rate_hz = self._line.rate_hz
            return self._jobs.run_on_time(lambda: in_whole_frames(self._partner.voice(phrase).resampled(rate_hz)), due)

        return Speaker(reply, self._line, self._listener, voice)


def _early_pause(pause_s: float, speech: Speech) -> float:
    return min(pause_s, max(SHORTEST_EARLY_PAUSE_S, EARLY_SHARE * pause_s - PAUSE_S_PER_FINALITY * speech.finality))


def _kept_if_binding(answer: Answer) -> Answer:
    """What has been done is logged at once, whatever becomes of the call."""
    if answer.has_acted:
        answer.commit(None)
    return answer


async def _comes_first(wanted: Awaitable[Any], rival: Awaitable[None]) -> bool:
    """Whichever is not done is cancelled."""
    first, second = asyncio.ensure_future(wanted), asyncio.ensure_future(rival)
    try:
        await asyncio.wait([first, second], return_when=asyncio.FIRST_COMPLETED)
        if first.done():
            first.result()
        return first.done() and not second.done()
    finally:
        first.cancel()
        second.cancel()
