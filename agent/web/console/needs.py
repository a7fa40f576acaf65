"""What callers needed and did not get, in groups, the commonest first."""

import asyncio
import threading
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Row

import numpy as np
from fastapi import APIRouter, Request, Response

from agent.evaluation.needs import unanswered_words
from agent.evaluation.replay.call import NoLog
from agent.runtime.conversation import Conversation
from agent.runtime.system import System
from agent.speech.languages import ENGLISH
from agent.turnlog.index import MOST_NEEDS, CallIndex
from agent.understanding.lexicon import sound_alike, vocabulary_of
from agent.understanding.meaning import Floats, as_sentence
from agent.understanding.understander import Understander
from agent.understanding.words import words_of
from agent.web.console.chores import Chores
from agent.web.console.naming import name_of
from agent.web.console.pages import page
from db.names import OperatorName, load_names
from db.rehearsal import rehearsing

_MOST_SHOWN = 30
_MOST_SUGGESTIONS = 3
# The least mean cosine within a group. A split topic misleads less than a mixed one, so it is on the high side.
_ALIKE = 0.45


@dataclass(frozen=True)
class Need:
    turns: Sequence[Row]
    """The latest first."""

    @property
    def wordings(self) -> list[str]:
        """The commonest first."""
        return [said for said, _ in Counter(turn["said"] for turn in self.turns).most_common()]

    @property
    def calls(self) -> list[Row]:
        """One turn of each."""
        return list({turn["key"]: turn for turn in self.turns}.values())


def names_needed(index: CallIndex, entries: Sequence[OperatorName]) -> tuple[dict[int, Need], list[Need]]:
    """What each entry would have caught, by its id, and the rest. A group is the spellings that one alias catches."""
    turns = [turn for turn in index.unknown_names() if words_of(turn["said"])]
    entries = [entry for entry in entries if words_of(entry.said)]
    spellings = [*(entry.said for entry in entries), *Need(turns).wordings]
    leaders: list[int] = list(range(len(entries)))
    leader_of = {}
    for at, alike in list(enumerate(sound_alike(spellings)))[len(entries) :]:
        leader_of[spellings[at]] = leader = next((each for each in leaders if alike[each]), at)
        leaders += [at] * (leader == at)
    groups = defaultdict(list)
    for turn in turns:
        groups[leader_of[turn["said"]]].append(turn)
    caught = {entry.id: Need(groups.pop(at, [])) for at, entry in enumerate(entries)}
    return caught, _commonest_first(list(groups.values()))


def grouped(directions: Floats) -> list[int]:
    """A group's number for each, by average-linkage clustering."""
    from scipy.cluster.hierarchy import fcluster, linkage

    if len(directions) < 2:
        return [0] * len(directions)
    return list(fcluster(linkage(directions, "average", "cosine"), 1 - _ALIKE, "distance"))


class Questions:
    """It remembers only the sentences that are still in the index, so that what is erased goes from here too."""

    def __init__(self, system: System, index: CallIndex) -> None:
        self._system, self._index, self._lock = system, index, threading.Lock()
        self._directions: dict[tuple[str, str], Floats] = {}

    def needed(self) -> list[Need]:
        turns, understander = self._index.unanswered(), Understander(self._system.domains)
        served = self._system.config.languages.served
        keys = [(turn["language"] if turn["language"] in served else ENGLISH, turn["said"]) for turn in turns]
        with self._lock:
            self._directions = known = {key: self._directions[key] for key in self._directions.keys() & keys}
            for language, said in set(keys) - known.keys():
                sentence = as_sentence(words_of(said), said) if language == ENGLISH else said
                known[language, said] = understander.meanings(language).direction(sentence)
        group_of: dict[tuple[str, str], tuple[str, int]] = {}
        for language in {language for language, _ in keys}:
            own = sorted(key for key in known if key[0] == language)
            numbers = grouped(np.array([known[key] for key in own]))
            group_of |= {key: (language, number) for key, number in zip(own, numbers, strict=True)}
        groups = defaultdict(list)
        for key, turn in zip(keys, turns, strict=True):
            groups[group_of[key]].append(turn)
        return _commonest_first(list(groups.values()))

    def reply_now(self, said: str) -> str | None:
        """The answer that those words would get today at the start of a call, if any."""
        conversation = Conversation(self._system, "a trial", log=NoLog(Path("trial")))
        with rehearsing({}):
            conversation.greet()
            record = conversation.turn(text=said)
        return record.reply if record.answer is not None and not unanswered_words(record) else None


def needs_router(system: System, index: CallIndex, chores: Chores) -> APIRouter:
    router, questions = APIRouter(), Questions(system, index)

    def suggested(need: Need) -> list[str]:
        meant = Counter((turn["domain"], turn["slot"], turn["meant"]) for turn in need.turns if turn["meant"])
        names = (name_of(system, *each) for each, _ in meant.most_common(_MOST_SUGGESTIONS))
        return list(dict.fromkeys(filter(None, names)))

    def tried(needs: Sequence[Need]) -> Iterator[tuple[Need, str | None]]:
        """Until enough have been found that still get no answer."""
        waiting = 0
        for need in needs:
            yield need, (reply := questions.reply_now(need.wordings[0]))
            if (waiting := waiting + (reply is None)) == _MOST_SHOWN:
                return

    def listing(request: Request) -> Response:
        vocabulary = vocabulary_of(system.hub.refresh().domains, system.clock())
        _, names = names_needed(index, load_names(system.engine))
        names = [need for need in names if words_of(need.wordings[0]) not in vocabulary]
        asked = questions.needed()
        shown = list(tried(asked))
        return page(
            request,
            "needs",
            questions=[need for need, reply in shown if reply is None],
            answered=[(need, reply) for need, reply in shown if reply is not None],
            more_questions=len(asked) - len(shown),
            names=[(need, suggested(need)) for need in names[:_MOST_SHOWN]],
            more_names=len(names[_MOST_SHOWN:]),
            most_turns=MOST_NEEDS,
        )

    @router.get("/needs")
    async def needs(request: Request) -> Response:
        chores.keep_up()
        return await asyncio.to_thread(listing, request)

    return router


def _commonest_first(groups: Sequence[Sequence[Row]]) -> list[Need]:
    """By calls, so that a caller who says it three times counts once. Among equals, the latest first."""
    return sorted(map(Need, groups), key=lambda need: -len(need.calls))
