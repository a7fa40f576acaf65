"""From one hypothesis to its routed parses: mask, embed, parse in the likely domains, and weigh."""

import functools
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime

import numpy as np
from rapidfuzz.distance import Levenshtein

from agent.discourse.acts import DICTATION, Act, Parse, mass, of_type
from agent.discourse.state import Discourse
from agent.errors import WaylineError
from agent.installed import installed, load
from agent.speech.languages import ENGLISH
from agent.understanding.context import Context
from agent.understanding.domain import DomainParser, DomainParsers
from agent.understanding.encoder import model_for
from agent.understanding.grammar import Grammar
from agent.understanding.masking import PLACE, STREET, masked
from agent.understanding.meaning import Floats, Meanings, as_sentence
from agent.understanding.parser import Parser
from agent.understanding.queries import clauses
from agent.understanding.router import EMERGENCY, OFF_TOPIC, Router, Situation, is_common, read_weights
from agent.understanding.taught import TAUGHT, IsTaught, Match, Taught
from agent.understanding.wordings import ENGINE, OWN_FOLDER, Wordings, read_folder
from agent.understanding.words import Words, length_in_words, words_of

_EXPLAINED, _ALARMING = 0.5, 0.5
_PLAINLY_ROUTED, _WORDS_FOR_EACH_SLIP = 0.8, 2
_FEWEST_WORDS, _MOST_CLAUSES = 3, 4
# What a gloss leaves out is mostly the content.
_CONTENT_PER_WORD, _MOST_AS_SAID = 3.5, 0.8
_AN_ALARM, _NO_CHANCE = 0.25, 0.01
_FOR_A_BARE_QUESTION = 0.9
_AS_TAUGHT, _FOR_A_FULL_PARSE, _A_NAME = 0.8, 0.15, 3
_SPELL = (Act("command", value="spell"),)
_latest: dict[str, tuple[Mapping[str, Wordings], Meanings]] = {}


@dataclass(frozen=True)
class Heard:
    """One hypothesis, and the call that it was heard in."""

    text: str
    now: datetime
    discourse: Discourse
    typed: bool
    offered: DomainParsers
    """The domains that speak its language."""
    language: str = ENGLISH
    in_english: Callable[[str, str], str] = lambda text, domain: text
    """The words as a domain's parser knows them."""
    unglossed: Callable[[str], float] = lambda text: 0.0
    """The share of the words that `in_english` does not know."""
    parse: Callable[[DomainParser, str, Context], Parse] = lambda domain, text, context: domain.parse(text, context)
    unlikely: frozenset[str] = frozenset()
    """The domains that made nothing of a likelier hypothesis. Only a name or the meaning brings one back."""


@dataclass
class Understander:
    domains: DomainParsers
    _taught: dict[tuple[str, str], Taught] = field(default_factory=dict)

    @functools.cached_property
    def router(self) -> Router:
        return Router(self.meanings(ENGLISH), read_weights())

    def meanings(self, language: str) -> Meanings:
        """An import seldom changes the examples, so the fit is shared from one state of the data to the next."""
        encoder = model_for(language).name
        if encoder not in _latest or _latest[encoder][0] != self._wordings:
            _latest[encoder] = self._wordings, Meanings(self._wordings, language)
        return _latest[encoder][1]

    def taught(self, language: str) -> dict[str, Taught]:
        """For each domain that an operator has taught."""
        found = {}
        for name, domain in self.domains.items():
            if isinstance(domain, IsTaught) and domain.taught:
                if (key := (name, model_for(language).name)) not in self._taught:
                    self._taught[key] = Taught(domain.taught, self.meanings(language))
                found[name] = self._taught[key]
        return found

    def understand_all(self, heard: Heard, texts: Sequence[str], made: Sequence[Parse] = ()) -> list[Parse]:
        """A list of hypotheses, likeliest first. Those in `made` are not read again.

        Most differ from the first by a word. If that one is plainly a domain's, they go where it went, unembedded.
        """
        parses: list[Parse] = []
        for text in texts:
            lead = max((each for each in parses if each.text == texts[0]), key=lambda each: each.p, default=None)
            if earlier := [each for each in made if each.text == text]:
                parses += earlier
            elif (
                lead
                and heard.language == ENGLISH
                and DICTATION not in heard.discourse.topic().asked
                and self._goes_with(text, lead)
            ):
                parses.append(self._beside(replace(heard, text=text), lead))
            else:
                idle = frozenset(each.domain for each in parses if each.text == texts[0] and each.p < _NO_CHANCE)
                parses += self.understand(replace(heard, text=text, unlikely=idle))
        return parses

    def _goes_with(self, text: str, lead: Parse) -> bool:
        words = words_of(lead.text)
        is_plain = (
            lead.domain != ENGINE and lead.p >= _PLAINLY_ROUTED and not isinstance(self.domains[lead.domain], IsTaught)
        )
        is_alike = Levenshtein.distance(words_of(text), words) <= len(words) // _WORDS_FOR_EACH_SLIP
        return is_plain and is_alike and not any(act.type == "unexplained" and act.slot for act in lead.acts)

    def _beside(self, heard: Heard, lead: Parse) -> Parse:
        sentence, _ = self._masked(heard.in_english(lead.text, ""), heard.offered)
        scores = self._scores(replace(heard, text=lead.text), sentence)
        return replace(self._parse(heard, scores, lead.domain), p=lead.p)

    def understand(self, heard: Heard) -> list[Parse]:
        """A dictation or a taught question takes the place of what was routed. An emergency is never lost."""
        routed = self._routed(heard)
        best, active = max(routed, key=lambda each: each.p), heard.discourse.domain
        asked = heard.discourse.topic().asked
        is_an_alarm = sum(each.p * mass(each.acts, "command", value=EMERGENCY) for each in routed) >= _AN_ALARM
        if active and DICTATION in asked and (is_an_alarm or not _breaks_off(best, asked)):
            acts = (Act("inform", DICTATION.slot, heard.text), *[Act("query", value=EMERGENCY)] * is_an_alarm)
            return [Parse(heard.text, active, "full", 1.0, acts)]
        if is_an_alarm:
            return routed
        # A domain that spells its own names has this request only while it is active.
        if spell := [each for each in routed if each.acts == _SPELL and each.domain in (active, ENGINE)]:
            return [replace(spell[0], p=1.0)]
        for name, taught in self.taught(heard.language).items():
            if best.level == "full" and best.domain != ENGINE and not taught.shares_words(heard.text):
                continue
            if isinstance(domain := heard.offered.get(name), IsTaught):
                match = taught.match(heard.text, domain.in_force(heard.now))
                # The thresholds were tuned in English. Elsewhere the router must agree that it is an agency's matter.
                is_trusted = heard.language == ENGLISH or any(act.slot in domain.matters for act in best.acts)
                if match and (match.is_sure or is_trusted) and _gives_way(best, match, asked):
                    others = (replace(each, p=0.0) for each in routed if each.domain != name)
                    return [Parse(heard.text, name, "full", 1.0, _queries(match)), *others]
        return routed

    def _routed(self, heard: Heard) -> list[Parse]:
        if heard.language == ENGLISH and (split := self._for_two_domains(heard)):
            first, other = split
            waits = Act("unexplained", other)
            return [
                replace(each, text=heard.text, acts=each.acts + (waits,) * (bool(each.acts) and each.domain != ENGINE))
                for each in self.router.route(*self.parses(replace(heard, text=first)))
            ]
        return self.router.route(*self.parses(heard))

    def _for_two_domains(self, heard: Heard) -> tuple[str, str] | None:
        """The first of two questions, and the other domain that the second is for. A turn has only one domain."""
        words = words_of(heard.text)
        found = list(clauses(words))
        if len(found) < 2:
            return None
        halves = [as_sentence(each, heard.text) for each in (words[: found[-1].start], words[found[-1].start + 1 :])]
        scores = (self.router.meanings.scores(self._masked(half, heard.offered)[0]) for half in halves)
        first, second = (self.router.opened_by(each, heard.offered) for each in scores)
        return (halves[0], second) if first and second and first != second else None

    def parses(self, heard: Heard, scores: Floats | None = None) -> tuple[Situation, Sequence[Parse]]:
        """Before they are weighed. In fitting, an example's `scores` are those that it has when left out."""
        router, discourse = self.router, heard.discourse
        sentence, with_names = self._masked(heard.in_english(heard.text, ""), heard.offered)
        scores = self._scores(heard, sentence) if scores is None else scores
        situation = Situation(
            heard.text, scores, discourse, heard.typed, list(heard.offered), heard.language != ENGLISH
        )
        likely = (
            name
            for name in router.likely(situation, heard.unlikely)
            if name == discourse.domain or heard.offered[name].is_in_menus
        )
        made = {name: self._parse(heard, scores, name) for name in dict.fromkeys([*likely, *sorted(with_names)])}
        # A misheard name is not masked, and misleads the encoder. So if the words are not yet explained, all may try.
        if not any(each.acts and each.fit >= _EXPLAINED for each in made.values()):
            others = (name for name in heard.offered if name not in made and name not in heard.unlikely)
            made |= {name: self._parse(heard, scores, name) for name in others}
        parses = [made[name] for name in heard.offered if name in made]
        if discourse.domain not in heard.offered:
            context = Context(heard.now, discourse.topic(ENGINE), heard.typed)
            common = _common_parser().parse(heard.in_english(heard.text, ""), context)
            parses += [common] * (common.level == "full")
        return situation, [replace(parse, text=heard.text) for parse in parses]

    def _parse(self, heard: Heard, scores: Floats, name: str) -> Parse:
        router, discourse = self.router, heard.discourse

        def meant(clause: Words | None) -> Mapping[str, float]:
            if clause is None:
                return router.meant(scores, name)
            return router.meant(router.meanings.scores(self._masked(" ".join(clause), heard.offered)[0]), name)

        context = Context(heard.now, discourse.topic(name), heard.typed, discourse.domain, meant=meant)
        context = replace(context, is_likely=router.may_open(scores, name))
        return replace(heard.parse(heard.offered[name], heard.in_english(heard.text, name), context), text=heard.text)

    def _scores(self, heard: Heard, sentence: str) -> Floats:
        """Another language is read as it was said, as far as its gloss in English leaves words out."""
        scores = self.router.meanings.scores(sentence)
        if heard.language == ENGLISH:
            return self._with_its_request(heard, scores)
        if not (share := min(_MOST_AS_SAID, _CONTENT_PER_WORD * heard.unglossed(heard.text))):
            return scores

        def mask(word: re.Match[str]) -> str:
            said = self._masked(word[0], heard.offered)[0]
            return said if said in (PLACE, STREET) else word[0]

        as_said = re.sub(r"[A-Z][A-Za-z]+", mask, heard.text).lower().strip("¿¡?!.。？！ ")
        return (1 - share) * scores + share * self.meanings(heard.language).scores(as_said)

    def _with_its_request(self, heard: Heard, scores: Floats) -> Floats:
        """In a ramble, the one clause that asks for something counts as much as the whole. An emergency is not cut."""
        found = [each for each in re.split(r"[,.?!;]\s", heard.text) if len(each.split()) >= _FEWEST_WORDS]
        if len(found) < 2:
            return scores
        meanings = self.router.meanings
        each = [meanings.scores(self._masked(clause, heard.offered)[0]) for clause in found[-_MOST_CLAUSES:]]
        request = max(scores, *each, key=self.router.of_a_domain)
        halfway = ((scores + request) / 2).astype(np.float32)
        return scores if self.router.shares(scores)["emergency"] >= _ALARMING else halfway

    @staticmethod
    def _masked(text: str, domains: DomainParsers) -> tuple[str, set[str]]:
        words, knowing = masked(words_of(text), {name: domain.stand_in for name, domain in domains.items()})
        return as_sentence(words, text), knowing

    @functools.cached_property
    def _wordings(self) -> Mapping[str, Wordings]:
        """Domains that are off count too, so that their questions are refused and not taken for another's."""
        wordings = {name: each.examples() for name, each in self.domains.items()}
        # A domain takes over a matter that the line would turn away by listing all its examples.
        taken = {example for some in wordings.values() for each in some.values() for example in each.examples}
        own = read_folder(OWN_FOLDER)
        wordings[ENGINE] = {name: each for name, each in own.items() if not taken.issuperset(each.examples)}
        for name in installed().keys() - wordings.keys():
            with suppress(WaylineError):
                wordings[name] = load(name).examples()
        return wordings


def _breaks_off(best: Parse, asked: Sequence[Act]) -> bool:
    """A plain yes, no or command ends a dictation. Once it has been read back, so does a plain new question."""
    return best.level == "full" and (is_common(best) or bool(of_type(asked, "offer") and of_type(best.acts, "query")))


def _gives_way(best: Parse, match: Match, asked: Sequence[Act]) -> bool:
    """Other talk does. A domain's parse does only if the sentence is more like the taught question."""
    if best.domain == ENGINE and all(act.value in (OFF_TOPIC, "unavailable") for act in best.acts):
        # A doubtful match is not worth a question if the sentence is more like one of a domain's.
        return match.is_likely or all(match.likeness >= each for name, each in match.rivals.items() if name != ENGINE)
    slots = {act.slot for act in of_type(best.acts, "inform")}
    if best.level == "full" and (is_common(best) or any(act.slot in slots for act in asked if act.type != "echo")):
        return False
    least = match.rivals.get(best.domain, 0.0) * (1.0 if slots else _FOR_A_BARE_QUESTION)
    if best.level == "full" and slots:
        # A bare name is a place to go, though a taught question may hold it too.
        least = _AS_TAUGHT if length_in_words(best.text) <= _A_NAME else least + _FOR_A_FULL_PARSE
    return match.is_likely and match.likeness >= least


def _queries(match: Match) -> tuple[Act, ...]:
    """Enough to be answered outright, to be answered with the question said back, or only to be asked about."""
    shares = (1.0 if match.is_sure else 0.75,) if match.is_likely and len(match.questions) == 1 else (0.5, 0.45)
    return tuple(Act("query", TAUGHT, question, p) for question, p in zip(match.questions, shares, strict=False))


@functools.cache
def _common_parser() -> Parser:
    return Parser(ENGINE, Grammar())
