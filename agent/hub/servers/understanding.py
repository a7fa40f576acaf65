"""Servers between the caller's input and the acts it stands for."""

from dataclasses import dataclass
from datetime import datetime

from agent.dialogue.confirmation import DialogueSettings
from agent.dialogue.domain import Context, Domains
from agent.dialogue.state import DialogueState
from agent.hub.operations import Token, operation
from agent.speech.hypothesis import Hypothesis
from agent.understanding.acts import Parse, of_type
from agent.understanding.gatherer import choose_domain, gather


class KeyboardServer:
    @operation("nbest", "typed")
    def read_text(self, text: str) -> Token:
        return {"nbest": [Hypothesis(text, 1.0)], "typed": True}

    @operation("nbest", "typed")
    def read_keys(self, keys: str, state: DialogueState) -> Token:
        """Keys stand for the words that would answer the question at hand."""
        asked = state.discourse.topic().asked
        meanings = {"*": "repeat", "0": "operator"}
        if of_type(asked, "confirm", "offer"):
            meanings |= {"1": "yes", "2": "no"}
        elif of_type(asked, "choose"):
            meanings |= {"1": "the first one", "2": "the second one", "3": "the third one"}
        pressed = keys.rstrip("#")
        return self.read_text(meanings.get(pressed, pressed))


@dataclass(frozen=True)
class ParserServer:
    domains: Domains
    settings: DialogueSettings

    @operation("parses")
    def parse(self, nbest: list[Hypothesis], state: DialogueState, now: datetime, typed: bool = False) -> Token:
        texts = dict.fromkeys(
            hypothesis.text for hypothesis in (nbest[:1] if self.settings.top_hypothesis_only else nbest)
        )
        parses = [
            domain.parse(text, Context(now, state.discourse.topic(name), typed, state.discourse.domain))
            for name, domain in self.domains.items()
            for text in texts
        ]
        return {"parses": parses}


@dataclass(frozen=True)
class GathererServer:
    settings: DialogueSettings

    @operation("domain", "acts")
    def gather(self, nbest: list[Hypothesis], parses: list[Parse], state: DialogueState, typed: bool = False) -> Token:
        domain = choose_domain(nbest, parses, state.discourse.domain)
        # With no domain chosen, any one of them has read the commands.
        chosen = [parse for parse in parses if parse.domain == (domain or parses[0].domain)]
        return {"domain": domain, "acts": gather(nbest, chosen, self.settings.unheard_fit, typed)}
