"""Servers between the caller's input and the acts it stands for."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from agent.dialogue.confirmation import DialogueSettings
from agent.dialogue.domain import Domain, Domains
from agent.dialogue.keypad import numbered_domains
from agent.dialogue.meta import MetaManager, opening
from agent.dialogue.pointing import Selection
from agent.dialogue.screen import screen_of
from agent.discourse.acts import Parse
from agent.discourse.state import DialogueState, Language, Topic
from agent.hub.operations import Token, operation
from agent.speech.hypothesis import Hypothesis
from agent.speech.languages import ENGLISH
from agent.understanding.context import Context
from agent.understanding.gatherer import gather
from agent.understanding.languages.interpreter import Interpreter
from agent.understanding.languages.names import speaking
from agent.understanding.lexicon import Lexicon
from agent.understanding.understander import Heard, Understander


@dataclass(frozen=True)
class KeyboardServer:
    meta: MetaManager

    @operation("nbest", "typed")
    def read_text(self, text: str) -> Token:
        return {"nbest": [Hypothesis(text, 1.0)], "typed": True}

    @operation("nbest", "typed", "parses")
    def read_keys(self, keys: str, state: DialogueState, now: datetime) -> Token:
        """Keys answer the question at hand. Before a domain is chosen, a run of digits may be any one's."""
        active, domains = state.discourse.domain, self.meta.offered(state.language)
        meanings = {active or next(iter(domains)): self.meta.keypad(state).meaning(keys)}
        if active is None and not any(meanings.values()):
            meanings = {name: domain.keypad(Topic()).meaning(keys) for name, domain in domains.items()}
        if (
            active is None
            and not any(meanings.values())
            and (picked := numbered_domains(self.meta.subjects(state.language)).get(keys[:1]))
        ):
            # The menu's key, with the answer to that domain's first question typed straight after it.
            meanings = {picked: domains[picked].keypad(opening(picked)).meaning(keys[1:])}
        parses = []
        for name, meaning in meanings.items():
            context = Context(now, state.discourse.topic(name), True, name)
            acts = domains[name].parse(meaning, context).acts if isinstance(meaning, str) else meaning
            parses.append(Parse(keys, name, "full" if acts else "none", 1.0, acts))
        return self.read_text(keys) | {"parses": parses}


@dataclass(frozen=True)
class ParserServer:
    domains: Domains
    settings: DialogueSettings
    lexicon: Lexicon = field(default_factory=Lexicon)
    interpreter: Interpreter | None = None

    @operation("glossed")
    def gloss(self, nbest: list[Hypothesis], tongue: Language) -> Token:
        """The list in English words, for the servers that go by words rather than acts."""
        if tongue.code == ENGLISH:
            return {"glossed": None}
        return {"glossed": [replace(each, text=self.in_english(each.text, tongue.code)) for each in nbest]}

    def in_english(self, text: str, code: str, domain: str = "") -> str:
        return self.lexicon.in_known_words(self.interpreter.english(text, code, domain) if self.interpreter else text)

    @operation("parses")
    def parse(
        self,
        nbest: list[Hypothesis],
        state: DialogueState,
        now: datetime,
        typed: bool = False,
        pointing: tuple[Selection, ...] = (),
        parses: Sequence[Parse] | None = None,
        tongue: Language | None = None,
    ) -> Token:
        """`parses` are those of an earlier hearing in the same turn, which need not be made again."""
        code = (tongue or state.language).code
        heard = Heard(
            "",
            now,
            state.discourse,
            typed,
            speaking(self.domains, code),
            code,
            lambda text, domain: self.in_english(text, code, domain),
            lambda text: self.interpreter.unglossed(text, code) if self.interpreter else 0.0,
            lambda domain, text, context: _parse(self.domains[domain.name], text, context, pointing),
        )
        texts = dict.fromkeys(each.text for each in (nbest[:1] if self.settings.top_hypothesis_only else nbest))
        return {"parses": self.understander.understand_all(heard, list(texts), parses or ())}

    @functools.cached_property
    def understander(self) -> Understander:
        return Understander(self.domains)


def _parse(domain: Domain, text: str, context: Context, pointing: tuple[Selection, ...]) -> Parse:
    pointed = (screen_of(domain).parse(text, context, each) for each in pointing if each.domain == domain.name)
    return next(filter(None, pointed), None) or domain.parse(text, context)


@dataclass(frozen=True)
class GathererServer:
    settings: DialogueSettings

    @operation("domain", "acts")
    def gather(self, nbest: list[Hypothesis], parses: list[Parse], state: DialogueState) -> Token:
        domain, acts = gather(nbest, parses, self.settings.unheard_fit)
        return {"domain": domain or state.discourse.domain, "acts": acts}
