"""Servers that hear and speak."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain

from agent.dialogue.domain import Context, Domains
from agent.dialogue.state import DialogueState
from agent.hub.operations import Token, operation
from agent.speech.audio import Audio
from agent.speech.hypothesis import Priming
from agent.speech.phrases import split_phrases
from agent.speech.recognizer import Recognizer
from agent.speech.voice import Voice
from agent.understanding.acts import of_type


@dataclass(frozen=True)
class PrimerServer:
    domains: Domains

    @operation("priming")
    def prime(self, state: DialogueState, now: datetime) -> Token:
        """Examples come from the active domain. The vocabulary is every domain's, as the caller may change subject."""
        primings = {
            name: domain.prime(Context(now, state.discourse.topic(name))) for name, domain in self.domains.items()
        }
        active = primings.get(state.discourse.domain or "")
        priming = active or Priming(
            examples=tuple(chain.from_iterable(each.examples[:1] for each in primings.values()))
        )
        if of_type(state.discourse.topic().asked, "confirm", "offer"):
            priming = replace(priming, expect="yes-no")
        vocabulary = tuple(chain.from_iterable(each.vocabulary for each in primings.values()))
        return {"priming": replace(priming, vocabulary=vocabulary)}


@dataclass(frozen=True)
class RecognizerServer:
    recognizer: Callable[[], Recognizer]

    @operation("nbest")
    def recognize(self, audio: Audio, priming: Priming) -> Token:
        return {"nbest": self.recognizer().recognize(audio, priming)}


@dataclass(frozen=True)
class VoiceServer:
    voice: Callable[[], Voice]

    @operation()
    def prepare(self, reply: str) -> Token:
        for phrase in split_phrases(reply)[:1]:
            self.speak(phrase)
        return {}

    @operation("sound")
    def speak(self, phrase: str) -> Token:
        return {"sound": self.voice().speak(phrase)}
