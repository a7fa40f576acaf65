"""The caller of Eckert, Levin and Pieraccini: P(caller's acts | system's acts), counted in logs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

from agent.discourse.acts import mass
from agent.evaluation.simulation.errands import Errand, Errands
from agent.evaluation.simulation.wordings import Wordings
from agent.turnlog.records import TurnRecord

Move = tuple[str, ...]
"""The kinds of act in one turn, without the slots' values: ("inform origin", "negate")."""
HANG_UP, SILENCE, NOISE = ("hang up",), ("silence",), ("not understood",)
_MEANT = 0.5
_MOST_EXAMPLES = 50


def system_move(record: TurnRecord) -> Move:
    asked = {f"{act.type} {act.slot or act.value}" for act in record.system_acts if act.type != "echo"}
    return tuple(sorted(asked)) or (("answer",) if record.answer is not None else ("open",))


def caller_move(record: TurnRecord) -> Move:
    if record.input.silence:
        return SILENCE
    kinds = set()
    for act in record.acts:
        value = act.value if act.type in ("query", "command") else None
        if mass(record.acts, act.type, slot=act.slot, value=value) >= _MEANT:
            kinds.add(" ".join(filter(None, (act.type, act.slot, value))))
    return tuple(sorted(kinds)) or NOISE


def exchanges(turns: Sequence[TurnRecord]) -> Iterator[tuple[TurnRecord, Move, str]]:
    """Each reply, with the caller's move after it and its words."""
    for reply, answer in pairwise(turns):
        if not reply.ended:
            yield reply, caller_move(answer), answer.nbest[0].text if answer.nbest else ""
    if turns and not turns[-1].ended:
        yield turns[-1], HANG_UP, ""


@dataclass
class Bigram:
    """One table for each domain. A call belongs to the domain that had most of its turns."""

    counts: dict[tuple[str, Move], Counter[Move]] = field(default_factory=lambda: defaultdict(Counter))
    examples: dict[tuple[str, Move], list[str]] = field(default_factory=lambda: defaultdict(list))
    calls: Counter[str] = field(default_factory=Counter)

    def learn(self, calls: Iterable[Sequence[TurnRecord]]) -> "Bigram":
        for turns in calls:
            if domain := domain_of(turns):
                self.calls[domain] += 1
                for reply, move, words in exchanges(turns):
                    self.counts[domain, _context(reply)][move] += 1
                    self.counts[domain, ()][move] += 1
                    if len(self.examples[domain, move]) < _MOST_EXAMPLES:
                        self.examples[domain, move].append(words)
        return self

    def draw(self, domain: str, record: TurnRecord, chance: Random) -> Move:
        """After a reply of a kind that the logs lack, any move is drawn by how common it is."""
        moves = self.counts.get((domain, _context(record))) or self.counts[domain, ()]
        return chance.choices(list(moves), list(moves.values()))[0]


def domain_of(turns: Sequence[TurnRecord]) -> str | None:
    return next((name for name, _ in Counter(each.domain for each in turns if each.domain).most_common(1)), None)


def _context(record: TurnRecord) -> Move:
    return system_move(record) if record.turn else ("greeting",)


class BigramCaller:
    """It has values to give, but no memory: it says yes to a wrong one as often as to a right one."""

    def __init__(self, domain: str, errands: Errands, errand: Errand, chance: Random, bigram: Bigram) -> None:
        self.errand, self.told = errand, set[str]()
        self.accepted: TurnRecord | None = None
        self._domain, self._chance, self._bigram = domain, chance, bigram
        self._words = Wordings(errands, chance)

    def respond(self, record: TurnRecord) -> str | None:
        move = self._bigram.draw(self._domain, record, self._chance)
        if move in (HANG_UP, SILENCE):
            return None if move == HANG_UP else ""
        informed = {kind.split()[1] for kind in move if kind.startswith("inform ")}
        slots = {slot for slot in informed & self.errand.goal.keys() if self._words.can_say(slot)}
        if not slots:
            return self._chance.choice(self._bigram.examples[self._domain, move])
        self.told |= slots
        words = self._words.phrases(self.errand, slots)
        if record.domain is None:
            return self._words.say("opening").replace("_", words)
        return (
            f"{self._words.say('no' if 'negate' in move else 'yes')} {words}"
            if {"negate", "affirm"} & {*move}
            else words
        )
