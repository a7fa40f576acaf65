"""A call's turns, timers and endings on virtual time, with the real endpointer and a synthetic caller."""

import asyncio
from dataclasses import replace

import numpy as np
import pytest

from agent.calls.agenda import Agenda
from agent.calls.call import run_call
from agent.calls.partner import Utterance
from agent.speech.audio import Audio
from telephony.line import HangUp, Hold, Key
from tests.rooms import GOODBYE, KEEP_LISTENING, RATE_HZ, SETTINGS, Agent, Room, call, words
from tests.virtual_time import InlinePool, now, run_virtually
from tests.voices import chain, hiss, silence

PERSON = Utterance(("please hold",), ends_call=True, transfers=True)


def prompt_s():
    return words("where are you leaving from", "slt").duration_s


def test_a_turn_is_heard_whole_and_the_line_drops_after_the_last_phrase():
    said, reply = words("leaving from downtown"), Utterance(("thank you", "goodbye"), ends_call=True)
    room = Room((3, said))
    agent = call(room, Agent(reply))
    [heard] = agent.turns
    assert said.pcm in heard.pcm
    assert agent.times[0] == pytest.approx(3 + said.duration_s + SETTINGS.end_of_turn_silence_s, abs=0.15)
    assert room.hung_up_at == pytest.approx(
        agent.times[0] + sum(agent.voice(p).duration_s for p in reply.phrases), abs=0.05
    )
    assert agent.causes == ["finished"]


@pytest.mark.parametrize("echo", [0.0, 0.18, 1.0])
def test_our_own_prompt_is_not_the_caller_and_silence_is_timed_from_its_end(echo):
    agent = call(Room(echo=echo), Agent(GOODBYE))
    assert agent.turns == ["silence"]
    assert agent.times == pytest.approx([prompt_s() + 5], abs=0.03)


def test_a_caller_who_is_walking_to_the_next_corner_is_not_hurried():
    agent = call(Room((3, words("next"))), Agent(Utterance(("turn left",), is_unhurried=True)), unhurried_timeout_s=40)
    assert agent.turns[1:] == ["silence"]
    assert agent.times[1] - agent.times[0] == pytest.approx(40, abs=2)


@pytest.mark.parametrize(("text", "delay_s"), [("no", 0.0), ("no", 0.1), ("downtown", 0.0), ("to the airport", -0.1)])
def test_a_caller_who_starts_as_the_prompt_ends_loses_nothing(text, delay_s):
    [heard] = call(Room((prompt_s() + delay_s, words(text))), Agent(GOODBYE)).turns
    assert words(text).pcm in heard.pcm


def test_a_prompt_answer_is_heard_over_the_tail_of_an_echo():
    [heard] = call(Room((prompt_s(), words("no")), echo=0.18), Agent(GOODBYE)).turns
    assert heard.duration_s > words("no").duration_s


@pytest.mark.parametrize(
    ("pressed", "expect", "runs", "first_at"),
    [
        ("61#", None, ["61"], 3.5),
        ("61", None, ["61"], 5.25),
        ("#", None, ["#"], 3),
        ("1#23", None, ["1", "23"], 3.25),
        ("1", "yes-no", ["1"], 3),
        ("*", None, ["*"], 3.7),
        ("**", None, ["**"], 3.25),
        ("*61#", None, ["*", "61"], 3.25),
    ],
)
def test_keys_are_gathered_until_pound_or_a_pause(pressed, expect, runs, first_at):
    room = Room(*((3 + n / 4, Key(key)) for n, key in enumerate(pressed)))
    agent = call(room, Agent(KEEP_LISTENING, expect=expect))
    assert agent.turns == [*runs, "silence"]
    assert agent.times[0] == pytest.approx(first_at, abs=0.03)


def test_a_key_pressed_during_the_prompt_is_kept():
    assert call(Room((0.5, Key("1"))), Agent(GOODBYE, expect="yes-no")).turns == ["1"]


def test_a_short_sound_with_no_words_is_no_turn_and_does_not_restart_the_silence_timer():
    agent = call(Room((4, words("um"))), Agent(GOODBYE, judge=lambda audio: ("wordless", False)))
    assert agent.turns == ["silence"]
    assert agent.times == pytest.approx([prompt_s() + 5], abs=0.03)


def test_endless_talk_is_cut_into_capped_turns_and_the_call_is_capped():
    talk = chain(*[words("and so on and so forth")] * 40)
    agent = call(Room((2, talk)), Agent(Utterance(("sorry",))), longest_call_s=30)
    assert max(turn.duration_s for turn in agent.turns) == 4
    assert agent.causes == ["call too long"] and agent.notices == ["call_too_long"]


def test_a_stream_that_stops_in_mid_word_is_closed_by_a_timer():
    agent = call(Room((3, words("leaving from downtown")), stops_at=3.8), Agent(GOODBYE))
    assert agent.turns[0].duration_s > 0.8
    assert agent.times[0] < 5


@pytest.mark.parametrize(
    ("completeness", "pause_s"), [("yes", 0.16), ("answer", 0.36), ("complete", 0.5), ("unfinished", 1.1)]
)
def test_the_pause_that_ends_a_turn_depends_on_the_words(completeness, pause_s):
    agent = call(Room((3, words("downtown"))), Agent(GOODBYE, judge=lambda audio: (completeness, True)))
    assert agent.times == pytest.approx([3 + words("downtown").duration_s + pause_s], abs=0.1)


def test_speech_that_resumes_cancels_the_reply_that_was_ready():
    said = chain(words("from downtown"), silence(0.35), words("to the airport"))
    [heard] = call(Room((3, said)), Agent(GOODBYE)).turns
    assert said.pcm in heard.pcm


def replied_at(room, after_s):
    return after_s + np.flatnonzero(room.output[round(after_s * RATE_HZ) :])[0] / RATE_HZ


def hummed(last_hz, last_level):
    """A second of voice at 150 Hz, whose last third glides to that pitch and level."""
    hz, level = (np.interp(np.arange(8000), [5500, 7000], ends) for ends in ([150, last_hz], [0.1, last_level]))
    phase = 2 * np.pi * np.cumsum(hz) / RATE_HZ
    return Audio.from_samples(level * sum(np.sin(n * phase) / n for n in range(1, 15)), RATE_HZ)


def test_a_tune_that_falls_is_answered_sooner_than_one_that_stays_level():
    rooms = [Room((3, hummed(*end)), (6, HangUp("done"))) for end in ((105, 0.04), (150, 0.1))]
    for room in rooms:
        call(room, Agent(Utterance(("where to",))))
    falling, level = (replied_at(room, 3) - 4 for room in rooms)
    assert 0.2 < falling < 0.3 and 0.4 < level < 0.55


@pytest.mark.parametrize("echo", [0.0, 0.18])
def test_an_early_reply_is_withdrawn_if_the_caller_goes_on_and_is_not_tried_on_them_again(echo):
    first, rest = hummed(105, 0.04), words("a bus to the airport")
    room = Room((3, chain(first, silence(0.35), rest)), (9, first), (12, HangUp("done")), echo=echo)
    agent = call(room, Agent(Utterance(("where to",))))
    whole, _ = agent.turns
    assert len(room.cuts) == 1 and room.cuts[0] < 4.6 and agent.interruptions == [None, None]
    assert first.pcm in whole.pcm and whole.duration_s > first.duration_s + 0.25 + rest.duration_s
    assert replied_at(room, 9) > 10.45


@pytest.mark.parametrize("delay_s", [0.04, 0.15])
def test_an_early_reply_is_not_withdrawn_for_its_own_echo(delay_s):
    room = Room((3, hummed(105, 0.04)), (6, HangUp("done")), echo=1.0, echo_delay_s=delay_s)
    assert len(call(room, Agent(Utterance(("where to",)))).turns) == 1
    assert replied_at(room, 3) < 4.35 and room.cuts == []


@pytest.mark.parametrize(("reply", "barge_in"), [(GOODBYE, True), (Utterance(("where to",)), False)])
def test_a_reply_that_could_not_be_withdrawn_waits_for_the_whole_pause(reply, barge_in):
    room = Room((3, hummed(105, 0.04)), (6, HangUp("done")))
    call(room, Agent(reply), barge_in=barge_in)
    assert replied_at(room, 3) > 4.45


@pytest.mark.parametrize(("is_idle", "hearings"), [(True, 2), (False, 1)])
def test_a_stop_between_words_is_worth_a_hearing_only_while_the_workers_are_idle(is_idle, hearings):
    agenda, heard = Agenda(InlinePool(), clock=now), []
    agenda.is_idle = lambda: is_idle
    agent = Agent(GOODBYE, judge=lambda audio: heard.append(audio) or ("complete", True))
    call(Room((3, chain(hummed(150, 0.1), silence(0.12), hummed(105, 0.04)))), agent, agenda=agenda)
    assert len(heard) == hearings and agent.turns == heard[-1:]


def test_a_faint_last_consonant_after_a_stop_is_part_of_the_turn():
    said = chain(hummed(105, 0.1), silence(0.1), hiss(0.06, 0.003))
    [heard] = call(Room((3, said)), Agent(GOODBYE)).turns
    assert said.pcm in heard.pcm


def test_an_answer_that_has_acted_is_kept_even_if_speech_resumes():
    agent = Agent(GOODBYE)
    drafted = agent.hear_keys
    agent.hear_keys = lambda *turn: replace(drafted(*turn), has_acted=True)
    call(Room((3, chain(words("book it"), silence(0.35), words("for Friday")))), agent)
    assert len(agent.turns) == 1 and agent.turns[0].duration_s < 1.5


def test_hold_pauses_the_silence_timer_and_its_music_is_not_heard():
    agent = call(Room((3, Hold(True)), (5, words("your call matters")), (30, Hold(False))), Agent(GOODBYE))
    assert agent.turns == ["silence"]
    assert agent.times == pytest.approx([35], abs=0.05)


def test_a_prompt_that_hold_cut_off_is_said_again():
    room = Room((0.4, Hold(True)), (10, Hold(False)))
    call(room, Agent(GOODBYE))
    assert room.has_played(words("where are you leaving from", "slt"), after_s=10)


@pytest.mark.parametrize(
    ("works", "number", "cause", "notices"),
    [
        (True, "100", "transferred", []),
        (False, "100", "transfer failed", ["transfer_failed"]),
        (True, None, "finished", []),
    ],
)
def test_a_transfer_goes_only_to_the_configured_number(works, number, cause, notices):
    room = Room((3, words("operator")), transfer_works=works)
    agent = call(room, Agent(PERSON), transfer_to=number)
    assert (agent.causes, agent.notices, room.transfers) == ([cause], notices, [number] if number else [])


def test_a_fault_apologizes_and_transfers_if_it_can():
    room = Room((3, words("hello")), transfer_works=True)
    agent = call(room, Agent(KeyError("stop")), transfer_to="100")
    assert (agent.notices, room.transfers) == (["fault_transfer"], ["100"])
    assert room.has_played(words("sorry", "slt"))


def test_a_hang_up_during_our_prompt_ends_the_call_at_once():
    room = Room((0.5, HangUp("caller hung up")))
    assert call(room, Agent(GOODBYE)).causes == ["caller hung up"]
    assert room.hung_up_at < 0.6


def test_a_fault_in_the_partner_is_logged_and_ends_the_call(caplog):
    room = Room((3, words("hello")))
    assert call(room, Agent(KeyError("stop"))).causes == ["fault: KeyError: 'stop'"]
    assert "Traceback" in caplog.text and room.hung_up_at


def test_a_cancelled_call_still_closes_its_partner():
    agent = Agent(GOODBYE)
    with pytest.raises(TimeoutError):
        run_virtually(asyncio.wait_for(run_call(Room(), agent, SETTINGS, Agenda(InlinePool())), 1))
    assert agent.causes == ["interrupted"]


def test_out_of_hours_a_fault_apologizes_and_puts_nobody_through():
    room = Room((3, words("hello")), transfer_works=True)
    agent = call(room, Agent(KeyError("stop")), hooks={"is_staffed": lambda: False}, transfer_to="100")
    assert (agent.notices, room.transfers) == (["fault_goodbye"], [])
