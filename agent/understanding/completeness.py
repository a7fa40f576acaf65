"""Whether the words so far make a whole turn, and whether they are meant to stop our prompt."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import yaml

from agent.discourse.acts import DICTATION, Act, mass, of_type
from agent.speech.hypothesis import Hypothesis
from agent.understanding.words import Words, words_of

Completeness = Literal["wordless", "unfinished", "complete", "answer", "yes"]
_LIKELY, _POSSIBLE, _FAINT = 0.7, 0.35, 0.15
# A weak last word is often only in a lower hypothesis, and a needless wait costs far less than cutting a caller off.
_MAY_GO_ON = 0.08
_IDLE = ("", "off_topic", "remark", "insult")


@dataclass(frozen=True)
class _FloorWords:
    dangling: frozenset[str]
    closing_pairs: frozenset[str]
    listening: frozenset[str]


@functools.cache
def _floor_words() -> _FloorWords:
    lists = yaml.safe_load((Path(__file__).parent / "grammars/en.floor.yaml").read_text(encoding="utf-8"))
    return _FloorWords(
        frozenset(lists["dangling"].split()), frozenset(lists["closing_pairs"]), frozenset(lists["listening"].split())
    )


def completeness(nbest: Sequence[Hypothesis], acts: Sequence[Act], asked: Sequence[Act]) -> Completeness:
    if not nbest:
        return "wordless"
    if DICTATION in asked and of_type(acts, "inform"):
        return "unfinished"
    is_choice = bool(of_type(asked, "choose"))
    dangling = sum(each.p for each in nbest if _dangles(words_of(each.text), is_choice))
    if dangling >= _MAY_GO_ON * sum(each.p for each in nbest) or _total(acts) < _FAINT:
        return "unfinished"
    if of_type(asked, "confirm", "offer") and mass(acts, "affirm") >= _LIKELY and len(words_of(nbest[0].text)) <= 2:
        return "yes"
    wanted = {act.slot for act in of_type(asked, "request", "choose")}
    return "answer" if any(act.slot in wanted and act.p >= _LIKELY for act in of_type(acts, "inform")) else "complete"


def takes_floor(nbest: Sequence[Hypothesis], acts: Sequence[Act], asked: Sequence[Act]) -> bool:
    listening = sum(each.p for each in nbest if _floor_words().listening.issuperset(words_of(each.text)))
    if listening >= _POSSIBLE * sum(each.p for each in nbest):
        return False
    # The recognizer also hears "thank you" and "hello" in noise.
    meant = [act for act in acts if (act.type, act.value) not in (("command", "thanks"), ("command", "hello"))]
    if not of_type(asked, "confirm", "offer"):
        meant = [act for act in meant if act.type != "affirm"]
    return _total(meant) >= _POSSIBLE


def _total(acts: Sequence[Act]) -> float:
    """Talk that is not ours neither ends a turn early nor stops a prompt. A complaint, say, is ours."""
    return sum(act.p for act in acts if (act.type, act.value) != ("command", "off_topic") or act.slot not in _IDLE)


def _dangles(words: Words, is_choice: bool) -> bool:
    *before, last = words or ("",)
    follows_a_number = bool(before) and before[-1].isdigit()
    if last.isdigit() or (last in ("one", "oh") and (follows_a_number or not before)):
        # Numbers are read out in groups, and a lone digit may be the hour of "five ... thirty".
        is_read_out = all(word.isdigit() for word in before) or follows_a_number
        return not is_choice and (is_read_out or len(last) == 1)
    if last == "a" and follows_a_number:
        return False
    return last in _floor_words().dangling and " ".join(words[-2:]) not in _floor_words().closing_pairs
