"""The operating system's voice. pyttsx3 hangs when threads share it, so it lives in a process of its own."""

import contextlib
import json
import subprocess
import sys
import tempfile
import threading
from importlib.metadata import version
from pathlib import Path

from agent.errors import WaylineError
from agent.speech.audio import Audio, read_audio
from agent.speech.settings import SpeechSettings

WORDS_PER_MINUTE = 165


class SystemVoice:
    """Phrases take turns. A worker that dies or overruns its time is replaced, and the phrase tried once more."""

    def __init__(self, settings: SpeechSettings) -> None:
        self.version = f"pyttsx3 {version('pyttsx3')}"
        self._settings = settings
        self._lock = threading.Lock()
        self._worker: subprocess.Popen[str] | None = None
        self.speak("Ready.")  # so that a missing engine is reported at the start, not in a call

    def speak(self, phrase: str) -> Audio:
        with self._lock, tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch, "phrase.wav")
            for _ in range(2):
                if (problem := self._ask_worker(phrase, path)) is None:
                    return read_audio(path)
                self._stop_worker()
        raise WaylineError(
            f"The system voice failed: {problem}. On Linux it needs espeak-ng (apt install espeak-ng); "
            "or use --voice piper."
        )

    def close(self) -> None:
        with self._lock:
            self._stop_worker()

    def _ask_worker(self, phrase: str, path: Path) -> str | None:
        """Have the phrase written to `path`, and return what went wrong, if anything."""
        worker = self._worker = self._worker or self._start_worker()
        assert worker.stdin and worker.stdout
        watchdog = threading.Timer(self._settings.system_voice_timeout_s, worker.kill)
        watchdog.start()
        try:
            print(json.dumps([phrase, str(path)]), file=worker.stdin, flush=True)
            problem: str | None = json.loads(worker.stdout.readline())
        except (OSError, ValueError):
            problem = f"it stopped, or took more than {self._settings.system_voice_timeout_s:g} s"
        finally:
            watchdog.cancel()
        return problem

    def _start_worker(self) -> "subprocess.Popen[str]":
        words_per_minute = round(WORDS_PER_MINUTE * self._settings.speaking_rate)
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "agent.speech.voices.system_worker", str(words_per_minute)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # espeak-ng reports there on every sound device that it cannot open
            text=True,
            start_new_session=True,  # Ctrl-C is for us; the worker ends when its input does
        )

    def _stop_worker(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            with contextlib.suppress(BrokenPipeError), worker:
                worker.kill()
