"""Servers that hear and speak."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain

from agent.dialogue.confirmation import DialogueSettings
from agent.dialogue.domain import Domains
from agent.discourse.acts import Act, mass, of_type
from agent.discourse.state import DialogueState, Language
from agent.hub.operations import Token, operation
from agent.speech.audio import Audio
from agent.speech.corpus import Corpus
from agent.speech.hypothesis import Hypothesis, Priming
from agent.speech.languages import ENGLISH
from agent.speech.nbest import merged
from agent.speech.recognizer import Recognizer
from agent.speech.voices.phrases import split_phrases
from agent.speech.voices.voice import Voice
from agent.understanding.context import Context
from agent.understanding.languages.choice import among
from agent.understanding.lexicon import Lexicon

_CLEARLY_HEARD = 0.75
_SPOKEN_OF = 0.25


def _was_spoken_of(slot: str, acts: tuple[Act, ...]) -> bool:
    return mass(acts, "inform", slot=slot) + mass(acts, "unknown", slot=slot) >= _SPOKEN_OF


@dataclass(frozen=True)
class PrimerServer:
    domains: Domains
    settings: DialogueSettings
    lexicon: Lexicon
    corpus: Callable[[str], Corpus]
    """For a language."""

    @operation("second_priming")
    def prime_again(
        self, state: DialogueState, now: datetime, domain: str, acts: tuple[Act, ...], priming: Priming
    ) -> Token:
        """If a value would have to be confirmed, a second hearing, prompted with the candidates, is the quicker way."""
        informs = of_type(acts, "inform")
        slots = {act.slot for act in of_type(acts, "inform", "unknown") if _was_spoken_of(act.slot, acts)}
        best = [max((act.p for act in informs if act.slot == slot), default=0.0) for slot in slots]
        if not self.settings.second_hearing or min(best, default=1.0) >= _CLEARLY_HEARD:
            return {}
        topic = state.discourse.topic(domain)
        usual, again = (self.domains[domain].prime(Context(now, topic, half_heard=tuple(h))) for h in ([], informs))
        return {"second_priming": replace(priming, examples=again.examples)} if again != usual else {}

    @operation("priming")
    def prime(self, state: DialogueState, now: datetime, tongue: Language | None = None) -> Token:
        """The active domain says what was asked. The words are every domain's, as the caller may change subject."""
        primings = {
            name: domain.prime(Context(now, state.discourse.topic(name))) for name, domain in self.domains.items()
        }
        active, asked = state.discourse.domain, state.discourse.topic().asked
        priming, code = primings.get(active or "", Priming()), (tongue or state.language).code
        if of_type(asked, "confirm", "offer"):
            priming = replace(priming, expect="yes-no")
        return {
            "priming": replace(
                priming,
                language=code,
                vocabulary=(*chain.from_iterable(each.vocabulary for each in primings.values()), *self.lexicon.phrases),
                corpus=self.corpus(code),
                choices=tuple(act.value for act in of_type(asked, "choose")),
            )
        }


@dataclass(frozen=True)
class RecognizerServer:
    recognizer: Callable[[], Recognizer]
    languages: tuple[str, ...] = (ENGLISH,)

    @operation("language_scores")
    def identify(self, audio: Audio) -> Token:
        if len(self.languages) == 1:
            return {}
        return {"language_scores": among(self.recognizer().identify(audio), self.languages)}

    @operation("nbest")
    def recognize(self, audio: Audio, priming: Priming) -> Token:
        return {"nbest": self.recognizer().recognize(audio, priming)}

    @operation("nbest")
    def recognize_again(self, audio: Audio, second_priming: Priming, nbest: list[Hypothesis]) -> Token:
        """Both hearings count alike: the second is better informed, but inclined to hear what it was told."""
        both = [*nbest, *(self.recognizer().recognize(audio, second_priming) or nbest)]
        return {"nbest": merged(Hypothesis(hypothesis.text, hypothesis.p / 2) for hypothesis in both)}


@dataclass(frozen=True)
class VoiceServer:
    voice: Callable[[], Voice]
    lexicon: Lexicon

    @operation()
    def prepare(self, reply: str, parts: Sequence[tuple[str, str]] = ()) -> Token:
        for phrase in split_phrases(reply)[:1]:
            self.speak(phrase, parts[0][0] if parts else ENGLISH)
        return {}

    @operation("sound")
    def speak(self, phrase: str, language: str = ENGLISH) -> Token:
        return {"sound": self.voice().speak(self.lexicon.respelled(phrase), language)}
