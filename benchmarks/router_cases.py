"""Labelled turns to fit the router on: the examples, the scenarios, SGD, and three sets of riders' own words."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from random import Random

from sgd_corpus import Dialogue
from sgd_travel import NOW, our_acts
from sgd_world import World

from agent.dialogue.domain import Domains
from agent.dialogue.meta import opening
from agent.discourse.state import Discourse, Message, OpenQuestion, Topic
from agent.evaluation.scenarios import read_scenarios, run_scenario
from agent.evaluation.simulation.noisy_channel import NoisyChannel, spelled_out
from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from agent.turnlog.records import TurnRecord
from agent.understanding.context import Context
from agent.understanding.meaning import Floats, Meanings
from agent.understanding.router import ANSWERS, COMMANDS, EMERGENCY
from agent.understanding.understander import Heard
from agent.understanding.wordings import ENGINE

NONE, COMMON = "none of ours", "yes, no or a command"
MONDAY = datetime(2026, 3, 2, 8)
# Names of the sample, for the examples' stand-ins.
NAMES = {
    "Elm Park": ("Kennywood", "Forbes and Murray", "Oakland", "Homestead", "the Waterfront", "Fifth and Craig"),
    "Elm Street": ("Forbes Avenue", "Fifth Avenue", "Murray Avenue"),
}
_NAMES_ITS_SUBJECT = re.compile(r"\b(?:bus|train|ride|flight|fly|plane|air|gate|call|route|wheelchair|bike|fare)", re.I)


@dataclass(frozen=True)
class Case:
    source: str
    heard: Heard
    right: Collection[str]
    """The domains that may have it, or NONE, COMMON or EMERGENCY."""
    scores: Floats | None = None
    weight: float = 1.0


def from_scenarios(system: System) -> Iterator[Case]:
    """A turn is the domain's that it names, or else the last turn's. A scenario counts as far as its first fault."""
    for name, domain in system.domains.items():
        for file in sorted(domain.prompts.parent.glob("scenarios/*.yaml")):
            for scenario in read_scenarios(file):
                turns: list[tuple[Discourse, TurnRecord]] = []

                def note(_: System, conversation: Conversation, record: TurnRecord, turns=turns) -> Sequence[str]:
                    turns.append((conversation.state.discourse, record))
                    return ()

                faults, right, before = run_scenario(system, scenario, note), name, Discourse()
                for step, (after, record) in zip(scenario.turns, turns, strict=False):
                    has_passed = not faults or record is not turns[-1][1]
                    routed = max(record.parses, key=lambda parse: parse.p).domain if record.parses else ENGINE
                    right = routed if has_passed and routed != ENGINE and step.say else step.domain or right
                    is_lost = has_passed and all(act.value == "off_topic" for act in record.acts)
                    texts = step.nbest or ({step.say: 1.0} if step.say else {})
                    # A list's other hypotheses may be about anything.
                    for text, p in list(texts.items())[:1]:
                        heard = Heard(text, scenario.now, before, not step.nbest, system.domains)
                        yield Case("scenarios", heard, {right, COMMON, *[NONE] * is_lost}, weight=p)
                    before = after


def from_examples(meanings: Meanings, domains: Domains, states: Sequence[Discourse], chance: Random) -> Iterator[Case]:
    """Each at the start of a call, or after a turn of a scenario. A follow-up comes after its own domain."""
    answered = [state for state in states if all(act.type == "echo" for act in state.topic().asked)]
    scores = iter(meanings.left_out())
    for (domain, name), examples, follows_up in zip(
        meanings.labels, meanings.examples, meanings.follows_up, strict=True
    ):
        right = {domain} if domain != ENGINE else {EMERGENCY} if name == EMERGENCY else {NONE}
        right |= {COMMON} if domain == ENGINE and name in (*ANSWERS, *COMMANDS, "remark") else set()
        for example in examples:
            text = re.sub("|".join(NAMES), lambda found: chance.choice(NAMES[found[0]]), example)
            active = domain if follows_up else chance.choice([None, None, None, *domains])
            pool = [state for state in (answered if follows_up else states) if state.domain == active]
            heard = Heard(text, MONDAY, chance.choice(pool or [Discourse()]), chance.random() < 0.6, domains)
            if domain in (ENGINE, "bus") and not follows_up and chance.random() < 0.25:
                heard = replace(heard, discourse=_alone("bus"), offered={"bus": domains["bus"]})
            yield Case("examples", heard, right, left_out := next(scores))
            # "Is the bus wheelchair accessible" may also open a call.
            if follows_up and chance.random() < 0.4:
                yield Case("examples", replace(heard, discourse=Discourse()), right, left_out, weight=0.5)
            # After another domain's answer, "how long does it take" is about that answer.
            if follows_up and not _NAMES_ITS_SUBJECT.search(text):
                other = chance.choice([state for state in answered if not state.topic(domain).question])
                yield Case("examples", replace(heard, discourse=other), {other.domain, NONE}, left_out, weight=0.5)


def misheard(cases: Sequence[Case], domains: Domains, chance: Random) -> Iterator[Case]:
    """The same turns as a recognizer might give them. They are still their domain's, or else noise."""
    channel = NoisyChannel(
        phrase for each in domains.values() for phrase in each.prime(Context(MONDAY, Topic())).vocabulary
    )
    for case in cases:
        if nbest := channel.hear(spelled_out(case.heard.text), 0.3, chance):
            yield Case("misheard", replace(case.heard, text=nbest[0].text, typed=False), case.right)


def with_remarks(cases: Sequence[Case], meanings: Meanings, chance: Random) -> Iterator[Case]:
    """The same turns with a word about something else, as in "Friday, it's for my daughter"."""
    remarks = [each for each in meanings.examples[meanings.labels.index((ENGINE, "remark"))] if len(each.split()) < 9]
    for case in cases:
        text = ", ".join(chance.sample([case.heard.text, chance.choice(remarks)], 2))
        yield Case("with remarks", replace(case.heard, text=text), case.right, weight=0.3)


def has_local_names(case: Case) -> bool:
    return any(name in case.heard.text for names in NAMES.values() for name in names)


def from_sgd(dialogues: Sequence[Dialogue], world: World, domains: Domains, chance: Random) -> Iterator[Case]:
    for dialogue in dialogues:
        right = dialogue.service.domain
        for at, turn in enumerate(dialogue.turns):
            active = right if at else chance.choice([None, *(name for name in domains if name != right)])
            question = OpenQuestion(Message("system"), tuple(our_acts(turn, right, world)) if at else ())
            discourse = Discourse().with_topic(active, replace(opening(active), question=question)) if active else None
            yield Case(
                "SGD",
                Heard(turn.text, NOW, discourse or Discourse(), True, domains),
                {right},
                weight=1.0 if at else 2.0,
            )


def from_riders(folder: Path, domains: Domains, states: Sequence[Discourse], chance: Random) -> Iterator[Case]:
    """Their places are not the sample's, so they show how a trip between unknown names reads."""
    under_way = [state for state in states if state.domain == "bus"]
    for text in (folder / "alex-ptien" / "utterances.txt").read_text(encoding="utf-8").splitlines()[::2]:
        yield Case("riders", Heard(text, MONDAY, chance.choice(under_way), False, domains), {"bus"}, weight=0.5)
    for each in json.loads((folder / "munich-chatbot" / "chatbot.json").read_bytes())["sentences"]:
        yield Case("riders", Heard(each["text"], MONDAY, Discourse(), True, domains), {"bus"}, weight=0.5)
    right = {"traffic": {"directions"}, "taxi": {NONE}, "query": {"bus", "directions"}}
    with (folder / "slurp-transport" / "transport.jsonl").open(encoding="utf-8") as lines:
        for each in (each for each in map(json.loads, lines) if each["action"] in right):
            yield Case("riders", Heard(each["sentence"], MONDAY, Discourse(), False, domains), right[each["action"]])


def _alone(domain: str) -> Discourse:
    return Discourse().with_topic(domain, opening(domain))
