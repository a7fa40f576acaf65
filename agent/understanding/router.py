"""The router: one calibrated distribution over the domains and "none of ours", for each hypothesis.

Its features are the sentence's meaning, how well each likely domain parses it, and the open question. A small network
weighs them. It is fitted by benchmarks/fit_router.py, and none of its weights is any one domain's.
"""

import functools
import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from agent.discourse.acts import Act, Parse, of_type
from agent.discourse.network import Network
from agent.discourse.state import Discourse
from agent.understanding.masking import PERSON, PLACE, STREET
from agent.understanding.meaning import Floats, Meanings
from agent.understanding.plain_english import has_content
from agent.understanding.wordings import ENGINE
from agent.understanding.words import length_in_words

SHIPPED = Path(__file__).with_name("router.json")
EMERGENCY, OFF_TOPIC = "emergency", "off_topic"
ANSWERS = ("affirm", "negate", "unsure")
COMMANDS = ("hello", "thanks", "help", "repeat", "start_over", "scratch", "wait", "person", "goodbye")
_WHEN = ("date", "time", "timing")
_SHORT, _FEW_EXAMPLES = 3, 3
_WORD = re.compile("[a-z]+")
_STAND_INS = f"{PLACE} {STREET} {PERSON}".split()
# Shares of the meaning.
_WORTH_PARSING, _CLEAR = 0.12, 0.5
_LEAST_FIT, _LEAST_MEANING = 1e-4, 0.05

Features = dict[str, float]


class Weights(BaseModel):
    features: dict[str, list[float]]
    """Each one's linear weight, then its weight in each hidden unit."""
    bias: list[float]
    output: list[float]
    sharpness: float
    """Turns the scores of meaning into log odds between questions."""
    fitted_to: str = ""


@functools.cache
def read_weights(path: Path = SHIPPED) -> Weights:
    return Weights.model_validate(json.loads(path.read_bytes()))


@dataclass(frozen=True)
class Situation:
    """What the router knows of a hypothesis before it is parsed."""

    text: str
    scores: Floats
    discourse: Discourse
    typed: bool
    offered: Sequence[str]
    """The domains that can answer, by rank."""
    is_translated: bool = False


class Router:
    def __init__(self, meanings: Meanings, weights: Weights) -> None:
        self.meanings, self._weights = meanings, weights
        rows = np.array([*weights.features.values()])
        self._network = Network(rows[:, 0], rows[:, 1:], np.array(weights.bias), np.array(weights.output))
        self._numbers = {label: number for number, label in enumerate(meanings.labels)}
        labels, opens = meanings.labels, ~meanings.follows_up
        self._names = np.array([name for _, name in labels])
        self._of = {name: meanings.domains == name for name in set(meanings.domains)}
        own = self._of[ENGINE]
        self._groups = {
            "follow_up": meanings.follows_up,
            "emergency": own & (self._names == EMERGENCY),
            "answer": own & np.isin(self._names, ANSWERS),
            "command": own & np.isin(self._names, COMMANDS),
            "talk": own & ~np.isin(self._names, (EMERGENCY, *ANSWERS, *COMMANDS)),
        }
        self._groups |= {f"{name} opens": mask & opens for name, mask in self._of.items() if name != ENGINE}
        self._groups |= {f"{name} follows": mask & ~opens for name, mask in self._of.items() if name != ENGINE}
        self._matrix = np.array([*self._groups.values()], np.float32)

    def shares(self, scores: Floats) -> Mapping[str, float]:
        """The meaning's scores, summed over each kind of sentence."""
        return dict(zip(self._groups, np.clip(self._matrix @ scores, 0, 1).tolist(), strict=True))

    def likely(self, situation: Situation, unlikely: Container[str]) -> list[str]:
        """The domains that are worth parsing in full."""
        shares = self.shares(situation.scores)
        is_short = length_in_words(situation.text) <= _SHORT and not situation.discourse.domain
        return [
            name
            for name in situation.offered
            if (is_short and name not in unlikely)
            or situation.is_translated
            or name == situation.discourse.domain
            or shares.get(f"{name} opens", 1.0) + shares.get(f"{name} follows", 0.0) >= _WORTH_PARSING
        ]

    def opened_by(self, scores: Floats, offered: Iterable[str]) -> str | None:
        """The domain that a sentence is clearly a new question for, by meaning alone."""
        shares = self.shares(scores)
        return next((name for name in offered if shares.get(f"{name} opens", 0.0) >= _CLEAR), None)

    def of_a_domain(self, scores: Floats) -> float:
        """The most of the meaning that any one domain has."""
        return max(float(scores[mask].sum()) for name, mask in self._of.items() if name != ENGINE)

    def may_open(self, scores: Floats, domain: str) -> bool:
        """The sentence may well be one of the domain's opening questions."""
        return self.shares(scores).get(f"{domain} opens", 1.0) >= _WORTH_PARSING

    def meant(self, scores: Floats, domain: str) -> dict[str, float]:
        """Each of the domain's questions, against one another and against what is no domain's."""
        p = self._softmax(scores, (self.meanings.domains == domain) | self._of[ENGINE])
        return {
            name: float(each) for (owner, name), each in zip(self.meanings.labels, p, strict=True) if owner == domain
        }

    def _softmax(self, scores: Floats, among: NDArray[np.bool_]) -> Floats:
        odds: Floats = np.exp(self._weights.sharpness * scores) * among
        odds /= odds.sum()
        return odds

    def route(self, situation: Situation, parses: Sequence[Parse]) -> list[Parse]:
        """The parses, and the engine's own, each with its probability."""
        candidates = self.candidates(situation, parses)
        rows = np.array([[each.get(name, 0.0) for name in self._weights.features] for _, each in candidates])
        scores = self._network.scores(rows)
        odds = np.exp(scores - scores.max())
        p = {parse: round(float(each), 4) for (parse, _), each in zip(candidates, odds / odds.sum(), strict=True)}
        return [replace(parse, p=p.get(parse, 0.0)) for parse in dict.fromkeys([*parses, *p])]

    def candidates(self, situation: Situation, parses: Sequence[Parse]) -> list[tuple[Parse, Features]]:
        shares, discourse, text = self.shares(situation.scores), situation.discourse, situation.text
        off = [name for name in self._of if name not in (ENGINE, *situation.offered)]
        wanted = max((shares[f"{name} opens"] for name in off), default=0.0)
        is_short = float(length_in_words(text) <= _SHORT)
        is_answer = any(act.type != "echo" and act.slot for act in discourse.topic().asked)
        emergency = Parse(text, ENGINE, "full", 1.0, (Act("command", value=EMERGENCY),))
        own = [(each, _features(each, situation, shares)) for each in parses if _is_a_candidate(each, discourse)]
        telling = self._telling_words(text)
        for parse, features in own:
            features["telling word"] = telling.get(parse.domain, 0.0)
        compared = ("fit", "opens", "full", "telling word", "log meaning", "log fit")
        best = {name: max((features[name] for _, features in own), default=0.0) for name in compared}
        whole = max((features["full"] * features["fit"] for _, features in own), default=0.0)
        for parse, features in own:
            features |= {f"{name}, against the best": features[name] - value for name, value in best.items()}
            rivals = [each for each, _ in own if each is not parse]
            features["skips a rival's keyword"] = float(any(parse.skipped & each.keywords for each in rivals))
            features["has a keyword that its rivals skip"] = float(
                bool(rivals) and any(all(word in each.skipped for each in rivals) for word in parse.keywords)
            )
            asked = (self._numbers.get((parse.domain, act.value)) for act in of_type(parse.acts, "query"))
            likeness = (float(situation.scores[number]) for number in asked if number is not None)
            features["its question's meaning"] = max(likeness, default=0.0)
        return [
            *own,
            (emergency, {"emergency": 1.0, "emergency: meaning": shares["emergency"], "emergency: explained": whole}),
            (
                self._none_of_ours(situation, off),
                {
                    "none: talk": shares["talk"],
                    "none: command": shares["command"],
                    "none: a domain that is off": wanted,
                    "none: best opening": best["opens"],
                    "none: telling word": max((p for name, p in telling.items() if name != ENGINE), default=0.0),
                    "none: follow-up": shares["follow_up"],
                    "none: under way": float(discourse.domain is not None),
                    "none: translated": float(situation.is_translated),
                    "none: short": is_short,
                    "none: short talk": is_short * shares["talk"],
                    "none: spoken": float(not situation.typed),
                    "none: spoken answer": float(is_answer and not situation.typed),
                },
            ),
        ]

    def _telling_words(self, text: str) -> dict[str, float]:
        """For each domain, the most that one word points to it. In a ramble the encoder can miss a "drive"."""
        known = [self._by_word[word] for word in _WORD.findall(text.lower()) if word in self._by_word]
        return dict(zip(self._of, np.max(known, axis=0).tolist(), strict=True)) if known else {}

    @functools.cached_property
    def _by_word(self) -> dict[str, list[float]]:
        """The share of the examples with that word that are each domain's."""
        holders: dict[str, Counter[str]] = defaultdict(Counter)
        for (domain, _), examples in zip(self.meanings.labels, self.meanings.examples, strict=True):
            for word in (word for example in examples for word in set(_WORD.findall(example.lower()))):
                holders[word][domain] += 1
        return {
            word: [counts[name] / (counts.total() + _FEW_EXAMPLES) for name in self._of]
            for word, counts in holders.items()
            if counts.total() > _FEW_EXAMPLES and has_content(word) and word not in _STAND_INS
        }

    def _none_of_ours(self, situation: Situation, off: Sequence[str]) -> Parse:
        """What the words are if no domain has them: a command in other words, other talk, or noise."""
        among = self._of[ENGINE] & ~self._groups["emergency"]
        for name in off:
            among |= self._groups[f"{name} opens"]
        scores = np.where(among, situation.scores, 0)
        domain, name = self.meanings.labels[int(scores.argmax())]
        p, shares = float(self._softmax(scores, among).max()), self.shares(scores)
        is_a_sentence = length_in_words(situation.text) >= _SHORT
        if domain != ENGINE and shares[f"{domain} opens"] >= _CLEAR:
            act = Act("command", domain, "unavailable")
        elif name in COMMANDS and domain == ENGINE and scores.max() >= _CLEAR:
            act = Act("command", value=name, p=p)
        elif shares["talk"] >= _CLEAR / 2 and is_a_sentence:
            is_named = domain == ENGINE and name not in (*COMMANDS, *ANSWERS) and p >= _CLEAR
            act = Act("command", name if is_named else "", OFF_TOPIC)
        else:
            return Parse(situation.text, ENGINE, "none", 0.0, ())
        return Parse(situation.text, ENGINE, "none", min(1.0, float(scores.sum())), (act,))


def is_common(parse: Parse) -> bool:
    """It holds only what means the same in every domain: yes, no and commands."""
    return all(act.type in ("affirm", "negate", "command") for act in parse.acts)


def _is_a_candidate(parse: Parse, discourse: Discourse) -> bool:
    """Yes, no and commands are the active domain's. With none active, the engine reads them."""
    return bool(parse.acts) and (parse.domain in (discourse.domain, ENGINE) or not is_common(parse))


def _features(parse: Parse, situation: Situation, shares: Mapping[str, float]) -> Features:
    discourse, name = situation.discourse, parse.domain
    is_active, topic = name == discourse.domain, discourse.topic(name)
    given: dict[str, float] = {}
    for act in of_type(parse.acts, "inform", "deny"):
        given[act.slot] = min(1.0, given.get(act.slot, 0.0) + act.p)
    names = sum(p for slot, p in given.items() if slot not in _WHEN)
    asks, common = bool(of_type(parse.acts, "query")), is_common(parse)
    opens, follows = shares.get(f"{name} opens", 0.0), shares.get(f"{name} follows", 0.0)
    is_full, is_short = parse.level == "full", length_in_words(parse.text) <= _SHORT
    in_question = {act.slot for act in of_type(topic.asked, "request", "confirm", "choose")} if is_active else set()
    # The "no" in "no, Delta 140" belongs to whoever made the offer.
    takes_an_answer = of_type(discourse.topic().asked, "offer") and of_type(parse.acts, "affirm", "negate")
    is_open = any(act.type != "echo" and act.slot for act in discourse.topic().asked)
    is_others_turn = not is_active and (is_open or bool(takes_an_answer))
    fit = min(1.0, parse.fit)
    leaves = discourse.domain is not None and not is_active and topic.question is None
    features = {
        "domain": 1.0,
        "opens": opens,
        "opens, root": math.sqrt(opens),
        "own follow-up": follows,
        "log meaning": math.log(opens + follows + _LEAST_MEANING),
        "translated": situation.is_translated,
        "other talk": shares["talk"],
        "fit": fit,
        "log fit": math.log(max(fit, _LEAST_FIT)),
        "full": is_full,
        "short": is_short * fit,
        "one name": min(names, 1.0),
        "two names": min(max(names - 1, 0.0), 1.0),
        "name that fits": min(names, 1.0) * fit,
        "asks": asks,
        "asks in full": asks and is_full,
        "asks and names": asks * min(names, 1.0),
        "unknown name": min(1.0, sum(act.p for act in of_type(parse.acts, "unknown"))),
        "yes, no or command": common,
        "yes, no or command: meaning": common * (shares["answer"] + shares["command"]),
        "yes, no or command: fit": common * fit,
        "active": is_active,
        "active: fit": is_active * fit,
        "active: follow-up": is_active * shares["follow_up"],
        "active: own follow-up": is_active * follows,
        "active: answer": is_active * (shares["answer"] + shares["command"]),
        "active: spoken": is_active and not situation.typed,
        "answers the question": max((given.get(slot, 0.0) for slot in in_question), default=0.0),
        "speaks to the question": any(act.slot in in_question for act in parse.acts),
        "cuts in": is_others_turn,
        "cuts in: spoken": is_others_turn and not situation.typed,
        "resumes": not is_active and topic.question is not None,
        "resumes: unfinished": not is_active and any(act.type != "echo" for act in topic.asked),
        "leaves": leaves,
        "leaves: opens": leaves * opens,
        "leaves: follow-up": leaves * shares["follow_up"],
        "leaves: short": leaves and is_short,
        "only a time": bool(given) and not names and not asks,
        "first subject": discourse.domain is None,
        "first by rank": name == situation.offered[0],
    }
    return {key: float(value) for key, value in features.items()}
