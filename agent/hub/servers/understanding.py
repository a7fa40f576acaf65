"""Servers between the caller's input and the acts it stands for."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from agent.dialogue.confirmation import DialogueSettings
from agent.dialogue.domain import Context, Domain, Domains
from agent.dialogue.keypad import numbered_domains
from agent.dialogue.meta import MetaManager, opening
from agent.dialogue.pointing import Selection
from agent.dialogue.screen import screen_of
from agent.dialogue.state import DialogueState, Tongue, Topic
from agent.hub.operations import Token, operation
from agent.languages.interpreter import Interpreter
from agent.languages.names import speaks
from agent.speech.hypothesis import Hypothesis
from agent.speech.languages import ENGLISH
from agent.understanding.acts import Act, Parse
from agent.understanding.chart import best_cover
from agent.understanding.common import common_acts
from agent.understanding.gatherer import choose_domain, gather
from agent.understanding.grammar import Grammar
from agent.understanding.lexicon import Lexicon
from agent.understanding.overriding import overriding_command
from agent.understanding.words import words_of


@dataclass(frozen=True)
class KeyboardServer:
    meta: MetaManager

    @operation("nbest", "typed")
    def read_text(self, text: str) -> Token:
        return {"nbest": [Hypothesis(text, 1.0)], "typed": True}

    @operation("nbest", "typed", "parses")
    def read_keys(self, keys: str, state: DialogueState, now: datetime) -> Token:
        """Keys answer the question at hand. Before a domain is chosen, a run of digits may be any one's."""
        active, domains = state.discourse.domain, self.meta.offered(state.tongue)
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
    interpreter: Interpreter | None = None

    @operation("glossed")
    def gloss(self, nbest: list[Hypothesis], tongue: Tongue) -> Token:
        """The list in English words, for the servers that go by words rather than acts."""
        if tongue.code == ENGLISH:
            return {"glossed": None}
        return {"glossed": [replace(each, text=self._in_english(each.text, tongue.code)) for each in nbest]}

    def _in_english(self, text: str, code: str, domain: str = "") -> str:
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
        tongue: Tongue | None = None,
    ) -> Token:
        """`parses` are those of an earlier hearing in the same turn, which need not be made again."""
        made = {(parse.domain, parse.text): parse for parse in parses or ()}
        code = (tongue or state.tongue).code
        speaking = {name: each for name, each in self.domains.items() if code == ENGLISH or speaks(each, code)}
        texts = dict.fromkeys(
            hypothesis.text for hypothesis in (nbest[:1] if self.settings.top_hypothesis_only else nbest)
        )
        parses = [
            made.get((name, text))
            or replace(_parse(domain, self._in_english(text, code, name), context, pointing), text=text)
            for name, domain in (speaking or self.domains).items()
            for context in [Context(now, state.discourse.topic(name), typed, state.discourse.domain)]
            for text in texts
        ]
        if state.discourse.domain is None and not any(parse.acts for parse in parses):
            # A domain may pass over all that does not name it, and then none has read the commands.
            first = next(iter(speaking or self.domains))
            parses = [
                _as_command(each, self._in_english(each.text, code)) if each.domain == first else each
                for each in parses
            ]
        asked = state.discourse.topic().asked
        for text in texts:
            if command := overriding_command(self._in_english(text, code), self.domains, speaking, asked):
                acts = (Act("command", value=command),)
                parses = [Parse(text, each.domain, "full", 1.0, acts) if each.text == text else each for each in parses]
        return {"parses": parses}


def _as_command(parse: Parse, english: str) -> Parse:
    words = words_of(english)
    cover = best_cover(words, _common_grammar().pieces(words))
    acts = common_acts(cover, (), ()) if cover.level == "full" else ()
    return Parse(parse.text, parse.domain, "full", cover.fit, tuple(acts)) if acts else parse


_common_grammar = functools.cache(Grammar)


def _parse(domain: Domain, text: str, context: Context, pointing: tuple[Selection, ...]) -> Parse:
    pointed = (screen_of(domain).parse(text, context, each) for each in pointing if each.domain == domain.name)
    return next(filter(None, pointed), None) or domain.parse(text, context)


@dataclass(frozen=True)
class GathererServer:
    settings: DialogueSettings

    @operation("domain", "acts")
    def gather(self, nbest: list[Hypothesis], parses: list[Parse], state: DialogueState, typed: bool = False) -> Token:
        is_answering = not typed and any(act.type != "echo" for act in state.discourse.topic().asked)
        # The active domain has made no parse if it does not speak the language that the caller has turned to.
        active = state.discourse.domain if any(each.domain == state.discourse.domain for each in parses) else None
        domain = choose_domain(nbest, parses, active, is_answering and bool(active))
        # With no domain chosen, any one of them has read the commands.
        chosen = [parse for parse in parses if parse.domain == (domain or parses[0].domain)]
        return {"domain": domain, "acts": gather(nbest, chosen, self.settings.unheard_fit, typed)}
