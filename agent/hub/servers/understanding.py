"""Servers between the caller's input and the acts it stands for."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from agent.dialogue.confirmation import DialogueSettings
from agent.dialogue.domain import Context, Domain, Domains
from agent.dialogue.keypad import numbered_domains
from agent.dialogue.meta import MetaManager, opening
from agent.dialogue.pointing import Selection
from agent.dialogue.screen import screen_of
from agent.dialogue.state import DialogueState, Topic
from agent.hub.operations import Token, operation
from agent.speech.hypothesis import Hypothesis
from agent.understanding.acts import Parse
from agent.understanding.gatherer import choose_domain, gather
from agent.understanding.lexicon import Lexicon


@dataclass(frozen=True)
class KeyboardServer:
    meta: MetaManager

    @operation("nbest", "typed")
    def read_text(self, text: str) -> Token:
        return {"nbest": [Hypothesis(text, 1.0)], "typed": True}

    @operation("nbest", "typed", "parses")
    def read_keys(self, keys: str, state: DialogueState, now: datetime) -> Token:
        """Keys answer the question at hand. Before a domain is chosen, a run of digits may be any one's."""
        active, domains = state.discourse.domain, self.meta.domains
        meanings = {active or next(iter(domains)): self.meta.keypad(state).meaning(keys)}
        if active is None and not any(meanings.values()):
            meanings = {name: domain.keypad(Topic()).meaning(keys) for name, domain in domains.items()}
        if active is None and not any(meanings.values()) and (picked := numbered_domains(domains).get(keys[:1])):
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

    @operation("parses")
    def parse(
        self,
        nbest: list[Hypothesis],
        state: DialogueState,
        now: datetime,
        typed: bool = False,
        pointing: tuple[Selection, ...] = (),
        parses: Sequence[Parse] | None = None,
    ) -> Token:
        """`parses` are those of an earlier hearing in the same turn, which need not be made again."""
        made = {(parse.domain, parse.text): parse for parse in parses or ()}
        texts = dict.fromkeys(
            hypothesis.text for hypothesis in (nbest[:1] if self.settings.top_hypothesis_only else nbest)
        )
        parses = [
            made.get((name, text))
            or replace(_parse(domain, self.lexicon.in_known_words(text), context, pointing), text=text)
            for name, domain in self.domains.items()
            for context in [Context(now, state.discourse.topic(name), typed, state.discourse.domain)]
            for text in texts
        ]
        return {"parses": parses}


def _parse(domain: Domain, text: str, context: Context, pointing: tuple[Selection, ...]) -> Parse:
    pointed = (screen_of(domain).parse(text, context, each) for each in pointing if each.domain == domain.name)
    return next(filter(None, pointed), None) or domain.parse(text, context)


@dataclass(frozen=True)
class GathererServer:
    settings: DialogueSettings

    @operation("domain", "acts")
    def gather(self, nbest: list[Hypothesis], parses: list[Parse], state: DialogueState, typed: bool = False) -> Token:
        is_answering = not typed and any(act.type != "echo" for act in state.discourse.topic().asked)
        domain = choose_domain(nbest, parses, state.discourse.domain, is_answering)
        # With no domain chosen, any one of them has read the commands.
        chosen = [parse for parse in parses if parse.domain == (domain or parses[0].domain)]
        return {"domain": domain, "acts": gather(nbest, chosen, self.settings.unheard_fit, typed)}
