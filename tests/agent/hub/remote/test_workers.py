"""Front ends and workers over a real NATS server. The models are stood in for, so that a job can be held up."""

import asyncio
import contextlib
import logging
import os
import queue
import random
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.errors import WaylineError
from agent.hub.remote.crew import WorkerError
from agent.hub.remote.link import Link
from agent.hub.remote.messages import Parts, in_parts
from agent.hub.remote.worker import Worker, recognizing, speaking
from agent.hub.remote.workers import Workers
from agent.runtime.config import load_config
from agent.speech.audio import Audio
from agent.speech.corpus import Corpus
from agent.speech.hypothesis import Hypothesis, Priming
from agent.speech.settings import SpeechSettings
from tests.servers import PATIENCE_S, Nats
from tests.sip_phone import free_port
from tests.systems import wayline

SOUND = Audio(random.Random(0).randbytes(300_000), 8000)
SHORT = Audio(b"\1\0", 8000)
HOLD, FREEZE, FAIL = (Priming(examples=(word,)) for word in ("hold", "freeze", "fail"))


class Hired:
    """A worker with one hand, on a thread. It hears its own name in everything."""

    def __init__(self, url, name, needs_vocabulary=False):
        self.version, self.given, self.go_on = name, queue.Queue(), threading.Event()
        self._link, self._loop = Link(url), asyncio.new_event_loop()
        worker = Worker(self._link, [recognizing(self, needs_vocabulary), speaking(self)], hands=1)
        self._task = self._loop.create_task(worker.run())
        self.thread = threading.Thread(target=self._loop.run_until_complete, args=[asyncio.wait([self._task])])
        self.thread.start()

    def recognize(self, audio, priming):
        self.given.put((audio, priming))
        if priming == FAIL:
            raise ValueError("out of memory")
        if priming == FREEZE:
            self._loop.call_soon_threadsafe(self.go_on.wait)
        if priming in (HOLD, FREEZE):
            self.go_on.wait()
        return [Hypothesis(self.version, 1 / 3)]

    def identify(self, audio):
        return {"es": 0.0, "en": -audio.duration_s}

    def speak(self, phrase, language):
        return SOUND if language == "en" else SHORT

    def has_job(self):
        return self.given.get(timeout=PATIENCE_S)

    def stop(self):
        self._loop.call_soon_threadsafe(self._task.cancel)

    def close(self):
        self.go_on.set()
        self.stop()
        self.thread.join()
        self._loop.close()


@pytest.fixture
def nats(tmp_path):
    with Nats(tmp_path, max_payload="64KB") as server:
        yield server


@pytest.fixture
def stack(nats):
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def hire(nats, stack):
    return lambda *arguments: stack.enter_context(contextlib.closing(Hired(nats.url, *arguments)))


@pytest.fixture
def first(hire):
    return hire("first")


@pytest.fixture
def front(nats, stack, first):
    return stack.enter_context(contextlib.closing(Workers(nats.url, SpeechSettings())))


@pytest.fixture
def ask(front, first):
    with ThreadPoolExecutor(8) as pool:
        yield lambda priming: pool.submit(lambda: front.recognizer.recognize(SHORT, priming)[0].text)
        first.go_on.set()


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.binary(min_size=1, max_size=200), st.integers(9, 64))
def test_a_message_in_parts_is_whole_only_with_all_of_them(body, limit):
    parts, whole = list(in_parts(body, limit)), Parts()
    assert max(map(len, parts)) <= limit
    assert [whole.add(part) for part in parts] == [None] * (len(parts) - 1) + [body]
    if len(parts) > 1:
        with pytest.raises(ConnectionError):
            Parts().add(parts[1])


def test_sound_larger_than_the_payload_limit_goes_both_ways_and_the_vocabulary_stays_home(front, first):
    priming = Priming("digits", ("Café «5»",), ("forbes", "murray"))
    assert front.recognizer.recognize(SOUND, priming) == [Hypothesis("first", 1 / 3)]
    assert first.has_job() == (SOUND, Priming("digits", ("Café «5»",)))
    assert front.voice.speak("Hello.") == SOUND
    assert (front.recognizer.version, front.voice.version) == ("first", "first")


def test_a_corpus_is_sent_to_a_worker_once(front, first):
    old, new = (Priming(corpus=Corpus(("to <place>",), (), {"<place>": {name: 0.1}})) for name in ("elm", "oak"))
    for priming in (old, new, old):
        front.recognizer.recognize(SHORT, priming)
    given = [first.has_job()[1] for _ in range(3)]
    assert given == [old, new, old]
    assert given[2].corpus is given[0].corpus


def test_languages_go_to_the_worker_and_come_back(front, first):
    assert front.recognizer.identify(SOUND) == {"es": 0.0, "en": -SOUND.duration_s}
    front.recognizer.recognize(SHORT, Priming(language="es"))
    assert first.has_job() == (SHORT, Priming(language="es"))
    front.voice.keep(["No."])
    assert [front.voice.speak("No.", language) for language in ("en", "es")] == [SOUND, SHORT]


def test_the_turns_go_to_an_idle_worker_and_both_models_are_named(front, first, hire, ask):
    held = ask(HOLD)
    first.has_job()
    second, priming = hire("second", True), Priming(vocabulary=("forbes",))
    assert {job.result() for job in [ask(priming) for _ in range(6)]} == {"second"}
    assert second.has_job()[1] == priming
    first.go_on.set()
    assert held.result() == "first"
    assert front.recognizer.version == "first | second"


def test_a_worker_that_is_told_to_stop_finishes_its_job_and_takes_no_more(first, hire, ask):
    held = ask(HOLD)
    first.has_job()
    first.stop()
    waiting = ask(Priming())
    hire("second")
    first.go_on.set()
    assert (held.result(), waiting.result()) == ("first", "second")
    first.thread.join()


def test_a_frozen_workers_job_goes_to_another(first, hire, ask):
    second = hire("second")
    jobs = [ask(FREEZE)]
    wait_for(lambda: first.given.qsize() + second.given.qsize())
    spare = second if first.given.qsize() else first
    spare.has_job()
    spare.go_on.set()
    assert jobs[0].result() == spare.version


def test_a_job_that_fails_is_reported_and_the_worker_goes_on(ask):
    with pytest.raises(WorkerError, match="out of memory"):
        ask(FAIL).result()
    assert ask(Priming()).result() == "first"


def test_an_outage_is_reported_and_mends_itself(nats, front, first, ask, caplog):
    caplog.set_level(logging.DEBUG)
    front.voice.keep(["Sorry."])
    front.voice.speak("Hello.")
    held = ask(HOLD)
    first.has_job()
    nats.stop()
    with pytest.raises(WorkerError, match="NATS cannot be reached"):
        held.result()
    with pytest.raises(WorkerError):
        front.voice.speak("Hello.")
    assert front.voice.speak("Sorry.") == SOUND
    wait_for(lambda: front.problems() == ["NATS cannot be reached"])
    first.go_on.set()
    nats.start()
    wait_for(lambda: not front.problems())
    assert ask(Priming()).result() == "first"
    first.stop()
    wait_for(lambda: front.problems() == ["no recognizer worker answers", "no voice worker answers"])
    assert "orse" not in caplog.text


def test_a_start_that_cannot_succeed_says_why_without_the_password(nats, monkeypatch, caplog):
    with pytest.raises(WaylineError, match=r"NATS at nats://127.0.0.1:\d+ refuses the user and password"):
        Workers(nats.url.replace("c0rrect", "hunter2"), SpeechSettings())
    monkeypatch.setattr("agent.hub.remote.workers.LONGEST_START_S", 1)
    with pytest.raises(WaylineError, match=r"NATS cannot be reached at nats://127.0.0.1:\d+\."):
        Workers(f"nats://me:hunter2@127.0.0.1:{free_port()}", SpeechSettings())
    for url in ("http://me:hunter2@127.0.0.1", "nats://me:hunter2/x@127.0.0.1", "nats://", "127.0.0.1:99999"):
        with pytest.raises(WaylineError, match=r"^`nats` must be a URL"):
            Link(url)
    assert "hunter2" not in caplog.text


def test_the_url_is_not_logged_and_every_call_has_a_thread_to_wait_in():
    config = load_config(None, nats="nats://me:hunter2@127.0.0.1")
    assert "hunter2" not in repr(config.behaviour())
    assert config.calls.workers >= config.serve.most_calls
    assert load_config(None, nats="127.0.0.1", **{"calls.workers": 3}).calls.workers == 3


def test_the_command_names_what_it_lacks():
    assert "WAYLINE_NATS" in wayline("worker", env=os.environ | {"WAYLINE_NATS": ""}).stderr
    without_extra = "import sys; sys.modules['nats'] = None; from agent.cli.main import main; main()"
    done = subprocess.run([sys.executable, "-c", without_extra, "worker"], capture_output=True, text=True)
    assert (done.returncode, "needs the `nats` extra. Install it with: " in done.stderr) == (1, True)
