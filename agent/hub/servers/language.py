"""The server that follows which language a call is in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from agent.dialogue.generation import Generator
from agent.dialogue.meta import MetaManager
from agent.dialogue.paraphrase import paraphrase
from agent.dialogue.switching import LANGUAGE_KEY, SWITCHED, in_new_language, next_language, turned_away
from agent.discourse.acts import Act
from agent.discourse.state import DialogueState, Language, Message, ReplyFrame
from agent.hub.operations import Token, operation
from agent.speech.hypothesis import Hypothesis
from agent.speech.languages import ENGLISH
from agent.understanding.languages.choice import is_unserved, weighed
from agent.understanding.languages.interpreter import Interpreter
from agent.understanding.languages.requests import requested_language
from agent.understanding.languages.settings import LanguageSettings

_LIKELY = 0.5


@dataclass(frozen=True)
class LanguageServer:
    settings: LanguageSettings
    interpreter: Interpreter
    meta: MetaManager
    generator: Generator

    @operation("tongue", "requested_language")
    def choose(
        self,
        state: DialogueState,
        language_scores: Mapping[str, float] | None = None,
        nbest: Sequence[Hypothesis] | None = None,
        keys: str | None = None,
        tap: object = None,
    ) -> Token:
        """The language of this turn. It stores nothing, so it may be run again as more is known."""
        served = self.settings.served
        if requested := self._requested(state, nbest or (), keys):
            tongue = Language(requested, is_requested=True) if requested in served else state.language
            return {"tongue": tongue, "requested_language": requested}
        tongue = state.language
        if language_scores is not None:
            tongue = weighed(tongue, language_scores, self.settings, is_spoken=True)
        elif nbest and len(served) > 1 and not keys and not tap:
            tongue = weighed(tongue, self.interpreter.evidence(nbest[0].text), self.settings, is_spoken=False)
        return {"tongue": tongue, "requested_language": None}

    def _requested(self, state: DialogueState, nbest: Sequence[Hypothesis], keys: str | None) -> str | None:
        if keys:
            is_free = keys.strip("#") == LANGUAGE_KEY and self.meta.leaves_free(state, LANGUAGE_KEY)
            return next_language(state, self.settings.served) if is_free else None
        asked = [(requested_language(each.text), each.p) for each in nbest]
        best = next((code for code, _ in asked if code), None)
        is_likely = sum(p for code, p in asked if code == best) >= _LIKELY * sum(p for _, p in asked)
        # With one language there is nothing to switch to, and "English" may be a name.
        return best if is_likely and (best,) != self.settings.served else None

    @operation("language_scores", "tongue", "is_misjudged")
    def verify(self, state: DialogueState, tongue: Language, nbest: Sequence[Hypothesis]) -> Token:
        """A switch on the sound alone stands only if the words bear it out."""
        if tongue.code == state.language.code or self._requested(state, nbest, None):
            return {}
        if any(self.interpreter.vouches_for(each.text, tongue.code) for each in nbest[:1]):
            return {}
        return {"language_scores": {}, "tongue": state.language, "is_misjudged": True}

    @operation("state", "frame")
    def settle(
        self,
        state: DialogueState,
        tongue: Language,
        requested_language: str | None = None,
        acts: tuple[Act, ...] = (),
        keys: str | None = None,
        can_transfer: bool = False,
    ) -> Token:
        """It gives a frame only if the turn was about the language itself."""
        if state.ended:
            return {}
        is_understood = any(act.p >= _LIKELY and act.type in ("inform", "query") for act in acts)
        state = replace(state, language=replace(tongue, is_established=tongue.is_established or is_understood))
        if requested_language in self.settings.served:
            state, frame = in_new_language(self.meta, state, by_key=bool(keys))
            return {"state": state, "frame": frame}
        # "French" may be a name, and an accent may pass for another language.
        is_lost = not any(act.p >= _LIKELY and act.type != "unknown" for act in acts)
        if is_lost and (requested_language or is_unserved(tongue, self.settings)) and self.settings.fallback != "none":
            state, frame = turned_away(self.meta, state, can_transfer and self.settings.fallback == "transfer")
            return {"state": state, "frame": frame}
        return {"state": self.meta.within_language(state)}

    @operation("english")
    def paraphrase(
        self, frame: ReplyFrame, now: datetime, domain: str | None = None, acts: Sequence[Act] = ()
    ) -> Token:
        """For an operator who does not speak the caller's language."""
        if frame.language == ENGLISH:
            return {}
        asked_for = [Message("meta.said_language", each.values) for each in frame.messages if each.key == SWITCHED]
        meant = asked_for or paraphrase(self.meta.domains.get(domain or ""), acts, now)
        reply = self.generator.generate(frame.messages, frame.by_keys)
        return {"english": {"heard": self.generator.generate(meant), "reply": reply}}
