"""The dialling side, on virtual time, against a far end that beeps."""

import asyncio
import socket

import numpy as np
import pytest

from agent.dialer.caller import Caller, _Converter, dial
from agent.dialer.ear import Reply
from agent.dialer.recording import Recording
from agent.dialer.script import Press, Say, Wait, read_script
from agent.errors import WaylineError
from agent.speech.audio import Audio, write_audio
from telephony.line import HangUp, Sound
from tests.virtual_time import now, run_virtually
from tests.voices import chain, hiss, silence

WORDS = Say("words", chain(hiss(1, 0.1), silence(0.5)))


class FarEnd:
    """Sounds during the given stretches of time."""

    rate_hz = 8000

    def __init__(self, *stretches, hangs_up_at=np.inf):
        self.stretches, self.hangs_up_at, self.taken, self.busy_s = stretches, hangs_up_at, [], 0

    async def receive(self):
        await asyncio.sleep(0.02)
        if now() > self.hangs_up_at:
            return HangUp("gone")
        return Sound((b"\0\x10" if any(start < now() <= end for start, end in self.stretches) else b"\0\0") * 160, 8000)

    def play(self, sound):
        self.taken.append(now())
        self.busy_s = len(sound.pcm) / 16_000

    async def played(self):
        await asyncio.sleep(self.busy_s)

    async def send_key(self, key):
        self.taken.append(now())

    async def hang_up(self):
        pass


def call(line, *steps):
    """The caller, the cause, each note with a reply as its gap, and the recording."""

    async def scene():
        notes, recording = [], Recording()
        caller = Caller(line, notes.append, recording)
        cause = await caller.hold(caller.follow_script(steps))
        gaps = [note.gap_s and round(note.gap_s, 1) if isinstance(note, Reply) else note for note in notes]
        return caller, cause, gaps, recording.mixed()

    return run_virtually(scene())


def test_each_step_waits_for_the_reply_and_gaps_count_from_the_last_word():
    line = FarEnd((0.3, 1), (1.5, 2), (5.3, 6), (8.2, 9))
    _, cause, notes, recording = call(line, WORDS, Press("1#"))
    assert line.taken == pytest.approx([3.5, 7.5, 7.7], abs=0.05)
    assert (cause, notes) == (None, [0.3, "words", 0.8, "(keys 1#)", 0.5])
    loud = [bool(np.abs(recording.samples()[int(at * 16_000) :][:800]).max() > 0.05) for at in (0.5, 3, 4, 5, 5.6)]
    assert loud == [True, False, True, False, True]


def test_a_wait_cuts_into_a_prompt():
    line = FarEnd((0.3, 1.2), (2.7, 4))
    assert call(line, Wait(1), WORDS)[2] == [0.3, "words", 0.7]
    assert line.taken == pytest.approx([1])


def test_no_reply_and_an_early_hang_up_are_noticed():
    assert call(FarEnd((0.3, 1)), WORDS)[0].unanswered == 1
    caller, cause, notes, _ = call(FarEnd((0.3, 1), hangs_up_at=1.2), WORDS, WORDS)
    assert (caller.steps_left, cause, notes) == (2, "gone", [0.3])


def test_the_microphones_sound_is_passed_on_in_whole_frames():
    converter = _Converter()
    sizes = [len(converter.convert(Sound(bytes(2 * 331), 16_000), 8000).pcm) for _ in range(100)]
    assert not any(size % 320 for size in sizes)
    assert sum(sizes) == pytest.approx(331 * 100, rel=0.05)


def test_a_script_is_read_as_people_type_it(tmp_path):
    write_audio(sound := Audio(b"\1\0" * 80, 8000), tmp_path / "my question.wav")
    text = (
        '\ufeff# a note\r\n\r\n  leave at 8:30 \r\nKeys : 61 c#\r\naudio: "my question.wav"\r\nWAIT:.5\r\nwait a moment'
    )
    (tmp_path / "script").write_text(text, encoding="utf-8", newline="")
    assert read_script(tmp_path / "script") == [
        Say("leave at 8:30"),
        Press("61C#"),
        Say("(my question.wav)", sound),
        Wait(0.5),
        Say("wait a moment"),
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [("keys: 1x", "keys are"), ("wait: soon", "seconds"), ("audio: absent.wav", "No such file"), ("...", "nothing")],
)
def test_a_bad_step_is_named_with_its_line(tmp_path, line, message):
    (tmp_path / "script").write_text(f"hello\n{line}\n")
    with pytest.raises(WaylineError, match=f"line 2: .*{message}"):
        read_script(tmp_path / "script")


def test_a_line_that_is_not_listening_is_a_plain_error():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(WaylineError, match="Connection refused"):
            asyncio.run(dial(f":{deaf.getsockname()[1]}"))
