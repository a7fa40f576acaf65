"""One simulated call, from the greeting to its verdict and labels."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Literal

import numpy as np

from agent.evaluation.labels import Labeller, Labels, TurnLabels, write_labels
from agent.evaluation.replay.call import NoLog
from agent.evaluation.scores.alignment import align, errors_in
from agent.evaluation.simulation.bigram import BigramCaller
from agent.evaluation.simulation.goal_caller import GoalCaller
from agent.evaluation.simulation.noisy_channel import NoisyChannel, spelled_out
from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from agent.speech.audio import Audio
from agent.turnlog.records import TurnRecord

Verdict = Literal["reached", "misled", "gave up", "cut off"]
MOST_TURNS = 25
_PHONE_HZ = 8000
_NOISE_DB = 20
# Some callers are always heard worse than others.
_WORST_LINE = 0.35


@dataclass(frozen=True)
class Medium:
    """How the caller's words reach us: typed, unless `word_error` or `audio` is given."""

    word_error: float | None = None
    audio: bool = False


TYPED = Medium()


class SimulatedCall:
    def __init__(self, system: System, name: str, caller: GoalCaller | BigramCaller, is_logged: bool) -> None:
        self._system, self.caller, self._is_logged = system, caller, is_logged
        log = None if is_logged else NoLog(Path("simulated"))
        self._conversation = Conversation(system, name, caller.errand.now, line="simulated", log=log)
        self.records: list[TurnRecord] = []
        self.hearing = Counter[str]()
        self._labels: dict[int, TurnLabels] = {}

    def hold(self, medium: Medium, channel: NoisyChannel | None, chance: Random) -> None:
        error = (medium.word_error or 0) * chance.uniform(1 - _WORST_LINE, 1 + _WORST_LINE)
        self.records.append(record := self._conversation.greet())
        while not record.ended and len(self.records) <= MOST_TURNS:
            if (words := self.caller.respond(record)) is None:
                break
            given: dict[str, Any] = {"text": words}
            if words and medium.audio:
                given = {"audio": _over_the_phone(self._system.voice().speak(words), chance)}
            elif words and channel:
                given = {"nbest": channel.hear(spelled_out(words), error, chance)}
            self.records.append(record := self._conversation.turn(**given))
            self._note(record, " ".join(spelled_out(words)) if channel else words, is_heard="text" not in given)
        self._conversation.close("finished" if record.ended else "caller hung up")
        if self._is_logged:
            by = Labeller(kind="simulation", name=type(self.caller).__name__)
            labels = Labels(labelled_by=by, goal=dict(self.caller.errand.goal), turns=self._labels)
            write_labels(labels, self._conversation.log.folder)

    def _note(self, record: TurnRecord, words: str, is_heard: bool) -> None:
        goal = {slot: value for slot, value in self.caller.errand.goal.items() if slot in self.caller.told}
        self._labels[len(self.records) - 1] = TurnLabels(transcript=words, goal=goal)
        if is_heard:
            said, listed = spelled_out(words), [spelled_out(each.text) for each in record.nbest]
            errors = errors_in(align(said, listed[0] if listed else []))
            self.hearing.update(words=len(said), errors=errors, utterances=1, listed=said in listed)


def _over_the_phone(audio: Audio, chance: Random) -> Audio:
    samples = np.pad(audio.resampled(_PHONE_HZ).samples(), _PHONE_HZ // 5)
    noise = np.random.default_rng(chance.getrandbits(32)).normal(
        0, samples.std() / 10 ** (_NOISE_DB / 20), len(samples)
    )
    return Audio.from_samples((samples + noise).astype(np.float32), _PHONE_HZ)
